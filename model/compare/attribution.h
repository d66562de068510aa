#pragma once

#include "model/compare/amendments.h"
#include "model/compare/effect.h"
#include "model/compare/regroupings.h"

namespace lsb {

/// Finds the changes outside the entries from which an effect follows. They go by their positions.
class Attribution
{
public:
    using Positions = std::set<std::size_t>;

    Attribution(const Impact &impact, const std::vector<OuterChange> &changes);

    /// Those that rewrite the effect's own queue or row, or the one whose cap its limit replaces.
    Positions rewriting(const Effect &effect) const;
    /// Those about some of these names.
    Positions about(Domain kind, const Names &names) const;
    /// Those that give some of these hosts another MXJ.
    Positions resizing(const Names &hosts) const;
    /// For a fact of a section that is no limit.
    Positions behind(const Fact &fact) const;
    /// All that bear on an effect whose entry, if it has one, is written as before.
    Positions behind(const Effect &effect, const std::vector<Regrouping> &regroupings) const;
    /// The one whose names are all that the entry's own change is about, as when a rack goes from every list.
    std::optional<std::size_t> absorbing(const EntryPair &pair) const;
    /// The same for a queue whose lists of users or hosts have changed.
    std::optional<std::size_t> absorbing(const OuterChange &change) const;

private:
    void noteRows(const CapAmended &cap, std::size_t position);
    Names hostsOf(const CapRow &row) const;
    Positions behindCap(const Cap &cap) const;
    std::optional<std::size_t> holding(Version version, Domain kind, std::span<const std::string> words) const;
    std::optional<std::size_t> absorbingWhole(const EntryPair &pair) const;
    std::optional<std::size_t> absorbingList(Domain kind, const ListChange &list) const;

    const Impact &m_impact;
    const std::vector<OuterChange> &m_changes;
    ByKind<std::unordered_map<int, std::size_t>> m_byName;
    /// Those with names without number.
    ByKind<std::vector<std::size_t>> m_open;
    std::map<RowIdentity, std::size_t> m_byRow;
    std::map<std::string_view, std::size_t> m_byQueue;
    std::map<std::string_view, std::size_t> m_byClass;
    std::map<int, std::size_t> m_byHostRow;
    std::vector<std::pair<std::size_t, Names>> m_ofSizes;
    Positions m_ofAttributes;
    Positions m_ofHosts;
    Positions m_ofUnit;
    Positions m_ofOrder;
};

} // namespace lsb
