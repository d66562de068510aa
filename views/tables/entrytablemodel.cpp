#include "views/tables/entrytablemodel.h"

#include "model/base/tr.h"
#include "model/queries/assistance.h"
#include "model/queries/sentence.h"
#include "model/queries/timewords.h"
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
    if (!key)
        return {entry.branch == rootBranch ? 2 : 1,
                {},
                entry.branch == rootBranch
                    ? ""
                    : upperCased(snapshot.line(snapshot.tree.branches[entry.branch].directive).code)};
    const auto value = std::ranges::find(entry.values, key, &Value::spec);
    if (value == entry.values.end())
        return {};
    const std::optional<Amount> amount = parseAmount(value->text);
    return {amount ? 0 : 1, amount ? amount->magnitude() : Amount().magnitude(),
            upperCased(value->text.substr(0, 100))};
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

QVariant EntryTableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Snapshot &snapshot = *rowAt(index.row()).snapshot;
    const Entry &entry = entryAt(index.row());
    switch (role) {
    case Qt::DisplayRole: return cellText(snapshot, entry, index.column()).left(200);
    case Qt::EditRole: return cellText(snapshot, entry, index.column());
    case Qt::DecorationRole:
        if (index.column() == 0 && entry.worstFinding != Severity::None)
            return icon(entry.worstFinding);
        return keyOf(index.column())
                       && std::ranges::any_of(entry.valuesOf(keyOf(index.column())),
                                              [&](const Value *v) { return v->branch != entry.branch; })
                   ? icon("clock")
                   : QVariant();
    case Qt::ToolTipRole:
        return plainToolTip((entry.isIgnored() ? QStringList{Tr::tr("Ignored by LSF")} + describeEntry(snapshot, entry)
                                               : describeEntry(snapshot, entry))
                                .join('\n'));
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
    const QString text = value.toString().trimmed();
    emit changeRequested(keyAt(index.row()), keyOf(index.column()), text == "-" ? QString() : text);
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
            qHash(condition ? std::hash<std::string_view>()(condition->text()) : 0, statusDigest(entry));
        for (const Value &value : entry.values)
            digest = digest * 31 + std::hash<std::string_view>()(value.text) + std::size_t(value.key());
        rows.push_back({entry.id, digest, &snapshot, snapshot.indexOf(entry)});
    }
    if (m_sortColumn >= 0)
        sortRows(rows);
    return rows;
}

} // namespace lsb
