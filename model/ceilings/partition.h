#pragma once

#include "model/ceilings/survey.h"

namespace lsb {

/// A bound, and whether it applies to the names that have been chosen so far.
struct Claim {
    const Bound *bound;
    Applies applies;

    auto operator<=>(const Claim &) const = default;
};

/// In the order of the survey's bounds.
using Claims = std::vector<Claim>;
/// The classes of each kind. It stands for every combination of them.
using Crowd = std::vector<std::vector<int>>;

struct Tile {
    Crowd crowd;
    int result;
};

/// Gets the claims on some questions, and returns the numbers of its results for them.
using Judge = std::function<std::vector<int>(const Claims &)>;

/// Splits all questions into tiles with one result. It judges each list of claims once, and leaves out those that a
/// tighter one covers throughout `within`. With two sides, it passes over questions on which no changed bound bears.
std::vector<Tile> partition(const Survey &survey, const Claims &claims, const WeekSet &within, const Judge &judge);

/// Numbers things in the order in which they come.
template <typename Key>
class Numbering
{
public:
    int numberOf(Key key)
    {
        const auto [found, isNew] = m_numbers.try_emplace(std::move(key), int(m_keys.size()));
        if (isNew)
            m_keys.push_back(&found->first);
        return found->second;
    }
    const Key &operator[](int number) const { return *m_keys[number]; }

private:
    std::map<Key, int> m_numbers;
    std::vector<const Key *> m_keys;
};

} // namespace lsb
