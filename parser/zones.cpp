#include "parser/zones.h"

#include "parser/text.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <utility>

namespace lsb {

namespace {

constexpr auto otherSenses = std::to_array<std::pair<std::string_view, int>>(
    {{"CST", 480}, {"CST", -300}, {"IST", 60}, {"IST", 120}, {"AST", 180}});

bool isOtherSense(std::string_view abbreviation, int offsetMinutes)
{
    return std::ranges::count(otherSenses, std::pair(abbreviation, offsetMinutes)) > 0;
}

} // namespace

int clusterOffsetOf(int offsetMinutes, std::string_view abbreviation)
{
    return offsetMinutes + int(isOtherSense(abbreviation, offsetMinutes));
}

int shiftBetween(const Zone &zone, int clusterOffset)
{
    constexpr int quarter = 15;
    if (clusterOffset % quarter == 0)
        return clusterOffset - zone.offsetMinutes;
    return isOtherSense(zone.abbreviation, clusterOffset - 1) ? 0 : clusterOffset - 1 - zone.offsetMinutes;
}

std::span<const Zone> knownZones()
{
    // QTimeZone is no help here: it takes any letters for a valid zone with offset 0.
    static constexpr auto zones = std::to_array<Zone>(
        {{"UTC", 0},         {"GMT", 0},          {"WET", 0},          {"WEST", 60},       {"BST", 60},
         {"CET", 60},        {"CEST", 120},       {"MET", 60},         {"MEST", 120},      {"EET", 120},
         {"EEST", 180},      {"MSK", 180},        {"TRT", 180},        {"WAT", 60},        {"CAT", 120},
         {"SAST", 120},      {"EAT", 180},        {"IDT", 180},        {"GST", 240, true}, {"PKT", 300},
         {"IST", 330, true}, {"NPT", 345},        {"ICT", 420},        {"WIB", 420},       {"WITA", 480},
         {"WIT", 540},       {"HKT", 480},        {"SGT", 480},        {"MYT", 480},       {"PHT", 480},
         {"AWST", 480},      {"JST", 540},        {"KST", 540},        {"ACST", 570},      {"ACDT", 630},
         {"AEST", 600},      {"AEDT", 660},       {"NZST", 720},       {"NZDT", 780},      {"HST", -600},
         {"HDT", -540},      {"AKST", -540},      {"AKDT", -480},      {"PST", -480},      {"PDT", -420},
         {"MST", -420},      {"MDT", -360},       {"CST", -360, true}, {"CDT", -300},      {"EST", -300},
         {"EDT", -240},      {"AST", -240, true}, {"ADT", -180},       {"NST", -210},      {"NDT", -150},
         {"BRT", -180},      {"ART", -180},       {"CLT", -240},       {"CLST", -180},     {"COT", -300},
         {"PET", -300}});
    return zones;
}

const Zone *findZone(std::string_view abbreviation)
{
    const auto zones = knownZones();
    const auto zone =
        std::ranges::find_if(zones, [&](const Zone &z) { return sameWord(z.abbreviation, abbreviation); });
    return zone == zones.end() ? nullptr : &*zone;
}

std::string offsetText(int offsetMinutes)
{
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "UTC%c%02d:%02d", offsetMinutes < 0 ? '-' : '+',
                  std::abs(offsetMinutes) / 60, std::abs(offsetMinutes) % 60);
    return text.data();
}

} // namespace lsb
