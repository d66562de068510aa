#pragma once

#include "views/common/snapshotrowsmodel.h"

#include <set>

namespace lsb {

/// Headings, sections and rows in file order, and then the expectations. A row's key is its entry's id.
class OutlineModel : public SnapshotRowsModel
{
    Q_OBJECT

public:
    enum ExtraRole { IsRowRole = Qt::UserRole, WorstRole, IsTimedRole, DetailRole, IsHeadingRole };

    using SnapshotRowsModel::SnapshotRowsModel;

    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : 1; }
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool isSelectable(int row) const override;

    /// Hides or shows the rows of a table.
    void setCollapsed(EntryId table, bool collapsed);
    bool isCollapsed(EntryId table) const { return m_collapsed.contains(table); }

protected:
    std::vector<Row> collect(const Snapshot &snapshot) const override;
    std::size_t contentDigest(const Row &row) const override;

private:
    std::set<EntryId> m_collapsed;
    /// The tables of which the filter hides rows.
    mutable std::set<EntryId> m_inPart;
};

} // namespace lsb
