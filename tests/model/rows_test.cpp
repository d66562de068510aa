#include "model/ask/review.h"
#include "model/base/codec.h"
#include "model/compare/judgement.h"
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
struct Change {
    explicit Change(unsigned seed)
        : dice(seed), before(dice), after(changed(before, dice)),
          impact(analysedWithCluster(before.files()), analysedWithCluster(after.files()), ClusterWeek(Moment())),
          judgement(Judgement::of(impact)),
          story("seed " + QByteArray::number(seed) + '\n' + before.files().values().join() + "=>\n"
                + after.files().values().join())
    {
    }

    static PlainCluster changed(PlainCluster cluster, Dice &dice)
    {
        cluster.change(dice);
        return cluster;
    }

    std::vector<Jobs> jobsOf(const CeilingMoved &row) const { return jobsOfEach(row.counters, after, impact.names()); }

    /// Those of the effects, and those that the causes tell.
    std::vector<const CeilingMoved *> certainRows() const
    {
        std::vector<const CeilingMoved *> rows;
        for (const Effect &effect : judgement.effects)
            std::ranges::copy(allOf<CeilingMoved>(effect.facts), std::back_inserter(rows));
        for (const Cause &cause : judgement.causes)
            std::ranges::copy(allOf<CeilingMoved>(cause.facts), std::back_inserter(rows));
        std::erase_if(rows, [](const CeilingMoved *row) { return !row->isCertain.before || !row->isCertain.after; });
        return rows;
    }

    QByteArray text() const { return Review::of(impact, {}).text().toUtf8() + '\n'; }

    Dice dice;
    PlainCluster before;
    PlainCluster after;
    Impact impact;
    Judgement judgement;
    QByteArray story;
};

bool isTrue(const CeilingMoved &row, const Jobs &jobs, const Change &change, bool isDay)
{
    const auto fits = [&](const PlainCluster &cluster, double told) {
        const bool namesHosts = row.counters.names[Domain::Host].has_value();
        const double optimum = std::floor(optimumOf(jobs, cluster.counters(isDay), namesHosts) + tolerance);
        return addsUpStrangers(row.counters) ? told >= optimum : told == optimum;
    };
    return fits(change.before, row.ceiling.before) && fits(change.after, row.ceiling.after);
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
            const Change change(seed);
            // Which groups count such a job is for its user to choose.
            if (change.before.letsJobsChooseGroups() || change.after.letsJobsChooseGroups())
                continue;
            for (const CeilingMoved *row : change.certainRows()) {
                for (const bool isDay : {false, true}) {
                    if (!row->during.contains(minuteOf(isDay)))
                        continue;
                    for (const Jobs &jobs : change.jobsOf(*row)) {
                        QVERIFY2(isTrue(*row, jobs, change, isDay), change.text() + change.story);
                        ++checked;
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
            const Change change(seed);
            if (change.before.letsJobsChooseGroups() || change.after.letsJobsChooseGroups())
                continue;
            for (const bool isDay : {false, true}) {
                Jobs named;
                for (const Effect &effect : change.judgement.effects) {
                    for (const CeilingMoved *row : allOf<CeilingMoved>(effect.facts)) {
                        if (row->during.contains(minuteOf(isDay)))
                            std::ranges::for_each(change.jobsOf(*row), [&](const Jobs &jobs) { named |= jobs; });
                    }
                }
                for (const auto &[own, other] :
                     {std::pair(&change.before, &change.after), std::pair(&change.after, &change.before)}) {
                    const std::vector<PlainCluster::Counter> others = other->counters(isDay);
                    for (const PlainCluster::Counter &counter : own->counters(isDay)) {
                        // Those of its jobs that no row names must not be able to exceed it.
                        const double rest = optimumOf(counter.jobs & ~named, others, counter.namesHosts);
                        QVERIFY2(rest + tolerance < counter.amount + 1, counter.owner.c_str() + ('\n' + change.story));
                        checked += int((counter.jobs & named).any());
                    }
                }
            }
        }
        QVERIFY2(checked > 200, QByteArray::number(checked));
    }

    void theCausesTellEachDirectionOfTheirEffects()
    {
        std::map<Verdict, int> seen;
        for (unsigned seed = 0; seed < 400; ++seed) {
            const Change change(seed);
            std::vector<std::set<Verdict>> told(change.judgement.effects.size());
            for (const Cause &cause : change.judgement.causes) {
                QVERIFY2(!cause.facts.empty(), change.text() + change.story);
                ++seen[cause.verdict()];
                for (const std::size_t index : cause.effects)
                    told[index].insert(cause.verdict());
            }
            for (std::size_t index = 0; index < told.size(); ++index) {
                const Verdict verdict = change.judgement.effects[index].verdict();
                QVERIFY2(!told[index].empty(), change.text() + change.story);
                QVERIFY2(verdict == Verdict::None || *told[index].begin() < Verdict::Changed,
                         change.text() + change.story);
            }
            const auto isStill = [](const auto &judged) { return judged.verdict() == Verdict::None; };
            QVERIFY2(std::ranges::all_of(change.judgement.effects, isStill)
                         == std::ranges::all_of(change.judgement.causes, isStill),
                     change.text() + change.story);
        }
        QVERIFY(seen[Verdict::Tighter] > 20 && seen[Verdict::Looser] > 20 && seen[Verdict::None] > 20);
    }
};

const bool rowsTest = registerTest<RowsTest>(__FILE__);

} // namespace lsb

#include "rows_test.moc"
