#pragma once

#include "model/edit/text/plan.h"

namespace lsb {

/// The number of planners that anyEdit() chooses from.
constexpr unsigned editCount = 34;

/// One of all the edits that can be made to an entry, whether it fits or not. `text` serves as value or comment.
Plan anyEdit(const Snapshot &snapshot, const Entry &entry, unsigned choice, unsigned detail, const std::string &text);

} // namespace lsb
