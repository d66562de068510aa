#include "model/rules/snapshot.h"

#include "model/rules/rule.h"

namespace lsb {

const Finding *Snapshot::finding(quint64 key) const
{
    const auto found = std::ranges::find(findings, key, &Finding::key);
    return found == findings.end() ? nullptr : &*found;
}

std::span<const Mark> Snapshot::marksOf(const Entry &entry) const
{
    return std::ranges::equal_range(marks, &entry, {}, [](const Mark &mark) { return mark.subject.entry; });
}

Standing Snapshot::standingOf(const Entry &expectation) const
{
    const auto found = standings.find(&expectation);
    return found == standings.end() ? Standing::Holds : found->second;
}

Severity Snapshot::worstOf(const Entry &entry) const
{
    Severity worst = Severity::None;
    for (const Mark &mark : marksOf(entry))
        worst = std::min(worst, mark.finding->severity);
    return worst;
}

int Snapshot::count(Severity severity) const
{
    return int(std::ranges::count(findings, severity, &Finding::severity));
}

const Finding *Snapshot::illegibility() const
{
    const auto found = std::ranges::find_if(findings, [](const Finding &each) {
        return each.rule == Rule::BinaryFile || each.rule == Rule::CarriageReturnLines;
    });
    return found == findings.end() ? nullptr : &*found;
}

} // namespace lsb
