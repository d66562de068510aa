#pragma once

#include "model/limits/capindex.h"
#include "model/limits/capreaders.h"

namespace lsb {

/// The caps of all files in one version of a configuration. Every answer about limits is a question to it: directly, or
/// through a CeilingTable. docs/architecture.md explains how the parts fit together.
class LimitModel
{
public:
    /// Changes a cap after it was read, for a question about what would be.
    using Supposition = std::function<void(Cap &, NameTable &)>;

    /// The meaning must outlive it. Two versions that are compared share their names.
    explicit LimitModel(const Meaning &meaning, std::shared_ptr<NameTable> names = {}, const Supposition &suppose = {});
    Q_DISABLE_COPY_MOVE(LimitModel)
    ~LimitModel() = default;

    const Meaning &meaning() const { return m_meaning; }
    NameTable &names() const { return *m_names; }
    /// Those of Limit sections come first, in reading order.
    const std::vector<Cap> &caps() const { return m_caps; }
    const std::vector<Rivalry> &rivalries() const { return m_rivalries; }
    /// Those that some cap names. Slots come first.
    std::vector<std::string_view> resources() const;

    /// Those that count some of the jobs as the lists read or, `withDoubt`, that may.
    std::vector<const Cap *> capsOn(const JobSet &jobs, bool withDoubt) const
    {
        return m_index.capsOn(jobs, withDoubt);
    }
    /// One of the tighter caps that count all of each of its counters whenever it holds, or null. The kinds in
    /// `single` are taken to have one name. Safe to call on several threads.
    const Cap *tighterCover(const Cap &cap, Kinds single = 0) const;
    /// The jobs that a service class admits. Nothing if the files do not tell.
    std::optional<JobSet> ownersOf(std::string_view serviceClass) const;

private:
    std::vector<const Cap *> readCaps(const Supposition &suppose);
    const Cap *coverOfWhole(const Cap &cap, Kinds single) const;
    const Cap *coverOfEachName(const Cap &cap, Domain kind, Kinds single) const;

    const Meaning &m_meaning;
    std::shared_ptr<NameTable> m_names;
    std::vector<Cap> m_caps;
    std::vector<Rivalry> m_rivalries;
    /// The least amount of slots that the other files give to one name of a kind.
    ByKind<double> m_leastOfRows{};
    CapIndex m_index;
};

} // namespace lsb
