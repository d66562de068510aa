#pragma once

#include <string_view>
#include <vector>

namespace lsb {

/// A run of old items that a run of new items replaces. Either may be empty.
struct Hunk {
    int oldBegin;
    int oldEnd;
    int newBegin;
    int newEnd;
};

std::vector<Hunk> diff(const std::vector<std::string_view> &before, const std::vector<std::string_view> &after);
/// Each with its line end, so that together they are the text.
std::vector<std::string_view> linesOf(std::string_view text);
/// The lines that differ, with the hunks counted in bytes.
std::vector<Hunk> differingLines(std::string_view before, std::string_view after);

} // namespace lsb
