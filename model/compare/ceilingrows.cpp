#include "model/compare/ceilingrows.h"

#include "model/base/distinct.h"

namespace lsb {

namespace {

void addDoubtful(std::vector<const Cap *> &doubtful, const std::vector<const Cap *> &caps)
{
    std::ranges::copy_if(caps, std::back_inserter(doubtful),
                         [](const Cap *cap) { return cap->trust != Cap::Trust::Certain; });
}

/// A cap may stand in for others of its amount, which hold for the rest of the names.
bool holdAllNames(const std::vector<const Cap *> &caps, const Counters &counters)
{
    return std::ranges::all_of(consumerKinds, [&](Domain kind) {
        if (!counters.countsEach(kind) || !counters.names[kind])
            return true;
        Names rest = *counters.names[kind];
        for (const Cap *cap : caps)
            rest = cap->jobs[kind] ? rest - cap->jobs[kind]->listed : Names();
        return rest.isEmpty();
    });
}

std::size_t hashBesideMinutes(const CeilingMoved &row)
{
    std::size_t hash = qHashMulti(0, row.ceiling.before, row.ceiling.after);
    for (const std::optional<Names> &names : row.counters.names)
        hash = qHashMulti(hash, names ? names->hash() : 0);
    return hash;
}

bool isSameBesideMinutes(const CeilingMoved &a, const CeilingMoved &b)
{
    return a.resource() == b.resource() && a.ceiling == b.ceiling && a.isWritten == b.isWritten
           && a.isTighter == b.isTighter && a.counters == b.counters;
}

void absorb(CeilingMoved &row, const CeilingMoved &other)
{
    if (row.during.covers(other.during))
        return;
    row.during = row.during | other.during;
    for (const Version version : bothVersions)
        row.isCertain[version] &= other.isCertain[version];
    addDoubtful(row.doubtful, other.doubtful);
    std::ranges::copy(other.heldBy, std::back_inserter(row.heldBy));
    row.namesAllHolders &= other.namesAllHolders;
}

auto rankOf(const CeilingMoved &row)
{
    const auto [low, high] = std::minmax(row.ceiling.before, row.ceiling.after);
    const std::optional<Names> &users = row.counters.names[Domain::User];
    const qint64 people = users && users->isFinite() ? std::ssize(users->ids()) : largestNumber;
    return std::tuple(!row.isTighter, -people, high == 0 || low == unlimited ? 1 : low / high);
}

} // namespace

Ceilings comparingCeilings(const Impact &impact, const ClusterWeek &week, const Budget &budget)
{
    std::vector<View> views;
    for (const Reading reading : {Reading::Written, Reading::Proved}) {
        for (const Version version : bothVersions)
            views.push_back({&impact.limits(version), reading});
    }
    return {views, week, budget};
}

void CeilingRows::add(const ComparedTile &tile, bool isTighter, bool isWritten)
{
    Gist gist{.isTighter = isTighter, .isWritten = isWritten, .minutes = *tile.tile->minutes};
    for (const Version version : bothVersions) {
        gist.ceiling[version] = (isWritten ? tile.written(version) : tile.proved(version)).amount;
        gist.isCertain[version] = m_isAllRead && tile.isCertain(version);
    }
    for (const Classes *classes : tile.tile->classes | std::views::filter(std::identity()) | std::views::drop(1))
        gist.classes.push_back(*classes);
    m_tiles[gist].push_back(tile);
}

Counters CeilingRows::countersOf(const std::vector<ComparedTile> &tiles) const
{
    CeilingTable::Tile joined = *tiles.front().tile;
    const auto first = std::ranges::find_if(consumerKinds, [&](Domain kind) { return joined.classes[kind]; });
    Classes classes;
    if (first != consumerKinds.end()) {
        for (const ComparedTile &each : tiles)
            std::ranges::copy(*each.tile->classes[*first], std::back_inserter(classes));
        sortDistinct(classes);
        joined.classes[*first] = &classes;
    }
    return m_table.countersOf(joined);
}

std::vector<CeilingMoved> CeilingRows::rows(const CapTest &isOwn) const
{
    std::vector<CeilingMoved> rows;
    for (const auto &[gist, tiles] : m_tiles) {
        CeilingMoved row{&m_cap,         countersOf(tiles), gist.ceiling,  gist.minutes,
                         gist.isTighter, gist.isWritten,    gist.isCertain};
        for (const ComparedTile &tile : tiles) {
            std::ranges::copy(tile.written(Version::After).by, std::back_inserter(row.heldBy));
            for (const Version version : bothVersions) {
                if (!gist.isCertain[version])
                    addDoubtful(row.doubtful, tile.written(version).by);
            }
        }
        if (!gist.isWritten || std::ranges::all_of(row.heldBy, isOwn))
            row.heldBy.clear();
        else
            row.namesAllHolders = holdAllNames(row.heldBy, row.counters);
        rows.push_back(std::move(row));
    }
    return rows;
}

std::vector<CeilingMoved> tidied(std::vector<CeilingMoved> rows)
{
    std::vector<CeilingMoved> kept;
    std::unordered_multimap<std::size_t, std::size_t> positions;
    for (CeilingMoved &row : rows) {
        const std::size_t hash = hashBesideMinutes(row);
        const auto [first, last] = positions.equal_range(hash);
        const auto same =
            std::find_if(first, last, [&](const auto &known) { return isSameBesideMinutes(kept[known.second], row); });
        if (same != last) {
            absorb(kept[same->second], row);
            continue;
        }
        positions.emplace(hash, kept.size());
        kept.push_back(std::move(row));
    }
    std::ranges::stable_sort(kept, {}, rankOf);
    return kept;
}

} // namespace lsb
