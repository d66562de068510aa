#pragma once

#include "model/compare/effect.h"
#include "model/compare/impact.h"
#include "model/limits/ceilings.h"

namespace lsb {

/// Null stands for any name, and is the same only as itself.
bool haveSameMembers(const NameSet *a, const NameSet *b);

/// Two versions of one cap that count other names of one kind, and are otherwise about the same.
struct Regrouping {
    Versions<const Cap *> cap;
    Domain kind;
    /// Those that only this version counts.
    Versions<Names> only;

    /// Whether some names are counted in both versions.
    bool keepsSome() const { return cap.before->jobs[kind]->listed != only.before; }
    bool keepsAmount() const { return cap.before->amount == cap.after->amount; }
    /// Whether the names share a counter. Its rows then compare the jobs of one set of names with themselves, which
    /// would make a new member look like a cut of the quota.
    bool isShared() const { return !cap.after->countsEach(kind) && cap.before->amount > 0 && cap.after->amount > 0; }
    Names movedNames() const { return only.before | only.after; }
};

/// Only those in which no version has names without number that the other lacks.
std::vector<Regrouping> regroupingsOf(const Effect &effect);

/// What it means for these of the names that join or leave a shared counter, and for those who stay.
Facts factsAboutSharers(const Effect &effect, const Regrouping &regrouping, const Names &names, Ceilings &ceilings);
/// Where it differs. The caps must have one counter each.
std::vector<TotalMoved> totalsOf(const Effect &effect, const Regrouping &regrouping, Ceilings &ceilings);

/// Of the limit's lists whose members are not known. None has a substitute yet.
std::vector<ExclusionChanged> exclusionsOf(const Effect &effect);

} // namespace lsb
