#include "model/edit/sheet.h"

#include "model/base/codec.h"
#include "model/base/language.h"
#include "model/base/tr.h"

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

/// From each way to head a column to its key.
class Headings
{
public:
    Headings()
    {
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
            if (const auto column = m_columns.find(normalised(cells[index])); column != m_columns.end())
                columns.push_back({index, column->key, column->mayMeanTwin});
        }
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
};

bool isHeader(const std::vector<Sheet::Column> &columns)
{
    const auto identifies = [](const Sheet::Column &column) {
        return column.key->key == Key::Name || column.key->isConsumer();
    };
    return columns.size() > 1 && std::ranges::any_of(columns, identifies);
}

bool isEmpty(const QStringList &cells)
{
    return std::ranges::all_of(cells, &QString::isEmpty);
}

Sheet sheetOf(const Grid &grid, qsizetype headerRow, std::vector<Sheet::Column> columns)
{
    Sheet sheet{std::move(columns)};
    const QStringList &header = grid[headerRow];
    for (int index = 0; index < header.size(); ++index) {
        const auto column = std::ranges::find(sheet.columns, index, &Sheet::Column::index);
        if (column == sheet.columns.end() && !header[index].isEmpty())
            sheet.skippedHeadings << header[index];
        if (column != sheet.columns.end() && sheet.columnOf(column->key) != &*column)
            return {.error = Tr::tr("Row %1: two columns stand for %2.").arg(headerRow + 1).arg(column->key->name())};
    }
    for (Sheet::Column &column : sheet.columns)
        column.mayMeanTwin &= !sheet.columnOf(column.key->twin());
    for (qsizetype row = headerRow + 1; row < grid.size(); ++row) {
        if (!isEmpty(grid[row]) && grid[row] != header)
            sheet.rows.push_back({int(row + 1), grid[row], !isEmpty(grid[row].mid(header.size()))});
    }
    return sheet;
}

} // namespace

Sheet Sheet::read(const QString &text)
{
    if (text.contains(QChar::Null))
        return {.error = Tr::tr("This is no text. Save the sheet as CSV in UTF-8.")};
    const Headings headings;
    Sheet best{.error = Tr::tr(
                   "No row is a header. One must name NAME or a consumer such as PROJECTS, and a key such as SLOTS.")};
    std::size_t mostColumns = 0;
    for (const char separator : {',', ';', '\t'}) {
        const Grid grid = readCsv(text, separator);
        const auto header =
            std::ranges::find_if(grid, [&](const QStringList &cells) { return isHeader(headings.columnsOf(cells)); });
        if (header == grid.end() || headings.columnsOf(*header).size() <= mostColumns)
            continue;
        mostColumns = headings.columnsOf(*header).size();
        best = sheetOf(grid, header - grid.begin(), headings.columnsOf(*header));
    }
    return best;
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

} // namespace lsb
