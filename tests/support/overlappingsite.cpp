#include "tests/support/overlappingsite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>

#include <cmath>
#include <random>

namespace lsb {

namespace {

constexpr int hostsPerRack = 40;
constexpr int racksPerHall = 10;

QString siteSection(const QString &kind, const QStringList &lines)
{
    return "Begin " + kind + '\n' + lines.join('\n') + "\nEnd " + kind + "\n\n";
}

QString groupRow(const QString &name, const QStringList &members)
{
    return name + " (" + members.join(' ') + ')';
}

/// Deals the members out to the groups in turn.
QStringList shareOf(const QStringList &members, qsizetype group, qsizetype groups)
{
    QStringList share;
    for (qsizetype index = group; index < members.size(); index += groups)
        share << members[index];
    return share;
}

class SiteWriter
{
public:
    explicit SiteWriter(const OverlappingSite &site) : m_site(site), m_engine(site.seed)
    {
        for (const QString &rack : m_racks) {
            for (int host = 0; host < hostsPerRack; ++host)
                m_hosts << rack + 'n' + QString::number(host);
        }
        for (int queue = 0; queue < std::lround(40 * std::sqrt(site.scale)); ++queue)
            m_queues << 'q' + QString::number(queue);
        while (m_schedules.size() < 60) {
            m_schedules << schedule();
            m_schedules.removeDuplicates();
        }
    }

    QMap<QString, QByteArray> files()
    {
        QMap<QString, QString> texts{{"lsf.conf", "LSF_UNIT_FOR_LIMITS=GB\n"}};
        texts["lsb.users"] = users();
        texts["lsb.hosts"] = hosts();
        texts["lsb.resources"] = generalLimits();
        texts["lsb.resources"] += narrowLimits();
        texts["lsb.resources"] += otherSections();
        for (const QString &name : m_queues)
            texts["lsb.queues"] += queue(name);
        for (const QString &app : m_apps)
            texts["lsb.applications"] += siteSection("Application", {"NAME = " + app});
        for (const QString &owners : m_departments)
            texts["lsb.serviceclasses"] += siteSection("ServiceClass", {"NAME = sc_" + owners, "GOALS = [GUARANTEE]",
                                                                        "ACCESS_CONTROL = USERS[" + owners + ']'});
        texts["lsf.shared"] = siteSection("Cluster", {"ClusterName", "site"})
                              + table("Resource", "RESOURCENAME TYPE CONSUMABLE", m_licences, " Numeric Y");
        texts["lsf.cluster.site"] = table("Host", "HOSTNAME model type server RESOURCES", m_hosts, " ! ! 1 ()");
        texts["quota.csv"] = quotaSheet();
        QMap<QString, QByteArray> files{{"jobs.json", jobs()}};
        for (const auto &[name, text] : texts.asKeyValueRange())
            files[name] = text.toUtf8();
        return files;
    }

private:
    int count(int atScaleOne) const { return std::max(1, int(std::lround(atScaleOne * m_site.scale))); }
    int between(int least, int most) { return least + int(m_engine() % (most - least + 1)); }
    bool chance(int percent) { return between(1, 100) <= percent; }
    QString tens(int least, int most) { return QString::number(10 * between(least, most)); }
    const QString &any(const QStringList &names) { return names[between(0, int(names.size()) - 1)]; }

    QStringList numbered(const QString &stem, int atScaleOne) const
    {
        QStringList names;
        for (int number = 0; number < count(atScaleOne); ++number)
            names << stem + QString::number(number);
        return names;
    }

    QStringList some(const QStringList &names, int least, int most)
    {
        const qsizetype wanted = std::min<qsizetype>(between(least, most), names.size());
        QStringList chosen;
        QSet<QString> seen;
        while (chosen.size() < wanted) {
            const QString &name = any(names);
            if (!seen.contains(name))
                chosen << *seen.insert(name);
        }
        return chosen;
    }

    static QString table(const QString &kind, const QString &header, const QStringList &names, const QString &cells)
    {
        return siteSection(kind, {header, names.join(cells + '\n') + cells});
    }

    QString schedule()
    {
        const QString morning = QString::number(between(5, 10));
        const QString evening = QString::number(between(16, 22));
        const QString minute = chance(33) ? "30" : "00";
        return any({"time(%1:%3-%2:00)", "time(%2:%3-%1:00)", "time(5:%2:%3-1:%1:00)",
                    "time(1:%1:00-5:%2:00) && time(%1:%3-%2:00)"})
            .arg(morning, evening, minute);
    }

    QString users()
    {
        QStringList groups{"GROUP_NAME GROUP_MEMBER"};
        for (qsizetype team = 0; team < m_teams.size(); ++team)
            groups << groupRow(m_teams[team], shareOf(m_users, team, m_teams.size()) + some(m_users, 0, 3));
        for (const QString &crew : m_crews)
            groups << groupRow(crew, some(m_users, 5, 60));
        for (qsizetype index = 0; index < m_departments.size(); ++index)
            groups << groupRow(m_departments[index], shareOf(m_teams, index, m_departments.size()));
        for (qsizetype index = 0; index < m_divisions.size(); ++index)
            groups << groupRow(m_divisions[index], shareOf(m_departments, index, m_divisions.size()));
        QStringList rows{"USER_NAME MAX_JOBS"};
        for (const QString &user : some(m_users, count(40), count(40)))
            rows << user + ' ' + tens(2, 30);
        for (const QString &team : some(m_teams, count(15), count(15)))
            rows << team + "@ " + tens(10, 60);
        return siteSection("UserGroup", groups) + siteSection("User", rows << "default 20000");
    }

    QString hosts()
    {
        QStringList rows{"HOST_NAME MXJ r1m pg ls tmp DISPATCH_WINDOW"};
        QStringList groups{"GROUP_NAME GROUP_MEMBER"};
        for (qsizetype rack = 0; rack < m_racks.size(); ++rack) {
            const QString size = any({"32", "48", "64", "96", "128"});
            for (const QString &host : m_hosts.mid(rack * hostsPerRack, hostsPerRack))
                rows << host + ' ' + size + " () () () () ()";
            groups << groupRow(m_racks[rack], {m_racks[rack] + "n[0-39]"});
        }
        for (qsizetype hall = 0; hall < m_halls.size(); ++hall)
            groups << groupRow(m_halls[hall], m_racks.mid(hall * racksPerHall % m_racks.size(), racksPerHall));
        for (const QString &model : m_models)
            groups << groupRow(model, some(m_racks, 3, 30));
        return siteSection("Host", rows) + siteSection("HostGroup", groups);
    }

    QString queue(const QString &name)
    {
        QStringList lines{"QUEUE_NAME = " + name};
        if (chance(50))
            lines << "UJOB_LIMIT = " + tens(5, 100);
        if (chance(40))
            lines << "QJOB_LIMIT = " + tens(100, 2000);
        if (chance(15))
            lines << "HJOB_LIMIT = " + any({"8", "16", "32"});
        if (chance(20))
            lines << "RUN_WINDOW = " + any({"18:00-6:00", "19:00-7:00", "20:00-8:00", "21:00-5:00", "18:00-8:00"});
        if (chance(40))
            lines << "USERS = " + some(m_departments + m_divisions, 1, 5).join(' ');
        if (chance(70))
            lines << "HOSTS = " + some(m_halls + m_models, 1, 6).join(' ');
        return siteSection("Queue", lines);
    }

    /// In so many of a hundred cases, it is three times as much outside some schedule.
    QString amount(const QString &key, int least, int most, int timed)
    {
        const int value = 10 * between(least, most);
        if (!chance(timed))
            return key + " = " + QString::number(value);
        return QString("#if %1\n%2 = %3\n#else\n%2 = %4\n#endif").arg(any(m_schedules), key).arg(value).arg(3 * value);
    }

    QString limit(const QString &name, const QStringList &lines)
    {
        return "# CHG-" + tens(100, 999) + '\n' + siteSection("Limit", QStringList("NAME = " + name) + lines);
    }

    QStringList groupsWithTotal() const { return m_site.hasLargeTotals ? m_groups : m_teams + m_crews; }

    QString generalLimits()
    {
        const QStringList favoured = some(m_users, count(60), count(60));
        QString text = limit("user_default", {"PER_USER = all ~" + favoured.join(" ~"), "SLOTS = 800"});
        text += limit("host_mem", {"PER_HOST = all", "MEM = 90%"});
        text += limit("spread", {"PER_USER = all", "PER_HOST = all", "SLOTS = 48"});
        for (const QString &user : favoured)
            text += limit("vip_" + user, {"USERS = " + user, amount("SLOTS", 90, 200, 10)});
        QStringList totals{"NAME USERS SLOTS JOBS"};
        for (const QString &group : groupsWithTotal())
            totals << QString("grp_%1 %1 %2 -").arg(group, tens(50, 600));
        QStringList quotas{"NAME PROJECTS SLOTS MEM"};
        for (const QString &project : m_projects)
            quotas << QString("p_%1 %1 %2 -").arg(project, tens(30, 300));
        text += siteSection("Limit", totals) + siteSection("Limit", quotas);
        for (const QString &name : m_queues)
            text += limit("tot_" + name, {"QUEUES = " + name, amount("SLOTS", 200, 3000, 40)});
        for (const QString &app : m_apps)
            text += limit("a_" + app, {"APPS = " + app, amount("SLOTS", 50, 600, 10)});
        return text;
    }

    QString narrowLimits()
    {
        const auto queues = [this] { return "QUEUES = " + some(m_queues, 1, 3).join(' '); };
        const QStringList places = m_racks + m_halls + m_models;
        QString text;
        for (const QString &name : numbered("day", 400))
            text += limit(name, {"USERS = " + any(m_groups), queues(), amount("SLOTS", 10, 150, 70)});
        for (const QString &name : numbered("each", 300))
            text += limit(name,
                          {"PER_USER = " + any(m_groups), queues(), amount(chance(33) ? "JOBS" : "SLOTS", 2, 40, 40)});
        for (const QString &name : numbered("near", 200))
            text += limit(name, {"USERS = " + any(m_groups), "HOSTS = " + some(places, 1, 3).join(' '),
                                 amount(chance(50) ? "SLOTS" : "MEM", 20, 200, 20)});
        for (const QString &name : numbered("weak", 100))
            text += limit(name, {"PER_HOST = " + any(chance(70) ? m_racks : m_hosts), amount("SLOTS", 1, 3, 20)});
        for (const QString &name : numbered("l", 250)) {
            QStringList pairs;
            for (const QString &licence : some(m_licences, 1, 3))
                pairs << QString("[%1,%2]").arg(licence).arg(between(5, 200));
            text += limit(name, {"USERS = " + any(m_groups), "RESOURCE = " + pairs.join(' ')});
        }
        for (const QString &name : numbered("pq", 120))
            text += limit(name,
                          {"PROJECTS = " + any(m_projects), "QUEUES = " + any(m_queues), amount("SLOTS", 10, 100, 30)});
        return text;
    }

    QString otherSections()
    {
        QString text;
        for (const QString &name : numbered("pool", 30)) {
            QStringList shares;
            for (const QString &owners : some(m_departments, 2, 5))
                shares << QString("[sc_%1,%2%]").arg(owners).arg(between(5, 20));
            text += siteSection("GuaranteedResourcePool",
                                {"NAME = " + name, "TYPE = slots", "HOSTS = " + some(m_racks, 2, 6).join(' '),
                                 "DISTRIBUTION = " + shares.join(' '),
                                 "LOAN_POLICIES = QUEUES[" + any(m_queues) + "] DURATION[30]"});
        }
        for (const QString &name : numbered("rsv", 5))
            text += siteSection("ResourceReservation", {"NAME = " + name, "USERS = " + any(m_teams),
                                                        "HOSTS = " + any(m_halls), "TIME_WINDOW = 8:00-18:00"});
        for (const QString &rack : m_racks.last(count(5)))
            text += siteSection("PowerPolicy", {"NAME = sleep_" + rack, "HOSTS = " + rack, "TIME_WINDOW = 23:00-5:00",
                                                "MIN_IDLE_TIME = 60"});
        return text;
    }

    QString quotaSheet()
    {
        QString text = "NAME,SLOTS\n";
        for (const QString &project : m_projects)
            text += "p_" + project + ',' + tens(30, 300) + '\n';
        for (const QString &group : groupsWithTotal())
            text += "grp_" + group + ',' + tens(50, 600) + '\n';
        return text;
    }

    QByteArray jobs()
    {
        QJsonArray records;
        for (int number = 0; number < count(20'000); ++number) {
            const bool runs = chance(70);
            const QString size = any({"1", "1", "1", "4", "8"});
            records << QJsonObject{{"JOBID", QString::number(1000 + number)},
                                   {"STAT", runs ? "RUN" : "PEND"},
                                   {"USER", any(m_users)},
                                   {"QUEUE", any(m_queues)},
                                   {"PROJ_NAME", any(m_projects)},
                                   {"APPLICATION", any(m_apps)},
                                   {"EXEC_HOST", runs ? size + '*' + any(m_hosts) : QString()}};
        }
        return QJsonDocument(QJsonObject{{"COMMAND", "bjobs"}, {"JOBS", records.size()}, {"RECORDS", records}})
            .toJson();
    }

    OverlappingSite m_site;
    std::mt19937 m_engine;
    QStringList m_users = numbered("user", 5000);
    QStringList m_teams = numbered("team", 200);
    QStringList m_crews = numbered("crew", 70);
    QStringList m_departments = numbered("dept", 25);
    QStringList m_divisions = numbered("div", 5);
    QStringList m_groups = m_teams + m_crews + m_departments + m_divisions;
    QStringList m_racks = numbered("rack", 250);
    QStringList m_halls = numbered("hall", 25);
    QStringList m_models = numbered("model", 15);
    QStringList m_projects = numbered("prj", 200);
    QStringList m_licences = numbered("lic", 40);
    QStringList m_apps = numbered("app", 30);
    QStringList m_hosts;
    QStringList m_queues;
    QStringList m_schedules;
};

} // namespace

QMap<QString, QByteArray> OverlappingSite::files() const
{
    return SiteWriter(*this).files();
}

} // namespace lsb
