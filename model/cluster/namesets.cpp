#include "model/cluster/namesets.h"

#include <ranges>
#include <unordered_set>

namespace lsb {

namespace {

bool coversByName(const Cluster &cluster, Domain domain, std::span<const ListedName> outer,
                  std::span<const ListedName> inner)
{
    const auto has = [](std::span<const ListedName> list, std::string_view text) {
        return std::ranges::binary_search(list, text, {}, &ListedName::text);
    };
    const bool all = has(outer, "all");
    const auto included = [&](const ListedName &n) {
        return n.isExcluded() || (all && !contains(n.text, "@") && n.text != "allremote") || has(outer, n.text);
    };
    const auto staysOut = [&](const ListedName &excluded) {
        if (!excluded.isExcluded() || has(inner, excluded.text))
            return true;
        const auto differs = [&](std::string_view name) {
            return hasGroups(domain)
                       ? cluster.spaceOf(domain).keyOf(name) != cluster.spaceOf(domain).keyOf(excluded.name)
                       : name != excluded.name;
        };
        return isSingle(cluster, domain, excluded.name) && std::ranges::all_of(inner, [&](const ListedName &n) {
                   return n.isExcluded() || (differs(n.name) && isSingle(cluster, domain, n.name));
               });
    };
    return std::ranges::all_of(inner, included) && std::ranges::all_of(outer, staysOut);
}

} // namespace

std::vector<Member> certainMembers(const Cluster &cluster, Domain domain, std::string_view list)
{
    std::vector<Member> members;
    visitCertainMembers(cluster, domain, list, [&](const Member &member) {
        members.push_back(member);
        return true;
    });
    return members;
}

void visitCertainMembers(const Cluster &cluster, Domain domain, std::string_view list,
                         const std::function<bool(const Member &)> &visit)
{
    const NameSpace &space = cluster.spaceOf(domain);
    const std::vector<ListedName> names = parseNames(list);
    std::unordered_set<std::string> excluded;
    std::vector<ListedName> knownExclusions;
    for (const ListedName &listed : names | std::views::filter(&ListedName::isExcluded)) {
        excluded.insert(space.keyOf(listed.name));
        knownExclusions.push_back({listed.name, listed.name});
    }
    const QBitArray out = excluded.empty() ? QBitArray() : space.evaluate(knownExclusions).possible;
    for (const ListedName &listed : names) {
        if (excluded.contains(space.keyOf(listed.name)))
            continue;
        const NameSpace::Group *group = space.group(listed.name);
        const int own = space.idOf(listed.name);
        const bool allBut = listed.name == "all" && !excluded.empty();
        const bool isExcluded = !excluded.empty() && (group || (own != NameSpace::stranger && out.testBit(own)));
        // Even a group that a script fills clashes with itself.
        if (!allBut && !isExcluded && !visit({std::string(listed.name), listed.text}))
            return;
        for (int id = 1; (group || allBut) && id < space.size(); ++id) {
            const bool isMember = (allBut || group->members.sure.testBit(id)) && (out.isEmpty() || !out.testBit(id));
            if (isMember && !visit({space.nameOf(id), listed.text}))
                return;
        }
    }
}

bool reachesAll(const Cluster &cluster, Domain domain, std::string_view list)
{
    return std::ranges::any_of(parseNames(list), [&](const ListedName &listed) {
        const NameSpace::Group *group = hasGroups(domain) ? cluster.spaceOf(domain).group(listed.text) : nullptr;
        return listed.text == "all" || (group && group->holdsAll);
    });
}

bool isSingle(const Cluster &cluster, Domain domain, std::string_view name)
{
    if (name == "all" || !hasGroups(domain))
        return name != "all";
    const NameSpace &space = cluster.spaceOf(domain);
    return !space.group(name) && !name.ends_with('/') && name != "allremote" && !name.starts_with("all@")
           && (space.groupsComplete || (domain == Domain::Host && space.knows(name)));
}

std::vector<std::string_view> namesHolding(const Cluster &cluster, Domain domain, std::string_view name)
{
    std::vector<std::string_view> names = hasGroups(domain) && !cluster.spaceOf(domain).groups().empty()
                                              ? cluster.spaceOf(domain).groupsAbove(name)
                                              : std::vector<std::string_view>();
    names.push_back(name);
    return names;
}

bool covers(const Cluster &cluster, Domain domain, std::span<const ListedName> outer, std::span<const ListedName> inner)
{
    if (coversByName(cluster, domain, outer, inner))
        return true;
    const NameSpace &space = cluster.spaceOf(domain);
    const auto remote = [&](const ListedName &n) {
        return n.name == "allremote" || contains(n.name, "@")
               || (space.group(n.name) && space.group(n.name)->holdsRemote);
    };
    if (!hasGroups(domain) || space.groups().empty() || std::ranges::any_of(inner, remote))
        return false;
    const QBitArray members = space.evaluate(inner).possible;
    return isWithin(members, space.evaluate(outer).sure) && members.count(true) > 0;
}

} // namespace lsb
