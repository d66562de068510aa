#pragma once

#include "model/rules/rule.h"
#include "model/rules/snapshot.h"

namespace lsb {

/// Collects the findings of one analysis. A returned reference lasts until the next one is added.
class Findings
{
public:
    using Arguments = std::initializer_list<std::string_view>;

    explicit Findings(const Meaning &meaning) : m_meaning(meaning) {}

    const Meaning &meaning() const { return m_meaning; }

    /// At the value's text or, without a value, at the entry's first line.
    Finding &add(Rule rule, Subject subject, Arguments arguments = {});
    /// At a part of the value's line.
    Finding &addWithin(Rule rule, Subject subject, std::string_view where, Arguments arguments = {});
    /// At the value's key or, in a row, at its cell.
    Finding &addAtKey(Rule rule, Subject subject, Arguments arguments = {});
    /// These concern each entry that the place lies in. `where` is a part of the line.
    Finding &addAt(Rule rule, Place place, Arguments arguments = {});
    Finding &addAt(Rule rule, LineRef line, std::string_view where, Arguments arguments = {});
    Finding &addAt(LineRef line, const SyntaxFault &fault);

    using Check = std::function<void(const Meaning &, Findings &)>;
    /// Runs two checks at once. The findings of the first come first, so the result is always the same.
    void addInParallel(const Check &first, const Check &second);

    /// Runs a check on each run of the numbers below `count`, on two threads. The findings come in the order of the
    /// runs.
    void addInRuns(std::size_t count, const std::function<void(std::size_t begin, std::size_t end, Findings &)> &check);

    /// Drops follow-on and allowed findings, and hands the rest to the snapshot of the same meaning.
    void publish(Snapshot &snapshot) &&;

private:
    const Meaning &m_meaning;
    std::vector<Finding> m_findings;
};

} // namespace lsb
