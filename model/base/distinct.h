#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace lsb {

/// Sorts by the key, and keeps one of the items that have the same.
template <typename Item, typename Key = std::identity>
void sortDistinct(std::vector<Item> &items, Key key = {})
{
    std::ranges::sort(items, {}, key);
    items.erase(std::ranges::unique(items, {}, key).begin(), items.end());
}

} // namespace lsb
