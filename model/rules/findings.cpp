#include "model/rules/findings.h"

#include "model/base/codec.h"
#include "model/base/parallel.h"
#include "model/rules/suppressions.h"

#include <QHash>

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

void sortInReadingOrder(const Structure &structure, std::vector<Finding> &findings)
{
    const auto position = [&](const Place &place) {
        std::vector<int> path = structure.sources.files[place.file].origin;
        path.push_back(place.range.begin);
        return path;
    };
    std::ranges::stable_sort(findings, [&](const Finding &a, const Finding &b) {
        if (a.place.file != b.place.file)
            return position(a.place) < position(b.place);
        return std::pair(a.place.range.begin, a.rule) < std::pair(b.place.range.begin, b.rule);
    });
}

bool spansStrayBranch(const Structure &structure, const Finding &finding)
{
    if (structure.tree.strayBranches.empty() || !finding.related.isValid())
        return false;
    return structure.tree.areKeptApart(structure.lineAt(finding.place), structure.lineAt(finding.related));
}

bool followsFromGarbledLine(const Structure &structure, const Finding &finding)
{
    const bool isCause = finding.rule == Rule::TypographicCharacter || finding.rule == Rule::CarriageReturnLines
                         || finding.rule == Rule::SwallowedEnd || finding.rule == Rule::ByteOrderMark;
    return !isCause && !structure.garbledLines.empty()
           && structure.garbledLines.contains(structure.lineAt(finding.place));
}

/// "# if time(" and the #endif that it leaves without an #if are one mistake, and as grave as the second.
void joinLookalikeAndStray(std::vector<Finding> &findings)
{
    Finding *lookalike = nullptr;
    for (Finding &finding : findings) {
        if (finding.rule == Rule::DirectiveLookalike && startsWithWord(finding.correction.value_or(""), "#if ")) {
            lookalike = &finding;
        } else if (finding.rule == Rule::StrayDirective && lookalike && lookalike->place.file == finding.place.file) {
            lookalike->severity = std::exchange(finding.severity, Severity::None);
            std::exchange(lookalike, nullptr)->related = finding.place;
        }
    }
    std::erase_if(findings, [](const Finding &finding) { return finding.severity == Severity::None; });
}

/// Tells from its place what a finding is about, where its rule has not.
class SubjectFinder
{
public:
    explicit SubjectFinder(const Structure &structure) : m_structure(structure) {}

    QVarLengthArray<Subject, 2> subjectsOf(const Finding &finding)
    {
        if (finding.subject.entry)
            return {finding.subject};
        QVarLengthArray<Subject, 2> subjects;
        for (const int owner : m_structure.owners.all(m_structure.lineAt(finding.place))) {
            const Entry &entry = m_structure.entries[owner];
            subjects.append({&entry, valueAt(entry, finding.place)});
        }
        return subjects;
    }

private:
    /// A long section can have a finding on each line, so its values are gone through only once.
    const Value *valueAt(const Entry &entry, Place place)
    {
        if (entry.shape == Shape::Row)
            return m_structure.valueAt(entry, place);
        auto &byLine = m_values[&entry];
        if (byLine.empty()) {
            for (const Value &value : entry.values)
                byLine.try_emplace(value.line, &value);
        }
        const auto found = byLine.find(m_structure.lineAt(place));
        return found == byLine.end() ? nullptr : found->second;
    }

    const Structure &m_structure;
    std::unordered_map<const Entry *, std::map<LineRef, const Value *>> m_values;
};

/// A line that several entries share is checked for each of them, and is to be reported once.
void mergeRepeats(std::vector<Finding> findings, Snapshot &snapshot)
{
    snapshot.findings.reserve(findings.size());
    SubjectFinder finder(snapshot);
    for (Finding &finding : findings) {
        const auto subjects = finder.subjectsOf(finding);
        if (!subjects.isEmpty())
            finding.subject = subjects.front();
        const Finding *last = snapshot.findings.empty() ? nullptr : &snapshot.findings.back();
        if (!last || last->rule != finding.rule || last->place != finding.place)
            snapshot.findings.push_back(std::move(finding));
        for (const Subject &subject : subjects)
            snapshot.marks.push_back({subject, &snapshot.findings.back()});
    }
    const auto position = [](const Mark &mark) { return std::pair(mark.subject.entry, mark.finding); };
    std::ranges::sort(snapshot.marks, {}, position);
    const auto repeats = std::ranges::unique(snapshot.marks, {}, position);
    snapshot.marks.erase(repeats.begin(), repeats.end());
}

void numberLinesAndColumns(Snapshot &snapshot)
{
    const Finding *previous = nullptr;
    for (Finding &finding : snapshot.findings) {
        const SourceText &text = snapshot.text(finding.place.file);
        const int offset = finding.place.range.begin;
        finding.line = text.lineNumberAt(offset);
        // Counting on from the last finding keeps a long line with many of them linear.
        const bool sameLine = previous && previous->place.file == finding.place.file && previous->line == finding.line;
        const int start = sameLine ? previous->place.range.begin : text.lineStartAt(offset);
        std::string_view before = text.text({start, offset});
        if (start == 0 && before.starts_with(byteOrderMark))
            before.remove_prefix(byteOrderMark.size());
        finding.column = (sameLine ? previous->column : 1) + characterCount(before);
        previous = &finding;
    }
}

void assignKeys(Snapshot &snapshot)
{
    std::unordered_map<quint64, quint64> repeats;
    for (Finding &finding : snapshot.findings) {
        // With the line's key in it, a finding does not take over the identity of one that was fixed.
        const LineRef line = snapshot.lineAt(finding.place);
        const std::string_view start = line.isValid() ? snapshot.line(line).code.substr(0, 32) : "";
        const std::string_view word = start.substr(0, start.find_first_of(" \t="));
        const EntryId entry = finding.subject.entry ? finding.subject.entry->id : 0;
        const quint64 kind = qHashMulti(0, entry, int(finding.rule), std::hash<std::string_view>()(word));
        finding.key = std::max<quint64>(1, qHashMulti(0, kind, ++repeats[kind]));
    }
}

/// What a new entry has yet to be given. A row of ReservationUsage begins with a made-up resource.
bool isLack(const Finding &finding)
{
    return finding.rule == Rule::MissingKey || finding.rule == Rule::NoResource
           || (finding.rule == Rule::UnknownResource && finding.subject.entry->kind == SectionKind::Usage);
}

void noteStanding(const Finding &finding, Snapshot &snapshot)
{
    const Entry *entry = finding.subject.entry;
    if (!entry || !entry->isExpectation())
        return;
    if (finding.rule == Rule::BadExpectation)
        snapshot.standings[entry] = Standing::Unreadable;
    else if (finding.proof)
        snapshot.standings[entry] = finding.rule == Rule::BrokenExpectation ? Standing::Broken : Standing::Unproved;
}

} // namespace

Finding &Findings::addAt(Rule rule, Place place, Arguments arguments)
{
    Finding &finding = m_findings.emplace_back();
    finding.rule = rule;
    finding.severity = ruleSpec(rule).severity;
    finding.place = place;
    std::ranges::transform(arguments, std::back_inserter(finding.arguments), shortened);
    return finding;
}

Finding &Findings::addAt(Rule rule, LineRef line, std::string_view where, Arguments arguments)
{
    return addAt(rule, m_meaning.placeOf(line, where), arguments);
}

Finding &Findings::addAt(LineRef line, const SyntaxFault &fault)
{
    return addAt(ruleFor(fault.kind), line, fault.where, {fault.where, fault.detail}).correct(fault.correction);
}

Finding &Findings::add(Rule rule, Subject subject, Arguments arguments)
{
    Finding &finding = addAt(rule, m_meaning.placeOf(subject), arguments);
    finding.subject = subject;
    return finding;
}

Finding &Findings::addWithin(Rule rule, Subject subject, std::string_view where, Arguments arguments)
{
    Q_ASSERT(subject.value);
    Finding &finding = addAt(rule, subject.value->line, where, arguments);
    finding.subject = subject;
    return finding;
}

Finding &Findings::addAtKey(Rule rule, Subject subject, Arguments arguments)
{
    const bool isCell = subject.entry->shape == Shape::Row;
    return addWithin(rule, subject, isCell ? subject.value->text : subject.value->keyText, arguments);
}

void Findings::addInParallel(const Check &first, const Check &second)
{
    Findings later(m_meaning);
    inParallel(m_meaning.entries.size(), [&] { first(m_meaning, *this); }, [&] { second(m_meaning, later); });
    std::ranges::move(later.m_findings, std::back_inserter(m_findings));
}

void Findings::addInRuns(std::size_t count, const std::function<void(std::size_t, std::size_t, Findings &)> &check)
{
    const auto findingsOf = [&](std::size_t begin, std::size_t end) {
        Findings own(m_meaning);
        check(begin, end, own);
        return std::move(own.m_findings);
    };
    inRuns(count, findingsOf,
           [this](std::vector<Finding> run) { std::ranges::move(run, std::back_inserter(m_findings)); });
}

void Findings::publish(Snapshot &snapshot) &&
{
    Q_ASSERT(&snapshot == &m_meaning);
    const Suppressions suppressions(*this);
    for (Finding &finding : m_findings) {
        if (finding.other.entry)
            finding.related = m_meaning.placeOf(finding.other);
        if (finding.subject.entry && finding.subject.entry->id == snapshot.unfinished && isLack(finding))
            finding.severity = Severity::Note;
        noteStanding(finding, snapshot);
    }
    std::erase_if(m_findings, [&](const Finding &finding) {
        return followsFromGarbledLine(m_meaning, finding) || spansStrayBranch(m_meaning, finding)
               || suppressions.silences(finding);
    });
    sortInReadingOrder(m_meaning, m_findings);
    joinLookalikeAndStray(m_findings);
    mergeRepeats(std::move(m_findings), snapshot);
    numberLinesAndColumns(snapshot);
    assignKeys(snapshot);
}

} // namespace lsb
