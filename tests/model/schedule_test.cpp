#include "model/ask/calendar/schedule.h"
#include "model/rules/rule.h"
#include "tests/support/randomfiles.h"
#include "tests/support/testing.h"

namespace lsb {

namespace {

/// A condition as text, and as a plain test of one minute that shares no code with the product.
struct RandomCondition {
    QByteArray text;
    std::function<bool(const QDateTime &)> holds;
};

RandomCondition randomWindow(Dice &dice, const std::pair<const char *, int> &zone)
{
    const bool weekly = dice.oneIn(2);
    const int period = weekly ? 7 * 1440 : 1440;
    const int begin = dice.below(period);
    const int end = dice.below(period);
    const auto clock = [&](int m) {
        return (weekly ? QByteArray::number(m / 1440) + ':' : "") + QByteArray::number(m % 1440 / 60) + ':'
               + QByteArray::number(m % 60);
    };
    return {clock(begin) + '-' + clock(end) + zone.first, [=](const QDateTime &cluster) {
                const QDateTime time = *zone.first == '\0' ? cluster : cluster.toOffsetFromUtc(zone.second * 60);
                const int minute =
                    (time.date().dayOfWeek() % 7 * 1440 + time.time().hour() * 60 + time.time().minute()) % period;
                return begin <= end ? minute >= begin && minute < end : minute >= begin || minute < end;
            }};
}

RandomCondition randomCondition(Dice &dice, int depth)
{
    const int choice = depth == 0 ? 0 : dice.below(4);
    if (choice == 0) {
        const auto zone = std::array{std::pair("", 0), std::pair(" EDT", -240), std::pair(" NPT", 345),
                                     std::pair(" NZDT", 780)}[dice.below(4)];
        const RandomCondition a = randomWindow(dice, zone);
        const RandomCondition b = randomWindow(dice, zone);
        return {"time(" + a.text + ' ' + b.text + ')', [=](const QDateTime &t) { return a.holds(t) || b.holds(t); }};
    }
    const RandomCondition a = randomCondition(dice, depth - 1);
    const RandomCondition b = randomCondition(dice, depth - 1);
    if (choice == 1)
        return {'!' + a.text, [=](const QDateTime &t) { return !a.holds(t); }};
    if (choice == 2)
        return {'(' + a.text + " && " + b.text + ')', [=](const QDateTime &t) { return a.holds(t) && b.holds(t); }};
    return {'(' + a.text + "||" + b.text + ')', [=](const QDateTime &t) { return a.holds(t) || b.holds(t); }};
}

Schedule scheduleOf(const QByteArray &bytes)
{
    return {analysed(bytes), ClusterWeek({2026, 7, 14}, QTimeZone("Europe/Berlin"), Qt::Monday)};
}

QStringList descriptions(const Schedule &schedule)
{
    QStringList all;
    for (const TimeBlock &block : schedule.blocks())
        all << schedule.description(block);
    return all;
}

} // namespace

class ScheduleTest : public QObject
{
    Q_OBJECT

private slots:
    void blocksAgreeWithEveryMinute()
    {
        for (unsigned seed = 0; seed < 48; ++seed) {
            Dice dice(seed);
            const RandomCondition first = randomCondition(dice, int(seed % 3));
            const RandomCondition second = randomCondition(dice, 1);
            const QTimeZone zone(
                dice.pick({"Europe/Berlin", "America/New_York", "Australia/Lord_Howe", "Asia/Kolkata"}));
            const QDate date = std::array{QDate(2026, 3, 29), QDate(2026, 10, 25), QDate(2026, 3, 8),
                                          QDate(2026, 11, 1), QDate(2026, 10, 4),  QDate(2026, 4, 5)}[dice.below(6)];
            const Schedule schedule(analysed("Begin Limit\nNAME = a\n#if " + first.text + "\nSLOTS = 1\n#elif "
                                             + second.text + "\nSLOTS = 2\n#else\nSLOTS = 3\n#endif\nEnd Limit\n"),
                                    ClusterWeek(date, zone, dice.oneIn(2) ? Qt::Monday : Qt::Sunday));
            std::set<int> seen;
            for (QDateTime utc = schedule.week().firstDate().startOfDay(zone).toUTC();; utc = utc.addSecs(60)) {
                const QDateTime time = utc.toOffsetFromUtc(zone.offsetFromUtc(utc));
                if (schedule.week().firstDate().daysTo(time.date()) == 7)
                    break;
                const int minute = Moment::of(time).minuteOfWeek;
                if (!seen.insert(minute).second)
                    continue;
                std::set<int> drawn;
                for (const TimeBlock &block : schedule.blocks()) {
                    if (wrapToWeek(minute - block.span.begin) < block.span.length())
                        drawn.insert(block.branch);
                }
                if (drawn != std::set{first.holds(time) ? 1 : second.holds(time) ? 2 : 3})
                    QFAIL(qPrintable(QString("seed %1 at %2").arg(seed).arg(time.toString(Qt::ISODate))));
            }
        }
    }

    void aSpanThatWrapsTheWeekIsOneBlock()
    {
        const Schedule schedule = scheduleOf(
            "Begin Limit\nPER_QUEUE SLOTS\n#if time(5:18:00-1:8:00)\nshort -\n#else\nshort 100\n#endif\nEnd Limit\n");
        QCOMPARE(descriptions(schedule), (QStringList{"Limit short: no limit, Fri 18:00 to Mon 08:00",
                                                      "Limit short: 100 slots, Mon 08:00 to Fri 18:00"}));
        QCOMPARE(schedule.nextChange(0), minutesPerDay + 8 * 60);
        QCOMPARE(schedule.activeAt(0).size(), 1U);
        QVERIFY(schedule.inactiveLines(0)({0, 5}) && !schedule.inactiveLines(0)({0, 3}));
    }

    void aMissingElseAndAMissingWindowShow()
    {
        QCOMPARE(descriptions(scheduleOf("Begin Limit\nNAME = a\n#if time(1:0:00-2:0:00 UTC)\nJOBS = 1\n#endif\nEnd "
                                         "Limit\nBegin PowerPolicy\nNAME = p\nEnd PowerPolicy\n")),
                 (QStringList{"Limit a: 1 job, Mon 02:00 to Tue 02:00", "Limit a: no limit, Tue 02:00 to Mon 02:00",
                              "Power policy p: idle hosts sleep, all week"}));
    }

    void onlyOverlappingWindowsAreMarked()
    {
        const Schedule schedule = scheduleOf(
            "Begin PowerPolicy\nNAME = p\nTIME_WINDOW = 1:1:00-1:3:00 1:2:00-1:4:00 1:4:00-1:5:00\nEnd PowerPolicy\n");
        QCOMPARE(schedule.snapshot().finding(schedule.blocks()[0].clash)->rule, Rule::WindowsOverlap);
        QVERIFY(schedule.blocks()[1].clash != 0 && schedule.blocks()[2].clash == 0);
    }
};

const bool scheduleTest = registerTest<ScheduleTest>(__FILE__);

} // namespace lsb

#include "schedule_test.moc"
