#include "model/workspace/changetracker.h"

#include "model/compare/expectationchanges.h"
#include "model/compare/grantchanges.h"
#include "model/compare/meaningdiff.h"

namespace lsb {

ChangeTracker::ChangeTracker(Workspace &workspace) : m_workspace(workspace)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(250));
    connect(&workspace, &Workspace::documentsChanged, &m_delay, qOverload<>(&QTimer::start));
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
    if (isAsSaved())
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
    m_job.start([this, versions, before = saved(), after = m_workspace.snapshot()](const std::stop_token &) {
        std::map<const Document *, std::vector<Hunk>> hunks;
        for (const auto &[document, saved, edited] : versions)
            hunks[document] = diff(linesOf(viewOf(saved)), linesOf(viewOf(edited)));
        int count = 0;
        if (!versions.empty()) {
            const MeaningDiff meanings(*before, *after, 0);
            count =
                int(std::ranges::count_if(meanings.pairs, [](const EntryPair &pair) { return !pair.changes.empty(); })
                    + std::ssize(meanings.others));
            const auto isWritten = [](const ExpectationChange &change) {
                return !change.entry.before || !change.entry.after;
            };
            count += int(std::ranges::count_if(expectationChangesOf(*before, *after), isWritten));
            const auto isExtended = [](const Versions<const Grant *> &grant) { return grant.before && grant.after; };
            count += int(std::ranges::count_if(grantChangesOf(*before, *after), isExtended));
        }
        return [this, hunks, count] {
            m_count = count;
            m_hunks = hunks;
            emit updated();
        };
    });
}

} // namespace lsb
