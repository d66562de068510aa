#pragma once

#include "model/rules/snapshot.h"

#include <map>

namespace lsb {

/// A job's user, queue, host, project, application and licence project, as far as they are given.
using JobNames = std::map<Domain, std::string>;

/// Tells which kind of name somebody has typed, by the names that the files know.
class NameGuesser
{
public:
    explicit NameGuesser(const Snapshot &snapshot);

    /// In the order in which a name is tried.
    static std::span<const Domain> kinds();
    const QStringList &namesOf(Domain kind) const { return m_names.at(kind); }
    bool knows(const QString &name) const;
    /// A kind that has the name, if possible one that the job lacks. A name that no file knows is of the first kind
    /// that the job lacks and of which the cluster may have more.
    Domain kindOf(const QString &name, const JobNames &job) const;

private:
    std::map<Domain, QStringList> m_names;
    std::set<Domain> m_closed;
};

} // namespace lsb
