#pragma once

#include "model/config/lending.h"
#include "model/pools/allocation.h"
#include "model/pools/poolhosts.h"

#include <mutex>

namespace lsb {

/// A guarantee pool as LSF reads it at one time. It points into the meaning.
struct Pool {
    struct Share {
        /// The class and its amount, as they stand in the file.
        Pair written;
        /// In the pool's units. Nothing for a percentage of a size that is not known.
        std::optional<qint64> units;
        bool isPercent;
    };

    const Entry *entry;
    /// LSF reads it then, and heeds it.
    bool holds = false;
    /// Nothing if it is missing or not understood.
    std::optional<PoolType> type = {};
    /// The value of DISTRIBUTION, or null.
    const Value *sharesValue = nullptr;
    Distribution distribution = {};
    std::vector<Share> shares = {};
    /// As written. Empty without the key.
    std::string_view hostList = {};
    Lending lending = {};
    /// Nothing for a pool of a licence, and where no host is known.
    std::optional<CountedSize> hosts = {};
    /// All of its lines were understood, and so were their times.
    bool isRead = false;

    std::optional<qint64> size() const { return hosts ? hosts->size : std::nullopt; }
    bool hasCertainSize() const { return hosts && hosts->isCertain(); }
    /// Whether the share's units are known for sure.
    bool isCertain(const Share &share) const { return hasCertainSize() || !share.isPercent; }
};

/// The pools of one version. Each part of the week is worked out when it is first asked for. Safe on any thread.
class Pools
{
public:
    /// The meaning must outlive it, and be complete before the first question.
    explicit Pools(const Meaning &meaning, HostReport report = {}) : m_meaning(meaning), m_report(std::move(report)) {}

    const Meaning &meaning() const { return m_meaning; }
    /// All of them, in the order of evaluation. For a moment that hangs on a guessed zone, or without one, what
    /// changes with the time is uncertain.
    const std::vector<Pool> &at(std::optional<Moment> moment) const;
    /// Null if the entry is no pool.
    const Pool *at(std::optional<Moment> moment, const Entry &entry) const;

private:
    std::vector<Pool> resolve(const std::optional<Moment> &moment) const;

    const Meaning &m_meaning;
    HostReport m_report;
    mutable std::mutex m_mutex;
    /// By which of the pools' times hold. Empty for no moment.
    mutable std::map<std::vector<bool>, std::vector<Pool>> m_resolved;
};

} // namespace lsb
