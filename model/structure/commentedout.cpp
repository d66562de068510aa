#include "model/structure/commentedout.h"

#include "parser/cells.h"

namespace lsb {

namespace {

enum class Fit { No, Possible, Telling };

Fit fitOf(const KeySpec *spec, std::string_view cell)
{
    const std::string_view content = cellContent(cell);
    if (content.empty())
        return Fit::Telling;
    switch (spec ? spec->kind : ValueKind::Unchecked) {
    case ValueKind::Count:
    case ValueKind::Slots:
    case ValueKind::SlotsPerCpu:
    case ValueKind::Memory:
    case ValueKind::Minutes: return isDigit(content.front()) || content == "!" ? Fit::Telling : Fit::No;
    case ValueKind::Resources: return content.starts_with('[') ? Fit::Telling : Fit::No;
    case ValueKind::Method: return startsWithWord(content, "PER_") ? Fit::Telling : Fit::No;
    case ValueKind::YesNo: return content.size() == 1 ? Fit::Telling : Fit::No;
    default:
        return containsAny(content, ":;") || content.ends_with(',') || content.starts_with("--") ? Fit::No
                                                                                                 : Fit::Possible;
    }
}

bool isRowOf(const Header &header, std::string_view code)
{
    const Cells cells = splitCells(code);
    if (header.broken || cells.unclosed || cells.cells.size() > header.columns.size())
        return false;
    bool telling = false;
    for (std::size_t i = 0; i < cells.cells.size(); ++i) {
        const Fit fit = fitOf(header.columns[i].spec, cells.cells[i]);
        if (fit == Fit::No)
            return false;
        // In a short line, a dash is more likely that of a list in prose.
        telling |= fit == Fit::Telling
                   && (cells.cells.size() == header.columns.size() || !cellContent(cells.cells[i]).empty());
    }
    return telling;
}

bool isContinued(const Line &comment)
{
    return commentedCode(comment).ends_with('\\') && !contains(comment.comment.substr(1), "#");
}

bool isKeywordLine(std::string_view code, std::string_view keyword)
{
    return sameWord(firstWord(code), keyword) && words(code).size() <= 2;
}

void describe(const Snapshot &snapshot, Entry &entry)
{
    bool first = true;
    for (LineRef ref{entry.first.file, entry.first.line + 1}; ref.line < entry.last.line; ++ref.line) {
        const std::string_view code = commentedCode(snapshot.line(ref));
        const auto assignment = splitAssignment(code);
        const KeySpec *key = findKey(entry.kind, assignment ? assignment->key : firstWord(code));
        if (key && std::exchange(first, false) && !assignment)
            entry.shape = Shape::Table;
        if (key && assignment && key->key == Key::Name && entry.name.empty())
            entry.name = assignment->value;
    }
}

} // namespace

bool couldBeCell(const KeySpec *column, std::string_view cell)
{
    return fitOf(column, cell) != Fit::No;
}

std::string_view commentedCode(const Line &line)
{
    if (line.kind != LineKind::Comment)
        return line.comment.substr(0, 0);
    const std::string_view text = line.comment.substr(1);
    return trimmed(text.substr(0, text.find('#')));
}

int commentedOutRowLines(const Snapshot &snapshot, LineRef first, const Header &header)
{
    // Keeps a long run of comments that all end in a backslash from being quadratic.
    constexpr int mostLines = 256;
    const std::vector<Line> &lines = snapshot.text(first.file).lines();
    LineRef last = first;
    while (isContinued(lines[last.line]) && last.line + 1 < std::ssize(lines)
           && lines[last.line + 1].kind == LineKind::Comment) {
        if (++last.line - first.line == mostLines)
            return 0;
    }
    return isRowOf(header, commentedOutRow(snapshot, first, last)) ? last.line - first.line + 1 : 0;
}

std::string commentedOutRow(const Snapshot &snapshot, LineRef first, LineRef last)
{
    const bool spaced = snapshot.line(first).comment.starts_with("# ");
    std::string row;
    for (LineRef ref = first; ref.line <= last.line; ++ref.line) {
        const Line &line = snapshot.line(ref);
        const std::string_view code = commentedCode(line);
        row += spanning(line.comment.substr(spaced && line.comment.starts_with("# ") && !code.empty() ? 2 : 1),
                        code.substr(0, code.size() - int(ref != last)));
    }
    return row;
}

std::string_view commentedOutCell(const Snapshot &snapshot, const Entry &row, int column)
{
    const std::string code = commentedOutRow(snapshot, row.first, row.last);
    const std::vector<std::string_view> cells = splitCells(code).cells;
    if (column < 0 || column >= std::ssize(cells))
        return {};
    // The result must be a view into the file, which outlives the joined text.
    const std::string_view content = cellContent(cells[column]);
    const std::string_view written = spanning(snapshot.line(row.first).comment, snapshot.line(row.last).comment);
    const std::size_t at = written.find(content);
    return at == std::string_view::npos ? std::string_view() : written.substr(at, content.size());
}

std::vector<CommentedOutSection> commentedOutSections(const Snapshot &snapshot)
{
    std::vector<CommentedOutSection> found;
    std::optional<Entry> open;
    for (const auto &[comment, sectionsBefore] : snapshot.tree.looseComments) {
        if (open) {
            LineRef next{open->last.file, open->last.line + 1};
            while (next.file == comment.line.file && next.line < comment.line.line
                   && snapshot.line(next).kind == LineKind::Blank)
                ++next.line;
            if (next == comment.line)
                open->last = next;
            else
                open.reset();
        }
        const std::string_view code = commentedCode(snapshot.line(comment.line));
        if (isKeywordLine(code, "Begin") && findSection(afterFirstWord(code)) != SectionKind::Unknown) {
            open.emplace();
            open->kind = findSection(afterFirstWord(code));
            open->first = open->last = comment.line;
            open->branch = comment.branch;
            open->commentedOut = true;
        } else if (open && isKeywordLine(code, "End")) {
            describe(snapshot, *open);
            found.push_back({*std::exchange(open, std::nullopt), sectionsBefore});
        }
    }
    return found;
}

} // namespace lsb
