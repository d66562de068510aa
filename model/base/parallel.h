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

} // namespace lsb
