#pragma once

#include "model/rules/rule.h"

#include <optional>

namespace lsb {

struct Place {
    int file = -1;
    Range range;

    bool isValid() const { return file >= 0; }
    bool operator==(const Place &) const = default;
};

/// A rule that fired somewhere. It is put into words only when shown, so it follows the language.
struct Finding {
    Rule rule{};
    Severity severity = Severity::None;
    Place place;
    /// The other end of a clash.
    Place related;
    std::vector<std::string> arguments;
    /// A translatable phrase that serves as the last argument.
    const char *phrase = nullptr;
    /// The errno whose text serves as the last argument.
    int error = 0;
    /// What should stand at `place`, where that is clear.
    std::optional<std::string> correction;
    /// The message asks "Did you mean" with the correction.
    bool isGuess = false;
    bool dependsOnZone = false;
    /// LSF ignores a table row for this, and may take the rest of the table with it.
    bool endangersTable = false;
    /// A sound key that LSF ignores together with the faulty one.
    std::string_view alsoLost;
    /// The same for the same finding in the next snapshot.
    quint64 key = 0;
    /// Index of the entry that it lies in, or -1.
    int entry = -1;
    /// Counted from 1, as editors do.
    int line = 0;
    int column = 0;

    QString message() const;
    /// FILE:LINE:COL: severity: message [rule-id]. The severity stays English, for the tools that read this.
    QString report(const QString &path) const;

    /// Each of these ignores an empty text.
    Finding &correct(std::string_view text);
    Finding &suggest(std::string_view text);
    /// Softens a clash that holds only in some zones or seasons.
    Finding &when(Overlap overlap);
};

} // namespace lsb
