#pragma once

#include "model/compare/facts.h"

namespace lsb {

/// The counters of a changed cap, in terms that outlive the versions. A listing of jobs tells how full they are.
struct MovedAmount {
    /// In the new version. 0 for the other files, where the name and the path tell the caps.
    EntryId entry;
    QString name;
    QString path;
    std::string resource;
    WeekSet during;
};

/// What differs between two versions for one entry, or for one queue, user or host of the other files.
struct Effect {
    /// Null for what is no entry of the file.
    const EntryPair *pair = nullptr;
    /// The section or, for the other files, Queue, User or Host. Empty for lines outside sections.
    QString section = {};
    QString name = {};
    QString path = {};
    int line = 0;
    /// The caps that only one version has.
    Versions<std::vector<const Cap *>> caps = {};
    Facts facts = {};
    /// The caps of other files that it makes hold, or no longer hold.
    std::vector<const Cap *> movedCaps = {};
    /// Without it, a line that nobody has read may hold the same jobs, and no amount is certain.
    bool isAllRead = true;

    /// Without facts.
    static Effect about(const EntryPair &pair, const Snapshot &shownIn);

    /// The entry's own text says something else.
    bool isWritten() const { return pair && !pair->changes.empty(); }
    MovedAmount amountOf(const CeilingMoved &row) const;
    /// Those whose ceilings fall.
    std::vector<MovedAmount> cuts() const;
    /// What is no cap has its direction only in its cause.
    Verdict verdict() const;
};

} // namespace lsb
