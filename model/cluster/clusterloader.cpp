#include "model/base/codec.h"
#include "model/base/paths.h"
#include "model/cluster/batchfiles.h"
#include "model/cluster/bitarrays.h"
#include "parser/cells.h"

#include <QDir>
#include <QFileInfo>

namespace lsb {

namespace {

class ClusterLoader
{
public:
    ClusterLoader(const ClusterFiles &files, const std::vector<PathMapping> &mappings)
        : m_found(files), m_mappings(mappings), m_reader(files, mappings, *m_cluster)
    {
    }

    ClusterPointer load(const QString &resourcesPath, std::optional<MemoryUnit> namedUnit)
    {
        Cluster &cluster = *m_cluster;
        if (!m_found.undecided.isEmpty())
            cluster.files.push_back({m_found.undecided, Cluster::Gap::SeveralClusters});
        readSettings();
        cluster.isUnitFromFile = cluster.unit.has_value();
        cluster.unit = cluster.unit ? cluster.unit : namedUnit;
        readResources();
        m_reader.files.preferLiveCopies(cluster.liveFolder);
        cluster.name = m_reader.files.name;
        readAliases();
        const std::set<std::string> switches = readParameters();
        cluster.users.formsTree = switches.contains("ENFORCE_UG_TREE");
        readHosts(m_reader, cluster);
        readUsers(m_reader, cluster);
        if (switches.contains("ENFORCE_ONE_UG_LIMITS"))
            cluster.groupChoosers = cluster.users.membersOfUnrelatedGroups();
        if (switches.contains("GLOBAL_LIMITS"))
            m_reader.read("lsb.globalpolicies", [](const Record &) {}, &cluster.globalPolicies);
        readModules();
        readQueues(m_reader, cluster);
        if (readNames("lsb.applications", Domain::App, "Application", "NAME"))
            cluster.complete.insert(Domain::App);
        readServiceClasses();

        const QString copy = m_reader.files.liveCopyIn(cluster.liveFolder, "lsb.resources");
        if (!copy.isEmpty() && QFileInfo(resourcesPath).fileName() == "lsb.resources"
            && fileIdentity(copy) != fileIdentity(resourcesPath))
            cluster.liveCopy = copy;
        cluster.stamp = m_found.stamp(cluster.files, cluster.liveFolder);
        return m_cluster;
    }

private:
    /// Returns whether all of the file's names are known. `more` sees each record, of any section.
    bool readNames(const QString &file, Domain domain, std::string_view section, std::string_view key,
                   const SiblingReader::Visitor &more = {})
    {
        bool named = true;
        const bool whole = m_reader.read(file, [&](const Record &row) {
            if (more)
                more(row);
            if (!row.isIn(section))
                return;
            named &= !row[key].empty() && !hasPlaceholder(row[key]);
            if (!row[key].empty())
                m_cluster->names[domain].emplace(row[key]);
        });
        return whole && named;
    }

    std::size_t hashOfUserGroups() const
    {
        const NameSpace &users = m_cluster->users;
        std::size_t hash = 0;
        for (const NameSpace::Group &group : users.groups()) {
            hash += qHashMulti(0, group.name, group.doubt);
            for (const int id : positionsUnlike(group.members.sure, false))
                hash += qHashMulti(0, group.name, std::string(users.nameOf(id)));
        }
        return hash;
    }

    /// Returns the switches that are on.
    std::set<std::string> readParameters()
    {
        std::set<std::string> switches;
        m_reader.read("lsb.params", [&](const Record &record) {
            for (const char *key : {"ENFORCE_UG_TREE", "ENFORCE_ONE_UG_LIMITS", "GLOBAL_LIMITS"}) {
                if (startsWithWord(record[key], "Y"))
                    switches.insert(key);
            }
            m_cluster->hasDefaultApplication |= !record["DEFAULT_APPLICATION"].empty();
            m_cluster->hidesOthersJobs |= wholeNumber(record["SECURE_JOB_INFO_LEVEL"]).value_or(0) >= 2;
        });
        return switches;
    }

    void readModules()
    {
        std::set<std::string> modules;
        const bool isWhole =
            m_reader.read("lsb.modules", [&](const Record &row) { modules.emplace(row["SCH_PLUGIN"]); });
        m_cluster->lacksLimitModule =
            isWhole && modules.contains("schmod_default") && !modules.contains("schmod_limit");
    }

    void readServiceClasses()
    {
        const auto noteGoal = [this](const Record &row) {
            if (contains(upperCased(row["GOALS"]), "GUARANTEE") || hasPlaceholder(row["GOALS"]))
                m_cluster->guaranteeClasses.emplace(row["NAME"]);
            bool isSteady = row.activity().isAlways();
            row.forEach("ACCESS_CONTROL", [&](std::string_view, const Origin &, const Activity &during) {
                isSteady &= during.isAlways();
            });
            if (const auto owners = ownersIn(row["ACCESS_CONTROL"]); owners && isSteady)
                m_cluster->classOwners.emplace(row["NAME"], *owners);
        };
        if (readNames("lsb.serviceclasses", Domain::ServiceClass, "ServiceClass", "NAME", noteGoal))
            m_cluster->complete.insert(Domain::ServiceClass);
        // Where the owners are not known, any change to a group may move them.
        for (auto &[key, value] : m_cluster->unjudged) {
            if (key.key == "ACCESS_CONTROL" && !m_cluster->classOwners.contains(key.subject))
                value.hash ^= hashOfUserGroups();
        }
    }

    void readResources()
    {
        QStringList clusterNames;
        const bool shared =
            readNames("lsf.shared", Domain::Resource, "Resource", "RESOURCENAME", [&](const Record &row) {
                const std::string_view name = row["RESOURCENAME"];
                if (row.isIn("Cluster"))
                    clusterNames << toText(row["ClusterName"]);
                if (row.isIn("HostType"))
                    m_cluster->hostTypes.emplace(row["TYPENAME"]);
                if (row.isIn("HostModel"))
                    m_cluster->hostModels.emplace(row["MODELNAME"]);
                if (sameWord(row["TYPE"], "Boolean"))
                    m_cluster->booleanResources.emplace(name);
                if (sameWord(row["TYPE"], "Boolean") || sameWord(row["TYPE"], "String"))
                    m_cluster->nonNumericResources.emplace(name);
                if (sameWord(row["CONSUMABLE"], "N"))
                    m_cluster->unconsumableResources.emplace(name);
            });
        m_reader.files.chooseAmong(clusterNames);
        const QString licences = "lsf.licensescheduler";
        const bool features =
            !m_reader.files.paths.contains(licences) || readNames(licences, Domain::Resource, "Feature", "NAME");
        if (shared && features)
            m_cluster->complete.insert(Domain::Resource);
    }

    /// Each line is an address, a name and its aliases.
    void readAliases()
    {
        const SourceText text(m_reader.contentOf("hosts").value_or(QByteArray()));
        for (const Line &line : text.lines()) {
            const std::vector<std::string_view> names = words(line.code);
            for (std::size_t alias = 2; alias < names.size(); ++alias)
                m_cluster->hosts.addAlias(names[alias], names[1]);
        }
    }

    void readSettings()
    {
        const std::optional<QByteArray> conf = m_reader.contentOf("lsf.conf");
        QMap<QString, QString> settings = settingsIn(conf.value_or(QByteArray()));
        for (const auto &[key, value] : std::as_const(settings).asKeyValueRange()) {
            if (!isJudged({}, key.toStdString(), value.toStdString(), false))
                m_cluster->unjudged[{"lsf.conf", {}, {}, key.toStdString()}] = {m_found.paths["lsf.conf"], 0,
                                                                                qHash(value)};
        }
        if (conf) {
            m_cluster->unit = parseMemoryUnit(settings.value("LSF_UNIT_FOR_LIMITS", "MB").toStdString());
            m_cluster->unitAppliesToTmp = settings["LSF_ENABLE_TMP_UNIT"].startsWith('Y', Qt::CaseInsensitive);
        }
        m_cluster->takesInHosts =
            !settings["LSF_DYNAMIC_HOST_WAIT_TIME"].isEmpty() || !settings["LSB_RC_EXTERNAL_HOST_FLAG"].isEmpty();
        std::vector<std::string> domains;
        for (const QString &domain : settings["LSF_STRIP_DOMAIN"].split(':', Qt::SkipEmptyParts))
            domains.push_back((domain.startsWith('.') ? domain : '.' + domain).toStdString());
        m_cluster->hosts.treatAsHosts(domains);
        for (const QString &host : settings["LSF_MASTER_LIST"].simplified().split(' ', Qt::SkipEmptyParts))
            m_cluster->managementHosts.push_back(host.toStdString());
        m_cluster->liveFolder = liveFolderOf(m_found.paths.value("lsf.conf"), settings, m_mappings);
    }

    const ClusterFiles m_found;
    const std::vector<PathMapping> &m_mappings;
    std::shared_ptr<Cluster> m_cluster = std::make_shared<Cluster>();
    SiblingReader m_reader;
};

} // namespace

ClusterPointer loadCluster(const QString &resourcesPath, const ClusterChoice &choice,
                           const std::vector<PathMapping> &mappings, const FileSource &source)
{
    return ClusterLoader(ClusterFiles::find(resourcesPath, choice, mappings, source), mappings)
        .load(resourcesPath, choice.unit);
}

} // namespace lsb
