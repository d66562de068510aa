#include "model/compare/changedcaps.h"

namespace lsb {

namespace {

/// The same for caps with the same owner, counters, amount and times, in whichever version.
struct CapGist {
    OwnerKey owner;
    Kinds each;
    Cap::Type type;
    Cap::Trust trust;
    std::string_view resource;
    double amount;
    std::string_view unreadText;
    int times;
    std::array<int, consumerKinds.size()> sets;

    auto operator<=>(const CapGist &) const = default;
};

/// Numbers sets of names and times by what they hold, so that each is compared once.
class CapGists
{
public:
    explicit CapGists(const ClusterWeek &week) : m_week(week) {}

    CapGist of(const Cap &cap, const OwnerKey &owner)
    {
        CapGist gist{owner,
                     cap.each,
                     cap.type,
                     cap.trust,
                     cap.resource,
                     cap.amount,
                     cap.type == Cap::Type::Unread ? cap.text : std::string_view(),
                     numberOf(cap.during),
                     {}};
        std::ranges::transform(cap.jobs, gist.sets.begin(), [this](const NameSet *set) { return numberOf(set); });
        return gist;
    }

private:
    int numberOf(const NameSet *set)
    {
        if (!set)
            return -1;
        if (const auto known = m_known.find(set); known != m_known.end())
            return known->second;
        const auto [first, last] = m_setsByHash.equal_range(set->hash());
        const auto same = std::find_if(first, last, [set](const auto &each) { return each.second->isSameAs(*set); });
        const NameSet *earliest = same == last ? m_setsByHash.emplace(set->hash(), set)->second : same->second;
        return m_known[set] = earliest->number;
    }

    int numberOf(const Activity &during)
    {
        const auto [known, isNew] = m_knownTimes.try_emplace(during.identity());
        if (isNew) {
            const std::array times{m_week.minutesOf(during), during.minutes(0), during.minutes(60)};
            known->second = m_times.try_emplace(times, int(m_times.size())).first->second;
        }
        return known->second;
    }

    const ClusterWeek &m_week;
    std::unordered_map<const NameSet *, int> m_known;
    std::unordered_multimap<std::size_t, const NameSet *> m_setsByHash;
    std::unordered_map<const void *, int> m_knownTimes;
    std::map<std::array<WeekSet, 3>, int> m_times;
};

struct Suspect {
    const Cap *cap;
    CapGist gist;
};

/// The caps of one version that the other may lack.
std::vector<Suspect> suspectsOf(const Impact &impact, Version version, CapGists &gists)
{
    const bool isOneCluster = &impact.cluster(Version::Before) == &impact.cluster(Version::After);
    std::vector<Suspect> suspects;
    for (const Cap &cap : impact.limits(version).caps()) {
        const OwnerKey key = OwnerKey::of(impact, cap);
        const bool isUnchanged = isOneCluster && cap.limit && key.pair && key.pair->isWrittenAlike;
        // What was not read and is no entry's key is told by its line or its file.
        const bool isToldElsewhere = cap.type == Cap::Type::Unread && !cap.limit && !cap.slotCap;
        if (!isUnchanged && !isToldElsewhere)
            suspects.push_back({&cap, gists.of(cap, key)});
    }
    return suspects;
}

std::vector<const CapGist *> sortedGistsOf(const std::vector<Suspect> &suspects)
{
    std::vector<const CapGist *> gists;
    gists.reserve(suspects.size());
    for (const Suspect &suspect : suspects)
        gists.push_back(&suspect.gist);
    std::ranges::sort(gists, [](const CapGist *a, const CapGist *b) { return *a < *b; });
    return gists;
}

} // namespace

OwnerKey OwnerKey::of(const Impact &impact, const Cap &cap)
{
    if (const EntryPair *pair = impact.pairOf(cap.trust == Cap::Trust::Replaced ? cap.rival : cap.limit))
        return {pair};
    if (cap.limit)
        return {nullptr, Domain::None, cap.limit->name};
    if (cap.row)
        return {nullptr, cap.row->domain, cap.subject};
    return {nullptr, cap.jobs[Domain::Host] ? Domain::Host : Domain::Queue, cap.subject};
}

std::vector<const Cap *> ChangedCaps::ofBothVersions() const
{
    std::vector<const Cap *> all = caps.before;
    all.insert(all.end(), caps.after.begin(), caps.after.end());
    return all;
}

std::map<OwnerKey, ChangedCaps> changedCapsOf(const Impact &impact)
{
    std::map<OwnerKey, ChangedCaps> owners;
    for (const EntryPair &pair : impact.diff().pairs) {
        if (!pair.changes.empty() && pair.shown().kind == SectionKind::Limit)
            owners.try_emplace({&pair});
    }
    CapGists gists(impact.week());
    const Versions<std::vector<Suspect>> suspects{suspectsOf(impact, Version::Before, gists),
                                                  suspectsOf(impact, Version::After, gists)};
    for (const Version version : bothVersions) {
        const std::vector<const CapGist *> others = sortedGistsOf(suspects[otherThan(version)]);
        for (const auto &[cap, gist] : suspects[version]) {
            if (std::ranges::binary_search(others, &gist, [](const CapGist *a, const CapGist *b) { return *a < *b; }))
                continue;
            ChangedCaps &changed = owners[gist.owner];
            changed.caps[version].push_back(cap);
            changed.isPartlyUnread |= cap->slotCap && cap->slotCap->isUnread;
        }
    }
    for (const Version version : bothVersions) {
        for (const auto &[cap, gist] : suspects[version]) {
            if (cap->limit && cap->trust == Cap::Trust::Possible && owners.contains(gist.owner))
                owners[gist.owner].isPartlyUnread = true;
        }
    }
    return owners;
}

} // namespace lsb
