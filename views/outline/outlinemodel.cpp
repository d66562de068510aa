#include "views/outline/outlinemodel.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/structure/valueplaces.h"
#include "model/words/entrysummary.h"
#include "model/words/sentence.h"
#include "views/common/decorations.h"
#include "views/common/parts.h"

namespace lsb {

namespace {

/// Of their heading. The file's own headings count up from the highest bit.
constexpr quint64 expectationsKey = ~quint64(0);

QString summary(const Snapshot &snapshot, const Entry &entry)
{
    QStringList lines{snapshot.title(entry)};
    if (entry.kind != SectionKind::Unknown)
        lines.front().prepend(sectionSpec(entry.kind).label() + ": ");
    if (entry.commentedOut)
        lines << Tr::tr("Commented out");
    if (entry.isIgnored())
        lines << Tr::tr("Ignored by LSF");
    if (snapshot.worstOf(entry) != Severity::None)
        lines << Tr::tr("Worst finding: %1").arg(severityLabel(snapshot.worstOf(entry)));
    lines << describeEntry(snapshot, entry) << snapshot.location(entry.first);
    return lines.join('\n');
}

std::size_t digestOf(const Snapshot &snapshot, const Entry &entry)
{
    const std::hash<std::string_view> hash;
    std::size_t texts = hash(
        entry.name.empty() ? snapshot.text(entry.first.file).text(snapshot.placeOf(entry.first).range) : entry.name);
    for (const Value &value : entry.values)
        texts = qHashMulti(texts, hash(value.text), int(value.key()), value.branch == rootBranch);
    for (const Entry &row : snapshot.rowsOf(entry))
        texts = qHash(digestOf(snapshot, row), texts);
    return qHashMulti(texts, int(entry.kind), int(entry.shape), int(snapshot.worstOf(entry)), entry.commentedOut,
                      entry.isIgnored(), int(snapshot.standingOf(entry)), entry.branch == rootBranch, entry.first.file,
                      entry.last.line - entry.first.line, snapshot.cluster.get());
}

} // namespace

std::size_t OutlineModel::contentDigest(const Row &row) const
{
    return row.index < 0 ? 0 : digestOf(*row.snapshot, row.snapshot->entries[row.index]);
}

QVariant OutlineModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == IsHeadingRole)
        return isHeading(index.row());
    if (isHeading(index.row())) {
        if (role != Qt::DisplayRole)
            return {};
        return keyAt(index.row()) == expectationsKey ? Tr::tr("Expectations") : headingAt(index.row());
    }
    const Snapshot &snapshot = *rowAt(index.row()).snapshot;
    const Entry &entry = entryAt(index.row());
    switch (role) {
    case Qt::DisplayRole: return shortTitleOf(snapshot, entry);
    case DetailRole:
        return entry.commentedOut ? Tr::tr("off", "an entry that is commented out") : briefOf(snapshot, entry);
    case Qt::DecorationRole:
        return entry.shape == Shape::Table ? icon(isCollapsed(entry.id) ? "right" : "down") : QIcon();
    case Qt::ToolTipRole: return plainToolTip(summary(snapshot, entry));
    case Qt::AccessibleDescriptionRole: return summary(snapshot, entry);
    case IsRowRole: return entry.shape == Shape::Row;
    case WorstRole: return int(snapshot.worstOf(entry));
    case IsTimedRole: return dependsOnTime(entry);
    default: return entryStatus(snapshot, entry, role);
    }
}

/// A table stands for all its rows, and so would take the hidden ones along.
bool OutlineModel::isSelectable(int row) const
{
    return !isHeading(row) && !m_inPart.contains(keyAt(row));
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex &index) const
{
    return index.isValid() && isSelectable(index.row()) ? SnapshotRowsModel::flags(index) : Qt::NoItemFlags;
}

void OutlineModel::setCollapsed(EntryId table, bool collapsed)
{
    if (collapsed ? m_collapsed.insert(table).second : m_collapsed.erase(table) > 0)
        update();
}

std::vector<SnapshotRowsModel::Row> OutlineModel::collect(const Snapshot &snapshot) const
{
    std::vector<Row> rows;
    rows.reserve(snapshot.entries.size());
    const auto matches = [&](const Entry &entry) { return matchesFilter(snapshot, entry); };
    std::vector<Row> expectations;
    bool hideRows = false;
    m_inPart.clear();
    // Under a filter, a heading shows only with an entry of its own.
    auto addHeadingOf = [&, last = quint64(0)](const Entry &entry) mutable {
        if (const std::optional<Row> heading = headingOf(snapshot, entry);
            heading && std::exchange(last, heading->key) != heading->key)
            rows.push_back(*heading);
    };
    for (const Entry &entry : snapshot.entries) {
        if (entry.shape == Shape::Table)
            hideRows = filter().isEmpty() && isCollapsed(entry.id);
        if (entry.shape == Shape::Row && hideRows)
            continue;
        if (!matches(entry) && std::ranges::none_of(snapshot.rowsOf(entry), matches))
            continue;
        if (entry.isExpectation()) {
            expectations.push_back({entry.id, 0, &snapshot, snapshot.indexOf(entry)});
            continue;
        }
        if (!filter().isEmpty() && !std::ranges::all_of(snapshot.rowsOf(entry), matches))
            m_inPart.insert(entry.id);
        addHeadingOf(entry);
        rows.push_back(
            {entry.id, std::size_t(entry.shape == Shape::Table && hideRows), &snapshot, snapshot.indexOf(entry)});
    }
    if (!expectations.empty())
        rows.push_back({expectationsKey, 0, &snapshot, -1});
    rows.insert(rows.end(), expectations.begin(), expectations.end());
    return rows;
}

} // namespace lsb
