#include "model/answers/slottables.h"

#include "model/base/distinct.h"
#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "model/wording/capwords.h"

namespace lsb {

namespace {

CeilingGrid slotsByQueue(Ceilings &ceilings, const NameSet *users, Matrix::Counting counting)
{
    CeilingQuestion question{.each = bitOf(Domain::Queue), .presumed = bitOf(Domain::Queue)};
    question.jobs[Domain::User] = users;
    if (counting == Matrix::Counting::EachUser)
        question.each |= bitOf(Domain::User);
    return {CeilingTable(ceilings, question), Domain::Queue};
}

/// The lowest and the highest of some users' ceilings at one time.
struct Spread {
    const Ceiling *low = nullptr;
    const Ceiling *high = nullptr;
    bool isCertain = true;

    void add(const Ceiling &ceiling)
    {
        // Somebody who is not barred speaks for equal amounts, so that the text does not hang on the users' order.
        const auto isBefore = [](const Ceiling *a, const Ceiling *b) {
            return std::pair(a->amount, a->isBarred()) < std::pair(b->amount, b->isBarred());
        };
        low = low ? std::min(low, &ceiling, isBefore) : &ceiling;
        high = high ? std::max(high, &ceiling, isBefore) : &ceiling;
        isCertain &= ceiling.isCertain;
    }

    QString text() const
    {
        if (low->amount == high->amount)
            return cellText(*low, slotsResource);
        return Tr::tr("%1 to %2").arg(numberText(slotsResource, low->amount), cellText(*high, slotsResource));
    }

    auto operator<=>(const Spread &) const = default;
};

std::map<Spread, std::vector<Span>> spreadsOf(const std::set<const CeilingTimes *> &kinds)
{
    std::vector<int> borders{minutesPerWeek};
    for (const CeilingTimes *times : kinds) {
        for (const WeekSet &during : *times | std::views::values)
            std::ranges::transform(during.spans(), std::back_inserter(borders), &Span::begin);
    }
    sortDistinct(borders);
    std::vector<Spread> spreads(borders.size() - 1);
    for (const CeilingTimes *times : kinds) {
        for (const auto &[ceiling, during] : *times) {
            for (const Span &span : during.spans()) {
                for (auto border = std::ranges::lower_bound(borders, span.begin); *border < span.end; ++border)
                    spreads[border - borders.begin()].add(ceiling);
            }
        }
    }
    std::map<Spread, std::vector<Span>> spans;
    for (std::size_t index = 0; index < spreads.size(); ++index)
        spans[spreads[index]].push_back({borders[index], borders[index + 1]});
    return spans;
}

int lengthOf(const WeekSet &minutes)
{
    int length = 0;
    for (const Span &span : minutes.spans())
        length += span.length();
    return length;
}

} // namespace

SlotTables::SlotTables(const LimitModel &limits, const Audience &audience, const ClusterWeek &week,
                       const Budget &budget)
    : m_limits(limits), m_audience(audience), m_ceilings(ceilingViews(limits), week, budget),
      m_each(slotsByQueue(m_ceilings, audience.reader(), Matrix::Counting::EachUser)), m_queues(queueColumnsOf(limits))
{
}

SlotTables::Table SlotTables::ofUser(int user)
{
    return tableOf({user}, nullptr);
}

SlotTables::Table SlotTables::ofGroup(const std::string &group)
{
    NameTable &names = m_limits.names();
    const NameSet *users = names.list(*m_limits.meaning().cluster, Domain::User, group);
    std::vector<int> members = names.knownAmong(Domain::User, users->listed);
    std::erase_if(members, [this](int id) { return m_audience.hasOwnRule(id); });
    if (members.empty() || m_ceilings.budget().isStopped())
        return {};
    const CeilingGrid together = slotsByQueue(m_ceilings, users, Matrix::Counting::GroupTogether);
    return tableOf(members, &together);
}

SlotTables::Table SlotTables::tableOf(const std::vector<int> &users, const CeilingGrid *together)
{
    std::map<int, int> userOfRow;
    for (const int user : users)
        userOfRow[m_each.rowOf(user)] = user;
    Table rows;
    QHash<QStringList, qsizetype> rowOfCells;
    for (const Matrix::Line &queue : m_queues) {
        std::set<const CeilingTimes *> kinds;
        for (const int user : userOfRow | std::views::values)
            kinds.insert(&m_each.timesOf(user, queue.id));
        if (bars(kinds))
            continue;
        QStringList cells{eachText(kinds)};
        if (together)
            cells << togetherText(together->timesOf(0, queue.id));
        if (const auto same = rowOfCells.constFind(cells); same != rowOfCells.cend()) {
            rows[*same].front() += ", " + queue.label;
            continue;
        }
        rowOfCells.insert(cells, rows.size());
        const bool isAll = m_queues.size() == 1 && queue.id == 0;
        rows << QStringList{isAll ? Tr::tr("all queues", "as a row") : queue.label} + cells;
    }
    QStringList headings{Tr::tr("Queue"), m_audience.reader() ? Tr::tr("Slots") : Tr::tr("Each user")};
    if (together)
        headings << Tr::tr("Group together");
    return rows.isEmpty() ? rows : Table{headings} + rows;
}

bool SlotTables::bars(const std::set<const CeilingTimes *> &kinds) const
{
    const auto isBar = [](const Ceiling &ceiling) { return ceiling.isBarred() && ceiling.isCertain; };
    return std::ranges::all_of(
        kinds, [&](const CeilingTimes *times) { return std::ranges::all_of(*times | std::views::keys, isBar); });
}

/// Members of further groups may differ, which gives a range.
const QString &SlotTables::eachText(const std::set<const CeilingTimes *> &kinds)
{
    QString &cell = m_eachTexts[kinds];
    if (!cell.isEmpty())
        return cell;
    TextsByTime texts;
    for (const auto &[spread, spans] : spreadsOf(kinds)) {
        WeekSet &during = texts[marked(spread.text(), spread.isCertain)];
        during = during | WeekSet(spans);
    }
    return cell = cellOf(texts);
}

/// Only a shared cap is told. A sum of the members' own amounts would give an exception away.
QString SlotTables::togetherText(const CeilingTimes &times)
{
    TextsByTime texts;
    for (const auto &[ceiling, minutes] : times) {
        const bool isOfMembers = std::ranges::any_of(ceiling.by, [this](const Cap *cap) { return isPersonal(cap); });
        WeekSet &during = texts[isOfMembers ? Tr::tr("the sum of its members")
                                            : marked(cellText(ceiling, slotsResource), ceiling.isCertain)];
        during = during | minutes;
    }
    return cellOf(texts);
}

bool SlotTables::isPersonal(const Cap *cap)
{
    const auto [known, isNew] = m_isPersonal.try_emplace(cap);
    if (isNew)
        known->second = m_audience.isPersonal(*cap);
    return known->second;
}

/// The text that holds longest, and below it the others with their times.
QString SlotTables::cellOf(const TextsByTime &texts)
{
    if (texts.empty())
        return Tr::tr("unlimited");
    const auto usual = std::ranges::max_element(texts, {}, [](const auto &pair) { return lengthOf(pair.second); });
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

QString SlotTables::marked(const QString &text, bool isCertain)
{
    m_hasDoubt |= !isCertain;
    return isCertain ? text : text + " ?";
}

} // namespace lsb
