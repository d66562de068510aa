#include "views/tables/entrytablemodel.h"

#include "model/base/tr.h"
#include "model/queries/assistance.h"
#include "model/queries/sentence.h"
#include "model/queries/timewords.h"
#include "model/structure/valuetext.h"
#include "views/common/decorations.h"

namespace lsb {

namespace {

/// Numbers by size and before words; empty cells last.
struct SortKey {
    int rank = 2;
    std::pair<std::int64_t, std::int64_t> number;
    std::string text;

    auto operator<=>(const SortKey &) const = default;
};

SortKey sortKeyOf(const Snapshot &snapshot, const Entry &entry, const KeySpec *key)
{
    if (!key && entry.branch == rootBranch)
        return {};
    if (!key)
        return {1, {}, upperCased(snapshot.line(snapshot.tree.branches[entry.branch].directive).code)};
    const auto value = std::ranges::find(entry.values, key, &Value::spec);
    if (value == entry.values.end())
        return {};
    const std::optional<Amount> amount = parseAmount(value->text);
    return {amount ? 0 : 1, amount ? amount->magnitude() : Amount().magnitude(),
            upperCased(value->text.substr(0, 100))};
}

QString toolTip(const Snapshot &snapshot, const Entry &entry)
{
    QStringList lines = describeEntry(snapshot, entry);
    if (entry.isIgnored())
        lines.prepend(Tr::tr("Ignored by LSF"));
    return plainToolTip(lines.join('\n'));
}

} // namespace

EntryTableModel::EntryTableModel(SectionKind kind, QObject *parent) : SnapshotRowsModel(parent), m_kind(kind)
{
    for (const KeySpec &key : keysOf(kind))
        m_keys.push_back(&key);
}

QString EntryTableModel::cellText(const Snapshot &snapshot, const Entry &entry, int column) const
{
    if (!keyOf(column))
        return describeBranchPath(snapshot.tree, entry.branch);
    QStringList texts;
    for (const Value *value : entry.valuesOf(keyOf(column)))
        texts << m_codec.decode(simplified(value->text));
    return texts.isEmpty() && column == 0 ? m_codec.decode(entry.name) : texts.join(" / ");
}

QVariant EntryTableModel::badge(const Snapshot &snapshot, const Entry &entry, int column) const
{
    if (column == 0 && snapshot.worstOf(entry) != Severity::None)
        return icon(snapshot.worstOf(entry));
    const auto isConditional = [&](const Value *value) { return value->branch != entry.branch; };
    if (keyOf(column) && std::ranges::any_of(entry.valuesOf(keyOf(column)), isConditional))
        return icon("clock");
    return {};
}

QVariant EntryTableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Snapshot &snapshot = *rowAt(index.row()).snapshot;
    const Entry &entry = entryAt(index.row());
    switch (role) {
    case Qt::DisplayRole: return cellText(snapshot, entry, index.column()).left(200);
    case Qt::EditRole: return cellText(snapshot, entry, index.column());
    case Qt::DecorationRole: return badge(snapshot, entry, index.column());
    case Qt::ToolTipRole: return toolTip(snapshot, entry);
    case Qt::AccessibleDescriptionRole: return entry.isIgnored() ? Tr::tr("Ignored by LSF") : QString();
    default: return entryStatus(entry, role);
    }
}

QVariant EntryTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::DisplayRole)
        return keyOf(section) ? keyOf(section)->name() : Tr::tr("When");
    return role == Qt::ToolTipRole && keyOf(section) ? plainToolTip(helpFor(*keyOf(section))) : QVariant();
}

Qt::ItemFlags EntryTableModel::flags(const QModelIndex &index) const
{
    const Qt::ItemFlags plain = SnapshotRowsModel::flags(index);
    if (!index.isValid() || !keyOf(index.column()))
        return plain;
    const Entry &entry = entryAt(index.row());
    const bool editable = entry.valuesOf(keyOf(index.column())).size() <= 1
                          && readOnlyReason(*rowAt(index.row()).snapshot, entry).isEmpty();
    return editable ? plain | Qt::ItemIsEditable : plain;
}

bool EntryTableModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    emit changeRequested(keyAt(index.row()), keyOf(index.column()), cellInput(value.toString()));
    return true;
}

void EntryTableModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    update();
}

std::vector<bool> EntryTableModel::usedColumns() const
{
    std::vector<bool> used(columnCount());
    for (const Entry &entry : snapshot()->liveEntries(m_kind)) {
        for (const Value &value : entry.values) {
            if (value.spec)
                used[value.spec - m_keys.front()] = true;
        }
        if (entry.branch != rootBranch)
            used.back() = true;
    }
    return used;
}

void EntryTableModel::sortRows(std::vector<Row> &rows) const
{
    std::vector<std::pair<SortKey, Row>> keyed;
    keyed.reserve(rows.size());
    for (const Row &row : rows)
        keyed.emplace_back(sortKeyOf(*row.snapshot, row.snapshot->entries[row.index], keyOf(m_sortColumn)), row);
    std::ranges::stable_sort(keyed, [&](const auto &a, const auto &b) {
        return m_sortOrder == Qt::AscendingOrder || a.first.rank != b.first.rank ? a.first < b.first
                                                                                 : b.first < a.first;
    });
    std::ranges::copy(keyed | std::views::values, rows.begin());
}

std::vector<SnapshotRowsModel::Row> EntryTableModel::collect(const Snapshot &snapshot) const
{
    std::vector<Row> rows;
    for (const Entry &entry : snapshot.liveEntries(m_kind)) {
        if (!matchesFilter(snapshot, entry))
            continue;
        const Condition *condition = snapshot.tree.branches[entry.branch].condition;
        std::size_t digest =
            qHash(condition ? std::hash<std::string_view>()(condition->text()) : 0, statusDigest(snapshot, entry));
        for (const Value &value : entry.values)
            digest = digest * 31 + std::hash<std::string_view>()(value.text) + std::size_t(value.key());
        rows.push_back({entry.id, digest, &snapshot, snapshot.indexOf(entry)});
    }
    if (m_sortColumn >= 0)
        sortRows(rows);
    return rows;
}

} // namespace lsb
