#include "model/history/mergechanges.h"

namespace lsb {

namespace {

using Change = Commit::EntryChange;

/// The entry's identity in the common ancestor or, if it is not there, the one that it was born with.
std::string originOf(const Change &toMerge, const MergeSide &side)
{
    const std::string &inParent = toMerge.identities[0];
    if (inParent.empty())
        return toMerge.identities[1];
    const auto own = std::ranges::find(side.sinceBase, inParent, [](const Change &each) { return each.identities[1]; });
    return own == side.sinceBase.end() || own->identities[0].empty() ? inParent : own->identities[0];
}

const Change *changeSinceBase(const MergeSide &side, const std::string &origin)
{
    const auto found = std::ranges::find(side.sinceBase, origin, [](const Change &each) {
        return each.identities[0].empty() ? each.identities[1] : each.identities[0];
    });
    return found == side.sinceBase.end() ? nullptr : &*found;
}

bool isAboutTheSame(const MeaningChange &a, const MeaningChange &b)
{
    return a.kind == b.kind && a.key == b.key;
}

/// Whether the side has left this alone, and another has changed it.
bool isTakenOver(const MeaningChange &change, const std::string &origin, const MergeSide &side,
                 const std::vector<MergeSide> &sides)
{
    const auto alike = [&](const MergeSide &each) -> const MeaningChange * {
        const Change *entry = changeSinceBase(each, origin);
        if (!entry)
            return nullptr;
        const auto found = std::ranges::find_if(entry->changes, std::bind_front(isAboutTheSame, change));
        return found == entry->changes.end() ? nullptr : &*found;
    };
    return !alike(side) && std::ranges::any_of(sides, alike);
}

} // namespace

EntryChanges ownChangesOfMerge(const std::vector<MergeSide> &sides)
{
    EntryChanges own;
    std::set<std::string> told;
    for (const MergeSide &side : sides) {
        for (Change entry : side.toMerge) {
            const std::string origin = originOf(entry, side);
            std::erase_if(entry.changes,
                          [&](const MeaningChange &change) { return isTakenOver(change, origin, side, sides); });
            if (!entry.changes.empty() && told.insert(origin).second)
                own.push_back(std::move(entry));
        }
    }
    return own;
}

} // namespace lsb
