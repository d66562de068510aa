#pragma once

#include <string>
#include <unordered_map>
#include <vector>

namespace lsb {

/// Finds the names that match a pattern with *, without trying each: a match must hold every run of three letters that
/// the pattern spells out.
class PatternIndex
{
public:
    /// Names are numbered from 0 in the order in which they are added.
    void add(std::string name);
    int size() const { return int(m_names.size()); }
    std::vector<int> matches(const std::string &pattern) const;

private:
    std::vector<std::string> m_names;
    std::unordered_map<std::string, std::vector<int>> m_holders;
};

} // namespace lsb
