#include "views/batch/batchmodel.h"

#include "model/base/tr.h"
#include "model/edit/entries/signature.h"
#include "views/common/decorations.h"
#include "views/common/theme.h"

#include <algorithm>

namespace lsb {

namespace {

QString identityOf(const BatchItem &item)
{
    return QString::number(item.entry ? item.entry->id : 0) + item.title + item.before;
}

} // namespace

void BatchModel::present(Batch batch)
{
    beginResetModel();
    m_batch = std::move(batch);
    // What cannot be done must not hide at the end of a long list.
    std::ranges::stable_partition(m_batch.items, [](const BatchItem &item) { return !item.objection.isEmpty(); });
    m_ticked.clear();
    m_effects.clear();
    m_effectsOfNew.clear();
    for (const BatchItem &item : m_batch.items)
        m_ticked.push_back(item.isPart
                               ? bool(m_ticked.back())
                               : item.objection.isEmpty() && m_choices.value(identityOf(item), !item.needsConsent));
    endResetModel();
}

void BatchModel::tick(int row, bool ticked)
{
    m_ticked[row] = ticked && m_batch.items[row].objection.isEmpty();
    m_choices[identityOf(m_batch.items[row])] = ticked;
    for (int part = row + 1; part < rowCount() && m_batch.items[part].isPart; ++part)
        m_ticked[part] = ticked;
}

void BatchModel::tickAll(bool ticked)
{
    for (int row = 0; row < rowCount(); ++row)
        tick(row, ticked);
    if (rowCount() > 0)
        emit dataChanged(index(0, Title), index(rowCount() - 1, Title));
}

void BatchModel::setEffects(std::vector<ReviewLine> lines, const Snapshot &after)
{
    m_effects.clear();
    m_effectsOfNew.clear();
    m_lines = std::move(lines);
    for (const ReviewLine &line : m_lines) {
        for (const Versions<EntryId> &entry : line.entries) {
            if (entry.before != 0)
                m_effects[entry.before] = &line;
            else if (const Entry *added = after.entry(entry.after))
                m_effectsOfNew[signatureOf(*added)] = &line;
        }
    }
    if (rowCount() > 0)
        emit dataChanged(index(0, Outcome), index(rowCount() - 1, Outcome));
}

const ReviewLine *BatchModel::effectAt(int row) const
{
    const BatchItem &item = m_batch.items[row];
    if (!m_ticked[row])
        return nullptr;
    if (item.entry && (item.newEntries.empty() || item.kind == BatchItem::Kind::Change))
        return m_effects.value(item.entry->id);
    // The copy of a table is as grave as its worst row.
    const ReviewLine *worst = nullptr;
    for (const std::string &signature : item.newEntries) {
        const auto found = m_effectsOfNew.find(signature);
        if (found != m_effectsOfNew.end() && (!worst || found->second->verdict < worst->verdict))
            worst = found->second;
    }
    return worst;
}

QVariant BatchModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const BatchItem &item = m_batch.items[index.row()];
    const bool isPossible = item.objection.isEmpty();
    if (role == Qt::CheckStateRole && index.column() == Title && isPossible)
        return m_ticked[index.row()] ? Qt::Checked : Qt::Unchecked;
    if (role == Qt::DecorationRole && index.column() == Title && !isPossible)
        return icon(Severity::Error);
    const ReviewLine *effect = index.column() == Outcome && item.reason.isEmpty() ? effectAt(index.row()) : nullptr;
    if (role == Qt::ForegroundRole && effect)
        return colours().ink(toneOf(effect->verdict));
    const QString outcome = effect ? markOf(effect->verdict) + ' ' + effect->brief(1).join(' ')
                                   : item.objection + (isPossible ? item.reason : QString());
    const QString text = QStringList{item.title, item.before, item.after, outcome}.at(index.column());
    if (role == Qt::ToolTipRole)
        return plainToolTip((effect ? effect->text() : text).left(2000));
    return role == Qt::DisplayRole ? text.left(400) : QVariant();
}

QVariant BatchModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{Tr::tr("Entry"), Tr::tr("Before"), Tr::tr("After"), Tr::tr("Effect")}.value(section);
}

Qt::ItemFlags BatchModel::flags(const QModelIndex &index) const
{
    const Qt::ItemFlags plain = QAbstractTableModel::flags(index);
    return index.data(Qt::CheckStateRole).isValid() && !m_batch.items[index.row()].isPart
               ? plain | Qt::ItemIsUserCheckable
               : plain;
}

bool BatchModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable))
        return false;
    tick(index.row(), value.toInt() == Qt::Checked);
    emit dataChanged(index, index.siblingAtRow(rowCount() - 1));
    return true;
}

} // namespace lsb
