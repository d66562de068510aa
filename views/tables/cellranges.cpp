#include "views/tables/cellranges.h"

#include "model/base/tr.h"
#include "model/structure/timewords.h"

#include <algorithm>
#include <map>

namespace lsb {

namespace {

QModelIndexList shownSelection(const QTableView &view)
{
    QModelIndexList cells = view.selectionModel()->selectedIndexes();
    cells.removeIf([&](const QModelIndex &cell) { return view.isColumnHidden(cell.column()); });
    std::sort(cells.begin(), cells.end());
    return cells;
}

} // namespace

Grid selectedCells(const QTableView &view)
{
    std::map<int, std::map<int, QString>> texts;
    std::set<int> columns;
    for (const QModelIndex &cell : shownSelection(view)) {
        const QString input = cell.data(Qt::EditRole).toString();
        texts[cell.row()][cell.column()] = Codec::reveal(input.isEmpty() ? cell.data().toString() : input);
        columns.insert(cell.column());
    }
    Grid grid;
    for (auto &[row, cells] : texts) {
        QStringList &line = grid.emplace_back();
        for (const int column : columns)
            line << cells[column];
    }
    return grid;
}

std::vector<std::pair<QModelIndex, QString>> pasteTargets(const QTableView &view, Grid texts)
{
    std::vector<std::pair<QModelIndex, QString>> targets;
    const QModelIndexList selection = shownSelection(view);
    if (selection.isEmpty())
        return targets;
    if (texts.size() == 1 && texts.front().size() == 1) {
        for (const QModelIndex &cell : selection)
            targets.emplace_back(cell, texts.front().front());
        return targets;
    }
    const auto isHeading = [model = view.model()](int row) {
        return row < model->rowCount() && !model->index(row, 0).flags().testFlag(Qt::ItemIsSelectable);
    };
    for (int line = 0, row = selection.front().row(); line < texts.size(); ++line, ++row) {
        while (isHeading(row))
            ++row;
        int column = selection.front().column();
        for (const QString &text : std::as_const(texts[line])) {
            while (column < view.model()->columnCount() && view.isColumnHidden(column))
                ++column;
            // As in a sheet that is imported, an empty cell leaves a value.
            if (const QModelIndex cell = view.model()->index(row, column++); !text.isEmpty())
                targets.emplace_back(cell, text);
        }
    }
    return targets;
}

QString sumOfSelection(const QTableView &view, const EntryTableModel &model, const Snapshot &snapshot)
{
    std::map<const KeySpec *, qint64> sums;
    int counted = 0;
    int timed = 0;
    for (const QModelIndex &cell : shownSelection(view)) {
        const Entry *entry = snapshot.entry(model.keyAt(cell.row()));
        for (const Value *value :
             entry ? model.facetOf(cell.column()).valuesIn(*entry) : std::vector<const Value *>()) {
            const std::optional<std::int64_t> number = value->isResource() ? wholeNumber(value->text) : std::nullopt;
            timed += int(number && value->branch != rootBranch);
            if (!number || value->branch != rootBranch)
                continue;
            sums[value->spec] += std::min(*number, largestNumber);
            ++counted;
        }
    }
    QStringList parts;
    for (const auto &[key, sum] : sums)
        parts << key->label() + ' '
                     + (key->kind == ValueKind::Memory ? memoryText(sum, snapshot.unitOf(key->key))
                                                       : QLocale().toString(sum));
    if (counted < 2)
        return {};
    return (timed > 0 ? Tr::tr("Sum without amounts that depend on the time: %1") : Tr::tr("Sum: %1"))
        .arg(parts.join(", "));
}

} // namespace lsb
