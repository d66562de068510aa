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

    /// Each line that was changed in place is one, and so is each block that came or went.
    int count() const;
    /// Whether the line is new or differs, or lines before it are gone.
    bool isChanged(const Document *document, int line) const;

signals:
    void updated();

private:
    void start();

    Workspace &m_workspace;
    QTimer m_delay;
    LatestJob m_job;
    std::map<const Document *, std::vector<Hunk>> m_hunks;
};

} // namespace lsb
