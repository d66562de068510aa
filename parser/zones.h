#pragma once

#include <span>
#include <string>
#include <string_view>

namespace lsb {

/// An abbreviation stands for one fixed offset all year.
struct Zone {
    std::string_view abbreviation;
    int offsetMinutes;
    /// Other parts of the world use the same letters for another offset.
    bool ambiguous = false;
};

std::span<const Zone> knownZones();
const Zone *findZone(std::string_view abbreviation);
/// Such as UTC+05:30.
std::string offsetText(int offsetMinutes);

} // namespace lsb
