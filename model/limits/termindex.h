#pragma once

#include "model/base/runs.h"
#include "model/limits/clusterweek.h"
#include "model/limits/nameclasses.h"
#include "model/limits/question.h"

#include <set>

namespace lsb {

/// A cap in one reading of its lists.
struct Term {
    static constexpr int noSet = -1;

    const Cap *cap;
    Views views;
    /// Those that heed it as well where a question trusts the cap.
    Views viewsIfTrusted;
    /// Null for the whole week. Terms with equal minutes share them.
    const WeekSet *minutes;
    /// The numbers of its sets in the index.
    ByKind<int> sets;
};

/// Which caps an index holds.
struct CapChoice {
    /// Most questions are about slots, and are spared the caps of other resources.
    bool isOnlySlots;
    bool hasHostSizes;

    static CapChoice of(const CeilingQuestion &question)
    {
        return {question.resource == slotsResource, question.namesHosts()};
    }
    auto operator<=>(const CapChoice &) const = default;
};

/// The caps of some views, over classes of names that all of them treat alike. It is made once for many
/// questions, and lets each find the terms on its own jobs without trying all.
class TermIndex
{
public:
    /// The tightest first, which is also the order of their addresses.
    using Terms = std::vector<const Term *>;

    /// One reading of a list of names.
    struct Set {
        const NameSet *origin;
        const Names *names;
        /// The numbers of all readings of the same list.
        int firstReading;
        int lastReading;
        Terms terms = {};
        /// Each term with a finite set is filed under just one: that which the fewest terms have.
        Terms filed = {};
    };

    /// All that the terms say about one kind of consumer.
    struct Axis {
        NameClasses classes;
        std::vector<Set> sets;
        /// For each class, the sets whose ClassSet lists it.
        Runs<int> setsListing;
        /// The sets that are not finite.
        std::vector<int> complements;
    };

    /// Holds the chosen caps as far as they may count some of these jobs.
    TermIndex(std::span<const View> views, const ClusterWeek &week, CapChoice choice, const JobSet &jobs);
    Q_DISABLE_COPY_MOVE(TermIndex)
    ~TermIndex() = default;

    const JobSet &jobs() const { return m_jobs; }
    const Axis &axis(Domain kind) const { return m_axes[kind]; }
    /// Those without a finite set.
    const Terms &unfiled() const { return m_unfiled; }
    /// Those whose windows have a zone of their own.
    const Terms &zoned() const { return m_zoned; }

private:
    class Reader;

    void classify(Axis &axis);
    void file(const Term &term);

    JobSet m_jobs;
    std::set<WeekSet> m_minutes;
    std::vector<Term> m_terms;
    ByKind<Axis> m_axes;
    Terms m_unfiled;
    Terms m_zoned;
};

} // namespace lsb
