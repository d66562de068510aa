#pragma once

#include "model/base/diff.h"
#include "model/workspace/latestjob.h"
#include "model/workspace/workspace.h"

#include <QTimer>

namespace lsb {

/// Finds the places in which the documents differ from their files, off the GUI thread and shortly after each change.
class ChangeTracker : public QObject
{
    Q_OBJECT

public:
    explicit ChangeTracker(Workspace &workspace);

    /// Of the lines that the Review would have.
    int count() const { return m_count; }
    /// The root and its includes as they were saved, in the present cluster. Their entries have the same ids as now.
    SnapshotPointer saved() const;
    /// Whether the line is new or differs, or lines before it are gone.
    bool isChanged(const Document *document, int line) const;

signals:
    void updated();
    /// The files were saved or opened, so nothing has an old value.
    void settled();

private:
    void start();
    void startCounting();
    bool isAsSaved() const { return m_workspace.isAnalysed() && !m_workspace.isModified(); }
    bool isSavedCurrent() const;

    Workspace &m_workspace;
    QTimer m_delay;
    LatestJob m_job;
    mutable SnapshotPointer m_saved;
    int m_count = 0;
    std::map<const Document *, std::vector<Hunk>> m_hunks;
};

} // namespace lsb
