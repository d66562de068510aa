#pragma once

#include "model/edit/text/plan.h"
#include "model/structure/temporaryvalues.h"

namespace lsb {

// A temporary value has a comment above its line or its row, which says what to restore. So the comment lies in the
// value's #if branch, and goes wherever the value goes.

/// Other words in the same comment stay.
Plan withoutMark(const Snapshot &snapshot, const EndDate &mark);
/// Adds a comment line, given without its #, above that line and indented like it.
Plan commentAbove(const Snapshot &snapshot, LineRef line, const std::string &text);
/// Makes the value's marks say these terms, of which there must be no more than it has marks.
Plan rewriteMarks(const Snapshot &snapshot, const TemporaryValue &value, std::span<const EndTerm> terms);
/// Entries that share a line have each asked for the same change of its mark.
Plan withoutRepeats(Plan plan);

} // namespace lsb
