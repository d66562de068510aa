#include "views/outline/outlinemodel.h"

#include "model/base/tr.h"
#include "model/queries/sentence.h"
#include "views/common/decorations.h"

namespace lsb {

namespace {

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
        lines << Tr::tr("Worst problem: %1").arg(severityLabel(snapshot.worstOf(entry)));
    lines << describeEntry(snapshot, entry) << snapshot.location(entry.first);
    return lines.join('\n');
}

QVariantList badges(const Snapshot &snapshot, const Entry &entry)
{
    QVariantList all;
    if (entry.first.file != 0)
        all << icon("include");
    if (entry.branch != rootBranch
        || std::ranges::any_of(entry.values, [](const Value &v) { return v.branch != rootBranch; }))
        all << icon("clock");
    if (snapshot.worstOf(entry) != Severity::None)
        all << icon(snapshot.worstOf(entry));
    return all;
}

} // namespace

QVariant OutlineModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Snapshot &snapshot = *rowAt(index.row()).snapshot;
    const Entry &entry = entryAt(index.row());
    switch (role) {
    case Qt::DisplayRole: return snapshot.title(entry);
    case Qt::DecorationRole:
        return entry.shape == Shape::Table ? icon(isCollapsed(entry.id) ? "right" : "down") : icon(entry.kind);
    case Qt::ToolTipRole: return plainToolTip(summary(snapshot, entry));
    case Qt::AccessibleDescriptionRole: return summary(snapshot, entry);
    case IsRowRole: return entry.shape == Shape::Row;
    case BadgesRole: return badges(snapshot, entry);
    default: return entryStatus(entry, role);
    }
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
    bool hideRows = false;
    for (const Entry &entry : snapshot.entries) {
        if (entry.shape == Shape::Table)
            hideRows = filter().isEmpty() && isCollapsed(entry.id);
        if (entry.shape == Shape::Row && hideRows)
            continue;
        if (!matches(entry) && std::ranges::none_of(snapshot.rowsOf(entry), matches))
            continue;
        const std::size_t text =
            std::hash<std::string_view>()(entry.name.empty() ? snapshot.line(entry.first).code : entry.name);
        rows.push_back({entry.id,
                        qHashMulti(statusDigest(snapshot, entry), text, entry.last.line - entry.first.line,
                                   entry.shape == Shape::Table && hideRows),
                        &snapshot, snapshot.indexOf(entry)});
    }
    return rows;
}

} // namespace lsb
