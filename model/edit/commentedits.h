#pragma once

#include "model/edit/plan.h"

namespace lsb {

/// Without the # and the blank after it. The line must have a comment.
std::string_view commentText(const Line &line);
/// The comment lines above the entry.
std::vector<LineRef> leadingComments(const Snapshot &snapshot, const Entry &entry);
/// The lines of the entry that have or are a comment. For a table, those of its rows are left out.
std::vector<LineRef> innerComments(const Snapshot &snapshot, const Entry &entry);

/// `text` has a \n between its lines. Lines that say the same keep their bytes.
Plan setLeadingComments(const Snapshot &snapshot, const Entry &entry, std::string_view text);
/// `index` is into innerComments(). An empty text removes the comment.
Plan setInnerComment(const Snapshot &snapshot, const Entry &entry, int index, std::string_view text);

} // namespace lsb
