#include "model/base/tr.h"
#include "model/schema/schema.h"

#include <algorithm>
#include <array>

namespace lsb {

// The one table behind checks, forms, sentences, completion and help. Rows stand in the order of their form, and
// sections in the order of SectionKind.

namespace {

constexpr bool isComplete(const KeySpec &key)
{
    if (key.spelling.empty() || (key.kind != ValueKind::Unchecked && (!key.untranslatedLabel || !key.untranslatedHelp)))
        return false;
    if (key.isResource())
        return key.kind == ValueKind::Resources || key.phrases.usual;
    // Users are the subject of a sentence, and need no phrase.
    const bool hasPhrases = key.phrases.usual && key.phrases.forOne && key.phrases.forAll;
    return !key.isConsumer() || key.domain == Domain::User || hasPhrases;
}

constexpr Phrases phrases(const char *usual, const char *forOne = nullptr, const char *forAll = nullptr)
{
    return {usual, forOne, forAll};
}

constexpr bool breaksPair(const KeySpec &first, const KeySpec &second)
{
    return (first.role == Role::SharedConsumer) != (second.role == Role::EachConsumer);
}

} // namespace

std::span<const KeySpec> allKeys()
{
    using enum SectionKind;
    using V = ValueKind;
    using D = Domain;
    using R = Role;
    constexpr const char *noLimit = QT_TRANSLATE_NOOP("Tr", "no limit");
    constexpr const char *required = QT_TRANSLATE_NOOP("Tr", "required");
    constexpr const char *name = QT_TRANSLATE_NOOP("Tr", "Name");
    constexpr const char *users = QT_TRANSLATE_NOOP("Tr", "Users");
    constexpr const char *queues = QT_TRANSLATE_NOOP("Tr", "Queues");
    constexpr const char *hosts = QT_TRANSLATE_NOOP("Tr", "Hosts");
    constexpr const char *projects = QT_TRANSLATE_NOOP("Tr", "Projects");
    constexpr const char *licProjects = QT_TRANSLATE_NOOP("Tr", "Licence projects");
    constexpr const char *apps = QT_TRANSLATE_NOOP("Tr", "Applications");
    constexpr const char *windows = QT_TRANSLATE_NOOP("Tr", "Time windows");
    constexpr const char *allUsers = QT_TRANSLATE_NOOP("Tr", "all users");
    constexpr const char *allQueues = QT_TRANSLATE_NOOP("Tr", "all queues");
    constexpr const char *allHosts = QT_TRANSLATE_NOOP("Tr", "all hosts");
    constexpr const char *allProjects = QT_TRANSLATE_NOOP("Tr", "all projects");
    constexpr const char *anyApp = QT_TRANSLATE_NOOP("Tr", "any application");
    constexpr const char *always = QT_TRANSLATE_NOOP("Tr", "always");
    constexpr const char *no = QT_TRANSLATE_NOOP("Tr", "no");
    constexpr const char *zeroMinutes = "0";
    constexpr auto unchecked = [](SectionKind section, std::string_view spelling, Key key = Key::Other) {
        return KeySpec{section, key, spelling, V::Unchecked, D::None, R::Optional, nullptr, nullptr, nullptr};
    };
    static constexpr auto ofLsf = std::to_array<KeySpec>({
        {Limit, Key::Name, "NAME", V::Name, D::None, R::Required, name,
         QT_TRANSLATE_NOOP(
             "Tr", "What blimits calls this limit: up to 40 letters, digits, _ and -. A table row may go without."),
         required},
        {Limit, Key::Users, "USERS", V::Names, D::User, R::SharedConsumer, users,
         QT_TRANSLATE_NOOP("Tr", "These users and user groups share one counter."), allUsers},
        {Limit, Key::PerUser, "PER_USER", V::Names, D::User, R::EachConsumer, users,
         QT_TRANSLATE_NOOP("Tr", "Each of these users, and each member of these groups, gets the full amount."),
         allUsers},
        {Limit, Key::Queues, "QUEUES", V::Names, D::Queue, R::SharedConsumer, queues,
         QT_TRANSLATE_NOOP("Tr", "The jobs in these queues share one counter."), allQueues,
         phrases(QT_TRANSLATE_NOOP("Tr", "%1 across the queues %2"), QT_TRANSLATE_NOOP("Tr", "%1 in queue %2"),
                 QT_TRANSLATE_NOOP("Tr", "%1 across all queues"))},
        {Limit, Key::PerQueue, "PER_QUEUE", V::Names, D::Queue, R::EachConsumer, queues,
         QT_TRANSLATE_NOOP("Tr", "Each of these queues gets the full amount."), allQueues,
         phrases(QT_TRANSLATE_NOOP("Tr", "%1 in each of the queues %2"), QT_TRANSLATE_NOOP("Tr", "%1 in queue %2"),
                 QT_TRANSLATE_NOOP("Tr", "%1 in each queue"))},
        {Limit, Key::Hosts, "HOSTS", V::Names, D::Host, R::SharedConsumer, hosts,
         QT_TRANSLATE_NOOP("Tr", "These hosts and host groups share one counter."), allHosts,
         phrases(QT_TRANSLATE_NOOP("Tr", "%1 across %2"), QT_TRANSLATE_NOOP("Tr", "%1 on %2"),
                 QT_TRANSLATE_NOOP("Tr", "%1 across all hosts"))},
        {Limit, Key::PerHost, "PER_HOST", V::Names, D::Host, R::EachConsumer, hosts,
         QT_TRANSLATE_NOOP("Tr", "The amount holds on each of these hosts, and on each member of these groups."),
         allHosts,
         phrases(QT_TRANSLATE_NOOP("Tr", "%1 on each host of %2"), QT_TRANSLATE_NOOP("Tr", "%1 on each host of %2"),
                 QT_TRANSLATE_NOOP("Tr", "%1 on each host"))},
        {Limit, Key::Projects, "PROJECTS", V::Names, D::Project, R::SharedConsumer, projects,
         QT_TRANSLATE_NOOP("Tr", "The jobs of these projects (bsub -P) share one counter."), allProjects,
         phrases(QT_TRANSLATE_NOOP("Tr", "%1 across the projects %2"), QT_TRANSLATE_NOOP("Tr", "%1 for project %2"),
                 QT_TRANSLATE_NOOP("Tr", "%1 across all projects"))},
        {Limit, Key::PerProject, "PER_PROJECT", V::Names, D::Project, R::EachConsumer, projects,
         QT_TRANSLATE_NOOP("Tr", "Each of these projects (bsub -P) gets the full amount."), allProjects,
         phrases(QT_TRANSLATE_NOOP("Tr", "%1 for each of the projects %2"),
                 QT_TRANSLATE_NOOP("Tr", "%1 for project %2"), QT_TRANSLATE_NOOP("Tr", "%1 for each project"))},
        {Limit, Key::LicProjects, "LIC_PROJECTS", V::Names, D::LicProject, R::SharedConsumer, licProjects,
         QT_TRANSLATE_NOOP("Tr", "The jobs of these License Scheduler projects (bsub -Lp) share one counter."),
         allProjects,
         phrases(QT_TRANSLATE_NOOP("Tr", "%1 across the licence projects %2"),
                 QT_TRANSLATE_NOOP("Tr", "%1 for licence project %2"),
                 QT_TRANSLATE_NOOP("Tr", "%1 across all licence projects"))},
        {Limit, Key::PerLicProject, "PER_LIC_PROJECT", V::Names, D::LicProject, R::EachConsumer, licProjects,
         QT_TRANSLATE_NOOP("Tr", "Each of these License Scheduler projects (bsub -Lp) gets the full amount."),
         allProjects,
         phrases(QT_TRANSLATE_NOOP("Tr", "%1 for each of the licence projects %2"),
                 QT_TRANSLATE_NOOP("Tr", "%1 for licence project %2"),
                 QT_TRANSLATE_NOOP("Tr", "%1 for each licence project"))},
        {Limit, Key::Apps, "APPS", V::Names, D::App, R::SharedConsumer, apps,
         QT_TRANSLATE_NOOP("Tr", "The jobs with these application profiles (bsub -app) share one counter."), anyApp,
         phrases(QT_TRANSLATE_NOOP("Tr", "%1 across the applications %2"),
                 QT_TRANSLATE_NOOP("Tr", "%1 with application %2"),
                 QT_TRANSLATE_NOOP("Tr", "%1 across all applications"))},
        {Limit, Key::PerApp, "PER_APP", V::Names, D::App, R::EachConsumer, apps,
         QT_TRANSLATE_NOOP("Tr", "Each of these application profiles (bsub -app) gets the full amount."), anyApp,
         phrases(QT_TRANSLATE_NOOP("Tr", "%1 with each of the applications %2"),
                 QT_TRANSLATE_NOOP("Tr", "%1 with application %2"),
                 QT_TRANSLATE_NOOP("Tr", "%1 with each application"))},
        {Limit, Key::Slots, "SLOTS", V::Slots, D::None, R::Resource, QT_TRANSLATE_NOOP("Tr", "Slots"),
         QT_TRANSLATE_NOOP("Tr", "Job slots in use at once. 0 lets no job start; ! is as many as the host has CPUs."),
         noLimit, phrases(QT_TRANSLATE_N_NOOP("Tr", "%n slot(s)"))},
        {Limit, Key::Jobs, "JOBS", V::Count, D::None, R::Resource, QT_TRANSLATE_NOOP("Tr", "Jobs"),
         QT_TRANSLATE_NOOP("Tr", "Jobs that run, are suspended or hold reserved slots, however many slots each takes."),
         noLimit, phrases(QT_TRANSLATE_N_NOOP("Tr", "%n job(s)"))},
        {Limit, Key::Mem, "MEM", V::Memory, D::None, R::Resource, QT_TRANSLATE_NOOP("Tr", "Memory"),
         QT_TRANSLATE_NOOP(
             "Tr", "Memory that the jobs declare in rusage. A percentage is of each host's memory and needs PER_HOST."),
         noLimit, phrases(QT_TRANSLATE_NOOP("Tr", "%1 of memory"))},
        {Limit, Key::Swp, "SWP", V::Memory, D::None, R::Resource, QT_TRANSLATE_NOOP("Tr", "Swap space"),
         QT_TRANSLATE_NOOP("Tr", "Swap space that the jobs declare in rusage. A percentage needs PER_HOST."), noLimit,
         phrases(QT_TRANSLATE_NOOP("Tr", "%1 of swap space"))},
        {Limit, Key::Tmp, "TMP", V::Memory, D::None, R::Resource, QT_TRANSLATE_NOOP("Tr", "Temporary space"),
         QT_TRANSLATE_NOOP("Tr", "Space in /tmp that the jobs declare in rusage. A percentage needs PER_HOST."),
         noLimit, phrases(QT_TRANSLATE_NOOP("Tr", "%1 of temporary space"))},
        {Limit, Key::SlotsPerProcessor, "SLOTS_PER_PROCESSOR", V::SlotsPerCpu, D::None, R::Resource,
         QT_TRANSLATE_NOOP("Tr", "Slots per CPU"),
         QT_TRANSLATE_NOOP("Tr", "Multiplied by each host's CPUs and rounded up, so fractions work. Needs PER_HOST."),
         noLimit, phrases(QT_TRANSLATE_NOOP("Tr", "%1 slots per CPU"), QT_TRANSLATE_NOOP("Tr", "one slot per CPU"))},
        {Limit, Key::Resource, "RESOURCE", V::Resources, D::Resource, R::Resource,
         QT_TRANSLATE_NOOP("Tr", "Shared resources"),
         QT_TRANSLATE_NOOP("Tr",
                           "Your own numeric resources, such as licences, as far as jobs declare them in rusage."),
         noLimit},
        {Limit, Key::EligiblePendJobs, "ELIGIBLE_PEND_JOBS", V::Count, D::None, R::Resource,
         QT_TRANSLATE_NOOP("Tr", "Jobs per cycle"),
         QT_TRANSLATE_NOOP(
             "Tr", "Pending jobs that the scheduler looks at in one cycle. Works only for named users and queues."),
         noLimit, phrases(QT_TRANSLATE_N_NOOP("Tr", "%n pending job(s) per scheduling cycle"))},
        {Limit, Key::JobsPerSchedCycle, "JOBS_PER_SCHED_CYCLE", V::Count, D::None, R::Old,
         QT_TRANSLATE_NOOP("Tr", "Jobs per cycle (old)"),
         QT_TRANSLATE_NOOP("Tr", "The old name of ELIGIBLE_PEND_JOBS."), noLimit,
         phrases(QT_TRANSLATE_N_NOOP("Tr", "%n pending job(s) per scheduling cycle")), Key::EligiblePendJobs},
        {Limit, Key::License, "LICENSE", V::Resources, D::Resource, R::Old, QT_TRANSLATE_NOOP("Tr", "Licences (old)"),
         QT_TRANSLATE_NOOP("Tr", "An old key. RESOURCE does the same today."), noLimit, Phrases(), Key::Resource},
        {Limit, Key::Ineligible, "INELIGIBLE", V::YesNo, D::None, R::Optional,
         QT_TRANSLATE_NOOP("Tr", "Wait as ineligible"),
         QT_TRANSLATE_NOOP(
             "Tr", "A job that this limit holds back counts as ineligible, and gains no priority while it waits."),
         no},

        {Pool, Key::Name, "NAME", V::Name, D::None, R::Required, name,
         QT_TRANSLATE_NOOP("Tr", "What bresources calls this pool."), required},
        {Pool, Key::Type, "TYPE", V::PoolType, D::Resource, R::Required, QT_TRANSLATE_NOOP("Tr", "Counted in"),
         QT_TRANSLATE_NOOP(
             "Tr", "The unit of the pool: slots, whole hosts, packages of slots and memory on one host, or a licence."),
         required},
        {Pool, Key::Hosts, "HOSTS", V::Names, D::Host, R::Scope, hosts,
         QT_TRANSLATE_NOOP(
             "Tr", "The hosts and host groups of the pool. Without it, the pool leaves no host to later pools."),
         allHosts},
        {Pool, Key::ResSelect, "RES_SELECT", V::Requirement, D::None, R::Scope, QT_TRANSLATE_NOOP("Tr", "Host filter"),
         QT_TRANSLATE_NOOP("Tr",
                           "A selection string that narrows the hosts by fixed attributes, such as type==X86_64."),
         QT_TRANSLATE_NOOP("Tr", "no filter")},
        {Pool, Key::Distribution, "DISTRIBUTION", V::Distribution, D::ServiceClass, R::Required,
         QT_TRANSLATE_NOOP("Tr", "Shares"),
         QT_TRANSLATE_NOOP("Tr", "What each service class is guaranteed, as a number or a percentage. What rounding "
                                 "leaves over goes to the first ones."),
         required},
        {Pool, Key::LoanPolicies, "LOAN_POLICIES", V::Loan, D::Queue, R::Optional, QT_TRANSLATE_NOOP("Tr", "Lending"),
         QT_TRANSLATE_NOOP("Tr", "Which queues may borrow guaranteed resources while they are idle. A queue with ! is "
                                 "exempt from run time and buffer."),
         QT_TRANSLATE_NOOP("Tr", "no lending")},
        {Pool, Key::Other, "ADMINISTRATORS", V::Names, D::User, R::Optional, QT_TRANSLATE_NOOP("Tr", "Administrators"),
         QT_TRANSLATE_NOOP("Tr", "Users and groups who may change this pool with bconf."),
         QT_TRANSLATE_NOOP("Tr", "cluster administrators only")},
        {Pool, Key::Description, "DESCRIPTION", V::Prose, D::None, R::Optional, QT_TRANSLATE_NOOP("Tr", "Description"),
         QT_TRANSLATE_NOOP("Tr", "Free text that bresources shows."), nullptr},
        {Pool, Key::Other, "SLOTS_PER_HOST", V::Count, D::None, R::Old, QT_TRANSLATE_NOOP("Tr", "Slots per host (old)"),
         QT_TRANSLATE_NOOP("Tr", "An old key that capped the slots which each host gives to the pool."), noLimit},

        {Reservation, Key::Name, "NAME", V::Name, D::None, R::Required, name,
         QT_TRANSLATE_NOOP("Tr", "The name of this right: up to 40 letters, digits, _ and -."), required},
        {Reservation, Key::Users, "USERS", V::Names, D::User, R::Scope, users,
         QT_TRANSLATE_NOOP("Tr", "Who may reserve with brsvadd. Administrators always may."), allUsers},
        {Reservation, Key::Hosts, "HOSTS", V::Names, D::Host, R::Scope, hosts,
         QT_TRANSLATE_NOOP("Tr",
                           "What they may reserve. allremote and all@cluster mean hosts leased from other clusters."),
         allHosts},
        {Reservation, Key::TimeWindow, "TIME_WINDOW", V::Windows, D::None, R::Optional, windows,
         QT_TRANSLATE_NOOP("Tr", "A reservation must lie within these times."), always},

        {Usage, Key::Resource, "RESOURCE", V::ResourceName, D::Resource, R::Required,
         QT_TRANSLATE_NOOP("Tr", "Resource"),
         QT_TRANSLATE_NOOP("Tr", "One of your own numeric resources, or mem, swp or tmp."), required},
        {Usage, Key::Method, "METHOD", V::Method, D::None, R::Optional, QT_TRANSLATE_NOOP("Tr", "Counted"),
         QT_TRANSLATE_NOOP("Tr", "Whether the requested amount is taken once per job, on each host, or for each task."),
         QT_TRANSLATE_NOOP("Tr", "the cluster's default")},
        {Usage, Key::Reserve, "RESERVE", V::YesNo, D::None, R::Optional, QT_TRANSLATE_NOOP("Tr", "Hold while pending"),
         QT_TRANSLATE_NOOP(
             "Tr", "A pending job keeps this resource while it waits for others. Its queue needs RESOURCE_RESERVE."),
         no},

        {Power, Key::Name, "NAME", V::Name, D::None, R::Required, name,
         QT_TRANSLATE_NOOP("Tr", "A unique name of up to 60 letters, digits, _, - and full stops."), required},
        {Power, Key::Hosts, "HOSTS", V::Names, D::Host, R::Scope, hosts,
         QT_TRANSLATE_NOOP("Tr",
                           "Hosts, groups, partitions or compute units to suspend. A host can be in one policy only."),
         QT_TRANSLATE_NOOP("Tr", "all remaining hosts")},
        {Power, Key::TimeWindow, "TIME_WINDOW", V::Windows, D::None, R::Optional, windows,
         QT_TRANSLATE_NOOP("Tr", "When idle hosts may be suspended."), always},
        {Power, Key::MinIdleTime, "MIN_IDLE_TIME", V::Minutes, D::None, R::Optional,
         QT_TRANSLATE_NOOP("Tr", "Idle for at least"),
         QT_TRANSLATE_NOOP(
             "Tr", "Minutes, not seconds, that a host must be idle before it is suspended. Needs a time window."),
         zeroMinutes},
        {Power, Key::CycleTime, "CYCLE_TIME", V::Minutes, D::None, R::Optional,
         QT_TRANSLATE_NOOP("Tr", "Time between changes"),
         QT_TRANSLATE_NOOP(
             "Tr",
             "Minutes, not seconds, that must pass between two changes of a host's power state. Needs a time window."),
         zeroMinutes},

        unchecked(HostExport, "PER_HOST"),
        unchecked(HostExport, "RES_SELECT"),
        unchecked(HostExport, "NHOSTS"),
        unchecked(HostExport, "DISTRIBUTION"),
        unchecked(HostExport, "SLOTS"),
        unchecked(HostExport, "MEM"),
        unchecked(HostExport, "SWAP"),
        unchecked(HostExport, "SWP"),
        unchecked(HostExport, "TYPE"),

        unchecked(SharedExport, "NAME", Key::Name),
        unchecked(SharedExport, "NINSTANCES"),
        unchecked(SharedExport, "DISTRIBUTION"),
    });
    // No file has these spellings: an expectation tells its parts by their places.
    static constexpr auto ofExpectation = std::to_array<KeySpec>({
        {Expectation, Key::Relation, "RELATION", V::Relation, D::None, R::Required,
         QT_TRANSLATE_NOOP("Tr", "These jobs"),
         QT_TRANSLATE_NOOP(
             "Tr", "Whether the limits must let these jobs get the amount, or must keep them from getting more."),
         required},
        {Expectation, Key::Bound, "AMOUNT", V::Count, D::None, R::Required, QT_TRANSLATE_NOOP("Tr", "Amount"),
         QT_TRANSLATE_NOOP("Tr", "A whole number. Memory counts in the cluster's unit."), required},
        {Expectation, Key::Measure, "MEASURE", V::Measure, D::Resource, R::Required,
         QT_TRANSLATE_NOOP("Tr", "Resource"),
         QT_TRANSLATE_NOOP("Tr", "SLOTS, JOBS, MEM, SWP, TMP or one of your own resources."), required},
        {Expectation, Key::TimeWindow, "DURING", V::Windows, D::None, R::Optional, windows,
         QT_TRANSLATE_NOOP("Tr", "When it must hold."), always},
        {Expectation, Key::Description, "REMARK", V::Prose, D::None, R::Optional, QT_TRANSLATE_NOOP("Tr", "Reason"),
         QT_TRANSLATE_NOOP("Tr", "Who has asked for it, or the ticket."), nullptr},
    });
    static constexpr auto keys = [] {
        std::array<KeySpec, ofLsf.size() + std::ranges::count_if(ofLsf, &KeySpec::isConsumer) + ofExpectation.size()>
            all{};
        auto *next = std::ranges::copy(ofLsf, all.begin()).out;
        for (KeySpec key : ofLsf) {
            key.section = Expectation;
            if (key.isConsumer())
                *next++ = key;
        }
        std::ranges::copy(ofExpectation, next);
        return all;
    }();
    static_assert(std::ranges::all_of(keys, isComplete), "a key lacks its label, help or phrases");
    static_assert(std::ranges::is_sorted(keys, {}, &KeySpec::section), "a key stands outside its section");
    static_assert(std::ranges::adjacent_find(keys, breaksPair) == keys.end(), "a consumer lacks its twin");
    return keys;
}

} // namespace lsb
