#pragma once

#include "model/edit/batch/selectionbatches.h"
#include "model/sheets/csv.h"
#include "views/tables/entrytablemodel.h"

#include <QTableView>

namespace lsb {

// The selected cells of a table, as a spreadsheet has them. Hidden columns do not count.

/// The rows and columns that have a selected cell, with the others left empty.
Grid selectedCells(const QTableView &view);
/// The cell that each text goes into, from the top left of the selection on. One text fills all of the selection.
std::vector<std::pair<QModelIndex, QString>> pasteTargets(const QTableView &view, Grid texts);
/// "Sum: 2,400 slots". Empty unless several amounts of one kind are selected.
QString sumOfSelection(const QTableView &view, const EntryTableModel &model, const Snapshot &snapshot);

} // namespace lsb
