#include "model/cluster/batchfiles.h"

#include "parser/cells.h"
#include "parser/values.h"

namespace lsb {

namespace {

using Rank = CapRow::Rank;

void addCaps(CapRow &row, const Record &record, std::string_view key, Domain each = Domain::None, bool isPerCpu = false)
{
    record.forEach(key, [&](std::string_view text, const Origin &origin, const Activity &activity) {
        const std::optional<Amount> amount = parseAmount(text);
        if (amount && !amount->isCpuCount && amount->suffix.empty())
            row.caps.push_back({origin, std::string(text), each, isPerCpu, activity});
    });
}

int addRow(SlotCaps &caps, CapRow row)
{
    caps.rows.push_back(std::move(row));
    return int(caps.rows.size()) - 1;
}

void addGroup(NameSpace &space, const Record &row, std::string_view nameKey, std::string_view membersKey)
{
    if (!row[nameKey].empty())
        space.addGroup(row[nameKey], hasPlaceholder(row[membersKey]) ? "!" : row[membersKey], row.activity());
}

/// Without preferences such as +2, and with "others" as all.
std::string admittedNames(std::string_view list)
{
    std::vector<std::string> names;
    for (const std::string_view word : words(list)) {
        const std::string_view name = word.substr(0, word.find_first_of("+!"));
        names.emplace_back(name == "others" ? "all" : name);
    }
    return joined(names);
}

class HostReader
{
public:
    explicit HostReader(Cluster &cluster) : m_cluster(cluster), m_hosts(cluster.hosts) {}

    void read(SiblingReader &reader)
    {
        const bool listed = reader.read("lsf.cluster", [this](const Record &row) { readListed(row); });
        const int listedCount = m_hosts.size();
        m_hosts.groupsComplete = reader.read("lsb.hosts", [this](const Record &row) { readBatch(row); });
        for (Row &row : m_rows) {
            if (row.caps.rank == Rank::Own && m_hosts.group(row.caps.subject))
                row.caps.rank = Rank::EachMember;
            if (row.caps.rank == Rank::Own)
                m_hosts.addMembers(row.caps.subject);
        }
        m_hosts.resolve();

        m_cluster.hostFacts.resize(m_hosts.size());
        for (int id = listedCount; id < m_hosts.size(); ++id)
            factsOf(id).runsJobs = !reader.files.paths.contains("lsf.cluster");
        std::ranges::stable_sort(m_rows, {}, [](const Row &row) { return row.caps.rank; });
        for (Row &row : m_rows)
            apply(row);
        if (listed && m_hosts.groupsComplete && !m_hosts.truncated())
            m_cluster.complete.insert(Domain::Host);
        if (m_hosts.truncated())
            m_cluster.files.push_back({reader.files.paths.value("lsb.hosts"), Cluster::Gap::BadRange});
    }

private:
    struct Row {
        CapRow caps;
        std::string slotCount;
    };

    Cluster::Host &factsOf(int id)
    {
        m_cluster.hostFacts.resize(std::max<std::size_t>(m_cluster.hostFacts.size(), id + 1));
        return m_cluster.hostFacts[id];
    }

    void readListed(const Record &row)
    {
        if (!row.isIn("Host") || row["HOSTNAME"].empty())
            return;
        // LSF finds out for itself what is given as !.
        const auto told = [&](std::string_view key) { return std::string(row[key] == "!" ? "" : row[key]); };
        for (const int id : m_hosts.addMembers(row["HOSTNAME"])) {
            Cluster::Host &host = factsOf(id);
            host.runsJobs = row["server"] != "0";
            host.type = told("type");
            host.model = told("model");
            if (!hasPlaceholder(row["RESOURCES"]))
                host.resources = row["RESOURCES"];
            m_byKind[host.type].push_back(id);
            m_byKind[host.model].push_back(id);
        }
    }

    void readBatch(const Record &row)
    {
        if (row.isIn("HostGroup"))
            addGroup(m_hosts, row, "GROUP_NAME", "GROUP_MEMBER");
        else if (row.isIn("HostPartition"))
            addGroup(m_hosts, row, "HPART_NAME", "HOSTS");
        else if (row.isIn("ComputeUnit"))
            addGroup(m_hosts, row, "NAME", "MEMBER");
        if (!row.isIn("Host") || row["HOST_NAME"].empty())
            return;
        CapRow caps{Domain::Host, rankOf(row["HOST_NAME"]), std::string(row["HOST_NAME"]), row.activity()};
        addCaps(caps, row, "MXJ");
        addCaps(caps, row, "JL/U", Domain::User);
        m_rows.push_back({std::move(caps), std::string(row["MXJ"])});
    }

    Rank rankOf(std::string_view name) const
    {
        if (name == "default")
            return Rank::Default;
        return m_byKind.contains(name) ? Rank::ModelOrType : Rank::Own;
    }

    std::vector<int> hostsOf(const CapRow &row)
    {
        if (row.rank == Rank::ModelOrType)
            return m_byKind[row.subject];
        if (row.rank == Rank::Own)
            return m_hosts.addMembers(row.subject);
        const NameSpace::Group *group = m_hosts.group(row.subject);
        std::vector<int> ids;
        for (int id = 1; id < m_hosts.size(); ++id) {
            if (row.rank == Rank::Default || group->members.sure.testBit(id))
                ids.push_back(id);
        }
        return ids;
    }

    void apply(Row &row)
    {
        SlotCaps &caps = m_cluster.slotCaps;
        const bool isDefault = row.caps.rank == Rank::Default;
        const std::vector<int> ids = hostsOf(row.caps);
        const int index = addRow(caps, std::move(row.caps));
        if (isDefault)
            caps.wide.push_back(index);
        for (const int id : ids) {
            factsOf(id).slotCount = int(std::min<qint64>(wholeNumber(row.slotCount).value_or(-1), largestNumber));
            factsOf(id).hasSlotPerCpu = row.slotCount == "!";
            if (!isDefault)
                caps.named[Domain::Host].emplace(m_hosts.keyOf(m_hosts.nameOf(id)), index);
        }
    }

    Cluster &m_cluster;
    NameSpace &m_hosts;
    /// A row of lsb.hosts may name a model or a type instead of a host.
    std::map<std::string, std::vector<int>, std::less<>> m_byKind;
    std::vector<Row> m_rows;
};

/// The groups of the file must have been added.
void addUserRow(CapRow row, Cluster &cluster)
{
    NameSpace &users = cluster.users;
    const bool isEach = row.subject.ends_with('@');
    const bool isGroup = isEach || row.subject.ends_with('/') || users.group(row.subject);
    if (isEach)
        row.subject.pop_back();
    // A UNIX group, whose members no file lists.
    if (isGroup && !users.group(row.subject))
        users.addGroup(users.keyOf(row.subject), "!");
    if (isGroup)
        row.rank = isEach ? Rank::EachMember : Rank::WholeGroup;
    else if (row.subject == "default")
        row.rank = Rank::Default;

    SlotCaps &caps = cluster.slotCaps;
    const int index = addRow(caps, row);
    if (row.rank != Rank::Own)
        return caps.wide.push_back(index);
    users.addMember(row.subject);
    caps.named[Domain::User].emplace(row.subject, index);
}

} // namespace

void readQueues(SiblingReader &reader, Cluster &cluster)
{
    SlotCaps &caps = cluster.slotCaps;
    bool named = true;
    const bool whole = reader.read("lsb.queues", [&](const Record &record) {
        if (!record.isIn("Queue"))
            return;
        const std::string name(record["QUEUE_NAME"]);
        named &= !name.empty() && !hasPlaceholder(name);
        if (name.empty())
            return;
        cluster.names[Domain::Queue].insert(name);
        CapRow row{Domain::Queue, Rank::Own, name, record.activity()};
        addCaps(row, record, "QJOB_LIMIT");
        addCaps(row, record, "UJOB_LIMIT", Domain::User);
        addCaps(row, record, "HJOB_LIMIT", Domain::Host);
        addCaps(row, record, "PJOB_LIMIT", Domain::Host, true);
        caps.named[Domain::Queue].emplace(name, addRow(caps, std::move(row)));
        for (const Domain domain : {Domain::User, Domain::Host}) {
            record.forEach(domain == Domain::User ? "USERS" : "HOSTS", [&](std::string_view text, const Origin &origin,
                                                                           const Activity &activity) {
                if (!text.empty() && !hasPlaceholder(text))
                    caps.access.emplace(name, QueueAccess{origin, domain, admittedNames(text), activity});
            });
        }
    });
    if (!whole || !named)
        return;
    cluster.complete.insert(Domain::Queue);
    // With no queue defined, LSF makes this one.
    if (cluster.names[Domain::Queue].empty())
        cluster.names[Domain::Queue].insert("default");
}

void readUsers(SiblingReader &reader, Cluster &cluster)
{
    std::vector<CapRow> rows;
    cluster.users.groupsComplete = reader.read("lsb.users", [&](const Record &record) {
        if (record.isIn("UserGroup"))
            addGroup(cluster.users, record, "GROUP_NAME", "GROUP_MEMBER");
        if (!record.isIn("User") || record["USER_NAME"].empty())
            return;
        CapRow &row =
            rows.emplace_back(CapRow{Domain::User, Rank::Own, std::string(record["USER_NAME"]), record.activity()});
        addCaps(row, record, "MAX_JOBS");
        addCaps(row, record, "JL/P", Domain::Host, true);
    });
    // A name with @ is a group in its other rows too.
    std::ranges::stable_partition(rows, [](const CapRow &row) { return row.subject.ends_with('@'); });
    for (CapRow &row : rows)
        addUserRow(std::move(row), cluster);
    cluster.users.resolve();
}

void readHosts(SiblingReader &reader, Cluster &cluster)
{
    HostReader(cluster).read(reader);
}

} // namespace lsb
