#include "model/structure/headerindex.h"

namespace lsb {

void HeaderIndex::Layout::include(const Header &header, const Activity &activity)
{
    lastBranch = std::max(lastBranch, header.branch);
    if (!activity.isUnknown())
        during = during | activity;
}

bool HeaderIndex::Layout::reaches(int branch, const Activity &activity) const
{
    // The branch is still open, so every later one lies within it.
    return lastBranch > branch || during.overlaps(activity) != Overlap::Never;
}

void HeaderIndex::add(int header)
{
    const Header &added = m_headers[header];
    const Activity &activity = m_structure.tree.branches[added.branch].activity;
    const std::string columns = upperCased(simplified(m_structure.line(added.line).code));
    const auto [layout, isNew] = m_layoutOfText.try_emplace(columns, m_layouts.size());
    if (isNew)
        m_layouts.push_back({header});
    m_layouts[layout->second].include(added, activity);
    m_anyLayout.include(added, activity);
    m_headerOfBranch.emplace(added.branch, header);
    m_askedBranch = -1;
}

const std::vector<HeaderIndex::Reading> &HeaderIndex::readingsIn(int branch)
{
    if (m_askedBranch != branch) {
        m_askedBranch = branch;
        m_answer = find(branch);
    }
    return m_answer;
}

std::vector<HeaderIndex::Reading> HeaderIndex::find(int branch) const
{
    const std::vector<Branch> &branches = m_structure.tree.branches;
    const Activity &activity = branches[branch].activity;
    for (int around = branch; around >= rootBranch; around = branches[around].parent) {
        if (const auto own = m_headerOfBranch.find(around); own != m_headerOfBranch.end())
            return {{own->second, activity}};
    }
    std::vector<Reading> readings;
    if (!m_anyLayout.reaches(branch, activity))
        return readings;
    for (const Layout &layout : m_layouts) {
        if (!layout.reaches(branch, activity))
            continue;
        const bool unknown = branches[m_headers[layout.firstHeader].branch].activity.isUnknown();
        readings.push_back({layout.firstHeader, unknown ? Activity::unknown() : activity & layout.during});
    }
    return readings;
}

} // namespace lsb
