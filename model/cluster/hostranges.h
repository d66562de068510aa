#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lsb {

/// A range in a limit that stands for more hosts is not understood.
constexpr std::size_t longestRange = 100'000;

/// Appends the names of a word with ranges. False if they would be more than `room`, or it is no range.
bool appendRange(std::string_view word, std::size_t room, std::vector<std::string> &names);
/// The names of a word such as n[01-04,9]. Empty if it is malformed, or stands for more than `most`.
std::vector<std::string> expandRange(std::string_view word, std::size_t most);

} // namespace lsb
