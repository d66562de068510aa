#include "model/edit/values/shareedits.h"

#include "model/base/tr.h"
#include "model/edit/values/valueedits.h"
#include "model/structure/valuetext.h"

#include <cmath>

namespace lsb {

namespace {

const Value *sharesIn(const Snapshot &snapshot, const Entry &pool, int slot)
{
    const std::vector<ValuePlace> all = valuePlacesOf(snapshot, pool, *findKey(SectionKind::Pool, Key::Distribution));
    return slot < std::ssize(all) ? all[slot].value : nullptr;
}

} // namespace

Plan moveShare(const Snapshot &snapshot, const Entry &pool, int slot, int from, int to)
{
    const Value *value = sharesIn(snapshot, pool, slot);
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
    plan.aim.mean(snapshot, pool, {Fate::Kind::Set, {wanted}});
    return plan;
}

Plan setShares(const Snapshot &snapshot, const Entry &pool, int slot, const ShareAmounts &amounts)
{
    const Value *value = sharesIn(snapshot, pool, slot);
    const std::string text = value ? simplified(value->text) : std::string();
    const std::vector<Pair> shares = parsePairs(text).pairs;
    if (!amounts.empty() && amounts.rbegin()->first >= std::ssize(shares))
        return Plan::refused(Tr::tr("That share is no longer there."));
    std::vector<std::string_view> oldTexts;
    std::ranges::transform(shares, std::back_inserter(oldTexts), &Pair::text);
    std::vector<std::string> newTexts(oldTexts.begin(), oldTexts.end());
    for (const auto &[position, amount] : amounts) {
        const PairParts parts{std::string(shares[position].name), amount};
        if (const QString objection = parts.objection(ValueKind::Distribution); !objection.isEmpty())
            return Plan::refused(objection);
        newTexts[position] = parts.text(oldTexts[position]);
    }
    return value ? setValues(snapshot, pool, {{value->spec, respelled(text, oldTexts, newTexts), slot}}) : Plan();
}

ShareAmounts afterMovingBorder(const Distribution &distribution, qint64 size, int share, qint64 units)
{
    const std::vector<Share> &shares = distribution.shares;
    const auto unitsPerStep = [&](int position) {
        return shares[position].amount.isPercent() ? double(size) / 100 : 1.0;
    };
    const auto unitsOf = [&](int position) { return double(shares[position].amount.whole) * unitsPerStep(position); };
    const bool hasNext = share + 1 < std::ssize(shares);
    const double room = hasNext ? unitsOf(share + 1) : double(Allocation::of(distribution, size).unguaranteed());
    const double moved = std::clamp(double(units), -unitsOf(share), room);

    ShareAmounts amounts;
    const auto change = [&](int position, double by) {
        const Amount &old = shares[position].amount;
        const qint64 whole = std::max<qint64>(0, old.whole + std::llround(by / unitsPerStep(position)));
        if (whole == old.whole)
            return;
        const std::string &text = shares[position].text;
        const std::size_t afterWhole = std::min(text.find_first_not_of("0123456789"), text.size());
        amounts[position] = std::to_string(whole) + text.substr(afterWhole);
    };
    if (size > 0)
        change(share, moved);
    if (size > 0 && hasNext)
        change(share + 1, -moved);
    return amounts;
}

Distribution withShares(Distribution distribution, const ShareAmounts &amounts)
{
    for (const auto &[position, text] : amounts) {
        Share &share = distribution.shares[position];
        share.text = text;
        share.amount = parseAmount(share.text).value_or(Amount());
    }
    return distribution;
}

std::string readTypedShare(std::string typed, const Share &old)
{
    typed = trimmed(typed);
    if (typed.ends_with('%'))
        std::erase_if(typed, isBlank);
    const std::optional<std::int64_t> number = wholeNumber(typed);
    return number && *number <= 100 && old.amount.isPercent() ? typed + '%' : typed;
}

} // namespace lsb
