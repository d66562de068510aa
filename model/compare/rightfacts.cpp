#include "model/compare/rightfacts.h"

namespace lsb {

Rights::Rights(const Impact &impact)
{
    for (const Version version : bothVersions) {
        for (const auto &[entry, right, during] : weekOf<ReservationRight>(impact.snapshot(version), impact.week())) {
            const auto partsOf = [&](Domain kind, std::string_view list) {
                return impact.present(version, kind, impact.names().list(impact.cluster(version), kind, list)->parts());
            };
            const Permit permit{impact.pairOf(entry), partsOf(Domain::User, right.users),
                                partsOf(Domain::Host, right.hosts),
                                minutesWithin(right.windows, during, impact.week())};
            if (!permit.users.isEmpty() && !permit.hosts.isEmpty())
                m_permits[version].emplace(permit.pair, permit);
        }
    }
}

std::vector<Rights::Permit> Rights::without(const std::vector<Permit> &permits, const Permit &other)
{
    // All names hold the members of any group, known or not.
    const auto widened = [](const Names &names) {
        return names.hasAll(Names::One) ? names | Names::all(Names::Unlisted) : names;
    };
    const Names users = widened(other.users);
    const Names hosts = widened(other.hosts);
    std::vector<Permit> rest;
    for (const Permit &own : permits) {
        if (!own.users.intersects(users) || !own.hosts.intersects(hosts) || !own.during.intersects(other.during)) {
            rest.push_back(own);
            continue;
        }
        rest.push_back({own.pair, own.users - users, own.hosts, own.during});
        rest.push_back({own.pair, own.users & users, own.hosts - hosts, own.during});
        rest.push_back({own.pair, own.users & users, own.hosts & hosts, own.during - other.during});
    }
    std::erase_if(
        rest, [](const Permit &each) { return each.users.isEmpty() || each.hosts.isEmpty() || each.during.isEmpty(); });
    return rest;
}

std::vector<Rights::Permit> Rights::permitsOf(const EntryPair &pair, Version version) const
{
    const auto [first, last] = m_permits[version].equal_range(&pair);
    std::vector<Permit> permits;
    std::ranges::copy(std::ranges::subrange(first, last) | std::views::values, std::back_inserter(permits));
    return permits;
}

std::vector<RightMoved> Rights::movedBy(const EntryPair &pair) const
{
    std::vector<RightMoved> moved;
    for (const Version version : bothVersions) {
        // Its own other version takes most of it away at once.
        std::vector<Permit> rest = permitsOf(pair, version);
        for (const Permit &other : permitsOf(pair, otherThan(version)))
            rest = without(rest, other);
        for (const Permit &other : m_permits[otherThan(version)] | std::views::values) {
            if (rest.empty())
                break;
            rest = without(rest, other);
        }
        for (const Permit &permit : rest)
            moved.push_back({permit.users, permit.hosts, permit.during, version == Version::After});
    }
    return moved;
}

} // namespace lsb
