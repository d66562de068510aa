#pragma once

#include "tests/support/randomfiles.h"
#include "tests/support/testing.h"

#include <bitset>
#include <set>

namespace lsb {

/// A random cluster that knows its own counters, job by job, without any of the program's reading.
class PlainCluster
{
public:
    static constexpr std::array userNames{"ann", "bo", "cy", "dee", "stranger", "guest"};
    static constexpr std::array queueNames{"fast", "slow"};
    static constexpr std::array hostNames{"n1", "n2", "n3"};
    /// What a job names with bsub -G. It matters only with ENFORCE_ONE_UG_LIMITS, and only for the group's own members.
    static constexpr std::array chosenGroups{"", "red", "blue", "late"};
    /// A bit for each user with each choice in each queue on each host.
    using Jobs = std::bitset<userNames.size() * chosenGroups.size() * queueNames.size() * hostNames.size()>;

    struct Counter {
        std::string owner;
        Jobs jobs;
        int amount;
        bool namesHosts;
        bool isHostSize = false;
    };

    explicit PlainCluster(Dice &dice);
    /// Draws one limit or one queue anew, adds a member to a group, or turns a switch of lsb.params.
    void change(Dice &dice);

    Files files() const;
    /// Those limits keep their names, and lose their amounts.
    PlainCluster without(const std::set<std::string> &limits) const;
    bool letsJobsChooseGroups() const { return m_switches.at("ENFORCE_ONE_UG_LIMITS"); }
    /// Day is from 08:00 to 18:00.
    std::vector<Counter> counters(bool isDay) const;
    /// Of a user or a group, a queue, and a host or a group. An empty name stands for all.
    Jobs jobsOf(const std::string &user, const std::string &queue, const std::string &host) const;

private:
    struct List {
        /// Empty where the key is absent.
        std::string included = {};
        std::string excluded = {};
        bool isEach = false;

        bool operator==(const List &) const = default;
    };
    using Scope = std::array<List, 3>;
    struct Limit {
        Scope scope;
        /// By night and by day. -1 for none.
        std::array<int, 2> amounts;
    };
    struct Queue {
        /// QJOB_LIMIT, UJOB_LIMIT and HJOB_LIMIT.
        std::array<int, 3> amounts;
        std::string users;
        std::string shareHolders;
        bool runsOnlyByDay;
    };

    static Limit limitOf(Dice &dice);
    static Queue queueOf(Dice &dice);
    static QByteArray textOf(const Limit &limit, const std::string &name);
    bool holds(const std::string &word, const std::string &name) const;
    bool escapes(const std::string &group, const std::string &user, const std::string &chosen) const;
    /// Their positions among all of the kind.
    std::vector<int> membersOf(int kind, const List &list) const;
    void add(std::vector<Counter> &all, const std::string &owner, const Scope &scope, int amount,
             bool isHostSize = false) const;
    bool isReplaced(const Scope &scope, bool isDay) const;

    std::map<std::string, std::vector<std::string>> m_groups;
    std::vector<Limit> m_limits;
    Limit m_globalLimit;
    std::map<std::string, bool> m_switches;
    std::array<Queue, 2> m_queues;
    std::map<std::string, int> m_userRows;
    int m_hostSize;
};

/// The optimum of the linear programme: the most that the jobs can use together. Infinite if nothing bounds it.
double optimumOf(const PlainCluster::Jobs &jobs, const std::vector<PlainCluster::Counter> &counters,
                 bool withHostSizes);

} // namespace lsb
