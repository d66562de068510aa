#pragma once

#include <functional>
#include <optional>

namespace lsb {

// Each of these runs the work in a traced child.

/// Kills it as it enters or leaves a system call. False if it had fewer such stops.
bool killAtStop(int stop, const std::function<void()> &work);

/// Whether failAtCall() knows this processor's registers.
bool canFailCalls();

/// Lets one system call fail with ENOSPC and, if the disk `staysFull`, every later one that needs room. Returns what
/// the work returned, or nothing if it made fewer calls.
std::optional<bool> failAtCall(int call, bool staysFull, const std::function<bool()> &work);

} // namespace lsb
