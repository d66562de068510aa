#include "model/ask/calendar/oddities.h"
#include "model/ask/weekceilings.h"
#include "tests/support/lab.h"
#include "tests/support/testing.h"

#include <QTest>

namespace lsb {

namespace {

QByteArray byDay(const QByteArray &name, const QByteArray &hours)
{
    return limitNamed(name, "USERS = " + name + "\nQUEUES = q\n#if time(" + hours
                                + ")\nSLOTS = 40\n#else\nSLOTS = 160\n#endif\n");
}

QByteArray onlyDuring(const QByteArray &name, const QByteArray &hours)
{
    return "#if time(" + hours + ")\n" + limitNamed(name, "USERS = x\nSLOTS = 1\n") + "#endif\n";
}

Schedule scheduleOf(const QByteArray &file)
{
    return {analysed(file), ClusterWeek(Moment())};
}

} // namespace

class TimetablesTest : public QObject
{
    Q_OBJECT

private slots:
    void theOneThatIsAnHourOffStandsOut()
    {
        const Schedule schedule =
            scheduleOf(byDay("a", "8-18") + byDay("b", "8:00-18:00") + byDay("c", "8-17") + byDay("d", "1-2"));
        const std::vector<Timetable> &all = schedule.timetables();
        QCOMPARE(all[0].pattern, all[1].pattern);
        QCOMPARE(all[0].oddity + all[1].oddity + all[3].oddity, "");
        QCOMPARE(all[2].oddity, "Changes at 17:00, where 2 others change at 18:00.");
    }

    void bothEndsOfAMovedScheduleAreNamed()
    {
        const Schedule schedule = scheduleOf(byDay("a", "8-18") + byDay("b", "8-18") + byDay("c", "9-19"));
        QCOMPARE(schedule.timetables()[2].oddity,
                 "Changes at 09:00 and 19:00, where 2 others change at 08:00 and 18:00.");
    }

    void aGapConcernsBothOfItsLimits()
    {
        const SnapshotPointer snapshot =
            analysed(onlyDuring("day", "8-18") + onlyDuring("night", "19-8") + byDay("other", "1-2"));
        const auto of = [&](const char *name) {
            return odditiesOf(snapshot, named(*snapshot, name), ClusterWeek(Moment()));
        };
        QCOMPARE(of("day"), QStringList{"Gap in the times of day and night: no amount daily 18:00 to 19:00."});
        QCOMPARE(of("night"), of("day"));
        QCOMPARE(of("other"), QStringList());
    }

    void aFilterMakesNothingOdd()
    {
        const SnapshotPointer snapshot =
            analysed(byDay("a", "8-18") + byDay("b", "8-18") + byDay("c", "7-19") + byDay("d", "7-19"));
        const Schedule schedule(snapshot, ClusterWeek(Moment()), [](const Entry &entry) { return entry.name != "b"; });
        QCOMPARE(schedule.timetables().size(), 3);
        QCOMPARE(schedule.timetables().front().oddity, "");
    }

    void turnsOnTheSameJobsLeaveNoGapUnsaid()
    {
        const auto oddityOf = [](const QByteArray &night) {
            return scheduleOf(onlyDuring("day", "8-18") + onlyDuring("night", night)).timetables().back().oddity;
        };
        QCOMPARE(oddityOf("18-8"), "");
        QCOMPARE(oddityOf("19-8"), "Gap in the times of day and night: no amount daily 18:00 to 19:00.");
        QCOMPARE(oddityOf("17-8"), "day and night overlap daily 17:00 to 18:00.");
        const Schedule filtered(analysed(onlyDuring("day", "8-18") + onlyDuring("night", "19-8")),
                                ClusterWeek(Moment()), [](const Entry &entry) { return entry.name == "night"; });
        const Timetable &night = filtered.timetables().at(0);
        QCOMPARE(filtered.blocks().at(night.blocks.back()).entry->name, "night");
        QCOMPARE(night.oddMinutes.spans().front(), (Span{18 * 60, 19 * 60}));
    }

    void aMinuteListsItsChanges()
    {
        const Schedule schedule = scheduleOf(byDay("a", "8-18") + onlyDuring("late", "18-20"));
        const int friday = 5 * minutesPerDay + 18 * 60;
        QCOMPARE(schedule.nextChange(friday + 1, -1), friday);
        const std::vector<Schedule::Change> changes = schedule.changesAt(friday);
        QCOMPARE(changes.size(), 2U);
        QCOMPARE(changes[0].text, "40 → 160 slots");
        QCOMPARE(changes[0].direction, Shade::Looser);
        QCOMPARE(changes[1].text, "no limit → 1 slot");
        QCOMPARE(changes[1].direction, Shade::Tighter);
    }

    void hoursWithoutAValueAreEmpty()
    {
        const Schedule schedule = scheduleOf(limitNamed("a", "#if time(8-18)\nSLOTS = 1\n#endif\n"));
        QCOMPARE(schedule.blocks().size(), 14U);
        for (const TimeBlock &block : schedule.blocks())
            QCOMPARE(block.shade, block.span.length() == 600 ? Shade::Tighter : Shade::Empty);
    }

    void aUserGetsARowForEachQueueThatVaries()
    {
        const SnapshotPointer snapshot = analysedWithCluster(
            lab(byDay("a", "8-18") + byDay("b", "8-18") + limitNamed("top", "PER_USER = all\nSLOTS = 100\n")));
        const WeekCeilings found = WeekCeilings::of(*snapshot, {{Domain::User, "a"}}, ClusterWeek(Moment()));
        QCOMPARE(found.rows.size(), 2U);
        QCOMPARE(found.rows[1].name, "a in queue q");
        QCOMPARE(found.rows[1].summary, "Most: 100 slots, by “top”, daily 18:00 to 08:00");
        QVERIFY(!found.limits.contains(named(*snapshot, "b").id));
    }

    void aScheduleThatMovesNothingStillGetsItsQueueARow()
    {
        Files files = lab(
            limitNamed("day", "USERS = optics\nQUEUES = short\n#if time(8-18)\nSLOTS = 40\n#else\nSLOTS = 90\n#endif\n")
            + limitNamed("each", "PER_USER = all\nQUEUES = short\nSLOTS = 5\n"));
        files["lsb.queues"].replace("= short\n", "= short\nHOSTS = rack\n");
        const SnapshotPointer snapshot = analysedWithCluster(files);
        const WeekCeilings found = WeekCeilings::of(*snapshot, {{Domain::User, "a"}}, ClusterWeek(Moment()));
        QCOMPARE(found.rows.size(), 2U);
        QCOMPARE(found.rows[1].summary, "5 slots, by “each”, always");
    }

    void aCeilingThatMayBeHigherIsNoUpperBound()
    {
        Files files = lab(limitNamed("more", "PER_USER = optics\nQUEUES = short\nSLOTS = 300\n"));
        files["lsb.queues"].replace("= short\n", "= short\nUJOB_LIMIT = 50\n");
        const auto stepOf = [&] {
            return WeekCeilings::of(*analysedWithCluster(files), {{Domain::User, "a"}, {Domain::Queue, "short"}},
                                    ClusterWeek(Moment()))
                .rows[0]
                .steps[0];
        };
        QCOMPARE(stepOf().label, "50?");
        QVERIFY2(stepOf().description.contains("(uncertain: it may be up to 300 slots)"),
                 qPrintable(stepOf().description));
        files["lsb.resources"] = limitNamed("unread", "PER_USER = all\nJOBS = 1\nSLOTS = {{ n }}\n");
        QCOMPARE(stepOf().label, "≤ 50");
    }

    void aMistypedUserIsPointedOut()
    {
        const SnapshotPointer snapshot = analysedWithCluster(lab(limitNamed("own", "USERS = guest\nSLOTS = 5\n")));
        const auto summaryFor = [&](const char *name) {
            const JobNames names{{NameGuesser(*snapshot).kindOf(name, {}), name}};
            return WeekCeilings::of(*snapshot, names, ClusterWeek(Moment())).rows[0].summary;
        };
        QVERIFY(summaryFor("optcs").startsWith("No file names the user optcs. Did you mean optics?"));
        for (const char *known : {"a", "optics", "guest", "short"})
            QVERIFY2(!summaryFor(known).contains("No file"), known);
    }

    void theHourBetweenADayWithAnElseAndANightIsNamed()
    {
        const SnapshotPointer snapshot =
            analysed(limitNamed("day", "PER_USER = all\n#if time(7-19)\nSLOTS = 10\n#else\nSLOTS = 90\n#endif\n")
                     + limitNamed("night", "PER_USER = all\n#if time(20-7)\nSLOTS = 48\n#endif\n"));
        QVERIFY(odditiesOf(snapshot, named(*snapshot, "night"), ClusterWeek(Moment()))
                    .join(' ')
                    .contains("19:00 to 20:00"));
    }

    void aNameIsTakenForAKindThatTheJobStillLacks()
    {
        const SnapshotPointer snapshot = analysedWithCluster(lab(limitNamed("p", "PROJECTS = short\nSLOTS = 1\n")));
        const NameGuesser guesser(*snapshot);
        QCOMPARE(guesser.kindOf("short", {}), Domain::Queue);
        QCOMPARE(guesser.kindOf("short", {{Domain::Queue, "short"}}), Domain::Project);
        QCOMPARE(guesser.kindOf("n1", {}), Domain::Host);
        QCOMPARE(guesser.kindOf("stranger", {}), Domain::User);
        QCOMPARE(guesser.kindOf("stranger", {{Domain::User, "*"}}), Domain::User);
    }
};

const bool timetablesTest = registerTest<TimetablesTest>(__FILE__);

} // namespace lsb

#include "timetables_test.moc"
