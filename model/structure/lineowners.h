#pragma once

#include "model/structure/entry.h"

#include <QVarLengthArray>

#include <set>
#include <span>

namespace lsb {

/// Which entries each line lies in. Most have one or none. A row under several headers, and a line of a file that is
/// included twice, have more. A row's line is not its table's.
class LineOwners
{
public:
    /// Into the entries, in reading order.
    using Indices = QVarLengthArray<int, 2>;

    LineOwners() = default;
    LineOwners(const std::vector<Source> &sources, const Tree &tree, std::span<const Entry> entries);

    /// -1 for none, also for a line that does not exist.
    int first(LineRef line) const;
    Indices all(LineRef line) const;
    /// The entries that have a line in common with one of these, and are not among them.
    std::set<int> sharingWith(const std::set<int> &entries) const;

private:
    struct Share {
        LineRef line;
        int entry;

        auto operator<=>(const Share &) const = default;
    };

    void claim(LineRef line, int entry);

    std::vector<std::vector<int>> m_first;
    /// All owners but the first, sorted.
    std::vector<Share> m_further;
};

} // namespace lsb
