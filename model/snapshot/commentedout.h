#pragma once

#include "model/snapshot/snapshot.h"

namespace lsb {

// Tells entries that were switched off with # from comments that are prose.

struct CommentedOutSection {
    Entry entry;
    int sectionsBefore;
};

std::vector<CommentedOutSection> commentedOutSections(const Snapshot &snapshot);
/// The cells of a comment that is a row of this table, or none. Columns that the table gained since may be missing.
std::vector<std::string_view> commentedOutCells(const Line &line, const Header &header);
/// Whether the cell looks like a value of this column, and not like a word of prose or another column's value.
bool couldBeCell(const KeySpec *column, std::string_view cell);
/// What a comment line would say without its first #, up to a comment of its own.
std::string_view commentedCode(const Line &line);

} // namespace lsb
