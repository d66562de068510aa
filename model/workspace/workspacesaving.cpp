#include "model/base/tr.h"
#include "model/cluster/clusterfiles.h"
#include "model/workspace/workspace.h"

#include <QScopedValueRollback>

namespace lsb {

SaveResult Workspace::write(const std::vector<FileChange> &changes, const Runner &run)
{
    if (!m_snapshot->refusal.isEmpty() && !changes.empty())
        return {SaveResult::Status::Failed, Tr::tr("%1 was not saved, because lsbedit could not open it again. %2")
                                                .arg(changes.front().path, m_snapshot->refusal)};
    const QScopedValueRollback saving(m_isSaving, true);
    SaveResult result;
    run([&](const std::stop_token &stop) { result = saveFiles(changes, nullptr, stop); });
    return result;
}

SaveResult Workspace::save(const std::vector<Document *> &documents, const QSet<QString> &overwritten,
                           const Runner &run)
{
    setUnfinished(0);
    drain();
    std::vector<FileChange> changes;
    changes.reserve(documents.size());
    for (const Document *document : documents)
        changes.push_back(
            {document->path(), document->bytes(),
             overwritten.contains(document->path()) ? std::nullopt : std::optional(document->savedBytes())});
    SaveResult result = write(changes, run);
    if (!result.ok())
        return result;
    // An edit that has come meanwhile stays unsaved.
    for (std::size_t index = 0; index < documents.size(); ++index)
        documents[index]->setSavedBytes(changes[index].bytes);
    // Typing after a save starts a new undo step.
    m_undoStack.setClean();
    emit documentsChanged();
    return result;
}

SaveResult Workspace::saveAs(Document *document, const QString &path, const Runner &run)
{
    setUnfinished(0);
    drain();
    QString identity;
    run([&](const std::stop_token &) { identity = fileIdentity(path); });
    if (std::ranges::any_of(
            m_documents, [&](const auto &other) { return other.get() != document && other->identity() == identity; }))
        return {SaveResult::Status::Failed, Tr::tr("Cannot save %1. It is one of the other open files.").arg(path)};
    const QByteArray bytes = document->bytes();
    SaveResult result = write({{path, bytes, std::nullopt}}, run);
    if (!result.ok())
        return result;
    const QString oldPath = document->path();
    const QString newPath = absolutePath(path);
    const QString rootPath = document == root() ? newPath : root()->path();
    ClusterPointer cluster;
    run([&, choice = m_clusterChoice, mappings = m_mappings](const std::stop_token &) {
        identity = fileIdentity(newPath);
        cluster = loadCluster(rootPath, choice, mappings);
    });
    document->setPath(newPath, identity);
    document->setSavedBytes(bytes);
    if (document == root())
        emit rootRenamed(oldPath, newPath);
    m_clusterReading.cancel();
    setReadingCluster(false);
    setCluster(cluster);
    drain();
    emit documentsChanged();
    return result;
}

} // namespace lsb
