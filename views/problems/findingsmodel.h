#pragma once

#include "views/common/snapshotrowsmodel.h"

#include <array>

namespace lsb {

class FindingsModel : public SnapshotRowsModel
{
    Q_OBJECT

public:
    enum Column { Message, Location, RuleId, Repair, ColumnCount };

    using SnapshotRowsModel::SnapshotRowsModel;

    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    const Finding &findingAt(int row) const { return rowAt(row).snapshot->findings[rowAt(row).index]; }
    void setShown(Severity severity, bool shown);

protected:
    std::vector<Row> collect(const Snapshot &snapshot) const override;

private:
    /// Of its first fix, by the finding's key. Worked out when a row is first shown.
    mutable QHash<quint64, QString> m_fixTitles;
    std::array<bool, 3> m_shown{true, true, true};
};

} // namespace lsb
