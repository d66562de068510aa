#pragma once

#include "model/workspace/drafts.h"
#include "model/workspace/workspace.h"

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace lsb {

/// Keeps a private draft of the unsaved edits, at most a moment behind, and removes it when they are saved or given up.
class DraftKeeper : public QObject
{
    Q_OBJECT

public:
    explicit DraftKeeper(Workspace &workspace, QObject *parent = nullptr);

    /// Writes the draft now, and waits until it is on disk.
    void flush();
    void discard();
    /// Opens the draft's root and puts its edits in, as one undoable step. Returns what went wrong.
    QString restore(const Draft &draft, const ClusterChoice &choice = {});

signals:
    /// Once, if the state folder cannot be written.
    void failed(const QString &reason);

private:
    void write();

    Workspace &m_workspace;
    QString m_path;
    QLockFile m_lock;
    QTimer m_delay;
    bool m_complained = false;
    /// One thread, so that writes and removals keep their order. Its destructor waits for them.
    QThreadPool m_writer;
};

} // namespace lsb
