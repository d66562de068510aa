#include "views/tables/entrytablemodel.h"

#include "model/base/tr.h"
#include "model/queries/assist/assistance.h"
#include "model/queries/words/entrysummary.h"
#include "model/queries/words/sentence.h"
#include "model/structure/comments.h"
#include "views/common/decorations.h"

#include <algorithm>
#include <ranges>

namespace lsb {

namespace {

/// Numbers by size and before words; empty cells last.
struct SortKey {
    int rank = 2;
    std::pair<std::int64_t, std::int64_t> number;
    std::string text;

    auto operator<=>(const SortKey &) const = default;
};

SortKey sortKeyOf(const Snapshot &snapshot, const Entry &entry, Facet facet)
{
    const std::string text =
        facet.kind == Facet::Kind::Times ? timesOf(snapshot, entry).toStdString() : facet.inputFor(snapshot, entry);
    if (text.empty())
        return {};
    const std::optional<Amount> amount = parseAmount(firstWord(text));
    return {amount ? 0 : 1, amount.value_or(Amount()).magnitude(), upperCased(text.substr(0, 100))};
}

QString toolTip(const Snapshot &snapshot, const Entry &entry)
{
    QStringList lines = describeEntry(snapshot, entry);
    if (entry.isIgnored())
        lines.prepend(Tr::tr("Ignored by LSF"));
    return plainToolTip(lines.join('\n'));
}

QString headingOf(Facet facet, SectionKind kind)
{
    const bool byLabel = sectionSpec(kind).form == Form::Table;
    switch (facet.kind) {
    case Facet::Kind::Name: return nameKeyOf(kind)->label();
    case Facet::Kind::Scope: return Tr::tr("Applies to");
    case Facet::Kind::Amounts: return Tr::tr("At most");
    case Facet::Kind::Key: return byLabel ? facet.key->label() : facet.key->name();
    case Facet::Kind::Times: return Tr::tr("When");
    case Facet::Kind::Comment: return Tr::tr("Comment");
    case Facet::Kind::Meaning: return Tr::tr("Meaning");
    }
    Q_UNREACHABLE();
}

} // namespace

EntryTableModel::EntryTableModel(SectionKind kind, QObject *parent) : SnapshotRowsModel(parent), m_kind(kind)
{
    using enum Facet::Kind;
    m_facets = {{Name}, {Scope}, {Amounts}};
    for (const KeySpec &key : keysOf(kind)) {
        if (&key != nameKeyOf(kind))
            m_facets.push_back({Key, &key});
    }
    m_facets.insert(m_facets.end(), {{Times}, {Comment}, {Meaning}});
}

QString EntryTableModel::cellText(const Snapshot &snapshot, const Entry &entry, Facet facet) const
{
    QString input = m_codec.decode(facet.inputFor(snapshot, entry));
    switch (facet.kind) {
    case Facet::Kind::Name: return input.isEmpty() ? m_codec.decode(entry.name) : input;
    case Facet::Kind::Scope: return scopeOf(entry);
    case Facet::Kind::Amounts: return amountsOf(snapshot, entry);
    case Facet::Kind::Key:
        return choicesOf(facet.key->kind).empty() ? input : choiceText(*facet.key, input.toStdString());
    case Facet::Kind::Times: return timesOf(snapshot, entry);
    case Facet::Kind::Comment: return input;
    case Facet::Kind::Meaning: return describeEntry(snapshot, entry).join(' ');
    }
    Q_UNREACHABLE();
}

QVariant EntryTableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Snapshot &snapshot = *rowAt(index.row()).snapshot;
    const Entry &entry = entryAt(index.row());
    const Facet facet = facetOf(index.column());
    const Severity worst = snapshot.worstOf(entry);
    switch (role) {
    case Qt::DisplayRole: return cellText(snapshot, entry, facet).left(300);
    case Qt::EditRole: return m_codec.decode(facet.inputFor(snapshot, entry));
    case Qt::DecorationRole:
        if (index.column() > 0)
            return {};
        return worst == Severity::None ? icon(entry.kind) : icon(worst);
    case Qt::ToolTipRole:
        return facet.kind == Facet::Kind::Comment ? plainToolTip(cellText(snapshot, entry, facet))
                                                  : toolTip(snapshot, entry);
    case Qt::AccessibleDescriptionRole: return entry.isIgnored() ? Tr::tr("Ignored by LSF") : QString();
    default: return entryStatus(entry, role);
    }
}

QVariant EntryTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const Facet facet = facetOf(section);
    if (role == Qt::DisplayRole)
        return headingOf(facet, m_kind);
    return role == Qt::ToolTipRole && facet.key ? plainToolTip(helpFor(*facet.key)) : QVariant();
}

Qt::ItemFlags EntryTableModel::flags(const QModelIndex &index) const
{
    const Qt::ItemFlags plain = SnapshotRowsModel::flags(index);
    const bool editable =
        index.isValid() && facetOf(index.column()).isEditableIn(*rowAt(index.row()).snapshot, entryAt(index.row()));
    return editable ? plain | Qt::ItemIsEditable : plain;
}

bool EntryTableModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    emit changeRequested(keyAt(index.row()), index.column(), value.toString().trimmed());
    return true;
}

void EntryTableModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    update();
}

void EntryTableModel::setByKey(bool byKey)
{
    m_byKey = byKey;
    update();
}

std::vector<bool> EntryTableModel::shownColumns(bool allKeys) const
{
    std::set<const KeySpec *> used{findKey(m_kind, Key::Slots)};
    bool hasTimes = false;
    for (const Entry &entry : snapshot()->liveEntries(m_byKey ? m_kind : SectionKind::Unknown)) {
        std::ranges::transform(entry.values, std::inserter(used, used.end()), &Value::spec);
        hasTimes |= std::ranges::any_of(entry.values, [](const Value &value) { return value.branch != rootBranch; });
    }
    const bool hasForm = sectionSpec(m_kind).form != Form::Table;
    std::vector<bool> shown;
    std::ranges::transform(m_facets, std::back_inserter(shown), [&](Facet facet) {
        switch (facet.kind) {
        case Facet::Kind::Name: return true;
        case Facet::Kind::Scope:
        case Facet::Kind::Amounts: return !m_byKey;
        case Facet::Kind::Key:
            return m_byKey && (used.contains(facet.key) || (allKeys && facet.key->role != Role::Old));
        case Facet::Kind::Times: return !m_byKey || hasTimes;
        case Facet::Kind::Comment: return hasForm;
        case Facet::Kind::Meaning: return !hasForm;
        }
        Q_UNREACHABLE();
    });
    return shown;
}

void EntryTableModel::sortRows(std::vector<Row> &rows) const
{
    std::vector<std::pair<SortKey, Row>> keyed;
    keyed.reserve(rows.size());
    for (const Row &row : rows)
        keyed.emplace_back(sortKeyOf(*row.snapshot, row.snapshot->entries[row.index], facetOf(m_sortColumn)), row);
    std::ranges::stable_sort(keyed, [&](const auto &a, const auto &b) {
        return m_sortOrder == Qt::AscendingOrder || a.first.rank != b.first.rank ? a.first < b.first
                                                                                 : b.first < a.first;
    });
    std::ranges::copy(keyed | std::views::values, rows.begin());
}

std::vector<SnapshotRowsModel::Row> EntryTableModel::collect(const Snapshot &snapshot) const
{
    std::vector<Row> rows;
    for (const Entry &entry : snapshot.entries) {
        // Comments and conditions lie outside the values, so any change may show in any row.
        if (entry.isLive() && (!m_byKey || entry.kind == m_kind) && matchesFilter(snapshot, entry))
            rows.push_back({entry.id, std::size_t(snapshot.revision), &snapshot, snapshot.indexOf(entry)});
    }
    if (m_sortColumn >= 0)
        sortRows(rows);
    return rows;
}

} // namespace lsb
