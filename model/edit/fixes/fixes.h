#pragma once

#include "model/edit/text/plan.h"

namespace lsb {

struct Fix {
    QString title;
    Plan plan;
};

/// The repairs whose intent is clear, best first.
std::vector<Fix> fixesFor(const Snapshot &snapshot, const Finding &finding);
/// Adds the comment that silences a warning or a note there.
Plan allowFinding(const Snapshot &snapshot, const Finding &finding);

} // namespace lsb
