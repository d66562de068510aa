#include "model/cluster/namesets.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/queries/assistance.h"
#include "model/queries/timewords.h"

#include <unordered_set>

namespace lsb {

namespace {

bool coversByName(const Snapshot &snapshot, Domain domain, std::span<const ListedName> outer,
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
            return hasGroups(domain) ? snapshot.cluster->spaceOf(domain).keyOf(name)
                                           != snapshot.cluster->spaceOf(domain).keyOf(excluded.name)
                                     : name != excluded.name;
        };
        return isSingle(snapshot, domain, excluded.name) && std::ranges::all_of(inner, [&](const ListedName &n) {
                   return n.isExcluded() || (differs(n.name) && isSingle(snapshot, domain, n.name));
               });
    };
    return std::ranges::all_of(inner, included) && std::ranges::all_of(outer, staysOut);
}

} // namespace

std::vector<Member> certainMembers(const Snapshot &snapshot, Domain domain, std::string_view list)
{
    const NameSpace &space = snapshot.cluster->spaceOf(domain);
    const std::vector<ListedName> names = parseNames(list);
    std::unordered_set<std::string> excluded;
    std::vector<ListedName> knownExclusions;
    for (const ListedName &listed : names | std::views::filter(&ListedName::isExcluded)) {
        excluded.insert(space.keyOf(listed.name));
        knownExclusions.push_back({listed.name, listed.name});
    }
    const QBitArray out = excluded.empty() ? QBitArray() : space.evaluate(knownExclusions).possible;
    std::vector<Member> members;
    for (const ListedName &listed : names) {
        if (excluded.contains(space.keyOf(listed.name)))
            continue;
        const NameSpace::Group *group = space.group(listed.name);
        const int own = space.idOf(listed.name);
        const bool allBut = listed.name == "all" && !excluded.empty();
        // Even a group that a script fills clashes with itself.
        if (!allBut && (excluded.empty() || !(group || (own != NameSpace::stranger && out.testBit(own)))))
            members.push_back({std::string(listed.name), listed.text});
        for (int id = 1; (group || allBut) && id < space.size(); ++id) {
            if ((allBut || group->members.sure.testBit(id)) && (out.isEmpty() || !out.testBit(id)))
                members.push_back({space.nameOf(id), listed.text});
        }
    }
    return members;
}

bool reachesAll(const Snapshot &snapshot, Domain domain, std::string_view list)
{
    return std::ranges::any_of(parseNames(list), [&](const ListedName &listed) {
        const NameSpace::Group *group =
            hasGroups(domain) ? snapshot.cluster->spaceOf(domain).group(listed.text) : nullptr;
        return listed.text == "all" || (group && group->holdsAll);
    });
}

bool isSingle(const Snapshot &snapshot, Domain domain, std::string_view name)
{
    if (name == "all" || !hasGroups(domain))
        return name != "all";
    const NameSpace &space = snapshot.cluster->spaceOf(domain);
    return !space.group(name) && name != "allremote" && !name.starts_with("all@")
           && (space.groupsComplete || (domain == Domain::Host && space.knows(name)));
}

std::vector<std::string_view> namesHolding(const Snapshot &snapshot, Domain domain, std::string_view name)
{
    std::vector<std::string_view> names = hasGroups(domain) && !snapshot.cluster->spaceOf(domain).groups().empty()
                                              ? snapshot.cluster->spaceOf(domain).groupsAbove(name)
                                              : std::vector<std::string_view>();
    names.push_back(name);
    return names;
}

bool covers(const Snapshot &snapshot, Domain domain, std::span<const ListedName> outer,
            std::span<const ListedName> inner)
{
    if (coversByName(snapshot, domain, outer, inner))
        return true;
    const NameSpace &space = snapshot.cluster->spaceOf(domain);
    const auto remote = [&](const ListedName &n) {
        return n.name == "allremote" || contains(n.name, "@")
               || (space.group(n.name) && space.group(n.name)->holdsRemote);
    };
    if (!hasGroups(domain) || space.groups().empty() || std::ranges::any_of(inner, remote))
        return false;
    const QBitArray members = space.evaluate(inner).possible;
    return members.count(true) > 0 && (members & ~space.evaluate(outer).sure).count(true) == 0;
}

QString describeGroup(const Snapshot &snapshot, Domain domain, std::string_view name)
{
    constexpr int mostNamed = 25;
    const NameSpace &space = snapshot.cluster->spaceOf(domain);
    const NameSpace::Group *group = hasGroups(domain) ? space.group(name) : nullptr;
    if (!group)
        return {};
    const QBitArray &sure = group->members.sure;
    QStringList names;
    for (int id = 1; id < space.size() && names.size() < mostNamed; ++id) {
        if (sure.testBit(id))
            names << toText(space.nameOf(id));
    }
    if (const int more = int(sure.count(true) - names.size()) - int(sure.testBit(NameSpace::stranger)); more > 0)
        names << Tr::tr("%n more", nullptr, more);
    if (group->members.possible.testBit(NameSpace::stranger))
        names << Tr::tr("members that no file lists");
    return Tr::tr("The group %1 holds: %2")
        .arg(toText(name), names.isEmpty() ? Tr::tr("no members") : listText(names, mostNamed + 2));
}

std::vector<Use> usesOf(const Snapshot &snapshot, std::string_view name)
{
    std::map<Domain, std::unordered_set<std::string>> holders;
    for (const Domain domain : {Domain::User, Domain::Host}) {
        const NameSpace &space = snapshot.cluster->spaceOf(domain);
        const int id = space.idOf(name);
        for (const NameSpace::Group &group : space.groups()) {
            if (id != NameSpace::stranger && group.members.sure.testBit(id))
                holders[domain].insert(space.keyOf(group.name));
        }
        for (const std::string_view group :
             space.group(name) ? space.groupsAbove(name) : std::vector<std::string_view>())
            holders[domain].insert(space.keyOf(group));
    }
    std::vector<Use> uses;
    for (const Entry &entry : snapshot.entries) {
        for (const Value &value : entry.values) {
            for (const std::string_view written : namesIn(value)) {
                const NameSpace &space = snapshot.cluster->spaceOf(value.spec->domain);
                const bool direct = space.keyOf(written) == space.keyOf(name);
                if (direct || holders[value.spec->domain].contains(space.keyOf(written)))
                    uses.push_back({&entry, &value, written, !direct});
            }
        }
    }
    return uses;
}

} // namespace lsb
