#pragma once

#include "model/ceilings/partition.h"

namespace lsb {

/// The most that all jobs of a question could use together on an idle cluster.
struct Ceiling {
    /// Null where there is none.
    const Bound *cap = nullptr;
    /// False where a cap that we cannot decide would be tighter, or this one may be replaced.
    bool isCertain = true;
    bool isBarred = false;

    /// No ceiling is higher than any.
    std::pair<std::int64_t, std::int64_t> height() const;
    auto key() const
    {
        return std::tuple(cap ? cap->origin() : nullptr, cap && cap->isPersonal(), isCertain, isBarred);
    }
    bool operator==(const Ceiling &other) const { return key() == other.key(); }
    auto operator<=>(const Ceiling &other) const { return key() <=> other.key(); }
};

/// The times of each ceiling. They lie apart.
using CeilingTimes = std::map<Ceiling, WeekSet>;

/// The times must hold the minute.
const Ceiling &ceilingAt(const CeilingTimes &times, int minute);

/// The bounds on a resource that hold in some of these minutes.
Claims claimsOn(const Survey &survey, std::string_view resource, const WeekSet &within);
/// What the claims of one side come to. Their times together are `within`.
CeilingTimes settle(const Claims &claims, int side, const WeekSet &within);

/// The ceilings of all questions of a survey with one side. Each question is in one tile. It points into the survey.
struct Ceilings {
    std::vector<Tile> tiles;
    Numbering<CeilingTimes> results;

    Ceilings(const Survey &survey, std::string_view resource, const WeekSet &within);
    Q_DISABLE_COPY_MOVE(Ceilings)
    ~Ceilings() = default;
};

} // namespace lsb
