#pragma once

#include "model/limits/counters.h"
#include "model/structure/entry.h"

#include <QStringList>

namespace lsb {

/// What one change does. It is plain text and numbers, and outlives the versions that it compares.
struct Effect {
    /// The worst comes first. docs/assumptions.md defines them.
    enum class Verdict { Tighter, Mixed, Unknown, Looser, Changed, None };

    /// The old and the new ceiling of some counters, or a pool's share. It is true of each counter and minute that it
    /// names.
    struct Amount {
        std::string resource;
        /// Infinite where there is no ceiling. Memory is in KB.
        double before;
        double after;
        QString who;
        WeekSet during = WeekSet::wholeWeek();
        bool isCertain = true;
        /// The fullest of its counters by a listing of jobs, if the amount holds now.
        std::optional<qint64> used = {};
        /// By the ids of the Impact's names. A share has none.
        Counters counters = {};
    };

    Verdict verdict = Verdict::None;
    /// The section or, for the other files, Queue, User or Host. Empty for lines outside sections.
    QString section = {};
    /// Empty for an entry without a name, which `title` then tells from others.
    QString name = {};
    QString title = {};
    QString path = {};
    int line = 0;
    /// In each version, or 0.
    std::array<EntryId, 2> entries = {};
    /// One line.
    QString summary = {};
    /// The amounts for which that has no room, a line each. They stand below it wherever it is shown.
    QStringList furtherRows = {};
    /// What has changed in the text, a line each.
    QStringList changes = {};
    /// All amounts, and the people.
    QStringList details = {};
    std::vector<Amount> amounts = {};
    /// The caps of other files that it makes hold, or no longer hold.
    QString movedCaps = {};
    /// The counters that would be over their new amount at once, by a listing of jobs.
    QStringList over = {};

    /// "▼ dv_total: dv together: 2,000 → 400 slots, always. 41 people.", and its further rows.
    QString text() const;
    /// The summary and the number of further rows, where those have no room.
    QString brief() const;
};

/// As in JSON, never translated.
QString spelling(Effect::Verdict verdict);
QString markOf(Effect::Verdict verdict);
QString labelOf(Effect::Verdict verdict);
/// "3 changes: 1 tighter, 1 looser, 1 without effect"
QString tallyOf(const std::vector<Effect> &effects);

} // namespace lsb
