#pragma once

#include "model/ask/changedcaps.h"
#include "model/words/jobwords.h"

namespace lsb {

/// Some counters of a changed cap whose ceiling in the other version is above its amount, or may be.
struct Move {
    Effect::Amount amount;
    bool isTighter;
    /// It is so as the files read, and not only for want of a proof.
    bool isWritten;
    /// Who they are, with the names for which a line has no room.
    QString whoInFull = {};
    /// The caps that make the new ceiling, where that is not the entry's own amount.
    QString heldBy = {};
    /// The caps that may not hold, and so leave the amounts uncertain.
    std::vector<const Cap *> doubtful = {};
};

/// What the ceilings show about the changed caps of one owner.
struct Evidence {
    std::vector<Move> moves = {};
    /// The highest ceiling that keeps a changed cap from mattering, and the caps that make it.
    std::optional<Sum> cover = {};
    std::string_view coverResource = {};
    /// Whose those caps are: others of the new version, others of the old, or the owner's own in both.
    enum class CoverSource { New, Old, Own } coverSource = CoverSource::New;
    /// The caps of other files that it makes hold, or no longer hold.
    std::vector<const Cap *> movedCaps;
    /// A changed limit accounts for its changed caps.
    bool hasRival = false;
    /// Some of its caps are on hosts whose size the other version does not tell.
    bool hasUnsizedHosts = false;
    /// Its moves are those after the clocks have changed.
    bool isOfOtherSeason = false;
    /// The budget has not sufficed for all of its counters.
    bool isCutShort = false;
};

/// Gives the effect its verdict, its amounts and its words.
void conclude(Effect &effect, const CapOwner &owner, Evidence evidence, JobWords &words);

} // namespace lsb
