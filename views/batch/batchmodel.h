#pragma once

#include "model/edit/batch/batch.h"
#include "model/words/reviewline.h"

#include <QAbstractTableModel>

namespace lsb {

/// The items of a batch, each with a tick.
class BatchModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Title, Before, After, Outcome, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// What the user has ticked or unticked stays so in the next batch.
    void present(Batch batch);
    const Batch &batch() const { return m_batch; }
    const std::vector<bool> &ticked() const { return m_ticked; }
    /// All that can be.
    void tickAll(bool ticked);
    /// Those of all that is ticked, and the version that it makes.
    void setEffects(std::vector<ReviewLine> lines, const Snapshot &after);

    /// Null until the effects are set, and for an item that is not ticked.
    const ReviewLine *effectAt(int row) const;

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_ticked.size()); }
    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

private:
    void tick(int row, bool ticked);

    Batch m_batch;
    std::vector<bool> m_ticked;
    QHash<QString, bool> m_choices;
    std::vector<ReviewLine> m_lines;
    /// By the id of the entry that is there, and by the signature of one that is added.
    QHash<EntryId, const ReviewLine *> m_effects;
    std::map<std::string, const ReviewLine *> m_effectsOfNew;
};

} // namespace lsb
