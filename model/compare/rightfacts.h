#pragma once

#include "model/compare/facts.h"
#include "model/compare/impact.h"

namespace lsb {

/// The reservation rights of both versions.
class Rights
{
public:
    explicit Rights(const Impact &impact);

    /// What the entry allows in one version, and no right does in the other. Losses come first.
    std::vector<RightMoved> movedBy(const EntryPair &pair) const;

private:
    /// Each of the users may reserve each of the hosts in each of the minutes.
    struct Permit {
        const EntryPair *pair;
        Names users;
        Names hosts;
        WeekSet during;
    };

    static std::vector<Permit> without(const std::vector<Permit> &permits, const Permit &other);
    std::vector<Permit> permitsOf(const EntryPair &pair, Version version) const;

    /// Those of one entry stand together.
    Versions<std::multimap<const EntryPair *, Permit>> m_permits;
};

} // namespace lsb
