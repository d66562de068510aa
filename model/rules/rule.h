#pragma once
#include "model/rules/finding.h"

namespace lsb {

enum class Rule {
    // Lines
    MissingEnd,
    MisspeltEnd,
    SwallowedEnd,
    StrayEnd,
    WrongEndName,
    TextOutsideSection,
    TextAfterBegin,
    MergeConflict,
    UnknownSection,
    UnknownKey,
    SwallowedKey,
    MissingEquals,
    MissingValue,
    DashValue,
    DuplicateKey,
    MixedForms,
    MissingHeader,
    SecondHeader,
    RowWithoutHeader,
    TooFewCells,
    TooManyCells,
    UnclosedParenthesis,
    DuplicateColumn,
    UnexpectedForm,
    ByteOrderMark,
    TypographicCharacter,
    BinaryFile,
    CarriageReturnLines,
    NotUtf8,
    TemplatePlaceholder,
    DialectSyntax,
    DialectValue,
    DirectiveLookalike,
    UnknownAllowance,
    BadUntil,
    BadGrant,
    Expired,
    ExpiredValue,
    ExpiredAndChanged,
    ExpiredGrant,
    BadExpectation,
    BrokenExpectation,
    UnprovedExpectation,
    // Time
    MissingEndif,
    StrayDirective,
    BranchAfterElse,
    TextAfterDirective,
    MissingHash,
    BadCondition,
    BlockCrossesSection,
    BranchNeverActive,
    BranchTooShort,
    BadWindow,
    WindowOutOfRange,
    WindowFormsDiffer,
    WindowBlanks,
    WindowZonesMixed,
    WindowsOverlap,
    WindowNeverOpen,
    WindowBackwards,
    WindowDaySeven,
    WindowWrapper,
    UnknownZone,
    AmbiguousZone,

    // Includes
    IncludeMalformed,
    IncludeUnreadable,
    IncludeCycle,
    IncludeRelative,

    // Values
    NameTooLong,
    NameCharacters,
    BadNumber,
    UnitSuffix,
    PercentOver100,
    NumberTooLarge,
    BadChoice,
    BadResourceList,
    ResourceCellParentheses,
    ResourceNameCharacters,
    ResourceNameHyphen,
    ProjectNameTooLong,
    OnlyExclusions,
    CommaInList,
    MisplacedTilde,
    PunctuationInName,
    UpperCaseAll,
    NumberAsName,
    WordOfOtherFile,
    ListedAndExcluded,
    DuplicateResource,
    ResourceNotCountable,
    OldKey,
    MissingKey,
    MissingKeyAtTimes,
    DuplicateName,

    // Limit
    EmptyLimit,
    TableWithoutRows,
    DuplicateLimitName,
    NameDiffersInCase,
    NoResource,
    NoResourceAtTimes,
    NoConsumer,
    ConsumerConflict,
    ConsumerColumns,
    PercentNeedsPerHost,
    PerProcessorNeedsPerHost,
    EligibleWithAll,
    EligibleConsumer,
    IneligibleWithKey,
    UnreachableLimit,
    UnreachableForOneUser,
    ScheduleGap,
    LiftsCap,
    MayLiftCap,
    HostRange,

    // Pools
    BadPoolType,
    BadDistribution,
    ShareOver100,
    FractionalPercent,
    DuplicateClass,
    SharesOver100,
    BadLoanPolicy,
    LoanWithoutQueues,
    RetainDeprecated,
    ObsoleteKey,
    DynamicSelection,
    UnbalancedSelection,
    EmptyPackage,
    StarvedPool,
    UnusableGuarantee,
    UnusableGuarantees,
    UnsettledGuarantees,

    // Reservations
    EveryoneMayReserve,
    RemoteExclusion,
    OldMethod,
    LoadIndexReserved,
    DuplicateUsage,
    MethodWithReserve,

    // Power policies
    DuplicatePolicyName,
    HostInTwoPolicies,
    PolicyForRemainingHosts,
    PolicyAlwaysActive,
    TimerWithoutWindow,
    TimerLongerThanWindow,

    // The rest of the cluster
    UnknownQueue,
    UnknownHost,
    UnknownApplication,
    UnknownResource,
    UnknownServiceClass,
    MistypedGroup,
    ClassWithoutGuarantee,
    ResourceNotNumeric,
    ManagementHostInPolicy,
    RemoteHostGroup,
    LiveCopy,
    NoLimitModule,
};

struct RuleSpec {
    Rule rule;
    /// Scripts and allow comments depend on it: never rename one.
    std::string_view id;
    Severity severity;
    Basis basis;
    /// Untranslated. Heads the findings of the rule, in a few words.
    const char *title;
    /// Untranslated. Says what is wrong and, where known, what LSF will do, and is no more certain than its basis.
    const char *message;
};

/// In the order of Rule.
std::span<const RuleSpec> allRules();
const RuleSpec &ruleSpec(Rule rule);
const RuleSpec *findRule(std::string_view id);
std::string_view nearestRuleId(std::string_view id);
Rule ruleFor(Syntax fault);

} // namespace lsb
