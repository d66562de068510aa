#include "model/structure/annotations.h"

#include "model/base/codec.h"
#include "model/structure/structure.h"

#include <cstring>

namespace lsb {

namespace {

constexpr std::string_view marker = "lsbedit:";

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

std::string EndDate::spell(QDate lastDay, std::string_view word, std::string_view limitName)
{
    return joined({"# lsbedit: until", lastDay.toString(Qt::ISODate).toStdString(), std::string(word),
                   std::string(limitName.empty() ? "-" : limitName)});
}

std::string EndDate::spell(QDate lastDay, const KeySpec *key, std::string_view oldText)
{
    const std::string mark = "# lsbedit: until " + lastDay.toString(Qt::ISODate).toStdString();
    return key ? joined({mark, "then", std::string(key->spelling), "=", oldText.empty() ? "-" : simplified(oldText)})
               : mark;
}

std::vector<LineRef> findAnnotatedLines(const Structure &structure)
{
    std::vector<LineRef> found;
    for (int file = 0; file < structure.fileCount(); ++file) {
        // Most files have none, and this is faster than a look at each comment.
        const std::string_view text = structure.text(file).text();
        if (!memmem(text.data(), text.size(), marker.data(), marker.size()))
            continue;
        const auto &lines = structure.text(file).lines();
        for (LineRef ref{file, 0}; ref.line < std::ssize(lines); ++ref.line) {
            if (contains(lines[ref.line].comment, marker))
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
        const std::string_view date = rest->substr(0, rest->find_first_of(",; \t"));
        const std::string_view more = afterFirstWord(*rest);
        const auto nameBehind = [&](std::string_view word) {
            return firstWord(more) == word ? std::optional(firstWord(afterFirstWord(more))) : std::nullopt;
        };
        const auto then = firstWord(more) == "then" ? splitAssignment(afterFirstWord(more)) : std::nullopt;
        const std::size_t ownWords = nameBehind("lifts") || nameBehind("keeps") ? 3 : 1;
        const bool isWholeComment = trimmed(lines[ref.line].comment.substr(1)).starts_with(marker)
                                    && (then || words(*rest).size() == ownWords) && firstWord(*rest) == date;
        for (const int index : entriesMeant(structure, ref, target)) {
            if (!structure.entries[index].commentedOut)
                terms.push_back({&structure.entries[index], ref, date, QDate::fromString(toText(date), Qt::ISODate),
                                 nameBehind("lifts"), nameBehind("keeps"), then, isWholeComment});
        }
    }
    std::ranges::stable_sort(
        terms, {}, [](const EndDate &term) { return std::tuple(term.entry, term.line.file, -term.line.line); });
    return terms;
}

} // namespace lsb
