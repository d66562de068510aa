#pragma once

#include "parser/tree.h"

namespace lsb {

/// Something that keeps a line or a value from being read as it is meant. How grave that is, and how it is put into
/// words, is up to the rules.
struct Fault {
    enum class Kind {
        // The characters of a line.
        TypographicCharacter,
        CarriageReturnLines,
        // The words of a section.
        UnknownSection,
        UnknownKey,
        MissingValue,
        Placeholder,
        DialectSyntax,
        // The form of a section.
        SwallowedKey,
        SwallowedKeyInText,
        MissingEquals,
        MixedForms,
        MissingHeader,
        SecondHeader,
        RowWithoutHeader,
        TooFewCells,
        TooManyCells,
        UnclosedParenthesis,
        DuplicateColumn,
        // One value.
        DashValue,
        DialectValue,
        NameCharacters,
        NameTooLong,
        ProjectNameTooLong,
        RemoteExclusion,
        BadNumber,
        BadChoice,
        BadResourceList,
        ResourceCellParentheses,
        ResourceNameCharacters,
        BuiltInReserved,
        BadPoolType,
        BadDistribution,
        ShareOver100,
        BadLoanPolicy,
        LoanWithoutQueues,
        // A comment of ours.
        BadExpectation,
    };

    Kind kind;
    LineRef line;
    /// A part of that line.
    std::string_view where;
    /// Indices of the entry and of its value, or -1.
    int entry = -1;
    int value = -1;
    /// A word that the fault is about, if `where` is not just that.
    std::string_view detail = {};
    /// Untranslated. How an expectation is written at that place; `detail` is what was probably meant.
    const char *advice = nullptr;

    bool concernsForm() const { return kind >= Kind::SwallowedKey && kind <= Kind::DuplicateColumn; }
};

} // namespace lsb
