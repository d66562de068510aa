#pragma once

#include "model/ask/explanation.h"
#include "model/use/waiting.h"
#include "model/words/reviewline.h"

namespace lsb {

// What current use adds to the other answers. The usage must be of the same snapshot as the explanation.

/// The counters in which the job would count, the fullest first.
std::vector<Usage::Counter> countersOf(const Explanation &explanation, const Usage &usage);
/// "grp_dv: dv together, 400 of 400 slots"
QString describe(const Usage &usage, const Usage::Counter &counter);

/// Why a job does not start. It points into the explanation.
struct Pendency {
    Waiting waiting;
    /// The job of the listing that was asked about, or null. Without one, or its size, one slot is assumed.
    const JobListing::PendingJob *job = nullptr;
    /// Whether a cap may hold it although `waiting` does not say so.
    bool isInDoubt = false;

    static Pendency of(const Explanation &explanation, const Usage &usage, const JobListing::PendingJob *job);

    /// The counters that hold it, or that none does.
    QString headline() const;
    /// LSF's own reason, and what is assumed or not known.
    QStringList remarks() const;
};

// For these, the usage must be of the new version.

/// Of the fullest of its counters. Nothing if the amount does not hold now, or the listing cannot tell.
std::optional<qint64> usedOf(const MovedAmount &amount, const Usage &usage);
/// The counters that would be over their new amount at once.
QStringList overOf(const std::vector<MovedAmount> &cuts, const Usage &usage);
/// Adds those to the line.
void addUse(ReviewLine &line, const Usage &usage);

} // namespace lsb
