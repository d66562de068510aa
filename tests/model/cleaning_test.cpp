#include "model/ask/capacity.h"
#include "model/ask/review.h"
#include "model/edit/batch/cleaning.h"
#include "model/use/queueing.h"
#include "tests/support/lab.h"
#include "tests/support/plaincluster.h"
#include "tests/support/randomclusters.h"
#include "tests/support/testing.h"

#include <QTest>

namespace lsb {
namespace {

QDate someDay()
{
    return {2026, 7, 14};
}

QByteArray cleaned(const Files &files)
{
    const SnapshotPointer snapshot = analysedWithCluster(files);
    return after(*snapshot, planBatch(*snapshot, cleanUp(*snapshot, someDay())));
}

QByteArray eachUser(const QByteArray &list, const QByteArray &more = {})
{
    return limitNamed("each", "PER_USER = " + list + "\nSLOTS = 10\n" + more);
}

} // namespace

class CleaningTest : public QObject
{
    Q_OBJECT

private slots:
    void withoutWhatItDeletesNoCounterIsExceeded()
    {
        int deleted = 0;
        for (unsigned seed = 0; seed < 150; ++seed) {
            Dice dice(seed);
            const PlainCluster cluster(dice);
            const SnapshotPointer snapshot = analysedWithCluster(cluster.files());
            std::set<std::string> gone;
            for (const BatchItem &item : cleanUp(*snapshot, someDay()).items) {
                if (item.kind == BatchItem::Kind::Removal)
                    gone.emplace(item.entry->name);
            }
            deleted += int(gone.size());
            const PlainCluster rest = cluster.without(gone);
            for (const bool isDay : {false, true}) {
                const std::vector<PlainCluster::Counter> left = rest.counters(isDay);
                for (const PlainCluster::Counter &counter : cluster.counters(isDay)) {
                    if (gone.contains(counter.owner))
                        QVERIFY2(optimumOf(counter.jobs, left, counter.namesHosts) < counter.amount + 1 - 1e-6,
                                 QByteArray::number(seed) + cluster.files().values().join());
                }
            }
        }
        QVERIFY(deleted > 80);
    }

    void theReviewOfAnyChoiceIsWithoutEffect()
    {
        int changed = 0;
        for (unsigned seed = 0; seed < 200; ++seed) {
            Dice dice(seed);
            const Files files = randomCluster(dice);
            const SnapshotPointer snapshot = analysedWithCluster(files);
            const Batch batch = cleanUp(*snapshot, someDay());
            std::vector<bool> ticked(batch.items.size());
            std::generate(ticked.begin(), ticked.end(), [&] { return !dice.oneIn(4); });
            const Ruling ruling = judged(*snapshot, planBatch(*snapshot, batch, ticked));
            QVERIFY2(ruling.refusal.isEmpty(), qPrintable(ruling.refusal + files.values().join()));
            if (!ruling.after)
                continue;
            ++changed;
            const Review review = Review::of(Impact(snapshot, ruling.after, ClusterWeek(Moment())), {});
            QVERIFY2(review.isWithoutEffect(), qPrintable(review.text() + '\n' + files.values().join()));
        }
        QVERIFY(changed > 60);
    }

    void anExclusionOfNobodyGoes()
    {
        QCOMPARE(cleaned(lab(eachUser("optics ~f ~a"))), eachUser("optics ~a"));
        QCOMPARE(cleaned(lab(eachUser("all ~optics ~a"))), eachUser("all ~optics"));
        QCOMPARE(cleaned(lab(eachUser("all", "QUEUES = all ~gone ~short\n"))),
                 eachUser("all", "QUEUES = all ~short\n"));
        // No file lists all users, or tells who is in a group without lsb.users.
        QCOMPARE(cleaned(lab(eachUser("all ~stranger"))), eachUser("all ~stranger"));
        QCOMPARE(cleaned({{"lsb.resources", eachUser("optics ~f")}}), eachUser("optics ~f"));
    }

    void noProofRestsOnWhatEnds()
    {
        const QByteArray file =
            eachUser("all", "# lsbedit: until 2027-01-01\n") + limitNamed("team", "USERS = optics\nSLOTS = 200\n");
        QCOMPARE(cleaned(lab(file)), file);
    }

    void aLimitThatRepeatsAnotherFileGoesAndOneThatLiftsItStays()
    {
        Files files = lab(limitNamed("queue", "QUEUES = short\nSLOTS = 70\n"));
        files["lsb.queues"].replace("= short\n", "= short\nQJOB_LIMIT = 70\n");
        QCOMPARE(cleaned(files), QByteArray());
        files["lsb.resources"] =
            limitNamed("queue", "QUEUES = short\nSLOTS = 900\n") + limitNamed("all", "USERS = all\nSLOTS = 100\n");
        QCOMPARE(cleaned(files), files["lsb.resources"]);
    }

    void aDayThatHasPassedIsOfferedAsAnEndDate()
    {
        const auto offers = [](const QByteArray &comment) {
            const SnapshotPointer snapshot = analysed("# top\n\n" + comment + '\n' + eachUser("all"));
            const Batch batch = cleanUp(*snapshot, someDay());
            return batch.items.size() == 1 && batch.items.front().needsConsent
                   && after(*snapshot, planBatch(*snapshot, batch)).contains("lsbedit: until 2025-03-31");
        };
        QVERIFY(offers("# INC-1 until 2025-03-31 !!!") && offers("# nur bis 31.3.2025"));
        QVERIFY(!offers("# added 2025-03-31") && !offers("# until 2099-03-31")
                && !offers("#SLOTS = 4 # until 2025-03-31"));
    }

    void quotasAreAddedUpOncePerGroup()
    {
        Files files =
            lab(limitNamed("a", "USERS = optics\nSLOTS = 90\n") + limitNamed("b", "USERS = optics\nSLOTS = 70\n")
                + limitNamed("c", "USERS = laser\nQUEUES = short\nSLOTS = 5\n")
                + limitNamed("d", "USERS = lens\nSLOTS = 20\n"));
        files["lsb.users"].replace("optics (a b c d e)", "lens (a b)\noptics (lens c d e)");
        const SnapshotPointer snapshot = analysedWithCluster(files);
        const GroupQuotas quotas = GroupQuotas::of(LimitModel(*snapshot), {});
        QCOMPARE(quotas.sum, 70);
        QCOMPARE(quotas.lacking, QStringList{"laser"});
        QCOMPARE(ClusterSize::of(*snapshot->cluster).slotCount, 400);
    }

    void eachLimitKnowsWhoWaitsAndWhoFillsIt()
    {
        const SnapshotPointer snapshot =
            analysedWithCluster(lab(limitNamed("team", "USERS = optics\nSLOTS = 6\n")
                                    + limitNamed("host", "PER_HOST = all\nQUEUES = regress\nSLOTS = 1\n")));
        const QByteArray jobs = jsonListing({"a RUN short 1*n1 1", "b RUN short 2*n1 2", "b RUN short 2*n2 2",
                                             "c PEND short  2", "d PEND short  2", "d PEND short  1", "f PEND short  9",
                                             "f PEND regress  5", "f PEND regress  4"});
        const Usage usage(snapshot, std::make_shared<const JobListing>(JobListing::parse(jobs, {}, *snapshot->cluster)),
                          {});
        const EntryId team = named(*snapshot, "team").id;
        QVERIFY((waitingJobsOf(usage, {}) == std::map<EntryId, int>{{team, 2}, {named(*snapshot, "host").id, 1}}));
        QCOMPARE(usage.listing().names[usage.fullestOf(team)->topUser], "b");
        QCOMPARE(usage.fullestOf(team)->topUsed, 4);
    }
};

const bool cleaningTest = registerTest<CleaningTest>(__FILE__);

} // namespace lsb

#include "cleaning_test.moc"
