#include "model/cluster/namesets.h"
#include "model/meaning/clashindex.h"
#include "model/rules/checks.h"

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
        visitCertainMembers(*findings.meaning().cluster, Domain::Host, value.text, [&](const Member &host) {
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
