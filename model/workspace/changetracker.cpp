#include "model/workspace/changetracker.h"

namespace lsb {

ChangeTracker::ChangeTracker(Workspace &workspace) : m_workspace(workspace)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(250));
    connect(&workspace, &Workspace::documentsChanged, &m_delay, qOverload<>(&QTimer::start));
    connect(&m_delay, &QTimer::timeout, this, &ChangeTracker::start);
}

int ChangeTracker::count() const
{
    int changes = 0;
    for (const Hunk &hunk : m_hunks | std::views::values | std::views::join) {
        const int lines = hunk.newEnd - hunk.newBegin;
        changes += lines == hunk.oldEnd - hunk.oldBegin ? lines : 1;
    }
    return changes;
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
            emit updated();
        };
    });
}

} // namespace lsb
