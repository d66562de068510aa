#include "app/changecounter.h"

#include "model/base/diff.h"

#include <QtConcurrentRun>

namespace lsb {

ChangeCounter::ChangeCounter(Workspace &workspace, QObject *parent) : QObject(parent), m_workspace(workspace)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(250));
    m_delay.start();
    connect(&workspace, &Workspace::documentsChanged, &m_delay, qOverload<>(&QTimer::start));
    connect(&m_delay, &QTimer::timeout, this, &ChangeCounter::start);
    connect(&m_count, &QFutureWatcherBase::finished, this, [this] { emit counted(m_count.result()); });
}

void ChangeCounter::start()
{
    std::vector<std::pair<QByteArray, QByteArray>> versions;
    for (const Document *document : m_workspace.documents()) {
        if (document->isModified())
            versions.emplace_back(document->savedBytes(), document->bytes());
    }
    m_count.setFuture(QtConcurrent::run([versions] {
        int changes = 0;
        for (const auto &[saved, edited] : versions)
            changes += int(diff(linesOf(viewOf(saved)), linesOf(viewOf(edited))).size());
        return changes;
    }));
}

} // namespace lsb
