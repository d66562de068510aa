#pragma once

#include "model/ask/changerecord.h"
#include "model/edit/take/taking.h"
#include "model/workspace/session.h"

namespace lsb {

/// How the open files differ from another state of them.
struct Comparison {
    enum class Against { Saved, Revision, File };

    struct Question {
        Against against;
        /// The revision or the path. With OLD..NEW, two revisions are compared, and the open files play no part.
        QString name = {};
        /// The new version is the other one.
        bool isReversed = false;
        bool wantsRecord = false;
    };

    /// Why there is no review, or empty.
    QString error;
    Review review = {};
    /// Only where the question wants it.
    std::optional<ChangeRecord> record = {};
    QString lines = {};
    /// With paths from the top of the repository or, without one, from the folder of the root file.
    QByteArray patch = {};
    /// The new version is the open files, so a change is moved by taking it back. Otherwise it is brought in.
    bool isOfOpenFiles = false;
    /// For that, once it has what was written.
    Taking taking = {};

    /// The returned function owns what it reads, and may run on any thread.
    static std::function<Comparison(Impact::Options)> prepare(Session &session, const Question &question);
};

/// How to take back what one commit did to one entry.
struct Reversal {
    QString error;
    Taking taking = {};

    /// `identities` are the entry's in the two revisions, and `present` is its own now. The returned function may run
    /// on any thread.
    static std::function<Reversal(const std::stop_token &)> prepare(Session &session,
                                                                    const Versions<QString> &revisions,
                                                                    const Versions<std::string> &identities,
                                                                    const std::string &present);
};

} // namespace lsb
