#pragma once

#include <array>

namespace lsb {

enum class Version { Before, After };

inline constexpr std::array bothVersions{Version::Before, Version::After};

constexpr Version otherThan(Version version)
{
    return version == Version::Before ? Version::After : Version::Before;
}

/// Something as it is in each of two versions that are compared.
template <typename Item>
struct Versions {
    Item before = {};
    Item after = {};

    Item &operator[](Version version) { return version == Version::Before ? before : after; }
    const Item &operator[](Version version) const { return version == Version::Before ? before : after; }
    bool differ() const { return !(before == after); }
    auto operator<=>(const Versions &) const = default;
};

} // namespace lsb
