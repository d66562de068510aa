#pragma once

#include "model/queries/compare/meaningdiff.h"
#include "model/rules/analysis.h"

#include <QDateTime>

namespace lsb {

/// A commit that has changed the meaning of some entries.
struct Commit {
    struct EntryChange {
        /// What identityOf() gives in the old version and in the new. Empty where there is no such entry.
        std::array<std::string, 2> identities;
        std::vector<MeaningChange> changes;
    };

    QString id;
    QString author;
    QDateTime date;
    QString subject;
    /// Its first, or empty.
    QString parent;
    std::vector<EntryChange> entries = {};
};

/// Goes through the commits from HEAD back that touch the file or what it includes, and follows both through moves.
/// `take` gets each, and returns whether to go on. Returns why there is no history, or no more of it. It only reads.
QString readHistory(const AnalysisRequest &present, const std::function<bool(const Commit &)> &take);

/// Follows one entry back through the commits, and through its former names.
class EntryTrail
{
public:
    explicit EntryTrail(std::string identity) : m_identity(std::move(identity)) {}
    /// The commits must come in their order. Empty if this one has left the entry alone.
    std::vector<MeaningChange> changesIn(const Commit &commit);

private:
    std::string m_identity;
};

} // namespace lsb
