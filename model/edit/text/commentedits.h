#pragma once

#include "model/edit/text/plan.h"
#include "model/structure/comments.h"

namespace lsb {

/// `text` has a \n between its lines. Lines that say the same keep their bytes.
Plan setLeadingComments(const Snapshot &snapshot, const Entry &entry, std::string_view text);
/// `index` is into innerComments(). An empty text removes the comment.
Plan setInnerComment(const Snapshot &snapshot, const Entry &entry, int index, std::string_view text);

} // namespace lsb
