#pragma once

#include <map>
#include <vector>

namespace lsb {

/// Numbers things in the order in which they come. Equal ones get one number, and keep one address.
template <typename Key>
class Numbering
{
public:
    int numberOf(Key key)
    {
        const auto [found, isNew] = m_numbers.try_emplace(std::move(key), int(m_keys.size()));
        if (isNew)
            m_keys.push_back(&found->first);
        return found->second;
    }

    const Key &operator[](int number) const { return *m_keys[number]; }

private:
    std::map<Key, int> m_numbers;
    std::vector<const Key *> m_keys;
};

} // namespace lsb
