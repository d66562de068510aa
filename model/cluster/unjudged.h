#pragma once

#include "model/cluster/slotcaps.h"

#include <compare>
#include <map>
#include <optional>

namespace lsb {

/// A key of another file that may matter to jobs, although no cap or pool follows from it.
struct UnjudgedKey {
    /// The file's usual name.
    std::string file;
    std::string section;
    /// The queue, user, host or the like. Empty for a key of the whole cluster.
    std::string subject;
    std::string key;

    std::strong_ordering operator<=>(const UnjudgedKey &) const = default;
};

struct UnjudgedValue {
    QString path;
    int line = 0;
    /// Of its text and its times. The text is never shown, since it may be a secret.
    std::size_t hash = 0;
};

using UnjudgedKeys = std::map<UnjudgedKey, UnjudgedValue>;

/// The lists of a service class's ACCESS_CONTROL. Nothing if some clause is not understood.
std::optional<std::map<Domain, std::string>> ownersIn(std::string_view control);
/// Whether all that the key does to the jobs' caps and guarantees is in the model. lsf.conf has no section.
bool isJudged(std::string_view section, std::string_view key, std::string_view value, bool isTimed);

} // namespace lsb
