#pragma once

#include "model/edit/batch/batch.h"

namespace lsb {

struct Fix {
    QString title;
    Plan plan;
    /// Set if that is all that the plan does, so that it can be joined with others on the same list.
    std::optional<ListExtension> extension = {};
};

/// The repairs whose intent is clear, best first.
std::vector<Fix> fixesFor(const Snapshot &snapshot, const Finding &finding);
/// Adds the comment that silences a warning or a note there.
Plan allowFinding(const Snapshot &snapshot, const Finding &finding);

} // namespace lsb
