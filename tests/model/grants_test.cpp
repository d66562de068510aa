#include "model/ask/explanationwords.h"
#include "model/compare/judgement.h"
#include "model/edit/batch/selectionbatches.h"
#include "model/edit/entries/exceptions.h"
#include "model/edit/entries/takingback.h"
#include "model/edit/fixes/fixes.h"
#include "model/edit/text/commentingout.h"
#include "model/structure/annotations.h"
#include "tests/support/randomclusters.h"

#include <QTest>

namespace lsb {

namespace {

Exception inAllQueues(qint64 amount = 90)
{
    return {{{Domain::User, "ann"}}, "SLOTS", amount, QDate(2026, 7, 13), "CHG-7 tapeout"};
}

Exception forAnn(qint64 amount = 90)
{
    Exception exception = inAllQueues(amount);
    exception.names[Domain::Queue] = "fast";
    return exception;
}

QByteArray granted(const Snapshot &snapshot, const Exception &exception)
{
    return after(snapshot, planBatch(snapshot, grantException(snapshot, exception)));
}

SnapshotPointer withUsers(const QByteArray &resources, const QByteArray &users = {})
{
    return analysedWithCluster({{"lsb.resources", resources}, {"lsb.users", users}});
}

/// With all names taken for what they seem to be.
double ceilingOf(const SnapshotPointer &snapshot, const Job &job)
{
    const Explanation explanation(snapshot, job);
    const Kinds named = bitOf(Domain::User) | bitOf(Domain::Queue);
    const WeekSet minute({{job.moment.minuteOfWeek, job.moment.minuteOfWeek + 1}});
    Ceilings ceilings({{&explanation.limits(), Reading::Written}}, ClusterWeek(job.moment));
    const CeilingTable table(ceilings, {explanation.jobs(), named, slotsResource, minute});
    return table.tiles().front().sums->front().amount;
}

constexpr const char *general = "Begin Limit\nNAME = each # old\nPER_USER = all\nSLOTS = 40\nJOBS = 9\nEnd Limit\n";

} // namespace

class ExceptionsTest : public QObject
{
    Q_OBJECT

private slots:
    void theUserGetsACopyAndAnExclusion()
    {
        QCOMPARE(
            granted(*withUsers(general), inAllQueues()),
            "Begin Limit\nNAME = each # old\nPER_USER = all ~ann\nSLOTS = 40\nJOBS = 9\nEnd Limit\n\n# CHG-7 tapeout\n"
            "# lsbedit: until 2026-07-13 lifts each\nBegin Limit\nNAME = each_ann\nPER_USER = ann\nSLOTS = 90\nJOBS = "
            "9\nEnd Limit\n");
    }

    void itExpiresAndIsTakenBackWhole_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::newRow("section") << QByteArray(general);
        QTest::newRow("CRLF") << QByteArray(general).replace("\n", "\r\n");
        QTest::newRow("bare cell") << QByteArray(
            "Begin Limit\nNAME  PER_USER  SLOTS  JOBS\neach  all       40     9\nEnd Limit\n");
        QTest::newRow("cell in parentheses") << QByteArray("Begin Limit\nPER_USER SLOTS\n(all) 40\nEnd Limit\n");
        QTest::newRow("row") << QByteArray(
            "Begin Limit\nPER_USER          SLOTS\n(all ~bo)         40  # why\nbo 3\nEnd Limit\n");
    }

    void itExpiresAndIsTakenBackWhole()
    {
        QFETCH(QByteArray, file);
        const SnapshotPointer excepted = withUsers(granted(*withUsers(file), forAnn()));
        QCOMPARE(ruleIds(*excepted), QStringList(2, "expired"));
        const Entry &exception = *excepted->findings.front().subject.entry;
        QCOMPARE(after(*excepted, deleteEntry(*excepted, exception)), file);
        QCOMPARE(after(*excepted, planBatch(*excepted, removeAll(*excepted, {&exception}))), file);
        for (const Finding &finding : excepted->findings)
            QCOMPARE(after(*excepted, fixesFor(*excepted, finding).at(0).plan), file);
    }

    void theLastDayStillCounts()
    {
        Exception exception = forAnn();
        exception.lastDay = QDate(2026, 7, 14);
        QCOMPARE(ruleIds(*withUsers(granted(*withUsers(general), exception))), QStringList());
    }

    void aSecondOneRenewsTheFirst()
    {
        const QByteArray first = granted(*withUsers(general), forAnn());
        Exception more = forAnn(200);
        more.lastDay = QDate(2027, 1, 2);
        more.reason.clear();
        QCOMPARE(granted(*withUsers(first), more),
                 QByteArray(first).replace("= 90", "= 200").replace("2026-07-13", "2027-01-02"));
    }

    void whatCannotBeLiftedIsNamed()
    {
        const SnapshotPointer snapshot =
            withUsers(QByteArray(general) + "Begin Limit\nNAME = pool\nQUEUES = fast\nSLOTS = 50\nEnd Limit\n",
                      "Begin User\nUSER_NAME MAX_JOBS\nann 60\nEnd User\n");
        const QString remarks = grantException(*snapshot, forAnn()).remarks.join('\n');
        for (const char *part : {"pool (50). Its counter is shared", "MAX_JOBS of ann (60). It stands in lsb.users:3",
                                 "each may no longer replace"})
            QVERIFY2(remarks.contains(part), qPrintable(remarks));
    }

    void aCapOfSomeJobsComesAfterTheCertainOnes()
    {
        const SnapshotPointer snapshot = withUsers("Begin Limit\nNAME = some\nPROJECTS = p\nSLOTS = 5\nEnd Limit\n"
                                                   "Begin Limit\nNAME = pool\nQUEUES = fast\nSLOTS = 50\nEnd Limit\n");
        QCOMPARE(grantException(*snapshot, forAnn()).remarks,
                 QStringList({"Still in the way: pool (50). Its counter is shared with others.",
                              "May be in the way of some jobs: some (5). Its counter is shared with others."}));
    }

    void nobodyElseIsHitAndNothingDrops()
    {
        int made = 0;
        for (unsigned seed = 0; seed < 300; ++seed) {
            Dice dice(seed);
            Files files = randomCluster(dice);
            const SnapshotPointer before = analysedWithCluster(files);
            const Batch batch = grantException(*before, forAnn());
            if (batch.items.empty() || batch.remarks.join(' ').contains("may no longer replace"))
                continue;
            const Ruling ruling = judged(*before, planBatch(*before, batch));
            QVERIFY2(ruling.after, qPrintable(ruling.refusal + files["lsb.resources"]));
            ++made;
            for (const Moment moment : {Moment{minutesPerDay + 7 * 60}, Moment{5 * minutesPerDay + 19 * 60}}) {
                for (const char *user : {"ann", "bo", "cy", "guest"}) {
                    const Job job{{{Domain::User, user}, {Domain::Queue, dice.oneIn(2) ? "fast" : "slow"}}, moment};
                    const double was = ceilingOf(before, job);
                    const double is = ceilingOf(ruling.after, job);
                    QVERIFY2(is == was || (is > was && job.names == forAnn().names),
                             user + ('\n' + ruling.after->text(0).bytes()));
                }
            }
        }
        QVERIFY(made > 40);
    }

    void onlyTheQueueThatWasAskedForMoves()
    {
        const SnapshotPointer excepted = withUsers(granted(*withUsers(general), forAnn()));
        const auto slotsIn = [&](const std::string &queue) {
            return ceilingOf(excepted, {{{Domain::User, "ann"}, {Domain::Queue, queue}}, {}});
        };
        QCOMPARE(slotsIn("fast"), 90);
        QCOMPARE(slotsIn("slow"), 40);
    }

    void aSecondUserInItLeavesNoExclusionBehind()
    {
        const SnapshotPointer excepted =
            withUsers(granted(*withUsers(general), forAnn())
                          .replace("PER_USER = ann\nSLOTS = 90", "PER_USER = ann bo\nSLOTS = 90"));
        QCOMPARE(after(*excepted, takeBack(*excepted, named(*excepted, "each_ann"))), general);
    }

    void anExclusionThatLosesItsLimitIsAskedAbout()
    {
        const QByteArray excepted = granted(*withUsers(general), inAllQueues());
        const SnapshotPointer marked = withUsers(excepted);
        const SnapshotPointer unmarked = withUsers(QByteArray(excepted).replace("lsbedit:", ""));
        for (const Ruling &ruling : {judged(*marked, commentOut(*marked, named(*marked, "each_ann"))),
                                     judged(*unmarked, deleteEntry(*unmarked, named(*unmarked, "each_ann")))}) {
            QCOMPARE(ruling.consequences.size(), 1U);
            QVERIFY(ruling.consequences.front().effect == SideEffect::StrandsExclusion);
        }
    }
};

const bool exceptionsTest = registerTest<ExceptionsTest>(__FILE__);

} // namespace lsb

#include "grants_test.moc"
