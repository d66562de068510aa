#pragma once

#include "model/rules/snapshot.h"

namespace lsb {

// Tells entries that were switched off with # from comments that are prose.

struct CommentedOutSection {
    Entry entry;
    int sectionsBefore;
};

std::vector<CommentedOutSection> commentedOutSections(const Snapshot &snapshot);
/// How many comment lines from here on are one row of this table, or 0. Columns that the table gained since may be
/// missing.
int commentedOutRowLines(const Snapshot &snapshot, LineRef first, const Header &header);
/// What the lines of such a row would say without their #, joined.
std::string commentedOutRow(const Snapshot &snapshot, LineRef first, LineRef last);
/// The content of one of its cells, if that column is there and stands on one line.
std::string_view commentedOutCell(const Snapshot &snapshot, const Entry &row, int column);
/// Whether the cell looks like a value of this column, and not like a word of prose or another column's value.
bool couldBeCell(const KeySpec *column, std::string_view cell);
/// What a comment line would say without its first #, up to a comment of its own.
std::string_view commentedCode(const Line &line);

} // namespace lsb
