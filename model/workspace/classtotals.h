#pragma once

#include "model/limits/budget.h"
#include "model/workspace/poolsizes.h"

namespace lsb {

/// What one service class is guaranteed at one time, in all pools that count in the same unit.
struct ClassTotal {
    struct Part {
        EntryId pool;
        QString title;
        /// Nothing for a percentage of a size that nobody has told.
        std::optional<qint64> amount;
    };

    /// What the limits let the owners of the class use of its guarantee.
    struct Usable {
        qint64 amount;
        bool isCertain;
        /// The caps that keep it below the guarantee. Empty if none does.
        QString heldBy;
        /// The first of those, if it is a limit of the file. Else 0.
        EntryId limit;
    };

    std::string name;
    /// Packages count as their slots.
    PoolType unit;
    /// Of the parts that have an amount.
    qint64 guaranteed = 0;
    /// No part rests on a size or a time that is in doubt.
    bool isCertain = true;
    std::vector<Part> parts = {};
    /// Nothing where the files do not tell the owners, or no limit counts the unit.
    std::optional<Usable> usable = {};

    /// Whether all of its parts have an amount.
    bool isWhole() const;
    qint64 idle() const { return usable ? guaranteed - usable->amount : 0; }
};

/// The unit in which a pool adds to a total, and how many of those one of its own is.
std::pair<PoolType, qint64> unitOfTotal(const PoolType &type);
/// In the order in which the classes first stand. They point into the snapshot of the sizes, and lack `usable`.
std::vector<ClassTotal> classTotalsOf(const Snapshot &snapshot, const PoolSizes &sizes, const Moment &moment);
/// With `usable`. Safe on any thread.
std::vector<ClassTotal> heldAgainstLimits(std::vector<ClassTotal> totals, const Snapshot &snapshot,
                                          const Moment &moment, const Budget &budget);

} // namespace lsb
