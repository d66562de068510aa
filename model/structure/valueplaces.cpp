#include "model/structure/valueplaces.h"

namespace lsb {

std::vector<ValuePlace> valuePlacesOf(const Structure &structure, const Entry &entry, const KeySpec &key)
{
    const Tree &tree = structure.tree;
    std::vector<ValuePlace> found;
    std::set<int> filled;
    std::set<int> blocks;
    for (const Value &value : entry.values) {
        if (!value.spec || (value.spec != &key && value.spec != key.twin()))
            continue;
        found.push_back({&value, value.branch});
        for (int branch = value.branch; branch > entry.branch; branch = tree.branches[branch].parent) {
            filled.insert(branch);
            blocks.insert(tree.branches[branch].block);
        }
    }
    for (const int block : blocks) {
        for (const int branch : tree.blocks[block].branches) {
            if (!filled.contains(branch))
                found.push_back({nullptr, branch});
        }
    }
    if (found.empty())
        found.push_back({nullptr, entry.branch});
    std::ranges::stable_sort(found, {}, &ValuePlace::branch);
    return found;
}

int slotOf(const Structure &structure, const Entry &entry, const Value *value)
{
    if (!value)
        return -1;
    const std::vector<ValuePlace> places = valuePlacesOf(structure, entry, *value->spec);
    return int(std::ranges::find(places, value, &ValuePlace::value) - places.begin());
}

std::vector<int> branchesOf(const Structure &structure, const Entry &entry)
{
    const Tree &tree = structure.tree;
    std::set<int> blocks;
    const auto collect = [&](int innermost) {
        for (int branch = innermost; branch != rootBranch; branch = tree.branches[branch].parent)
            blocks.insert(tree.branches[branch].block);
    };
    collect(entry.branch);
    for (const Value &value : entry.values)
        collect(value.branch);
    std::vector<int> branches;
    for (const int block : blocks)
        std::ranges::copy(tree.blocks[block].branches, std::back_inserter(branches));
    std::ranges::sort(branches);
    return branches;
}

std::vector<const Entry *> withNamesakes(const Structure &structure, const Entry &entry)
{
    std::vector<const Entry *> all{&entry};
    if (entry.branch == rootBranch)
        return all;
    const std::vector<Branch> &branches = structure.tree.branches;
    for (const Entry &other : structure.liveEntries(entry.kind)) {
        const bool isInOtherBranch = other.branch != entry.branch && other.branch != rootBranch
                                     && branches[other.branch].block == branches[entry.branch].block;
        if (isInOtherBranch && structure.title(other) == structure.title(entry))
            all.push_back(&other);
    }
    return all;
}

bool dependsOnTime(const Entry &entry)
{
    return std::ranges::any_of(
        entry.values, [](const Value &value) { return value.branch != rootBranch || value.key() == Key::TimeWindow; });
}

} // namespace lsb
