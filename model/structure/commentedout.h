#pragma once

#include "model/structure/structure.h"

namespace lsb {

// Tells entries that were switched off with # from comments that are prose.

/// Stands before a row that a plain # would turn into prose, such as one of nothing but names.
constexpr std::string_view offMarker = "#off ";

/// An entry that is none of the tree's sections.
struct LooseEntry {
    Entry entry;
    int sectionsBefore;
};

std::vector<LooseEntry> commentedOutSections(const Structure &structure);
/// How many comment lines from here on are one row of this table, or 0. Columns that the table gained since may be
/// missing.
int commentedOutRowLines(const Structure &structure, LineRef first, const Header &header);
/// What the lines of such a row would say without their #, joined.
std::string commentedOutRow(const Structure &structure, LineRef first, LineRef last);
/// The content of one of its cells, if that column is there and stands on one line.
std::string_view commentedOutCell(const Structure &structure, const Entry &row, int column);
/// Whether a comment with this text is taken for a row of the table, without the marker.
bool looksLikeRow(const Header &header, std::string_view code);
/// What was put before a comment line to comment it out, going by the first line of its entry.
std::string_view commentPrefix(const Line &line, const Line &first);
/// Whether the cell looks like a value of this column, and not like a word of prose or another column's value.
bool couldBeCell(const KeySpec *column, std::string_view cell);
/// What a comment line would say without its first #, up to a comment of its own.
std::string_view commentedCode(const Line &line);

} // namespace lsb
