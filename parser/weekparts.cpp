#include "parser/weekparts.h"

#include <algorithm>
#include <map>

namespace lsb {

namespace {

/// Minutes of one part. A run begins where the one before it ends.
struct Run {
    int end;
    int part;
};

/// The whole week.
using Runs = std::vector<Run>;

Runs runsOf(const WeekSet &set)
{
    Runs runs;
    for (const Span &span : set.spans()) {
        if (span.begin > 0)
            runs.push_back({span.begin, 0});
        runs.push_back({span.end, 1});
    }
    if (runs.empty() || runs.back().end < minutesPerWeek)
        runs.push_back({minutesPerWeek, 0});
    return runs;
}

/// Numbers the pairs of parts as they occur.
Runs crossed(const Runs &first, const Runs &second)
{
    Runs runs;
    std::map<std::pair<int, int>, int> parts;
    for (auto a = first.begin(), b = second.begin(); a != first.end();) {
        const int end = std::min(a->end, b->end);
        const auto part = parts.try_emplace({a->part, b->part}, int(parts.size())).first;
        runs.push_back({end, part->second});
        a += int(a->end == end);
        b += int(b->end == end);
    }
    return runs;
}

/// In halves, so that many sets do not each meet all parts.
Runs runsOf(std::span<const WeekSet *const> sets)
{
    if (sets.size() <= 1)
        return runsOf(sets.empty() ? WeekSet() : *sets.front());
    const std::size_t half = sets.size() / 2;
    return crossed(runsOf(sets.first(half)), runsOf(sets.subspan(half)));
}

} // namespace

std::vector<WeekSet> partsOfWeek(std::span<const WeekSet *const> sets)
{
    std::map<int, std::vector<Span>> spansByPart;
    int begin = 0;
    for (const Run &run : runsOf(sets)) {
        spansByPart[run.part].push_back({begin, run.end});
        begin = run.end;
    }
    std::vector<WeekSet> parts;
    parts.reserve(spansByPart.size());
    for (const auto &[part, spans] : spansByPart)
        parts.emplace_back(spans);
    return parts;
}

} // namespace lsb
