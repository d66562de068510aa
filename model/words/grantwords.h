#pragma once

#include "model/rules/snapshot.h"

namespace lsb {

/// In the unit that caps count in.
double amountOf(const Meaning &meaning, const GrantTerms &terms);
/// "Grant for ada"
QString titleOf(const GrantTerms &terms);
/// "60 slots in queue long until 31 Jan 2027"
QString describe(const Meaning &meaning, const GrantTerms &terms);
/// The same with its reason, and with a word of warning if its amount has been changed by hand.
QString describe(const Meaning &meaning, const Grant &grant);

} // namespace lsb
