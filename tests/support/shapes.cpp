#include "tests/support/shapes.h"

#include "parser/weekset.h"

#include <algorithm>

namespace lsb {

namespace {

using Files = QMap<QString, QByteArray>;

/// With each % replaced by the number of its repetition, and each ^ by the next.
QByteArray numbered(const QByteArray &pattern, int count)
{
    QByteArray text;
    for (int index = 0; index < count; ++index)
        text += QByteArray(pattern).replace('%', QByteArray::number(index)).replace('^', QByteArray::number(index + 1));
    return text;
}

QByteArray limit(const QByteArray &lines)
{
    return "Begin Limit\n" + lines + "End Limit\n";
}

QByteArray branches(int count, const QByteArray &pattern)
{
    QByteArray text;
    for (int index = 0; index < count; ++index)
        text += branchLine(index) + QByteArray(pattern).replace('%', QByteArray::number(index + 1));
    return text + "#endif\n";
}

Files withHosts(int count, const QByteArray &resources, const QByteArray &groups)
{
    return {{"lsb.resources", limit("NAME = top\nQUEUES = q\nJOBS = 1\n") + resources},
            {"lsf.cluster.big", "Begin Host\nHOSTNAME server\n" + numbered("r%x 1\n", count) + "End Host\n"},
            {"lsb.hosts", "Begin HostGroup\nGROUP_NAME GROUP_MEMBER\n" + groups + "End HostGroup\n"}};
}

struct Recipe {
    const char *name;
    int size;
    Files (*make)(int size);
};

Files alone(const QByteArray &resources)
{
    return {{"lsb.resources", resources}};
}

Files nestedGroups(int depth)
{
    const QByteArray groups = "level0 (user0)\n" + numbered("level^ (level% user^)\n", depth - 1);
    return {{"lsb.resources", limit("NAME = top\nPER_USER = level" + QByteArray::number(depth - 1) + "\nJOBS = 1\n")},
            {"lsb.users", "Begin UserGroup\nGROUP_NAME GROUP_MEMBER\n" + groups + "End UserGroup\n"}};
}

const std::vector<Recipe> recipes{
    {"branches", 1000, [](int n) { return alone(limit("NAME = top\nQUEUES = q\n" + branches(n, "SLOTS = %\n"))); }},
    {"headers", 500,
     [](int n) { return alone(limit(branches(n, "NAME USERS JOBS\n") + "top t 1\n" + numbered("n% u% 3\n", n))); }},
    {"host patterns", 500,
     [](int n) {
         return withHosts(2 * n, numbered(limit("NAME = n%\nPER_HOST = g%\nSLOTS = ^\n"), n),
                          numbered("g% (*r%x*)\n", n));
     }},
    {"nested groups", 10'000, nestedGroups},
    {"power policies", 500,
     [](int n) {
         return withHosts(
             2 * n, numbered("Begin PowerPolicy\nNAME = p%\nHOSTS = all ~r%x\nTIME_WINDOW = 1-5\nEnd PowerPolicy\n", n),
             {});
     }},
    {"short rows", 10'000,
     [](int n) {
         return alone(limit("NAME = top\nQUEUES = q\nJOBS = 1\n")
                      + limit("USERS JOBS\n" + QByteArray("u 1\n").repeated(n)));
     }},
    {"numbered rows", 1000,
     [](int n) { return alone(limit("NAME USERS JOBS\ntop t 1\n" + numbered("lim_% u% 3\n", n))); }},
    {"one long list", 500,
     [](int n) { return alone(limit("NAME = top\nJOBS = 1\nUSERS =" + numbered(" user%", n) + '\n')); }},
    {"blank lines", 50'000,
     [](int n) { return alone(limit("NAME = top\nQUEUES = q\nJOBS = 1\n") + QByteArray(n, '\n')); }},
};

} // namespace

QList<std::pair<QString, int>> allShapes()
{
    QList<std::pair<QString, int>> shapes;
    for (const Recipe &recipe : recipes)
        shapes.emplace_back(recipe.name, recipe.size);
    return shapes;
}

Files shaped(const QString &shape, int size)
{
    return std::ranges::find_if(recipes, [&](const Recipe &recipe) { return shape == recipe.name; })->make(size);
}

Files crowdedSite(int users, bool hasOwnLimits)
{
    constexpr int hosts = 2000;
    const auto rows = [](int count, int step, const std::function<QString(int)> &rowOf) {
        QString text;
        for (int index = 0; index < count; index += step)
            text += rowOf(index) + '\n';
        return text.toUtf8();
    };
    Files files{{"lsb.resources", limit("NAME = spread\nPER_USER = all\nPER_HOST = all\nSLOTS = 48\n")},
                {"lsb.users", ""},
                {"lsb.hosts", ""}};
    QByteArray &limits = files["lsb.resources"];
    if (hasOwnLimits) {
        limits +=
            limit("USERS SLOTS\n" + rows(users, 1, [](int n) { return QString("u%1 %2").arg(n).arg(30 + n % 20); }));
        limits +=
            limit("HOSTS SLOTS\n" + rows(hosts, 1, [](int n) { return QString("h%1 %2").arg(n).arg(30 + n % 20); }));
        return files;
    }
    const auto groups = [&](const QByteArray &section, const char *stem, const char *member, int count, int size) {
        const auto groupOf = [&](int n) {
            return QString("%1%2 (%3)").arg(stem).arg(n).arg(rows(size, 1, [&](int i) {
                                                                 return member + QString::number(n * size + i);
                                                             }).simplified());
        };
        return "Begin " + section + "\nGROUP_NAME GROUP_MEMBER\n" + rows(count, 1, groupOf) + "End " + section + '\n';
    };
    const int teams = users / 25;
    limits += limit("USERS SLOTS\n" + rows(teams, 1, [](int n) { return QString("team%1 %2").arg(n).arg(500 + n); }));
    limits += limit("USERS QUEUES SLOTS\n"
                    + rows(users, 5, [](int n) { return QString("u%1 q%2 %3").arg(n).arg(n % 20).arg(10 + n % 90); }));
    limits += limit("PER_USER HOSTS SLOTS\n" + rows(teams, 1, [](int n) {
                        return QString("team%1 rack%2 %3").arg(n).arg(n % 100).arg(60 + n % 40);
                    }));
    limits +=
        limit("PER_HOST SLOTS\n" + rows(hosts, 4, [](int n) { return QString("h%1 %2").arg(n).arg(8 + n % 30); }));
    files["lsb.users"] = groups("UserGroup", "team", "u", teams, 25);
    files["lsb.hosts"] = groups("HostGroup", "rack", "h", 100, hosts / 100);
    files["lsb.queues"] = numbered("Begin Queue\nQUEUE_NAME = q%\nEnd Queue\n", 20);
    files["lsf.cluster.big"] = "Begin Host\nHOSTNAME server\n" + numbered("h% 1\n", hosts) + "End Host\n";
    return files;
}

QByteArray branchLine(int index)
{
    const auto time = [](int minute) {
        return QString::asprintf("%d:%d:%02d", minute / minutesPerDay % 7, minute % minutesPerDay / 60, minute % 60)
            .toUtf8();
    };
    return (index == 0 ? "#if time(" : "#elif time(") + time(index) + '-' + time(index + 1) + ")\n";
}

} // namespace lsb
