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
    std::string name;
    /// The word of the list that brings it in.
    std::string_view written;
};

/// The words of a list and the hosts that it holds for sure, for as long as `visit` returns true.
void visitHosts(const NameSpace &space, std::string_view list, const std::function<bool(const Member &)> &visit)
{
    const ListedNames names = parseNames(list);
    std::unordered_set<std::string> excluded;
    ListedNames exclusions;
    for (const ListedName &listed : names | std::views::filter(&ListedName::isExcluded)) {
        excluded.insert(space.keyOf(listed.name));
        exclusions.push_back({listed.name, listed.name});
    }
    const QBitArray out = excluded.empty() ? QBitArray() : space.evaluate(exclusions).possible;
    for (const ListedName &listed : names) {
        if (excluded.contains(space.keyOf(listed.name)))
            continue;
        const NameSpace::Group *group = space.group(listed.name);
        const int own = space.idOf(listed.name);
        const bool allBut = listed.name == "all" && !excluded.empty();
        const bool isExcluded = !excluded.empty() && (group || (own != NameSpace::stranger && out.testBit(own)));
        // Even a group that a script fills clashes with itself.
        if (!allBut && !isExcluded && !visit({std::string(listed.name), listed.text}))
            return;
        for (int id = 1; (group || allBut) && id < space.size(); ++id) {
            const bool isMember = (allBut || group->members.sure.testBit(id)) && (out.isEmpty() || !out.testBit(id));
            if (isMember && !visit({space.nameOf(id), listed.text}))
                return;
        }
    }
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
        constexpr int mostAfterClash = 100;
        int afterClash = 0;
        bool hasMembers = false;
        visitHosts(findings.meaning().cluster->hosts, value.text, [&](const Member &host) {
            hasMembers = true;
            report(host.name == "all" ? m_anyHost.find({}, value.activity) : m_hosts.find("ALL", value.activity), host);
            report(m_hosts.add(findings.meaning().cluster->hosts.keyOf(host.name), {&policy, &value}), host);
            // Thousands of policies on one large group must not cost its size each.
            return !reported || ++afterClash <= mostAfterClash;
        });
        if (hasMembers)
            m_anyHost.add({}, {&policy, &value});
    }

private:
    ClashIndex m_hosts;
    ClashIndex m_anyHost;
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
