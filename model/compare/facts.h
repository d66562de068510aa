#pragma once

#include "model/compare/meaningdiff.h"
#include "model/compare/verdict.h"
#include "model/config/guarantees.h"
#include "model/config/sections.h"
#include "model/limits/counters.h"
#include "model/limits/question.h"

#include <variant>

namespace lsb {

// What a comparison finds. Facts point into their Impact, and go by the ids of its names.

/// The old and the new ceiling of some counters. It is true of each counter and minute that it names.
struct CeilingMoved {
    /// The changed cap whose jobs these are.
    const Cap *cap;
    Counters counters;
    /// Infinite where there is none. Memory is in KB.
    Versions<double> ceiling;
    WeekSet during;
    bool isTighter;
    /// It is so as the files read. Otherwise it is so only if some caps do not hold.
    bool isWritten = true;
    Versions<bool> isCertain = {true, true};
    /// The caps that make the new ceiling, where that is not the changed amount itself.
    std::vector<const Cap *> heldBy = {};
    /// False if some of `heldBy` stand in for others of their amount.
    bool namesAllHolders = true;
    /// The caps that may not hold, and so leave a ceiling uncertain.
    std::vector<const Cap *> doubtful = {};
    /// It holds once the clocks have changed.
    bool isOfOtherSeason = false;

    std::string_view resource() const { return cap->resource; }
};

/// The ceiling of a counter's old sharers in the old version, and of its new sharers in the new.
struct TotalMoved {
    Versions<const Cap *> cap;
    Versions<double> ceiling;
    WeekSet during;
    Versions<bool> isCertain;
};

/// Some names have come to share a counter that can fill up, or have left it to the others.
struct SharingChanged {
    const Cap *cap;
    Domain kind;
    Names names;
    bool joins;
};

/// A limit on a group whose members are not known has begun or ceased to exclude a name.
struct ExclusionChanged {
    const Cap *cap;
    Domain kind;
    std::string_view name;
    bool isExcluded;
    /// The cap that came or went with the exclusion, and holds for just that name. May be null.
    const Cap *substitute = nullptr;
};

/// A changed cap moves no ceiling, as its jobs cannot reach it anyway.
struct OutOfReach {
    enum class Because { OfNewCaps, OfOldCaps, OfItself };

    std::string_view resource;
    /// The highest ceiling of its counters, and the caps that make it.
    Sum reach;
    Because because;
};

/// A new cap is what holds its jobs now. It moves no ceiling, since caps that have changed held them as tight.
struct TakesOver {
    /// Of the old version.
    std::vector<const Cap *> from;
};

/// A class's share of one pool or, without a class, the pool's size.
struct ShareMoved {
    struct Amount {
        /// Nothing where there is no such pool.
        std::optional<PoolType> type;
        /// Nothing for a percentage of a size that is not known.
        std::optional<qint64> units = 0;
        /// Empty where the class has no share.
        std::string_view written = {};

        auto operator<=>(const Amount &) const = default;
    };

    const EntryPair *pool;
    std::string_view serviceClass;
    Versions<Amount> amount;
    WeekSet during;
    bool isCertain;
    bool isOfOtherSeason = false;
    /// For a percentage that stays, of a pool of unknown size: whether that has gained hosts or lost some.
    std::optional<bool> isOfMoreHosts = {};
    /// False for a class that lsb.serviceclasses lacks.
    bool hasOwners = true;
    /// For the size: the hosts of the pool in the new version.
    Names hosts = {};

    bool isCounted() const { return amount.before.units && amount.after.units; }
    PoolType type() const { return amount.after.type.value_or(amount.before.type.value_or(PoolType())); }
    /// SLOTS, HOSTS, PACKAGES or a licence.
    std::string_view resource() const;
};

/// What a class gains or loses over all pools of a cause.
struct GuaranteeMoved {
    std::string_view serviceClass;
    PoolType type;
    bool grows;
    /// In the type's units. Nothing if that is not known for sure.
    std::optional<qint64> by;
    WeekSet during;
};

/// A guarantee that grows is more than limits let its owners use.
struct GuaranteeUnused {
    const UnusableGuarantee *unusable;
};

struct HostsMoved {
    /// Null for hosts that are in no pool.
    Versions<const EntryPair *> pool;
    Names hosts;
    WeekSet during;
};

/// One term of a pool's lending.
struct LendingChanged {
    enum class Term { Borrowers, Wait, Buffer, ClosingOnDemand, Exemptions };

    Term term;
    /// For the borrowers themselves or, of the other terms, for the owners.
    Verdict direction;
    Versions<Lending> lending;
    PoolType type;
    WeekSet during;
    /// The queues that gain or lose the right to borrow.
    Names queues = {};
};

/// Over all reservation rights.
struct RightMoved {
    Names users;
    Names hosts;
    WeekSet during;
    bool isGained;
};

struct CountingChanged {
    std::string_view resource;
    Versions<Counting::Method> method;
    WeekSet during;
    /// The caps of the new version on that resource.
    std::vector<const Cap *> caps;
};

/// A list that is written as before holds other names.
struct MembersChanged {
    /// Both are null for the owners of a service class.
    const EntryPair *entry;
    const KeySpec *key;
    std::string_view serviceClass;
    Domain kind;
    Versions<Names> members;
    /// The class's own ACCESS_CONTROL says something else.
    bool isWritten = false;
};

/// An entry means something else, and no other fact says what.
struct MeaningMoved {
    enum class In { Text, Ineligibility, MemoryUnit, HostAttributes, PoolOrder };

    In in;
    /// Null for the order of pools, and for a limit.
    const EntryPair *entry = nullptr;
};

/// Why a change has no effect, where no ceiling says so.
struct Unmoved {
    enum class Because {
        OnlyName,
        OnlyNameOrDescription,
        NoAmountInForce,
        NoJobCanRun,
        Replaced,
        SameMembers,
        SameHosts,
        SameCeilings
    };

    Because because;
    /// The limit that holds in place of the changed cap.
    const EntryPair *replacement = nullptr;
};

/// Something has changed that we cannot judge.
struct Unjudged {
    enum class What {
        Lines,
        StrayLine,
        SectionBounds,
        MissingGroups,
        PastBudget,
        GlobalCounter,
        PoolTimes,
        PoolSize,
        PartlyReadFile,
        UnrecordedFile,
        HostSizes,
        Keys
    };

    What what;
    const MeaningChange *line = nullptr;
    const Cluster::File *file = nullptr;
    Names hosts = {};
    std::vector<UnjudgedKey> keys = {};
    std::string_view serviceClass = {};
};

using Fact = std::variant<CeilingMoved, TotalMoved, SharingChanged, ExclusionChanged, OutOfReach, TakesOver, ShareMoved,
                          GuaranteeMoved, GuaranteeUnused, HostsMoved, LendingChanged, RightMoved, CountingChanged,
                          MembersChanged, MeaningMoved, Unmoved, Unjudged>;
using Facts = std::vector<Fact>;

template <typename Kind, typename Variant>
std::vector<const Kind *> allOf(const std::vector<Variant> &items)
{
    std::vector<const Kind *> found;
    for (const Variant &item : items) {
        if (const Kind *own = std::get_if<Kind>(&item))
            found.push_back(own);
    }
    return found;
}

Verdict verdictOf(const Fact &fact);
/// Tighter beside looser is mixed. Otherwise the worst counts.
Verdict verdictOf(const Facts &facts);
/// As in JSON.
QString spelling(Verdict verdict);

} // namespace lsb
