#include "model/cluster/namesets.h"
#include "model/queries/assistance.h"
#include "model/rules/checks.h"

namespace lsb {

namespace {

bool isBuiltIn(Domain domain, std::string_view name)
{
    if (domain == Domain::Host)
        return name == "allremote" || name == "others" || containsAny(name, "@*[");
    return domain == Domain::Resource && (isLoadIndex(name) || name.starts_with("ngpus") || name == "slots");
}

Rule unknownRule(Domain domain)
{
    switch (domain) {
    case Domain::Queue: return Rule::UnknownQueue;
    case Domain::Host: return Rule::UnknownHost;
    case Domain::App: return Rule::UnknownApplication;
    case Domain::Resource: return Rule::UnknownResource;
    default: return Rule::UnknownServiceClass;
    }
}

class NameChecker
{
public:
    NameChecker(const Cluster &cluster, Findings &findings) : m_cluster(cluster), m_findings(findings) {}

    void check(const Value &value, std::string_view name)
    {
        const KeySpec &key = *value.spec;
        // These have their own findings. And a pool's licence is License Scheduler's, which keeps its own list.
        if (containsAny(name, ",~") || sameWord(name, "all") || key.key == Key::Type
            || (key.kind == ValueKind::Names && faultOfName(key, {name, name})))
            return;
        if (!m_cluster.knows(key.domain, name)) {
            if (m_cluster.complete.contains(key.domain) && !isBuiltIn(key.domain, name))
                reportUnknown(value, name);
        } else if (key.domain == Domain::ServiceClass && !m_cluster.guaranteeClasses.contains(name)) {
            m_findings.add(Rule::ClassWithoutGuarantee, value.line, name, {name});
        } else if (key.section == SectionKind::Usage && m_cluster.nonNumericResources.contains(name)) {
            m_findings.add(Rule::ResourceNotNumeric, value.line, name, {name});
        } else if (key.section == SectionKind::Reservation && key.domain == Domain::Host) {
            if (const NameSpace::Group *group = m_cluster.hosts.group(name); group && group->holdsRemote)
                m_findings.add(Rule::RemoteHostGroup, value.line, name, {name});
        }
    }

private:
    void reportUnknown(const Value &value, std::string_view name)
    {
        // Each guess compares with every known name, and with this many unknown ones the cause is no typo.
        constexpr std::size_t mostGuesses = 30;
        if (m_guessed.size() < mostGuesses)
            m_guessed.insert(name);
        m_findings.add(unknownRule(value.spec->domain), value.line, name, {name})
            .suggest(m_guessed.contains(name) ? m_cluster.nearest(value.spec->domain, name) : std::string_view());
    }

    const Cluster &m_cluster;
    Findings &m_findings;
    std::set<std::string_view> m_guessed;
};

void checkManagementHosts(const Snapshot &snapshot, const Value &value, Findings &findings)
{
    const NameSpace &hosts = snapshot.cluster->hosts;
    const std::vector<ListedName> list = parseNames(value.text);
    for (const std::string &host : snapshot.cluster->managementHosts) {
        const int id = hosts.idOf(host);
        const auto holds = [&](const ListedName &listed) {
            const NameSpace::Group *group = hosts.group(listed.name);
            return group ? id != NameSpace::stranger && group->members.sure.testBit(id)
                         : hosts.keyOf(listed.name) == hosts.keyOf(host);
        };
        const auto named = std::ranges::find_if(list, holds);
        if (named != list.end()
            && std::ranges::none_of(list, [&](const ListedName &n) { return n.isExcluded() && holds(n); }))
            findings.add(Rule::ManagementHostInPolicy, value.line, named->text, {host});
    }
}

} // namespace

void checkAgainstCluster(const Snapshot &snapshot, Findings &findings)
{
    const Cluster &cluster = *snapshot.cluster;
    if (cluster.files.empty())
        return;
    if (!cluster.liveCopy.isEmpty())
        findings.add(Rule::LiveCopy, snapshot.text(0).lines().empty() ? Place{0, {}} : snapshot.placeOf(LineRef{0, 0}),
                     {cluster.liveCopy.toStdString()});
    NameChecker names(cluster, findings);
    for (const Entry &entry : snapshot.entries) {
        for (const Value &value : entry.values) {
            // No file lists all logins or projects.
            if (!value.spec || value.spec->domain == Domain::User || value.spec->domain == Domain::Project
                || value.spec->domain == Domain::LicProject)
                continue;
            for (const std::string_view name : namesIn(value))
                names.check(value, name);
            if (entry.kind == SectionKind::Power && value.key() == Key::Hosts && value.isValid())
                checkManagementHosts(snapshot, value, findings);
        }
    }
}

} // namespace lsb
