#include "model/ask/assist/assistance.h"
#include "model/ask/matrix.h"
#include "model/ask/review.h"
#include "model/edit/fixes/mending.h"
#include "model/edit/values/expectationedits.h"
#include "model/words/clusterwords.h"
#include "tests/support/lab.h"
#include "tests/support/plaincluster.h"
#include "tests/support/randomclusters.h"
#include "tests/support/testing.h"

#include <QTest>

namespace lsb {
namespace {

struct Expected {
    std::string users;
    bool isEach;
    std::string queue;
    bool isAtLeast;
    int amount;
    bool isByDay;

    static Expected drawn(Dice &dice)
    {
        return {dice.pick({"ann", "cy", "red", "blue", "both", "late"}).toStdString(),
                dice.oneIn(2),
                dice.pick({"fast", "slow", ""}).toStdString(),
                dice.oneIn(2),
                dice.below(14) * 5,
                dice.oneIn(3)};
    }

    QByteArray line() const
    {
        return QByteArray::fromStdString("# lsbedit: expect " + std::string(isEach ? "PER_USER=" : "USERS=") + users
                                         + (queue.empty() ? "" : " QUEUES=" + queue)
                                         + (isAtLeast ? " SLOTS >= " : " SLOTS <= ") + std::to_string(amount)
                                         + (isByDay ? " during 8-18\n" : "\n"));
    }

    /// By the linear programme over single jobs.
    bool holdsIn(const PlainCluster &cluster) const
    {
        const PlainCluster::Jobs all = cluster.jobsOf(users, queue, {});
        std::vector<PlainCluster::Jobs> counters(isEach ? 0 : 1, all);
        for (const char *user : PlainCluster::userNames) {
            if (const PlainCluster::Jobs own = cluster.jobsOf(user, queue, {}) & all; isEach && own.any())
                counters.push_back(own);
        }
        const auto holdsAt = [&](bool isDay) {
            return std::ranges::all_of(counters, [&](const PlainCluster::Jobs &jobs) {
                const double ceiling = std::floor(optimumOf(jobs, cluster.counters(isDay), isAtLeast) + 1e-6);
                return isAtLeast ? ceiling >= amount : ceiling <= amount;
            });
        };
        return holdsAt(true) && (isByDay || holdsAt(false));
    }
};

const Entry &lastExpectation(const Snapshot &snapshot)
{
    return *std::ranges::find_if(snapshot.entries | std::views::reverse, &Entry::isExpectation);
}

SnapshotPointer expecting(const QByteArray &statement, const QByteArray &limits)
{
    return analysedWithCluster(lab("# lsbedit: expect " + statement + '\n' + limits));
}

QByteArray optics(const QByteArray &key, int slotCount)
{
    return limitNamed(key.toLower(), key + " = optics\nSLOTS = " + QByteArray::number(slotCount) + '\n');
}

/// Without the line of the expectation.
QByteArray mended(const SnapshotPointer &snapshot)
{
    const QByteArray bytes =
        after(*snapshot, planBatch(*snapshot, mendExpectation(*snapshot, lastExpectation(*snapshot))));
    return bytes.mid(bytes.indexOf('\n') + 1);
}

} // namespace

class ExpectationsTest : public QObject
{
    Q_OBJECT

private slots:
    void itHoldsOrBreaksAsTheLinearProgrammeSays()
    {
        std::map<Standing, int> seen;
        for (unsigned seed = 0; seed < 150; ++seed) {
            Dice dice(seed);
            const PlainCluster cluster(dice);
            Files files = cluster.files();
            std::vector<Expected> all;
            for (int count = 0; count < 6; ++count)
                files["lsb.resources"] += all.emplace_back(Expected::drawn(dice)).line();
            const SnapshotPointer snapshot = analysedWithCluster(files);
            auto expected = all.begin();
            for (const Entry &entry : snapshot->entries | std::views::filter(&Entry::isExpectation)) {
                const Standing standing = snapshot->standingOf(entry);
                ++seen[standing];
                const Standing right = expected->holdsIn(cluster) ? Standing::Holds : Standing::Broken;
                const bool mayBeOpen = cluster.letsJobsChooseGroups()
                                       || std::ranges::any_of(snapshot->findings, [](const Finding &finding) {
                                              return finding.ruleId() == "may-lift-cap";
                                          });
                QVERIFY2(standing == right || (standing == Standing::Unproved && mayBeOpen),
                         QByteArray::number(seed) + ' ' + expected->line() + files.values().join());
                ++expected;
            }
        }
        QVERIFY(seen[Standing::Holds] > 200 && seen[Standing::Broken] > 200 && seen[Standing::Unproved] < 100);
    }

    void aProofThatIsTakenOverIsTheOneThatWouldBeMade()
    {
        int changes = 0;
        for (unsigned seed = 0; seed < 200; ++seed) {
            Dice dice(seed);
            Files files = randomCluster(dice);
            QByteArray lines;
            for (int count = 0; count < 12; ++count)
                lines += Expected::drawn(dice).line();
            const QByteArray edited = lines + changedCluster(files, dice)["lsb.resources"];
            files["lsb.resources"].prepend(lines);
            const SnapshotPointer before = analysedWithCluster(files);
            AnalysisRequest request{.source = {before->path(0), edited}, .cluster = before->cluster};
            const SnapshotPointer fresh = analyse(request);
            request.previous = before;
            const SnapshotPointer later = analyse(request);
            for (std::size_t index = 0; index < 12; ++index) {
                const Standing right = fresh->standingOf(fresh->entries[index]);
                QVERIFY2(later->standingOf(later->entries[index]) == right, QByteArray::number(seed));
                changes +=
                    int(before->standingOf(before->entries[index]) == Standing::Holds && right != Standing::Holds);
            }
        }
        QVERIFY(changes > 30);
    }

    void aMendedOneIsNoLongerBroken()
    {
        int count = 0;
        for (unsigned seed = 0; seed < 150; ++seed) {
            Dice dice(seed);
            Files files = PlainCluster(dice).files();
            files["lsb.resources"] += Expected::drawn(dice).line();
            const SnapshotPointer snapshot = analysedWithCluster(files);
            if (snapshot->standingOf(lastExpectation(*snapshot)) != Standing::Broken)
                continue;
            const Plan plan = planBatch(*snapshot, mendExpectation(*snapshot, lastExpectation(*snapshot)));
            if (plan.isRefused())
                continue;
            const SnapshotPointer fixed = judged(*snapshot, plan).after;
            QVERIFY2(fixed && fixed->standingOf(lastExpectation(*fixed)) != Standing::Broken, files.values().join());
            ++count;
        }
        QVERIFY(count > 30);
    }

    void theFixMakesTheLeastEdits()
    {
        QCOMPARE(mended(expecting("USERS=optics SLOTS >= 200", optics("USERS", 100) + optics("PER_USER", 50))),
                 optics("USERS", 200) + optics("PER_USER", 50));
        QCOMPARE(mended(expecting("USERS=optics SLOTS >= 201", optics("PER_USER", 10))), optics("PER_USER", 41));
        QCOMPARE(mended(expecting("PER_USER=optics SLOTS <= 30", optics("PER_USER", 50))), optics("PER_USER", 30));
        const QByteArray all = limitNamed("each", "PER_USER = all\nSLOTS = 50\n");
        QCOMPARE(mended(expecting("PER_USER=laser SLOTS <= 30", all)),
                 all + '\n' + limitNamed("expected", "PER_USER = laser\nSLOTS = 30\n"));
        // The four hosts have 400.
        QCOMPARE(mended(expecting("USERS=optics SLOTS >= 401", optics("USERS", 100))), "refused");
    }

    void whatIsKeptFromAnyCellHolds()
    {
        int count = 0;
        for (unsigned seed = 0; seed < 24; ++seed) {
            Dice dice(seed);
            const SnapshotPointer snapshot = analysedWithCluster(PlainCluster(dice).files());
            const Matrix matrix(snapshot, seed % 3 == 0 ? Domain::Host : Domain::Queue, "SLOTS",
                                Matrix::Counting(seed % 2), ClusterWeek(Moment()), {}, Matrix::allGroups,
                                Matrix::Total::With);
            for (const Matrix::Line &row : matrix.rows()) {
                const auto [lists, each] =
                    matrix.listsOf(row, matrix.columns()[dice.below(std::ssize(matrix.columns()))]);
                const Plan plan =
                    keepCeiling(*snapshot, {lists, each, "SLOTS", dice.oneIn(2), {dice.below(minutesPerWeek)}});
                const SnapshotPointer kept = judged(*snapshot, plan).after;
                count += int(kept != nullptr);
                QVERIFY2(plan.isRefused() || kept->standingOf(lastExpectation(*kept)) < Standing::Broken,
                         kept ? kept->text(0).bytes() : "");
            }
        }
        QVERIFY(count > 50);
    }

    void theReviewSaysWhichBreakMendComeAndGo()
    {
        using enum PromiseLine::Kind;
        const auto kindsOf = [](const SnapshotPointer &before, const SnapshotPointer &now) {
            std::vector<PromiseLine::Kind> kinds;
            for (const PromiseLine &line : Review::of(Impact(before, now, ClusterWeek(Moment())), {}).promises)
                kinds.push_back(line.kind);
            return kinds;
        };
        const SnapshotPointer holding = expecting("USERS=optics SLOTS >= 200", optics("USERS", 200));
        const SnapshotPointer broken = expecting("USERS = optics  SLOTS>=200 # why", optics("USERS", 100));
        QVERIFY(kindsOf(holding, broken) == std::vector{Broken});
        QVERIFY(kindsOf(broken, holding) == std::vector{Mended});
        QVERIFY(kindsOf(holding, expecting("USERS=optics SLOTS >= 20", optics("USERS", 200)))
                == (std::vector{InDoubt, Reworded}));
    }

    void anAllowedWarningIsStillNoProof()
    {
        const SnapshotPointer snapshot =
            analysed("# lsbedit: allow unproved-expectation\n# lsbedit: expect PER_USER=ada SLOTS <= 30\n"
                     + limitNamed("each", "PER_USER = guests\nSLOTS = 30\n"));
        QCOMPARE(ruleIds(*snapshot), QStringList());
        QVERIFY(snapshot->standingOf(lastExpectation(*snapshot)) == Standing::Unproved);
    }

    void anUnknownNameIsAFinding()
    {
        QVERIFY(ruleIds(*expecting("QUEUES=shrot SLOTS <= 5", {})).contains("unknown-queue"));
        QVERIFY(ruleIds(*expecting("USERS=optisc SLOTS >= 5", {})).contains("mistyped-group"));
        QCOMPARE(ruleIds(*expecting("USERS=optics SLOT >= 5", {})), QStringList{"bad-expectation"});
    }

    void theTextCompletesItsParts()
    {
        const auto offered = [](const QByteArray &typed) {
            return completionsAt(*expecting(typed, {}), {0, 0}, viewOf("# lsbedit: expect " + typed));
        };
        QVERIFY(offered("PER_").contains("PER_USER"));
        QVERIFY(offered("USERS=(all ~op").contains("optics") && !offered("USERS=op").contains("SLOTS"));
        QVERIFY(offered("USERS=optics ").contains("SLOTS") && offered("USERS=optics QUEUES=").contains("short"));
        QCOMPARE(offered("SLOTS >= 4 "), QStringList{"during"});
    }

    void aBrokenOneDoesNotChangeHowLsfReadsTheFile()
    {
        const QByteArray limit = limitNamed("a", "SLOTS = 1\n");
        const QStringList usual = caveatsOf(*analysedWithCluster({{"lsb.resources", limit}}));
        for (const char *line : {"# lsbedit: expect SLOTS >= 5\n", "# lsbedit: expect SLOTS five\n"}) {
            const SnapshotPointer snapshot = analysedWithCluster({{"lsb.resources", limit + line}});
            QCOMPARE(snapshot->count(Severity::Error), 1);
            QCOMPARE(caveatsOf(*snapshot), usual);
        }
    }
};

const bool expectationsTest = registerTest<ExpectationsTest>(__FILE__);

} // namespace lsb

#include "expectations_test.moc"
