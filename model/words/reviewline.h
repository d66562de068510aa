#pragma once

#include "model/compare/effect.h"
#include "model/compare/written.h"

namespace lsb {

/// One cause in words. It outlives the versions that it compares.
struct ReviewLine {
    /// Who, when, before and after.
    struct Row {
        QString who;
        /// Empty for the whole week.
        QString when;
        QString before;
        QString after;
        /// Sentences: what holds the new amount, and what is in doubt.
        QString remark = {};

        /// "optics together: 2,000 → 400 slots, daily 08:00 to 18:00."
        QString text() const;
    };

    Verdict verdict = Verdict::None;
    QString title = {};
    /// What was written.
    QString change = {};
    /// Whose ceilings move, in short. The rows say it exactly.
    QString hit = {};
    /// What else follows.
    QString outcome = {};
    std::vector<Row> rows = {};
    /// The sentences for which the line has no room. They stand below it, with the rows.
    QStringList notes = {};
    QString path = {};
    int line = 0;
    /// The entries that it is about. 0 where a version lacks one.
    std::vector<Versions<EntryId>> entries = {};
    std::vector<MovedAmount> cuts = {};
    /// What has to be moved to take it back, or to bring it into another version.
    Written written = {};

    QString summary() const;
    /// "▼ grp_dv – 2,000 → 400 slots. Less for dv together (41 people)."
    QString headline() const;
    /// The headline, and below it the notes and rows.
    QString text() const;
    /// What follows from the change, for where there is room for only so many rows, which is at least one.
    QStringList brief(std::size_t mostRows) const;
};

QString markOf(Verdict verdict);
QString labelOf(Verdict verdict);
/// "3 changes: 1 tighter, 1 looser, 1 without effect"
QString tallyOf(const std::vector<ReviewLine> &lines);

} // namespace lsb
