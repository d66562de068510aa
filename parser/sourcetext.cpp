#include "parser/sourcetext.h"

#include <algorithm>
#include <array>
#include <functional>

namespace lsb {

namespace {

std::optional<LineKind> directiveKind(std::string_view line)
{
    static constexpr std::array<std::pair<std::string_view, LineKind>, 5> directives{{{"#if", LineKind::If},
                                                                                      {"#elif", LineKind::Elif},
                                                                                      {"#else", LineKind::Else},
                                                                                      {"#endif", LineKind::Endif},
                                                                                      {"#include", LineKind::Include}}};
    const std::string_view word = firstWord(line.substr(0, line.find('#', 1)));
    for (const auto &[spelling, kind] : directives) {
        if (sameWord(word, spelling))
            return kind;
    }
    return std::nullopt;
}

/// A directive that lacks its # is read as one, so that its branches do not clash.
LineKind kindWithoutHash(std::string_view word, std::string_view code)
{
    constexpr std::size_t longest = 5;
    if (word.size() > longest)
        return LineKind::Content;
    if (word == code && (word == "else" || word == "endif"))
        return word == "else" ? LineKind::Else : LineKind::Endif;
    if ((word == "if" || word == "elif") && (contains(code, "time(") || contains(code, "time (")))
        return word == "if" ? LineKind::If : LineKind::Elif;
    return LineKind::Content;
}

LineKind codeKind(std::string_view code)
{
    // Most lines start with a key or a name, and with another letter than any of the words below.
    const char initial = code.empty() ? ' ' : toUpper(code.front());
    if (isLetter(initial) && initial != 'B' && initial != 'E' && initial != 'I')
        return LineKind::Content;
    const std::string_view word = firstWord(code);
    if (word.empty())
        return LineKind::Blank;
    if (sameWord(word, "Begin") && !(contains(code, "=") && contains(firstWord(afterFirstWord(code)), "=")))
        return LineKind::Begin;
    if (sameWord(word, "End") && !contains(code, "="))
        return LineKind::End;
    return kindWithoutHash(word, code);
}

LineKind kindOf(const Line &line)
{
    const LineKind kind = codeKind(line.code);
    return kind == LineKind::Blank && !line.comment.empty() ? LineKind::Comment : kind;
}

/// `hash` is the position of the first # in the text, or any beyond it.
void splitComment(std::string_view text, std::size_t hash, Line &line)
{
    text.remove_suffix(int(text.ends_with('\n')));
    text.remove_suffix(int(text.ends_with('\r')));
    std::optional<LineKind> directive;
    if (hash < text.size() && withoutSeparators(text.substr(0, hash)).empty())
        directive = directiveKind(text.substr(hash));
    if (directive)
        hash = text.find('#', hash + 1);
    hash = std::min(hash, text.size());
    line.code = trimmed({text.data(), hash});
    line.comment = {text.begin() + hash, text.end()};
    line.kind = directive ? *directive : kindOf(line);
}

bool continues(const Line &line)
{
    return line.kind != LineKind::Else && line.kind != LineKind::Endif && line.comment.empty()
           && line.code.ends_with('\\');
}

} // namespace

qint64 lineEndsIn(std::string_view text)
{
    // In blocks of a fixed size, which the compiler turns into vector instructions.
    constexpr std::size_t block = 128;
    qint64 count = 0;
    for (; text.size() >= block; text.remove_prefix(block)) {
        std::uint8_t own = 0;
        for (std::size_t i = 0; i < block; ++i)
            own += std::uint8_t(text.data()[i] == '\n');
        count += own;
    }
    return count + std::ranges::count(text, '\n');
}

SourceText::SourceText(QByteArray bytes) : m_bytes(std::move(bytes)), m_binary(m_bytes.contains('\0'))
{
    const std::string_view all = text();
    m_lineStarts.reserve(lineEndsIn(all) + 1);
    m_lineStarts.push_back(0);
    for (std::size_t at = 0; (at = all.find('\n', at)) != std::string_view::npos;)
        m_lineStarts.push_back(int(++at));
    if (m_binary)
        return;
    const int first = all.starts_with(byteOrderMark) ? int(byteOrderMark.size()) : 0;
    const std::size_t count = m_lineStarts.size() - int(std::max(first, m_lineStarts.back()) == m_bytes.size());
    m_lines.reserve(count);
    // Few lines have one, so it is not searched for in each.
    std::size_t hash = all.find('#');
    for (std::size_t index = 0; index < count; ++index) {
        const Range whole{std::max(first, m_lineStarts[index]),
                          index + 1 < m_lineStarts.size() ? m_lineStarts[index + 1] : int(m_bytes.size())};
        if (hash < std::size_t(whole.begin))
            hash = all.find('#', whole.begin);
        splitComment(text(whole), hash - whole.begin, m_lines.emplace_back(Line{whole}));
    }
    if (contains(all, "\\"))
        joinContinuedLines();
}

void SourceText::joinContinuedLines()
{
    auto kept = m_lines.begin();
    for (auto line = m_lines.begin(); line != m_lines.end(); ++line) {
        const Line first = *line;
        if (!continues(first)) {
            *kept++ = first;
            continue;
        }
        const std::size_t start = m_joined.size();
        for (;; ++line) {
            const bool more = continues(*line);
            join(spanning(text(line->whole), line->code.substr(0, line->code.size() - int(more))));
            if (!more || line + 1 == m_lines.end() || line[1].isDirective())
                break;
        }
        Line joined{
            {first.whole.begin, line->whole.end}, trimmed(std::string_view(m_joined).substr(start)), line->comment};
        joined.kind = first.isDirective() ? first.kind : kindOf(joined);
        // A gap keeps the end of this line apart from the start of the next joined one.
        m_joined += '\n';
        *kept++ = joined;
    }
    m_lines.erase(kept, m_lines.end());
}

void SourceText::join(std::string_view piece)
{
    // Views point into this buffer, so it must never move. Pages that stay unused cost nothing.
    if (m_pieces.empty())
        m_joined.reserve(m_bytes.size() + 1);
    m_pieces.push_back({int(m_joined.size()), int(piece.data() - m_bytes.constData())});
    m_joined += piece;
}

int SourceText::fileOffset(int joinedOffset) const
{
    const Piece &piece = *std::prev(std::ranges::upper_bound(m_pieces, joinedOffset, {}, &Piece::joinedOffset));
    return piece.fileOffset + joinedOffset - piece.joinedOffset;
}

Range SourceText::rangeOf(std::string_view part) const
{
    const std::less_equal<const char *> notAfter;
    if (notAfter(m_bytes.constBegin(), part.data()) && notAfter(part.data(), m_bytes.constEnd())) {
        const int begin = int(part.data() - m_bytes.constData());
        return {begin, begin + int(part.size())};
    }
    Q_ASSERT(notAfter(m_joined.data(), part.data()) && notAfter(part.data(), m_joined.data() + m_joined.size()));
    const int begin = int(part.data() - m_joined.data());
    if (part.empty())
        return {fileOffset(begin), fileOffset(begin)};
    const int last = begin + int(part.size()) - 1;
    return {fileOffset(begin), fileOffset(last) + 1};
}

int SourceText::lineAt(int offset) const
{
    const auto next = std::ranges::upper_bound(m_lines, offset, {}, [](const Line &line) { return line.whole.begin; });
    return m_lines.empty() ? -1 : std::max(0, int(next - m_lines.begin()) - 1);
}

int SourceText::lineNumberAt(int offset) const
{
    return int(std::ranges::upper_bound(m_lineStarts, offset) - m_lineStarts.begin());
}

std::string_view SourceText::lineEndAt(int offset) const
{
    const int next = m_lineStarts[std::min<std::size_t>(lineNumberAt(offset), m_lineStarts.size() - 1)];
    return text().substr(0, next).ends_with("\r\n") ? "\r\n" : "\n";
}

} // namespace lsb
