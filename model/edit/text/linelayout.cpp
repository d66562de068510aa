#include "model/edit/text/linelayout.h"

#include "parser/cells.h"

namespace lsb {

namespace {

/// One line of a file, cut into the pieces that a layout keeps apart.
class Pieces
{
public:
    Pieces(std::string_view line, Shape shape, std::size_t cells = std::numeric_limits<int>::max())
        : m_source(QByteArray(line.data(), qsizetype(line.size())))
    {
        if (m_source.lines().empty() || m_source.lines().front().code.empty())
            return;
        const Line &parsed = m_source.lines().front();
        const Range all = m_source.rangeOf(parsed.code);
        int end = all.end;
        if (shape == Shape::Row) {
            const Cells row = splitCells(parsed.code);
            for (const std::string_view cell : row.cells | std::views::take(cells)) {
                meaning.push_back(simplified(cellContent(cell)));
                parts.push_back(m_source.text(m_source.rangeOf(cell)));
                end = m_source.rangeOf(cell).end;
            }
        } else if (const std::optional<Assignment> assignment = splitAssignment(parsed.code)) {
            meaning = {upperCased(assignment->key), simplified(cellContent(assignment->value))};
        }
        const std::string_view text = m_source.text();
        const int gapEnd = int(std::min(text.find_first_not_of(" \t", all.end), text.size()));
        indentation = m_source.text({0, all.begin});
        code = m_source.text({all.begin, end});
        furtherCells = m_source.text({end, all.end});
        gap = m_source.text({all.end, gapEnd});
        rest = text.substr(gapEnd);
    }

    bool hasComment() const { return rest.starts_with('#'); }

    std::vector<std::string> meaning;
    /// The cells of a row, as they are written.
    std::vector<std::string_view> parts;
    std::string_view indentation;
    std::string_view code;
    std::string_view furtherCells;
    std::string_view gap;
    /// The comment and the line end.
    std::string_view rest;

private:
    SourceText m_source;
};

std::string replaced(std::string_view text, QByteArrayView old, QByteArrayView fresh)
{
    return QByteArray(text.data(), std::ssize(text)).replace(old, fresh).toStdString();
}

/// While other cells still differ, those that are back get their old parentheses.
std::string withOldCells(const Pieces &now, const Pieces &old)
{
    std::string text(now.indentation);
    const char *done = now.code.data();
    for (std::size_t index = 0; index < now.parts.size(); ++index) {
        const std::string_view cell = now.parts[index];
        text.append(done, cell.data()).append(now.meaning[index] == old.meaning[index] ? old.parts[index] : cell);
        done = cell.data() + cell.size();
    }
    return text.append(now.furtherCells).append(now.gap).append(now.rest);
}

} // namespace

std::string_view wholeLine(const Snapshot &snapshot, LineRef line)
{
    return snapshot.text(line.file).text(snapshot.line(line).whole);
}

std::string layoutOf(std::string_view line, Shape shape, std::size_t cells)
{
    const Pieces pieces(line, shape, cells);
    const std::string code = replaced(replaced(pieces.code, "\r\n", "\n"), "\n", "^J");
    return code + std::string(pieces.gap) + (pieces.hasComment() ? "#" : "");
}

std::vector<std::string> cellsOfLayout(std::string_view layout)
{
    return Pieces(replaced(layout, "^J", "\n"), Shape::Row).meaning;
}

std::string inLayout(std::string_view line, Shape shape, std::string_view layout, std::string_view lineEnd)
{
    const Pieces old(replaced(layout, "^J", lineEnd), shape, Pieces(line, shape).parts.size());
    const Pieces now(line, shape, old.parts.size());
    if (old.meaning.empty() || old.meaning != now.meaning)
        return now.parts.empty() ? std::string(line) : withOldCells(now, old);
    std::string text(now.indentation);
    text.append(old.code).append(now.furtherCells);
    return text.append(old.hasComment() == now.hasComment() ? old.gap : now.gap).append(now.rest);
}

void layOut(const Snapshot &snapshot, LineRef line, Shape shape, std::string_view layout, Plan &plan)
{
    if (plan.isRefused() || layout.empty())
        return;
    const Place place{line.file, snapshot.line(line).whole};
    const std::string text =
        inLayout(plan.appliedTo(snapshot, place), shape, layout, snapshot.text(line.file).lineEndAt(place.range.begin));
    std::erase_if(plan.replacements, [&](const Replacement &each) {
        return each.place.file == line.file && each.place.range.begin >= place.range.begin
               && each.place.range.end <= place.range.end;
    });
    plan.replace(place, text);
}

} // namespace lsb
