#include "model/queries/jobmatcher.h"

#include "model/base/tr.h"
#include "model/cluster/namesets.h"
#include "parser/values.h"

namespace lsb {

namespace {

/// Whether one is a short host name that the other begins with.
bool mayBeOneHost(std::string_view a, std::string_view b)
{
    return sameWord(a.substr(0, a.find('.')), b) || sameWord(a, b.substr(0, b.find('.')));
}

} // namespace

const char *requestFor(Domain domain)
{
    switch (domain) {
    case Domain::User: return QT_TRANSLATE_NOOP("Tr", "Enter a user.");
    case Domain::Queue: return QT_TRANSLATE_NOOP("Tr", "Enter a queue.");
    case Domain::Host: return QT_TRANSLATE_NOOP("Tr", "Enter a host.");
    case Domain::Project: return QT_TRANSLATE_NOOP("Tr", "Enter a project.");
    case Domain::LicProject: return QT_TRANSLATE_NOOP("Tr", "Enter a licence project.");
    case Domain::App: return QT_TRANSLATE_NOOP("Tr", "Enter an application.");
    case Domain::None:
    case Domain::Resource:
    case Domain::ServiceClass: break;
    }
    Q_UNREACHABLE();
}

JobMatcher::JobMatcher(const Cluster &cluster, Job job) : m_cluster(cluster), m_job(std::move(job))
{
    const std::string_view host = nameOf(Domain::Host);
    if (!host.empty() && cluster.hosts.hasPatterns() && !cluster.hosts.knows(host)
        && !cluster.hosts.isAmbiguous(host)) {
        m_hosts = cluster.hosts;
        m_hosts->addMember(host);
        m_hosts->resolve();
    }
}

std::string_view JobMatcher::nameOf(Domain domain) const
{
    const auto name = m_job.names.find(domain);
    return name == m_job.names.end() ? std::string_view() : name->second;
}

bool JobMatcher::holdsNow(const Activity &activity) const
{
    return m_job.moment.isIn(activity);
}

JobMatcher::Match JobMatcher::matchWord(Domain domain, std::string_view word, std::string_view name) const
{
    const bool isHost = domain == Domain::Host;
    const NameSpace &space = isHost && m_hosts ? *m_hosts : m_cluster.spaceOf(domain);
    const bool remote = isHost && contains(name, "@");
    const auto verdict = [&](bool holds, const char *reason) {
        return Match{holds ? Applies::Yes : Applies::No, reason, word};
    };
    const auto open = [&](const char *reason) { return Match{Applies::Unknown, reason, word}; };
    const char *const isIn = QT_TRANSLATE_NOOP("Tr", "%1 is in %2.");
    const char *const onlySome = QT_TRANSLATE_NOOP("Tr", "%2 may cover only some of the group %1.");

    if (word == "all")
        return verdict(!remote, QT_TRANSLATE_NOOP("Tr", "%3 covers all."));
    if (isHost && (word == "allremote" || word.starts_with("all@")))
        return verdict(remote && (word == "allremote" || name.ends_with(word.substr(3))), isIn);
    if (!hasGroups(domain) || space.keyOf(word) == space.keyOf(name))
        return verdict(hasGroups(domain) || word == name, QT_TRANSLATE_NOOP("Tr", "%3 names %1."));
    const NameSpace::Group *asked = space.group(name);
    if (const NameSpace::Group *group = space.group(word)) {
        const Applies holds = space.holds(*group, name);
        if (holds == Applies::Unknown || (remote && group->holdsRemote)
            || (!space.knows(name) && space.isAmbiguous(name)))
            return open(asked ? onlySome : QT_TRANSLATE_NOOP("Tr", "The files do not settle who is in %2."));
        return verdict(holds == Applies::Yes && !remote, isIn);
    }
    if (asked && space.holds(*asked, word) != Applies::No)
        return open(onlySome);
    if (isHost && containsAny(word, "*["))
        return open(QT_TRANSLATE_NOOP("Tr", "%2 is a pattern, which LSF may not expand in a limit."));
    if (isHost && mayBeOneHost(word, name))
        return open(QT_TRANSLATE_NOOP("Tr", "The files do not settle whether %1 and %2 are one host."));
    if (word.ends_with('/'))
        return open(QT_TRANSLATE_NOOP("Tr", "%2 is a UNIX group, whose members no file lists."));
    if (!isSingle(m_cluster, domain, word))
        return open(QT_TRANSLATE_NOOP("Tr", "%2 may be a group in a file that was not read."));
    return {Applies::No, nullptr, word, !isHost && !space.knows(word)};
}

JobMatcher::Match JobMatcher::match(Domain domain, std::string_view names) const
{
    const std::vector<ListedName> list = parseNames(names);
    const std::string_view name = nameOf(domain);
    if (name.empty()) {
        // A job need not have an application or a licence project.
        const bool isOptional = domain == Domain::App || domain == Domain::LicProject;
        if (namesAll(list) && std::ranges::none_of(list, &ListedName::isExcluded) && !isOptional)
            return {Applies::Yes, QT_TRANSLATE_NOOP("Tr", "%3 covers all.")};
        return {Applies::Unknown, requestFor(domain)};
    }
    Match in{Applies::No, QT_TRANSLATE_NOOP("Tr", "%3 does not cover %1.")};
    Match out = in;
    for (const ListedName &listed : list) {
        Match &best = listed.isExcluded() ? out : in;
        const Match found = matchWord(domain, listed.name, name);
        if (found.applies > best.applies)
            best = found;
        best.takesNameForUser |= found.takesNameForUser && best.applies == Applies::No;
    }
    if (out.applies == Applies::Yes)
        return {Applies::No, QT_TRANSLATE_NOOP("Tr", "~%2 excludes %1."), out.word};
    in.takesNameForUser |= out.takesNameForUser && in.applies == Applies::Yes;
    return out.applies == Applies::Unknown && in.applies == Applies::Yes ? out : in;
}

} // namespace lsb
