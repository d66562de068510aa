#include "views/common/effecttables.h"

#include "model/base/tr.h"
#include "model/rules/capwords.h"
#include "model/structure/timewords.h"

namespace lsb {
namespace {

TableColumns columnsOfRows()
{
    using enum TableColumn::Kind;
    return {{Tr::tr("Who"), Prose},
            {Tr::tr("When"), Prose},
            {Tr::tr("Before"), Number},
            {Tr::tr("After"), Number},
            {{}, Prose}};
}

std::vector<Cell> cellsOf(const ReviewLine::Row &row, Verdict verdict)
{
    // The rows of any other line may go either way.
    const bool hasDirection = verdict == Verdict::Tighter || verdict == Verdict::Looser;
    return {{row.who},
            {row.when.isEmpty() ? whenText(WeekSet::wholeWeek()) : row.when},
            {row.before},
            {row.after, hasDirection ? toneOf(verdict) : Tone::Plain, Weight::Strong},
            {row.remark, Tone::Faint}};
}

TableRows detailsOf(const ReviewLine &line)
{
    TableRows details;
    for (const QString &note : line.notes)
        details.push_back(TableRow::note(note, Tone::Plain));
    if (line.rows.empty())
        return details;
    TableRow &heading = details.emplace_back(TableRow{{}, TableRow::Kind::InsetHeading});
    for (const TableColumn &column : columnsOfRows())
        heading.cells.push_back({column.heading});
    for (const ReviewLine::Row &row : line.rows)
        details.push_back({cellsOf(row, line.verdict), TableRow::Kind::Inset});
    return details;
}

} // namespace

QString verdictText(Verdict verdict)
{
    return markOf(verdict) + ' ' + capitalised(labelOf(verdict));
}

void presentRows(Table &table, const ReviewLine &line, std::size_t mostRows)
{
    constexpr int whenColumn = 1;
    const std::span shown = std::span(line.rows).first(std::min(line.rows.size(), mostRows));
    const bool hasTimes = !std::ranges::all_of(shown, &QString::isEmpty, &ReviewLine::Row::when);
    const auto trim = [hasTimes](auto &cells) {
        cells.pop_back();
        if (!hasTimes)
            cells.erase(cells.begin() + whenColumn);
    };
    TableColumns columns = columnsOfRows();
    trim(columns);
    TableRows rows;
    for (const ReviewLine::Row &row : shown) {
        trim(rows.emplace_back(TableRow{cellsOf(row, line.verdict)}).cells);
        if (!row.remark.isEmpty())
            rows.push_back(TableRow::note(row.remark));
    }
    if (shown.size() < line.rows.size())
        rows.push_back(
            TableRow::note(Tr::tr("The Review has %n more row(s).", nullptr, int(line.rows.size() - shown.size()))));
    table.present(columns, std::move(rows));
    table.setVisible(!shown.empty());
}

TableRows rowsOfLines(const std::vector<ReviewLine> &lines, const std::function<bool(const ReviewLine &)> &leadsOn)
{
    // What fits on a screen is shown at once.
    constexpr std::size_t mostUnfolded = 16;
    std::size_t count = lines.size();
    TableRows rows;
    rows.reserve(lines.size());
    for (const ReviewLine &line : lines) {
        const bool isLink = leadsOn && leadsOn(line);
        const Tone plain = line.verdict == Verdict::None ? Tone::Faint : Tone::Plain;
        TableRow row{.cells = {{verdictText(line.verdict), toneOf(line.verdict)},
                               {line.title, isLink ? Tone::Accent : Tone::Plain, Weight::Strong},
                               {line.change},
                               {(line.hit + ' ' + line.outcome).trimmed(), plain}},
                     .target = isLink ? rows.size() + 1 : 0,
                     .children = detailsOf(line)};
        count += row.children.size();
        row.isUnfolded = count <= mostUnfolded || lines.size() == 1;
        rows.push_back(std::move(row));
    }
    return rows;
}

void presentLines(Table &table, TableRows rows)
{
    using enum TableColumn::Kind;
    table.present({{Tr::tr("Effect")},
                   {Tr::tr("What")},
                   {Tr::tr("Change", "the heading of a column"), Prose},
                   {Tr::tr("In short"), Prose}},
                  std::move(rows), columnsOfRows());
}

} // namespace lsb
