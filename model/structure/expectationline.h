#pragma once

#include "model/structure/commentedout.h"
#include "model/structure/structure.h"

namespace lsb {

// The comment "# lsbedit: expect USERS=sta SLOTS >= 1600 during 8:00-18:00  # CHG-1100", which is an entry of its own.

/// Whether the line is one, or is meant to be: a slip must not switch it off.
bool isExpectation(const Line &line);
/// Whether an expectation can be about this key of a limit, or this resource.
bool isExpectable(std::string_view resource);
/// Their entries, still without values.
std::vector<LooseEntry> expectationLines(const Structure &structure);
/// Fills those entries in, and records what does not parse.
void readExpectations(Structure &structure);
/// From the first consumer to the last window, as it is written.
std::string_view statementOf(const Line &line);

/// The line for these values, without a line end. The resource, the relation and the amount must be among them.
std::string spellExpectation(const std::map<const KeySpec *, std::string> &values);
/// "USERS=sta", or with parentheses for several names.
std::string spellConsumer(const KeySpec &key, std::string_view list);

} // namespace lsb
