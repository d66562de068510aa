#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/rules/checks.h"
#include "parser/cells.h"

#include <array>

namespace lsb {

namespace {

struct Typographic {
    std::string_view utf8;
    /// The same character in Windows-1252, or 0.
    char legacy;
    std::string_view code;
    std::string_view plain;
    const char *name;
};

const Typographic *typographicAt(std::string_view text)
{
    constexpr const char *space = QT_TRANSLATE_NOOP("Tr", "special space");
    constexpr const char *invisible = QT_TRANSLATE_NOOP("Tr", "invisible character");
    constexpr const char *dash = QT_TRANSLATE_NOOP("Tr", "typographic dash");
    constexpr const char *quote = QT_TRANSLATE_NOOP("Tr", "typographic quotation mark");
    static constexpr auto all = std::to_array<Typographic>({
        {"\u00A0", '\xA0', "U+00A0", " ", QT_TRANSLATE_NOOP("Tr", "no-break space")},
        {"\u202F", 0, "U+202F", " ", space},
        {"\u2007", 0, "U+2007", " ", space},
        {"\u2009", 0, "U+2009", " ", space},
        {"\u2002", 0, "U+2002", " ", space},
        {"\u2003", 0, "U+2003", " ", space},
        {"\u3000", 0, "U+3000", " ", space},
        {"\u200B", 0, "U+200B", "", invisible},
        {"\uFEFF", 0, "U+FEFF", "", invisible},
        {"\u00AD", '\xAD', "U+00AD", "", invisible},
        {"\u2010", 0, "U+2010", "-", dash},
        {"\u2011", 0, "U+2011", "-", dash},
        {"\u2012", 0, "U+2012", "-", dash},
        {"\u2013", '\x96', "U+2013", "-", dash},
        {"\u2014", '\x97', "U+2014", "-", dash},
        {"\u2212", 0, "U+2212", "-", dash},
        {"\u2018", '\x91', "U+2018", "'", quote},
        {"\u2019", '\x92', "U+2019", "'", quote},
        {"\u201A", '\x82', "U+201A", "'", quote},
        {"\u201C", '\x93', "U+201C", "\"", quote},
        {"\u201D", '\x94', "U+201D", "\"", quote},
        {"\u201E", '\x84', "U+201E", "\"", quote},
        {"\u00AB", '\xAB', "U+00AB", "\"", quote},
        {"\u00BB", '\xBB', "U+00BB", "\"", quote},
    });
    const auto *found = std::ranges::find_if(
        all, [&](const Typographic &t) { return text.starts_with(t.utf8) || text.front() == t.legacy; });
    return found == all.end() ? nullptr : found;
}

/// One finding for a line, from its first such character to its last, so that one fix mends them all.
void checkTypography(LineRef ref, std::string_view code, Findings &findings)
{
    const Typographic *first = nullptr;
    std::string_view where;
    std::string plain;
    for (std::size_t at = 0, length = 0; at < code.size(); at += length) {
        length = std::max(1, utf8Length(code.substr(at)));
        const std::string_view character = code.substr(at, length);
        const Typographic *found = isAscii(character) ? nullptr : typographicAt(character);
        if (!found)
            continue;
        if (first)
            plain.append(where.end(), character.begin());
        plain += found->plain;
        where = first ? spanning(where, character) : character;
        first = first ? first : found;
    }
    if (!first)
        return;
    Finding &finding = findings.add(Rule::TypographicCharacter, ref, where, {first->code});
    finding.phrase = first->name;
    finding.correction = plain;
    findings.explainLine(ref);
}

void checkEncoding(LineRef ref, std::string_view prose, Findings &findings)
{
    for (int length = 0; !prose.empty(); prose.remove_prefix(length)) {
        length = utf8Length(prose);
        if (length == 0) {
            findings.add(Rule::NotUtf8, ref, prose.substr(0, 1));
            return;
        }
    }
}

void checkCharacters(LineRef ref, const Line &line, Findings &findings)
{
    if (!isAscii(line.comment))
        checkEncoding(ref, line.comment, findings);
    if (isAscii(line.code))
        return;
    const auto assignment = splitAssignment(line.code);
    const bool isProse = assignment && sameWord(assignment->key, "DESCRIPTION");
    if (isProse)
        checkEncoding(ref, assignment->value, findings);
    checkTypography(ref, isProse ? line.code.substr(0, line.code.find('=')) : line.code, findings);
}

bool startsCondition(std::string_view text)
{
    text.remove_prefix(std::min(text.size(), text.find_first_not_of("(! \t")));
    return startsWithWord(text, "time") && trimmed(text.substr(4)).starts_with('(');
}

void checkLookalike(LineRef ref, const Line &line, Findings &findings)
{
    const std::string_view text = trimmed(line.comment.substr(1));
    for (const std::string_view word : {"if", "elif", "elseif", "elsif", "include"}) {
        if (!startsWithWord(text, word))
            continue;
        const std::string_view rest = trimmed(text.substr(word.size()));
        const bool touchesHash = text.data() == line.comment.data() + 1;
        if (word == "include" ? !touchesHash || !rest.starts_with('"') : !startsCondition(rest))
            continue;
        const std::string directive =
            '#' + std::string(word.starts_with("els") ? "elif" : text.substr(0, word.size())) + ' ' + std::string(rest);
        findings.add(Rule::DirectiveLookalike, ref, trimmed(line.comment), {directive}).correct(directive);
    }
}

void checkFile(const Snapshot &snapshot, int file, Findings &findings)
{
    const SourceText &source = snapshot.text(file);
    const std::string_view text = source.text();
    if (source.isBinary()) {
        findings.add(Rule::BinaryFile, Place{file, {0, 1}});
        return;
    }
    if (text.starts_with(byteOrderMark))
        findings.add(Rule::ByteOrderMark, Place{file, {0, int(byteOrderMark.size())}}).correction = "";
    if (const std::size_t at = trimmed(text).find('\r'); at != std::string_view::npos && !contains(text, "\n")) {
        findings.add(Rule::CarriageReturnLines, {file, 0}, trimmed(text).substr(at, 1));
        findings.explainLine({file, 0});
    }
    for (LineRef ref{file, 0}; ref.line < std::ssize(source.lines()); ++ref.line) {
        const Line &line = source.lines()[ref.line];
        checkCharacters(ref, line, findings);
        if (line.kind == LineKind::Comment)
            checkLookalike(ref, line, findings);
    }
}

/// The name after Begin is the wrong one, and has its finding.
bool mendsItsBegin(const Line &end, std::string_view beginName)
{
    return findSection(beginName) == SectionKind::Unknown && findSection(end.argument()) != SectionKind::Unknown;
}

void checkStructure(const Snapshot &snapshot, Findings &findings)
{
    for (const auto &[line, fault] : snapshot.tree.faults) {
        if (fault.kind == Syntax::WrongEndName && mendsItsBegin(snapshot.line(line), fault.detail))
            continue;
        const std::string_view condition = snapshot.line(line).argument();
        if (snapshot.line(line).isDirective() && fault.kind >= Syntax::BadCondition && hasPlaceholder(condition))
            findings.add(Rule::TemplatePlaceholder, line, condition, {condition});
        else if (fault.kind == Syntax::TextOutsideSection && hasPlaceholder(fault.where))
            findings.add(Rule::TemplatePlaceholder, line, fault.where, {fault.where});
        else
            findings.add(line, fault);
        if (fault.kind == Syntax::SwallowedEnd)
            findings.explainLine(line);
    }
}

void checkBranches(const Tree &tree, Findings &findings)
{
    constexpr int evaluationInterval = 10;
    for (const Branch &branch : tree.branches | std::views::drop(1)) {
        const Activity &parent = tree.branches[branch.parent].activity;
        const bool hasReason =
            branch.condition
            && std::ranges::count(branch.condition->faults(), Syntax::WindowNeverOpen, &SyntaxFault::kind) > 0;
        if (branch.activity.isUnknown() || hasReason || parent.longestStretch() < evaluationInterval)
            continue;
        if (branch.activity.occurs() == Overlap::Never)
            findings.add(Rule::BranchNeverActive, findings.snapshot().placeOf(branch.directive));
        else if (branch.activity.longestStretch() < evaluationInterval)
            findings.add(Rule::BranchTooShort, findings.snapshot().placeOf(branch.directive));
    }
}

void checkInclude(const IncludeLine &include, Findings &findings)
{
    using enum IncludeLine::Outcome;
    const std::string_view written = include.written;
    if (hasPlaceholder(written) && include.outcome != Read) {
        findings.add(Rule::TemplatePlaceholder, include.line, written, {written});
    } else if (include.outcome == Malformed) {
        const std::string_view bare = written.substr(std::min(written.size(), written.find_first_not_of("\"'<")));
        const std::string_view path = bare.substr(0, bare.find_last_not_of("\"'>") + 1);
        const bool isPath = containsAny(path, "/.") && !containsAny(path, " \t\"");
        findings
            .add(Rule::IncludeMalformed, include.line,
                 written.empty() ? findings.snapshot().line(include.line).code : written)
            .correct(isPath ? '"' + std::string(path) + '"' : "");
    } else if (include.outcome == Unreadable) {
        findings.add(Rule::IncludeUnreadable, include.line, written, {written}).error = include.error;
    } else if (include.outcome == Cycle) {
        findings.add(Rule::IncludeCycle, include.line, written, {written});
    } else if (!written.starts_with('/')) {
        findings.add(Rule::IncludeRelative, include.line, written, {written});
    }
}

} // namespace

void checkLines(const Snapshot &snapshot, Findings &findings)
{
    for (int file = 0; file < std::ssize(snapshot.sources.files); ++file)
        checkFile(snapshot, file, findings);
    checkStructure(snapshot, findings);
    checkBranches(snapshot.tree, findings);
    for (const IncludeLine &include : snapshot.sources.includeLines)
        checkInclude(include, findings);
}

} // namespace lsb
