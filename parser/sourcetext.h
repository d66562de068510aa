#pragma once

#include "parser/text.h"

#include <QByteArray>

namespace lsb {

struct Range {
    int begin = 0;
    int end = 0;

    int size() const { return end - begin; }
    bool contains(int offset) const { return offset >= begin && offset < end; }
    bool operator==(const Range &) const = default;
};

enum class LineKind : std::uint8_t { Blank, Comment, If, Elif, Else, Endif, Include, Begin, End, Content };

/// A line as LSF reads it: one or more lines of the file, joined at their backslashes.
struct Line {
    /// With its indentation and its line end.
    Range whole;
    /// Trimmed and without the comment. A directive is code.
    std::string_view code;
    /// From the # to the end of the line, without the line end.
    std::string_view comment;
    LineKind kind = LineKind::Blank;

    bool isDirective() const { return kind >= LineKind::If && kind <= LineKind::Include; }
    /// What follows Begin, End or the directive.
    std::string_view argument() const { return afterFirstWord(code); }
};

inline std::string_view viewOf(const QByteArray &bytes)
{
    return {bytes.constData(), std::size_t(bytes.size())};
}

qint64 lineEndsIn(std::string_view text);

/// The lines of one file. Any bytes are accepted; a file that holds a NUL is no text and has no lines.
class SourceText
{
public:
    explicit SourceText(QByteArray bytes);
    Q_DISABLE_COPY_MOVE(SourceText)
    ~SourceText() = default;

    const QByteArray &bytes() const { return m_bytes; }
    std::string_view text() const { return viewOf(m_bytes); }
    std::string_view text(Range range) const { return text().substr(range.begin, range.size()); }
    const std::vector<Line> &lines() const { return m_lines; }
    bool isBinary() const { return m_binary; }

    /// Where a part lies in the file. It must be a view into text(), or into a line's code or comment, not a copy.
    Range rangeOf(std::string_view part) const;
    /// Index into lines() of the one that holds the offset, or -1 if there are none.
    int lineAt(int offset) const;
    /// As editors count: from 1, and with each continuation on its own.
    int lineNumberAt(int offset) const;
    int lineStartAt(int offset) const { return m_lineStarts[lineNumberAt(offset) - 1]; }
    /// The line end in use at the offset, or that of the line before if its own has none.
    std::string_view lineEndAt(int offset) const;

private:
    struct Piece {
        int joinedOffset;
        int fileOffset;
    };

    void joinContinuedLines();
    void join(std::string_view piece);
    int fileOffset(int joinedOffset) const;

    QByteArray m_bytes;
    std::vector<Line> m_lines;
    std::vector<int> m_lineStarts;
    std::string m_joined;
    std::vector<Piece> m_pieces;
    bool m_binary = false;
};

} // namespace lsb
