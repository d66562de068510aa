#pragma once

#include "model/ceilings/impact.h"
#include "model/queries/meaningdiff.h"

namespace lsb {

/// A limit that has changed, and moves no ceiling of the questions that were asked.
struct QuietChange {
    QString title;

    /// What has changed, a line each.
    QStringList changes;
    QString reason;
    /// The further kinds of consumer along which it may move one.
    Domains needs = 0;
};

/// The changes must be those between the two sides, with renames recognised.
std::vector<QuietChange> quietChangesOf(const Impact &impact, const std::vector<MeaningChange> &changes);
/// For each changed limit that needs more than the questions give, those kinds.
std::set<Domains> kindsLackedBy(const Survey &survey, const std::vector<MeaningChange> &changes);
std::vector<Domain> domainsIn(Domains domains);

} // namespace lsb
