#pragma once

#include "model/base/codec.h"
#include "model/edit/values/celledits.h"
#include "model/use/usage.h"
#include "model/workspace/census.h"
#include "views/common/snapshotrowsmodel.h"

namespace lsb {

/// Entries with a column for each facet: a summary of all kinds, or the keys of one. Until it is sorted, the
/// summary has the headings of the file, with their sums. Sorting reorders the rows here,
/// never the file.
class EntryTableModel : public SnapshotRowsModel
{
    Q_OBJECT

public:
    /// How full the fullest counter is, from 0. Invalid where there is no bar.
    static constexpr int fillRole = Qt::UserRole;

    explicit EntryTableModel(SectionKind kind, QObject *parent = nullptr);

    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_facets.size());
    }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    /// Only asks for the change. The cell follows with the next snapshot.
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    void sort(int column, Qt::SortOrder order) override;

    Facet facetOf(int column) const { return m_facets[column]; }
    const KeySpec *keyAt(const QModelIndex &index) const
    {
        return isHeading(index.row()) ? nullptr : facetOf(index.column()).keyIn(entryAt(index.row()));
    }
    using SnapshotRowsModel::keyAt;
    bool hasSnapshot() const { return snapshot() != nullptr; }
    bool isByKey() const { return m_byKey; }
    /// Only entries of its own kind have the keys.
    void setByKey(bool byKey);
    /// For each column, whether this mode has it. A key counts if an entry uses it, or if all are wanted.
    std::vector<bool> shownColumns(bool allKeys) const;
    void setCodec(Codec codec) { m_codec = codec; }
    /// Shows only the rows of this table, which no filter hides.
    void setTable(EntryId table);
    /// May be null.
    void setUsage(const UsagePointer &usage);
    void setStatuses(std::map<EntryId, Census::Status> statuses);
    void setToday(QDate today) { m_today = today; }
    /// Hides or shows the entries below a heading.
    void toggleSection(int row);
    /// Shows those beside this entry.
    void unfoldAround(const Entry &entry);
    /// The entries whose end date has passed or is near, the earliest first.
    QStringList endingSoon() const;

signals:
    void changeRequested(lsb::EntryId entry, int column, const QString &text);

protected:
    std::vector<Row> collect(const Snapshot &snapshot) const override;

private:
    QString cellText(const Snapshot &snapshot, const Entry &entry, Facet facet) const;
    QVariant headingData(const QModelIndex &index, int role) const;
    QString endsText(const Snapshot &snapshot, const Entry &entry) const;
    void sortRows(std::vector<Row> &rows) const;
    std::vector<Row> inSections(const std::vector<Row> &entries) const;
    Census::Status statusOf(const Entry &entry) const;
    QString useText(const Entry &entry) const;
    double fillOf(const Entry &entry) const;
    bool endsSoon(QDate lastDay) const;
    bool isInScope(const Snapshot &snapshot, const Entry &entry) const;

    SectionKind m_kind;
    std::vector<Facet> m_facets;
    bool m_byKey = false;
    Codec m_codec;
    EntryId m_table = 0;
    UsagePointer m_usage;
    std::map<EntryId, Census::Status> m_statuses;
    QDate m_today;
    /// The earliest of each entry that has one.
    mutable std::map<EntryId, QDate> m_lastDays;
    /// These two go by the keys of the headings.
    std::set<quint64> m_folded;
    mutable std::map<quint64, qint64> m_sums;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace lsb
