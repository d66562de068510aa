#include "model/ask/explanation.h"
#include "model/ask/matrix.h"
#include "model/base/codec.h"
#include "model/compare/judgement.h"
#include "tests/support/plaincluster.h"
#include "tests/support/randomclusters.h"
#include "tests/support/testing.h"

#include <QTest>

#include <cmath>

namespace lsb {

namespace {

using PlainCounters = std::vector<PlainCluster::Counter>;

constexpr double tolerance = 1e-6;

Moment momentOf(bool isDay)
{
    return {2 * minutesPerDay + (isDay ? 12 : 22) * 60, 0};
}

Ceiling explained(const SnapshotPointer &snapshot, std::map<Domain, std::string> names, Moment moment)
{
    std::erase_if(names, [](const auto &pair) { return pair.second.empty(); });
    const Explanation explanation(snapshot, {names, moment});
    const auto answer = std::ranges::find(explanation.answers(), slotsResource, &Explanation::Answer::resource);
    return answer == explanation.answers().end() ? Ceiling() : answer->ceiling;
}

/// The owners of those counters that the other version lets their jobs exceed.
std::set<std::string> exceeded(const PlainCluster &own, const PlainCluster &other)
{
    std::set<std::string> owners;
    for (const bool isDay : {false, true}) {
        const PlainCounters others = other.counters(isDay);
        for (const PlainCluster::Counter &counter : own.counters(isDay)) {
            if (optimumOf(counter.jobs, others, counter.namesHosts) + tolerance >= counter.amount + 1)
                owners.insert(counter.owner);
        }
    }
    return owners;
}

QByteArray storyOf(unsigned seed, const Files &files, const std::string &more = {})
{
    return "seed " + QByteArray::number(seed) + ' ' + more.c_str() + '\n' + files.values().join();
}

} // namespace

class CeilingsTest : public QObject
{
    Q_OBJECT

private slots:
    void aCeilingIsTheOptimumRoundedDown()
    {
        int exactSums = 0;
        int doubts = 0;
        for (unsigned seed = 0; seed < 150; ++seed) {
            Dice dice(seed);
            const PlainCluster cluster(dice);
            const SnapshotPointer snapshot = analysedWithCluster(cluster.files());
            for (int round = 0; round < 8; ++round) {
                const std::string user =
                    dice.pick({"ann", "cy", "stranger", "bo", "red", "both", "late", ""}).toStdString();
                const std::string queue = dice.pick({"fast", "slow", ""}).toStdString();
                const std::string host = dice.pick({"n1", "rack", ""}).toStdString();
                const bool isDay = dice.oneIn(2);
                const PlainCluster::Jobs jobs = cluster.jobsOf(user, queue, host);
                const PlainCounters counters = cluster.counters(isDay);
                const double optimum = std::floor(optimumOf(jobs, counters, !host.empty()) + tolerance);
                const Ceiling ceiling = explained(
                    snapshot, {{Domain::User, user}, {Domain::Queue, queue}, {Domain::Host, host}}, momentOf(isDay));
                const QByteArray story =
                    storyOf(seed, cluster.files(),
                            joined({user, queue, host, std::to_string(ceiling.amount), std::to_string(optimum)}));
                QVERIFY2(ceiling.amount >= optimum, story);
                // There are more users than the plain cluster has.
                if (user.empty())
                    continue;
                const bool isInDoubt = cluster.letsJobsChooseGroups() && !ceiling.isCertain;
                doubts += int(isInDoubt);
                QVERIFY2(isInDoubt || ceiling.amount == optimum, story);
                exactSums += int(ceiling.by.size() > 1);
            }
        }
        QVERIFY(exactSums > 20 && doubts > 5);
    }

    void aLimitThatIsCalledUnreachableIsSo()
    {
        int found = 0;
        for (unsigned seed = 0; seed < 200; ++seed) {
            Dice dice(seed);
            const PlainCluster cluster(dice);
            const SnapshotPointer snapshot = analysedWithCluster(cluster.files());
            for (const Finding &finding : snapshot->findings) {
                if (finding.ruleId() != "unreachable-limit")
                    continue;
                ++found;
                const bool isDay = momentOf(true).isIn(finding.subject.value->activity);
                const PlainCounters counters = cluster.counters(isDay);
                for (const PlainCluster::Counter &counter : counters) {
                    if (counter.owner == finding.subject.entry->name)
                        QVERIFY2(optimumOf(counter.jobs, counters, true) < counter.amount,
                                 storyOf(seed, cluster.files()));
                }
            }
        }
        QVERIFY(found > 50);
    }

    void noVerdictHidesAChangeOfWhatIsAllowed()
    {
        using enum Verdict;
        std::map<Verdict, int> seen;
        for (unsigned seed = 0; seed < 200; ++seed) {
            Dice dice(seed);
            const PlainCluster old(dice);
            PlainCluster fresh = old;
            fresh.change(dice);
            const Impact impact(analysedWithCluster(old.files()), analysedWithCluster(fresh.files()),
                                ClusterWeek(Moment()));
            const std::vector<Effect> effects = Judgement::of(impact).effects;
            const bool mayBeUnknown = old.letsJobsChooseGroups() || fresh.letsJobsChooseGroups();
            for (const auto &[owners, verdict] :
                 {std::pair(exceeded(fresh, old), Tighter), std::pair(exceeded(old, fresh), Looser)}) {
                for (const std::string &owner : owners) {
                    const auto tells = [&, verdict = verdict](const Effect &effect) {
                        return (owner.empty() || effect.name == toText(owner))
                               && (effect.verdict() == verdict || effect.verdict() == Mixed
                                   || (mayBeUnknown && effect.verdict() == Unknown));
                    };
                    QVERIFY2(std::ranges::any_of(effects, tells),
                             storyOf(seed, old.files(), owner) + "=>\n" + fresh.files().values().join());
                }
            }
            for (const Effect &effect : effects)
                ++seen[effect.verdict()];
        }
        QVERIFY(seen[Tighter] > 20 && seen[Looser] > 20 && seen[None] > 20 && seen[Mixed] > 5);
    }

    void eachCellOfTheMatrixIsWhatExplainSays()
    {
        for (unsigned seed = 0; seed < 60; ++seed) {
            Dice dice(seed);
            const Files files = seed % 3 == 0 ? PlainCluster(dice).files() : randomCluster(dice);
            const SnapshotPointer snapshot = analysedWithCluster(files);
            const Domain across = seed % 2 == 0 ? Domain::Queue : Domain::Project;
            const Moment moment = momentOf(dice.oneIn(2));
            const Matrix matrix(snapshot, across, "SLOTS", Matrix::Counting(seed / 2 % 2), ClusterWeek(moment));
            for (const Matrix::Line &row : matrix.rows()) {
                for (const Matrix::Line &part : row.parts.empty() ? std::span(&row, 1) : row.parts) {
                    for (const Matrix::Line &column : matrix.columns()) {
                        const Ceiling shown = matrix.cell(part, column, moment.minuteOfWeek).ceiling;
                        const Ceiling asked = explained(
                            snapshot,
                            {{Domain::User, part.example.toStdString()}, {across, column.example.toStdString()}},
                            moment);
                        QVERIFY2(shown.amount == asked.amount && shown.isCertain == asked.isCertain,
                                 storyOf(seed, files, (part.example + ' ' + column.example).toStdString()));
                    }
                }
            }
        }
    }

    void theFirstRowsOfAMatrixAreThoseOfTheWhole()
    {
        for (unsigned seed = 0; seed < 20; ++seed) {
            Dice dice(seed);
            const SnapshotPointer snapshot = analysedWithCluster(randomCluster(dice));
            const auto gridOf = [&](std::size_t mostGroups) {
                return Matrix(snapshot, Domain::Queue, "SLOTS", Matrix::Counting(seed % 2), ClusterWeek(Moment()), {},
                              mostGroups)
                    .grid(0);
            };
            const Grid first = gridOf(2);
            const Grid whole = gridOf(Matrix::allGroups);
            QVERIFY(first.size() > 2 && first.size() < whole.size());
            QCOMPARE(first, whole.first(first.size()));
        }
    }

    void theRowsOfTheCommandAreThoseOfAPlainCount()
    {
        for (unsigned seed = 0; seed < 12; ++seed) {
            Dice dice(seed);
            const PlainCluster cluster(dice);
            const Folder folder;
            const Files files = cluster.files();
            for (const auto &[name, bytes] : files.asKeyValueRange())
                folder.write(name, bytes);
            const Outcome outcome = runCli({"ceilings", "--csv", "--by", "user,queue,host", "--zone", "UTC", "--at",
                                            "2026-07-14T12:00", folder.filePath("lsb.resources")});
            int hits = 0;
            for (const QStringList &row : readCsv(outcome.out, ',').rows) {
                if (row.size() < 4 || !row[0].split(' ').contains("ann") || !row[1].contains("fast")
                    || !row[2].contains("n1"))
                    continue;
                ++hits;
                QCOMPARE(row[3].isEmpty() ? unlimited : row[3].toDouble(),
                         optimumOf(cluster.jobsOf("ann", "fast", "n1"), cluster.counters(true), true));
            }
            QCOMPARE(hits, 1);
        }
    }

    void aGuessedZoneMakesNoCertainAnswer()
    {
        const SnapshotPointer snapshot = analysed(
            "Begin Limit\nNAME = x\n#if time(8:00-18:00 UTC)\nSLOTS = 1\n#else\nSLOTS = 5\n#endif\nEnd Limit\n");
        QVERIFY(explained(snapshot, {}, {0, 60, false}).isCertain);
        QVERIFY(!explained(snapshot, {}, {0, 60, true}).isCertain);
    }
};

const bool ceilingsTest = registerTest<CeilingsTest>(__FILE__);

} // namespace lsb

#include "ceilings_test.moc"
