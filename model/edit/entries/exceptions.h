#pragma once

#include "model/edit/batch/batch.h"

#include <QDate>

namespace lsb {

/// More of a resource for one user, for a while.
struct Exception {
    /// The user, and the queue or more where only such jobs are meant.
    std::map<Domain, std::string> names;
    /// A key or a shared resource.
    std::string resource;
    qint64 amount = 0;
    QDate lastDay;
    std::string reason;
};

/// An item for each personal limit that is in the way at some time of the week: it excludes the user, who gets a copy
/// with the new amount. Where a queue or the like is named, a further limit keeps the old amount for the others.
/// The caps that it cannot lift are in the remarks.
Batch grantException(const Snapshot &snapshot, const Exception &exception);
} // namespace lsb
