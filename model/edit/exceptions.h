#pragma once

#include "model/edit/batch.h"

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
/// with the new amount. The caps that it cannot lift are in the remarks.
Batch grantException(const Snapshot &snapshot, const Exception &exception);
/// Removes the exclusions that lsbedit has added for those of the entries that are exceptions. An item for each limit.
std::vector<BatchItem> exclusionsGoingWith(const Snapshot &snapshot, const std::vector<const Entry *> &entries);
/// Removes an entry together with such an exclusion.
Plan deleteEntry(const Snapshot &snapshot, const Entry &entry);
/// Removes any entry for one user, and that user's exclusion from the limit that it stands in for.
Plan takeBack(const Snapshot &snapshot, const Entry &entry);

} // namespace lsb
