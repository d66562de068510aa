#include "model/cluster/namesets.h"

#include <unordered_set>

namespace lsb {

std::vector<Member> certainMembers(const Snapshot &, Domain, std::string_view list)
{
    const std::vector<ListedName> names = parseNames(list);
    std::unordered_set<std::string> excluded;
    for (const ListedName &listed : names) {
        if (listed.isExcluded())
            excluded.insert({upperCased(listed.name), "ALL"});
    }
    std::vector<Member> members;
    for (const ListedName &listed : names) {
        if (!excluded.contains(upperCased(listed.name)))
            members.push_back({std::string(listed.name), listed.text});
    }
    return members;
}

bool reachesAll(const Snapshot &, Domain, std::string_view list)
{
    return std::ranges::count(parseNames(list), "all", &ListedName::text) > 0;
}

bool isSingle(const Snapshot &, Domain domain, std::string_view name)
{
    return !hasGroups(domain) && name != "all";
}

std::vector<std::string_view> namesHolding(const Snapshot &, Domain, std::string_view name)
{
    return {name};
}

bool covers(const Snapshot &snapshot, Domain domain, const std::vector<ListedName> &outer,
            const std::vector<ListedName> &inner)
{
    const auto has = [](const std::vector<ListedName> &list, std::string_view text) {
        return std::ranges::binary_search(list, text, {}, &ListedName::text);
    };
    const bool all = has(outer, "all");
    const auto included = [&](const ListedName &n) {
        return n.isExcluded() || (all && !contains(n.text, "@") && n.text != "allremote") || has(outer, n.text);
    };
    const auto staysOut = [&](const ListedName &excluded) {
        if (!excluded.isExcluded() || has(inner, excluded.text))
            return true;
        return isSingle(snapshot, domain, excluded.name) && std::ranges::all_of(inner, [&](const ListedName &n) {
                   return n.isExcluded() || (n.name != excluded.name && isSingle(snapshot, domain, n.name));
               });
    };
    return std::ranges::all_of(inner, included) && std::ranges::all_of(outer, staysOut);
}

} // namespace lsb
