#include "model/rules/suppressions.h"

#include "model/structure/annotations.h"

namespace lsb {

namespace {

/// The first word after "allow", and those that follow it and look like ids. A reason may come after them.
std::vector<std::string_view> allowedIds(std::string_view comment)
{
    std::vector<std::string_view> ids;
    for (std::string_view rest = annotationIn(comment, "allow").value_or(""); !rest.empty();) {
        const std::string_view id = rest.substr(0, rest.find_first_of(", \t"));
        if (!ids.empty() && !findRule(id))
            break;
        ids.push_back(id);
        rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(", \t", id.size())));
    }
    return ids;
}

} // namespace

Suppressions::Suppressions(Findings &findings) : m_meaning(findings.meaning())
{
    for (const LineRef ref : m_meaning.annotatedLines) {
        for (const std::string_view id : allowedIds(m_meaning.line(ref).comment)) {
            if (const RuleSpec *spec = findRule(id))
                allow(spec->rule, ref);
            else
                findings.addAt(Rule::UnknownAllowance, ref, id, {id}).suggest(nearestRuleId(id));
        }
    }
}

void Suppressions::allow(Rule rule, LineRef comment)
{
    // A comment on a line of its own speaks of the next line with code.
    const auto &lines = m_meaning.text(comment.file).lines();
    LineRef target = comment;
    while (m_lines.insert({rule, target}).second && lines[target.line].kind == LineKind::Comment
           && target.line + 1 < std::ssize(lines))
        ++target.line;
    for (const int entry : entriesMeant(m_meaning, comment, target))
        m_entries.insert({rule, entry});
}

bool Suppressions::silences(const Finding &finding) const
{
    if (finding.severity == Severity::Error || m_lines.empty())
        return false;
    const LineRef line = m_meaning.lineAt(finding.place);
    if (m_lines.contains({finding.rule, line}))
        return true;
    const Entry *entry = finding.subject.entry ? finding.subject.entry : m_meaning.entryAt(line);
    return entry
           && (m_entries.contains({finding.rule, m_meaning.indexOf(*entry)})
               || m_entries.contains({finding.rule, entry->table}));
}

} // namespace lsb
