#include "model/use/waiting.h"

#include "model/limits/programme.h"

#include <cmath>

namespace lsb {

namespace {

bool isOnHosts(const Cap &cap)
{
    return cap.jobs[Domain::Host] != nullptr;
}

/// Spreads the job over its hosts as far as the counters on them allow. Those that it then fills are what holds it.
class HostRoom
{
public:
    HostRoom(const Demand &demand, const Usage &usage) : m_demand(demand), m_usage(usage) {}

    void addCap(const Cap &cap, const std::vector<int> &hosts)
    {
        std::map<Domain, std::string> names = m_demand.names;
        std::optional<int> row;
        // Each of thousands of hosts may have a cap of its own.
        const Names &own = cap.jobs[Domain::Host]->sure;
        for (const int host : own.isFinite() ? own.ids() : std::span(hosts)) {
            // Hosts without number have counters without number.
            const bool isOneHost = Names::sortOf(host) == Names::One && Names::indexOf(host) != 0;
            if (!own.contains(host) || !m_demand.hosts.contains(host) || (cap.countsEach(Domain::Host) && !isOneHost))
                continue;
            if (!row || cap.countsEach(Domain::Host)) {
                names[Domain::Host] = m_demand.table->nameOf(Domain::Host, host);
                row = addRow(m_usage.counterOf(cap, names));
            }
            if (row)
                m_rowsOfHost[host].push_back(*row);
        }
    }

    std::vector<Wait> waits(const std::vector<int> &hosts)
    {
        if (hosts.empty() || m_rowsOfHost.size() < hosts.size() || fitsGreedily())
            return {};
        Programme programme(double(m_demand.slotCount));
        for (const Row &row : m_rows)
            programme.addRow(double(row.counter.free()));
        for (const std::vector<int> &rows : m_rowsOfHost | std::views::values)
            programme.addColumn(rows);
        if (!programme.solve({}))
            return {};
        double total = 0;
        int column = 0;
        for (const std::vector<int> &rows : m_rowsOfHost | std::views::values) {
            const double taken = programme.amountOf(column++);
            total += taken;
            for (const int row : rows) {
                m_rows[row].taken += taken;
                ++m_rows[row].hostCount;
            }
        }
        return total + tolerance < double(m_demand.slotCount) ? obstacles(hosts.size()) : std::vector<Wait>();
    }

private:
    static constexpr double tolerance = 1e-4;

    struct Row {
        Usage::Counter counter;
        double taken = 0;
        std::size_t hostCount = 0;
    };

    /// Most jobs do, which spares the programme.
    bool fitsGreedily() const
    {
        std::vector<qint64> left;
        std::ranges::transform(m_rows, std::back_inserter(left), [](const Row &row) { return row.counter.free(); });
        qint64 needed = m_demand.slotCount;
        for (const std::vector<int> &rows : m_rowsOfHost | std::views::values) {
            qint64 taken = needed;
            for (const int row : rows)
                taken = std::min(taken, left[row]);
            for (const int row : rows)
                left[row] -= taken;
            needed -= taken;
        }
        return needed == 0;
    }

    /// A counter of jobs that has one free lets any number of slots pass.
    std::optional<int> addRow(const std::optional<Usage::Counter> &counter)
    {
        if (!counter || !counter->used || (counter->cap->resource != slotsResource && counter->free() > 0))
            return std::nullopt;
        m_rows.push_back({*counter});
        return int(m_rows.size()) - 1;
    }

    /// The rows of one cap stand together.
    std::vector<Wait> obstacles(std::size_t hostCount) const
    {
        std::vector<Wait> found;
        // These have enough on their own, but not on the hosts that the others leave.
        std::vector<Wait> partial;
        for (auto row = m_rows.begin(); row != m_rows.end();) {
            Wait wait{row->counter, needsOf(*row->counter.cap, m_demand), 0};
            bool isFilled = false;
            std::size_t hostsCounted = 0;
            for (const auto first = row; row != m_rows.end() && row->counter.cap == first->counter.cap; ++row) {
                wait.free += row->counter.free();
                wait.isSummed = row != first;
                if (row->counter.fill() > wait.counter.fill())
                    wait.counter = row->counter;
                isFilled |= row->taken + tolerance > double(row->counter.free());
                hostsCounted += row->hostCount;
            }
            if (wait.free < wait.needs && (isFilled || hostsCounted == hostCount))
                found.push_back(wait);
            else if (isFilled)
                partial.push_back(wait);
        }
        return found.empty() ? partial : found;
    }

    const Demand &m_demand;
    const Usage &m_usage;
    std::vector<Row> m_rows;
    std::map<int, std::vector<int>> m_rowsOfHost;
};

/// The known ones, and an id for those without number.
std::vector<int> hostsOf(const Demand &demand)
{
    std::vector<int> hosts = demand.table->knownAmong(Domain::Host, demand.hosts);
    if (demand.hosts.hasAll(Names::One))
        hosts.push_back(Names::idOf(0));
    if (demand.hosts.hasAll(Names::Outside))
        hosts.push_back(Names::idOf(0, Names::Outside));
    if (!demand.hosts.hasAll(Names::Unlisted))
        std::ranges::copy_if(demand.hosts.ids(), std::back_inserter(hosts),
                             [](int id) { return Names::sortOf(id) == Names::Unlisted; });
    return hosts;
}

std::vector<Wait> waitsOnHosts(const Demand &demand, const Usage &usage)
{
    const std::vector<int> hosts = hostsOf(demand);
    HostRoom room(demand, usage);
    for (const Cap *cap : demand.caps) {
        if (isOnHosts(*cap) && !usage.cannotTell(*cap))
            room.addCap(*cap, hosts);
    }
    return room.waits(hosts);
}

/// Where a few hosts from all over the cluster have room, the thousands of others need no look.
bool fitsOnAFewHosts(Demand demand, const Usage &usage)
{
    constexpr std::size_t few = 200;
    const std::vector<int> hosts = demand.table->knownAmong(Domain::Host, demand.hosts);
    if (hosts.size() <= few)
        return false;
    QList<int> sample;
    for (std::size_t index = 0; index < few; ++index)
        sample << hosts[index * hosts.size() / few];
    demand.hosts = Names(std::move(sample));
    return waitsOnHosts(demand, usage).empty();
}

} // namespace

qint64 needsOf(const Cap &cap, const Demand &demand)
{
    return cap.resource == slotsResource ? demand.slotCount : 1;
}

Waiting waitingOf(const Demand &demand, const Usage &usage)
{
    Waiting waiting;
    for (const Cap *cap : demand.caps) {
        if (usage.cannotTell(*cap))
            waiting.untold.push_back(cap);
        const std::optional<Usage::Counter> counter =
            isOnHosts(*cap) ? std::nullopt : usage.counterOf(*cap, demand.names);
        if (counter && counter->used && counter->free() < needsOf(*cap, demand))
            waiting.waits.push_back({*counter, needsOf(*cap, demand), counter->free()});
    }
    if (std::ranges::any_of(demand.caps, [](const Cap *cap) { return isOnHosts(*cap); })
        && !fitsOnAFewHosts(demand, usage))
        std::ranges::copy(waitsOnHosts(demand, usage), std::back_inserter(waiting.waits));
    std::ranges::stable_sort(waiting.waits, {}, &Wait::free);
    // A cap of another file comes in pieces, which can share a counter.
    std::set<Usage::Source> seen;
    std::erase_if(waiting.waits,
                  [&](const Wait &wait) { return !seen.insert(Usage::sourceOf(*wait.counter.cap)).second; });
    return waiting;
}

} // namespace lsb
