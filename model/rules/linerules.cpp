#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/rules/checks.h"
#include "model/structure/characters.h"
#include "parser/cells.h"

#include <array>

namespace lsb {

namespace {

void checkEncoding(LineRef ref, std::string_view prose, Findings &findings)
{
    while (!prose.empty() && utf8Length(prose) > 0)
        prose.remove_prefix(utf8Length(prose));
    if (!prose.empty())
        findings.addAt(Rule::NotUtf8, ref, prose.substr(0, 1));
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
        findings.addAt(Rule::DirectiveLookalike, ref, trimmed(line.comment), {directive}).correct(directive);
    }
}

void checkFile(const Meaning &meaning, int file, Findings &findings)
{
    const SourceText &source = meaning.text(file);
    const std::string_view text = source.text();
    if (source.isBinary()) {
        findings.addAt(Rule::BinaryFile, Place{file, {0, 1}});
        return;
    }
    if (text.starts_with(byteOrderMark))
        findings.addAt(Rule::ByteOrderMark, Place{file, {0, int(byteOrderMark.size())}}).correction = "";
    const bool isPlain = isAscii(text);
    for (LineRef ref{file, 0}; ref.line < std::ssize(source.lines()); ++ref.line) {
        const Line &line = source.lines()[ref.line];
        if (!isPlain) {
            checkEncoding(ref, line.comment, findings);
            if (!isAscii(line.code))
                checkEncoding(ref, proseIn(line.code), findings);
        }
        if (line.kind == LineKind::Comment)
            checkLookalike(ref, line, findings);
    }
}

/// The name after Begin is the wrong one, and has its finding.
bool mendsItsBegin(const Line &end, std::string_view beginName)
{
    return findSection(beginName) == SectionKind::Unknown && findSection(end.argument()) != SectionKind::Unknown;
}

void checkStructure(const Meaning &meaning, Findings &findings)
{
    for (const auto &[line, fault] : meaning.tree.faults) {
        if (fault.kind == Syntax::WrongEndName && mendsItsBegin(meaning.line(line), fault.detail))
            continue;
        const std::string_view condition = meaning.line(line).argument();
        if (meaning.line(line).isDirective() && fault.kind >= Syntax::BadCondition && hasPlaceholder(condition))
            findings.addAt(Rule::TemplatePlaceholder, line, condition, {condition});
        else if (fault.kind == Syntax::TextOutsideSection && hasPlaceholder(fault.where))
            findings.addAt(Rule::TemplatePlaceholder, line, fault.where, {fault.where});
        else
            findings.addAt(line, fault);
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
            findings.addAt(Rule::BranchNeverActive, findings.meaning().placeOf(branch.directive));
        else if (branch.activity.longestStretch() < evaluationInterval)
            findings.addAt(Rule::BranchTooShort, findings.meaning().placeOf(branch.directive));
    }
}

void checkInclude(const IncludeLine &include, Findings &findings)
{
    using enum IncludeLine::Outcome;
    const std::string_view written = include.written;
    if (hasPlaceholder(written) && include.outcome != Read) {
        findings.addAt(Rule::TemplatePlaceholder, include.line, written, {written});
    } else if (include.outcome == Malformed) {
        const std::string_view bare = written.substr(std::min(written.size(), written.find_first_not_of("\"'<")));
        const std::string_view path = bare.substr(0, bare.find_last_not_of("\"'>") + 1);
        const bool isPath = containsAny(path, "/.") && !containsAny(path, " \t\"");
        findings
            .addAt(Rule::IncludeMalformed, include.line,
                   written.empty() ? findings.meaning().line(include.line).code : written)
            .correct(isPath ? '"' + std::string(path) + '"' : "");
    } else if (include.outcome == Unreadable) {
        findings.addAt(Rule::IncludeUnreadable, include.line, written, {written}).error = include.error;
    } else if (include.outcome == Cycle) {
        findings.addAt(Rule::IncludeCycle, include.line, written, {written});
    } else if (!written.starts_with('/')) {
        findings.addAt(Rule::IncludeRelative, include.line, written, {written});
    }
}

} // namespace

void checkLines(const Meaning &meaning, Findings &findings)
{
    for (int file = 0; file < std::ssize(meaning.sources.files); ++file)
        checkFile(meaning, file, findings);
    checkStructure(meaning, findings);
    checkBranches(meaning.tree, findings);
    for (const IncludeLine &include : meaning.sources.includeLines)
        checkInclude(include, findings);
}

} // namespace lsb
