#pragma once

#include <QString>

#include <span>
#include <string_view>
#include <vector>

namespace lsb {

enum class SectionKind { Limit, Pool, Reservation, Usage, Power, HostExport, SharedExport, Unknown };

/// The keys that some rule or view asks for by name. Any other key is just a row of the table.
enum class Key {
    Other,
    Name,
    Users,
    PerUser,
    Queues,
    PerQueue,
    Hosts,
    PerHost,
    Projects,
    PerProject,
    LicProjects,
    PerLicProject,
    Apps,
    PerApp,
    Slots,
    SlotsPerProcessor,
    Jobs,
    Mem,
    Swp,
    Tmp,
    Resource,
    EligiblePendJobs,
    JobsPerSchedCycle,
    License,
    Ineligible,
    Type,
    ResSelect,
    Distribution,
    LoanPolicies,
    Description,
    TimeWindow,
    Method,
    Reserve,
    MinIdleTime,
    CycleTime,
};

/// Decides how a value is checked and which editor it gets.
enum class ValueKind {
    Name,
    Names,
    Count,
    Slots,
    SlotsPerCpu,
    Memory,
    Minutes,
    Resources,
    YesNo,
    PoolType,
    Requirement,
    Distribution,
    Loan,
    Windows,
    ResourceName,
    Method,
    Prose,
    Unchecked,
};

/// What the names in a value refer to.
enum class Domain { None, User, Queue, Host, Project, LicProject, App, Resource, ServiceClass };

enum class Role {
    Optional,
    Required,
    /// What a limit caps.
    Resource,
    /// Whom a limit applies to, with one counter for all.
    SharedConsumer,
    /// The same with a counter each. Stands directly after its shared twin in the table.
    EachConsumer,
    /// Read and shown, but never offered.
    Old,
};

struct KeySpec {
    SectionKind section;
    Key key;
    std::string_view spelling;
    ValueKind kind;
    Domain domain;
    Role role;
    const char *untranslatedLabel;
    const char *untranslatedHelp;
    const char *untranslatedDefault;

    QString name() const;
    QString label() const;
    QString help() const;
    QString defaultText() const;
    bool isConsumer() const { return role == Role::SharedConsumer || role == Role::EachConsumer; }
    bool isResource() const { return role == Role::Resource || (role == Role::Old && section == SectionKind::Limit); }
    /// PER_USER for USERS and the other way round; null for a key that is no consumer.
    const KeySpec *twin() const;
};

struct SectionSpec {
    SectionKind kind;
    std::string_view spelling;
    const char *untranslatedLabel;
    const char *untranslatedHelp;
    /// The key whose value names an entry.
    Key nameKey = Key::Name;
    /// 0 where the reference sets no rule for names.
    int longestName = 0;
    std::string_view namePunctuation = {};

    QString name() const;
    QString label() const;
    QString help() const;
    /// The export sections are read and edited, but no longer offered.
    bool isCurrent() const { return kind < SectionKind::HostExport; }
};

std::span<const KeySpec> allKeys();
std::span<const SectionSpec> allSections();
std::span<const KeySpec> keysOf(SectionKind section);
/// Not for SectionKind::Unknown.
const SectionSpec &sectionSpec(SectionKind kind);
SectionKind findSection(std::string_view spelling);
const KeySpec *findKey(SectionKind section, std::string_view spelling);
const KeySpec *findKey(SectionKind section, Key key);
/// The key that an unknown word is probably meant to be.
const KeySpec *nearestKey(SectionKind section, std::string_view word);
std::string_view nearestSection(std::string_view word);
/// One of LSF's built-in resources that change with a host's load.
bool isLoadIndex(std::string_view name);
/// Whether names of this kind can stand for groups.
constexpr bool hasGroups(Domain domain)
{
    return domain == Domain::User || domain == Domain::Host;
}

} // namespace lsb
