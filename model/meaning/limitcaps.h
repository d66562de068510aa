#pragma once

#include "model/meaning/meaning.h"

#include <memory_resource>

namespace lsb {

/// One consumer key of a limit.
struct Consumer {
    Domain domain;
    bool each;
    /// Sorted by their text.
    std::pmr::vector<ListedName> names;

    bool namesAll() const { return std::ranges::binary_search(names, std::string_view("all"), {}, &ListedName::text); }

    /// Jobs need not have an application or a licence project, so "all" of those is not every job.
    bool countsEveryJob() const
    {
        return !each && names.size() == 1 && namesAll() && domain != Domain::App && domain != Domain::LicProject;
    }
};

/// The jobs that a limit counts.
using Scope = std::pmr::vector<Consumer>;

/// One amount that a limit sets for its scope.
struct Cap {
    const Entry *limit;
    const Value *value;
    std::span<const Consumer> scope;
    /// The key, or the name of a shared resource. Only caps with the same one compare.
    std::string_view resource;
    std::string_view text;
    /// A hash of the resource, and of whether it is capped in percent.
    std::size_t measure;
    decltype(Amount().magnitude()) magnitude;
};

/// The caps of all limits whose consumers are understood and do not change with time.
class LimitCaps
{
public:
    explicit LimitCaps(const Meaning &meaning);

    /// The caps of each limit that has any. They share their scope.
    const std::vector<std::span<const Cap>> &byLimit() const { return m_byLimit; }

private:
    /// Keeps each scope next to its names: comparing them is bound by cache misses.
    std::pmr::monotonic_buffer_resource m_memory;
    std::vector<Scope> m_scopes;
    std::vector<Cap> m_caps;
    std::vector<std::span<const Cap>> m_byLimit;
};

} // namespace lsb
