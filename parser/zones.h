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

/// What a cluster's UTC offset is given as where its own zone goes by an ambiguous abbreviation in another sense than
/// ours, as CST does in China. No real offset is an odd minute past a quarter, so one number says both.
int clusterOffsetOf(int offsetMinutes, std::string_view abbreviation);
/// The minutes to add to get from the zone to the cluster's clocks.
int shiftBetween(const Zone &zone, int clusterOffset);

} // namespace lsb
