#include "app/notices.h"

#include "model/base/tr.h"
#include "model/store/interruption.h"
#include "model/store/statefolder.h"
#include "model/structure/timewords.h"
#include "model/words/clusterwords.h"
#include "views/common/widgets.h"

namespace lsb {

Notices::Notices(Session &session, FileCommands &files)
    : m_session(session), m_files(files), m_example(new Banner("exampleNotice", Severity::Note)),
      m_draft(new Banner("draft")), m_conflict(new Banner("conflict")), m_readOnly(new Banner("readOnly")),
      m_interrupted(new Banner("interrupted")), m_refusal(new Banner("refusal")), m_liveCopy(new Banner("liveCopy"))
{
    setLayout(spaced(column(m_example, m_draft, m_conflict, m_readOnly, m_interrupted, m_refusal, m_liveCopy), 0));
    const Workspace *workspace = &session.workspace();
    connect(workspace, &Workspace::snapshotChanged, this, &Notices::showFileState);

    connect(&files.disk(), &DiskMonitor::stateChanged, this, &Notices::showFileState);
    connect(workspace, &Workspace::snapshotChanged, this, &Notices::showAnalysisState);
    showAnalysisState();
    showFileState();
    offerDraft();
}

void Notices::showFileState()
{
    showConflict();
    showReadOnly();
    showInterruption();
}

/// Without those that are no longer included and have nothing to lose.
std::vector<Document *> Notices::documentsInUse() const
{
    std::vector<Document *> documents = m_session.workspace().documents();
    std::erase_if(documents, [this](const Document *document) {
        return m_session.workspace().fileOf(document) < 0 && !document->isModified();
    });
    return documents;
}

void Notices::showReadOnly()
{
    std::vector<Document *> documents = documentsInUse();
    std::erase_if(documents, [this](const Document *document) { return !m_files.disk().stateOf(document).isReadOnly; });
    if (documents.empty())
        return m_readOnly->present({});
    QStringList names;
    std::ranges::transform(documents, std::back_inserter(names), &Document::displayName);
    m_readOnly->present(Tr::tr("Read-only: %1. You can edit, but only save under another name.").arg(names.join(", ")),
                        {{Tr::tr("Save as…"), [this, first = documents.front()] { m_files.saveAs(first); }}});
}

void Notices::showInterruption()
{
    for (Document *document : documentsInUse()) {
        const QString notice = m_files.disk().stateOf(document).interruption;
        if (notice.isEmpty())
            continue;
        const auto keep = [this, document] {
            offThread([path = document->path()] { clearInterruption(path); });
            m_files.disk().check();
        };
        return m_interrupted->present(notice,
                                      {{Tr::tr("Restore it"), [this, document] { m_files.restorePrevious(document); }},
                                       {Tr::tr("Keep the file as it is"), keep}});
    }
    m_interrupted->present({});
}

void Notices::showAnalysisState()
{
    const QString example = Tr::tr("This is an example to try things on. Your changes go to a scratch copy.");
    m_example->present(m_files.isExample() ? example : QString(),
                       {{Tr::tr("Open your own file…"), [this] { emit openingWanted(); }}});
    m_refusal->present(m_session.snapshot().refusal);
    const QString copy = m_session.snapshot().cluster->liveCopy;
    m_liveCopy->present(liveCopyNotice(*m_session.snapshot().cluster),
                        {{Tr::tr("Compare"), [this, copy] { m_session.review(copy); }},
                         {Tr::tr("Open the copy"), [this, copy] { m_files.openInSameCluster(copy); }}});
}

void Notices::showConflict()
{
    DiskMonitor *disk = &m_files.disk();
    QString trouble;
    for (Document *document : documentsInUse()) {
        const DiskMonitor::State state = disk->stateOf(document);
        const QString name = document->displayName();
        if (state.foreign)
            return m_conflict->present(Tr::tr("%1 was changed on disk, and you have unsaved edits.").arg(name),
                                       {{Tr::tr("Merge"), [this, document] { m_files.merge(document); }},
                                        {Tr::tr("Compare"), [this] { m_session.review(); }},
                                        {Tr::tr("Reload"), [disk, document] { disk->reload(document); }},
                                        {Tr::tr("Keep mine"), [disk, document] { disk->keep(document); }}});
        if (state.error == ENOENT)
            trouble = Tr::tr("%1 is no longer on disk. Saving creates it again.").arg(name);
        else if (state.error != 0)
            trouble = Tr::tr("%1 can no longer be read, so what you see may be out of date. %2")
                          .arg(name, fileErrorText(state.error));
    }
    m_conflict->present(trouble);
}

void Notices::offerDraft()
{
    m_draftSearch.start([this](const std::stop_token &) -> LatestJob::Delivery {
        for (const QString &path : orphanedDrafts()) {
            QFile file(path);
            if (const std::optional<Draft> draft =
                    file.open(QIODevice::ReadOnly) ? Draft::fromJson(file.readAll()) : std::nullopt)
                return [this, path, draft] { offer(*draft, path); };
        }
        return [] {};
    });
}

void Notices::offer(const Draft &draft, const QString &path)
{
    const auto finish = [this, path] {
        offThread([path] { QFile::remove(path); });
        m_draft->present({});
        offerDraft();
    };
    const auto restore = [this, draft, finish] {
        if (m_files.restoreDraft(draft))
            finish();
    };
    const QString text =
        Tr::tr("There are unsaved edits to %1 from %2.")
            .arg(draft.root.isEmpty() ? Tr::tr("Untitled") : draft.root,
                 dateText(draft.time.toLocalTime().date()) + ' ' + draft.time.toLocalTime().toString("HH:mm"));
    m_draft->present(text, {{Tr::tr("Restore them"), restore}, {Tr::tr("Discard them"), finish}});
}

} // namespace lsb
