#pragma once

#include <future>

namespace lsb {

/// Runs the first on another thread, if one can be had, and the second on this one. Passes on what either throws.
void inParallel(auto &&first, auto &&second)
{
    std::future<void> other = std::async(std::ref(first));
    second();
    other.get();
}

/// The same for work on that many entries. For a few, starting a thread takes longer than the work.
void inParallel(std::size_t entries, auto &&first, auto &&second)
{
    constexpr std::size_t few = 200;
    if (entries > few)
        return inParallel(first, second);
    first();
    second();
}

} // namespace lsb
