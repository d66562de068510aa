#pragma once

#include "model/edit/gate/consequences.h"
#include "model/edit/text/plan.h"
#include "model/rules/analysis.h"
#include "model/words/reviewline.h"

namespace lsb {

/// What the gate says to a plan.
struct Ruling {
    /// Why nothing may be changed, a line for each reason. The other fields are empty then.
    QString refusal;
    /// The plan's, less the bytes that they leave as they are. By file, from front to back.
    std::vector<Replacement> replacements = {};
    /// The files as they would be, with the entries' ids kept. Null if no byte changes.
    SnapshotPointer after = {};
    /// What would happen although it was not the point. Someone must agree to these first.
    std::vector<Consequence> consequences = {};
    /// The entry at the plan's focus, or 0.
    EntryId produced = 0;
    /// The plan's.
    Ending ending = Ending::Unsaid;
    /// What the edit does to ceilings, as Review would say it. Only beside consequences.
    std::vector<ReviewLine> lines = {};
};

/// The one gate that every edit passes, except typing in the text. It applies the plan to a copy, reads the result and
/// compares meanings. `request.previous` must be the snapshot that the plan was made on, and the rest of the request
/// what that was analysed with; its revision becomes the result's. Times are told for a cluster at this UTC offset.
/// Safe to call on any thread.
Ruling judge(const Plan &plan, AnalysisRequest request, int clusterOffset);

} // namespace lsb
