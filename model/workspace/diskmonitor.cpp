#include "model/workspace/diskmonitor.h"

#include "model/base/tr.h"
#include "model/edit/gate/entrymerge.h"

#include <QScopedValueRollback>

namespace lsb {

DiskMonitor::DiskMonitor(Workspace &workspace, QObject *parent) : QObject(parent), m_workspace(workspace)
{
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (!m_survey.isBusy() && !m_isChecking)
            startSurvey();
    });
    m_timer.start(std::chrono::seconds(1));
    connect(&workspace, &Workspace::aboutToOpen, this, [this] {
        m_states.clear();
        m_survey.cancel();
    });
}

DiskSurvey DiskMonitor::prepareSurvey() const
{
    DiskSurvey survey{{}, m_workspace.snapshot(), m_workspace.clusterChoice(), m_workspace.mappings()};
    for (const Document *document : m_workspace.documents()) {
        if (!document->path().isEmpty())
            survey.files.push_back({document->path(), document->savedBytes(), stateOf(document).stamp});
    }
    return survey;
}

void DiskMonitor::startSurvey()
{
    if (m_workspace.isSaving())
        return;
    m_survey.start([this, survey = prepareSurvey()](const std::stop_token &) {
        return [this, done = carriedOut(survey)] {
            if (!m_workspace.isSaving())
                take(done);
        };
    });
}

void DiskMonitor::check(const Runner &run)
{
    const QScopedValueRollback checking(m_isChecking, true);
    m_survey.cancel();
    DiskSurvey survey = prepareSurvey();
    run([&survey](const std::stop_token &) { survey = carriedOut(survey); });
    take(survey);
}

void DiskMonitor::take(const DiskSurvey &survey)
{
    const bool isSameCluster =
        m_workspace.request().cluster == survey.snapshot->cluster && !m_workspace.isReadingCluster();
    if (survey.newCluster && isSameCluster)
        m_workspace.setCluster(survey.newCluster);
    else if (survey.includesMoved && m_workspace.isAnalysed())
        m_workspace.refresh();
    for (Document *document : m_workspace.documents()) {
        const auto file = std::ranges::find(survey.files, document->path(), &DiskSurvey::File::path);
        // After a save in the meantime, what was read is older than what we know.
        if (file != survey.files.end() && file->saved == document->savedBytes())
            take(document, *file);
    }
    emit stateChanged();
}

void DiskMonitor::take(Document *document, const DiskSurvey::File &file)
{
    State &state = m_states[document];
    state.interruption = file.interruption;
    if (file.content) {
        state = {file.stamp, file.content->error, file.isReadOnly, file.interruption};
        if (state.error == 0 && file.content->bytes != document->savedBytes())
            state.foreign = file.content->bytes;
    }
    // A half-typed field is an edit like any other.
    if (file.content && state.foreign)
        m_workspace.drain();
    settle(document);
}

/// Ends a conflict that is none, as after undoing all edits.
void DiskMonitor::settle(Document *document)
{
    const std::optional<QByteArray> foreign = stateOf(document).foreign;
    if (foreign == document->bytes())
        keep(document);
    else if (foreign && !document->isModified() && m_workspace.intents().isIdle())
        reload(document);
}

Merge DiskMonitor::mergeOf(const Document *document) const
{
    return offThread([request = m_workspace.request(), identity = document->identity(), base = document->savedBytes(),
                      mine = document->bytes(), theirs = stateOf(document).foreign.value()] {
        return mergeEntries(request, identity, base, mine, theirs);
    });
}

void DiskMonitor::takeMerged(Document *document, const QByteArray &merged)
{
    keep(document);
    m_workspace.takeForeign(Tr::tr("Merge %1").arg(document->displayName()), document, merged);
}

void DiskMonitor::keep(Document *document)
{
    if (const auto foreign = std::exchange(m_states[document].foreign, std::nullopt))
        m_workspace.setSavedBytes(document, *foreign);
    emit stateChanged();
}

void DiskMonitor::reload(Document *document)
{
    m_workspace.drain();
    keep(document);
    m_workspace.takeForeign(Tr::tr("Reload %1").arg(document->displayName()), document, document->savedBytes());
    emit reloaded(document);
}

} // namespace lsb
