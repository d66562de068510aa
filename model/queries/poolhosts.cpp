#include "model/queries/poolhosts.h"

#include "model/base/codec.h"
#include "model/base/diff.h"
#include "model/base/tr.h"
#include "model/queries/allocation.h"

namespace lsb {

namespace {

/// The cluster's hosts with what the report adds to them and takes from them.
struct Inventory {
    const NameSpace *space;
    std::optional<NameSpace> extended;
    std::vector<Cluster::Host> facts;

    Inventory(const Cluster &cluster, const HostReport &report) : space(&cluster.hosts), facts(cluster.hostFacts)
    {
        if (report.hosts.empty())
            return;
        if (!std::ranges::all_of(report.hosts, [&](const HostReport::Host &host) { return space->knows(host.name); })) {
            space = &extended.emplace(cluster.hosts);
            for (const HostReport::Host &host : report.hosts)
                extended->addMember(host.name);
            extended->resolve();
        }
        facts.assign(space->size(), {});
        for (const HostReport::Host &host : report.hosts)
            facts[space->idOf(host.name)] = {host.slotCount, host.available};
    }
};

CountedSize count(const QBitArray &members, const std::vector<Cluster::Host> &facts, const PoolType &type)
{
    CountedSize counted;
    const PoolType bySlots{PoolUnit::Package, {}, type.packageSlots, {}};
    qint64 size = 0;
    for (int id = 1; id < members.size(); ++id) {
        if (!members.testBit(id))
            continue;
        ++counted.hosts;
        if (type.unit == PoolUnit::Hosts)
            ++size;
        else if (facts[id].slotCount < 0)
            ++counted.hostsWithoutSlots;
        else
            size += packagesPerHost(bySlots, facts[id].slotCount, 0);
    }
    counted.needsMemory = !type.packageMemory.empty();
    if (counted.hosts == 0 || counted.hostsWithoutSlots < counted.hosts)
        counted.size = std::min(size, largestPool);
    return counted;
}

} // namespace

HostReport HostReport::parse(std::string_view text)
{
    HostReport report;
    std::vector<std::string_view> header;
    const auto column = [&](std::string_view name) {
        return std::size_t(std::ranges::find(header, name) - header.begin());
    };
    for (const std::string_view line : linesOf(text)) {
        const std::vector<std::string_view> cells = words(line.substr(0, line.find('\n')));
        if (!cells.empty() && cells.front() == "HOST_NAME") {
            header = cells;
        } else if (const std::size_t needed = std::max(column("STATUS"), column("MAX"));
                   needed < header.size() && cells.size() > 1 && cells.front().back() != '$'
                   && cells.front().back() != '#') {
            if (needed >= cells.size() || !(wholeNumber(cells[column("MAX")]) || cells[column("MAX")] == "-"))
                return {{}, Tr::tr("This line is not from bhosts -w: %1").arg(toText(simplified(line.substr(0, 100))))};
            const std::string_view status = cells[column("STATUS")];
            if (status == "closed")
                return {{}, Tr::tr("\"closed\" does not tell a full host from one that was shut. Run bhosts with -w.")};
            const bool available = !startsWithWord(status, "unavail") && !startsWithWord(status, "unreach")
                                   && !sameWord(status, "closed_Adm");
            report.hosts.push_back(
                {std::string(cells.front()), available,
                 int(std::min<qint64>(wholeNumber(cells[column("MAX")]).value_or(-1), largestNumber))});
        }
    }
    if (report.hosts.empty() && !simplified(text).empty())
        report.error =
            Tr::tr("Found no hosts. Paste the output of bhosts -w with its header line (HOST_NAME, STATUS, MAX).");
    return report;
}

QString CountedSize::explanation() const
{
    QStringList sentences{
        fromReport ? Tr::tr("Counted from %n host(s) in the pasted bhosts output.", nullptr, hosts)
                   : Tr::tr("Counted from %n host(s) and their MXJ in the cluster's files.", nullptr, hosts)};
    if (!size)
        sentences = QStringList{Tr::tr("This size is made up: enter the real one, or paste bhosts output.")};
    if (hostsWithoutSlots > 0)
        sentences << Tr::tr("The slots of %n host(s) are not known.", nullptr, hostsWithoutSlots);
    if (hasSelection)
        sentences << Tr::tr("RES_SELECT was not evaluated, so the pool may be smaller.");
    if (dependsOnEarlier)
        sentences << Tr::tr("It is not certain which hosts an earlier pool takes.");
    if (hasUnknownMembers)
        sentences << Tr::tr("A group is filled by a script or was not read, so the pool may be larger.");
    if (needsMemory)
        sentences << Tr::tr("The hosts' memory is not known, so there may be fewer packages.");
    return sentences.join(' ');
}

std::unordered_map<EntryId, CountedSize> countPools(const Snapshot &snapshot, const HostReport &report)
{
    const Inventory inventory(*snapshot.cluster, report);
    const int size = inventory.space->size();
    QBitArray free(size);
    for (int id = 1; id < std::min(size, int(inventory.facts.size())); ++id)
        free.setBit(id, inventory.facts[id].runsJobs);
    std::unordered_map<EntryId, CountedSize> sizes;
    if (free.count(true) == 0 && report.hosts.empty())
        return sizes;
    QBitArray doubtful(size);
    for (const Entry &pool : snapshot.liveEntries(SectionKind::Pool)) {
        const std::optional<PoolType> type =
            pool.find(Key::Type) ? parsePoolType(pool.find(Key::Type)->text) : std::nullopt;
        if (!type || type->unit == PoolUnit::Resource || pool.ignored.isAlways())
            continue;
        const Value *hosts = pool.find(Key::Hosts);
        const MemberSet wanted = inventory.space->evaluate(parseNames(hosts ? hosts->text : "all"));
        const QBitArray members = wanted.sure & free;
        const QBitArray unsure = wanted.possible & ~wanted.sure;
        CountedSize &counted = sizes[pool.id] = count(members, inventory.facts, *type);
        counted.fromReport = !report.hosts.empty();
        counted.hasSelection = pool.find(Key::ResSelect) != nullptr;
        counted.hasUnknownMembers = (unsure & free).count(true) > 0;
        counted.dependsOnEarlier = (members & doubtful).count(true) > 0;
        if (counted.hosts == 0 && counted.hasUnknownMembers)
            counted.size.reset();
        // A pool that takes its hosts only perhaps, or only at times, leaves them to be counted again.
        const bool certain = !counted.hasSelection && pool.activity.isAlways() && pool.ignored.isNever()
                             && (!hosts || hosts->activity.isAlways());
        doubtful |= certain ? unsure : wanted.possible;
        if (certain)
            free &= ~members;
    }
    return sizes;
}

} // namespace lsb
