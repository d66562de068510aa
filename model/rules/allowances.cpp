#include "model/rules/allowances.h"

namespace lsb {

namespace {

/// The first word after "allow", and those that follow it and look like ids. A reason may come after them.
std::vector<std::string_view> allowedIds(std::string_view comment)
{
    constexpr std::string_view marker = "lsbedit:";
    const std::size_t at = comment.find(marker);
    if (at == std::string_view::npos || firstWord(comment.substr(at + marker.size())) != "allow")
        return {};
    std::vector<std::string_view> ids;
    for (std::string_view rest = afterFirstWord(comment.substr(at + marker.size())); !rest.empty();) {
        const std::string_view id = rest.substr(0, rest.find_first_of(", \t"));
        if (!ids.empty() && !findRule(id))
            break;
        ids.push_back(id);
        rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(", \t", id.size())));
    }
    return ids;
}

} // namespace

Allowances::Allowances(Findings &findings) : m_snapshot(findings.snapshot())
{
    for (int file = 0; file < std::ssize(m_snapshot.sources.files); ++file) {
        const auto &lines = m_snapshot.text(file).lines();
        for (LineRef ref{file, 0}; ref.line < std::ssize(lines); ++ref.line) {
            for (const std::string_view id : allowedIds(lines[ref.line].comment)) {
                if (const RuleSpec *spec = findRule(id))
                    allow(spec->rule, ref);
                else
                    findings.add(Rule::UnknownAllowance, ref, id, {id}).suggest(nearestRuleId(id));
            }
        }
    }
}

void Allowances::allow(Rule rule, LineRef comment)
{
    // A comment on a line of its own speaks of the next line with code.
    const auto &lines = m_snapshot.text(comment.file).lines();
    LineRef target = comment;
    while (m_lines.insert({rule, target}).second && lines[target.line].kind == LineKind::Comment
           && target.line + 1 < std::ssize(lines))
        ++target.line;
    const bool standsAlone = lines[comment.line].kind == LineKind::Comment;
    const Entry *entry = m_snapshot.entryAt(target);
    if (!entry)
        return;
    const Value *name = entry->find(Key::Name);
    if (entry->first == target
        || (entry->shape == Shape::Horizontal && (standsAlone || (name && name->line == target))))
        m_entries.insert({rule, m_snapshot.indexOf(*entry)});
}

bool Allowances::silences(const Finding &finding, LineRef line) const
{
    if (finding.severity == Severity::Error || m_lines.empty())
        return false;
    const Entry *entry = m_snapshot.entryAt(line);
    return m_lines.contains({finding.rule, line})
           || (entry
               && (m_entries.contains({finding.rule, m_snapshot.indexOf(*entry)})
                   || m_entries.contains({finding.rule, entry->table})));
}

} // namespace lsb
