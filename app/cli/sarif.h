#pragma once

#include "model/git/repository.h"
#include "model/rules/snapshot.h"

#include <QJsonArray>
#include <QJsonObject>

namespace lsb {

/// Collects findings as SARIF 2.1.0, which code hosts show beside the lines of a change.
class SarifLog
{
public:
    void add(const Snapshot &snapshot, const Finding &finding);
    /// A file could not be checked.
    void addFailure(const QString &message);
    QJsonObject toJson() const;

private:
    const Repository &repositoryOf(const Snapshot &snapshot);

    QMap<QString, Repository> m_repositories;
    QHash<QString, int> m_fingerprints;
    QJsonArray m_results;
    QMap<QString, QJsonObject> m_rules;
    QJsonArray m_failures;
};

} // namespace lsb
