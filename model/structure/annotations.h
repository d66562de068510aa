#pragma once

#include "model/structure/entry.h"
#include "parser/cells.h"

#include <QDate>

namespace lsb {

struct Structure;

// The comments of the form "# lsbedit: WORD ...".

/// What follows the word, if the comment has it.
std::optional<std::string_view> annotationIn(std::string_view comment, std::string_view word);
/// The indexes of the entries that a comment speaks of. `target` is its line or, if it stands alone, the next that is
/// no comment.
std::vector<int> entriesMeant(const Structure &structure, LineRef comment, LineRef target);

/// "# lsbedit: until 2027-03-31", which marks an entry as temporary or, with "then SLOTS = 400" behind it, one value.
struct EndDate {
    const Entry *entry;
    LineRef line;
    std::string_view dateText;
    /// Invalid if the text is no date.
    QDate lastDay;
    /// Set if "lifts" follows the date: the limit, or -, that got an exclusion for this entry's user.
    std::optional<std::string_view> lifts;

    /// Set if "keeps" does: the entry keeps the old amount of that limit for the jobs that an exception is not for.
    std::optional<std::string_view> keeps;
    /// For a value: its key, and what to restore. A dash stands for no value.
    std::optional<Assignment> then;
    /// The temporary value itself, behind "# now". The comments that 2.0 wrote lack it.
    std::optional<Assignment> now;
    /// How the old line was written, behind "# was". Only there if restoring the value would not bring back its bytes.
    std::string_view layout;
    /// What the comment says to lsbedit.
    std::string_view text;
    /// Its comment says nothing else.
    bool isWholeComment;
    /// The value is no longer the temporary one, so nothing is to be restored.
    bool isOutdated = false;

    /// Of the value. Null for a whole entry, or a key that is not known.
    const KeySpec *key() const { return then ? findKey(entry->kind, then->key) : nullptr; }
    /// Whether something is to happen after its last day.
    bool holds() const { return lastDay.isValid() && !isOutdated; }

    /// The comment for a whole entry. For a value, see EndTerm.
    static std::string spell(QDate lastDay);
};

/// Those whose comment speaks to lsbedit, file by file.
std::vector<LineRef> findAnnotatedLines(const Structure &structure);
/// By entry, and then from the bottom up.
std::vector<EndDate> readEndDates(const Structure &structure);

} // namespace lsb
