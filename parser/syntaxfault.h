#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lsb {

/// How deep #if blocks, and parentheses in a condition, may nest.
constexpr int maximumNesting = 64;

/// What the parser can find wrong without knowing what a key means.
enum class Syntax {
    MissingEnd,
    MisspeltEnd,
    SwallowedEnd,
    StrayEnd,
    WrongEndName,
    TextOutsideSection,
    TextAfterBegin,
    MergeConflict,
    MissingHash,
    BlockCrossesSection,
    MissingEndif,
    StrayDirective,
    BranchAfterElse,
    TextAfterDirective,
    // From here on, about a condition or its windows.
    BadCondition,
    TooDeep,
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
};

struct SyntaxFault {
    Syntax kind;
    std::string_view where;
    /// A fact for the message, such as the name of the section.
    std::string detail = {};
    /// What should stand in place of `where`, if that is clear.
    std::string correction = {};
};

using SyntaxFaults = std::vector<SyntaxFault>;

} // namespace lsb
