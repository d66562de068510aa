#include "model/limits/ceilingtable.h"
#include "tests/support/plaincluster.h"

#include <cmath>

namespace lsb {

namespace {

using Jobs = PlainCluster::Jobs;
/// Of the users, queues and hosts, one bit for each.
using Choice = std::array<unsigned, 3>;

constexpr std::array kinds{Domain::User, Domain::Queue, Domain::Host};
constexpr std::array counts{8, 3, 6};
constexpr std::array letters{'u', 'q', 'h'};
/// Each limit holds in some of the day's four quarters.
constexpr int quarters = 4;

std::string nameOf(int kind, int number)
{
    return letters[kind] + std::to_string(number);
}

std::string listOf(int kind, unsigned members)
{
    std::vector<std::string> names;
    for (int number = 0; number < counts[kind]; ++number) {
        if ((members >> number & 1U) != 0)
            names.push_back(nameOf(kind, number));
    }
    return joined(names);
}

unsigned allOf(int kind)
{
    return (1U << counts[kind]) - 1;
}

Jobs jobsOf(const Choice &choice)
{
    Jobs jobs;
    for (std::size_t job = 0; job < jobs.size(); ++job) {
        const std::array numbers{job / (counts[1] * counts[2]), job / counts[2] % counts[1], job % counts[2]};
        jobs[job] = (choice[0] >> numbers[0] & choice[1] >> numbers[1] & choice[2] >> numbers[2] & 1U) != 0;
    }
    return jobs;
}

/// The choice, cut into single names along the kinds in `each`.
std::vector<Choice> cut(const Choice &choice, unsigned each)
{
    std::vector<Choice> parts{choice};
    for (int kind = 0; kind < 3; ++kind) {
        if ((each >> kind & 1U) == 0)
            continue;
        for (Choice part : std::exchange(parts, {})) {
            for (int number = 0; number < counts[kind]; ++number) {
                part[kind] = choice[kind] & 1U << number;
                if (part[kind] != 0)
                    parts.push_back(part);
            }
        }
    }
    return parts;
}

struct CrossingLimit {
    Choice members{};
    unsigned each = 0;
    bool isOfJobs;
    int amount;
    unsigned times;

    explicit CrossingLimit(Dice &dice)
        : isOfJobs(dice.oneIn(5)), amount(dice.oneIn(12) ? 0 : 1 + dice.below(40)),
          times(dice.oneIn(2) ? 1 + dice.below(15) : 15)
    {
        for (int kind = 0; kind < 3; ++kind) {
            const bool isNarrow = kind == 0 || dice.oneIn(2);
            members[kind] = isNarrow ? 1 + dice.below(allOf(kind)) : allOf(kind);
            each |= isNarrow && dice.oneIn(6) ? 1U << kind : 0;
        }
    }

    std::string text(int number) const
    {
        std::string lines = "Begin Limit\nNAME = l" + std::to_string(number) + '\n';
        for (int kind = 0; kind < 3; ++kind) {
            const bool isEach = (each >> kind & 1U) != 0;
            const char *key = isEach ? std::array{"PER_USER", "PER_QUEUE", "PER_HOST"}[kind]
                                     : std::array{"USERS", "QUEUES", "HOSTS"}[kind];
            // Half of the lists name those whom they leave out.
            std::string list = number % 2 == 0 ? listOf(kind, members[kind]) : "all";
            for (const std::string others = listOf(kind, ~members[kind]); const std::string_view name : words(others))
                list += number % 2 == 0 ? "" : " ~" + std::string(name);
            lines += std::string(key) + " = " + list + '\n';
        }
        lines += (isOfJobs ? "JOBS = " : "SLOTS = ") + std::to_string(amount) + "\nEnd Limit\n";
        std::vector<std::string> windows;
        for (int quarter = 0; quarter < quarters; ++quarter) {
            if ((times >> quarter & 1U) != 0)
                windows.push_back(std::to_string(6 * quarter) + '-' + std::to_string(6 * (quarter + 1) % 24));
        }
        return "#if time(" + joined(windows) + ")\n" + lines + "#endif\n";
    }
};

/// Many limits on random sets of users, queues and hosts, so that hardly any two nest.
class CrossingCluster
{
public:
    explicit CrossingCluster(Dice &dice)
    {
        std::string text;
        for (int number = 0, count = 6 + dice.below(14); number < count; ++number)
            text += m_limits.emplace_back(dice).text(number);
        m_files = {{"lsb.resources", QByteArray::fromStdString(text)},
                   {"lsb.users", "Begin UserGroup\nGROUP_NAME GROUP_MEMBER\ng (u0)\nEnd UserGroup\n"},
                   {"lsb.hosts", "Begin Host\nHOST_NAME MXJ\ndefault -\nEnd Host\n"},
                   {"lsf.cluster.c", "Begin Host\nHOSTNAME server\nh[0-5] 1\nEnd Host\n"}};
        for (int queue = 0; queue < counts[1]; ++queue)
            m_files["lsb.queues"] += "Begin Queue\nQUEUE_NAME = q" + QByteArray::number(queue) + "\nEnd Queue\n";
    }

    const Files &files() const { return m_files; }

    double optimum(const Choice &choice, int quarter, bool isOfJobs) const
    {
        std::vector<PlainCluster::Counter> counters;
        for (const CrossingLimit &limit : m_limits) {
            if ((limit.times >> quarter & 1U) == 0 || (limit.isOfJobs && !isOfJobs && limit.amount > 0))
                continue;
            for (const Choice &part : cut(limit.members, limit.each))
                counters.push_back({{}, jobsOf(part), limit.amount, false});
        }
        return optimumOf(jobsOf(choice), counters, false);
    }

private:
    std::vector<CrossingLimit> m_limits;
    Files m_files;
};

/// A random question, in the terms of both the program and the plain count.
struct Asking {
    Choice choice{};
    unsigned each = 0;
    CeilingQuestion question;
    std::array<std::string, 3> lists;

    Asking(Dice &dice, const LimitModel &limits)
    {
        question.resource = dice.oneIn(4) ? jobsResource : slotsResource;
        for (int kind = 0; kind < 3; ++kind) {
            choice[kind] = dice.oneIn(2) ? allOf(kind) : 1 + dice.below(allOf(kind));
            lists[kind] = listOf(kind, choice[kind]);
            question.jobs[kinds[kind]] = limits.names().list(*limits.meaning().cluster, kinds[kind], lists[kind]);
            if (dice.oneIn(5)) {
                each |= 1U << kind;
                question.each |= bitOf(kinds[kind]);
            }
        }
    }
};

/// The ceilings of the tiles that hold these names at that time.
std::vector<Ceiling> ceilingsAt(const CeilingTable &table, NameTable &names, const Choice &part, int quarter)
{
    std::vector<Ceiling> found;
    for (const CeilingTable::Tile &tile : table.tiles()) {
        bool holds = tile.minutes->contains(minutesPerDay + quarter * 6 * 60);
        for (int kind = 0; kind < 3; ++kind) {
            const int id = names.idOf(kinds[kind], nameOf(kind, std::countr_zero(part[kind])));
            holds &= table.namesOf(tile, kinds[kind]).contains(id);
        }
        if (holds)
            found.push_back(table.ceilingOf(tile));
    }
    return found;
}

using Check = std::function<bool(const Ceiling &, double optimum)>;

/// Asks random questions of one cluster, and returns the first answer that fails the check, or nothing.
QByteArray firstFailure(unsigned seed, const Budget &budget, const Check &check)
{
    Dice dice(seed);
    const CrossingCluster cluster(dice);
    const SnapshotPointer snapshot = analysedWithCluster(cluster.files());
    std::deque<Asking> questions;
    const LimitModel limits(*snapshot);
    Ceilings ceilings(ceilingViews(limits), ClusterWeek(Moment()), budget);
    for (int round = 0; round < 3; ++round) {
        const Asking &asking = questions.emplace_back(dice, limits);
        const CeilingTable table(ceilings, asking.question);
        const std::vector<Choice> parts = cut(asking.choice, asking.each);
        for (int quarter = 0; quarter < quarters; ++quarter) {
            const Choice &part = parts[dice.below(std::ssize(parts))];
            const double optimum = cluster.optimum(part, quarter, asking.question.resource == jobsResource);
            const std::vector<Ceiling> found = ceilingsAt(table, limits.names(), part, quarter);
            if (found.size() != 1 || !check(found.front(), optimum))
                return QString("seed %1, round %2, quarter %3: the optimum is %4\n%5")
                    .arg(seed)
                    .arg(round)
                    .arg(quarter)
                    .arg(optimum)
                    .arg(cluster.files()["lsb.resources"])
                    .toUtf8();
        }
    }
    return {};
}

double roundedDown(double optimum)
{
    return std::floor(optimum + 1e-6);
}

} // namespace

class CeilingTableTest : public QObject
{
    Q_OBJECT

private slots:
    void aCeilingIsTheOptimumWhereCountersCross()
    {
        int sums = 0;
        int fractions = 0;
        const auto isOptimum = [&](const Ceiling &ceiling, double optimum) {
            sums += int(ceiling.by.size() > 1);
            fractions += int(optimum - roundedDown(optimum) > 0.01);
            return ceiling.isCertain && ceiling.amount == roundedDown(optimum);
        };
        for (unsigned seed = 0; seed < 150; ++seed)
            QCOMPARE(firstFailure(seed, {}, isOptimum), QByteArray());
        QVERIFY2(sums > 500 && fractions > 5, qPrintable(QString("%1, %2").arg(sums).arg(fractions)));
    }

    void pastTheBudgetItIsABoundAndSaysSo()
    {
        int bounds = 0;
        int optima = 0;
        const auto isHonest = [&](const Ceiling &ceiling, double optimum) {
            ++(ceiling.isBound ? bounds : optima);
            return ceiling.isBound ? !ceiling.isCertain && ceiling.amount >= roundedDown(optimum)
                                   : ceiling.amount == roundedDown(optimum);
        };
        for (unsigned seed = 0; seed < 60; ++seed)
            QCOMPARE(firstFailure(seed, Budget({}, std::int64_t(1) << (4 + seed % 13)), isHonest), QByteArray());
        QVERIFY(bounds > 100 && optima > 50);
    }

    void largeAmountsOfMemoryAreExact()
    {
        const SnapshotPointer snapshot = analysedWithCluster(
            {{"lsb.resources",
              "Begin Limit\nNAME USERS MEM\na (x y) 2000000001\nb (y z) 2000000001\nc (x z) 2000000001\nEnd Limit\n"},
             {"lsb.users", "Begin UserGroup\nGROUP_NAME GROUP_MEMBER\ntrio (x y z)\nEnd UserGroup\n"}});
        const LimitModel limits(*snapshot);
        Ceilings ceilings(ceilingViews(limits), ClusterWeek(Moment()));
        const CeilingTable table(ceilings, {.jobs = {limits.names().asked(Domain::User, "trio")}, .resource = "MEM"});
        QCOMPARE(qint64(table.ceilingOf(table.tiles().front()).amount), 2'000'000'001LL * 1536);
    }
};

const bool ceilingTableTest = registerTest<CeilingTableTest>(__FILE__);

} // namespace lsb

#include "ceilingtable_test.moc"
