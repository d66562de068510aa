#pragma once

#include "model/rules/snapshot.h"

#include <set>

namespace lsb {

/// Collects the findings of one analysis. A returned reference lasts until the next add().
class Findings
{
public:
    using Arguments = std::initializer_list<std::string_view>;

    explicit Findings(Snapshot &snapshot) : m_snapshot(snapshot) {}

    const Snapshot &snapshot() const { return m_snapshot; }
    Finding &add(Rule rule, Place place, Arguments arguments = {});
    /// `where` is a part of that line.
    Finding &add(Rule rule, LineRef line, std::string_view where, Arguments arguments = {});
    /// At the value's text.
    Finding &add(Rule rule, const Value &value, Arguments arguments = {});
    /// At the entry's first line.
    Finding &add(Rule rule, const Entry &entry, Arguments arguments = {});
    void add(LineRef line, const SyntaxFault &fault);
    /// At the value's key or, in a row, at its cell.
    Finding &addAtKey(Rule rule, const Entry &entry, const Value &value, Arguments arguments = {});
    Place placeOf(const Value &value) const { return m_snapshot.placeOf(value.line, value.text); }

    /// The line has a fault that explains whatever else seems wrong in it.
    void explainLine(LineRef line) { m_explained.insert(line); }
    bool isExplained(LineRef line) const { return m_explained.contains(line); }

    /// The findings so far, for a check that wants to know what it has added.
    std::span<const Finding> all() const { return m_snapshot.findings; }
    /// Drops follow-on and allowed findings, sorts the rest, and ties them to lines and entries.
    void finish();

private:
    Snapshot &m_snapshot;
    std::set<LineRef> m_explained;
};

} // namespace lsb
