#pragma once

#include "model/rules/findings.h"

namespace lsb {

/// The comments of the form "# lsbedit: allow RULE-ID".
class Suppressions
{
public:
    /// Also reports the ids that silence nothing.
    explicit Suppressions(Findings &findings);

    /// Errors are never silenced.
    bool silences(const Finding &finding) const;

private:
    void allow(Rule rule, LineRef comment);

    const Meaning &m_meaning;
    std::set<std::pair<Rule, LineRef>> m_lines;
    std::set<std::pair<Rule, int>> m_entries;
};

} // namespace lsb
