#pragma once

#include "model/structure/entry.h"

#include <unordered_set>

namespace lsb {

/// Finds a name that is used twice at the same time of the week, without comparing all pairs.
class ClashIndex
{
public:
    struct Clash {
        Subject earlier;
        /// When the name was taken already.
        Activity during;
        Overlap overlap = Overlap::Never;

        explicit operator bool() const { return overlap != Overlap::Never; }
    };

    /// Records a use for the time that its value is active, and returns its clash with earlier ones.
    Clash add(std::string name, Subject use);
    Clash find(const std::string &name, const Activity &activity) const;

private:
    struct Record {
        Activity taken;
        /// Only those that took a minute which was still free.
        std::vector<Subject> uses;
    };

    static Clash clashWith(const Record &record, const Activity &activity);

    std::unordered_map<std::string, Record> m_records;
};

/// Nearly all names are unique. Their hashes tell the few that are worth an index.
std::unordered_set<std::size_t> repeatedIn(std::vector<std::size_t> hashes);

} // namespace lsb
