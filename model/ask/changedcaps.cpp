#include "model/ask/changedcaps.h"

namespace lsb {

namespace {

/// Gives equal hashes to caps with the same counters, amount and times, in whichever version.
class Fingerprints
{
public:
    explicit Fingerprints(const ClusterWeek &week) : m_week(week) {}

    std::size_t of(const Cap &cap, const OwnerKey &owner)
    {
        const auto hashOf = std::hash<std::string_view>();
        const auto &[pair, kind, name] = owner;
        std::size_t hash =
            qHashMulti(0, pair, int(kind), hashOf(name), cap.each, int(cap.type), int(cap.trust), hashOf(cap.resource),
                       cap.amount, cap.type == Cap::Type::Unread ? hashOf(cap.text) : 0, of(cap.during));
        for (const NameSet *set : cap.jobs)
            hash = qHashMulti(0, hash, set ? of(*set) : 0);
        return hash;
    }

private:
    std::size_t of(const NameSet &set)
    {
        const auto [known, isNew] = m_known.try_emplace(&set);
        return isNew ? known->second = set.hash() : known->second;
    }

    std::size_t of(const Activity &during)
    {
        const auto [known, isNew] = m_known.try_emplace(during.identity());
        if (!isNew)
            return known->second;
        for (const WeekSet &minutes : {m_week.minutesOf(during), during.minutes(0), during.minutes(60)})
            known->second = qHashBits(minutes.spans().data(), minutes.spans().size() * sizeof(Span), known->second + 1);
        return known->second;
    }

    const ClusterWeek &m_week;
    std::unordered_map<const void *, std::size_t> m_known;
};

} // namespace

OwnerKey ownerKeyOf(const Impact &impact, const Cap &cap)
{
    if (const EntryPair *pair = impact.pairOf(cap.trust == Cap::Trust::Replaced ? cap.rival : cap.limit))
        return {pair, Domain::None, {}};
    if (cap.limit)
        return {nullptr, Domain::None, cap.limit->name};
    if (cap.row)
        return {nullptr, cap.row->domain, cap.subject};
    return {nullptr, cap.jobs[Domain::Host] ? Domain::Host : Domain::Queue, cap.subject};
}

std::map<OwnerKey, CapOwner> changedCapsOf(const Impact &impact)
{
    std::map<OwnerKey, CapOwner> owners;
    for (const EntryPair &pair : impact.diff().pairs) {
        if (!pair.changes.empty() && pair.shown().kind == SectionKind::Limit)
            owners[{&pair, Domain::None, {}}].pair = &pair;
    }
    const bool isOneCluster = impact.snapshot(0).cluster == impact.snapshot(1).cluster;
    Fingerprints fingerprints(impact.week());
    std::array<std::vector<std::pair<const Cap *, std::size_t>>, 2> suspects;
    std::array<std::unordered_set<std::size_t>, 2> present;
    for (const int side : {0, 1}) {
        for (const Cap &cap : impact.limits(side).caps()) {
            const OwnerKey key = ownerKeyOf(impact, cap);
            const EntryPair *pair = std::get<0>(key);
            const bool isUnchanged = isOneCluster && cap.limit && pair && pair->isWrittenAlike;
            // What was not read and is no entry's key is told by its line or its file.
            if (isUnchanged || (cap.type == Cap::Type::Unread && !cap.limit && !cap.slotCap))
                continue;
            present[side].insert(suspects[side].emplace_back(&cap, fingerprints.of(cap, key)).second);
        }
    }
    for (const int side : {0, 1}) {
        for (const auto &[cap, fingerprint] : suspects[side]) {
            if (present[1 - side].contains(fingerprint))
                continue;
            const OwnerKey key = ownerKeyOf(impact, *cap);
            owners[key].pair = std::get<0>(key);
            owners[key].changed[side].push_back(cap);
            owners[key].isPartlyUnread |= cap->slotCap && cap->slotCap->isUnread;
        }
    }
    for (const Cap *cap : suspects | std::views::join | std::views::keys) {
        if (const auto owner =
                cap->limit && cap->trust == Cap::Trust::Possible ? owners.find(ownerKeyOf(impact, *cap)) : owners.end();
            owner != owners.end())
            owner->second.isPartlyUnread = true;
    }
    return owners;
}

} // namespace lsb
