#pragma once

#include "model/base/codec.h"
#include "model/workspace/editcommand.h"

#include <QRegularExpression>

namespace lsb {

struct Replacing {
    QRegularExpression pattern;
    QString replacement;
    /// \1 to \9 in the replacement stand for what the pattern's groups have matched.
    bool hasReferences = false;

    QString textFor(const QRegularExpressionMatch &match) const;
};

struct Replaced {
    /// One from the first match to the last, which is far cheaper than thousands.
    Edit edit;
    int count = 0;
};

/// Of the matches that lie within one line and within the range. The codec must be able to write the replacement.
Replaced replaceMatches(Document *document, const Codec &codec, const Replacing &replacing, Range within);

} // namespace lsb
