#pragma once

#include "model/compare/amendments.h"
#include "model/words/jobwords.h"

namespace lsb {

// What was written, as sentences. These are true whatever follows from them.

QStringList describeWritten(const EntryPair &pair, const Impact &impact);

struct AmendmentWords {
    /// What they are about, such as "sta (lsb.users)".
    QStringList titles;
    QStringList sentences;

    static AmendmentWords of(const std::vector<Amendment> &amendments, JobWords &words);
};

} // namespace lsb
