#include "model/ask/impact.h"
#include "model/base/codec.h"
#include "tests/support/plaincluster.h"

#include <cmath>

namespace lsb {

namespace {

using Jobs = PlainCluster::Jobs;

constexpr double tolerance = 1e-6;

int minuteOf(bool isDay)
{
    return 2 * minutesPerDay + (isDay ? 12 : 22) * 60;
}

/// The jobs of each counter that a row names.
std::vector<Jobs> jobsOfEach(const Counters &counters, const PlainCluster &cluster, NameTable &table)
{
    std::vector<Jobs> parts{cluster.jobsOf({}, {}, {})};
    const auto cut = [&](Domain kind, std::span<const char *const> names) {
        if (!counters.names[kind])
            return;
        std::vector<Jobs> slices;
        for (const std::string name : names) {
            if (!counters.names[kind]->contains(table.idOf(kind, name)))
                continue;
            if (slices.empty() || counters.countsEach(kind))
                slices.emplace_back();
            const auto only = [&](Domain own) { return own == kind ? name : std::string(); };
            slices.back() |= cluster.jobsOf(only(Domain::User), only(Domain::Queue), only(Domain::Host));
        }
        for (const Jobs &part : std::exchange(parts, {})) {
            for (const Jobs &slice : slices)
                parts.push_back(part & slice);
        }
    };
    cut(Domain::User, PlainCluster::userNames);
    cut(Domain::Queue, PlainCluster::queueNames);
    cut(Domain::Host, PlainCluster::hostNames);
    return parts;
}

/// The plain cluster has only two of the users without number, so their sum can be less there.
bool addsUpStrangers(const Counters &counters)
{
    const std::optional<Names> &users = counters.names[Domain::User];
    return !counters.countsEach(Domain::User) && (!users || !users->isFinite());
}

/// Two versions of a random cluster, and the rows of their Review.
struct Versions {
    explicit Versions(unsigned seed)
        : dice(seed), before(dice), after(changed(before, dice)),
          impact(analysedWithCluster(before.files()), analysedWithCluster(after.files()), ClusterWeek(Moment())),
          effects(impact.effects()), story("seed " + QByteArray::number(seed) + '\n' + before.files().values().join()
                                           + "=>\n" + after.files().values().join())
    {
    }

    static PlainCluster changed(PlainCluster cluster, Dice &dice)
    {
        cluster.change(dice);
        return cluster;
    }

    std::vector<Jobs> jobsOf(const Effect::Amount &row) const
    {
        return jobsOfEach(row.counters, after, impact.limits(1).names());
    }

    Dice dice;
    PlainCluster before;
    PlainCluster after;
    Impact impact;
    std::vector<Effect> effects;
    QByteArray story;
};

bool isTrue(const Effect::Amount &row, const Jobs &jobs, const Versions &versions, bool isDay)
{
    const auto fits = [&](const PlainCluster &cluster, double told) {
        const bool namesHosts = row.counters.names[Domain::Host].has_value();
        const double optimum = std::floor(optimumOf(jobs, cluster.counters(isDay), namesHosts) + tolerance);
        return addsUpStrangers(row.counters) ? told >= optimum : told == optimum;
    };
    return fits(versions.before, row.before) && fits(versions.after, row.after);
}

} // namespace

/// Holds the rows of a Review against the linear programme.
class RowsTest : public QObject
{
    Q_OBJECT

private slots:
    void aRowIsTrueOfEachCounterAndMinuteThatItNames()
    {
        int checked = 0;
        for (unsigned seed = 0; seed < 400; ++seed) {
            const Versions versions(seed);
            // Which groups count such a job is for its user to choose.
            if (versions.before.letsJobsChooseGroups() || versions.after.letsJobsChooseGroups())
                continue;
            for (const Effect &effect : versions.effects) {
                for (const Effect::Amount &row : effect.amounts | std::views::filter(&Effect::Amount::isCertain)) {
                    for (const bool isDay : {false, true}) {
                        if (!row.during.contains(minuteOf(isDay)))
                            continue;
                        for (const Jobs &jobs : versions.jobsOf(row)) {
                            QVERIFY2(isTrue(row, jobs, versions, isDay),
                                     effect.text().toUtf8() + '\n' + versions.story);
                            ++checked;
                        }
                    }
                }
            }
        }
        QVERIFY2(checked > 200, QByteArray::number(checked));
    }

    void eachCounterThatIsCutOrSetFreeIsInARow()
    {
        int checked = 0;
        for (unsigned seed = 0; seed < 400; ++seed) {
            const Versions versions(seed);
            if (versions.before.letsJobsChooseGroups() || versions.after.letsJobsChooseGroups())
                continue;
            for (const bool isDay : {false, true}) {
                Jobs named;
                for (const Effect &effect : versions.effects) {
                    for (const Effect::Amount &row : effect.amounts) {
                        if (row.during.contains(minuteOf(isDay)))
                            std::ranges::for_each(versions.jobsOf(row), [&](const Jobs &jobs) { named |= jobs; });
                    }
                }
                for (const auto &[own, other] :
                     {std::pair(&versions.before, &versions.after), std::pair(&versions.after, &versions.before)}) {
                    const std::vector<PlainCluster::Counter> others = other->counters(isDay);
                    for (const PlainCluster::Counter &counter : own->counters(isDay)) {
                        // Those of its jobs that no row names must not be able to exceed it.
                        const double rest = optimumOf(counter.jobs & ~named, others, counter.namesHosts);
                        QVERIFY2(rest + tolerance < counter.amount + 1,
                                 counter.owner.c_str() + ('\n' + versions.story));
                        checked += int((counter.jobs & named).any());
                    }
                }
            }
        }
        QVERIFY2(checked > 200, QByteArray::number(checked));
    }
};

const bool rowsTest = registerTest<RowsTest>(__FILE__);

} // namespace lsb

#include "rows_test.moc"
