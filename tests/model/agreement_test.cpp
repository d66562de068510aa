#include "model/ask/calendar/schedule.h"
#include "model/ask/policy/policy.h"
#include "model/compare/judgement.h"
#include "model/rules/capwords.h"
#include "model/words/sentence.h"
#include "tests/support/lab.h"
#include "tests/support/randomfiles.h"

namespace lsb {

namespace {

constexpr int noon = 2 * minutesPerDay + 12 * 60;
constexpr int night = 2 * minutesPerDay + 22 * 60;

/// By day and at night, each written in one of the ways that LSF allows.
QByteArray timedLines(const QByteArray &byDay, const QByteArray &atNight, Dice &dice)
{
    switch (dice.below(3)) {
    case 0: return "#if time(8-18)\n" + byDay + "#else\n" + atNight + "#endif\n";
    case 1: return "#if time(18:00-8:00)\n" + atNight + "#else\n" + byDay + "#endif\n";
    default: return "#if time(8-18)\n" + byDay + "#endif\n#if time(18-8)\n" + atNight + "#endif\n";
    }
}

/// Around the one line that differs, or around the whole section.
QByteArray timedEntry(QByteArray (*sectionOf)(const QByteArray &, const QByteArray &), const QByteArray &common,
                      const QByteArray &byDay, const QByteArray &atNight, Dice &dice)
{
    if (dice.oneIn(2))
        return sectionOf("x", common + timedLines(byDay, atNight, dice));
    return "#if time(8-18)\n" + sectionOf("x", common + byDay) + "#else\n" + sectionOf("x", common + atNight)
           + "#endif\n";
}

/// What form, Review, policy page and calendar have about a file with one entry.
struct Accounts {
    explicit Accounts(const QByteArray &file)
        : snapshot(analysedWithCluster(lab(file))), impact(analysedWithCluster(lab({})), snapshot, week),
          review(Judgement::of(impact)), page(policyPageOf(snapshot, {}, week, {}).markdown()), calendar(snapshot, week)
    {
        for (const Entry &entry : snapshot->entries)
            form += describeEntry(*snapshot, entry).join(' ');
    }

    /// The one fact of this kind that the Review has for the minute.
    template <typename Kind>
    const Kind &factAt(int minute) const
    {
        std::vector<const Kind *> facts = allOf<Kind>(review.causes.at(0).facts);
        std::erase_if(facts, [minute](const Kind *fact) { return !fact->during.contains(minute); });
        return *facts.at(0);
    }

    const TimeBlock &blockAt(int minute) const
    {
        std::vector<Schedule::Active> active = calendar.activeAt(minute);
        std::erase_if(active, [](const Schedule::Active &each) { return each.block->shade == Shade::Empty; });
        return *active.at(0).block;
    }

    ClusterWeek week{Moment()};
    SnapshotPointer snapshot;
    Impact impact;
    Judgement review;
    QString page;
    Schedule calendar;
    QString form;
};

struct Memory {
    QByteArray text;
    double kilobytes;

    static Memory of(Dice &dice)
    {
        const int number = 1 + dice.below(900);
        const bool hasUnit = dice.oneIn(2);
        return {"MEM = " + QByteArray::number(number) + (hasUnit ? "GB\n" : "\n"),
                number * 1024.0 * (hasUnit ? 1024 : 1)};
    }
};

} // namespace

/// Form, Review, policy page and calendar say the same of an entry, and it is what the generator meant.
class AgreementTest : public QObject
{
    Q_OBJECT

private slots:
    void aboutSlots()
    {
        for (unsigned seed = 0; seed < 40; ++seed) {
            Dice dice(seed);
            const std::map<int, int> amounts{{noon, 100 + dice.below(400)}, {night, 500 + dice.below(400)}};
            const auto lineAt = [&](int minute) { return "SLOTS = " + QByteArray::number(amounts.at(minute)) + '\n'; };
            const QByteArray scope = dice.pick(
                {"USERS = optics\n", "PER_USER = all\n", "QUEUES = short\n", "PER_USER = laser\nQUEUES = short\n"});
            const QByteArray file = timedEntry(limitNamed, scope, lineAt(noon), lineAt(night), dice);
            const Accounts accounts(file);
            for (const auto &[minute, amount] : amounts) {
                const QString text = amountText(slotsResource, amount);
                QCOMPARE(accounts.factAt<CeilingMoved>(minute).ceiling.after, amount);
                QCOMPARE(accounts.calendar.whatHolds(accounts.blockAt(minute)), text);
                QVERIFY2(accounts.form.contains(text), file);
                QVERIFY2(accounts.page.contains(QString::number(amount)), file + accounts.page.toUtf8());
            }
        }
    }

    void aboutWhichMemoryIsLess()
    {
        for (unsigned seed = 0; seed < 40; ++seed) {
            Dice dice(seed);
            const Memory byDay = Memory::of(dice);
            const Memory atNight = Memory::of(dice);
            const QByteArray file = timedEntry(limitNamed, "USERS = optics\n", byDay.text, atNight.text, dice);
            const Accounts accounts(file);
            QCOMPARE(accounts.factAt<CeilingMoved>(noon).ceiling.after, byDay.kilobytes);
            QCOMPARE(accounts.factAt<CeilingMoved>(night).ceiling.after, atNight.kilobytes);
            QVERIFY2((accounts.blockAt(noon).shade == Shade::Tighter) == (byDay.kilobytes < atNight.kilobytes), file);
            QVERIFY2(accounts.page.contains(amountText("MEM", byDay.kilobytes)), file + accounts.page.toUtf8());
        }
    }

    void aboutAPoolWhoseHostsChangeWithTheTime()
    {
        const std::array<QByteArray, 4> hostLists{"n3", "rack", "all ~n1", "all"};
        for (unsigned seed = 0; seed < 40; ++seed) {
            Dice dice(seed);
            const int percent = 1 + dice.below(99);
            const int first = dice.below(4);
            const std::map<int, int> lists{{noon, first}, {night, (first + 1 + dice.below(3)) % 4}};
            const auto lineAt = [&](int minute) { return "HOSTS = " + hostLists.at(lists.at(minute)) + '\n'; };
            const QByteArray shares = "DISTRIBUTION = [s," + QByteArray::number(percent) + "%]\n";
            const QByteArray file = timedEntry(poolNamed, shares, lineAt(noon), lineAt(night), dice);
            const Accounts accounts(file);
            for (const auto &[minute, list] : lists) {
                // Each host has 100 slots.
                const qint64 guaranteed = qint64(list + 1) * percent;
                QCOMPARE(accounts.factAt<GuaranteeMoved>(minute).by, guaranteed);
                const std::vector<Pool> &pools = accounts.snapshot->pools.at(Moment{minute});
                QCOMPARE(std::ranges::find_if(pools, &Pool::holds)->shares.front().units, guaranteed);
                QVERIFY2(accounts.page.contains("guaranteed " + describeUnits({}, guaranteed)), file);
                QVERIFY2(accounts.form.contains(namesText(hostLists.at(list).toStdString(), "all hosts")), file);
            }
        }
    }
};

const bool agreementTest = registerTest<AgreementTest>(__FILE__);

} // namespace lsb

#include "agreement_test.moc"
