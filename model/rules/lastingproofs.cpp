#include "model/rules/lastingproofs.h"

namespace lsb {

namespace {

bool isReadAlike(const Entry &before, const Entry &after)
{
    const auto isSame = [](const Value &a, const Value &b) {
        return a.spec == b.spec && a.text == b.text && a.state == b.state && a.activity == b.activity
               && a.inForce == b.inForce && a.activity.isUnknown() == b.activity.isUnknown();
    };
    return after.kind == before.kind && after.isLive() == before.isLive() && after.broken == before.broken
           && after.incomplete == before.incomplete && after.activity == before.activity
           && after.activity.isUnknown() == before.activity.isUnknown() && after.ignored == before.ignored
           && std::ranges::equal(before.values, after.values, isSame);
}

} // namespace

LastingProofs::LastingProofs(const LimitModel &limits, const Snapshot *previous)
    : m_limits(limits), m_previous(previous)
{
    const Meaning &meaning = limits.meaning();
    // A line that was not read may be any cap.
    if (!previous || previous->cluster != meaning.cluster || !meaning.tree.unreadLines.empty()
        || !previous->tree.unreadLines.empty()) {
        m_previous = nullptr;
        return;
    }
    for (const auto &[own, other] :
         {std::pair<const Meaning *, const Meaning *>(&meaning, previous), {previous, &meaning}}) {
        for (const Entry &limit : own->liveEntries(SectionKind::Limit)) {
            if (const Entry *same = other->entry(limit.id); !same || !isReadAlike(limit, *same))
                noteChanged(limit);
        }
    }
}

void LastingProofs::noteChanged(const Entry &limit)
{
    JobSet &jobs = m_changed.emplace_back();
    for (const Value &list : limit.values | std::views::filter(&Value::isConsumer)) {
        const auto isOfKind = [&](const Value &value) {
            return value.isConsumer() && value.spec->domain == list.spec->domain;
        };
        const bool alwaysNarrows = list.isValid() && list.isFilled() && list.branch == limit.branch
                                   && std::ranges::count_if(limit.values, isOfKind) == 1;
        if (alwaysNarrows)
            jobs[list.spec->domain] = m_limits.names().list(*m_limits.meaning().cluster, list.spec->domain, list.text);
    }
}

bool LastingProofs::stillHolds(const Expectation &expectation) const
{
    const Entry *old = m_previous ? m_previous->entry(expectation.entry->id) : nullptr;
    if (!old || !old->isExpectation() || m_previous->standingOf(*old) != Standing::Holds
        || !isReadAlike(*old, *expectation.entry))
        return false;
    const JobSet jobs = m_changed.empty() ? JobSet() : expectation.jobsIn(m_limits);
    return std::ranges::none_of(m_changed, [&](const JobSet &changed) { return mayMeet(changed, jobs); });
}

} // namespace lsb
