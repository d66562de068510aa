#pragma once

#include "model/ask/review.h"
#include "model/base/codec.h"
#include "model/workspace/session.h"

namespace lsb {

/// How the open files differ from another state of them.
struct Comparison {
    enum class Against { Saved, Revision, File };

    /// Why there is no review, or empty.
    QString error;
    Review review = {};
    QString lines = {};
    /// With paths from the top of the repository or, without one, from the folder of the root file.
    QByteArray patch = {};

    /// The returned function owns what it reads, and may run on any thread. `name` is the revision or the path.
    /// With OLD..NEW, two revisions are compared, and the open files play no part.
    static std::function<Comparison(Impact::Options)> prepare(Session &session, Against against, const QString &name);
};

} // namespace lsb
