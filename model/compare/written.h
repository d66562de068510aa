#pragma once

#include <QString>

#include <set>
#include <string>

namespace lsb {

class Impact;
struct Cause;
struct Entry;
struct Judgement;
struct Snapshot;

/// A queue, a group, a host or the like in the cluster's other files, or one of its keys. Section and key are in upper
/// case.
struct RecordKey {
    /// Empty in lsf.conf.
    std::string section;
    /// Empty for a key of the whole cluster.
    std::string subject;
    /// Empty for all.
    std::string key = {};

    /// Hosts match in any case.
    static RecordKey of(std::string_view section, std::string_view subject, std::string_view key = {});
    std::strong_ordering operator<=>(const RecordKey &) const = default;
};

/// What was written for some changes, in terms that hold in every version of the files.
struct Written {
    /// By keyOf(), with the old and the new name of an entry that was renamed.
    std::set<std::string> entries = {};
    bool poolOrder = false;
    /// The code of lines that were not understood.
    std::set<std::string> lines = {};
    std::set<RecordKey> records = {};
    /// The usual names of other files that are so faulty that no part of them can be told from another.
    std::set<QString> files = {};

    /// The identityOf() an entry, and the gist of an expectation.
    static std::string keyOf(const Snapshot &snapshot, const Entry &entry);
    static Written of(const Cause &cause, const Impact &impact, const Judgement &judgement);

    bool operator==(const Written &) const = default;
    bool isEmpty() const { return *this == Written(); }
    void add(const Written &other);
};

} // namespace lsb
