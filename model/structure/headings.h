#pragma once

#include "model/structure/structure.h"

namespace lsb {

/// A banner comment that divides the file: a title between two lines of dashes or the like, or in the middle of one.
/// It belongs to no entry.
struct Heading {
    LineRef line;
    std::string_view title;
    /// The index of the first entry behind it.
    int entry;
};

/// In reading order.
std::vector<Heading> headingsOf(const Structure &structure);
/// Whether this is the last line of a heading.
bool endsHeading(const Structure &structure, LineRef line);

} // namespace lsb
