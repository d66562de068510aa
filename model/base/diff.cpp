#include "model/base/diff.h"

#include <dtl/dtl.hpp>
#include <unordered_set>

namespace lsb {

namespace {

struct Shared {
    std::vector<std::string_view> items;
    std::vector<int> positions;
};

/// Items that only one side has can match nothing. Without them a rewritten file compares fast.
Shared sharedWith(const std::vector<std::string_view> &own, const std::vector<std::string_view> &other)
{
    const std::unordered_set<std::string_view> known(other.begin(), other.end());
    Shared shared;
    for (int i = 0; i < std::ssize(own); ++i) {
        if (known.contains(own[i])) {
            shared.items.push_back(own[i]);
            shared.positions.push_back(i);
        }
    }
    return shared;
}

} // namespace

std::vector<Hunk> diff(const std::vector<std::string_view> &before, const std::vector<std::string_view> &after)
{
    const Shared oldItems = sharedWith(before, after);
    const Shared newItems = sharedWith(after, before);
    dtl::Diff<std::string_view> script(oldItems.items, newItems.items);
    script.compose();

    std::vector<Hunk> hunks;
    Hunk open{};
    const auto match = [&](int oldIndex, int newIndex) {
        if (oldIndex > open.oldBegin || newIndex > open.newBegin)
            hunks.push_back({open.oldBegin, oldIndex, open.newBegin, newIndex});
        open = {oldIndex + 1, 0, newIndex + 1, 0};
    };
    std::size_t oldAt = 0;
    std::size_t newAt = 0;
    for (const auto &[item, step] : script.getSes().getSequence()) {
        if (step.type == dtl::SES_COMMON)
            match(oldItems.positions[oldAt], newItems.positions[newAt]);
        oldAt += int(step.type != dtl::SES_ADD);
        newAt += int(step.type != dtl::SES_DELETE);
    }
    match(int(before.size()), int(after.size()));
    return hunks;
}

std::vector<std::string_view> linesOf(std::string_view text)
{
    std::vector<std::string_view> lines;
    for (; !text.empty(); text.remove_prefix(lines.back().size()))
        lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    return lines;
}

std::vector<Hunk> differingLines(std::string_view before, std::string_view after)
{
    const std::vector<std::string_view> oldLines = linesOf(before);
    const std::vector<std::string_view> newLines = linesOf(after);
    const auto offsetOf = [](std::string_view text, const std::vector<std::string_view> &lines, int line) {
        return line < std::ssize(lines) ? int(lines[line].data() - text.data()) : int(text.size());
    };
    std::vector<Hunk> hunks = diff(oldLines, newLines);
    for (Hunk &hunk : hunks)
        hunk = {offsetOf(before, oldLines, hunk.oldBegin), offsetOf(before, oldLines, hunk.oldEnd),
                offsetOf(after, newLines, hunk.newBegin), offsetOf(after, newLines, hunk.newEnd)};
    return hunks;
}

} // namespace lsb
