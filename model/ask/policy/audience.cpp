#include "model/ask/policy/audience.h"

namespace lsb {

Audience::Audience(const LimitModel &limits, std::string reader)
    : m_limits(limits), m_cluster(*limits.meaning().cluster), m_reader(std::move(reader))
{
    if (!m_reader.empty())
        m_readerSet = limits.names().kept(NameSet::of(Names::of(limits.names().idOf(Domain::User, m_reader))));
    findGroupsByExclusions();
    for (const Cap &cap : limits.caps()) {
        const NameSet *users = cap.jobs[Domain::User];
        if (users)
            singleOut(users->text);
        // A list of groups can come down to one person.
        if (users && users->isOne() && cap.type != Cap::Type::Bar)
            m_singledOut.insert(users->listed.ids().front());
        if (cap.row && cap.row->domain == Domain::User)
            singleOut(cap.row->subject);
        if (cap.slotCap && cap.slotCap->kind == Domain::User)
            singleOut(cap.slotCap->admitted);
        if (cap.slotCap && cap.slotCap->origin.key == "USERS")
            singleOut(m_cluster.administrators);
    }
}

void Audience::findGroupsByExclusions()
{
    for (const Cap &cap : m_limits.caps()) {
        const NameSet *users = cap.jobs[Domain::User];
        if (!users || users->isSettled || users->included.size() != 1 || users->excluded.isEmpty())
            continue;
        for (const ListedName &listed : parseNames(users->text)) {
            if (!listed.isExcluded() && !m_cluster.users.isSingle(listed.name))
                m_unlistedGroups.insert(listed.name);
        }
    }
}

bool Audience::hidesPossibleGroups() const
{
    const auto mayBeGroup = [this](const ListedName &listed) {
        return !listed.isExcluded() && !isPublic(listed.name) && !m_cluster.users.isSingle(listed.name);
    };
    return std::ranges::any_of(m_limits.caps(), [&](const Cap &cap) {
        return cap.jobs[Domain::User] && std::ranges::any_of(parseNames(cap.jobs[Domain::User]->text), mayBeGroup);
    });
}

bool Audience::isPublic(std::string_view name) const
{
    return name == "all" || name == m_reader || name.ends_with('/') || m_cluster.users.group(name)
           || m_unlistedGroups.contains(name);
}

void Audience::singleOut(std::string_view users)
{
    for (const ListedName &listed : parseNames(users)) {
        if (!isPublic(listed.name) && listed.name != "default")
            m_singledOut.insert(m_limits.names().idOf(Domain::User, listed.name));
    }
}

const NameSet *Audience::shown(std::string_view users)
{
    const NameSet &all = *m_limits.names().list(m_cluster, Domain::User, users);
    if (m_readerSet ? all.holds(*m_readerSet) == Applies::No : all.isOne())
        return nullptr;
    std::vector<std::string> kept;
    bool hasMembers = false;
    for (const ListedName &listed : parseNames(users)) {
        if (!isPublic(listed.name))
            continue;
        kept.emplace_back(listed.text);
        hasMembers |= !listed.isExcluded();
    }
    return hasMembers ? m_limits.names().list(m_cluster, Domain::User, m_lists.emplace_back(joined(kept))) : nullptr;
}

bool Audience::isPersonal(const Cap &cap) const
{
    const NameSet *users = cap.jobs[Domain::User];
    return cap.countsEach(Domain::User) || (users && (users->isOne() || hidesMembers(users->text)));
}

bool Audience::hidesMembers(std::string_view users) const
{
    return std::ranges::any_of(
        parseNames(users), [this](const ListedName &listed) { return !listed.isExcluded() && !isPublic(listed.name); });
}

} // namespace lsb
