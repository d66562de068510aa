#pragma once

#include "model/ask/impact.h"
#include "model/history/baseline.h"

namespace lsb {

/// All that someone should read before signing a change.
struct Review {
    std::vector<Effect> effects;
    /// The errors and warnings that the old version lacked.
    QStringList findings;
    QStringList caveats;

    static Review of(const Impact &impact, const Baseline &baseline, const Impact::Options &options);

    /// Both versions allow exactly the same.
    bool isWithoutEffect() const;
    /// One line for each change and its further rows, for a ticket or a terminal.
    QString text() const;
    /// The same as a page.
    QString html(const QString &title) const;
};

} // namespace lsb
