#pragma once

#include "model/edit/entries/freshnames.h"
#include "model/edit/text/plan.h"

namespace lsb {

/// Puts a copy with its comments after the entry, under new names. An included file that holds such a name is written
/// out in the copy, since the name could not differ otherwise.
Plan duplicateEntry(const Snapshot &snapshot, const Entry &entry);

/// One name in place of another, in values and as a part of the entry's own name.
struct Substitution {
    std::string from;
    std::string to;
};

/// The same for one of many copies, which take their names from one source. `behind` must be a neighbour of the same
/// shape. Appends the signature of each new entry.
Plan duplicateWith(const Snapshot &snapshot, const Entry &entry, FreshNames &names, const Substitution &substitution,
                   const Entry &behind, std::vector<std::string> &signatures);

} // namespace lsb
