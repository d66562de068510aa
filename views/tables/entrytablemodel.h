#pragma once

#include "model/base/codec.h"
#include "model/edit/valueedits.h"
#include "views/common/snapshotrowsmodel.h"

namespace lsb {

/// The entries of one kind with a column for each key. Sorting reorders the rows here, never the file.
class EntryTableModel : public SnapshotRowsModel
{
    Q_OBJECT

public:
    explicit EntryTableModel(SectionKind kind, QObject *parent = nullptr);

    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_keys.size()) + 1;
    }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    /// Only asks for the change. The cell follows with the next snapshot.
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    void sort(int column, Qt::SortOrder order) override;

    /// Null for the last column, which tells when a row holds.
    const KeySpec *keyOf(int column) const
    {
        return column >= 0 && column < std::ssize(m_keys) ? m_keys[column] : nullptr;
    }
    /// For each column, whether any entry has a value in it.
    std::vector<bool> usedColumns() const;
    void setCodec(Codec codec) { m_codec = codec; }

signals:
    void changeRequested(lsb::EntryId entry, const lsb::KeySpec *key, const QString &text);

protected:
    std::vector<Row> collect(const Snapshot &snapshot) const override;

private:
    QString cellText(const Snapshot &snapshot, const Entry &entry, int column) const;
    QVariant badge(const Snapshot &snapshot, const Entry &entry, int column) const;
    void sortRows(std::vector<Row> &rows) const;

    SectionKind m_kind;
    std::vector<const KeySpec *> m_keys;
    Codec m_codec;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace lsb
