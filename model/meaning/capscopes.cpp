#include "model/meaning/capscopes.h"

#include "model/cluster/namesets.h"

namespace lsb {

namespace {

std::string nameKey(const Cluster &cluster, Domain domain, std::string_view name)
{
    return hasGroups(domain) ? cluster.spaceOf(domain).keyOf(name) : std::string(name);
}

} // namespace

CapScope CapScope::ofLimit(std::span<const Value *const> values)
{
    CapScope scope;
    for (const Value *value : values) {
        if (value->isConsumer() && value->isFilled())
            scope.m_parts[value->spec->domain] = {value->spec->role == Role::EachConsumer,
                                                  trimmed(withoutParentheses(value->text))};
    }
    return scope;
}

CapScope CapScope::ofCap(const CapRow &row, const SlotCap &cap, std::string_view name)
{
    CapScope scope;
    const Part everyone{true, "all"};
    if (row.rank == CapRow::Rank::WholeGroup)
        scope.m_parts[row.domain] = {false, row.subject};
    else if (row.domain == Domain::User && !cap.isPerCpu)
        scope.m_parts[row.domain] = everyone;
    else
        scope.m_parts[row.domain] = {false, name};
    if (cap.each != Domain::None)
        scope.m_parts[cap.each] = everyone;
    return scope;
}

const CapScope::Part *CapScope::find(Domain domain) const
{
    const auto part = m_parts.find(domain);
    return part == m_parts.end() ? nullptr : &part->second;
}

bool CapScope::countsApart(const Cluster &cluster, Domain domain) const
{
    const Part *part = find(domain);
    return part && (part->each || (!containsAny(part->names, " \t~") && isSingle(cluster, domain, part->names)));
}

std::string CapScope::key(const Cluster &cluster) const
{
    std::string text;
    for (const auto &[domain, part] : m_parts)
        text += std::to_string(int(domain)) + (part.each ? '/' : '+') + nameKey(cluster, domain, part.names) + '\n';
    return text;
}

bool CapScope::mayShareCounter(const Cluster &cluster) const
{
    return std::ranges::all_of(m_parts, [&](const auto &pair) {
        const auto &[domain, part] = pair;
        return part.names == "all" || countsApart(cluster, domain)
               || (domain == Domain::User && cluster.users.group(part.names));
    });
}

bool CapScope::isSameAs(const Cluster &cluster, const CapScope &other) const
{
    return std::ranges::equal(m_parts, other.m_parts, [&](const auto &a, const auto &b) {
        return a.first == b.first && a.second.each == b.second.each
               && nameKey(cluster, a.first, a.second.names) == nameKey(cluster, b.first, b.second.names);
    });
}

CapScope::Relation CapScope::relationTo(const Cluster &cluster, const CapScope &cap) const
{
    if (isSameAs(cluster, cap))
        return Relation::Replaces;
    bool isSameCounter = true;
    for (const auto &[domain, theirs] : cap.m_parts) {
        const Part *own = find(domain);
        const bool isGroup = !theirs.each && hasGroups(domain) && cluster.spaceOf(domain).group(theirs.names);
        if (!own || (!isGroup && !countsApart(cluster, domain)))
            return Relation::Beside;
        if (isGroup)
            isSameCounter &=
                !own->each && nameKey(cluster, domain, own->names) == nameKey(cluster, domain, theirs.names);
    }
    for (const auto &[domain, own] : m_parts)
        isSameCounter &= cap.find(domain) || (!own.each && own.names == "all");
    return isSameCounter ? Relation::SameCounter : Relation::Within;
}

Key limitKeyOf(const SlotCap &cap)
{
    return cap.isPerCpu ? Key::SlotsPerProcessor : Key::Slots;
}

} // namespace lsb
