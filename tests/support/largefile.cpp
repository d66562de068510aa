#include "tests/support/largefile.h"

#include <QRegularExpression>
#include <QTime>

namespace lsb {

QByteArray largeFile(int lines)
{
    const QString unit = R"(# Agreed with team %1; ask them before you lower it.
Begin Limit
NAME     = team%1_short
PER_USER = group%2 ~user%3
QUEUES   = queue%4
#if time(%5:00-18:00)
SLOTS    = 40
#else
SLOTS    = 160  # the night shift
#endif
End Limit

Begin Limit
NAME     = team%1_memory
PER_HOST = rack%6
PROJECTS = project%1
MEM      = 90%
RESOURCE = [simlic,12] [synlic,2]
End Limit

Begin Limit
NAME           USERS                  PER_PROJECT   SLOTS  JOBS  MEM
team%1_a       (user%3 user%2)        alpha%1       100    -     -
team%1_b       group%2                beta%1        -      25    512000
#if time(1:8:00-5:18:00)
team%1_c       group%2                gamma%1       800    -     -
#endif
-              user%3                 delta%1       8      4     -      # on trial
End Limit

)";
    const QString rarer = R"(Begin GuaranteedResourcePool
NAME          = pool%1
TYPE          = slots
HOSTS         = rack%2
DISTRIBUTION  = [tapeout,45%] [nightly,35%] [adhoc,15%]
LOAN_POLICIES = QUEUES[all] DURATION[15]
End GuaranteedResourcePool

Begin ResourceReservation
NAME        = course%1
USERS       = group%2
TIME_WINDOW = 2:9:00-2:17:00 4:9:00-4:13:00
End ResourceReservation

Begin PowerPolicy
NAME          = night%1
HOSTS         = node%1
TIME_WINDOW   = 22:00-6:00 CET
MIN_IDLE_TIME = 30
End PowerPolicy

)";
    QByteArray file;
    for (qsizetype i = 0, count = 0; count < lines; ++i) {
        const auto number = [](qsizetype n) { return QString::number(n); };
        QString part =
            unit.arg(number(i), number(i % 500), number(i % 5000), number(i % 40), number(6 + i % 4), number(i % 250));
        if (i % 5 == 0)
            part += rarer.arg(number(i), number(i % 250));
        file += part.toUtf8();
        count += part.count('\n');
    }
    return file;
}

QMap<QString, QByteArray> scatteredFiles(int lines)
{
    constexpr int includes = 10;
    const QString separator = "# Agreed";
    const QRegularExpression condition(R"(time\(\d:00-18:00\))");
    const QStringList teams = QString(largeFile(lines)).split(separator, Qt::SkipEmptyParts);
    QMap<QString, QByteArray> files;
    for (int i = 0; i < teams.size(); ++i) {
        const QTime start = QTime(0, 0).addSecs(60 * (i % 720));
        const QTime end = QTime(12, 0).addSecs(60 * (i / 720 + i % 7));
        QString team = separator + teams[i];
        team.replace(condition, QString("time(%1-%2)").arg(start.toString("H:mm"), end.toString("H:mm")));
        files[i % 2 == 0 ? "lsb.resources" : QString("part%1").arg(i / 2 % includes)] += team.toUtf8();
    }
    for (int part = 0; part < includes; ++part)
        files["lsb.resources"] += QString("#INCLUDE \"part%1\"\n").arg(part).toUtf8();
    return files;
}

QMap<QString, QByteArray> largeCluster(int users)
{
    const auto run = [](const char *stem, int first, int count) {
        QByteArrayList names;
        for (int i = first; i < first + count; ++i)
            names << stem + QByteArray::number(i);
        return " (" + names.join(' ') + ")\n";
    };
    const auto groups = [&](const char *stem, int count, const char *members, int each) {
        QByteArray rows;
        for (int i = 0; i < count; ++i)
            rows += stem + QByteArray::number(i) + run(members, i * each, each);
        return rows;
    };
    QMap<QString, QByteArray> files;
    QByteArray &hosts = files["lsf.cluster.large"] = "Begin Host\nHOSTNAME model type server RESOURCES\n";
    for (int i = 0; i < 10'000; ++i)
        hosts += "node" + QByteArray::number(i) + " ! X86_64 1 ()\n";
    hosts += "End Host\n";
    files["lsb.hosts"] = "Begin Host\nHOST_NAME MXJ\ndefault 32\nEnd Host\nBegin HostGroup\nGROUP_NAME GROUP_MEMBER\n"
                         + groups("site", 5, "aisle", 5) + groups("aisle", 25, "rack", 10)
                         + groups("rack", 250, "node", 40) + "End HostGroup\n";
    files["lsb.users"] = "Begin UserGroup\nGROUP_NAME GROUP_MEMBER\n" + groups("division", 5, "unit", 10)
                         + groups("unit", 50, "group", 10) + groups("group", 500, "user", users / 500)
                         + "End UserGroup\n";
    for (int i = 0; i < 40; ++i)
        files["lsb.queues"] += "Begin Queue\nQUEUE_NAME = queue" + QByteArray::number(i) + "\nEnd Queue\n";
    return files;
}

} // namespace lsb
