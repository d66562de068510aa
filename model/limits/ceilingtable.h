#pragma once

#include "model/limits/clusterweek.h"
#include "model/limits/limitmodel.h"
#include "model/limits/numbering.h"
#include "model/limits/sums.h"

#include <stop_token>

namespace lsb {

/// Which caps are taken to hold, and for whom. Each gives ceilings at or below those of the one before it.
enum class Reading {
    /// The certain ones, for those whom they hold for sure. No job can get more than these ceilings.
    Proved,
    /// Also the likely ones. These are the ceilings that are shown.
    Likely,
    /// All that were understood, with each name taken for what it seems to be.
    Written,
    /// All that may hold, for all whom they may hold.
    Lowest,
};

struct View {
    const LimitModel *model;
    Reading reading;
};

/// The views from which a Ceiling is made.
std::vector<View> ceilingViews(const LimitModel &model);

/// Asks for the ceiling of some jobs together or, for the kinds in `each`, of those of each name.
struct CeilingQuestion {
    JobSet jobs = {};
    Kinds each = 0;
    std::string_view resource = slotsResource;
    WeekSet within = WeekSet::wholeWeek();
    /// The kinds for which it wants an answer even if the cluster lacks the name.
    Kinds presumed = 0;
    /// Caps that count as certain. May be null.
    std::function<bool(const Cap &)> isTrusted = {};
    /// Caps that the answers need not name. One of equal amount may stand in for such a cap. May be null.
    std::function<bool(const Cap &)> isAnonymous = {};
    std::stop_token stop = {};
};

/// The most that some jobs could use together on an idle cluster.
struct Ceiling {
    double amount = unlimited;
    /// The caps that it rests on. Several for a sum.
    std::vector<const Cap *> by = {};
    /// False if something that we cannot decide could lower it, or one of its caps may not hold.
    bool isCertain = true;
    /// What the caps that hold for certain allow. Above the amount if one of its own may not hold.
    double most = unlimited;

    bool exists() const { return amount < unlimited; }
    bool isBarred() const { return !by.empty() && by.front()->type == Cap::Type::Bar; }
    auto operator<=>(const Ceiling &) const = default;
};

/// The answers to a question, in several views at once. Names and minutes that the caps treat alike form classes, and
/// classes with one answer form a tile, so the product of users and hosts is never built. It points into the models.
class CeilingTable
{
public:
    struct Tile {
        /// Null for a kind whose jobs are counted together.
        std::array<const Classes *, axisCount> classes;
        /// For each view.
        const std::vector<Sum> *sums;
    };

    /// The models must share their names. It is empty if it was stopped.
    CeilingTable(std::vector<View> views, CeilingQuestion question, const ClusterWeek &week);
    Q_DISABLE_COPY_MOVE(CeilingTable)
    ~CeilingTable() = default;

    const CeilingQuestion &question() const { return m_question; }
    /// Each name and minute of the question is in one.
    const std::vector<Tile> &tiles() const { return m_tiles; }
    const NameClasses &classesOf(Domain kind) const { return m_classes[int(kind) - 1]; }
    Names namesOf(const Tile &tile, Domain kind) const;
    WeekSet minutesOf(const Tile &tile) const;
    /// From the ceilingViews() that begin at this position.
    Ceiling ceilingOf(const Tile &tile, std::size_t first = 0) const;
    /// Whether a cap has windows in a zone of their own.
    bool dependsOnZone() const { return m_dependsOnZone; }

private:
    class TermReader;
    /// A tile from some axis on: the number of the rest, and the classes of that axis. The last rest is a result.
    using Tail = std::pair<int, Classes>;

    Terms untilSettled(const Terms &terms, std::size_t depth, unsigned &open) const;
    std::vector<int> split(std::size_t depth, const Terms &terms);
    int resultOf(const Terms &terms);

    std::vector<View> m_views;
    CeilingQuestion m_question;
    /// Those along which it has an answer each.
    std::vector<int> m_axes;
    std::array<NameClasses, axisCount> m_classes;
    /// The stretches of time between the caps' borders. They are the names of the time axis.
    std::vector<Span> m_spans;
    std::vector<Term> m_terms;
    std::map<std::pair<Terms, double>, Sum> m_sums;
    Numbering<std::vector<Sum>> m_results;
    Numbering<Tail> m_tails;
    std::vector<Tile> m_tiles;
    bool m_dependsOnZone = false;
};

} // namespace lsb
