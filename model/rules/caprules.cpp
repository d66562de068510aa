#include "model/config/guarantees.h"
#include "model/config/schedulegaps.h"
#include "model/limits/ceilingtable.h"
#include "model/rules/checks.h"
#include "model/rules/rule.h"

#include <QFileInfo>

namespace lsb {

namespace {

/// A limit's name, or the row and the place of any other cap. The row "default" is followed by the group that it
/// stands for here.
std::string nameOf(const Cap &cap)
{
    if (cap.limit)
        return cap.limit->name.empty() ? cap.files->location(cap.limit->first).toStdString()
                                       : std::string(cap.limit->name);
    if (!cap.slotCap)
        return std::string(cap.subject);
    const std::string row =
        cap.row->subject + (cap.subject == cap.row->subject ? "" : " → " + std::string(cap.subject));
    return row + ", " + QFileInfo(cap.slotCap->origin.path).fileName().toStdString() + ':'
           + std::to_string(cap.slotCap->origin.line);
}

std::string assignmentOf(const Cap &cap)
{
    if (cap.slotCap)
        return std::string(cap.slotCap->origin.key) + " = " + cap.slotCap->amount;
    return std::string(cap.value->keyName()) + " = " + std::string(cap.text);
}

Subject subjectOf(const Cap &cap, const Meaning &meaning)
{
    return cap.files == &meaning ? Subject{cap.limit, cap.value} : Subject();
}

/// Whether USERS has one name, of which no file says whether it is a user or a group.
bool mayBeOneUser(const Cap &cap)
{
    const NameSet *users = cap.jobs[Domain::User];
    return users && !cap.countsEach(Domain::User) && !users->isSettled && !users->namesGroup && users->isOneWord();
}

bool canBeJudged(const Cap &cap)
{
    const auto holdsSomeone = [](const NameSet *set) { return !set || !set->listed.isEmpty(); };
    // The cap on pending jobs is ignored for most consumers, and a key that is set twice has an error already.
    return cap.type == Cap::Type::Limit && cap.trust == Cap::Trust::Certain && cap.resource != "ELIGIBLE_PEND_JOBS"
           && cap.during == cap.value->activity && std::ranges::all_of(cap.jobs, holdsSomeone);
}

void checkReach(const LimitModel &limits, std::span<const Cap> caps, Findings &findings)
{
    const Entry *reported = nullptr;
    for (const Cap &cap : caps) {
        if (cap.limit == reported || cap.files != &limits.meaning())
            continue;
        const Cap *possible = limits.tighterCover(cap, mayBeOneUser(cap) ? bitOf(Domain::User) : 0);
        if (!possible || !canBeJudged(cap))
            continue;
        const Cap *sure = limits.tighterCover(cap);
        const std::string_view user = sure ? "" : withoutParentheses(cap.jobs[Domain::User]->text);
        if (user.ends_with('/'))
            continue;
        const Cap &tight = sure ? *sure : *possible;
        Finding &finding =
            findings.addWithin(sure ? Rule::UnreachableLimit : Rule::UnreachableForOneUser, {cap.limit, cap.value},
                               cap.text, {assignmentOf(cap), nameOf(tight), assignmentOf(tight)});
        finding.against(subjectOf(tight, limits.meaning()));
        if (!sure)
            finding.arguments.emplace_back(user);
        reported = cap.limit;
    }
}

void checkRivalries(const LimitModel &limits, Findings &findings)
{
    std::map<const Value *, const Rivalry *> gravest;
    for (const Rivalry &rivalry : limits.rivalries() | std::views::filter(&Rivalry::isLooser)) {
        // To lift a cap is what a grant is for.
        if (grantBehind(limits.meaning(), *rivalry.limit))
            continue;
        const Rivalry *&known = gravest[rivalry.value];
        known = !known || (rivalry.replaces && !known->replaces) ? &rivalry : known;
    }
    for (const auto &[value, rivalry] : gravest) {
        const Cap other{.row = rivalry->row, .slotCap = rivalry->other, .subject = rivalry->subject};
        findings.add(rivalry->replaces ? Rule::LiftsCap : Rule::MayLiftCap, {rivalry->limit, value},
                     {assignmentOf({.value = value, .text = value->text}), nameOf(other), assignmentOf(other)});
    }
}

void checkSchedules(const LimitModel &limits, Findings &findings)
{
    for (const ScheduleGap &gap : scheduleGapsOf(limits)) {
        const auto [first, second] = std::minmax(gap.ending, gap.beginning);
        Finding &finding = findings.add(Rule::ScheduleGap, {second->limit, second->value},
                                        {assignmentOf(*second), nameOf(*first), assignmentOf(*first)});
        finding.against({first->limit, first->value});
        finding.during = Activity([&](int) { return gap.during; }, false);
    }
}

/// Warns of a class whose owners' limits keep them from using its shares in full.
void checkGuarantee(Ceilings &ceilings, const Guarantee &guarantee, Findings &findings)
{
    const std::optional<Shortfall> lowest = shortfallOf(ceilings, guarantee);
    if (!lowest)
        return;
    constexpr std::size_t mostNamed = 3;
    std::vector<std::string> causes;
    for (const Cap *cap : lowest->by | std::views::take(mostNamed))
        causes.push_back(cap->slotCap ? std::string(cap->slotCap->origin.key) + " (" + nameOf(*cap) + ')'
                                      : nameOf(*cap));
    const qint64 usable = lowest->usable;
    const Guarantee::Part &largest = *std::ranges::max_element(
        guarantee.parts, {}, [](const Guarantee::Part &part) { return part.units * part.each; });
    Finding &finding =
        findings.addWithin(guarantee.parts.size() == 1 ? Rule::UnusableGuarantee : Rule::UnusableGuarantees,
                           largest.subject, largest.share.text,
                           {guarantee.serviceClass, std::to_string(guarantee.amount), std::to_string(usable),
                            joined(causes, ", ") + (lowest->by.size() > mostNamed ? ", …" : ""),
                            std::to_string(guarantee.amount - usable)});
    if (guarantee.resource == slotsResource)
        finding.phrase = QT_TRANSLATE_NOOP("Tr", "slots");
    else
        finding.arguments.emplace_back(guarantee.resource);
    finding.during = Activity([&](int) { return lowest->during; }, false);
    finding.unusable = std::make_shared<const UnusableGuarantee>(UnusableGuarantee{guarantee, usable});
    if (lowest->by.size() == 1)
        finding.against(subjectOf(*lowest->by.front(), findings.meaning()));
}

void checkGuarantees(const LimitModel &limits, const Pools &pools, const Budget &budget, Findings &findings)
{
    // What is proved without knowing the zone holds in every zone.
    Ceilings ceilings = ownersCeilings(limits, ClusterWeek(Moment{.isZoneGuessed = true}), budget);
    for (const Guarantee &guarantee : certainGuaranteesOf(pools)) {
        checkGuarantee(ceilings, guarantee, findings);
        if (budget.isUsedUp()) {
            findings.addWithin(Rule::UnsettledGuarantees, guarantee.parts.front().subject,
                               guarantee.parts.front().share.text);
            return;
        }
    }
}

} // namespace

void checkCaps(const Pools &pools, const Snapshot *previous, const Budget &budget, Findings &findings)
{
    const Meaning &meaning = pools.meaning();
    const LimitModel limits(meaning);
    const std::vector<Cap> &caps = limits.caps();
    // A limit gets one finding, so its caps stay together.
    const auto border = [&](std::size_t index) {
        while (index > 0 && index < caps.size() && caps[index].limit && caps[index].limit == caps[index - 1].limit)
            ++index;
        return caps.begin() + std::ptrdiff_t(index);
    };
    findings.addInRuns(caps.size(), [&](std::size_t begin, std::size_t end, Findings &own) {
        checkReach(limits, {border(begin), border(end)}, own);
    });
    checkRivalries(limits, findings);
    checkSchedules(limits, findings);
    checkExpectations(limits, previous, budget.stop(), findings);
    if (!meaning.cluster->classOwners.empty() && !budget.isUsedUp())
        checkGuarantees(limits, pools, budget, findings);
    if (auto all = meaning.liveEntries(SectionKind::Limit); meaning.cluster->lacksLimitModule && !all.empty())
        findings.add(Rule::NoLimitModule, {&all.front()});
}

} // namespace lsb
