#include "model/ask/idlelimits.h"

#include "model/base/tr.h"
#include "model/limits/ceilingtable.h"
#include "model/rules/capwords.h"

#include <unordered_set>

namespace lsb {

namespace {

class IdleSearch
{
public:
    IdleSearch(const LimitModel &limits, const Budget &budget)
        : m_limits(limits), m_meaning(limits.meaning()),
          m_ceilings({{&limits, Reading::Likely}}, ClusterWeek(Moment{.isZoneGuessed = true}), budget)
    {
        for (const EndDate &end : m_meaning.endDates | std::views::filter(&EndDate::holds))
            m_passing.insert(end.entry);
        for (const Grant &grant : m_meaning.grants)
            std::ranges::transform(grant.marks, std::inserter(m_passing, m_passing.end()), &GrantMark::entry);
        m_passing.erase(nullptr);
        for (const IgnoredPart &part : m_meaning.ignoredParts) {
            if (part.reason == IgnoredPart::Reason::DuplicateName)
                m_clashingNames.insert(part.subject.value->text);
        }
        for (const Rivalry &rivalry : limits.rivalries() | std::views::filter(&Rivalry::isLooser)) {
            m_lifting.insert(rivalry.limit);
            m_lifted.emplace(rivalry.other, rivalry.subject);
        }
        for (const Cap &cap : limits.caps()) {
            if (cap.trust == Cap::Trust::Replaced)
                m_replaced.emplace(cap.rival, &cap);
        }
    }

    IdleLimits run() &&
    {
        IdleLimits found;
        const std::span caps(m_limits.caps());
        auto end =
            std::ranges::partition_point(caps, [this](const Cap &cap) { return cap.files == &m_meaning && cap.limit; });
        while (end != caps.begin() && !m_ceilings.budget().isUsedUp()) {
            const Entry *limit = std::prev(end)->limit;
            const auto begin =
                std::ranges::partition_point(caps.begin(), end, [limit](const Cap &cap) { return cap.limit < limit; });
            if (const QString reason = proofFor({begin, end}); !reason.isEmpty()) {
                found.limits.push_back({limit, reason, objectionTo(*limit)});
                if (found.limits.back().objection.isEmpty())
                    m_gone.insert(limit);
            }
            end = begin;
        }
        std::ranges::reverse(found.limits);
        found.areAll = !m_ceilings.budget().isUsedUp();
        return found;
    }

private:
    QString objectionTo(const Entry &limit) const
    {
        if (m_passing.contains(&limit))
            return Tr::tr("It has an end date, or a grant has changed it.");
        if (m_lifting.contains(&limit))
            return Tr::tr("It may hold in place of a tighter cap of another file.");
        if (std::ranges::any_of(limit.valuesOf(Key::Name),
                                [this](const Value &name) { return m_clashingNames.contains(name.text); }))
            return Tr::tr("Without it, LSF would heed another limit of the same name.");
        if (limit.find(Key::Ineligible))
            return Tr::tr("Its INELIGIBLE may still decide how a job pends.");
        const auto isElsewhere = [&](const Value &value) { return value.line.file != limit.first.file; };
        if (m_meaning.readingsOf(limit).size() > 1 || std::ranges::any_of(limit.values, isElsewhere))
            return Tr::tr("It shares its lines with other entries, or takes some from another file.");
        return {};
    }

    bool isNoWitness(const Cap &cap, const Entry *limit) const
    {
        if (cap.trust != Cap::Trust::Certain || cap.during.isZoned())
            return true;
        return cap.limit && (cap.limit == limit || m_gone.contains(cap.limit) || m_passing.contains(cap.limit));
    }

    /// The cap of another file that the limit only repeats, and that holds again without it. May be null.
    const Cap *repeatedBy(const Cap &cap) const
    {
        const auto [first, last] = m_replaced.equal_range(cap.limit);
        for (const Cap *other : std::ranges::subrange(first, last) | std::views::values) {
            const bool isSure = other->row->repetition == CapRow::Repetition::None
                                && !other->slotCap->activity.isUnknown() && !other->row->activity.isUnknown()
                                && !m_lifted.contains({other->slotCap, other->subject});
            if (isSure && other->resource == cap.resource && other->amount == cap.amount
                && other->counts(cap.jobs, cap.singleKinds()) && cap.during.exceeds(other->during) == Overlap::Never)
                return other;
        }
        return nullptr;
    }

    /// The most that its counters can reach without its limit. Nothing if that may be more than its amount.
    std::optional<Sum> reachOf(const Cap &cap)
    {
        if (cap.type != Cap::Type::Limit || cap.trust == Cap::Trust::Possible
            || keyOfResource(cap.resource) == findKey(SectionKind::Limit, Key::EligiblePendJobs))
            return std::nullopt;
        if (const Cap *other = repeatedBy(cap))
            return Sum{other->amount, {other}};
        // This also knows that lists with the same words have the same members.
        if (const Cap *cover = m_limits.tighterCover(cap); cover && cover->limit && !isNoWitness(*cover, cap.limit)
                                                           && cap.during.exceeds(cover->during) == Overlap::Never)
            return Sum{cover->amount, {cover}};
        CeilingQuestion question{.jobs = cap.jobs,
                                 .each = cap.each,
                                 .resource = cap.resource,
                                 .within = cap.during.isZoned() ? WeekSet::wholeWeek() : cap.during.minutes(0),
                                 .enough = cap.amount + 1};
        question.isIgnored = [&](const Cap &other) { return isNoWitness(other, cap.limit); };
        question.isAnonymous = [](const Cap &) { return true; };
        const CeilingTable table(m_ceilings, question);
        Sum most{0};
        for (const CeilingTable::Tile &tile : table.tiles()) {
            if (most.by.empty() || tile.sums->front().amount > most.amount)
                most = tile.sums->front();
            if (most.amount > cap.amount)
                return std::nullopt;
        }
        return most;
    }

    /// Empty if one of the caps may bind.
    QString proofFor(std::span<const Cap> caps)
    {
        QStringList sentences;
        for (const Cap &cap : caps) {
            const std::optional<Sum> most = reachOf(cap);
            if (!most)
                return {};
            if (most->by.empty())
                sentences << Tr::tr("It holds for no job.");
            else if (most->amount == 0)
                sentences << Tr::tr("None of its jobs can run, by %1.").arg(sourcesText(most->by));
            else
                sentences << Tr::tr("The others allow at most %1, by %2.")
                                 .arg(amountText(cap.resource, most->amount), sourcesText(most->by));
        }
        sentences.removeDuplicates();
        return sentences.join(' ');
    }

    const LimitModel &m_limits;
    const Meaning &m_meaning;
    Ceilings m_ceilings;
    std::unordered_set<const Entry *> m_passing;
    std::unordered_set<const Entry *> m_lifting;
    std::set<std::pair<const SlotCap *, std::string_view>> m_lifted;
    std::multimap<const Entry *, const Cap *> m_replaced;
    std::unordered_set<std::string_view> m_clashingNames;
    std::unordered_set<const Entry *> m_gone;
};

} // namespace

IdleLimits idleLimitsOf(const LimitModel &limits, const Budget &budget)
{
    return IdleSearch(limits, budget).run();
}

} // namespace lsb
