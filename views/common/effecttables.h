#pragma once

#include "model/words/reviewline.h"
#include "views/common/table.h"

namespace lsb {

// The lines of a Review and their rows, as form, previews, questions and the Review itself show them.

/// "▼ Tighter"
QString verdictText(Verdict verdict);

/// Who, when, before and after. A column that no row needs is left out.
void presentRows(Table &table, const ReviewLine &line, std::size_t mostRows);
/// One row for each line, which unfolds into its notes and rows. The target of a row is one more than the position of
/// its line, and 0 for a line that leads nowhere. Any thread can make them.
TableRows rowsOfLines(const std::vector<ReviewLine> &lines,
                      const std::function<bool(const ReviewLine &)> &leadsOn = {});
void presentLines(Table &table, TableRows rows);

} // namespace lsb
