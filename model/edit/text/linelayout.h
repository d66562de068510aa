#pragma once

#include "model/edit/text/plan.h"

namespace lsb {

// A layout is how a line was written: its code with all its blanks, and a # if a comment followed. It fits on one line,
// because ^J stands for the line end of a continuation, as in vi.

std::string_view wholeLine(const Snapshot &snapshot, LineRef line);
/// `line` is a whole line of the file. Of a row, only the first `cells` count.
std::string layoutOf(std::string_view line, Shape shape, std::size_t cells);
/// What the cells of a row's layout say.
std::vector<std::string> cellsOfLayout(std::string_view layout);
/// The line with its own indentation, comment and further cells, and otherwise in that layout. What does not say
/// the same in both stays as it is. `lineEnd` is for continuations.
std::string inLayout(std::string_view line, Shape shape, std::string_view layout, std::string_view lineEnd);
/// Makes the line come out of the plan in that layout.
void layOut(const Snapshot &snapshot, LineRef line, Shape shape, std::string_view layout, Plan &plan);

} // namespace lsb
