#pragma once

#include "model/ask/assist/entryfilter.h"
#include "model/rules/snapshot.h"

#include <QAbstractTableModel>

#include <set>

namespace lsb {

/// A flat model of things in a snapshot. A new snapshot arrives as row changes and not as a reset, so
/// selection, focus and scroll position survive.
class SnapshotRowsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    quint64 keyAt(int row) const { return row >= 0 && row < rowCount() ? m_rows[row].key : 0; }
    /// False for a row that only stands between or above entries.
    virtual bool isSelectable(int row) const { return !isHeading(row); }
    bool isHeading(int row) const { return m_rows[row].index < 0; }
    /// -1 if it is not shown.
    int rowOf(quint64 key) const;
    void setSnapshot(const SnapshotPointer &snapshot);
    void setFilter(const QString &text);
    /// Lets an entry pass the filter until that changes, so that one that is being edited does not vanish.
    void keep(EntryId entry);

protected:
    struct Row {
        /// The same for the same thing in the next snapshot.
        quint64 key;
        /// Changes with what the row shows, but for what contentDigest() covers.
        std::size_t digest;
        const Snapshot *snapshot;
        /// Negative for a heading.
        int index;
        /// Some view has read it.
        mutable bool isSeen = false;
    };

    virtual std::vector<Row> collect(const Snapshot &snapshot) const = 0;
    /// Collects the rows again, after a change of filter or order.
    void update();
    /// For what is too costly to digest in every row: it is asked only of those that were seen.
    virtual std::size_t contentDigest(const Row & /*row*/) const { return 0; }
    const Row &rowAt(int row) const;
    const Entry &entryAt(int row) const { return rowAt(row).snapshot->entries[m_rows[row].index]; }
    /// The row of the file's last heading before the entry.
    static std::optional<Row> headingOf(const Snapshot &snapshot, const Entry &entry);
    QString headingAt(int row) const;
    const SnapshotPointer &snapshot() const { return m_snapshot; }
    const EntryFilter &filter() const { return m_filter; }

    bool matchesFilter(const Snapshot &snapshot, const Entry &entry) const;
    /// The font and colour of an entry, which show whether LSF reads it.
    static QVariant entryStatus(const Snapshot &snapshot, const Entry &entry, int role);

private:
    void exchangeRows(const std::vector<Row> &next);
    void removeRun(int first, int count);
    void insertRun(int first, std::span<const Row> rows);

    SnapshotPointer m_snapshot;
    std::vector<Row> m_rows;
    EntryFilter m_filter;
    std::set<EntryId> m_kept;
};

} // namespace lsb
