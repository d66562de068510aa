#include "model/rules/checks.h"
#include "model/structure/valuenames.h"

namespace lsb {

namespace {

bool isBuiltIn(Domain domain, std::string_view name)
{
    if (domain == Domain::Host)
        return name == "allremote" || containsAny(name, "@*[");
    if (domain != Domain::Resource)
        return false;
    // Releases add GPU resources, so a name that is far from those we know may well be one.
    const auto isSlipOf = [&](std::string_view known) { return editDistance(name, known, 2) <= 2; };
    const bool isOfGpus =
        name.starts_with("ngpus")
        && (std::ranges::count(gpuResources, name) > 0 || std::ranges::none_of(gpuResources, isSlipOf));
    return isOfGpus || isBuiltInResource(name) || name == "slots";
}

/// Nothing for the names that no file lists in full.
std::optional<Rule> ruleForUnknown(Domain domain)
{
    switch (domain) {
    case Domain::Queue: return Rule::UnknownQueue;
    case Domain::Host: return Rule::UnknownHost;
    case Domain::App: return Rule::UnknownApplication;
    case Domain::Resource: return Rule::UnknownResource;
    case Domain::ServiceClass: return Rule::UnknownServiceClass;
    case Domain::None:
    case Domain::User:
    case Domain::Project:
    case Domain::LicProject: break;
    }
    return std::nullopt;
}

class NameChecker
{
public:
    NameChecker(const Cluster &cluster, Findings &findings) : m_cluster(cluster), m_findings(findings) {}

    void check(Subject subject, std::string_view name)
    {
        const KeySpec &key = *subject.value->spec;
        if (key.domain == Domain::User && m_cluster.users.knows(name))
            return;
        // These have their own findings. And a pool's licence is License Scheduler's, which keeps its own list.
        if (containsAny(name, ",~") || sameWord(name, "all") || key.key == Key::Type
            || (key.kind == ValueKind::Names && ruleAgainstName(key, {name, name})))
            return;
        if (key.domain == Domain::User) {
            checkUser(subject, name);
        } else if (!m_cluster.knows(key.domain, name)) {
            if (m_cluster.complete.contains(key.domain) && !isBuiltIn(key.domain, name)
                && !m_cluster.hosts.isAmbiguous(name))
                reportUnknown(subject, name);
        } else if (key.kind == ValueKind::Resources && !isCountable(name) && !isBuiltInResource(name)) {
            m_findings.addWithin(Rule::ResourceNotCountable, subject, name, {name});
        } else if (key.domain == Domain::ServiceClass && !m_cluster.guaranteeClasses.contains(name)) {
            m_findings.addWithin(Rule::ClassWithoutGuarantee, subject, name, {name});
        } else if (key.section == SectionKind::Usage && m_cluster.nonNumericResources.contains(name)) {
            m_findings.addWithin(Rule::ResourceNotNumeric, subject, name, {name});
        } else if (key.section == SectionKind::Reservation && key.domain == Domain::Host) {
            if (const NameSpace::Group *group = m_cluster.hosts.group(name); group && group->holdsRemote)
                m_findings.addWithin(Rule::RemoteHostGroup, subject, name, {name});
        }
    }

private:
    bool isCountable(std::string_view resource) const
    {
        return !m_cluster.nonNumericResources.contains(resource) && !m_cluster.unconsumableResources.contains(resource);
    }

    /// No file lists all logins, so only a near miss of a group tells.
    void checkUser(Subject subject, std::string_view name)
    {
        if (!m_cluster.users.groupsComplete || name.ends_with('/'))
            return;
        const std::string_view group = m_cluster.nearest(Domain::User, name);
        if (!group.empty())
            m_findings.addWithin(Rule::MistypedGroup, subject, name, {name}).suggest(group);
    }

    void reportUnknown(Subject subject, std::string_view name)
    {
        // Each guess compares with every known name, and with this many unknown ones the cause is no typo.
        constexpr std::size_t mostGuesses = 30;
        if (m_guessed.size() < mostGuesses)
            m_guessed.insert(name);
        const Domain domain = subject.value->spec->domain;
        Finding &finding = m_findings.addWithin(ruleForUnknown(domain).value(), subject, name, {name});
        if (m_guessed.contains(name))
            finding.suggest(m_cluster.nearest(domain, name));
    }

    const Cluster &m_cluster;
    Findings &m_findings;
    std::set<std::string_view> m_guessed;
};

void checkManagementHosts(const Meaning &meaning, Subject subject, Findings &findings)
{
    const NameSpace &hosts = meaning.cluster->hosts;
    const ListedNames list = parseNames(subject.value->text);
    for (const std::string &host : meaning.cluster->managementHosts) {
        const int id = hosts.idOf(host);
        const auto holds = [&](const ListedName &listed) {
            const NameSpace::Group *group = hosts.group(listed.name);
            return group ? id != NameSpace::stranger && group->members.sure.testBit(id)
                         : hosts.keyOf(listed.name) == hosts.keyOf(host);
        };
        const auto named = std::ranges::find_if(list, holds);
        if (named != list.end()
            && std::ranges::none_of(list, [&](const ListedName &n) { return n.isExcluded() && holds(n); }))
            findings.addWithin(Rule::ManagementHostInPolicy, subject, named->text, {host});
    }
}

} // namespace

void checkAgainstCluster(const Meaning &meaning, Findings &findings)
{
    const Cluster &cluster = *meaning.cluster;
    if (cluster.files.empty())
        return;
    if (!cluster.liveCopy.isEmpty()) {
        const Place start = meaning.text(0).lines().empty() ? Place{0, {}} : meaning.placeOf(LineRef{0, 0});
        findings.addAt(Rule::LiveCopy, start, {cluster.liveCopy.toStdString()});
    }
    NameChecker names(cluster, findings);
    for (const Entry &entry : meaning.entries) {
        for (const Value &value : entry.values) {
            if (!value.spec || !(ruleForUnknown(value.spec->domain) || value.spec->domain == Domain::User))
                continue;
            for (const std::string_view name : namesIn(value))
                names.check({&entry, &value}, name);
            if (entry.kind == SectionKind::Power && value.key() == Key::Hosts && value.isValid())
                checkManagementHosts(meaning, {&entry, &value}, findings);
        }
    }
}

} // namespace lsb
