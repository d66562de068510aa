#include "model/workspace/changetracker.h"

#include "model/compare/judgement.h"

namespace lsb {

namespace {

SnapshotPointer inCluster(const SnapshotPointer &snapshot, const ClusterPointer &cluster)
{
    if (snapshot->cluster == cluster)
        return snapshot;
    const auto bytesOf = [&](int file) { return snapshot->text(file).bytes(); };
    return analyseMeaning(rereadingOf(*snapshot, bytesOf), cluster);
}

int countCauses(const SnapshotPointer &before, const SnapshotPointer &after, const std::stop_token &stop)
{
    const MeaningDiff meanings(*before, *after, 0);
    const auto written =
        std::ranges::count_if(meanings.pairs, [](const EntryPair &pair) { return !pair.changes.empty(); })
        + std::ssize(meanings.others);
    // Only the ceilings tell which changes belong together.
    if (written < 2 && before->cluster == after->cluster)
        return int(written);
    return int(Judgement::of(Impact(before, after, ClusterWeek(Moment())), {.budget = Budget(stop)}).causes.size());
}

} // namespace

ChangeTracker::ChangeTracker(Workspace &workspace) : m_workspace(workspace)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(250));
    connect(&workspace, &Workspace::documentsChanged, &m_delay, qOverload<>(&QTimer::start));
    connect(&workspace, &Workspace::documentsChanged, &m_job, &LatestJob::cancel);
    connect(&m_delay, &QTimer::timeout, this, &ChangeTracker::start);
    connect(&workspace, &Workspace::aboutToOpen, this, [this] { m_saved.reset(); });
    const auto keepIfSaved = [this] {
        return isAsSaved() && std::exchange(m_saved, m_workspace.snapshot()) != m_workspace.snapshot();
    };
    connect(&workspace, &Workspace::snapshotChanged, this, keepIfSaved);
    connect(&workspace, &Workspace::documentsChanged, this, [this, keepIfSaved] {
        if (keepIfSaved())
            emit settled();
    });
}

bool ChangeTracker::isSavedCurrent() const
{
    const auto hasSavedBytes = [this](const Document *document) {
        const int file = document == m_workspace.root() ? 0 : m_saved->sources.indexOf(document->identity());
        return file < 0 || m_saved->text(file).bytes().isSharedWith(document->savedBytes())
               || m_saved->text(file).bytes() == document->savedBytes();
    };
    return m_saved && m_saved->cluster == m_workspace.snapshot()->cluster
           && std::ranges::all_of(m_workspace.documents(), hasSavedBytes);
}

SnapshotPointer ChangeTracker::saved() const
{
    // Views may ask before we have heard of the snapshot.
    const auto isEdited = [this](const Document *document) {
        return document->isModified() && m_workspace.fileOf(document) >= 0;
    };
    if (m_workspace.isAnalysed() && std::ranges::none_of(m_workspace.documents(), isEdited))
        return m_workspace.snapshot();
    if (isSavedCurrent())
        return m_saved;
    // The cluster or a file has changed beside unsaved edits.
    AnalysisRequest request = m_workspace.request();
    request.cluster = m_workspace.snapshot()->cluster;
    request.ceilingSteps = 0;
    request.source.bytes = m_workspace.root()->savedBytes();
    for (Document *document : m_workspace.documents()) {
        request.source.openFiles.insert(document->identity(), document->savedBytes());
        for (const Edit &edit : editsTowards(document, document->savedBytes()))
            request.shifts.push_back(
                {document->identity(), edit.at, int(edit.removed.size()), int(edit.inserted.size())});
    }
    return m_saved = analyse(request);
}

bool ChangeTracker::isChanged(const Document *document, int line) const
{
    const auto hunks = m_hunks.find(document);
    if (hunks == m_hunks.end())
        return false;
    const auto next = std::ranges::upper_bound(hunks->second, line, {}, &Hunk::newBegin);
    return next != hunks->second.begin() && (line < std::prev(next)->newEnd || line == std::prev(next)->newBegin);
}

void ChangeTracker::start()
{
    if (!m_workspace.isAnalysed())
        return m_delay.start();
    std::vector<std::tuple<const Document *, QByteArray, QByteArray>> versions;
    for (const Document *document : m_workspace.documents()) {
        if (document->isModified())
            versions.emplace_back(document, document->savedBytes(), document->bytes());
    }
    m_job.start([this, versions](const std::stop_token &) {
        std::map<const Document *, std::vector<Hunk>> hunks;
        for (const auto &[document, saved, edited] : versions)
            hunks[document] = diff(linesOf(viewOf(saved)), linesOf(viewOf(edited)));
        return [this, hunks] {
            m_hunks = hunks;
            if (hunks.empty())
                m_count = 0;
            emit updated();
            if (!hunks.empty() && m_workspace.isAnalysed())
                startCounting();
        };
    });
}

void ChangeTracker::startCounting()
{
    m_job.start([this, before = saved(), after = m_workspace.snapshot(),
                 savedCluster = m_workspace.savedClusterLoader()](const std::stop_token &stop) {
        return [this, count = countCauses(inCluster(before, savedCluster()), after, stop)] {
            m_count = count;
            emit updated();
        };
    });
}

} // namespace lsb
