#pragma once

#include "model/edit/take/taking.h"

namespace lsb {

/// The other way to paste: entries take the place of those that have their names.
struct ReplacementOffer {
    /// Of ours that say something else. Without any, there is nothing to offer.
    QStringList names;
    Taking taking;
};

/// The arguments are those of pasteEntries().
ReplacementOffer offerReplacing(const Snapshot &ours, const std::string &text, const QByteArray &units);

} // namespace lsb
