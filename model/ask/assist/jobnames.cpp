#include "model/ask/assist/jobnames.h"

#include "model/ask/assist/assistance.h"

namespace lsb {

NameGuesser::NameGuesser(const Snapshot &snapshot)
{
    for (const Domain kind : kinds()) {
        m_names[kind] = knownNames(snapshot, kind);
        if (snapshot.cluster->complete.contains(kind))
            m_closed.insert(kind);
    }
}

std::span<const Domain> NameGuesser::kinds()
{
    static constexpr std::array all{Domain::User,    Domain::Queue, Domain::Host,
                                    Domain::Project, Domain::App,   Domain::LicProject};
    return all;
}

bool NameGuesser::knows(const QString &name) const
{
    return std::ranges::any_of(kinds(), [&](Domain kind) { return namesOf(kind).contains(name); });
}

Domain NameGuesser::kindOf(const QString &name, const JobNames &job) const
{
    const auto rank = [&](Domain kind) {
        const bool isKnown = namesOf(kind).contains(name);
        // No file lists all users.
        const bool isImpossible = !isKnown && kind != Domain::User && m_closed.contains(kind);
        // A cell of the matrix gives a star for "all others".
        const bool isTaken = job.contains(kind) && job.at(kind) != "*";
        return std::tuple(!isKnown, isImpossible, isTaken);
    };
    return std::ranges::min(kinds(), {}, rank);
}

} // namespace lsb
