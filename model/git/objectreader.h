#pragma once

#include "model/git/repository.h"

#include <QProcess>

#include <optional>

namespace lsb {

/// Reads the objects of a repository through one git process, which is far quicker than one for each. It fetches
/// nothing. For one thread.
class ObjectReader
{
public:
    explicit ObjectReader(Repository repository);
    Q_DISABLE_COPY_MOVE(ObjectReader)
    ~ObjectReader();

    const Repository &repository() const { return m_repository; }
    /// As it is stored. Nothing if it is missing or too large.
    std::optional<QByteArray> read(const QString &id);
    /// Whether a checkout sends this path below the top through a filter, such as git-crypt.
    bool isFiltered(const QString &path);

private:
    Repository m_repository;
    QProcess m_git;
    QHash<QString, bool> m_filtered;
};

} // namespace lsb
