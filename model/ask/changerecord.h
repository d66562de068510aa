#pragma once

#include "model/ask/review.h"
#include "model/base/codec.h"

namespace lsb {

/// What a manager signs.
struct ChangeRecord {
    QString cluster = {};
    QString file = {};
    /// What each is called, with the start of its root file's SHA-256.
    Versions<QString> versions = {};
    QString author = {};
    QDate date = {};
    QString ticket = {};
    QString reason = {};
    Review review = {};
    /// In the unified format. Of the cluster's other files it has no context, and no value that may be a secret.
    QString lines = {};

    /// All but the date, the ticket and the reason. The author is whoever runs the program.
    static ChangeRecord of(const Impact &impact, const Versions<QString> &names, Review review,
                           const Codec &codec = Codec());

    /// One page, with no script and no outside resource.
    QString html() const;
    /// Its content, in the HTML that QTextDocument knows.
    QString body() const;
};

} // namespace lsb
