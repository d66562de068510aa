#pragma once

#include "model/workspace/workspace.h"

#include <QFutureWatcher>
#include <QTimer>

namespace lsb {

/// Counts the places in which the documents differ from their files, off the GUI thread.
class ChangeCounter : public QObject
{
    Q_OBJECT

public:
    ChangeCounter(Workspace &workspace, QObject *parent);

signals:
    void counted(int changes);

private:
    void start();

    Workspace &m_workspace;
    QTimer m_delay;
    QFutureWatcher<int> m_count;
};

} // namespace lsb
