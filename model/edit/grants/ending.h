#pragma once

#include "model/edit/text/plan.h"

#include <set>

namespace lsb {

using Grants = std::vector<const Grant *>;

/// Takes back all that they have written, and ends those of the same users that rest on them. An amount that has been
/// changed since stays. The entries in `going` are left to whoever removes them.
Plan endGrants(const Snapshot &snapshot, Grants grants, const std::set<const Entry *> &going = {});
/// Gives each of its comments these terms.
Plan rewordGrant(const Snapshot &snapshot, const Grant &grant, const GrantTerms &terms);
/// Refused if something that it rests on ends before that day.
Plan extendGrant(const Snapshot &snapshot, const Grant &grant, QDate lastDay);
/// Why a grant with these terms cannot rest on the entry, or empty.
QString objectionToEnd(const Snapshot &snapshot, const Entry &entry, const GrantTerms &terms);
/// The one with these terms, or null.
const Grant *findGrant(const Snapshot &snapshot, const GrantTerms &terms);

} // namespace lsb
