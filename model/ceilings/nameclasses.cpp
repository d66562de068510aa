#include "model/ceilings/nameclasses.h"

namespace lsb {

NameClasses::NameClasses(Domain domain, const Sides &sides)
    : m_population(domain, sides), m_classOf(m_population.size()), m_words(sides.size()), m_lists(sides.size())
{
    for (int side = 0; side < std::ssize(sides); ++side) {
        for (const Entry &limit : sides[side]->liveEntries(SectionKind::Limit)) {
            for (const Value &value : limit.values) {
                if (value.isConsumer() && value.spec->domain == domain && value.isValid())
                    noteList(side, value.text);
            }
        }
        noteOtherFiles(side, *sides[side]->cluster);
    }
    number();
}

void NameClasses::tellApart(const Reach &reach)
{
    std::map<std::pair<int, Applies>, int> splits;
    for (const auto &[member, applies] : reach.exceptions) {
        const auto [split, isNew] = splits.try_emplace({m_classOf[member], applies}, m_nextClass);
        m_nextClass += int(isNew);
        m_classOf[member] = split->second;
    }
}

void NameClasses::noteList(int side, std::string_view list)
{
    for (const ListedName &listed : parseNames(list)) {
        const auto [word, isNew] = m_words[side].try_emplace(listed.name);
        if (!isNew)
            continue;
        word->second = m_population.reachOf(side, listed.name);
        tellApart(word->second);
    }
}

void NameClasses::noteOtherFiles(int side, const Cluster &cluster)
{
    const Domain domain = m_population.domain();
    const SlotCaps &caps = cluster.slotCaps;
    for (const auto &[queue, access] : caps.access) {
        if (domain == Domain::Queue)
            noteList(side, queue);
        if (access.domain == domain)
            noteList(side, access.names);
    }
    for (const int index : caps.wide) {
        if (const CapRow &row = caps.rows[index]; row.domain == domain && row.rank != CapRow::Rank::Default)
            noteList(side, row.subject);
    }
    std::map<const CapRow *, Reach> named;
    for (int member = 0; member < m_population.size(); ++member) {
        for (const GoverningRow &found : rowsNaming(cluster, domain, m_population.askedAs(member)))
            named[found.row].exceptions.emplace_back(member, Applies::Yes);
    }
    for (const Reach &reach : named | std::views::values)
        tellApart(reach);
}

/// Gives the classes numbers without gaps, and lets the words speak of classes.
void NameClasses::number()
{
    std::vector<int> numbers(m_nextClass, -1);
    for (int member = 0; member < m_population.size(); ++member) {
        int &own = numbers[m_classOf[member]];
        if (own < 0) {
            own = size();
            m_members.emplace_back();
        }
        m_classOf[member] = own;
        m_members[own].push_back(member);
    }
    for (Reach &reach : m_words | std::views::join | std::views::values) {
        std::erase_if(reach.exceptions,
                      [this](const auto &each) { return membersOf(classOf(each.first)).front() != each.first; });
        for (int &member : reach.exceptions | std::views::keys)
            member = classOf(member);
    }
}

std::vector<int> NameClasses::membersOf(const std::vector<int> &classes) const
{
    std::vector<int> members;
    for (const int each : classes)
        std::ranges::copy(m_members[each], std::back_inserter(members));
    std::ranges::sort(members);
    return members;
}

const Reach *NameClasses::reachOf(int side, std::string_view list)
{
    const Reach *&known = m_lists[side][list];
    if (known)
        return known;
    std::vector<const Reach *> included;
    std::vector<const Reach *> excluded;
    for (const ListedName &listed : parseNames(list))
        (listed.isExcluded() ? excluded : included).push_back(&m_words[side].at(listed.name));
    known = kept(excluded.empty() ? Reach::anyOf(included) : Reach::anyOf(included) & ~Reach::anyOf(excluded));
    return known;
}

const Reach *NameClasses::kept(Reach reach)
{
    return &*m_kept.insert(std::move(reach)).first;
}

} // namespace lsb
