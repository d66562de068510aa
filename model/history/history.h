#pragma once

#include "model/compare/meaningdiff.h"
#include "model/rules/analysis.h"

#include <QDateTime>
#include <QSet>

namespace lsb {

/// A commit that has changed the meaning of some entries.
struct Commit {
    struct EntryChange {
        /// What identityOf() gives in the old version and in the new. Empty where there is no such entry.
        std::array<std::string, 2> identities;
        std::vector<MeaningChange> changes;
        /// The commit that has the old version. Empty if there is none.
        QString parent = {};
    };
    /// One side of a merge, as far as entries have other names there.
    struct Side {
        /// Those that only this side has.
        QSet<QString> commits;
        /// By the identity in the merge.
        std::map<std::string, std::string> identities;
    };

    QString id;
    QString author;
    QDateTime date;
    QString subject;
    QStringList parents;
    std::vector<EntryChange> entries = {};
    std::vector<Side> sides = {};
};

/// Goes through the commits from HEAD back that touch the file or what it includes, and follows both through moves.
/// `take` gets each, and returns whether to go on. Returns why there is no history, or no more of it. It only reads.
QString readHistory(const AnalysisRequest &present, const std::function<bool(const Commit &)> &take);

/// Follows one entry back through the commits, and through its former names.
class EntryTrail
{
public:
    explicit EntryTrail(std::string identity) : m_identity(std::move(identity)) {}
    /// The commits must come in their order. Null if this one has left the entry alone.
    const Commit::EntryChange *changeIn(const Commit &commit);

private:
    /// A branch on which the entry has another name.
    struct Detour {
        QSet<QString> commits;
        std::string identity;
    };

    std::string m_identity;
    std::vector<Detour> m_detours;
};

} // namespace lsb
