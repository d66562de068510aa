#include "app/cli/commands.h"
#include "app/cli/rows.h"
#include "model/answers/changedcaps.h"
#include "model/answers/review.h"
#include "model/base/codec.h"
#include "model/structure/timewords.h"
#include "model/wording/capwords.h"

namespace lsb {

namespace {

QJsonObject toJson(const Snapshot &snapshot, const Effect &effect)
{
    QJsonArray amounts;
    for (const Effect::Amount &amount : effect.amounts) {
        QJsonObject row{{"resource", toText(amount.resource)},
                        {"old", lsb::toJson(snapshot, amount.resource, amount.before)},
                        {"new", lsb::toJson(snapshot, amount.resource, amount.after)},
                        {"when", whenText(amount.during)},
                        {"who", amount.who},
                        {"certain", amount.isCertain}};
        if (amount.used)
            row["used"] = *amount.used;
        amounts << row;
    }
    return {{"section", unlessEmpty(effect.section)},
            {"name", unlessEmpty(effect.name)},
            {"file", unlessEmpty(effect.path)},
            {"line", effect.line > 0 ? effect.line : QJsonValue()},
            {"verdict", spelling(effect.verdict)},
            {"summary", effect.summary},
            {"amounts", amounts},
            {"over", QJsonArray::fromStringList(effect.over)}};
}

/// The ceilings that differ for each name of some kinds, and those whom a queue or a host now bars or admits.
class MovedCeilings
{
public:
    MovedCeilings(const Impact &impact, std::vector<Domain> kinds, Budget budget)
        : m_impact(impact), m_budget(std::move(budget)), m_kinds(std::move(kinds)), m_words(impact.limits(1).names())
    {
        std::set<std::string_view> resources;
        for (const CapOwner &owner : changedCapsOf(impact) | std::views::values) {
            for (const Cap *cap : owner.changed | std::views::join) {
                m_changed.insert(cap);
                resources.insert({cap->resource, cap->stopsJobs() ? slotsResource : cap->resource});
            }
        }
        resources.erase("");
        for (const std::string_view resource : resources)
            compare(resource);
        std::ranges::copy(m_byUrgency | std::views::values, std::back_inserter(impacts));
    }

    QJsonArray impacts;
    QJsonArray access;
    QSet<QString> causes;

private:
    void compare(std::string_view resource)
    {
        std::vector<View> views = ceilingViews(m_impact.limits(0));
        const std::size_t firstOfNew = views.size();
        std::ranges::copy(ceilingViews(m_impact.limits(1)), std::back_inserter(views));
        Ceilings ceilings(views, m_impact.week(), m_budget);
        const CeilingTable table(ceilings,
                                 {.each = bitsOf(m_kinds),
                                  .resource = resource,
                                  .presumed = bitsOf(m_kinds),
                                  .isAnonymous = [this](const Cap &cap) { return !m_changed.contains(&cap); }});
        for (const CeilingTable::Tile &tile : table.tiles()) {
            const Ceiling before = table.ceilingOf(tile);
            const Ceiling after = table.ceilingOf(tile, firstOfNew);
            if (before.isBound || after.isBound)
                continue;
            if (before.isBarred() != after.isBarred() && resource == slotsResource)
                access << rowOf(table, tile, after);
            if (before.amount == after.amount || before.isBarred() || after.isBarred())
                continue;
            QJsonObject row = rowOf(table, tile, after);
            if (std::ranges::any_of(m_kinds,
                                    [&](Domain kind) { return row.value(optionNameOf(kind)).toArray().isEmpty(); }))
                continue;
            row["resource"] = toText(resource);
            row["old"] = lsb::toJson(m_impact.snapshot(1), resource, before.amount);
            row["new"] = lsb::toJson(m_impact.snapshot(1), resource, after.amount);
            row["certain"] = before.isCertain && after.isCertain;
            // The lower ceiling would hold in both versions if none of its caps had changed.
            const std::vector<const Cap *> &lower = (after.amount < before.amount ? after : before).by;
            const auto cause = std::ranges::find_if(lower, [this](const Cap *cap) { return m_changed.contains(cap); });
            row["name"] = *causes.insert(titleOf(cause == lower.end() ? *lower.front() : **cause));
            m_byUrgency.emplace(
                std::pair(after.exists() && after.amount > 0, after.exists() && after.amount > before.amount), row);
        }
    }

    QJsonObject rowOf(const CeilingTable &table, const CeilingTable::Tile &tile, const Ceiling &after) const
    {
        const WeekSet &during = *tile.minutes;
        QJsonArray minutes;
        for (const Span &span : during.spans())
            minutes << QJsonArray{span.begin, span.end};
        QJsonObject row = namesOf(table, tile, m_kinds, m_words);
        row["minutes"] = minutes;
        row["when"] = describeMinutes(during);
        row["barred"] = after.isBarred();
        return row;
    }

    const Impact &m_impact;
    Budget m_budget;
    std::vector<Domain> m_kinds;
    JobWords m_words;
    std::unordered_set<const Cap *> m_changed;
    /// The loss of a last ceiling and a drop to zero come first, and rises last.
    std::multimap<std::pair<bool, bool>, QJsonObject> m_byUrgency;
};

} // namespace

Exit runImpact(const Invocation &call)
{
    const std::vector<Domain> kinds = call.kinds();
    const auto [baseline, after] = call.readBothSides();
    const Impact impact(baseline.snapshot, after, call.week());
    const Impact::Options options{.usage = call.has("jobs") ? call.readUsage(call.value("jobs"), after) : nullptr};
    const Review review = Review::of(impact, baseline, options);
    const Exit exit = review.isWithoutEffect() ? Exit::Fine : Exit::Negative;
    if (!call.has("json")) {
        print(review.text());
        return exit;
    }
    const MovedCeilings moved(impact, kinds, options.budget);
    QJsonArray effects;
    QJsonArray others;
    for (const Effect &effect : review.effects) {
        effects << toJson(*after, effect);
        if (effect.section == sectionSpec(SectionKind::Limit).name() && !moved.causes.contains(effect.title))
            others << QJsonObject{{"name", effect.title},
                                  {"changes", QJsonArray::fromStringList(effect.changes)},
                                  {"reason", effect.summary}};
    }
    print(QJsonObject{{"effects", effects}, {"impacts", moved.impacts}, {"others", others}, {"access", moved.access}});
    return exit;
}

} // namespace lsb
