#include "model/pools/poolhosts.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/pools/allocation.h"
#include "model/pools/selection.h"
#include "model/structure/timewords.h"

#include <QRegularExpression>

namespace lsb {

namespace {

/// The cluster's hosts with what the report adds to them and takes from them.
class Inventory
{
public:
    Inventory(const Meaning &meaning, const HostReport &report)
        : context{meaning.cluster->booleanResources, meaning.unitOf(Key::Mem)}, m_known(meaning.cluster->hosts)
    {
        addNewHosts(report);
        for (const Cluster::Host &host : meaning.cluster->hostFacts)
            facts.push_back({host});
        facts.resize(space().size());
        for (const HostReport::Hardware &host : report.hardware)
            take(host);
        for (HostFacts &host : facts) {
            host.runsJobs &= report.states.empty();
            noteBooleans(host);
        }
        for (const HostReport::State &state : report.states) {
            HostFacts &host = facts[space().idOf(state.name)];
            host.runsJobs = state.available;
            if (state.slotCount >= 0)
                host.slotCount = state.slotCount;
        }
    }

    const NameSpace &space() const { return m_extended ? *m_extended : m_known; }

    std::vector<HostFacts> facts;
    SelectionContext context;

private:
    void addNewHosts(const HostReport &report)
    {
        const auto add = [this](const std::string &name) {
            if (space().idOf(name) != NameSpace::stranger)
                return;
            if (!m_extended)
                m_extended = m_known;
            m_extended->addMember(name);
        };
        std::ranges::for_each(report.states, add, &HostReport::State::name);
        std::ranges::for_each(report.hardware, add, &HostReport::Hardware::name);
        if (m_extended)
            m_extended->resolve();
    }

    void take(const HostReport::Hardware &told)
    {
        const bool isNew = m_known.idOf(told.name) == NameSpace::stranger;
        HostFacts &host = facts[space().idOf(told.name)];
        host.runsJobs = told.isServer;
        host.type = told.type;
        host.model = told.model;
        host.resources = told.resources;
        host.cpus = told.cpus;
        host.kilobytes = told.kilobytes;
        if (told.cpus && (host.hasSlotPerCpu || isNew))
            host.slotCount = int(std::min(*told.cpus, largestNumber));
    }

    void noteBooleans(const HostFacts &host)
    {
        forEachWord(host.resources ? std::string_view(*host.resources) : "", [this](std::string_view word) {
            if (!contains(word, "="))
                context.booleans.emplace(word.substr(int(word.starts_with('!'))));
        });
    }

    const NameSpace &m_known;
    std::optional<NameSpace> m_extended;
};

void countMembers(CountedSize &counted, const Inventory &inventory, const PoolType &type)
{
    const qint64 slotsEach = wholeNumber(type.packageSlots).value_or(0);
    const qint64 memoryEach = kilobytesIn(type.packageMemory, inventory.context.unit).value_or(0);
    qint64 size = 0;
    for (int id = 1; id < counted.members.size(); ++id) {
        if (!counted.members.testBit(id))
            continue;
        const HostFacts &host = inventory.facts[id];
        const bool byMemory = memoryEach > 0 && host.kilobytes;
        const bool bySlots = slotsEach > 0 || !byMemory;
        ++counted.hosts;
        counted.needsMemory |= memoryEach > 0 && !host.kilobytes;
        qint64 own = byMemory ? *host.kilobytes / memoryEach : largestPool;
        if (type.unit == PoolUnit::Hosts) {
            own = 1;
        } else if (bySlots && host.slotCount < 0) {
            own = 0;
            ++counted.hostsWithoutSlots;
        } else if (bySlots) {
            own = std::min(own, host.slotCount / std::max<qint64>(slotsEach, 1));
        }
        size = std::min(size + own, largestPool);
    }
    if (counted.hosts == 0 || counted.hostsWithoutSlots < counted.hosts)
        counted.size = size;
}

/// A pool at a moment or, without one, by the values that stand first.
struct PoolAt {
    const Entry &entry;
    std::optional<Moment> moment;

    const Value *find(Key key) const { return moment ? valueAt(entry, key, *moment) : entry.find(key); }
    bool isAbsent() const { return moment ? !holdsAt(entry, *moment) : entry.ignored.isAlways(); }
    bool isSurelyPresent() const
    {
        return moment ? !entry.activity.isUnknown() : entry.activity.isAlways() && entry.ignored.isNever();
    }
    /// Whether the key may have another value than the one found.
    bool varies(Key key) const
    {
        if (moment)
            return entry.activityOf(key).isUnknown();
        return entry.find(key) && entry.find(key)->inForce != entry.activity;
    }
};

/// Of these hosts, those that the pool's RES_SELECT accepts.
MemberSet selected(const PoolAt &pool, const QBitArray &hosts, const Inventory &inventory)
{
    const Value *selection = pool.find(Key::ResSelect);
    MemberSet result{hosts, hosts};
    if (!selection || !selection->isFilled())
        return result;
    const bool isSteady = selection->isValid() && !pool.varies(Key::ResSelect);
    for (int id = 1; id < hosts.size(); ++id) {
        if (!hosts.testBit(id))
            continue;
        const Applies applies =
            isSteady ? selects(selection->text, inventory.space().nameOf(id), inventory.facts[id], inventory.context)
                     : Applies::Unknown;
        result.sure.setBit(id, applies == Applies::Yes);
        result.possible.setBit(id, applies != Applies::No);
    }
    return result;
}

/// The hosts that the pool may ask for at any time.
QBitArray everWanted(const Entry &pool, const NameSpace &space)
{
    QBitArray hosts(space.size(), pool.activity.exceeds(pool.activityOf(Key::Hosts)) != Overlap::Never);
    for (const Value &list : pool.valuesOf(Key::Hosts))
        hosts |= list.isValid() ? space.evaluate(parseNames(list.text)).possible : QBitArray(space.size(), true);
    return hosts;
}

/// Hosts with numbers in a row become one word, such as n[01-50].
QStringList asRanges(const QStringList &hosts)
{
    static const QRegularExpression numbered(R"(^([^.]*?)(\d{1,9})([^.\d]*(?:\..*)?)$)");
    QStringList ranges;
    for (qsizetype first = 0, end = 1; first < hosts.size(); first = end++) {
        const QRegularExpressionMatch parts = numbered.match(hosts[first]);
        const QString digits = parts.captured(2);
        const auto numberAt = [&](qsizetype index) {
            return QString::number(digits.toInt() + index - first).rightJustified(digits.size(), '0');
        };
        const auto nameWith = [&](const QString &number) { return parts.captured(1) + number + parts.captured(3); };
        while (parts.hasMatch() && end < hosts.size() && hosts[end] == nameWith(numberAt(end)))
            ++end;
        ranges << (end == first + 1 ? hosts[first] : nameWith('[' + digits + '-' + numberAt(end - 1) + ']'));
    }
    return ranges;
}

} // namespace

bool CountedSize::isCertain() const
{
    return size && hostsWithoutSlots == 0 && !hasOpenSelection && !dependsOnEarlier && !hasUnknownMembers
           && !needsMemory && !variesByTime;
}

QStringList CountedSize::hostLists() const
{
    constexpr int mostNames = 100;
    const auto line = [&](const QString &title, const QBitArray &set) {
        QStringList found;
        for (int id = 1; id < set.size(); ++id) {
            if (set.testBit(id))
                found << names->at(id);
        }
        return title.arg(QString::number(found.size()), found.isEmpty() ? "–" : listText(asRanges(found), mostNames));
    };
    return {line(Tr::tr("In this pool (%1): %2"), members),
            line(Tr::tr("Lost to an earlier pool (%1): %2"), lostToEarlier),
            line(Tr::tr("In no pool (%1): %2"), inNoPool)};
}

QString CountedSize::explanation() const
{
    QStringList sentences{
        fromReport ? Tr::tr("Counted from %n host(s) in the output of bhosts or lshosts.", nullptr, hosts)
                   : Tr::tr("Counted from %n host(s) and their MXJ in the cluster's files.", nullptr, hosts)};
    if (!size)
        sentences =
            QStringList{Tr::tr("An example value: enter the real size, or give the output of bhosts or lshosts.")};
    if (hostsWithoutSlots > 0)
        sentences << Tr::tr("The slots of %n host(s) are not known.", nullptr, hostsWithoutSlots);
    if (hasOpenSelection)
        sentences << Tr::tr("RES_SELECT cannot be evaluated for some hosts, so the pool may be smaller.");
    if (dependsOnEarlier)
        sentences << Tr::tr("It is not certain which hosts an earlier pool takes.");
    if (hasUnknownMembers)
        sentences << Tr::tr("A group is filled by a script or was not read, so the pool may be larger.");
    if (variesByTime)
        sentences << Tr::tr(
            "Its hosts or its type change with the time. This is the count for those that stand first.");
    if (needsMemory)
        sentences << Tr::tr("The hosts' memory is not known, so there may be fewer packages.");
    return sentences.join(' ');
}

std::unordered_map<const Entry *, CountedSize> countPools(const Meaning &meaning, const HostReport &report,
                                                          const std::optional<Moment> &moment)
{
    const Inventory inventory(meaning, report);
    const int size = inventory.space().size();
    const auto names = std::make_shared<QStringList>(1);
    QBitArray running(size);
    for (int id = 1; id < size; ++id) {
        running.setBit(id, inventory.facts[id].runsJobs);
        *names << toText(inventory.space().nameOf(id));
    }
    std::unordered_map<const Entry *, CountedSize> sizes;
    if (running.count(true) == 0 && report.isEmpty())
        return sizes;

    QBitArray free = running;
    QBitArray doubtful(size);
    for (const Entry &entry : meaning.liveEntries(SectionKind::Pool)) {
        const PoolAt pool{entry, moment};
        const std::optional<PoolType> type =
            pool.find(Key::Type) ? parsePoolType(pool.find(Key::Type)->text) : std::nullopt;
        if (pool.isAbsent())
            continue;
        const bool varies = pool.varies(Key::Hosts) || pool.varies(Key::Type);
        const QBitArray atOtherTimes = varies ? everWanted(entry, inventory.space()) : QBitArray(size);
        if (!type || type->unit == PoolUnit::Resource) {
            doubtful |= atOtherTimes;
            continue;
        }
        const Value *hosts = pool.find(Key::Hosts);
        MemberSet wanted = inventory.space().evaluate(parseNames(hosts ? hosts->text : "all"));
        if (entry.mayHide(Key::Hosts) || (hosts && !hosts->isValid()))
            wanted = {QBitArray(size), running};
        const MemberSet accepted = selected(pool, wanted.possible & running, inventory);
        const QBitArray sure = wanted.sure & accepted.sure;

        CountedSize &counted = sizes[&entry];
        counted.names = names;
        counted.members = wanted.sure & accepted.possible & free;
        counted.lostToEarlier = sure & ~free;
        countMembers(counted, inventory, *type);
        counted.variesByTime = varies;
        counted.fromReport = !report.isEmpty();
        counted.hasOpenSelection = (counted.members & ~sure).count(true) > 0;
        counted.hasUnknownMembers = (accepted.possible & ~wanted.sure & free).count(true) > 0;
        counted.dependsOnEarlier = (counted.members & doubtful).count(true) > 0;
        if (counted.hosts == 0 && counted.hasUnknownMembers)
            counted.size.reset();

        // A pool that takes its hosts only perhaps, or only at times, leaves them to be counted again.
        doubtful |= accepted.possible | atOtherTimes;
        if (pool.isSurelyPresent() && !varies)
            free &= ~sure;
    }
    const QBitArray inNoPool = free & ~doubtful;
    for (CountedSize &counted : sizes | std::views::values)
        counted.inNoPool = inNoPool;
    return sizes;
}

} // namespace lsb
