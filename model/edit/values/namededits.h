#pragma once

#include "model/edit/batch/batch.h"
#include "model/edit/values/valueedits.h"

namespace lsb {

/// An entry as a command names it.
struct EntryAddress {
    SectionKind kind;
    /// A dash for one that has no name.
    std::string name;
    /// Picks one of several entries, or one #if branch. 0 for none.
    int line = 0;
};

/// Sets values in the one entry that fits the address. The slots of the changes are worked out here. Values that LSF
/// would reject are refused, since nobody is there to see the finding. With an ending, the end dates that these values
/// have move to that day, or go.
Plan setValuesAt(const Snapshot &snapshot, const EntryAddress &address, std::vector<Change> changes,
                 Ending ending = Ending::Unsaid, QDate lastDay = {});

/// Behind the entry of that name or, without one, behind the last of its kind in the root file. As a row if `after`
/// names one.
Batch addNamed(const Snapshot &snapshot, SectionKind kind, const std::vector<Change> &values, const std::string &after);
/// Each entry of these names, in every branch.
Batch removeNamed(const Snapshot &snapshot, SectionKind kind, const std::vector<std::string> &names);
/// The last entry of that name, or null.
const Entry *lastNamed(const Snapshot &snapshot, SectionKind kind, std::string_view name);

} // namespace lsb
