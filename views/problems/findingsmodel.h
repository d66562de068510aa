#pragma once

#include "views/common/snapshotrowsmodel.h"

namespace lsb {

/// The findings by severity, and within that by rule. A rule with several has a heading, which folds them.
class FindingsModel : public SnapshotRowsModel
{
    Q_OBJECT

public:
    enum Column { Subject, Message, Location, Repair, ColumnCount };

    using SnapshotRowsModel::SnapshotRowsModel;

    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    /// For a heading, the first below it.
    const Finding &findingAt(int row) const;
    /// Whether it stands below a heading.
    bool isInGroup(int row) const;
    /// Nothing for a row that is no heading.
    std::optional<bool> isUnfolded(int row) const;
    void setUnfolded(const Finding &member, bool isUnfolded);
    /// All that the filter leaves, folded or not, from top to bottom.
    const std::vector<const Finding *> &findings() const { return m_findings; }
    /// Those below a heading, or the row's own.
    std::vector<const Finding *> findingsAt(int row) const;

protected:
    std::vector<Row> collect(const Snapshot &snapshot) const override;

private:
    struct Group {
        int count = 0;
        bool isUnfolded = false;
    };

    Group groupOf(const Finding &finding) const;
    QString textAt(int row, int column) const;

    mutable std::vector<const Finding *> m_findings;
    /// These go by the keys of the headings.
    mutable QHash<quint64, Group> m_groups;
    QHash<quint64, bool> m_chosenFolds;
    /// Of its first fix, by the finding's key. Worked out when a row is first shown.
    mutable QHash<quint64, QString> m_fixTitles;
};

} // namespace lsb
