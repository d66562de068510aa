#pragma once

#include <QString>

#include <array>
#include <span>
#include <string_view>
#include <vector>

namespace lsb {

/// An expectation is no section of LSF's, but a comment of ours that is edited like one.
enum class SectionKind { Limit, Pool, Reservation, Usage, Power, HostExport, SharedExport, Expectation, Unknown };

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
    Measure,
    Relation,
    Bound,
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
    /// A key such as SLOTS, or a shared resource.
    Measure,
    Relation,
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
    /// Narrows an entry that is no limit. Without it, the entry holds for all.
    Scope,
    /// Read and shown, but never offered.
    Old,
};

/// How a value reads in a sentence, untranslated. For a resource, %n is the number and %1 the amount in words. For a
/// consumer, %1 is the sentence so far and %2 the names.
struct Phrases {
    const char *usual = nullptr;
    const char *forOne = nullptr;
    const char *forAll = nullptr;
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
    Phrases phrases = {};
    /// What takes the place of an old key, if anything does.
    Key successor = Key::Other;

    QString name() const;
    QString label() const;
    QString help() const;
    QString defaultText() const;
    constexpr bool isConsumer() const { return role == Role::SharedConsumer || role == Role::EachConsumer; }
    constexpr bool isResource() const
    {
        return role == Role::Resource || (role == Role::Old && section == SectionKind::Limit);
    }
    /// Whether the entry holds for everyone, or everywhere, when this key is absent.
    bool narrows() const { return isConsumer() || role == Role::Scope; }
    /// PER_USER for USERS and the other way round; null for a key that is no consumer.
    const KeySpec *twin() const;
};

/// How the reference writes a section.
enum class Form { Keys, Table, Either };

/// What a new entry starts with, beside its name. An empty text makes only a column.
struct Preset {
    Key key = Key::Other;
    std::string_view text = {};
};

struct SectionSpec {
    SectionKind kind;
    std::string_view spelling;
    const char *untranslatedLabel;
    const char *untranslatedHelp;
    Form form;
    std::string_view icon;

    /// What the name of a new entry begins with.
    std::string_view nameStem;
    /// The key whose value names an entry.
    Key nameKey = Key::Name;
    /// 0 where the reference sets no rule for names.
    int longestName = 0;
    std::string_view namePunctuation = {};
    /// The menu items that add one in either form. Null where that is not offered.
    const char *untranslatedAddKeys = nullptr;
    const char *untranslatedAddTable = nullptr;
    std::array<Preset, 2> presets = {};

    QString name() const;
    QString label() const;
    QString help() const;
    /// The export sections are read and edited, but no longer offered.
    bool isCurrent() const { return untranslatedAddKeys || untranslatedAddTable; }
};

/// One of the few words that a key takes.
struct Choice {
    std::string_view spelling;
    const char *untranslatedLabel;
};

std::span<const KeySpec> allKeys();
/// Those that LSF knows.
std::span<const SectionSpec> allSections();
std::span<const KeySpec> keysOf(SectionKind section);
/// SectionKind::Unknown has one too, with no spelling and no keys.
const SectionSpec &sectionSpec(SectionKind kind);
SectionKind findSection(std::string_view spelling);
const KeySpec *findKey(SectionKind section, std::string_view spelling);
/// The key must not be Key::Other, which many rows share.
const KeySpec *findKey(SectionKind section, Key key);
/// Null for a section whose entries have no name.
const KeySpec *nameKeyOf(SectionKind section);
/// The key of this role for a kind of consumer.
const KeySpec &consumerKey(SectionKind section, Domain kind, Role role);
/// The key that an unknown word is probably meant to be.
const KeySpec *nearestKey(SectionKind section, std::string_view word);
std::string_view nearestSection(std::string_view word);
/// Whether a value of this kind is one number.
bool isAmount(ValueKind kind);
/// What an amount of this kind may be, as an untranslated phrase. The kind must be an amount.
const char *expectedAmount(ValueKind kind);
constexpr std::string_view atLeast = ">=";
constexpr std::string_view atMost = "<=";
/// Empty for a kind that takes free text.
std::span<const Choice> choicesOf(ValueKind kind);

/// One of LSF's built-in resources that change with a host's load.
bool isLoadIndex(std::string_view name);
/// A load index, or one of the fixed properties that LSF knows of each host.
bool isBuiltInResource(std::string_view name);
/// These are built in too, but can be capped and reserved like a site's own.
constexpr auto gpuResources = std::to_array<std::string_view>(
    {"ngpus", "ngpus_physical", "ngpus_shared", "ngpus_excl_t", "ngpus_excl_p", "ngpus_prohibited"});

/// Whether names of this kind can stand for groups.
constexpr bool hasGroups(Domain domain)
{
    return domain == Domain::User || domain == Domain::Host;
}

} // namespace lsb
