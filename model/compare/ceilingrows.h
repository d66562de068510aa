#pragma once

#include "model/compare/facts.h"
#include "model/compare/impact.h"
#include "model/limits/ceilingtable.h"

namespace lsb {

/// For questions about both versions at once. ComparedTile reads their answers.
Ceilings comparingCeilings(const Impact &impact, const ClusterWeek &week, const Budget &budget);

/// A tile of such an answer.
struct ComparedTile {
    const CeilingTable::Tile *tile;

    const Sum &written(Version version) const { return (*tile->sums)[int(version)]; }
    const Sum &proved(Version version) const { return (*tile->sums)[2 + int(version)]; }
    /// The question may have trusted caps that are not certain.
    bool isCertain(Version version) const
    {
        const auto holds = [](const Cap *cap) { return cap->trust == Cap::Trust::Certain; };
        return written(version).amount == proved(version).amount && std::ranges::all_of(written(version).by, holds);
    }
    bool isBound() const { return std::ranges::any_of(*tile->sums, &Sum::isBound); }
};

/// Joins the tiles of one table into rows. Tiles that differ only in their caps are one to the reader.
class CeilingRows
{
public:
    using CapTest = std::function<bool(const Cap *)>;

    /// The table is about jobs of the cap. Without `isAllRead`, no row is certain.
    CeilingRows(const CeilingTable &table, const Cap &cap, bool isAllRead)
        : m_table(table), m_cap(cap), m_isAllRead(isAllRead)
    {
    }

    /// Without `isWritten`, the row has the ceilings that are proved.
    void add(const ComparedTile &tile, bool isTighter, bool isWritten);
    /// `isOwn` tells the caps that go without saying as the holders of the new ceiling.
    std::vector<CeilingMoved> rows(const CapTest &isOwn) const;

private:
    /// What the tiles of one row have in common.
    struct Gist {
        Versions<double> ceiling;
        bool isTighter;
        bool isWritten;
        Versions<bool> isCertain;
        WeekSet minutes;
        /// Of all kinds but the first.
        std::vector<Classes> classes;

        auto operator<=>(const Gist &) const = default;
    };

    Counters countersOf(const std::vector<ComparedTile> &tiles) const;

    const CeilingTable &m_table;
    const Cap &m_cap;
    bool m_isAllRead;
    std::map<Gist, std::vector<ComparedTile>> m_tiles;
};

/// Makes one row of those that differ only in their minutes. Then cuts come first, those of the most people before
/// others, and the deepest before the rest.
std::vector<CeilingMoved> tidied(std::vector<CeilingMoved> rows);

} // namespace lsb
