#include "model/cluster/namesets.h"
#include "model/meaning/capscopes.h"
#include "model/meaning/limitcaps.h"
#include "model/rules/checks.h"

#include <QFileInfo>

namespace lsb {

// Limits against the caps on slots in lsb.queues, lsb.users and lsb.hosts.

namespace {

using Relation = CapScope::Relation;
using Magnitude = decltype(Cap::magnitude);

struct OtherCap {
    const CapRow *row = nullptr;
    const SlotCap *cap = nullptr;
    std::string name;
    Magnitude magnitude;
};

/// The caps of one key that hold for the names of one list.
struct Bounds {
    OtherCap tightest;
    OtherCap loosest;
    /// How many of the names have such a cap for sure, all week.
    int bounded = 0;
};

struct Survey {
    /// By the cap's key and, for the total of a group, by that group.
    std::map<std::pair<std::string_view, std::string_view>, Bounds> bounds;
    /// -1 if the list may hold more than can be named.
    int names = 0;
};

void include(Bounds &bounds, const OtherCap &other)
{
    if (!bounds.tightest.cap || other.magnitude < bounds.tightest.magnitude)
        bounds.tightest = other;
    if (!bounds.loosest.cap || other.magnitude > bounds.loosest.magnitude)
        bounds.loosest = other;
}

class OtherCapChecker
{
public:
    OtherCapChecker(const Meaning &meaning, Findings &findings)
        : m_meaning(meaning), m_cluster(*meaning.cluster), m_findings(findings)
    {
        for (const CapRow &row : m_cluster.slotCaps.rows) {
            for (const SlotCap &cap : row.caps) {
                const Magnitude size = parseAmount(cap.amount)->magnitude();
                Magnitude &least = m_least.try_emplace(row.domain, size).first->second;
                least = std::min(least, size);
            }
        }
    }

    void check(const LimitCaps &limits)
    {
        for (const std::span<const Cap> caps : limits.byLimit()) {
            for (const Cap &cap : caps) {
                if (cap.value->key() == Key::Slots || cap.value->key() == Key::SlotsPerProcessor)
                    check(cap);
            }
        }
        // A cap that some limit replaces keeps nothing out of reach, but that is known only now.
        const std::set<const SlotCap *> replaced = m_beyond.empty() ? std::set<const SlotCap *>() : replacedCaps();
        const Cap *reported = nullptr;
        for (const auto &[cap, other] : m_beyond) {
            if (!replaced.contains(other.cap) && std::exchange(reported, cap) != cap)
                report(Rule::UnreachableLimit, *cap, other);
        }
    }

private:
    static CapScope scopeOf(const Entry &limit)
    {
        std::vector<const Value *> values;
        values.reserve(limit.values.size());
        for (const Value &value : limit.values)
            values.push_back(&value);
        return CapScope::ofLimit(values);
    }

    std::set<const SlotCap *> replacedCaps()
    {
        std::set<const SlotCap *> replaced;
        for (const Entry &limit : m_meaning.liveEntries(SectionKind::Limit)) {
            const CapScope scope = scopeOf(limit);
            for (const Domain domain : m_least | std::views::keys) {
                const CapScope::Part *part = scope.find(domain);
                if (!part || limit.ignored.isAlways() || containsAny(part->names, " \t"))
                    continue;
                forEachCap(domain, part->names, [&](const OtherCap &other) {
                    if (limit.find(limitKeyOf(*other.cap)) && relationOf(scope, other) == Relation::Replaces)
                        replaced.insert(other.cap);
                });
            }
        }
        return replaced;
    }

    Relation relationOf(const CapScope &scope, const OtherCap &other) const
    {
        return scope.relationTo(m_cluster, CapScope::ofCap(*other.row, *other.cap, other.name));
    }

    void check(const Cap &cap)
    {
        const auto mayBeTighter = [&](const Consumer &consumer) {
            return m_least.contains(consumer.domain) && m_least.at(consumer.domain) < cap.magnitude;
        };
        if (std::ranges::none_of(cap.scope, mayBeTighter))
            return;
        const CapScope scope = scopeOf(*cap.limit);
        std::map<Relation, OtherCap> found;
        for (const Consumer &consumer : cap.scope | std::views::filter(mayBeTighter)) {
            const Survey &survey = surveyOf(consumer.domain, scope.find(consumer.domain)->names);
            for (const Bounds &bounds : survey.bounds | std::views::values) {
                const OtherCap &tightest = bounds.tightest;
                if (limitKeyOf(*tightest.cap) != cap.value->key() || tightest.magnitude >= cap.magnitude
                    || tightest.cap->activity.overlaps(cap.value->activity) == Overlap::Never)
                    continue;
                const Relation relation = relationOf(scope, tightest);
                found.try_emplace(relation, tightest);
                if (relation == Relation::Within && bounds.bounded == survey.names
                    && bounds.loosest.magnitude < cap.magnitude)
                    m_beyond.emplace_back(&cap, bounds.loosest);
            }
        }
        if (found.contains(Relation::Replaces))
            report(Rule::LiftsCap, cap, found[Relation::Replaces]);
        else if (found.contains(Relation::SameCounter))
            report(Rule::MayLiftCap, cap, found[Relation::SameCounter]);
    }

    /// For "all" each cap of that kind, and else those that may hold for the name.
    void forEachCap(Domain domain, std::string_view name, const std::function<void(const OtherCap &)> &visit) const
    {
        const auto visitRow = [&](const CapRow &row, std::string_view subject) {
            for (const SlotCap &cap : row.caps)
                visit({&row, &cap, std::string(subject), parseAmount(cap.amount)->magnitude()});
        };
        if (name != "all") {
            for (const GoverningRow &each :
                 rowsGoverning(m_cluster, domain, name, [](const Activity &) { return true; }))
                visitRow(*each.row, name);
            return;
        }
        for (const CapRow &row : m_cluster.slotCaps.rows) {
            if (row.domain == domain)
                visitRow(row, row.rank == CapRow::Rank::Own ? row.subject : "");
        }
    }

    static auto keyOf(const CapRow &row, const SlotCap &cap)
    {
        return std::pair(cap.origin.key, row.rank == CapRow::Rank::WholeGroup ? std::string_view(row.subject) : "");
    }

    void addName(Survey &survey, Domain domain, const std::string &name) const
    {
        std::set<Bounds *> bounded;
        const std::vector<GoverningRow> rows =
            rowsGoverning(m_cluster, domain, name, [](const Activity &) { return true; });
        for (const auto &[row, isCertain] : rows) {
            for (const SlotCap &cap : isCertain ? std::span(row->caps) : std::span<const SlotCap>()) {
                Bounds &bounds = survey.bounds[keyOf(*row, cap)];
                include(bounds, {row, &cap, name, parseAmount(cap.amount)->magnitude()});
                if (cap.activity.isAlways() && bounded.insert(&bounds).second)
                    ++bounds.bounded;
            }
        }
        ++survey.names;
    }

    /// Remembered, since many limits name the same users, hosts and queues.
    const Survey &surveyOf(Domain domain, std::string_view list)
    {
        // A larger group is judged by its first members, and then proves nothing about all.
        constexpr int mostNames = 200;
        const auto [known, isNew] = m_surveys.try_emplace({domain, list});
        Survey &survey = known->second;
        if (!isNew)
            return survey;
        if (list == "all") {
            forEachCap(domain, list,
                       [&](const OtherCap &other) { include(survey.bounds[keyOf(*other.row, *other.cap)], other); });
            survey.names = -1;
            return survey;
        }
        const std::vector<ListedName> names = parseNames(list);
        if (hasGroups(domain)) {
            visitCertainMembers(m_cluster, domain, list, [&](const Member &member) {
                if (isSingle(m_cluster, domain, member.name))
                    addName(survey, domain, member.name);
                return survey.names < mostNames;
            });
        }
        for (const ListedName &listed : hasGroups(domain) ? std::span<const ListedName>() : std::span(names)) {
            if (!listed.isExcluded() && listed.name != "all")
                addName(survey, domain, std::string(listed.name));
        }
        if (survey.names >= mostNames || !isClosed(domain, names))
            survey.names = -1;
        return survey;
    }

    /// Whether all that the list holds can be named.
    bool isClosed(Domain domain, std::span<const ListedName> names) const
    {
        return std::ranges::all_of(names, [&](const ListedName &listed) {
            const NameSpace::Group *group = hasGroups(domain) ? m_cluster.spaceOf(domain).group(listed.name) : nullptr;
            if (listed.isExcluded() || !group)
                return !listed.isExcluded() && isSingle(m_cluster, domain, listed.name);
            return group->members.sure == group->members.possible && !group->holdsAll && !group->holdsRemote;
        });
    }

    Finding &report(Rule rule, const Cap &cap, const OtherCap &other)
    {
        const Origin &origin = other.cap->origin;
        const std::string place = QFileInfo(origin.path).fileName().toStdString() + ':' + std::to_string(origin.line);
        return m_findings.addWithin(rule, {cap.limit, cap.value}, cap.text,
                                    {std::string(cap.resource) + " = " + std::string(cap.text), place,
                                     std::string(origin.key) + " = " + other.cap->amount});
    }

    const Meaning &m_meaning;
    const Cluster &m_cluster;
    Findings &m_findings;
    std::map<Domain, Magnitude> m_least;
    std::map<std::pair<Domain, std::string_view>, Survey> m_surveys;
    std::vector<std::pair<const Cap *, OtherCap>> m_beyond;
};

} // namespace

void checkOtherCaps(const Meaning &meaning, const LimitCaps &limits, Findings &findings)
{
    OtherCapChecker(meaning, findings).check(limits);
}

} // namespace lsb
