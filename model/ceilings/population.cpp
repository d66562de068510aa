#include "model/ceilings/population.h"

#include <bit>
#include <unordered_set>

namespace lsb {

namespace {

std::string firstLabelOf(std::string_view host)
{
    return upperCased(host.substr(0, host.find('.')));
}

/// Visits the positions whose bit is not `usual`.
void visitUnusual(const QBitArray &bits, bool usual, const std::function<void(int)> &visit)
{
    constexpr int byteBits = 8;
    const char *bytes = bits.bits();
    const int size = int(bits.size());
    for (int first = 0; first < size; first += byteBits) {
        auto rest = std::uint8_t(usual ? ~bytes[first / byteBits] : bytes[first / byteBits]);
        for (; rest != 0; rest &= rest - 1) {
            if (const int position = first + std::countr_zero(rest); position < size)
                visit(position);
        }
    }
}

/// The lists of this kind, in this file and in the others.
std::vector<std::string_view> listsIn(const Snapshot &snapshot, Domain domain)
{
    std::vector<std::string_view> lists;
    for (const Entry &entry : snapshot.entries | std::views::filter(&Entry::isLive)) {
        for (const Value &value : entry.values) {
            if (value.spec && value.spec->domain == domain && value.spec->kind == ValueKind::Names && value.isValid()
                && value.isFilled())
                lists.push_back(value.text);
        }
    }
    const SlotCaps &caps = snapshot.cluster->slotCaps;
    for (const QueueAccess &access : caps.access | std::views::values) {
        if (access.domain == domain)
            lists.emplace_back(access.names);
    }
    for (const CapRow &row : caps.rows) {
        if (row.domain == domain && row.rank == CapRow::Rank::Own && domain != Domain::Host)
            lists.emplace_back(row.subject);
    }
    return lists;
}

} // namespace

Population::Population(Domain domain, const Sides &sides) : m_domain(domain)
{
    gather(sides);
    for (const Snapshot *side : sides)
        addIndex(*side->cluster);
    for (int member = stranger + 1; member < size() && domain == Domain::Host; ++member)
        m_hostsByLabel.emplace(firstLabelOf(nameOf(member)), member);
}

std::string_view Population::askedAs(int member) const
{
    return member == stranger ? "\n" : nameOf(member);
}

std::string Population::keyOf(const Cluster &cluster, std::string_view name) const
{
    return hasGroups(m_domain) ? cluster.spaceOf(m_domain).keyOf(name) : std::string(name);
}

bool Population::isOneName(const Sides &sides, std::string_view word) const
{
    if (word == "all" || word == "*" || word.empty())
        return false;
    if (!hasGroups(m_domain))
        return true;
    const auto isGroup = [&](const Snapshot *side) { return side->cluster->spaceOf(m_domain).group(word) != nullptr; };
    const bool isWide = m_domain == Domain::Host ? isRemoteHost(word) || containsAny(word, "*[") : word.ends_with('/');
    return !isWide && std::ranges::none_of(sides, isGroup);
}

void Population::gather(const Sides &sides)
{
    const Cluster &newest = *sides.back()->cluster;
    std::unordered_set<std::string> keys(hasGroups(m_domain) ? newest.spaceOf(m_domain).size() : 0);
    const auto add = [&](std::string_view name) {
        if (isOneName(sides, name) && keys.insert(keyOf(newest, name)).second)
            m_names.push_back(name);
    };
    const Cluster *gathered = nullptr;
    for (const Snapshot *side : sides | std::views::reverse) {
        const Cluster &cluster = *side->cluster;
        if (std::exchange(gathered, &cluster) == &cluster)
            continue;
        if (const auto known = cluster.names.find(m_domain); known != cluster.names.end())
            std::ranges::for_each(known->second, add);
        for (int id = 1; hasGroups(m_domain) && id < cluster.spaceOf(m_domain).size(); ++id)
            add(cluster.spaceOf(m_domain).nameOf(id));
    }
    std::unordered_set<std::string_view> spellings;
    const auto addOnce = [&](std::string_view name) {
        if (spellings.insert(name).second)
            add(name);
    };
    for (const Snapshot *side : sides) {
        for (const std::string_view list : listsIn(*side, m_domain))
            std::ranges::for_each(parseNames(list), addOnce, &ListedName::name);
    }
}

void Population::addIndex(const Cluster &cluster)
{
    if (!m_indexes.empty() && m_indexes.back()->cluster == &cluster) {
        m_indexes.push_back(m_indexes.back());
        return;
    }
    Index &index = *m_indexes.emplace_back(std::make_shared<Index>(Index{&cluster, JobMatcher(cluster, {})}));
    const NameSpace &space = cluster.spaceOf(m_domain);
    index.byId.resize(hasGroups(m_domain) ? space.size() : 0);
    for (int member = stranger + 1; member < size(); ++member) {
        const std::string_view name = nameOf(member);
        if (const int id = hasGroups(m_domain) ? space.idOf(name) : NameSpace::stranger; id != NameSpace::stranger) {
            index.byId[id].push_back(member);
            continue;
        }
        index.byKey.emplace(keyOf(cluster, name), member);
        if (m_domain == Domain::Host && (space.hasPatterns() || space.isAmbiguous(name)))
            index.outsiders.try_emplace(member, cluster, Job{{{Domain::Host, std::string(name)}}, {}});
    }
}

std::vector<int> Population::candidatesFor(const Index &index, std::string_view word) const
{
    std::vector<int> found;
    const auto add = [&](const auto &members) { std::ranges::copy(members, std::back_inserter(found)); };
    const auto addRange = [&](const auto &range) {
        add(std::ranges::subrange(range.first, range.second) | std::views::values);
    };
    const NameSpace &space = index.cluster->spaceOf(m_domain);
    if (const NameSpace::Group *group = hasGroups(m_domain) ? space.group(word) : nullptr) {
        for (const QBitArray *bits : {&group->members.sure, &group->members.possible})
            visitUnusual(*bits, bits->testBit(NameSpace::stranger), [&](int id) { add(index.byId[id]); });
        add(index.outsiders | std::views::keys);
    } else {
        if (hasGroups(m_domain))
            add(index.byId[space.idOf(word)]);
        addRange(index.byKey.equal_range(keyOf(*index.cluster, word)));
        addRange(m_hostsByLabel.equal_range(firstLabelOf(word)));
    }
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

Reach Population::reachOf(int side, std::string_view word) const
{
    const Index &index = *m_indexes[side];
    Reach reach{index.matcher.matchWord(m_domain, word, askedAs(stranger)).applies};
    for (const int member : candidatesFor(index, word)) {
        const auto own = index.outsiders.find(member);
        const JobMatcher &matcher = own == index.outsiders.end() ? index.matcher : own->second;
        if (const Applies applies = matcher.matchWord(m_domain, word, nameOf(member)).applies;
            applies != reach.fallback)
            reach.exceptions.emplace_back(member, applies);
    }
    return reach;
}

std::vector<int> Population::membersOf(int side, const NameSpace::Group &group) const
{
    std::vector<int> members;
    visitUnusual(group.members.sure, false,
                 [&](int id) { std::ranges::copy(m_indexes[side]->byId[id], std::back_inserter(members)); });
    return members;
}

} // namespace lsb
