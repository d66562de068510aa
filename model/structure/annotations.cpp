#include "model/structure/annotations.h"

#include "model/base/codec.h"
#include "model/structure/structure.h"

#include <cstring>

namespace lsb {

std::optional<std::string_view> annotationIn(std::string_view comment, std::string_view word)
{
    constexpr std::string_view marker = "lsbedit:";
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

std::vector<EndDate> readEndDates(const Structure &structure)
{
    std::vector<EndDate> terms;
    for (int file = 0; file < structure.fileCount(); ++file) {
        // Most files have none, and no search of Qt's is as quick.
        constexpr std::string_view word = "lsbedit:";
        const QByteArray &bytes = structure.text(file).bytes();
        if (!memmem(bytes.constData(), bytes.size(), word.data(), word.size()))
            continue;
        const auto &lines = structure.text(file).lines();
        LineRef target{file, int(lines.size()) - 1};
        for (LineRef ref = target; ref.line >= 0; --ref.line) {
            target = lines[ref.line].kind == LineKind::Comment ? target : ref;
            const std::optional<std::string_view> rest = annotationIn(lines[ref.line].comment, "until");
            if (!rest)
                continue;
            const std::string_view date = rest->substr(0, rest->find_first_of(",; \t"));
            const std::string_view more = afterFirstWord(*rest);
            const auto nameBehind = [&](std::string_view word) {
                return firstWord(more) == word ? std::optional(firstWord(afterFirstWord(more))) : std::nullopt;
            };
            const auto then = firstWord(more) == "then" ? splitAssignment(afterFirstWord(more)) : std::nullopt;
            const std::size_t ownWords = nameBehind("lifts") || nameBehind("keeps") ? 3 : 1;
            const bool isWholeComment = trimmed(lines[ref.line].comment.substr(1)).starts_with(word)
                                        && (then || words(*rest).size() == ownWords) && firstWord(*rest) == date;
            for (const int index : entriesMeant(structure, ref, target)) {
                if (!structure.entries[index].commentedOut)
                    terms.push_back({&structure.entries[index], ref, date, QDate::fromString(toText(date), Qt::ISODate),
                                     nameBehind("lifts"), nameBehind("keeps"), then, isWholeComment});
            }
        }
    }
    std::ranges::stable_sort(terms, {}, &EndDate::entry);
    return terms;
}

} // namespace lsb
