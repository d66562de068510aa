#include "model/ask/policy/slottables.h"

#include "model/base/codec.h"
#include "model/base/distinct.h"
#include "model/base/tr.h"
#include "model/rules/capwords.h"
#include "model/structure/timewords.h"

namespace lsb {

namespace {

using SlotRange = SlotTables::SlotRange;
using Amounts = SlotTables::Amounts;

/// Stands for the working hours.
constexpr int tuesdayMorning = 2 * minutesPerDay + 11 * 60;

CeilingGrid slotsOf(Ceilings &ceilings, const NameSet *users, Kinds each)
{
    CeilingQuestion question{.each = each, .presumed = each & bitOf(Domain::Queue)};
    question.jobs[Domain::User] = users;
    return {CeilingTable(ceilings, question), Domain::Queue};
}

Amounts rangesOf(const std::set<const CeilingTimes *> &kinds)
{
    std::vector<int> borders{minutesPerWeek};
    for (const CeilingTimes *times : kinds) {
        for (const WeekSet &during : *times | std::views::values)
            std::ranges::transform(during.spans(), std::back_inserter(borders), &Span::begin);
    }
    sortDistinct(borders);
    std::vector<SlotRange> ranges(borders.size() - 1);
    for (const CeilingTimes *times : kinds) {
        for (const auto &[ceiling, during] : *times) {
            for (const Span &span : during.spans()) {
                for (auto border = std::ranges::lower_bound(borders, span.begin); *border < span.end; ++border) {
                    SlotRange &range = ranges[border - borders.begin()];
                    range = {std::min(range.low, ceiling.amount), std::max(range.high, ceiling.amount),
                             range.isBarred && ceiling.isBarred(), range.isCertain && ceiling.isCertain};
                }
            }
        }
    }
    std::map<SlotRange, std::vector<Span>> spans;
    for (std::size_t index = 0; index < ranges.size(); ++index)
        spans[ranges[index]].push_back({borders[index], borders[index + 1]});
    Amounts amounts;
    for (const auto &[range, own] : spans)
        amounts.emplace(range, WeekSet(own));
    return amounts;
}

bool isAlwaysBarred(const Amounts &amounts)
{
    return std::ranges::all_of(amounts | std::views::keys,
                               [](const SlotRange &range) { return range.isBarred && range.isCertain; });
}

/// At each minute, the lower of the two.
Amounts lowerOf(const Amounts &inQueue, const Amounts &total)
{
    Amounts lower;
    for (const auto &[own, ownMinutes] : inQueue) {
        for (const auto &[all, allMinutes] : total) {
            if (!ownMinutes.intersects(allMinutes))
                continue;
            const bool isCertain = own.isCertain && (all.isCertain || own.high <= all.low);
            WeekSet &during =
                lower[{std::min(own.low, all.low), std::min(own.high, all.high), own.isBarred, isCertain}];
            during = during | (ownMinutes & allMinutes);
        }
    }
    return lower;
}

int lengthOf(const WeekSet &minutes)
{
    int length = 0;
    for (const Span &span : minutes.spans())
        length += span.length();
    return length;
}

/// The working hours and the rest, as most of these amounts divide the week. The whole week if none does.
std::vector<WeekSet> dayAndNightOf(const std::vector<const Amounts *> &rows)
{
    std::map<WeekSet, int> counts;
    for (const Amounts *amounts : rows) {
        for (const WeekSet &during : *amounts | std::views::values) {
            if (during.contains(tuesdayMorning) && !during.isWholeWeek())
                ++counts[during];
        }
    }
    if (counts.empty())
        return {WeekSet::wholeWeek()};
    const WeekSet &day = std::ranges::max_element(counts, {}, [](const auto &pair) { return pair.second; })->first;
    return {day, ~day};
}

} // namespace

SlotTables::SlotTables(const LimitModel &limits, const Audience &audience, const ClusterWeek &week,
                       const Budget &budget)
    : m_limits(limits), m_audience(audience), m_ceilings(ceilingViews(limits), week, budget),
      m_byQueue(slotsOf(m_ceilings, audience.reader(), bitOf(Domain::User) | bitOf(Domain::Queue))),
      m_totals(slotsOf(m_ceilings, audience.reader(), bitOf(Domain::User))), m_queues(queueColumnsOf(limits))
{
}

bool SlotTables::tell(const Cap &cap, const NameSet *shownUsers) const
{
    const auto isSet = [&](Domain kind) { return cap.jobs[kind] != nullptr; };
    if (cap.resource != slotsResource || !shownUsers || !cap.jobs[Domain::User]->isSettled
        || std::ranges::any_of(consumerKinds | std::views::drop(2), isSet))
        return false;
    if (cap.countsEach(Domain::User))
        return !isSet(Domain::Queue) || (cap.singleKinds() & bitOf(Domain::Queue)) != 0;
    return !m_audience.reader() && !isSet(Domain::Queue) && shownUsers->isOneWord() && shownUsers->namesGroup;
}

bool SlotTables::barsReaderFrom(const NameSet &queues)
{
    if (!m_audience.reader() || !queues.listed.isFinite())
        return false;
    const std::vector<int> reader{m_audience.reader()->listed.ids().front()};
    return std::ranges::all_of(queues.listed.ids(),
                               [&](int queue) { return isAlwaysBarred(amountsOf(m_byQueue, reader, queue)); });
}

const Amounts &SlotTables::amountsOf(const CeilingGrid &grid, const std::vector<int> &users, int queue)
{
    std::set<const CeilingTimes *> kinds;
    for (const int user : users)
        kinds.insert(&grid.timesOf(user, queue));
    const auto [known, isNew] = m_amounts.try_emplace(kinds);
    if (isNew)
        known->second = rangesOf(kinds);
    return known->second;
}

SlotTables::Table SlotTables::ofUser()
{
    const std::vector<int> user{m_audience.reader() ? m_audience.reader()->listed.ids().front() : 0};
    QStringList labels{Tr::tr("All queues together")};
    std::vector<const Amounts *> rows{&amountsOf(m_totals, user, 0)};
    for (const Matrix::Line &queue : m_queues) {
        const Amounts &amounts = amountsOf(m_byQueue, user, queue.id);
        if (isAlwaysBarred(amounts) || (m_queues.size() == 1 && queue.id == 0 && amounts == *rows.front()))
            continue;
        const auto same =
            std::find_if(rows.begin() + 1, rows.end(), [&](const Amounts *row) { return *row == amounts; });
        if (same != rows.end()) {
            labels[same - rows.begin()] += ", " + queue.label;
            continue;
        }
        labels << queue.label;
        rows.push_back(&amounts);
    }
    const std::vector<WeekSet> parts = dayAndNightOf(rows);
    Table table{{Tr::tr("Queue")}};
    for (const WeekSet &part : parts)
        table.front() << (parts.size() == 1 ? Tr::tr("Slots") : capitalised(describeMinutes(part)));
    for (qsizetype index = 0; index < labels.size(); ++index) {
        table << QStringList{labels[index]};
        for (const WeekSet &part : parts)
            table.back() << cellOf(*rows[index], part);
    }
    return table;
}

SlotTables::Table SlotTables::ofGroups()
{
    const Cluster &cluster = *m_limits.meaning().cluster;
    std::map<std::string, const NameSet *> groups;
    for (const NameSpace::Group &group : cluster.users.groups())
        groups[group.name] = m_limits.names().list(cluster, Domain::User, group.name);
    Table table{{Tr::tr("Group"), Tr::tr("Each member"), Tr::tr("Group together"),
                 Tr::tr("Each member, where a queue differs")}};
    for (const auto &[name, users] : groups) {
        if (users->isSettled && !users->listed.isEmpty() && !users->isOne() && !m_ceilings.budget().isStopped())
            table << rowOf(name, *users);
    }
    return table.size() > 1 ? table : Table();
}

QStringList SlotTables::rowOf(const std::string &group, const NameSet &users)
{
    std::map<std::pair<int, int>, int> kinds;
    for (const int id : m_limits.names().knownAmong(Domain::User, users.listed)) {
        if (!m_audience.hasOwnRule(id))
            kinds[{m_totals.rowOf(id), m_byQueue.rowOf(id)}] = id;
    }
    std::vector<int> members;
    std::ranges::copy(kinds | std::views::values, std::back_inserter(members));
    if (members.empty())
        return {toText(group), Tr::tr("see your own page"), togetherText(users), {}};
    const Amounts &total = amountsOf(m_totals, members, 0);
    return {toText(group), cellOf(total), togetherText(users), queuesThatDiffer(members, total)};
}

QString SlotTables::queuesThatDiffer(const std::vector<int> &members, const Amounts &total)
{
    std::map<QString, QStringList> queuesByText;
    for (const Matrix::Line &queue : m_queues) {
        const Amounts &own = amountsOf(m_byQueue, members, queue.id);
        const Amounts &usual = amountsOf(m_byQueue, {0}, queue.id);
        if (!(isAlwaysBarred(own) && isAlwaysBarred(usual)) && own != lowerOf(usual, total))
            queuesByText[cellOf(own).replace('\n', " / ")] << queue.label;
    }
    QStringList lines;
    for (const auto &[text, queues] : queuesByText)
        lines << queues.join(", ") + ": " + text;
    lines.sort();
    return lines.join("; ");
}

/// Only a shared cap is told. A sum of the members' own amounts would give an exception away.
QString SlotTables::togetherText(const NameSet &users)
{
    const CeilingGrid together = slotsOf(m_ceilings, &users, 0);
    std::map<QString, WeekSet> texts;
    for (const auto &[ceiling, minutes] : together.timesOf(0, 0)) {
        const bool isOfMembers =
            std::ranges::any_of(ceiling.by, [this](const Cap *cap) { return m_audience.isPersonal(*cap); });
        WeekSet &during =
            texts[isOfMembers ? Tr::tr("what its members add up to")
                              : textOf({ceiling.amount, ceiling.amount, ceiling.isBarred(), ceiling.isCertain})];
        during = during | minutes;
    }
    return cellOf(texts);
}

QString SlotTables::textOf(const SlotRange &range)
{
    m_hasDoubt |= !range.isCertain;
    const QString high = range.high == unlimited ? Tr::tr("no limit") : numberText(slotsResource, range.high);
    QString text = range.low == range.high ? high : Tr::tr("%1 to %2").arg(numberText(slotsResource, range.low), high);
    if (range.isBarred)
        text = Tr::tr("closed", "a queue");
    return range.isCertain ? text : text + " ?";
}

QString SlotTables::cellOf(const Amounts &amounts, const WeekSet &within)
{
    std::map<QString, WeekSet> texts;
    for (const auto &[range, minutes] : amounts) {
        if (!minutes.intersects(within))
            continue;
        WeekSet &during = texts[textOf(range)];
        during = during | (minutes & within);
    }
    return cellOf(texts);
}

/// The text for the working hours or else that which holds longest, and below it the others with their times.
QString SlotTables::cellOf(const std::map<QString, WeekSet> &texts)
{
    if (texts.empty())
        return Tr::tr("no limit");
    const auto usual = std::ranges::max_element(texts, {}, [](const auto &pair) {
        return std::pair(pair.second.contains(tuesdayMorning), lengthOf(pair.second));
    });
    QString cell = usual->first;
    for (const auto &[text, during] : texts) {
        if (text == usual->first)
            continue;
        QString &when = m_timeTexts[during];
        if (when.isEmpty())
            when = describeMinutes(during);
        cell += '\n' + text + " (" + when + ')';
    }
    return cell;
}

} // namespace lsb
