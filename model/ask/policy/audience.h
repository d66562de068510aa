#pragma once

#include "model/limits/limitmodel.h"

namespace lsb {

/// Decides which names of users a page may show: groups, and at most its one reader. Any other name may be a person's.
class Audience
{
public:
    /// `reader` is empty for a page that all may see.
    Audience(const LimitModel &limits, std::string reader);

    /// Null for all.
    const NameSet *reader() const { return m_readerSet; }
    /// The list without the names that must not be shown. Null if nobody is left, the reader is not in it or, on a
    /// page for all, it holds just one person.
    const NameSet *shown(std::string_view users);
    /// Whether the list lets in someone whom it must not name.
    bool hidesMembers(std::string_view users) const;
    /// Whether its amount is each user's own, or that of somebody whom the page must not name.
    bool isPersonal(const Cap &cap) const;
    /// Whether it withholds a limit on a name that may be a person or a group, as no file tells which.
    bool hidesPossibleGroups() const;
    /// Whether some file has a rule that names this user alone.
    bool hasOwnRule(int user) const { return m_singledOut.contains(user); }

private:
    /// A name from which another is excluded is a group, whatever the files tell.
    void findGroupsByExclusions();
    bool isPublic(std::string_view name) const;
    void singleOut(std::string_view users);

    const LimitModel &m_limits;
    const Cluster &m_cluster;
    std::string m_reader;
    const NameSet *m_readerSet = nullptr;
    std::unordered_set<int> m_singledOut;
    std::set<std::string_view> m_unlistedGroups;
    /// The sets point into these.
    std::deque<std::string> m_lists;
};

} // namespace lsb
