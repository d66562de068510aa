#include "model/base/codec.h"
#include "model/base/filereader.h"
#include "model/base/tr.h"
#include "model/cluster/clusterfiles.h"
#include "model/structure/structure.h"
#include "parser/cells.h"

#include <QDir>

namespace lsb {

namespace {

/// A section or a table row of another file, whose keys we do not model.
class Record
{
public:
    Record(const Structure &structure, const Entry &entry) : m_structure(structure), m_entry(entry) {}

    std::string_view operator[](std::string_view key) const
    {
        for (const Value &value : m_entry.values) {
            if (sameWord(value.keyText, key))
                return value.text;
        }
        if (!m_entry.broken)
            return {};
        // Sites leave trailing cells out. The leading ones still mean what their columns say.
        const std::vector<std::string_view> cells = splitCells(m_structure.line(m_entry.first).code).cells;
        const std::vector<Column> &columns = m_structure.headers[m_entry.header].columns;
        for (std::size_t i = 0; i < std::min(cells.size(), columns.size()); ++i) {
            if (sameWord(columns[i].text, key))
                return cellContent(cells[i]);
        }
        return {};
    }

    const Activity &activity() const { return m_entry.activity; }
    bool isIn(std::string_view section) const { return sameWord(m_structure.sectionName(m_entry), section); }

private:
    const Structure &m_structure;
    const Entry &m_entry;
};

class ClusterLoader
{
public:
    ClusterLoader(ClusterFiles files, const std::vector<PathMapping> &mappings)
        : m_files(std::move(files)), m_mappings(mappings)
    {
    }

    ClusterPointer load(const QString &resourcesPath)
    {
        Cluster &cluster = *m_cluster;
        cluster.name = m_files.name;
        readSettings();
        readHosts();
        cluster.users.groupsComplete = read("lsb.users", [&](const Record &row) {
            if (row.isIn("UserGroup"))
                addGroup(cluster.users, row, "GROUP_NAME", "GROUP_MEMBER");
        });
        cluster.users.resolve();
        readNames("lsb.queues", Domain::Queue, "Queue", "QUEUE_NAME");
        readNames("lsb.applications", Domain::App, "Application", "NAME");
        readNames("lsb.serviceclasses", Domain::ServiceClass, "ServiceClass", "NAME", [&](const Record &row) {
            if (contains(upperCased(row["GOALS"]), "GUARANTEE") || hasPlaceholder(row["GOALS"]))
                cluster.guaranteeClasses.emplace(row["NAME"]);
        });
        readNames("lsf.shared", Domain::Resource, "Resource", "RESOURCENAME", [&](const Record &row) {
            if (sameWord(row["TYPE"], "Boolean") || sameWord(row["TYPE"], "String"))
                cluster.nonNumericResources.emplace(row["RESOURCENAME"]);
        });
        const QString copy = m_files.liveCopyIn(cluster.liveFolder);
        if (!copy.isEmpty() && QFileInfo(resourcesPath).fileName() == "lsb.resources"
            && fileIdentity(copy) != fileIdentity(resourcesPath))
            cluster.liveCopy = copy;
        cluster.stamp = m_files.stamp(cluster.files, cluster.liveFolder);
        return m_cluster;
    }

private:
    using Visitor = std::function<void(const Record &)>;

    std::optional<QByteArray> contentOf(const QString &file)
    {
        if (!m_files.paths.contains(file))
            return std::nullopt;
        const FileContent content = readFile(m_files.paths[file]);
        const bool readable = content.error == 0 && !content.bytes.contains('\0');
        m_cluster->files.push_back({m_files.paths[file], readable ? Cluster::Gap::None : Cluster::Gap::Unreadable});
        return readable ? std::optional(content.bytes) : std::nullopt;
    }

    /// Returns whether the file was read whole.
    bool read(const QString &file, const Visitor &visit)
    {
        const std::optional<QByteArray> bytes = contentOf(file);
        if (!bytes)
            return false;
        Structure structure;
        readStructure({m_files.paths[file], *bytes, {}, m_mappings}, structure);
        for (const Entry &entry : structure.entries | std::views::filter(&Entry::isLive))
            visit({structure, entry});
        const auto losesLines = [](const TreeFault &p) {
            return p.fault.kind == Syntax::TextOutsideSection || p.fault.kind == Syntax::StrayEnd;
        };
        const auto unread = [](const IncludeLine &include) { return include.outcome != IncludeLine::Outcome::Read; };
        const auto hidesNames = [](const Fault &fault) { return fault.kind == Fault::Kind::Placeholder; };
        const auto unclosed = [&](const Entry &e) {
            return e.broken && splitCells(structure.line(e.first).code).unclosed;
        };
        const bool whole = structure.refusal.isEmpty() && std::ranges::none_of(structure.tree.faults, losesLines)
                           && std::ranges::none_of(structure.sources.includeLines, unread)
                           && std::ranges::none_of(structure.faults, hidesNames)
                           && std::ranges::none_of(structure.entries, unclosed);
        if (!whole)
            m_cluster->files.back().gap = Cluster::Gap::ReadInPart;
        for (const SourceFile &included : structure.sources.files | std::views::drop(1))
            m_cluster->files.push_back({included.path});
        return whole;
    }

    void readNames(const QString &file, Domain domain, std::string_view section, std::string_view key,
                   const Visitor &more = {})
    {
        bool named = true;
        const bool whole = read(file, [&](const Record &row) {
            if (!row.isIn(section))
                return;
            named &= !row[key].empty() && !hasPlaceholder(row[key]);
            if (!row[key].empty())
                m_cluster->names[domain].emplace(row[key]);
            if (more)
                more(row);
        });
        if (whole && named)
            m_cluster->complete.insert(domain);
    }

    void readSettings()
    {
        const SourceText text(contentOf("lsf.conf").value_or(QByteArray()));
        QMap<QString, QString> settings;
        for (const Line &line : text.lines()) {
            const auto assignment = line.kind == LineKind::Content ? splitAssignment(line.code) : std::nullopt;
            if (assignment)
                settings[toText(assignment->key).section(' ', -1)] =
                    toText(assignment->value).remove('"').remove('\'').trimmed();
        }
        m_cluster->unit = parseMemoryUnit(settings["LSF_UNIT_FOR_LIMITS"].toStdString());
        m_cluster->unitAppliesToTmp = settings["LSF_ENABLE_TMP_UNIT"].startsWith('Y', Qt::CaseInsensitive);
        std::vector<std::string> domains;
        for (const QString &domain : settings["LSF_STRIP_DOMAIN"].split(':', Qt::SkipEmptyParts))
            domains.push_back((domain.startsWith('.') ? domain : '.' + domain).toStdString());
        m_cluster->hosts.treatAsHosts(domains);
        for (const QString &host : settings["LSF_MASTER_LIST"].simplified().split(' ', Qt::SkipEmptyParts))
            m_cluster->managementHosts.push_back(host.toStdString());
        if (const QString live = settings["LSF_LIVE_CONFDIR"]; !live.isEmpty())
            m_cluster->liveFolder =
                tidiedPath(QFileInfo(m_files.paths["lsf.conf"]).dir().filePath(mappedPath(live, m_mappings)));
    }

    static void addGroup(NameSpace &space, const Record &row, std::string_view nameKey, std::string_view membersKey)
    {
        if (!row[nameKey].empty())
            space.addGroup(row[nameKey], hasPlaceholder(row[membersKey]) ? "!" : row[membersKey], row.activity());
    }

    Cluster::Host &factsOf(int id)
    {
        m_cluster->hostFacts.resize(std::max<std::size_t>(m_cluster->hostFacts.size(), id + 1));
        return m_cluster->hostFacts[id];
    }

    void readHosts()
    {
        NameSpace &hosts = m_cluster->hosts;
        // A row of lsb.hosts may name a model or a type instead of a host.
        std::map<std::string, std::vector<int>, std::less<>> byKind;
        const bool listed = read("lsf.cluster", [&](const Record &row) {
            if (!row.isIn("Host") || row["HOSTNAME"].empty())
                return;
            for (const int id : hosts.addMembers(row["HOSTNAME"])) {
                factsOf(id).runsJobs = row["server"] != "0";
                for (const std::string_view kind : {row["model"], row["type"]})
                    byKind[std::string(kind)].push_back(id);
            }
        });
        const int listedCount = hosts.size();
        // From least to most specific.
        enum Rank { Default, ModelOrType, Named };
        const auto rankOf = [&](std::string_view name) {
            if (name == "default")
                return Default;
            return byKind.contains(name) ? ModelOrType : Named;
        };
        std::multimap<Rank, std::pair<std::string, int>> slotRows;
        hosts.groupsComplete = read("lsb.hosts", [&](const Record &row) {
            if (row.isIn("HostGroup"))
                addGroup(hosts, row, "GROUP_NAME", "GROUP_MEMBER");
            else if (row.isIn("HostPartition"))
                addGroup(hosts, row, "HPART_NAME", "HOSTS");
            else if (row.isIn("ComputeUnit"))
                addGroup(hosts, row, "NAME", "MEMBER");
            else if (const std::string_view name = row["HOST_NAME"]; row.isIn("Host") && !name.empty())
                slotRows.emplace(
                    rankOf(name),
                    std::pair(name, int(std::min<qint64>(wholeNumber(row["MXJ"]).value_or(-1), largestNumber))));
        });
        for (const auto &[rank, row] : slotRows) {
            if (rank == Named && !hosts.group(row.first))
                hosts.addMembers(row.first);
        }
        hosts.resolve();
        m_cluster->hostFacts.resize(hosts.size());
        for (int id = listedCount; id < hosts.size(); ++id)
            factsOf(id).runsJobs = !m_files.paths.contains("lsf.cluster");
        for (const auto &[rank, row] : slotRows) {
            const NameSpace::Group *group = hosts.group(row.first);
            std::vector<int> ids;
            if (rank == ModelOrType)
                ids = byKind[row.first];
            else if (rank == Named && !group)
                ids = hosts.addMembers(row.first);
            for (int id = 1; (rank == Default || group) && id < hosts.size(); ++id) {
                if (rank == Default || group->members.sure.testBit(id))
                    ids.push_back(id);
            }
            for (const int id : ids)
                factsOf(id).slotCount = row.second;
        }
        if (listed && hosts.groupsComplete && !hosts.truncated())
            m_cluster->complete.insert(Domain::Host);
        if (hosts.truncated())
            m_cluster->files.push_back({m_files.paths.value("lsb.hosts"), Cluster::Gap::BadRange});
    }

    ClusterFiles m_files;
    const std::vector<PathMapping> &m_mappings;
    std::shared_ptr<Cluster> m_cluster = std::make_shared<Cluster>();
};

} // namespace

ClusterPointer loadCluster(const QString &resourcesPath, const ClusterChoice &choice,
                           const std::vector<PathMapping> &mappings)
{
    return ClusterLoader(ClusterFiles::find(resourcesPath, choice), mappings).load(resourcesPath);
}

} // namespace lsb
