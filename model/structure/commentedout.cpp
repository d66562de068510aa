#include "model/structure/commentedout.h"

#include "parser/cells.h"

namespace lsb {

namespace {

enum class Fit { No, Possible, Telling };

Fit fitOf(const KeySpec *spec, std::string_view cell)
{
    const std::string_view content = cellContent(cell);
    const ValueKind kind = spec ? spec->kind : ValueKind::Unchecked;
    const auto tellingIf = [](bool fits) { return fits ? Fit::Telling : Fit::No; };
    if (content.empty())
        return Fit::Telling;
    if (isAmount(kind))
        return tellingIf(isDigit(content.front()) || content == "!");
    if (kind == ValueKind::Resources)
        return tellingIf(content.starts_with('['));
    if (kind == ValueKind::Method)
        return tellingIf(startsWithWord(content, "PER_"));
    if (kind == ValueKind::YesNo)
        return tellingIf(content.size() == 1);
    const bool isProse =
        containsAny(content.substr(content.size() - 1), ":;,") || content.starts_with("--") || contains(content, "://");
    return isProse ? Fit::No : Fit::Possible;
}

bool isContinued(const Line &comment)
{
    return commentedCode(comment).ends_with('\\') && !contains(comment.comment.substr(1), "#");
}

bool isKeywordLine(std::string_view code, std::string_view keyword)
{
    return sameWord(firstWord(code), keyword) && words(code).size() <= 2;
}

void describe(const Structure &structure, Entry &entry)
{
    bool first = true;
    for (LineRef ref{entry.first.file, entry.first.line + 1}; ref.line < entry.last.line; ++ref.line) {
        const std::string_view code = commentedCode(structure.line(ref));
        const auto assignment = splitAssignment(code);
        const KeySpec *key = findKey(entry.kind, assignment ? assignment->key : firstWord(code));
        if (key && std::exchange(first, false) && !assignment)
            entry.shape = Shape::Table;
        if (key && assignment && key->key == Key::Name && entry.name.empty())
            entry.name = assignment->value;
    }
}

} // namespace

bool looksLikeRow(const Header &header, std::string_view code)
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

std::string_view commentPrefix(const Line &line, const Line &first)
{
    for (const std::string_view prefix : {offMarker, std::string_view("# ")}) {
        if (first.comment.starts_with(prefix) && line.comment.starts_with(prefix))
            return line.comment.substr(0, prefix.size());
    }
    return line.comment.substr(0, 1);
}

bool couldBeCell(const KeySpec *column, std::string_view cell)
{
    return fitOf(column, cell) != Fit::No;
}

std::string_view commentedCode(const Line &line)
{
    if (line.kind != LineKind::Comment)
        return line.comment.substr(0, 0);
    const std::string_view text = line.comment.substr(commentPrefix(line, line).size());
    return trimmed(text.substr(0, text.find('#')));
}

int commentedOutRowLines(const Structure &structure, LineRef first, const Header &header)
{
    // Keeps a long run of comments that all end in a backslash from being quadratic.
    constexpr int mostLines = 256;
    const std::vector<Line> &lines = structure.text(first.file).lines();
    LineRef last = first;
    while (isContinued(lines[last.line]) && last.line + 1 < std::ssize(lines)
           && lines[last.line + 1].kind == LineKind::Comment) {
        if (++last.line - first.line == mostLines)
            return 0;
    }
    const std::string row = commentedOutRow(structure, first, last);
    const bool isMarked = structure.line(first).comment.starts_with(offMarker) && !trimmed(row).empty();
    return isMarked || looksLikeRow(header, row) ? last.line - first.line + 1 : 0;
}

std::string commentedOutRow(const Structure &structure, LineRef first, LineRef last)
{

    std::string row;
    for (LineRef ref = first; ref.line <= last.line; ++ref.line) {
        const Line &line = structure.line(ref);
        const std::string_view code = commentedCode(line);
        const std::size_t prefix = commentPrefix(line, structure.line(first)).size();
        const std::string_view withoutBackslash = code.substr(0, code.size() - int(ref != last));
        if (!code.empty())
            row += spanning(line.comment.substr(prefix), withoutBackslash);
    }
    return row;
}

std::string_view commentedOutCell(const Structure &structure, const Entry &row, int column)
{
    const std::string code = commentedOutRow(structure, row.first, row.last);
    const std::vector<std::string_view> cells = splitCells(code).cells;
    if (column < 0 || column >= std::ssize(cells))
        return {};
    // The result must be a view into the file, which outlives the joined text.
    const std::string_view content = cellContent(cells[column]);
    const std::string_view written = spanning(structure.line(row.first).comment, structure.line(row.last).comment);
    const std::size_t at = written.find(content);
    return at == std::string_view::npos ? std::string_view() : written.substr(at, content.size());
}

std::vector<LooseEntry> commentedOutSections(const Structure &structure)
{
    std::vector<LooseEntry> found;
    std::optional<Entry> open;
    for (const auto &[comment, sectionsBefore] : structure.tree.looseComments) {
        if (open) {
            LineRef next{open->last.file, open->last.line + 1};
            while (next.file == comment.line.file && next.line < comment.line.line
                   && structure.line(next).kind == LineKind::Blank)
                ++next.line;
            if (next == comment.line)
                open->last = next;
            else
                open.reset();
        }
        const std::string_view code = commentedCode(structure.line(comment.line));
        if (isKeywordLine(code, "Begin") && findSection(afterFirstWord(code)) != SectionKind::Unknown) {
            open.emplace();
            open->kind = findSection(afterFirstWord(code));
            open->first = comment.line;
            open->last = comment.line;
            open->branch = comment.branch;
            open->commentedOut = true;
        } else if (open && isKeywordLine(code, "End")) {
            describe(structure, *open);
            found.push_back({*std::exchange(open, std::nullopt), sectionsBefore});
        }
    }
    return found;
}

} // namespace lsb
