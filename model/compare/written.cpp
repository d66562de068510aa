#include "model/compare/written.h"

#include "model/compare/expectationchanges.h"
#include "model/compare/judgement.h"
#include "model/compare/timeline.h"

namespace lsb {

namespace {

class AmendmentReader
{
public:
    AmendmentReader(const Impact &impact, Written &written) : m_impact(impact), m_written(written) {}

    void operator()(const GroupAmended &change)
    {
        add(change.kind == Domain::User ? "UserGroup" : "HostGroup", change.group);
        if (change.kind == Domain::Host)
            add("ComputeUnit", change.group);
    }

    void operator()(const HostsAmended &change) { addHosts(change.come | change.gone); }
    void operator()(const QueueAmended &change) { add("Queue", change.queue); }

    void operator()(const CapAmended &change)
    {
        add(sectionOf(*change.row), change.row->subject, change.key);
        addHosts(change.hosts);
    }

    void operator()(const RowAmended &change) { add(sectionOf(*change.row), change.row->subject); }
    void operator()(const OwnersAmended &change) { add("ServiceClass", change.serviceClass, "ACCESS_CONTROL"); }
    void operator()(const AdministratorsAmended & /*change*/) { add("ClusterAdmins", {}); }
    void operator()(const HostAttributesAmended &change) { addHosts(change.hosts); }
    void operator()(const UnitAmended & /*change*/) { add({}, {}, "LSF_UNIT_FOR_LIMITS"); }
    void operator()(const PoolOrderAmended & /*change*/) { m_written.poolOrder = true; }

    void operator()(const Unjudged &fact)
    {
        for (const UnjudgedKey &key : fact.keys)
            add(key.section, key.subject, key.key);
        if (fact.what == Unjudged::What::HostSizes)
            addHosts(fact.hosts);
        if (fact.file && !fact.file->identity.isEmpty())
            m_written.files.insert(fact.file->name);
        if (fact.line)
            m_written.lines.insert(fact.line->code());
    }

private:
    static std::string_view sectionOf(const CapRow &row)
    {
        if (row.domain == Domain::Queue)
            return "Queue";
        return row.domain == Domain::User ? "User" : "Host";
    }

    void add(std::string_view section, std::string_view subject, std::string_view key = {})
    {
        m_written.records.insert(RecordKey::of(section, subject, key));
    }

    void addHosts(const Names &hosts)
    {
        for (const int id : m_impact.names().knownAmong(Domain::Host, hosts))
            add("Host", m_impact.names().nameOf(Domain::Host, id));
    }

    const Impact &m_impact;
    Written &m_written;
};

/// The limits of lsb.globalpolicies, and the switches of lsb.params.
void addWhatNoAmendmentTells(const Cause &cause, const Impact &impact, const Judgement &judgement, Written &written)
{
    const Cluster &before = impact.cluster(Version::Before);
    const Cluster &after = impact.cluster(Version::After);
    const auto addSwitch = [&](std::string_view key) { written.records.insert(RecordKey::of("Parameters", {}, key)); };
    const bool isUnexplained = cause.entries.empty() && cause.amendments.empty();
    const bool isOfGroups = isUnexplained || !allOf<GroupAmended>(cause.amendments).empty();
    if (isOfGroups && before.users.formsTree != after.users.formsTree)
        addSwitch("ENFORCE_UG_TREE");
    if (isUnexplained && before.groupChoosers.empty() != after.groupChoosers.empty())
        addSwitch("ENFORCE_ONE_UG_LIMITS");
    for (const std::size_t index : cause.effects) {
        const Effect &effect = judgement.effects[index];
        const std::vector<const Cap *> &caps = effect.caps.after.empty() ? effect.caps.before : effect.caps.after;
        if (effect.pair || caps.empty() || !caps.front()->limit)
            continue;
        if (before.globalPolicies && after.globalPolicies)
            written.records.insert(RecordKey::of("Limit", caps.front()->limit->name));
        else
            addSwitch("GLOBAL_LIMITS");
    }
}

} // namespace

RecordKey RecordKey::of(std::string_view section, std::string_view subject, std::string_view key)
{
    const bool isOfHosts =
        sameWord(section, "Host") || sameWord(section, "HostGroup") || sameWord(section, "ComputeUnit");
    return {upperCased(section), isOfHosts ? upperCased(subject) : std::string(subject), upperCased(key)};
}

std::string Written::keyOf(const Snapshot &snapshot, const Entry &entry)
{
    return entry.isExpectation() ? "# " + gistOf(snapshot, entry) : identityOf(snapshot, entry);
}

Written Written::of(const Cause &cause, const Impact &impact, const Judgement &judgement)
{
    Written written;
    for (const EntryPair *pair : cause.entries) {
        for (const Version version : bothVersions) {
            if (!pair->entries[version].empty())
                written.entries.insert(keyOf(impact.snapshot(version), *pair->entries[version].front()));
        }
    }
    AmendmentReader reader(impact, written);
    for (const Amendment &amendment : cause.amendments)
        std::visit(reader, amendment);
    for (const Unjudged *fact : allOf<Unjudged>(cause.facts))
        reader(*fact);
    if (impact.clustersDiffer())
        addWhatNoAmendmentTells(cause, impact, judgement, written);
    return written;
}

void Written::add(const Written &other)
{
    entries.insert(other.entries.begin(), other.entries.end());
    poolOrder |= other.poolOrder;
    lines.insert(other.lines.begin(), other.lines.end());
    records.insert(other.records.begin(), other.records.end());
    files.insert(other.files.begin(), other.files.end());
}

} // namespace lsb
