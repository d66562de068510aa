#pragma once

#include "model/compare/written.h"
#include "model/edit/take/otherfiles.h"
#include "model/edit/text/plan.h"

namespace lsb {

/// Some changes, and the version whose meaning they are to get.
struct Taking {
    SnapshotPointer theirs;
    Written written;
    /// Theirs is our own text before some edits, so its bytes are to come back.
    bool isOwnText = false;
    /// If set, only what theirs changes against this version is taken. What we have changed beside that stays.
    SnapshotPointer base = {};
    /// From the identityOf() an entry in the base to ours, where we have renamed it since.
    std::map<std::string, std::string> renamed = {};
    /// For pasted text, the transferUnits() of its source. Such text is no whole version, so what it lacks stays.
    QByteArray units = {};
};

/// Makes the chosen entries mean what they do in their version: changed, added or removed, with their end dates. Our
/// layout and our comments stay. A grant goes as a whole. It reads the files several times.
Plan takeEntries(const Snapshot &ours, const Taking &taking);
/// The part of it that lies in the cluster's other files. It comes first, since the entries may count in its unit.
OtherFilesTaken takeInOtherFiles(const Snapshot &ours, const Taking &taking);
/// For a command. Refused for a name that neither version is known to have.
Plan takeNamed(const Snapshot &ours, const SnapshotPointer &theirs, SectionKind kind,
               const std::vector<std::string> &names);

} // namespace lsb
