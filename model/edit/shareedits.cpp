#include "model/edit/shareedits.h"

#include "model/base/tr.h"
#include "model/edit/valueedits.h"

namespace lsb {

Plan moveShare(const Snapshot &snapshot, const Entry &pool, int slot, int from, int to)
{
    const std::vector<Slot> all = slotsOf(snapshot, pool, *findKey(SectionKind::Pool, Key::Distribution));
    const Value *value = slot < std::ssize(all) ? all[slot].value : nullptr;
    const std::vector<Pair> shares = value ? parsePairs(value->text).pairs : std::vector<Pair>();
    if (std::min(from, to) < 0 || std::max(from, to) >= std::ssize(shares))
        return Plan::refused(Tr::tr("The share cannot move there."));
    std::vector<Pair> moved = shares;
    moved.erase(moved.begin() + from);
    moved.insert(moved.begin() + to, shares[from]);
    Plan plan = Plan::refused(readOnlyReason(snapshot, pool));
    for (int i = std::min(from, to); i <= std::max(from, to); ++i)
        plan.add(Plan::replacing(snapshot.placeOf(value->line, shares[i].text), std::string(moved[i].text)));
    return plan;
}

} // namespace lsb
