#pragma once

#include "views/common/snapshotrowsmodel.h"

#include <set>

namespace lsb {

/// Sections and rows in file order. A row's key is its entry's id.
class OutlineModel : public SnapshotRowsModel
{
    Q_OBJECT

public:
    enum ExtraRole { IsRowRole = Qt::UserRole, BadgesRole };

    using SnapshotRowsModel::SnapshotRowsModel;

    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : 1; }
    QVariant data(const QModelIndex &index, int role) const override;
    /// Hides or shows the rows of a table.
    void setCollapsed(EntryId table, bool collapsed);
    bool isCollapsed(EntryId table) const { return m_collapsed.contains(table); }

protected:
    std::vector<Row> collect(const Snapshot &snapshot) const override;

private:
    std::set<EntryId> m_collapsed;
};

} // namespace lsb
