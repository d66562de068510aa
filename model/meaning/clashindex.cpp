#include "model/meaning/clashindex.h"

#include <bit>

namespace lsb {

ClashIndex::Clash ClashIndex::clashWith(const Record &record, const Activity &activity)
{
    const Activity during = record.taken & activity;
    if (during.occurs() == Overlap::Never)
        return {};
    const auto earlier = std::ranges::find_if(
        record.uses, [&](const Subject &use) { return use.value->activity.overlaps(activity) != Overlap::Never; });
    return {*earlier, during, during.occurs()};
}

ClashIndex::Clash ClashIndex::add(std::string name, Subject use)
{
    const Activity &activity = use.value->activity;
    if (activity.isUnknown())
        return {};
    const auto [position, isNew] = m_records.try_emplace(std::move(name));
    Record &record = position->second;
    Clash clash = isNew ? Clash() : clashWith(record, activity);
    if (isNew || activity.exceeds(record.taken) != Overlap::Never) {
        record.taken = isNew ? activity : record.taken | activity;
        record.uses.push_back(use);
    }
    return clash;
}

ClashIndex::Clash ClashIndex::find(const std::string &name, const Activity &activity) const
{
    const auto record = m_records.find(name);
    return record == m_records.end() ? Clash() : clashWith(record->second, activity);
}

std::unordered_set<std::size_t> repeatedIn(std::vector<std::size_t> hashes)
{
    // Most are alone in their place, and need not be sorted.
    std::vector<std::uint8_t> places(std::bit_ceil(hashes.size()) * 16);
    const auto placeOf = [&](std::size_t hash) -> std::uint8_t & { return places[hash & (places.size() - 1)]; };
    for (const std::size_t hash : hashes)
        placeOf(hash) = placeOf(hash) == 0 ? 1 : 2;
    std::erase_if(hashes, [&](std::size_t hash) { return placeOf(hash) == 1; });
    std::ranges::sort(hashes);
    std::unordered_set<std::size_t> repeated;
    for (std::size_t i = 1; i < hashes.size(); ++i) {
        if (hashes[i] == hashes[i - 1])
            repeated.insert(hashes[i]);
    }
    return repeated;
}

} // namespace lsb
