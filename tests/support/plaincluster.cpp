#include "tests/support/plaincluster.h"

#include <limits>

namespace lsb {

namespace {

/// The owner of a counter that only gathers the jobs of a question.
constexpr std::string_view question = "?";

int amountOf(Dice &dice, int rarity)
{
    return dice.oneIn(rarity) ? dice.below(12) * 5 : -1;
}

std::vector<std::string> allOf(int kind)
{
    using Names = std::vector<std::string>;
    const auto &[users, queues, hosts] =
        std::tie(PlainCluster::userNames, PlainCluster::queueNames, PlainCluster::hostNames);
    return std::array{Names(users.begin(), users.end()), Names(queues.begin(), queues.end()),
                      Names(hosts.begin(), hosts.end())}[kind];
}

QByteArray line(const QByteArray &key, const std::string &value)
{
    return value.empty() ? QByteArray() : key + " = " + value.c_str() + '\n';
}

QByteArray line(const QByteArray &key, int amount)
{
    return line(key, amount < 0 ? std::string() : std::to_string(amount));
}

QByteArray section(const QByteArray &name, const QByteArray &lines)
{
    return "Begin " + name + '\n' + lines + "End " + name + '\n';
}

/// One of each set of jobs that the same counters count.
std::vector<std::size_t> unlikeJobs(const PlainCluster::Jobs &jobs, const std::vector<PlainCluster::Counter> &counters)
{
    std::vector<std::size_t> unlike;
    for (PlainCluster::Jobs left = jobs; left.any();) {
        std::size_t job = unlike.empty() ? 0 : unlike.back();
        while (!left[job])
            ++job;
        unlike.push_back(job);
        PlainCluster::Jobs alike = left;
        for (const PlainCluster::Counter &counter : counters)
            alike &= counter.jobs[job] ? counter.jobs : ~counter.jobs;
        left &= ~alike;
    }
    return unlike;
}

} // namespace

PlainCluster::Limit PlainCluster::limitOf(Dice &dice)
{
    Limit limit{{}, {dice.below(12) * 5, amountOf(dice, 1)}};
    if (!dice.oneIn(3))
        limit.amounts[1] = dice.oneIn(6) ? -1 : limit.amounts[0];
    if (!dice.oneIn(4))
        limit.scope[0] = {dice.pick({"all", "all", "ann", "cy", "red", "blue", "both", "late"}).toStdString(),
                          dice.pick({"", "", "", "", "bo", "blue"}).toStdString(), dice.oneIn(2)};
    if (dice.oneIn(2))
        limit.scope[1] = {dice.pick({"all", "fast", "slow"}).toStdString(), {}, dice.oneIn(3)};
    if (dice.oneIn(3))
        limit.scope[2] = {dice.pick({"all", "n1", "rack"}).toStdString(), dice.pick({"", "", "", "n2"}).toStdString(),
                          dice.oneIn(2)};
    return limit;
}

PlainCluster::Queue PlainCluster::queueOf(Dice &dice)
{
    return {{amountOf(dice, 5), amountOf(dice, 5), amountOf(dice, 8)},
            dice.oneIn(6) ? "both" : "",
            dice.oneIn(8) ? "red" : "",
            dice.oneIn(8)};
}

PlainCluster::PlainCluster(Dice &dice)
    : m_groups{{"red", {"ann", "bo"}},
               {"blue", {"cy", dice.oneIn(3) ? "bo" : "dee"}},
               {"both", {"red", "blue"}},
               {"late", {dice.oneIn(2) ? "blue" : "cy", "guest"}},
               {"rack", {"n1", "n2"}}},
      m_globalLimit(limitOf(dice)), m_queues{queueOf(dice), queueOf(dice)}, m_hostSize(amountOf(dice, 3))
{
    for (const char *key : {"ENFORCE_UG_TREE", "ENFORCE_ONE_UG_LIMITS", "GLOBAL_LIMITS"})
        m_switches[key] = dice.oneIn(4);
    for (int count = dice.below(6); count >= 0; --count)
        m_limits.push_back(limitOf(dice));
    for (const char *subject : {"ann", "red@", "blue", "default"}) {
        if (const int amount = amountOf(dice, 7); amount >= 0)
            m_userRows[subject] = amount;
    }
}

void PlainCluster::change(Dice &dice)
{
    Limit &limit = m_limits[dice.below(std::ssize(m_limits))];
    switch (dice.below(9)) {
    case 0: m_queues[0] = queueOf(dice); break;
    case 1: m_groups["red"].emplace_back("dee"); break;
    case 2: limit = limitOf(dice); break;
    case 3: m_globalLimit = limitOf(dice); break;
    case 4:
    case 5: std::next(m_switches.begin(), dice.below(std::ssize(m_switches)))->second ^= true; break;
    default: limit.amounts = limitOf(dice).amounts;
    }
}

QByteArray PlainCluster::textOf(const Limit &limit, const std::string &name)
{
    const auto &[scope, amounts] = limit;
    QByteArray lines = line("NAME", name);
    for (std::size_t kind = 0; kind < scope.size(); ++kind) {
        const char *key = scope[kind].isEach ? std::array{"PER_USER", "PER_QUEUE", "PER_HOST"}[kind]
                                             : std::array{"USERS", "QUEUES", "HOSTS"}[kind];
        lines += line(key, scope[kind].included + (scope[kind].excluded.empty() ? "" : " ~" + scope[kind].excluded));
    }
    lines += amounts[0] == amounts[1]
                 ? line("SLOTS", amounts[0])
                 : "#if time(8-18)\n" + line("SLOTS", amounts[1]) + "#else\n" + line("SLOTS", amounts[0]) + "#endif\n";
    return section("Limit", lines);
}

Files PlainCluster::files() const
{
    Files files{{"lsb.globalpolicies", textOf(m_globalLimit, "global")}};
    for (std::size_t index = 0; index < m_limits.size(); ++index)
        files["lsb.resources"] += textOf(m_limits[index], 'l' + std::to_string(index));
    QByteArray switches;
    for (const auto &[key, isOn] : m_switches)
        switches += line(key.c_str(), isOn ? "Y" : "N");
    files["lsb.params"] = section("Parameters", switches);
    for (std::size_t index = 0; index < m_queues.size(); ++index) {
        const Queue &queue = m_queues[index];
        files["lsb.queues"] += section(
            "Queue",
            line("QUEUE_NAME", queueNames[index]) + line("QJOB_LIMIT", queue.amounts[0])
                + line("UJOB_LIMIT", queue.amounts[1]) + line("HJOB_LIMIT", queue.amounts[2])
                + line("USERS", queue.users) + line("RUN_WINDOW", queue.runsOnlyByDay ? "8:00-18:00" : "")
                + line("FAIRSHARE", queue.shareHolders.empty() ? "" : "USER_SHARES[[" + queue.shareHolders + "@, 2]]"));
    }
    const auto group = [this](const std::string &name) {
        return QByteArray::fromStdString(name + " (" + joined(m_groups.at(name)) + ")\n");
    };
    QByteArray rows = "USER_NAME MAX_JOBS\n";
    for (const auto &[subject, amount] : m_userRows)
        rows += QByteArray::fromStdString(subject + ' ' + std::to_string(amount) + '\n');
    files["lsb.users"] =
        section("UserGroup", "GROUP_NAME GROUP_MEMBER\n" + group("red") + group("blue") + group("both") + group("late"))
        + section("User", rows);
    files["lsb.hosts"] = section("HostGroup", "GROUP_NAME GROUP_MEMBER\n" + group("rack"));
    if (m_hostSize >= 0)
        files["lsb.hosts"] += section("Host", "HOST_NAME MXJ\ndefault " + QByteArray::number(m_hostSize) + '\n');
    files["lsf.cluster.c"] = section("Host", "HOSTNAME server\nn[1-3] 1\n");
    return files;
}

PlainCluster PlainCluster::without(const std::set<std::string> &limits) const
{
    PlainCluster rest = *this;
    for (const std::string &name : limits)
        rest.m_limits[std::stoul(name.substr(1))].amounts = {-1, -1};
    return rest;
}

bool PlainCluster::holds(const std::string &word, const std::string &name) const
{
    const auto holdsName = [&](const std::string &member) {
        // "both" lists it first.
        const bool isTaken = m_switches.at("ENFORCE_UG_TREE") && word == "late" && member == "blue";
        return !isTaken && holds(member, name);
    };
    return word == "all" || word == name
           || (m_groups.contains(word) && std::ranges::any_of(m_groups.at(word), holdsName));
}

/// Only the caps of the chosen group and of those above it hold.
bool PlainCluster::escapes(const std::string &group, const std::string &user, const std::string &chosen) const
{
    return letsJobsChooseGroups() && !chosen.empty() && m_groups.contains(group)
           && std::ranges::count(m_groups.at(chosen), user) > 0 && !holds(group, chosen);
}

std::vector<int> PlainCluster::membersOf(int kind, const List &list) const
{
    std::vector<int> members;
    for (int position = 0; const std::string &name : allOf(kind)) {
        if ((list.included.empty() || holds(list.included, name)) && !holds(list.excluded, name))
            members.push_back(position);
        ++position;
    }
    return members;
}

void PlainCluster::add(std::vector<Counter> &all, const std::string &owner, const Scope &scope, int amount,
                       bool isHostSize) const
{
    if (amount < 0)
        return;
    const std::array members{membersOf(0, scope[0]), membersOf(1, scope[1]), membersOf(2, scope[2])};
    std::map<std::array<int, 3>, Jobs> counters;
    for (const int user : members[0]) {
        for (std::size_t choice = 0; choice < chosenGroups.size(); ++choice) {
            if (owner != question && escapes(scope[0].included, userNames[user], chosenGroups[choice]))
                continue;
            const std::size_t submitter = user * chosenGroups.size() + choice;
            for (const int queue : members[1]) {
                for (const int host : members[2])
                    counters[{user * scope[0].isEach, queue * scope[1].isEach, host * scope[2].isEach}].set(
                        (submitter * queueNames.size() + queue) * hostNames.size() + host);
            }
        }
    }
    for (const Jobs &jobs : counters | std::views::values)
        all.push_back({owner, jobs, amount, !scope[2].included.empty(), isHostSize});
}

bool PlainCluster::isReplaced(const Scope &scope, bool isDay) const
{
    return std::ranges::any_of(
        m_limits, [&](const Limit &limit) { return limit.scope == scope && limit.amounts[int(isDay)] >= 0; });
}

std::vector<PlainCluster::Counter> PlainCluster::counters(bool isDay) const
{
    std::vector<Counter> all;
    const auto addUnlessReplaced = [&](const Scope &scope, int amount, bool isHostSize = false) {
        add(all, {}, scope, isReplaced(scope, isDay) ? -1 : amount, isHostSize);
    };
    const auto rowOf = [this](const std::string &subject, int otherwise) {
        return m_userRows.contains(subject) ? m_userRows.at(subject) : otherwise;
    };
    const List each{"all", {}, true};
    for (std::size_t index = 0; index < m_limits.size(); ++index)
        add(all, 'l' + std::to_string(index), m_limits[index].scope, m_limits[index].amounts[int(isDay)]);
    if (m_switches.at("GLOBAL_LIMITS"))
        add(all, {}, m_globalLimit.scope, m_globalLimit.amounts[int(isDay)]);
    for (std::size_t index = 0; index < m_queues.size(); ++index) {
        const Queue &queue = m_queues[index];
        const List name{queueNames[index]};
        addUnlessReplaced({List(), name, List()}, queue.amounts[0]);
        addUnlessReplaced({each, name, List()}, queue.amounts[1]);
        addUnlessReplaced({List(), name, each}, queue.amounts[2]);
        for (const std::string &admitted : {queue.users, queue.shareHolders})
            add(all, {}, {List{"all", admitted}, name, List()}, admitted.empty() ? -1 : 0);
        add(all, {}, {List(), name, List()}, queue.runsOnlyByDay && !isDay ? 0 : -1);
    }
    for (const std::string user : userNames) {
        const int inherited = std::ranges::count(m_groups.at("red"), user) > 0 ? rowOf("red@", rowOf("default", -1))
                                                                               : rowOf("default", -1);
        add(all, {}, {List{user}, List(), List()},
            isReplaced({each, List(), List()}, isDay) ? -1 : rowOf(user, inherited));
    }
    for (const std::string group : {"red", "blue", "both", "late"})
        addUnlessReplaced({List{group}, List(), List()}, rowOf(group, rowOf("default", -1)));
    for (const std::string host : hostNames)
        addUnlessReplaced({List(), List(), List{host}}, m_hostSize, true);
    return all;
}

PlainCluster::Jobs PlainCluster::jobsOf(const std::string &user, const std::string &queue,
                                        const std::string &host) const
{
    std::vector<Counter> one;
    add(one, std::string(question), {List{user}, List{queue}, List{host}}, 0);
    return one.front().jobs;
}

double optimumOf(const PlainCluster::Jobs &jobs, const std::vector<PlainCluster::Counter> &counters, bool withHostSizes)
{
    // The simplex method, with Bland's rule. A row is a counter, and the last is the objective.
    constexpr double tiny = 1e-9;
    const std::vector<std::size_t> columns = unlikeJobs(jobs, counters);
    const std::size_t width = columns.size() + counters.size();
    std::vector<std::vector<double>> rows;
    std::vector<std::size_t> basis;
    const auto addRow = [&](const PlainCluster::Jobs &counted, double factor) {
        std::vector<double> &row = rows.emplace_back(width + 1);
        for (std::size_t column = 0; column < columns.size(); ++column)
            row[column] = counted[columns[column]] ? factor : 0;
    };
    for (const PlainCluster::Counter &counter : counters) {
        if ((counter.isHostSize && !withHostSizes) || (counter.jobs & jobs).none())
            continue;
        basis.push_back(columns.size() + rows.size());
        addRow(counter.jobs, 1);
        rows.back()[basis.back()] = 1;
        rows.back().back() = counter.amount;
    }
    addRow(jobs, -1);
    while (true) {
        const std::size_t column =
            std::ranges::find_if(rows.back(), [](double cost) { return cost < -tiny; }) - rows.back().begin();
        if (column >= width)
            return rows.back().back();
        const auto rank = [&](std::size_t row) {
            return std::pair(rows[row][column] > tiny ? rows[row].back() / rows[row][column]
                                                      : std::numeric_limits<double>::infinity(),
                             basis[row]);
        };
        const auto all = std::views::iota(std::size_t(0), basis.size());
        const std::size_t pivot = basis.empty() ? 0 : std::ranges::min(all, {}, rank);
        if (basis.empty() || rows[pivot][column] <= tiny)
            return std::numeric_limits<double>::infinity();
        const double scale = rows[pivot][column];
        for (double &cell : rows[pivot])
            cell /= scale;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const double factor = row == pivot ? 0 : rows[row][column];
            for (std::size_t cell = 0; cell <= width && factor != 0; ++cell)
                rows[row][cell] -= factor * rows[pivot][cell];
        }
        basis[pivot] = column;
    }
}

} // namespace lsb
