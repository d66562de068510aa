#include "model/cluster/bitarrays.h"
#include "model/meaning/clashindex.h"
#include "model/rules/checks.h"

#include <unordered_set>

namespace lsb {

namespace {

void checkTimers(const Entry &policy, Findings &findings)
{
    for (const Value &window : policy.valuesOf(Key::TimeWindow)) {
        const int longest = window.isValid() ? parseWindowValue(window.text).minutes(0).longestStretch() : 0;
        for (const Value &timer : policy.values) {
            const bool isTimer = timer.spec && timer.spec->kind == ValueKind::Minutes && timer.isValid();
            if (isTimer && longest > 0 && wholeNumber(timer.text) > longest
                && timer.activity.overlaps(window.activity) != Overlap::Never)
                findings.add(Rule::TimerLongerThanWindow, {&policy, &timer}, {timer.keyName(), timer.text});
        }
    }
}

void checkDefaults(const Entry &policy, Findings &findings)
{
    if (!policy.find(Key::Hosts) && !policy.mayHide(Key::Hosts))
        findings.add(Rule::PolicyForRemainingHosts, {&policy});
    if (!policy.find(Key::TimeWindow) && !policy.mayHide(Key::TimeWindow) && !policy.find(Key::MinIdleTime)
        && !policy.find(Key::CycleTime))
        findings.add(Rule::PolicyAlwaysActive, {&policy});
}

struct Member {
    std::string_view name;
    /// The word of the list that brings it in.
    std::string_view written;
};

/// The words of a list and the hosts that it holds for sure, which are added to `seen`. Of those that were there
/// already one stands for all, so that thousands of policies on one large group do not cost its size each.
std::vector<Member> membersOf(const NameSpace &space, std::string_view list, QBitArray &seen)
{
    const ListedNames names = parseNames(list);
    std::unordered_set<std::string> excluded;
    ListedNames exclusions;
    for (const ListedName &listed : names | std::views::filter(&ListedName::isExcluded)) {
        excluded.insert(space.keyOf(listed.name));
        exclusions.push_back({listed.name, listed.name});
    }
    const QBitArray out = excluded.empty() ? QBitArray() : space.evaluate(exclusions).possible;
    const QBitArray earlier = seen;
    std::vector<Member> members;
    for (const ListedName &listed : names) {
        if (excluded.contains(space.keyOf(listed.name)))
            continue;
        const NameSpace::Group *group = space.group(listed.name);
        const int own = space.idOf(listed.name);
        const bool allBut = listed.name == "all" && !excluded.empty();
        const bool isExcluded = !excluded.empty() && (group || (own != NameSpace::stranger && out.testBit(own)));
        // Even a group that a script fills clashes with itself.
        if (!allBut && !isExcluded)
            members.push_back({listed.name, listed.text});
        if (!group && !allBut)
            continue;
        QBitArray hosts = allBut ? QBitArray(space.size(), true) : group->members.sure;
        if (!out.isEmpty())
            hosts &= ~out;
        hosts.clearBit(NameSpace::stranger);
        std::vector<int> ids = positionsUnlike(hosts & earlier, false, 1);
        std::ranges::copy(positionsUnlike(hosts & ~seen, false), std::back_inserter(ids));
        for (const int id : ids)
            members.push_back({space.nameOf(id), listed.text});
        seen |= hosts;
    }
    return members;
}

class PolicyHosts
{
public:
    void check(const Entry &policy, const Value &value, Findings &findings)
    {
        bool reported = false;
        const auto report = [&](const ClashIndex::Clash &clash, const Member &host) {
            if (!clash || clash.earlier.entry == &policy || std::exchange(reported, true))
                return;
            findings
                .addWithin(Rule::HostInTwoPolicies, {&policy, &value}, host.written,
                           {host.name, clash.earlier.entry->name})
                .when(clash.overlap)
                .against(clash.earlier);
        };
        const NameSpace &space = findings.meaning().cluster->hosts;
        QBitArray &seen = m_seen.try_emplace(value.activity.identity(), space.size()).first->second;
        const std::vector<Member> members = membersOf(space, value.text, seen);
        for (const Member &host : members) {
            report(host.name == "all" ? m_anyHost.find({}, value.activity) : m_hosts.find("ALL", value.activity), host);
            report(m_hosts.add(space.keyOf(host.name), {&policy, &value}), host);
        }
        if (!members.empty())
            m_anyHost.add({}, {&policy, &value});
    }

private:
    ClashIndex m_hosts;
    ClashIndex m_anyHost;
    /// By the identity of their times.
    std::unordered_map<const void *, QBitArray> m_seen;
};

} // namespace

void checkPowerPolicies(const Meaning &meaning, Findings &findings)
{
    PolicyHosts hosts;
    for (const Entry &policy : meaning.liveEntries(SectionKind::Power)) {
        checkTimers(policy, findings);
        checkDefaults(policy, findings);
        for (const Value &value : policy.valuesOf(Key::Hosts)) {
            if (value.isValid() && !policy.isIgnored())
                hosts.check(policy, value, findings);
        }
    }
}

} // namespace lsb
