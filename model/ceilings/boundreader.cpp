#include "model/ceilings/boundreader.h"

#include "model/cluster/namesets.h"
#include "parser/activityindex.h"
#include "parser/weekparts.h"

namespace lsb {

BoundReader::BoundReader(Survey &survey, int side)
    : m_survey(survey), m_side(side), m_snapshot(*survey.sides()[side]), m_cluster(*m_snapshot.cluster)
{
    for (const Domain domain : survey.by())
        m_given |= bitOf(domain);
}

void BoundReader::read()
{
    for (const Entry &limit : m_snapshot.liveEntries(SectionKind::Limit))
        readLimit(limit);
    for (const Domain domain : {Domain::Queue, Domain::User, Domain::Host}) {
        if (positionOf(domain) >= 0)
            readOtherCaps(positionOf(domain));
    }
    readBars();
    const auto isUnread = [](const IncludeLine &include) { return include.outcome != IncludeLine::Outcome::Read; };
    if (std::ranges::any_of(m_snapshot.sources.includeLines, isUnread))
        m_survey.m_bounds.push_back(blank(Bound::Kind::Doubt, WeekSet::wholeWeek()));
}

const WeekSet &BoundReader::minutesOf(const Activity &activity)
{
    const auto [known, isNew] = m_minutes.try_emplace(activity.identity());
    if (isNew)
        known->second = m_survey.m_week.resolve([&](int offset) { return activity.minutes(offset); });
    return known->second;
}

std::vector<WeekSet> BoundReader::partsOfWeek(const std::vector<const Activity *> &activities)
{
    std::set<const WeekSet *> seen;
    std::vector<const WeekSet *> sets;
    for (const Activity *activity : activities) {
        const WeekSet &inside = minutesOf(*activity);
        if (!inside.isEmpty() && !inside.isWholeWeek() && seen.insert(&inside).second)
            sets.push_back(&inside);
    }
    return lsb::partsOfWeek(sets);
}

Moment BoundReader::firstMomentOf(const WeekSet &minutes) const
{
    const int minute = minutes.spans().front().begin;
    return {minute, m_survey.m_week.offsetAt(minute)};
}

int BoundReader::positionOf(Domain domain) const
{
    const auto found = std::ranges::find(m_survey.by(), domain);
    return found == m_survey.by().end() ? -1 : int(found - m_survey.by().begin());
}

Bound BoundReader::blank(Bound::Kind kind, const WeekSet &during) const
{
    return {.kind = kind, .snapshot = &m_snapshot, .side = m_side, .during = during};
}

void BoundReader::readLimit(const Entry &limit)
{
    std::vector<const Activity *> activities{&limit.activity, &limit.ignored};
    std::vector<Activity> readTimes;
    for (const Value &value : limit.values) {
        activities.insert(activities.end(), {&value.activity, &value.inForce});
        readTimes.push_back(value.activity.orAlways());
    }
    const ActivityIndex index(readTimes);
    for (const WeekSet &during : partsOfWeek(activities)) {
        const Moment moment = firstMomentOf(during);
        std::vector<const Value *> read;
        for (const int position : index.at(moment.minuteOfWeek, moment.utcOffset))
            read.push_back(&limit.values[position]);
        const auto verdict = Explanation::Verdict::at(limit, moment, lastOfEachKey(read));
        if (verdict.applies != Applies::No)
            readPhase(verdict, during);
    }
}

void BoundReader::readPhase(const Explanation::Verdict &verdict, const WeekSet &during)
{
    Bound model = blank(Bound::Kind::Cap, during);
    model.limit = verdict.limit;
    model.applies = verdict.applies;
    for (const Value *value : verdict.values) {
        if (value->isConsumer() && value->isFilled())
            narrow(model, *value);
    }
    if ((model.needs & ~m_given) != 0)
        m_survey.m_lacked[verdict.limit] |= model.needs & ~m_given;
    if (verdict.isPartlyUnread())
        return addAmount(model, {}, {});
    for (const Value *value : verdict.values | std::views::filter(&Value::isResource)) {
        Bound bound = model;
        bound.value = value;
        if (value->key() == Key::Slots && !m_cluster.slotCaps.rows.empty()) {
            const auto scope = std::make_shared<const CapScope>(CapScope::ofLimit(verdict.values));
            bound.rivalScope = scope->mayShareCounter(m_cluster) ? scope : nullptr;
            WeekSet &replacing = m_scopes[scope->key(m_cluster)];
            replacing = verdict.applies == Applies::Yes ? replacing | during : replacing;
        }
        if (value->spec->kind == ValueKind::Resources) {
            for (const Pair &pair : parsePairs(value->text).pairs)
                addAmount(bound, pair.name, pair.amount);
        } else if (value->isFilled() && !value->text.ends_with('%') && value->spec->kind != ValueKind::SlotsPerCpu) {
            // No file tells a host's size, so what is relative to it is no ceiling.
            addAmount(std::move(bound), value->keyName(), value->text);
        }
    }
}

void BoundReader::narrow(Bound &bound, const Value &consumer)
{
    const Domain domain = consumer.spec->domain;
    const bool isEach = consumer.spec->role == Role::EachConsumer;
    bound.countsEach |= isEach ? bitOf(domain) : 0;
    if (!consumer.isValid()) {
        bound.applies = Applies::Unknown;
        bound.needs |= bound.countsEach;
        return;
    }
    const std::vector<ListedName> list = parseNames(consumer.text);
    const bool isOptional = domain == Domain::App || domain == Domain::LicProject;
    if (!isEach && !isOptional && namesAll(list) && std::ranges::none_of(list, &ListedName::isExcluded))
        return;
    bound.needs |= bitOf(domain);
    if (domain == Domain::User && list.size() == 1 && isSingle(m_cluster, domain, list.front().name))
        bound.countsEach |= bitOf(domain);
    if (positionOf(domain) < 0)
        return;
    NameClasses &classes = m_survey.m_classes[positionOf(domain)];
    const Reach *own = classes.reachOf(m_side, consumer.text);
    const Reach *&reach = bound.reaches[positionOf(domain)];
    reach = reach ? classes.kept(*reach & *own) : own;
}

void BoundReader::addAmount(Bound bound, std::string_view resource, std::string_view number)
{
    if (!resource.empty())
        m_survey.m_resources.insert(resource);
    if ((bound.needs & ~m_given) != 0)
        return;
    const std::optional<Amount> amount = parseAmount(number);
    bound.resource = resource;
    if (amount && !amount->isCpuCount && amount->suffix.empty())
        bound.amount = *amount;
    else
        bound.kind = Bound::Kind::Doubt;
    m_survey.m_bounds.push_back(std::move(bound));
}

std::vector<std::vector<GoverningRow>> BoundReader::rowsByClass(NameClasses &classes)
{
    const Population &population = classes.population();
    std::vector<std::vector<GoverningRow>> rows(classes.size());
    for (int each = 0; each < classes.size(); ++each)
        rows[each] = rowsNaming(m_cluster, population.domain(), population.askedAs(classes.membersOf(each).front()));
    const Reach everyone{Applies::Yes};
    for (const int index : m_cluster.slotCaps.wide) {
        const CapRow &row = m_cluster.slotCaps.rows[index];
        if (row.domain != population.domain())
            continue;
        const Reach &reach = row.rank == CapRow::Rank::Default ? everyone : *classes.reachOf(m_side, row.subject);
        std::map<int, Applies> answers(reach.exceptions.begin(), reach.exceptions.end());
        for (int each = 0; each < classes.size() && reach.fallback != Applies::No; ++each)
            answers.try_emplace(each, reach.fallback);
        for (const auto &[each, applies] : answers) {
            if (applies != Applies::No)
                rows[each].push_back({&row, applies == Applies::Yes});
        }
    }
    return rows;
}

WeekSet BoundReader::replacedDuring(const GoverningRow &row, const SlotCap &cap, std::string_view name) const
{
    // The limit is then no surer to hold than the row.
    if (row.row->rank == CapRow::Rank::WholeGroup && !row.isCertain)
        return {};
    const auto found = m_scopes.find(CapScope::ofCap(*row.row, cap, name).key(m_cluster));
    return found == m_scopes.end() ? WeekSet() : found->second;
}

void BoundReader::readOtherCaps(int position)
{
    NameClasses &classes = m_survey.m_classes[position];
    const std::vector<std::vector<GoverningRow>> rows = rowsByClass(classes);
    std::map<std::tuple<const CapRow *, const SlotCap *, WeekSet>, Reach> reaches;
    for (int each = 0; each < classes.size(); ++each) {
        const std::string_view name = classes.population().askedAs(classes.membersOf(each).front());
        std::vector<const Activity *> activities;
        for (const GoverningRow &found : rows[each])
            activities.push_back(&found.row->activity);
        for (const WeekSet &part : partsOfWeek(activities)) {
            const auto isActive = std::bind_front(&Moment::isIn, firstMomentOf(part));
            for (const GoverningRow &found : prevailing(rows[each], isActive)) {
                for (const SlotCap &cap : found.row->caps) {
                    const WeekSet during = part & minutesOf(cap.activity) & ~replacedDuring(found, cap, name);
                    if (!cap.isPerCpu && !during.isEmpty())
                        reaches[{found.row, &cap, during}].exceptions.emplace_back(
                            each, found.isCertain ? Applies::Yes : Applies::Unknown);
                }
            }
        }
    }
    for (auto &[key, reach] : reaches) {
        const auto &[row, cap, during] = key;
        Bound bound = blank(Bound::Kind::Cap, during);
        bound.row = row;
        bound.cap = cap;
        bound.needs = bitOf(row->domain) | bitOf(cap->each);
        bound.countsEach = row->rank == CapRow::Rank::WholeGroup ? bitOf(cap->each) : bound.needs;
        bound.reaches[position] = classes.kept(std::move(reach));
        addAmount(std::move(bound), slotsResource(), cap->amount);
    }
}

void BoundReader::readBars()
{
    const int queues = positionOf(Domain::Queue);
    const auto keepsOut = [](Applies applies) { return applies == Applies::No ? Applies::Yes : Applies::No; };
    for (const auto &[queue, access] : m_cluster.slotCaps.access) {
        const int position = positionOf(access.domain);
        if (queues < 0 || position < 0)
            continue;
        NameClasses &classes = m_survey.m_classes[position];
        Bound bar = blank(Bound::Kind::Bar, minutesOf(access.activity));
        bar.needs = bitOf(Domain::Queue) | bitOf(access.domain);
        bar.reaches[queues] = m_survey.m_classes[queues].reachOf(m_side, queue);
        bar.reaches[position] = classes.kept(classes.reachOf(m_side, access.names)->mapped(keepsOut));
        m_survey.m_bounds.push_back(std::move(bar));
    }
}

} // namespace lsb
