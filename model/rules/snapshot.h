#pragma once

#include "model/config/pools.h"
#include "model/meaning/meaning.h"
#include "model/rules/finding.h"
#include "model/structure/headings.h"

#include <map>

namespace lsb {

/// A finding as it shows in one entry. One in a line that several entries share has a mark in each.
struct Mark {
    Subject subject;
    const Finding *finding;
};

/// Of an expectation.
enum class Standing { Holds, Unproved, Broken, Unreadable };

/// All that is known about one state of a file and its includes: its meaning, and what the rules say to it.
/// Immutable once analyse() has returned it.
struct Snapshot : Meaning {
    int revision = 0;
    /// As in its request.
    EntryId unfinished = 0;
    /// Its budget has not sufficed for all findings that need ceilings.
    bool isCutShort = false;
    /// In reading order.
    std::vector<Finding> findings;
    /// In the order of the entries.
    std::vector<Mark> marks;
    std::vector<Heading> headings;
    /// The expectations that do not hold, even if their warning is allowed.
    std::map<const Entry *, Standing> standings;
    /// By the cluster's files alone.
    Pools pools{*this};

    const Finding *finding(quint64 key) const;
    std::span<const Mark> marksOf(const Entry &entry) const;
    Standing standingOf(const Entry &expectation) const;
    Severity worstOf(const Entry &entry) const;
    int count(Severity severity) const;
    /// The finding that says why one of the files is no text at all, or null.
    const Finding *illegibility() const;
};

using SnapshotPointer = std::shared_ptr<const Snapshot>;

} // namespace lsb
