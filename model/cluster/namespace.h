#pragma once

#include "model/cluster/patternindex.h"
#include "parser/activity.h"
#include "parser/values.h"

#include <QBitArray>

#include <map>
#include <span>
#include <unordered_map>

namespace lsb {

/// Host ranges expand to no more than this many names in all.
constexpr int mostExpandedNames = 1'000'000;
/// The members of a group that is nested deeper count as unknown.
constexpr int deepestGroup = 1'000;

/// In the order of "and": the least of several is the answer for all.
enum class Applies { No, Unknown, Yes };

/// A set of the members that a NameSpace knows, one bit each. Bit 0 stands for all who are in no file.
struct MemberSet {
    QBitArray sure;
    /// Includes `sure`. More than that where a script or a file that was not read decides.
    QBitArray possible;

    bool operator==(const MemberSet &) const = default;
};

/// The hosts or the users of a cluster, and the groups that they form.
class NameSpace
{
public:
    static constexpr int stranger = 0;

    struct Group {
        std::string name;
        std::vector<std::string> words;
        /// From rows under #if. What is not listed all week is only a possible member.
        std::map<std::string, Activity> timedWords = {};
        MemberSet members = {};
        bool holdsRemote = false;
        bool holdsAll = false;
        /// A hash of all that leaves its members open. 0 if nothing does.
        std::size_t doubt = 0;
    };

    /// Host names match in any case, and without these suffixes.
    void treatAsHosts(std::vector<std::string> strippedDomains);
    /// Must come before either name is added.
    void addAlias(std::string_view alias, std::string_view name);
    int addMember(std::string_view name);
    /// Adds the names of a range such as n[01-04,9], or the one name. A pattern with * finds those known so far.
    std::vector<int> addMembers(std::string_view word);
    void addGroup(std::string_view name, std::string_view members, const Activity &activity = {});
    /// Works out all groups, once everything is added. Groups may nest in any order and contain each other.
    void resolve();

    /// Every group is known, so any other name is one member.
    bool groupsComplete = false;
    /// A group belongs only to the first group that lists it.
    bool formsTree = false;
    /// A range was too large to expand.
    bool truncated() const { return m_truncated; }

    /// The same for all names of one member or group: aliases, a short host name that fits one long one, and name/.
    std::string keyOf(std::string_view name) const;
    /// A short host name that several long ones begin with.
    bool isAmbiguous(std::string_view name) const { return m_longNames.count(plainKeyOf(name)) > 1; }
    /// Whether the name stands for one user or host, and not for a group.
    bool isSingle(std::string_view name) const;
    /// Whether the list names "all", or a group that does.
    bool reachesAll(std::string_view list) const;
    int size() const { return int(m_names.size()); }
    int idOf(std::string_view name) const;
    const std::string &nameOf(int id) const { return m_names[id]; }
    const Group *group(std::string_view name) const;
    const std::vector<Group> &groups() const { return m_groups; }
    bool knows(std::string_view name) const { return idOf(name) != stranger || group(name); }
    /// An exclusion wins wherever it stands.
    MemberSet evaluate(std::span<const ListedName> list) const;
    /// The groups that list the name, directly or through others.
    std::vector<std::string_view> groupsAbove(std::string_view name) const;
    /// The ids of those who are in two groups of which neither holds the other, each with a hash of its groups and of
    /// how they nest.
    std::map<int, std::size_t> membersOfUnrelatedGroups() const;

private:
    /// A word of a group's list, looked up.
    struct Term {
        bool excluded = false;
        int group = -1;
        std::vector<int> members = {};
        bool all = false;
        /// It may hold members that we cannot name: anyone, or anyone in no file.
        bool mayHoldAnyone = false;
        bool mayHoldStrangers = false;
        /// It holds only at times, or LSF may take its group for a user.
        bool isDoubtful = false;
        std::size_t doubt = 0;
    };

    std::string plainKeyOf(std::string_view name) const;
    bool isUnixGroup(std::string_view name) const { return !m_hosts && name.ends_with('/'); }
    Term termFor(std::string_view word);
    Term link(int index, std::string_view word, bool allWeek);
    MemberSet combine(const std::vector<Term> &terms) const;
    std::vector<int> childrenFirst(const std::vector<std::vector<Term>> &terms, bool &cyclic) const;

    bool m_hosts = false;
    std::vector<std::string> m_strippedDomains;
    std::vector<std::string> m_names{""};
    std::unordered_map<std::string, int> m_ids;
    std::unordered_map<std::string, std::string> m_aliases;
    /// The keys of hosts with a domain, by their first label.
    std::unordered_multimap<std::string, std::string> m_longNames;
    std::vector<Group> m_groups;
    std::unordered_map<std::string, int> m_groupIds;
    /// From a member's id, or the complement of a group's index, to the groups that list it.
    std::unordered_multimap<int, int> m_parents;
    /// Filled when the first pattern asks.
    PatternIndex m_patterns;
    int m_expanded = 0;
    bool m_truncated = false;
};

} // namespace lsb
