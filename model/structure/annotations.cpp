#include "model/structure/annotations.h"

#include "model/base/codec.h"
#include "model/structure/structure.h"

#include <cstring>

namespace lsb {

namespace {

constexpr std::string_view marker = "lsbedit:";
/// Also finds the lines that have lost their colon, or have a capital.
constexpr std::string_view markerCore = "sbedit";

/// What follows "# WORD" at the start of the text.
std::optional<std::string_view> partBehind(std::string_view word, std::string_view text)
{
    text = trimmed(text);
    if (!text.starts_with('#') || firstWord(text.substr(1)) != word)
        return std::nullopt;
    return afterFirstWord(text.substr(1));
}

/// No value can hold a #, so the next one ends it.
std::optional<Assignment> assignmentAt(std::optional<std::string_view> text)
{
    return text ? splitAssignment(text->substr(0, text->find('#'))) : std::nullopt;
}

/// `rest` follows the word "until".
EndDate readMark(std::string_view comment, std::string_view rest)
{
    EndDate mark{};
    mark.dateText = rest.substr(0, rest.find_first_of(",; \t"));
    mark.lastDay = QDate::fromString(toText(mark.dateText), Qt::ISODate);
    const std::string_view word = firstWord(afterFirstWord(rest));
    const std::string_view argument = afterFirstWord(afterFirstWord(rest));
    std::string_view last = mark.dateText;
    const auto remainder = [&] { return comment.substr(last.data() + last.size() - comment.data()); };
    if (word == "lifts" || word == "keeps") {
        last = firstWord(argument);
        (word == "lifts" ? mark.lifts : mark.keeps) = last;
    }
    mark.then = word == "then" ? assignmentAt(argument) : std::nullopt;
    if (mark.then) {
        last = mark.then->value;
        mark.now = assignmentAt(partBehind("now", remainder()));
    }
    if (mark.now) {
        last = mark.now->value;
        const std::string_view quoted = partBehind("was", remainder()).value_or("");
        if (const std::size_t end = quoted.find('"', 1); quoted.starts_with('"') && end != std::string_view::npos) {
            mark.layout = quoted.substr(1, end - 1);
            last = quoted.substr(end, 1);
        }
    }
    mark.text = spanning(comment.substr(comment.find(marker)), last);
    mark.isWholeComment = trimmed(comment.substr(1)) == trimmed(mark.text);
    return mark;
}

} // namespace

std::optional<std::string_view> annotationIn(std::string_view comment, std::string_view word)
{
    const std::size_t at = comment.find(marker);
    if (at == std::string_view::npos || firstWord(comment.substr(at + marker.size())) != word)
        return std::nullopt;
    return afterFirstWord(comment.substr(at + marker.size()));
}

std::vector<int> entriesMeant(const Structure &structure, LineRef comment, LineRef target)
{
    const bool standsAlone = structure.line(comment).kind == LineKind::Comment;
    std::vector<int> meant;
    for (const int owner : structure.owners.all(target)) {
        const Entry &entry = structure.entries[owner];
        const Value *name = entry.find(Key::Name);
        const bool besideName = name && name->line == target;
        if (entry.first == target || (entry.shape == Shape::Horizontal && (standsAlone || besideName)))
            meant.push_back(owner);
    }
    return meant;
}

std::string EndDate::spell(QDate lastDay)
{
    return "# lsbedit: until " + lastDay.toString(Qt::ISODate).toStdString();
}

std::vector<LineRef> findAnnotatedLines(const Structure &structure)
{
    std::vector<LineRef> found;
    for (int file = 0; file < structure.fileCount(); ++file) {
        // Most files have none, and this is faster than a look at each comment.
        const std::string_view text = structure.text(file).text();
        if (!memmem(text.data(), text.size(), markerCore.data(), markerCore.size()))
            continue;
        const auto &lines = structure.text(file).lines();
        for (LineRef ref{file, 0}; ref.line < std::ssize(lines); ++ref.line) {
            if (contains(lines[ref.line].comment, markerCore))
                found.push_back(ref);
        }
    }
    return found;
}

std::vector<EndDate> readEndDates(const Structure &structure)
{
    std::vector<EndDate> terms;
    LineRef target;
    for (const LineRef ref : structure.annotatedLines) {
        const auto &lines = structure.text(ref.file).lines();
        const std::optional<std::string_view> rest = annotationIn(lines[ref.line].comment, "until");
        if (!rest)
            continue;
        target = std::max(target, ref);
        while (target.line + 1 < std::ssize(lines) && lines[target.line].kind == LineKind::Comment)
            ++target.line;
        EndDate mark = readMark(lines[ref.line].comment, *rest);
        mark.line = ref;
        // In an included file, the directive below a cleared key belongs to no entry.
        const bool isInSection = mark.then && structure.owners.first(target) < 0;
        for (const int index : entriesMeant(structure, ref, isInSection ? ref : target)) {
            mark.entry = &structure.entries[index];
            if (!mark.entry->commentedOut)
                terms.push_back(mark);
        }
    }
    std::ranges::stable_sort(
        terms, {}, [](const EndDate &term) { return std::tuple(term.entry, term.line.file, -term.line.line); });
    return terms;
}

} // namespace lsb
