#include "model/ask/ceilinggrid.h"

#include "model/base/distinct.h"
#include "model/limits/partition.h"

namespace lsb {

namespace {

/// The rows or columns that a tile's classes lie in.
class LineFinder
{
public:
    explicit LineFinder(const std::vector<int> &lineOfClass) : m_lineOfClass(lineOfClass) {}

    const std::vector<int> &linesOf(const Classes *classes)
    {
        std::vector<int> &lines = m_known[classes];
        if (!lines.empty())
            return lines;
        if (!classes)
            return lines = {0};
        for (const int number : *classes)
            lines.push_back(m_lineOfClass[number]);
        sortDistinct(lines);
        return lines;
    }

private:
    const std::vector<int> &m_lineOfClass;
    std::unordered_map<const Classes *, std::vector<int>> m_known;
};

/// The last of the tiles that hold some cells, and the link of those before it.
struct Link {
    int before = 0;
    const CeilingTable::Tile *tile = nullptr;
    /// The link that the latest tile has made of this one.
    const CeilingTable::Tile *extendedBy = nullptr;
    int extension = 0;
};

CeilingTimes timesOfChain(const CeilingTable &table, const std::vector<Link> &links, int last)
{
    CeilingTimes times;
    for (int link = last; link != 0; link = links[link].before) {
        WeekSet &minutes = times[table.ceilingOf(*links[link].tile)];
        minutes = minutes | *links[link].tile->minutes;
    }
    return times;
}

} // namespace

const Ceiling &ceilingAt(const CeilingTimes &times, int minute)
{
    static const Ceiling none;
    const auto found = std::ranges::find_if(times, [minute](const auto &pair) { return pair.second.contains(minute); });
    return found == times.end() ? none : found->first;
}

CeilingGrid::Side::Side(const CeilingTable &table, Domain kind)
{
    if (!table.question().asksEach(kind))
        return;
    classes = table.classesOf(kind);
    Partition partition(classes->size());
    std::unordered_set<const Classes *> seen;
    for (const CeilingTable::Tile &tile : table.tiles()) {
        if (seen.insert(tile.classes[kind]).second)
            partition.splitBy(*tile.classes[kind]);
    }
    lines = partition.parts();
    count = std::ranges::max(lines) + 1;
}

CeilingGrid::CeilingGrid(const CeilingTable &table, Domain across)
    : m_users(table, Domain::User), m_others(table, across), m_cells(std::size_t(m_users.count) * m_others.count)
{
    // Each cell first gets a chain of the tiles that hold it. Cells with the same tiles share their chain.
    std::vector<Link> links(1);
    LineFinder rows(m_users.lines);
    LineFinder columns(m_others.lines);
    for (const CeilingTable::Tile &tile : table.tiles()) {
        const std::vector<int> &ownColumns = columns.linesOf(tile.classes[across]);
        for (const int row : rows.linesOf(tile.classes[Domain::User])) {
            for (const int column : ownColumns) {
                int &chain = m_cells[row * m_others.count + column];
                if (std::exchange(links[chain].extendedBy, &tile) != &tile) {
                    links[chain].extension = int(links.size());
                    links.push_back({chain, &tile});
                }
                chain = links[chain].extension;
            }
        }
    }
    std::vector<int> numberOfChain(links.size(), -1);
    for (int &cell : m_cells) {
        if (numberOfChain[cell] < 0)
            numberOfChain[cell] = m_times.numberOf(timesOfChain(table, links, cell));
        cell = numberOfChain[cell];
    }
}

} // namespace lsb
