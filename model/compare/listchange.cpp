#include "model/compare/listchange.h"

#include "parser/values.h"

#include <map>
#include <set>

namespace lsb {

ListChange ListChange::between(std::string_view before, std::string_view after)
{
    const Versions<ListedNames> lists{parseNames(before), parseNames(after)};
    ListChange change;
    for (const Version version : bothVersions) {
        std::set<std::string_view> others;
        for (const ListedName &listed : lists[otherThan(version)])
            others.insert(listed.text);
        for (const ListedName &listed : lists[version]) {
            if (others.insert(listed.text).second)
                (listed.isExcluded() ? change.excluded : change.included)[version].emplace_back(listed.name);
        }
    }
    return change;
}

std::vector<PairChange> PairChange::between(std::string_view before, std::string_view after)
{
    const Versions<PairList> lists{parsePairs(before), parsePairs(after)};
    std::vector<PairChange> changes;
    std::map<std::string_view, std::size_t> positions;
    for (const Version version : {Version::After, Version::Before}) {
        for (const Pair &pair : lists[version].pairs) {
            const auto [position, isNew] = positions.try_emplace(pair.name, changes.size());
            if (isNew)
                changes.push_back({std::string(pair.name), {}});
            changes[position->second].amount[version] = pair.amount;
        }
    }
    std::erase_if(changes, [](const PairChange &change) { return !change.amount.differ(); });
    return changes;
}

} // namespace lsb
