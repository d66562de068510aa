#include "app/notices.h"

#include "model/base/statefolder.h"
#include "model/base/tr.h"
#include "model/queries/clusterwords.h"
#include "views/common/widgets.h"
#include "views/review/reviewdialog.h"

namespace lsb {

Notices::Notices(Session &session, FileCommands &files)
    : m_session(session), m_files(files), m_draft(new Banner("draft")), m_conflict(new Banner("conflict")),
      m_readOnly(new Banner("readOnly")), m_interrupted(new Banner("interrupted")), m_refusal(new Banner("refusal")),
      m_liveCopy(new Banner("liveCopy"))
{
    setLayout(column(m_draft, m_conflict, m_readOnly, m_interrupted, m_refusal, m_liveCopy));
    const Workspace *workspace = &session.workspace();
    connect(workspace, &Workspace::opened, this, &Notices::showFileState);
    connect(&files, &FileCommands::saved, this, &Notices::showFileState);
    connect(&files.disk(), &DiskMonitor::stateChanged, this, &Notices::showFileState);
    connect(workspace, &Workspace::snapshotChanged, this, &Notices::showAnalysisState);
    showAnalysisState();
    showFileState();
    offerDraft();
}

void Notices::showFileState()
{
    showConflict();
    QStringList readOnly;
    QString interrupted;
    Document *first = nullptr;
    Document *damaged = nullptr;
    for (Document *document : m_session.workspace().documents()) {
        if (document->path().isEmpty())
            continue;
        if (isReadOnly(document->path())) {
            readOnly << document->displayName();
            first = first ? first : document;
        }
        if (interrupted.isEmpty())
            interrupted = interruptedSaveNotice((damaged = document)->path());
    }
    m_readOnly->present(
        first ? Tr::tr("Read-only: %1. You can edit, but only save under another name.").arg(readOnly.join(", "))
              : QString(),
        {{Tr::tr("Save as…"), [this, first] { m_files.saveAs(first); }}});
    m_interrupted->present(interrupted,
                           {{Tr::tr("Restore it"), [this, damaged] { m_files.restorePrevious(damaged); }}});
}

void Notices::showAnalysisState()
{
    m_refusal->present(m_session.snapshot().refusal);
    const QString copy = m_session.snapshot().cluster->liveCopy;
    m_liveCopy->present(liveCopyNotice(*m_session.snapshot().cluster),
                        {{Tr::tr("Compare"), [this, copy] { ReviewDialog(this, m_session, copy).exec(); }},
                         {Tr::tr("Open the copy"), [this, copy] { m_files.openInSameCluster(copy); }}});
}

void Notices::showConflict()
{
    DiskMonitor *disk = &m_files.disk();
    if (Document *document = disk->conflict()) {
        m_conflict->present(Tr::tr("%1 was changed on disk, and you have unsaved edits.").arg(document->displayName()),
                            {{Tr::tr("Compare"), [this] { m_files.review(); }},
                             {Tr::tr("Reload"), [disk, document] { disk->reload(document); }},
                             {Tr::tr("Keep mine"), [disk, document] { disk->keep(document); }}});
    } else {
        m_conflict->present(
            disk->vanished()
                ? Tr::tr("%1 is no longer on disk. Saving creates it again.").arg(disk->vanished()->displayName())
                : QString());
    }
}

void Notices::offerDraft()
{
    for (const QString &path : orphanedDrafts()) {
        QFile file(path);
        const std::optional<Draft> draft =
            file.open(QIODevice::ReadOnly) ? Draft::fromJson(file.readAll()) : std::nullopt;
        if (!draft)
            continue;
        const auto finish = [this, path] {
            QFile::remove(path);
            m_draft->present({});
            offerDraft();
        };
        const QString text = Tr::tr("There are unsaved edits to %1 from %2.")
                                 .arg(draft->root.isEmpty() ? Tr::tr("Untitled") : draft->root,
                                      QLocale().toString(draft->time.toLocalTime(), QLocale::ShortFormat));
        return m_draft->present(text, {{Tr::tr("Restore them"),
                                        [this, draft, finish] {
                                            if (m_files.restoreDraft(*draft))
                                                finish();
                                        }},
                                       {Tr::tr("Discard them"), finish}});
    }
}

} // namespace lsb
