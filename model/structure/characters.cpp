#include "model/structure/characters.h"

#include "model/base/codec.h"
#include "parser/cells.h"

#include <QStringDecoder>

#include <map>

namespace lsb {

namespace {

char32_t pointOf(std::string_view character)
{
    if (character.size() > 1) {
        // Without the flag, a byte order mark would decode to nothing.
        QStringDecoder decode(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom);
        return QString(decode(QByteArrayView(character))).toUcs4().constFirst();
    }
    // A byte that is no UTF-8. In these places Windows-1252 differs from ISO-8859-1.
    static const std::map<unsigned char, char32_t> windows{{0x82, 0x201A}, {0x84, 0x201E}, {0x91, 0x2018},
                                                           {0x92, 0x2019}, {0x93, 0x201C}, {0x94, 0x201D},
                                                           {0x96, 0x2013}, {0x97, 0x2014}};
    const auto byte = static_cast<unsigned char>(character.front());
    return windows.contains(byte) ? windows.at(byte) : byte;
}

std::optional<Typographic> classify(std::string_view character)
{
    using enum Typographic::Kind;
    const char32_t point = pointOf(character);
    const auto as = [&](Typographic::Kind kind, std::string plain) {
        return Typographic{kind, point, std::move(plain), character};
    };
    const auto isOneOf = [&](std::u32string_view points) { return points.find(point) != std::u32string_view::npos; };
    const auto isWithin = [&](char32_t first, char32_t last) { return point >= first && point <= last; };
    if (point == 0xA0)
        return as(NoBreakSpace, " ");
    if (QChar::category(point) == QChar::Separator_Space)
        return as(Space, " ");
    if (isWithin(0x200E, 0x200F) || isWithin(0x202A, 0x202E) || isWithin(0x2066, 0x2069) || point == 0x61C)
        return as(Direction, "");
    if (QChar::category(point) == QChar::Other_Format || isWithin(0x2028, 0x2029) || isWithin(0xFE00, 0xFE0F))
        return as(Invisible, "");
    if (isWithin(0x2010, 0x2015) || point == 0x2212)
        return as(Dash, "-");
    if (isOneOf(U"\u2018\u2019\u201A"))
        return as(Quote, "'");
    if (isOneOf(U"\u201C\u201D\u201E\u00AB\u00BB"))
        return as(Quote, "\"");
    // These repeat ASCII in its order. The wave dash is what Japanese input gives for a tilde.
    if (isWithin(0xFF01, 0xFF5E))
        return as(FullWidth, std::string(1, char(point - 0xFF01 + '!')));
    if (point == 0x301C)
        return as(FullWidth, "~");
    return std::nullopt;
}

void garble(Structure &structure, Fault::Kind kind, LineRef line, std::string_view where)
{
    structure.faults.push_back({kind, line, where});
    structure.garbledLines.insert(line);
}

/// One fault for a line, from its first such character to its last, so that one fix mends them all.
void findTypography(Structure &structure, LineRef ref)
{
    const std::string_view code = structure.line(ref).code;
    if (isAscii(code))
        return;
    const std::string_view checked = proseIn(code).empty() ? code : code.substr(0, code.find('='));
    const std::vector<Typographic> found = typographicCharactersIn(checked);
    if (!found.empty())
        garble(structure, Fault::Kind::TypographicCharacter, ref,
               spanning(found.front().written, found.back().written));
}

void findCarriageReturns(Structure &structure, int file)
{
    const std::string_view text = trimmed(structure.text(file).text());
    if (structure.text(file).lines().size() != 1 || contains(text, "\n") || !contains(text, "\r"))
        return;
    garble(structure, Fault::Kind::CarriageReturnLines, {file, 0}, text.substr(text.find('\r'), 1));
}

} // namespace

std::vector<Typographic> typographicCharactersIn(std::string_view text)
{
    std::vector<Typographic> found;
    while (!text.empty()) {
        const std::string_view character = text.substr(0, std::max(1, utf8Length(text)));
        text.remove_prefix(character.size());
        if (isAscii(character))
            continue;
        if (const std::optional<Typographic> typographic = classify(character))
            found.push_back(*typographic);
    }
    return found;
}

std::string_view proseIn(std::string_view code)
{
    const std::optional<Assignment> assignment = splitAssignment(code);
    if (!assignment)
        return {};
    const auto isProseKey = [&](const KeySpec &key) {
        return key.kind == ValueKind::Prose && sameWord(key.spelling, assignment->key);
    };
    return std::ranges::any_of(allKeys(), isProseKey) ? assignment->value : std::string_view();
}

void findGarbledLines(Structure &structure)
{
    for (int file = 0; file < structure.fileCount(); ++file) {
        findCarriageReturns(structure, file);
        if (isAscii(structure.text(file).text()))
            continue;
        for (int line = 0; line < std::ssize(structure.text(file).lines()); ++line)
            findTypography(structure, {file, line});
    }
    for (const TreeFault &found : structure.tree.faults) {
        if (found.fault.kind == Syntax::SwallowedEnd)
            structure.garbledLines.insert(found.line);
    }
}

} // namespace lsb
