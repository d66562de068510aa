#include "model/rules/findings.h"

#include "model/base/codec.h"
#include "model/rules/allowances.h"

namespace lsb {

namespace {

std::string shortened(std::string_view text)
{
    constexpr std::size_t longest = 200;
    if (text.size() <= longest)
        return simplified(text);
    std::size_t end = longest;
    while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xC0) == 0x80)
        --end;
    return simplified(text.substr(0, end)) + "…";
}

void sortInReadingOrder(Snapshot &snapshot)
{
    const auto position = [&](const Place &place) {
        std::vector<int> path = snapshot.sources.files[place.file].origin;
        path.push_back(place.range.begin);
        return path;
    };
    std::ranges::stable_sort(snapshot.findings, [&](const Finding &a, const Finding &b) {
        if (a.place.file != b.place.file)
            return position(a.place) < position(b.place);
        return std::pair(a.place.range.begin, a.rule) < std::pair(b.place.range.begin, b.rule);
    });
    // A file that is included twice, or a row under two headers, is checked twice.
    const auto repeats = std::ranges::unique(
        snapshot.findings, [](const Finding &a, const Finding &b) { return a.rule == b.rule && a.place == b.place; });
    snapshot.findings.erase(repeats.begin(), repeats.end());
}

void locate(Snapshot &snapshot)
{
    const Finding *previous = nullptr;
    for (Finding &finding : snapshot.findings) {
        const SourceText &text = snapshot.text(finding.place.file);
        const int offset = finding.place.range.begin;
        finding.line = text.lineNumberAt(offset);
        // Counting on from the last finding keeps a long line with many of them linear.
        const bool sameLine = previous && previous->place.file == finding.place.file && previous->line == finding.line;
        std::string_view before =
            text.text({sameLine ? previous->place.range.begin : text.lineStartAt(offset), offset});
        if (finding.line == 1 && before.starts_with(byteOrderMark))
            before.remove_prefix(byteOrderMark.size());
        finding.column = (sameLine ? previous->column : 1) + characterCount(before);
        if (const Entry *owner = snapshot.entryAt(snapshot.lineAt(finding.place.file, offset))) {
            finding.entry = snapshot.indexOf(*owner);
            Severity &worst = snapshot.entries[finding.entry].worstFinding;
            worst = std::min(worst, finding.severity);
        }
        previous = &finding;
    }
}

/// Two lines on either side of an #else that lost its #if were never meant to hold together.
bool spansStrayBranch(const Snapshot &snapshot, LineRef line, Place related)
{
    const std::set<LineRef> &strays = snapshot.tree.strayBranches;
    if (strays.empty() || !related.isValid() || related.file != line.file)
        return false;
    const LineRef other = snapshot.lineAt(related.file, related.range.begin);
    return strays.upper_bound(line) != strays.upper_bound(other);
}

} // namespace

Finding &Findings::add(Rule rule, Place place, Arguments arguments)
{
    Finding &finding = m_snapshot.findings.emplace_back();
    finding.rule = rule;
    finding.severity = ruleSpec(rule).severity;
    finding.place = place;
    std::ranges::transform(arguments, std::back_inserter(finding.arguments), shortened);
    return finding;
}

Finding &Findings::add(Rule rule, LineRef line, std::string_view where, Arguments arguments)
{
    return add(rule, m_snapshot.placeOf(line, where), arguments);
}

Finding &Findings::add(Rule rule, const Value &value, Arguments arguments)
{
    return add(rule, placeOf(value), arguments);
}

Finding &Findings::add(Rule rule, const Entry &entry, Arguments arguments)
{
    return add(rule, m_snapshot.placeOf(entry.first), arguments);
}

void Findings::add(LineRef line, const SyntaxFault &fault)
{
    add(ruleFor(fault.kind), line, fault.where, {fault.where, fault.detail}).correct(fault.correction);
}

Finding &Findings::addAtKey(Rule rule, const Entry &entry, const Value &value, Arguments arguments)
{
    return add(rule, value.line, entry.shape == Shape::Row ? value.text : value.keyText, arguments);
}

void Findings::finish()
{
    const Allowances allowances(*this);
    std::erase_if(m_snapshot.findings, [&](const Finding &finding) {
        const LineRef line = m_snapshot.lineAt(finding.place.file, finding.place.range.begin);
        const bool explains = finding.rule == Rule::TypographicCharacter || finding.rule == Rule::CarriageReturnLines
                              || finding.rule == Rule::SwallowedEnd || finding.rule == Rule::ByteOrderMark;
        return (!explains && isExplained(line)) || allowances.silences(finding, line)
               || spansStrayBranch(m_snapshot, line, finding.related);
    });
    sortInReadingOrder(m_snapshot);
    locate(m_snapshot);
}

} // namespace lsb
