#pragma once

#include "model/edit/batch/batch.h"

namespace lsb {

// Every use of one name of one kind, in all branches and includes. Comments and the entries' own names stay.

Batch renameEverywhere(const Snapshot &snapshot, Domain domain, const std::string &from, const std::string &to);
/// Takes the name out of every list. An entry that would be left with nobody, and so hold for everybody, is offered for
/// deletion instead, as an item that needs consent.
Batch retireEverywhere(const Snapshot &snapshot, Domain domain, const std::string &name);

/// Why the text cannot stand for one name in a list, or empty.
QString objectionToName(std::string_view name);

} // namespace lsb
