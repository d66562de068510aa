#include "model/edit/values/shareedits.h"

#include "model/base/tr.h"
#include "model/edit/values/valueedits.h"
#include "model/structure/valuetext.h"

namespace lsb {

Plan moveShare(const Snapshot &snapshot, const Entry &pool, int slot, int from, int to)
{
    const std::vector<ValuePlace> all = valuePlacesOf(snapshot, pool, *findKey(SectionKind::Pool, Key::Distribution));
    const Value *value = slot < std::ssize(all) ? all[slot].value : nullptr;
    const std::vector<Pair> shares = value ? parsePairs(value->text).pairs : std::vector<Pair>();
    if (std::min(from, to) < 0 || std::max(from, to) >= std::ssize(shares))
        return Plan::refused(Tr::tr("The share cannot move there."));
    std::vector<Pair> moved = shares;
    moved.erase(moved.begin() + from);
    moved.insert(moved.begin() + to, shares[from]);
    if (const QString reason = readOnlyReason(snapshot, pool); !reason.isEmpty())
        return Plan::refused(reason);
    Plan plan;
    for (int i = std::min(from, to); i <= std::max(from, to); ++i)
        plan.replace(snapshot.placeOf(value->line, shares[i].text), std::string(moved[i].text));
    std::vector<std::string_view> oldTexts;
    std::vector<std::string> newTexts;
    for (std::size_t i = 0; i < shares.size(); ++i) {
        oldTexts.push_back(shares[i].text);
        newTexts.emplace_back(moved[i].text);
    }
    const WantedValue wanted{value->spec, respelled(value->text, oldTexts, newTexts), int(value - pool.values.data())};
    plan.aim.mean(snapshot, pool, {Expectation::Kind::Set, {wanted}});
    return plan;
}

} // namespace lsb
