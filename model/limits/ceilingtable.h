#pragma once

#include "model/limits/ceilings.h"
#include "model/limits/counters.h"
#include "model/limits/numbering.h"

namespace lsb {

/// The answers to a question, in several views at once. Names that the caps treat alike form classes, and classes and
/// minutes with one answer form a tile, so the product of users and hosts is never built. It points into the models.
class CeilingTable
{
public:
    struct Tile {
        /// Null for a kind whose jobs are counted together. Tiles with the same classes share them.
        ByKind<const Classes *> classes;
        const WeekSet *minutes;
        /// For each view.
        const std::vector<Sum> *sums;
    };

    CeilingTable(Ceilings &ceilings, CeilingQuestion question);
    Q_DISABLE_COPY_MOVE(CeilingTable)
    ~CeilingTable() = default;

    const CeilingQuestion &question() const { return m_question; }
    /// Each name and minute of the question is in one.
    const std::vector<Tile> &tiles() const { return m_tiles; }
    /// They may outlive the table.
    std::shared_ptr<const NameClasses> classesOf(Domain kind) const;
    Names namesOf(const Tile &tile, Domain kind) const;
    /// Those whose answer the tile has.
    Counters countersOf(const Tile &tile) const;
    /// From the ceilingViews() that begin at this position.
    Ceiling ceilingOf(const Tile &tile, std::size_t first = 0) const;
    /// Whether a cap has windows in a zone of their own.
    bool dependsOnZone() const { return m_scope.dependsOnZone(); }

private:
    /// A tile from some kind on: the numbers of the rest and of that kind's classes. The last has those of its sums and
    /// of its minutes.
    using Tail = std::pair<int, int>;
    /// Classes with the same answers, and the constraints that count just them.
    struct Alike {
        Classes classes;
        Constraints own;
    };

    Kinds kindsFrom(std::size_t depth) const;
    double trim(Constraints &constraints, std::size_t depth, double bound) const;
    std::vector<int> split(std::size_t depth, Constraints constraints, double least);
    std::vector<Constraints> ownOfEachPart(Domain kind, const Constraints &constraints) const;
    std::vector<Alike> sortAlike(std::size_t depth, const Constraints &constraints, double least, double bound) const;
    std::vector<int> join(const std::vector<Alike> &groups, const std::map<int, std::vector<int>> &groupsByTail);
    void addTile(int tail);

    std::vector<View> m_views;
    CeilingQuestion m_question;
    Scope m_scope;
    /// Those along which it has an answer each.
    std::vector<Domain> m_kinds;
    Numbering<std::vector<Sum>> m_sums;
    Numbering<WeekSet> m_minutes;
    Numbering<Classes> m_classes;
    Numbering<Tail> m_tails;
    std::vector<Tile> m_tiles;
};

} // namespace lsb
