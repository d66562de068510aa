#include "views/tables/entrytablemodel.h"

#include "model/ask/assist/assistance.h"
#include "model/ask/sectionsum.h"
#include "model/base/tr.h"
#include "model/rules/capwords.h"
#include "model/structure/annotations.h"
#include "model/structure/comments.h"
#include "model/structure/timewords.h"
#include "model/words/entrysummary.h"
#include "model/words/sentence.h"
#include "views/common/decorations.h"
#include "views/common/widgets.h"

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

QString titleOfColumn(Facet facet, SectionKind kind)
{
    const bool byLabel = sectionSpec(kind).form == Form::Table;
    switch (facet.kind) {
    case Facet::Kind::Name: return nameKeyOf(kind)->label();
    case Facet::Kind::Scope: return Tr::tr("Applies to");
    case Facet::Kind::Amounts: return Tr::tr("Amount");
    case Facet::Kind::Key: return byLabel ? facet.key->label() : facet.key->name();
    case Facet::Kind::Times: return Tr::tr("When");
    case Facet::Kind::Use: return Tr::tr("In use");
    case Facet::Kind::Status: return Tr::tr("Status");
    case Facet::Kind::End: return Tr::tr("End date");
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
    m_facets.insert(m_facets.end(), {{Use}, {Status}, {Times}, {End}, {Comment}, {Meaning}});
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
    case Facet::Kind::Use: return useText(entry);
    case Facet::Kind::Status: return statusOf(entry).text;
    case Facet::Kind::End: return endsText(snapshot, entry);
    case Facet::Kind::Comment: return input;
    case Facet::Kind::Meaning: return describeEntry(snapshot, entry).join(' ');
    }
    Q_UNREACHABLE();
}

QString EntryTableModel::endsText(const Snapshot &snapshot, const Entry &entry) const
{
    QStringList texts;
    if (m_lastDays.contains(entry.id)) {
        for (const EndDate &end : snapshot.endDatesOf(entry) | std::views::filter(&EndDate::holds))
            texts << briefOf(end);
    }
    return texts.join("; ");
}

QVariant EntryTableModel::headingData(const QModelIndex &index, int role) const
{
    const quint64 key = keyAt(index.row());
    const Facet::Kind kind = facetOf(index.column()).kind;
    if (role == Qt::FontRole)
        return boldFont();
    if (role == Qt::DecorationRole && kind == Facet::Kind::Name)
        return icon(m_folded.contains(key) ? "right" : "down");
    if (role == Qt::DisplayRole && kind == Facet::Kind::Name)
        return headingAt(index.row());
    if (kind != Facet::Kind::Amounts || !m_sums.contains(key))
        return {};
    if (role == Qt::ToolTipRole)
        return plainToolTip(
            Tr::tr("The slots of these limits, added up. Jobs that count in several are counted several times."));
    return role == Qt::DisplayRole ? amountText(slotsResource, double(m_sums.at(key))) : QVariant();
}

QVariant EntryTableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    if (isHeading(index.row()))
        return headingData(index, role);
    const Snapshot &snapshot = *rowAt(index.row()).snapshot;
    const Entry &entry = entryAt(index.row());
    const Facet facet = facetOf(index.column());
    const Severity worst = snapshot.worstOf(entry);
    switch (role) {
    case Qt::DisplayRole: return cellText(snapshot, entry, facet).left(300);
    case Qt::EditRole: return m_codec.decode(facet.inputFor(snapshot, entry));
    case fillRole: return facet.kind == Facet::Kind::Use && fillOf(entry) >= 0 ? fillOf(entry) : QVariant();
    case Qt::DecorationRole:
        if (facet.kind == Facet::Kind::End && m_lastDays.contains(entry.id) && endsSoon(m_lastDays[entry.id]))
            return icon(Severity::Warning);
        if (index.column() > 0)
            return {};
        return worst == Severity::None ? QVariant() : icon(worst);
    case Qt::ToolTipRole:
        if (const Usage::Counter *counter =
                facet.kind == Facet::Kind::Use && m_usage ? m_usage->fullestOf(entry.id) : nullptr)
            return plainToolTip(m_usage->whoOf(*counter) + ": " + counter->text());
        if (facet.kind == Facet::Kind::Status && m_statuses.contains(entry.id))
            return plainToolTip(statusOf(entry).explanation);
        if (facet.kind == Facet::Kind::End)
            return plainToolTip(endsOf(snapshot, entry).join('\n'));
        return facet.kind == Facet::Kind::Comment ? plainToolTip(cellText(snapshot, entry, facet))
                                                  : toolTip(snapshot, entry);
    case Qt::ForegroundRole:
        if (facet.kind == Facet::Kind::Comment)
            return colours().faint;
        if (facet.kind == Facet::Kind::Status)
            return statusOf(entry).holdsJobsBack ? colours().tighter : colours().faint;
        if (facet.kind == Facet::Kind::Use && fillOf(entry) >= 1)
            return colours().tighter;
        return entryStatus(snapshot, entry, role);
    case Qt::TextAlignmentRole:
        return facet.key && isAmount(facet.key->kind) ? int(Qt::AlignRight | Qt::AlignVCenter) : QVariant();
    case Qt::AccessibleDescriptionRole: return entry.isIgnored() ? Tr::tr("Ignored by LSF") : QString();
    default: return entryStatus(snapshot, entry, role);
    }
}

QVariant EntryTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const Facet facet = facetOf(section);
    if (role == Qt::DisplayRole)
        return titleOfColumn(facet, m_kind);

    return role == Qt::ToolTipRole && facet.key ? plainToolTip(helpFor(*facet.key)) : QVariant();
}

Qt::ItemFlags EntryTableModel::flags(const QModelIndex &index) const
{
    const Qt::ItemFlags plain = SnapshotRowsModel::flags(index);
    if (index.isValid() && isHeading(index.row()))
        return plain & ~Qt::ItemIsSelectable;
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

void EntryTableModel::setTable(EntryId table)
{
    if (std::exchange(m_table, table) != table)
        update();
}

void EntryTableModel::setUsage(const UsagePointer &usage)
{
    const UsagePointer old = std::exchange(m_usage, usage);
    if (old != usage)
        update();
}

void EntryTableModel::setStatuses(std::map<EntryId, Census::Status> statuses)
{
    m_statuses = std::move(statuses);
    update();
}

Census::Status EntryTableModel::statusOf(const Entry &entry) const
{
    return m_statuses.contains(entry.id) ? m_statuses.at(entry.id) : Census::Status();
}

bool EntryTableModel::isInScope(const Snapshot &snapshot, const Entry &entry) const
{
    // The summary has a grant as one line above it.
    if (!m_byKey && grantBehind(snapshot, entry))
        return false;
    return m_table != 0 ? snapshot.sectionOf(entry).id == m_table : !m_byKey || entry.kind == m_kind;
}

double EntryTableModel::fillOf(const Entry &entry) const
{
    if (!m_usage || !m_usage->counts(entry.id))
        return -1;
    const Usage::Counter *counter = m_usage->fullestOf(entry.id);
    return counter ? counter->fill() : 0;
}

QString EntryTableModel::useText(const Entry &entry) const
{
    return m_usage && entry.kind == SectionKind::Limit ? m_usage->textFor(entry) : QString();
}

bool EntryTableModel::endsSoon(QDate lastDay) const
{
    constexpr int soon = 14;
    return m_today.daysTo(lastDay) <= soon;
}

QStringList EntryTableModel::endingSoon() const
{
    QMultiMap<QDate, QString> titles;
    for (const auto &[id, lastDay] : m_lastDays) {
        if (endsSoon(lastDay))
            titles.insert(lastDay, snapshot()->title(*snapshot()->entry(id)) + " (" + dateText(lastDay) + ')');
    }
    return titles.values();
}

std::vector<bool> EntryTableModel::shownColumns(bool allKeys) const
{
    std::set<const KeySpec *> used{m_table == 0 ? findKey(m_kind, Key::Slots) : nullptr};
    if (const Entry *table = snapshot()->entry(m_table)) {
        for (const Header &header : snapshot()->headersOf(*table))
            std::ranges::transform(header.columns, std::inserter(used, used.end()), &Column::spec);
    }
    bool hasTimes = false;
    for (const Entry &entry : snapshot()->liveEntries(m_byKey ? m_kind : SectionKind::Unknown)) {
        if (!isInScope(*snapshot(), entry))
            continue;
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
        case Facet::Kind::Use: return m_usage && m_kind == SectionKind::Limit;
        case Facet::Kind::Status: return !m_byKey && !m_statuses.empty();
        case Facet::Kind::End: return !m_lastDays.empty();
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
    const Facet facet = facetOf(m_sortColumn);
    for (const Row &row : rows) {
        const Entry &entry = row.snapshot->entries[row.index];
        SortKey key = sortKeyOf(*row.snapshot, entry, facet);
        // The fullest come first.
        if (facet.kind == Facet::Kind::Use && fillOf(entry) >= 0)
            key = {0, {-std::llround(fillOf(entry) * 1e6), 0}, {}};
        if (facet.kind == Facet::Kind::Status && m_statuses.contains(entry.id))
            key = {0, {int(!statusOf(entry).holdsJobsBack), 0}, statusOf(entry).text.toStdString()};
        if (facet.kind == Facet::Kind::End && m_lastDays.contains(entry.id))
            key = {0, {m_lastDays[entry.id].toJulianDay(), 0}, {}};
        keyed.emplace_back(key, row);
    }
    std::ranges::stable_sort(keyed, [&](const auto &a, const auto &b) {
        return m_sortOrder == Qt::AscendingOrder || a.first.rank != b.first.rank ? a.first < b.first
                                                                                 : b.first < a.first;
    });
    std::ranges::copy(keyed | std::views::values, rows.begin());
}

std::vector<SnapshotRowsModel::Row> EntryTableModel::collect(const Snapshot &snapshot) const
{
    m_lastDays.clear();
    for (const EndDate &end : snapshot.endDates) {
        if (end.holds() && isInScope(snapshot, *end.entry))
            m_lastDays[end.entry->id] =
                std::min(m_lastDays.try_emplace(end.entry->id, end.lastDay).first->second, end.lastDay);
    }
    std::vector<Row> rows;
    for (const Entry &entry : snapshot.entries) {
        // Comments and conditions lie outside the values, so any change may show in any row.
        if (entry.isLive() && isInScope(snapshot, entry) && (m_table != 0 || matchesFilter(snapshot, entry)))
            rows.push_back({entry.id, qHashMulti(0, snapshot.revision, m_usage.get(), statusOf(entry).text), &snapshot,
                            snapshot.indexOf(entry)});
    }
    if (m_sortColumn >= 0)
        sortRows(rows);
    return m_sortColumn < 0 && !m_byKey ? inSections(rows) : rows;
}

std::vector<SnapshotRowsModel::Row> EntryTableModel::inSections(const std::vector<Row> &entries) const
{
    std::vector<Row> rows;
    std::map<quint64, std::vector<const Entry *>> members;
    for (const Row &row : entries) {
        const Entry &entry = row.snapshot->entries[row.index];
        std::optional<Row> heading = headingOf(*row.snapshot, entry);
        if (heading && !members.contains(heading->key)) {
            heading->digest = qHashMulti(row.digest, m_folded.contains(heading->key), filter().text());
            rows.push_back(*heading);
        }
        if (heading)
            members[heading->key].push_back(&entry);
        if (!heading || !filter().isEmpty() || !m_folded.contains(heading->key))
            rows.push_back(row);
    }
    m_sums.clear();
    for (const auto &[key, own] : members) {
        if (const std::optional<qint64> sum = sumOfSlots(own))
            m_sums[key] = *sum;
    }
    return rows;
}

void EntryTableModel::toggleSection(int row)
{
    if (m_folded.erase(keyAt(row)) == 0)
        m_folded.insert(keyAt(row));
    update();
}

void EntryTableModel::unfoldAround(const Entry &entry)
{
    if (m_folded.empty() || snapshot()->entry(entry.id) != &entry)
        return;
    if (const std::optional<Row> heading = headingOf(*snapshot(), entry); heading && m_folded.erase(heading->key) > 0)
        update();
}

} // namespace lsb
