#pragma once

#include "model/structure/structure.h"

#include <optional>

namespace lsb {

/// Its values are in rule.h, which views and commands do not need.
enum class Rule;
struct Proof;
struct UnusableGuarantee;

enum class Severity { Error, Warning, Note, None };

/// As in JSON, never translated.
std::string_view spelling(Severity severity);
QString severityLabel(Severity severity);

/// Whose word a rule rests on.
enum class Basis { Reference, Ibm, Relatives, Ours };

/// As in JSON, never translated.
std::string_view spelling(Basis basis);
QString basisLabel(Basis basis);

/// A rule that fired somewhere. It is put into words only when shown, so it follows the language.
struct Finding {
    Rule rule{};
    Severity severity = Severity::None;
    /// The entry and value that it is about. Null outside entries, and where no one value is meant.
    Subject subject;
    Place place;
    /// The other end of a clash.
    Subject other;
    Place related;
    std::vector<std::string> arguments;
    /// The facts behind a finding of that rule, for its fixes.
    std::shared_ptr<const UnusableGuarantee> unusable;
    /// Of an expectation. In words, it serves as the last argument.
    std::shared_ptr<const Proof> proof;
    /// A translatable phrase that serves as the last argument.
    const char *phrase = nullptr;
    /// The errno whose text serves as the last argument.
    int error = 0;
    /// What is probably meant at `place`, where that is clear.
    std::optional<std::string> correction;
    /// The message asks "Did you mean" with the correction.
    bool isGuess = false;
    bool dependsOnZone = false;
    /// When it is so, where the message tells that.
    Activity during;
    /// It names a unit, and lsf.conf did not tell which the cluster has.
    bool assumesUnit = false;
    /// LSF ignores a table row for this, and may take the rest of the table with it.
    bool endangersTable = false;
    /// A misspelt key was to narrow a limit: this one.
    const KeySpec *lostConsumer = nullptr;
    /// The limit has no other consumer.
    bool capsWholeCluster = false;
    /// A sound key that LSF ignores together with the faulty one.
    std::string_view alsoLost;
    /// The same for the same finding in the next snapshot.
    quint64 key = 0;
    /// Counted from 1, as editors do.
    int line = 0;
    int column = 0;

    QString ruleId() const;
    QString ruleTitle() const;
    Basis basis() const;
    QString message() const;
    /// FILE:LINE:COL: severity: message [rule-id]. The severity stays English, for the tools that read this.
    QString report(const QString &path) const;
    /// Its place is the path of an #INCLUDE that the user could point out.
    bool isAboutMissingFile() const;

    bool isBrokenExpectation() const;
    /// It says that a limit can never be reached.
    bool isAboutIdleLimit() const;
    /// Time or bconf brings it about, so a revision that had it too is no reason to hide it.
    bool arisesWithoutEdit() const;
    /// What its rule reports, with … in place of the particulars.
    QString ruleDescription() const;

    /// Each of these two ignores an empty text.
    Finding &correct(std::string_view text);
    Finding &suggest(std::string_view text);
    /// Softens a clash that holds only in some zones or seasons.
    Finding &when(Overlap overlap);
    Finding &against(Subject otherEnd);
};

} // namespace lsb
