#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

namespace lsb {

/// Runs the first on another thread, if one can be had, and the second on this one. Passes on what either throws.
void inParallel(auto &&first, auto &&second)
{
    std::future<void> other = std::async(std::ref(first));
    second();
    other.get();
}

/// For so few entries, starting a thread takes longer than the work.
constexpr std::size_t fewEntries = 200;

/// The same for work on that many entries.
void inParallel(std::size_t entries, auto &&first, auto &&second)
{
    if (entries > fewEntries)
        return inParallel(first, second);
    first();
    second();
}

/// Cuts the numbers below `count` into runs, which two threads take as they become free. What `work(begin, end)`
/// returns for each run is passed to `join`, in the order of the runs and one at a time.
void inRuns(std::size_t count, auto &&work, auto &&join)
{
    constexpr std::size_t mostRuns = 32;
    const std::size_t runs = std::min(count / fewEntries + 1, mostRuns);
    std::vector<std::optional<decltype(work(count, count))>> results(runs);
    std::atomic<std::size_t> next = 0;
    std::mutex joining;
    auto unjoined = results.begin();
    const auto take = [&] {
        for (std::size_t run = next++; run < runs; run = next++) {
            auto result = work(count * run / runs, count * (run + 1) / runs);
            const std::scoped_lock lock(joining);
            results[run].emplace(std::move(result));
            for (; unjoined != results.end() && *unjoined; ++unjoined)
                join(std::exchange(*unjoined, std::nullopt).value());
        }
    };
    inParallel(count, take, take);
}

} // namespace lsb
