#pragma once

#include "model/compare/impact.h"
#include "model/use/usage.h"
#include "model/words/promisewords.h"
#include "model/words/reviewline.h"

namespace lsb {

/// One for each cause, the worst first. The usage may be null, and must be of the new version.
std::vector<ReviewLine> reviewLinesOf(const Impact &impact, const Impact::Options &options,
                                      const Usage *usage = nullptr);

/// All that someone should read before signing a change.
struct Review {
    std::vector<ReviewLine> lines;
    std::vector<PromiseLine> promises;
    /// The other errors and warnings that the old version lacked.
    QStringList findings;
    QStringList caveats;

    static Review of(const Impact &impact, const Impact::Options &options, const Usage *usage = nullptr);

    /// Both versions allow exactly the same.
    bool isWithoutEffect() const;
    QString tally() const;
    /// One line for each cause and its rows, for a ticket or a terminal.
    QString text() const;
};

/// A table of who, when, before and after. Empty without rows.
QString htmlOf(std::span<const ReviewLine::Row> rows);

} // namespace lsb
