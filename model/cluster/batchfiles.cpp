#include "model/cluster/batchfiles.h"

#include "model/base/codec.h"
#include "parser/cells.h"
#include "parser/timewindow.h"
#include "parser/values.h"

#include <QRegularExpression>

namespace lsb {

namespace {

using Rank = CapRow::Rank;

void addCaps(CapRow &row, const Record &record, std::string_view key, Domain each = Domain::None, bool isPerCpu = false)
{
    record.forEach(key, [&](std::string_view text, const Origin &origin, const Activity &activity) {
        const std::optional<Amount> amount = parseAmount(text);
        if (text.empty() || text == "-" || (text == "!" && key == "MXJ"))
            return;
        row.caps.push_back({origin, std::string(text), activity, each, isPerCpu});
        row.caps.back().isUnread = !amount || amount->isCpuCount || !amount->suffix.empty();
    });
}

/// Bars all jobs outside the windows.
void addWindows(CapRow &row, const Record &record, std::string_view key)
{
    record.forEach(key, [&](std::string_view text, const Origin &origin, const Activity &activity) {
        const WindowList list = parseWindows(text);
        if (list.windows.empty() && list.complete)
            return;
        const Activity open([&](int offset) { return list.minutes(offset); }, list.isZoned());
        row.caps.push_back({.origin = origin,
                            .amount = "0",
                            .activity = list.complete ? activity & ~open : Activity::unknown(),
                            .isBar = true});
    });
}

/// Bars those whom the key's list leaves out.
void addAdmission(CapRow &row, const Record &record, std::string_view key, Domain kind,
                  std::string (*admittedBy)(std::string_view))
{
    record.forEach(key, [&](std::string_view text, const Origin &origin, const Activity &activity) {
        if (hasPlaceholder(text))
            return row.caps.push_back(
                {.origin = origin, .amount = std::string(text), .activity = activity, .isUnread = true});
        const std::string admitted = admittedBy(text);
        if (!admitted.empty() && admitted != "all")
            row.caps.push_back({origin, "0", activity, kind, false, true, admitted});
    });
}

/// The users and groups that have a fair share. Empty if everybody has one.
std::string shareHolders(std::string_view shares)
{
    static const QRegularExpression share(R"(\[\s*([^\[\],\s]+?)@?\s*,\s*\d+\s*\])");
    std::vector<std::string> names;
    for (const QRegularExpressionMatch &match : share.globalMatch(toText(shares))) {
        if (match.captured(1) == "default" || match.captured(1) == "others")
            return {};
        names.push_back(match.captured(1).toStdString());
    }
    return joined(names);
}

/// Adds the rows of one kind so that each comes before those that it beats.
void addRows(Cluster &cluster, std::vector<CapRow> rows)
{
    std::map<std::pair<Rank, std::string>, std::vector<CapRow *>> earlier;
    for (CapRow &row : rows) {
        if (row.rank == Rank::EachMember || row.rank == Rank::ModelOrType)
            continue;
        const std::string key = hasGroups(row.domain) ? cluster.spaceOf(row.domain).keyOf(row.subject) : row.subject;
        std::vector<CapRow *> &namesakes = earlier[{row.rank, key}];
        const auto first = std::ranges::find_if(
            namesakes, [&](const CapRow *other) { return other->activity.overlaps(row.activity) != Overlap::Never; });
        if (first == namesakes.end()) {
            namesakes.push_back(&row);
            continue;
        }
        (*first)->repetition = CapRow::Repetition::First;
        row.repetition = CapRow::Repetition::Later;
    }
    std::ranges::stable_sort(rows, std::greater(), &CapRow::rank);
    // Of the rows for a host's model and type, or for a user's groups, the last holds.
    for (const Rank rank : {Rank::EachMember, Rank::ModelOrType})
        std::ranges::reverse(std::ranges::equal_range(rows, rank, std::greater(), &CapRow::rank));
    std::ranges::move(rows, std::back_inserter(cluster.capRows));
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
    explicit HostReader(Cluster &cluster)
        : m_cluster(cluster), m_hosts(cluster.hosts), m_types(cluster.hostTypes), m_models(cluster.hostModels)
    {
    }

    void read(SiblingReader &reader)
    {
        const bool listed = reader.read("lsf.cluster", [this](const Record &row) { readListed(row); });
        const int listedCount = m_hosts.size();
        m_hosts.groupsComplete = reader.read("lsb.hosts", [this](const Record &row) { readBatch(row); });
        for (Row &row : m_rows) {
            if (row.caps.rank == Rank::Own && m_hosts.group(row.caps.subject))
                row.caps.rank = Rank::EachMember;
            if (row.caps.rank == Rank::Own && listed && mayBeTypeOrModel(row.caps.subject)) {
                row.caps.rank = Rank::ModelOrType;
                m_types.insert(row.caps.subject);
                m_models.insert(row.caps.subject);
            }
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
        addGuesses();
        addRows(m_cluster, std::move(m_capRows));
        m_cluster.listsAllHosts = listed && listedCount > 1 && !m_hosts.truncated() && !m_cluster.takesInHosts;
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

    /// What LSF finds out for itself about a host, and the index of the row that holds without that, or -1.
    struct Detected {
        bool type;
        bool model;
        int row = -1;

        auto operator<=>(const Detected &) const = default;
    };

    Cluster::Host &factsOf(int id)
    {
        m_cluster.hostFacts.resize(std::max<std::size_t>(m_cluster.hostFacts.size(), id + 1));
        return m_cluster.hostFacts[id];
    }

    void readListed(const Record &row)
    {
        if (row.isIn("ClusterAdmins"))
            m_cluster.administrators = row["Administrators"];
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
            if (row["type"] == "!" || row["model"] == "!")
                m_detected[id] = {row["type"] == "!", row["model"] == "!"};
        }
        m_types.insert(told("type"));
        m_models.insert(told("model"));
    }

    void readBatch(const Record &row)
    {
        if (row.isIn("HostGroup"))
            addGroup(m_hosts, row, "GROUP_NAME", "GROUP_MEMBER");
        else if (row.isIn("HostPartition"))
            readPartition(row);
        else if (row.isIn("ComputeUnit"))
            addGroup(m_hosts, row, "NAME", "MEMBER");
        if (!row.isIn("Host") || row["HOST_NAME"].empty())
            return;
        CapRow caps{Domain::Host, rankOf(row["HOST_NAME"]), std::string(row["HOST_NAME"]), row.activity()};
        addCaps(caps, row, "MXJ");
        addCaps(caps, row, "JL/U", Domain::User);
        addWindows(caps, row, "DISPATCH_WINDOW");
        m_rows.push_back({std::move(caps), std::string(row["MXJ"])});
    }

    void readPartition(const Record &record)
    {
        addGroup(m_hosts, record, "HPART_NAME", "HOSTS");
        CapRow row{Domain::Host, Rank::WholeGroup, std::string(record["HPART_NAME"]), record.activity()};
        addAdmission(row, record, "USER_SHARES", Domain::User, shareHolders);
        if (!row.subject.empty() && !row.caps.empty())
            m_capRows.push_back(std::move(row));
    }

    /// For a name that is no listed host, where lsf.shared does not tell the types and models.
    bool mayBeTypeOrModel(std::string_view name) const
    {
        return !m_detected.empty() && !m_cluster.takesInHosts && m_cluster.hostTypes.empty()
               && m_cluster.hostModels.empty() && !m_hosts.knows(name) && !m_hosts.isAmbiguous(name)
               && !containsAny(name, "[*");
    }

    Rank rankOf(std::string_view name) const
    {
        if (sameWord(name, "default"))
            return Rank::Default;
        return m_types.contains(name) || m_models.contains(name) ? Rank::ModelOrType : Rank::Own;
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
        std::vector<int> ids = hostsOf(row.caps);
        for (const int id : ids) {
            factsOf(id).slotCount = int(std::min<qint64>(wholeNumber(row.slotCount).value_or(-1), largestNumber));
            factsOf(id).hasSlotPerCpu = row.slotCount == "!";
            if (const auto detected = m_detected.find(id); detected != m_detected.end())
                detected->second.row = int(m_capRows.size());
        }
        if (row.caps.rank == Rank::Default)
            factsOf(NameSpace::stranger).hasSlotPerCpu = row.slotCount == "!";
        else
            row.caps.hosts = std::move(ids);
        m_capRows.push_back(std::move(row.caps));
    }

    /// The rows that may hold for such a host: its present one, and those for a type or a model that would beat it.
    std::vector<const CapRow *> candidatesFor(const Detected &host) const
    {
        std::vector<const CapRow *> rows;
        for (const CapRow &row : std::span(m_capRows).subspan(host.row + 1)) {
            // They are sorted by rank.
            if (row.rank == Rank::EachMember || row.rank == Rank::Own)
                break;
            const bool mayFit =
                (host.type && m_types.contains(row.subject)) || (host.model && m_models.contains(row.subject));
            if (row.rank == Rank::ModelOrType && mayFit)
                rows.push_back(&row);
        }
        if (!rows.empty() && host.row >= 0)
            rows.push_back(&m_capRows[host.row]);
        return rows;
    }

    /// Gives hosts whose type or model LSF detects a copy of each row that may hold for them.
    void addGuesses()
    {
        std::map<Detected, std::vector<int>> alike;
        for (const auto &[id, detected] : m_detected)
            alike[detected].push_back(id);
        std::vector<CapRow> guesses;
        for (const auto &[detected, hosts] : alike) {
            const std::vector<const CapRow *> rows = candidatesFor(detected);
            if (rows.empty())
                continue;
            const CapRow *loosest = detected.row < 0 ? nullptr : *std::ranges::max_element(rows, {}, slotsOf);
            for (const CapRow *row : rows) {
                CapRow &guess = guesses.emplace_back(*row);
                guess.rank = Rank::ModelOrType;
                guess.hosts = hosts;
                guess.isGuess = true;
                guess.repetition = row == loosest ? CapRow::Repetition::First : CapRow::Repetition::Later;
            }
            if (loosest && slotsOf(*std::ranges::min_element(rows, {}, slotsOf)) == slotsOf(loosest))
                continue;
            for (const int id : hosts) {
                factsOf(id).slotCount = -1;
                factsOf(id).hasSlotPerCpu = false;
            }
        }
        std::ranges::move(guesses, std::back_inserter(m_capRows));
    }

    /// By its MXJ.
    static qint64 slotsOf(const CapRow *row)
    {
        const auto size = std::ranges::find_if(row->caps, &SlotCap::isHostSize);
        return wholeNumber(size == row->caps.end() ? "" : size->amount).value_or(largestNumber);
    }

    Cluster &m_cluster;
    NameSpace &m_hosts;
    std::set<std::string, std::less<>> m_types;
    std::set<std::string, std::less<>> m_models;
    /// By the hosts' ids.
    std::map<int, Detected> m_detected;
    /// A row of lsb.hosts may name a model or a type instead of a host.
    std::map<std::string, std::vector<int>, std::less<>> m_byKind;
    std::vector<Row> m_rows;
    std::vector<CapRow> m_capRows;
};

/// The groups of the file must have been added.
void rankUserRow(CapRow &row, NameSpace &users)
{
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
    else
        users.addMember(row.subject);
}

/// The HOSTS of a queue that sends its jobs away, or borrows hosts, bars nothing that we could name.
void noteForwarding(CapRow &queue, bool sendsJobs)
{
    for (SlotCap &cap : queue.caps) {
        if (cap.origin.key != "HOSTS" || !cap.isBar)
            continue;
        cap.forwards = (sendsJobs && cap.admitted == "none") || std::ranges::any_of(words(cap.admitted), isRemoteHost);
        if (cap.forwards)
            cap.kind = Domain::None;
    }
}

/// A queue that another lists in FAIRSHARE_QUEUES has that one's fair shares in place of its own.
void inheritFairShares(std::vector<CapRow> &queues, const std::map<std::string, std::size_t> &parents)
{
    const auto isOfShares = [](const SlotCap &cap) { return cap.origin.key == "FAIRSHARE"; };
    for (CapRow &queue : queues) {
        const auto parent = parents.find(queue.subject);
        if (parent == parents.end() || &queues[parent->second] == &queue)
            continue;
        std::erase_if(queue.caps, isOfShares);
        std::ranges::copy_if(queues[parent->second].caps, std::back_inserter(queue.caps), isOfShares);
    }
}

} // namespace

void readQueues(SiblingReader &reader, Cluster &cluster)
{
    std::vector<CapRow> rows;
    std::map<std::string, std::size_t> parents;
    bool named = true;
    const bool whole = reader.read("lsb.queues", [&](const Record &record) {
        if (!record.isIn("Queue"))
            return;
        const std::string name(record["QUEUE_NAME"]);
        named &= !name.empty() && !hasPlaceholder(name);
        if (name.empty())
            return;
        cluster.names[Domain::Queue].insert(name);
        CapRow &row = rows.emplace_back(CapRow{Domain::Queue, Rank::Own, name, record.activity()});
        addCaps(row, record, "QJOB_LIMIT");
        addCaps(row, record, "UJOB_LIMIT", Domain::User);
        addCaps(row, record, "HJOB_LIMIT", Domain::Host);
        addCaps(row, record, "PJOB_LIMIT", Domain::Host, true);
        addAdmission(row, record, "USERS", Domain::User, admittedNames);
        addAdmission(row, record, "HOSTS", Domain::Host, admittedNames);
        noteForwarding(row, !record["SNDJOBS_TO"].empty());
        const std::string preemption = upperCased(record["PREEMPTION"]);
        cluster.preempts |= contains(preemption, "PREEMPTIVE") || contains(preemption, "PREEMPTABLE");
        addAdmission(row, record, "FAIRSHARE", Domain::User, shareHolders);
        addWindows(row, record, "RUN_WINDOW");
        addWindows(row, record, "DISPATCH_WINDOW");
        for (const std::string_view child : words(record["FAIRSHARE"].empty() ? "" : record["FAIRSHARE_QUEUES"]))
            parents.emplace(child, rows.size() - 1);
    });
    inheritFairShares(rows, parents);
    addRows(cluster, std::move(rows));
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
        rankUserRow(row, cluster.users);
    cluster.users.resolve();
    std::erase_if(rows, [&](const CapRow &row) {
        return row.rank == Rank::EachMember && cluster.users.group(row.subject)->holdsAll;
    });
    addRows(cluster, std::move(rows));
}

void readHosts(SiblingReader &reader, Cluster &cluster)
{
    HostReader(cluster).read(reader);
}

} // namespace lsb
