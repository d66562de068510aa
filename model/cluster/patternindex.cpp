#include "model/cluster/patternindex.h"

#include <fnmatch.h>
#include <numeric>

namespace lsb {

constexpr std::size_t runLength = 3;

void PatternIndex::add(std::string name)
{
    for (std::size_t at = 0; at + runLength <= name.size(); ++at) {
        std::vector<int> &holders = m_holders[name.substr(at, runLength)];
        if (holders.empty() || holders.back() != size())
            holders.push_back(size());
    }
    m_names.push_back(std::move(name));
}

std::vector<int> PatternIndex::matches(const std::string &pattern) const
{
    const std::vector<int> *rarest = nullptr;
    for (std::size_t at = 0; at + runLength <= pattern.size(); ++at) {
        const std::string run = pattern.substr(at, runLength);
        if (run.find_first_of("*?\\") != std::string::npos)
            continue;
        const auto holders = m_holders.find(run);
        if (holders == m_holders.end())
            return {};
        if (!rarest || holders->second.size() < rarest->size())
            rarest = &holders->second;
    }
    std::vector<int> found = rarest ? *rarest : std::vector<int>(m_names.size());
    if (!rarest)
        std::iota(found.begin(), found.end(), 0);
    std::erase_if(found, [&](int id) { return ::fnmatch(pattern.c_str(), m_names[id].c_str(), 0) != 0; });
    return found;
}

} // namespace lsb
