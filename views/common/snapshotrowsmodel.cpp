#include "views/common/snapshotrowsmodel.h"

#include "model/base/codec.h"
#include "model/base/diff.h"

#include <QFont>
#include <QGuiApplication>
#include <QPalette>

namespace lsb {

int SnapshotRowsModel::rowOf(quint64 key) const
{
    const auto row = std::ranges::find(m_rows, key, &Row::key);
    return row == m_rows.end() ? -1 : int(row - m_rows.begin());
}

void SnapshotRowsModel::setSnapshot(const SnapshotPointer &snapshot)
{
    // Rows point into the old one until they are exchanged.
    const SnapshotPointer old = std::exchange(m_snapshot, snapshot);
    if (old != snapshot)
        update();
}

void SnapshotRowsModel::setFilter(const QString &text)
{
    m_filter = EntryFilter(text);
    m_kept.clear();
    update();
}

void SnapshotRowsModel::keep(EntryId entry)
{
    if (!m_filter.isEmpty() && m_kept.insert(entry).second && rowOf(entry) < 0)
        update();
}

bool SnapshotRowsModel::matchesFilter(const Snapshot &snapshot, const Entry &entry) const
{
    return m_kept.contains(entry.id) || m_filter.matches(snapshot, entry);
}

QVariant SnapshotRowsModel::entryStatus(const Snapshot &snapshot, const Entry &entry, int role)
{
    if (entry.id == snapshot.unfinished && entry.isLive())
        return {};
    if (role == Qt::ForegroundRole && (entry.commentedOut || entry.isIgnored()))
        return QGuiApplication::palette().placeholderText();
    if (role != Qt::FontRole || (!entry.commentedOut && !entry.isIgnored() && entry.shape != Shape::Table))
        return {};
    QFont font;
    font.setItalic(entry.commentedOut);
    font.setStrikeOut(entry.isIgnored());
    if (entry.shape == Shape::Table)
        font.setWeight(QFont::DemiBold);
    return font;
}

const SnapshotRowsModel::Row &SnapshotRowsModel::rowAt(int row) const
{
    m_rows[row].isSeen = true;
    return m_rows[row];
}

void SnapshotRowsModel::removeRun(int first, int count)
{
    if (count == 0)
        return;
    beginRemoveRows({}, first, first + count - 1);
    m_rows.erase(m_rows.begin() + first, m_rows.begin() + first + count);
    endRemoveRows();
}

void SnapshotRowsModel::insertRun(int first, std::span<const Row> rows)
{
    if (rows.empty())
        return;
    beginInsertRows({}, first, first + int(rows.size()) - 1);
    m_rows.insert(m_rows.begin() + first, rows.begin(), rows.end());
    endInsertRows();
}

void SnapshotRowsModel::exchangeRows(const std::vector<Row> &next)
{
    const int same = int(std::ranges::mismatch(m_rows, next, {}, &Row::key, &Row::key).in1 - m_rows.begin());
    const int tail = int(std::mismatch(m_rows.rbegin(), m_rows.rend() - same, next.rbegin(), next.rend() - same,
                                       [](const Row &a, const Row &b) { return a.key == b.key; })
                             .first
                         - m_rows.rbegin());
    std::vector<Hunk> hunks{{0, rowCount() - same - tail, 0, int(next.size()) - same - tail}};
    // A new filter or order changes rows everywhere; then one exchange is cheaper than many small ones.
    constexpr int smallChange = 200;
    if (hunks[0].oldEnd > 0 && hunks[0].newEnd > 0 && std::abs(hunks[0].oldEnd - hunks[0].newEnd) < smallChange) {
        const auto keys = [&](const std::vector<Row> &rows) {
            std::vector<std::string_view> all;
            for (const Row &row : std::span(rows).subspan(same, rows.size() - same - tail))
                all.emplace_back(reinterpret_cast<const char *>(&row.key), sizeof row.key);
            return all;
        };
        if (std::vector<Hunk> fine = diff(keys(m_rows), keys(next)); std::ssize(fine) < smallChange)
            hunks = std::move(fine);
    }
    for (const Hunk &hunk : hunks) {
        removeRun(same + hunk.newBegin, hunk.oldEnd - hunk.oldBegin);
        insertRun(same + hunk.newBegin, std::span(next).subspan(same + hunk.newBegin, hunk.newEnd - hunk.newBegin));
    }
}

void SnapshotRowsModel::update()
{
    std::vector<Row> next = m_snapshot ? collect(*m_snapshot) : std::vector<Row>();
    exchangeRows(next);
    int first = -1;
    int last = -1;
    for (int row = 0; row < rowCount(); ++row) {
        const Row &old = m_rows[row];
        next[row].isSeen = old.isSeen;
        if (old.digest == next[row].digest && (!old.isSeen || contentDigest(old) == contentDigest(next[row])))
            continue;
        first = first < 0 ? row : first;
        last = row;
    }
    m_rows = std::move(next);
    if (first >= 0)
        emit dataChanged(index(first, 0), index(last, columnCount() - 1));
}

std::optional<SnapshotRowsModel::Row> SnapshotRowsModel::headingOf(const Snapshot &snapshot, const Entry &entry)
{
    const auto behind = std::ranges::upper_bound(snapshot.headings, snapshot.indexOf(entry), {}, &Heading::entry);
    const int number = int(behind - snapshot.headings.begin());
    if (number == 0)
        return std::nullopt;
    constexpr quint64 noId = 1ULL << 63;
    return Row{noId + quint64(number), std::hash<std::string_view>()(std::prev(behind)->title), &snapshot, -number};
}

QString SnapshotRowsModel::headingAt(int row) const
{
    return toText(rowAt(row).snapshot->headings[-1 - rowAt(row).index].title.substr(0, 200));
}

} // namespace lsb
