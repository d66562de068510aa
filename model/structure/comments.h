#pragma once

#include "model/structure/structure.h"

namespace lsb {

// Which comments belong to an entry.

/// The first of the comment lines directly above this line, or the line itself. They end at a blank line, at code, at
/// a heading, at a managed block's marker, at an expectation and at a commented-out entry, and are never the file's
/// opening block.
LineRef firstLeadingComment(const Structure &structure, LineRef line);
/// The comment lines above the entry. Here and in the next two, an end date or the mark of a grant is no comment.
std::vector<LineRef> leadingComments(const Structure &structure, const Entry &entry);
/// The lines of the entry that have or are a comment. For a table, those of its rows are left out.
std::vector<LineRef> innerComments(const Structure &structure, const Entry &entry);
/// Both, from top to bottom.
std::vector<LineRef> remarksOf(const Structure &structure, const Entry &entry);
/// The same with its end dates.
std::vector<LineRef> commentsOf(const Structure &structure, const Entry &entry);
/// Without the # and the blank after it. The line must have a comment.
std::string_view commentText(const Line &line);

} // namespace lsb
