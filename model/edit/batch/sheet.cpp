#include "model/edit/batch/sheet.h"

#include "model/base/codec.h"
#include "model/base/language.h"
#include "model/base/tr.h"
#include "model/sheets/workbook.h"
#include "model/structure/timewords.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace lsb {

namespace {

QString normalised(const QString &heading)
{
    static const QRegularExpression filler(R"([\s_.:-])");
    return heading.toLower().remove(filler);
}

/// Whether it tells which limit a row is about.
bool identifies(const Sheet::Column &column)
{
    return column.key->key == Key::Name || column.key->isConsumer();
}

/// From each way to head a column to its key.
class Headings
{
public:
    explicit Headings(const Sheet::Meanings &meanings)
    {
        for (const auto &[heading, key] : meanings.asKeyValueRange())
            m_columns.insert(normalised(heading), {-1, key, key->isConsumer()});
        for (const char *word : {QT_TRANSLATE_NOOP("Tr", "Groups"), QT_TRANSLATE_NOOP("Tr", "User groups")}) {
            for (const QString &plural : inAllLanguages(word)) {
                for (const QString &form : withSingulars(normalised(plural)))
                    m_groupWords << form;
            }
        }
        for (const KeySpec &key : keysOf(SectionKind::Limit))
            m_columns.insert(normalised(key.name()), {-1, &key, key.role == Role::SharedConsumer});
        for (const KeySpec &key : keysOf(SectionKind::Limit)) {
            if (key.role == Role::EachConsumer || key.role == Role::Old)
                continue;
            for (const QString &plural : inAllLanguages(key.untranslatedLabel) + QStringList{key.name()}) {
                for (const QString &form : withSingulars(normalised(plural))) {
                    if (!m_columns.contains(form))
                        m_columns.insert(form, {-1, &key, key.isConsumer()});
                }
            }
        }
    }

    std::vector<Sheet::Column> columnsOf(const QStringList &cells) const
    {
        std::vector<Sheet::Column> columns;
        for (int index = 0; index < cells.size(); ++index) {
            static const QRegularExpression withUnit(R"(^(.*?)(?:\s+in\s+|\s*[(\[/_]\s*|\s+)([KMGTPE]i?B)\s*[)\]]?$)",
                                                     QRegularExpression::CaseInsensitiveOption);
            const QRegularExpressionMatch match = withUnit.match(cells[index]);
            const auto column = m_columns.find(normalised(match.hasMatch() ? match.captured(1) : cells[index]));
            if (column != m_columns.end() && (!match.hasMatch() || column->key->kind == ValueKind::Memory))
                columns.push_back(
                    {index, column->key, column->mayMeanTwin, parseMemoryUnit(match.captured(2).toStdString())});
        }
        // Beside a column that tells which limit a row is about, one of groups is only a remark.
        const auto namesGroups = [this](const QString &cell) { return m_groupWords.contains(normalised(cell)); };
        const auto groups = std::ranges::find_if(cells, namesGroups);
        if (groups != cells.end() && std::ranges::none_of(columns, identifies))
            columns.push_back({int(groups - cells.begin()), findKey(SectionKind::Limit, Key::Users), true});
        return columns;
    }

private:
    static QStringList withSingulars(const QString &plural)
    {
        QStringList forms{plural};
        for (const QString ending : {"s", "e", "n", "en"}) {
            if (plural.endsWith(ending) && plural != "name")
                forms << plural.chopped(ending.size());
        }
        return forms;
    }

    QHash<QString, Sheet::Column> m_columns;
    QSet<QString> m_groupWords;
};

bool isHeader(const std::vector<Sheet::Column> &columns)
{
    return columns.size() > 1 && std::ranges::any_of(columns, identifies);
}

bool isEmpty(const QStringList &cells)
{
    return std::ranges::all_of(cells, &QString::isEmpty);
}

QString openHeadingIn(const Grid &grid, const Headings &headings)
{
    for (const QStringList &cells : grid) {
        const std::vector<Sheet::Column> columns = headings.columnsOf(cells);
        for (int index = 0; index < cells.size() && !columns.empty(); ++index) {
            if (!cells[index].isEmpty() && std::ranges::count(columns, index, &Sheet::Column::index) == 0)
                return cells[index];
        }
    }
    return {};
}

Sheet sheetOf(const Grid &grid, const Headings &headings)
{
    const auto found =
        std::ranges::find_if(grid, [&](const QStringList &cells) { return isHeader(headings.columnsOf(cells)); });
    if (found == grid.end())
        return {.error = Tr::tr(
                    "No row is a header. One must name NAME or a consumer such as PROJECTS, and a key such as SLOTS."),
                .openHeading = openHeadingIn(grid, headings)};
    const qsizetype headerRow = found - grid.begin();
    const QStringList &header = *found;
    Sheet sheet{headings.columnsOf(header)};
    for (int index = 0; index < header.size(); ++index) {
        const auto column = std::ranges::find(sheet.columns, index, &Sheet::Column::index);
        if (column == sheet.columns.end() && !header[index].isEmpty())
            sheet.skippedHeadings << header[index];
        if (column != sheet.columns.end() && sheet.columnOf(column->key) != &*column)
            return {.columns = sheet.columns,
                    .error = Tr::tr("Row %1: two columns stand for %2.").arg(headerRow + 1).arg(column->key->name())};
    }
    for (Sheet::Column &column : sheet.columns)
        column.mayMeanTwin &= !sheet.columnOf(column.key->twin());
    for (qsizetype row = headerRow + 1; row < grid.size(); ++row) {
        if (!isEmpty(grid[row]) && grid[row] != header)
            sheet.rows.push_back({int(row + 1), grid[row], !isEmpty(grid[row].mid(header.size()))});
    }
    return sheet;
}

QString shortListOf(const QStringList &items)
{
    constexpr int mostNamed = 10;
    return listText(items, mostNamed);
}

/// Clears the hidden columns, and returns the names of those that had a known heading. A hidden column that tells which
/// limit a row is about stays, since the row could fit another without it.
QStringList clearHiddenColumns(Workbook::Page &page, const Headings &headings, QString &error)
{
    const auto header =
        std::ranges::find_if(page.rows, [&](const QStringList &cells) { return isHeader(headings.columnsOf(cells)); });
    if (header == page.rows.end())
        return {};
    const std::set<int> hidden = page.hiddenColumnNumbers(header->size());
    QStringList names;
    for (const Sheet::Column &column : headings.columnsOf(*header)) {
        if (!hidden.contains(column.index))
            continue;
        if (identifies(column)) {
            error = Tr::tr("Column %1 is hidden, although %2 tells which limit a row is about. Show it, or delete it.")
                        .arg(columnName(column.index), column.key->name());
            continue;
        }
        names << columnName(column.index);
        for (QStringList &cells : page.rows) {
            if (column.index < cells.size())
                cells[column.index].clear();
        }
    }
    return names;
}

Sheet sheetOf(Workbook::Page page, const Headings &headings)
{
    QStringList hiddenRows;
    for (const int row : page.hiddenRowNumbers()) {
        if (!isEmpty(std::exchange(page.rows[row], {})))
            hiddenRows << QString::number(row + 1);
    }
    QString error;
    const QStringList hiddenColumns = clearHiddenColumns(page, headings, error);
    Sheet sheet = sheetOf(page.rows, headings);
    if (!error.isEmpty())
        sheet = {.columns = sheet.columns, .error = error};
    else if (sheet.columns.empty() && !hiddenColumns.isEmpty())
        sheet.error = Tr::tr("All columns with amounts are hidden: %1. Show those that are meant.")
                          .arg(shortListOf(hiddenColumns));
    sheet.name = page.name;
    sheet.isHidden = page.isHidden;
    if (!hiddenRows.isEmpty())
        sheet.remarks << Tr::tr("Hidden rows are left out: %1.").arg(shortListOf(hiddenRows));
    if (!hiddenColumns.isEmpty())
        sheet.remarks << Tr::tr("Hidden columns are left out: %1.").arg(shortListOf(hiddenColumns));
    for (Sheet::Row &row : sheet.rows) {
        // No separator can have split a number here.
        row.isTooLong = false;
        for (const Sheet::Column &column : sheet.columns) {
            if (row.objection.isEmpty())
                row.objection = objectionToCell(row[column], row.number - 1, column.index);
        }
    }
    return sheet;
}

} // namespace

Sheet Sheet::read(const QString &text, const Meanings &meanings)
{
    if (text.contains(QChar::Null))
        return {.error = Tr::tr("This is no text. Save the sheet as .xlsx, or as CSV in UTF-8.")};
    const Headings headings(meanings);
    std::optional<Sheet> best;
    for (const char separator : {',', ';', '\t'}) {
        const Csv csv = readCsv(text, separator);
        Sheet sheet = sheetOf(csv.rows, headings);
        if (csv.unclosedRow > 0)
            sheet = {.columns = sheet.columns, .error = unclosedQuoteText(csv.unclosedRow)};
        const auto rank = [](const Sheet &each) { return std::pair(each.columns.size(), !each.openHeading.isEmpty()); };
        if (!best || rank(sheet) > rank(*best))
            best = std::move(sheet);
    }
    return *best;
}

std::vector<Sheet> Sheet::allIn(const QByteArray &bytes, const Meanings &meanings)
{
    if (!Workbook::isOne(bytes))
        return {read(sheetText(bytes), meanings)};
    const Workbook book = Workbook::read(bytes);
    if (!book.error.isEmpty())
        return {{.error = book.error, .isPastLimit = book.isPastLimit}};
    const Headings headings(meanings);
    std::vector<Sheet> sheets;
    for (const Workbook::Page &page : book.pages) {
        Sheet &sheet = sheets.emplace_back(sheetOf(page, headings));
        if (book.pages.size() > 1)
            sheet.remarks.prepend(Tr::tr("The rows are those of the sheet %1.").arg(inQuotes(page.name)));
    }
    return sheets;
}

Sheet Sheet::pick(const std::vector<Sheet> &sheets, const QString &name)
{
    if (sheets.front().name.isEmpty() && (name.isEmpty() || !sheets.front().error.isEmpty()))
        return sheets.front();
    QStringList all;
    QStringList fitting;
    QStringList hidden;
    for (const Sheet &sheet : sheets) {
        all << sheet.name;
        if (!sheet.columns.empty())
            (sheet.isHidden ? hidden : fitting) << sheet.name;
    }
    if (name.isEmpty() && fitting.isEmpty() && !hidden.isEmpty())
        return {.error = Tr::tr("Only a hidden sheet has a header that fits: %1. Show it, or pick it with --sheet.")
                             .arg(hidden.join(", "))};
    if (name.isEmpty() && fitting.size() > 1)
        return {
            .error =
                Tr::tr("Several sheets have a header that fits: %1. Pick one with --sheet.").arg(fitting.join(", "))};
    const qsizetype index = all.indexOf(name.isEmpty() ? fitting.value(0, all.front()) : name);
    if (index >= 0)
        return sheets[index];
    return {.error = all.front().isEmpty() ? Tr::tr("Only a workbook has sheets to pick from.")
                                           : Tr::tr("There is no sheet %1, only %2.").arg(name, all.join(", "))};
}

const Sheet::Column *Sheet::columnOf(const KeySpec *key) const
{
    const auto column = std::ranges::find(columns, key, &Column::key);
    return column == columns.end() ? nullptr : &*column;
}

QString exportedCell(const Entry &limit, const KeySpec &key)
{
    QStringList texts;
    for (const Value *value : limit.valuesOf(&key)) {
        if (value->isFilled())
            texts << toText(value->text);
    }
    return asCellText(texts.join(" / "));
}

Grid exportLimits(const Snapshot &snapshot)
{
    std::set<const KeySpec *> keys{nameKeyOf(SectionKind::Limit), findKey(SectionKind::Limit, Key::Slots)};
    for (const Entry &limit : snapshot.liveEntries(SectionKind::Limit))
        std::ranges::transform(limit.values, std::inserter(keys, keys.end()), &Value::spec);
    keys.erase(nullptr);
    Grid grid{{}};
    std::ranges::transform(keys, std::back_inserter(grid.back()), &KeySpec::name);
    for (const Entry &limit : snapshot.liveEntries(SectionKind::Limit)) {
        QStringList cells;
        std::ranges::transform(keys, std::back_inserter(cells),
                               [&](const KeySpec *key) { return exportedCell(limit, *key); });
        if (!isEmpty(cells))
            grid << cells;
    }
    return grid;
}

QStringList gapsInExport(const Snapshot &snapshot)
{
    QStringList gaps;
    for (const IncludeLine &include : snapshot.sources.includeLines) {
        if (include.outcome != IncludeLine::Outcome::Read)
            gaps << Tr::tr("The export lacks the limits of %1, which was not read.").arg(toText(include.written));
    }
    for (const Entry &limit : snapshot.liveEntries(SectionKind::Limit)) {
        if (limit.broken)
            gaps << Tr::tr("The export lacks the row at %1, which does not fit its header.")
                        .arg(snapshot.location(limit.first));
    }
    return gaps;
}

} // namespace lsb
