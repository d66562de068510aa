#pragma once

#include "model/edit/batch/batch.h"
#include "model/edit/grants/request.h"
#include "model/limits/moment.h"

namespace lsb {

struct GrantOffer {
    /// One item with its parts, or else an objection for each thing in the way.
    Batch batch;
    /// The ceiling that results, as a sentence. Empty if there is no grant.
    QString outcome = {};
    /// Of these, no file tells whether the user is in them, and it matters.
    std::set<std::string> openGroups = {};
    /// It needs a shared limit to be raised.
    bool meetsShared = false;
};

/// Makes the user's ceiling that amount wherever it is lower, with few entries, and leaves all other users their own
/// amounts. It takes the place of a grant for the same jobs. The moment only tells the cluster's zone.
GrantOffer offerGrant(const Snapshot &snapshot, const GrantRequest &request, Moment moment);
/// Ends the user's grants, and the exceptions that earlier releases have written.
Batch revokeGrants(const Snapshot &snapshot, const std::string &user);

} // namespace lsb
