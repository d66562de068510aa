#include "model/edit/batch/sheetrepair.h"

#include "model/base/codec.h"
#include "model/structure/valuenames.h"

#include <QRegularExpression>

namespace lsb {

namespace {

bool holdsNames(const KeySpec &key)
{
    return key.kind == ValueKind::Name || key.kind == ValueKind::Names;
}

std::optional<double> numberIn(QString word)
{
    bool isNumber = false;
    const double number = word.replace(',', '.').toDouble(&isNumber);
    return isNumber && word.front().isDigit() ? std::optional(number) : std::nullopt;
}

} // namespace

bool hasSumLabel(const Sheet &sheet, const Sheet::Row &row)
{
    static const QString word = "(sub-?)?totals?|sum|(zwischen|gesamt|end)?summe|(ins)?gesamt|(teil|gesamt)?ergebnis|Σ";
    static const QRegularExpression label("^(" + word + ")([\\s:]|$)|\\s(" + word + "):?$",
                                          QRegularExpression::CaseInsensitiveOption);
    const auto first = std::ranges::find_if_not(row.cells, &QString::isEmpty);
    const auto isLabel = [&](const Sheet::Column &column) {
        return holdsNames(*column.key) && row[column].contains(label);
    };
    return first->contains(label) || std::ranges::any_of(sheet.columns, isLabel);
}

bool addsUp(const Sheet &sheet, const Sheet::Row &row)
{
    const auto isSum = [&](const Sheet::Column &column) {
        const auto digitsOf = [&](const Sheet::Row &each) {
            return each[column].remove(QRegularExpression("\\D")).toDouble();
        };
        double sum = 0;
        int parts = 0;
        for (const Sheet::Row &above : std::span(sheet.rows.data(), &row) | std::views::reverse) {
            sum += hasSumLabel(sheet, above) ? 0 : digitsOf(above);
            parts += int(digitsOf(above) > 0);
            if (parts > 1 && sum == digitsOf(row))
                return column.key->isResource();
        }
        return false;
    };
    return std::ranges::any_of(sheet.columns, isSum);
}

QString withKnownSpellings(const QString &cell, const QStringList &known)
{
    QStringList names = cell.split(' ');
    for (QString &name : names) {
        QStringList same;
        if (const std::optional<double> number = known.contains(name) ? std::nullopt : numberIn(name))
            std::ranges::copy_if(known, std::back_inserter(same),
                                 [&](const QString &other) { return numberIn(other) == number; });
        name = same.size() == 1 ? same.front() : name;
    }
    return names.join(' ');
}

Sheet withKnownSpellings(Sheet sheet, const Snapshot &snapshot)
{
    std::map<Domain, QStringList> known;
    for (const Entry &limit : snapshot.liveEntries(SectionKind::Limit)) {
        for (const Value &value : limit.values) {
            for (const std::string_view name : value.key() == Key::Name ? std::vector{value.text} : namesIn(value)) {
                if (!name.empty() && isDigit(name.front()))
                    known[value.spec->domain] << toText(name);
            }
        }
    }
    for (const Sheet::Column &column : sheet.columns) {
        QStringList &names = known[column.key->domain];
        names.removeDuplicates();
        for (Sheet::Row &row : sheet.rows) {
            if (holdsNames(*column.key) && !row[column].isEmpty())
                row.cells[column.index] = withKnownSpellings(row[column], names);
        }
    }
    return sheet;
}

} // namespace lsb
