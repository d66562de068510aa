#include "model/ask/explanationwords.h"
#include "model/ask/review.h"
#include "model/words/diffwords.h"
#include "tests/support/lab.h"
#include "tests/support/testing.h"

#include <QRegularExpression>
#include <QTest>

namespace lsb {

namespace {

QByteArray queueNamed(const QByteArray &name, const QByteArray &lines)
{
    return "Begin Queue\nQUEUE_NAME = " + name + '\n' + lines + "\nEnd Queue\n";
}

QByteArray section(const QByteArray &name, const QByteArray &lines)
{
    return "Begin " + name + '\n' + lines + "\nEnd " + name + '\n';
}

QByteArray right(const QByteArray &users)
{
    return section("ResourceReservation", "NAME = r\nUSERS = " + users);
}

/// In these files, «old|new» stands for what differs between the two versions.
Review reviewOf(const Files &both, const ClusterWeek &week = ClusterWeek(Moment()))
{
    static const QRegularExpression change("«([^|]*)\\|([^»]*)»");
    const auto version = [&](const char *kept) {
        Files files = lab({});
        for (const auto &[name, bytes] : both.asKeyValueRange())
            files[name] = QString(bytes).replace(change, kept).toUtf8();
        return analysedWithCluster(files);
    };
    return Review::of(Impact(version("\\1"), version("\\2"), week), {});
}

QStringList linesOf(const Review &review)
{
    QStringList lines;
    std::ranges::transform(review.lines, std::back_inserter(lines), &ReviewLine::text);
    return lines;
}

void addRow(const char *title, const Files &files, const QStringList &lines)
{
    QTest::newRow(title) << files << lines;
}

void addQueueRows()
{
    const auto add = [](const char *title, const QByteArray &keys, const QStringList &lines) {
        addRow(title, {{"lsb.queues", queueNamed("q", keys) + queueNamed("r", {})}}, lines);
    };
    const QString unread = "? q (lsb.queues) – %1 Cannot tell: some of its lines were not understood.";
    const QString unjudged = "? lsb.queues – Cannot tell what these changes do: q (%1).";
    add("a run limit", "RUNLIMIT = «20|90»", {unjudged.arg("RUNLIMIT")});
    add("a misspelt key", "«|UJOB_LIMT = 4»", {unjudged.arg("UJOB_LIMT")});
    add("the hours of a key", "#if time(8-«18|20»)\nRUNLIMIT = 20\n#endif", {unjudged.arg("RUNLIMIT")});
    add("a window that suspends", "«DISPATCH|RUN»_WINDOW = 8:00-18:00",
        {"? q (lsb.queues) – DISPATCH_WINDOW of q: daily 08:00 to 18:00 → always. RUN_WINDOW of q: always → daily "
         "08:00 to 18:00. Cannot tell what these changes do: q (RUN_WINDOW)."});
    add("a window that is judged", "RUN_WINDOW = 8:00-«18|17»:00",
        {"▼ q (lsb.queues) – RUN_WINDOW of q: daily 08:00 to 18:00 → daily 08:00 to 17:00. Less for queue q.\n    "
         "queue q: no limit → 0 slots, daily 17:00 to 18:00."});
    add("a window that is not understood", "DISPATCH_WINDOW = {{ «day|night» }}", {unjudged.arg("DISPATCH_WINDOW")});
    add("the hours of inherited shares", "#if time(8-«18|9»)\nFAIRSHARE_QUEUES = r\n#endif",
        {unjudged.arg("FAIRSHARE_QUEUES")});
    add("what only orders or describes", "PRIORITY = «1|2»\nDESCRIPTION = «a|b»", {});
    add("layout and case", "«RUNLIMIT = 20|runlimit=20 # minutes»", {});
    add("a cap becomes a placeholder", "UJOB_LIMIT = «10|{{ n }}»", {unread.arg("UJOB_LIMIT of q: 10 → {{ n }}.")});
    add("another placeholder", "UJOB_LIMIT = ${«A|B»}", {unread.arg("UJOB_LIMIT of q: ${A} → ${B}.")});
    add("a slip in a cap", "QJOB_LIMIT = «100|10 0»", {unread.arg("QJOB_LIMIT of q: 100 → 10 0.")});
    add("users become a placeholder", "USERS = «a|@USERS@»", {unread.arg("USERS of q: “a” → @USERS@.")});
    add("shares are inherited", "FAIRSHARE = USER_SHARES[[laser,1]]\n«|FAIRSHARE_QUEUES = r»",
        {"▼ r (lsb.queues) – By FAIRSHARE, r is open to “laser” instead of all. Less for each user except laser in "
         "queue r.\n    each user except laser in queue r: no limit → 0 slots."});
}

void addHostRows()
{
    const auto add = [](const char *title, const QByteArray &rows, const QStringList &lines) {
        addRow(title, {{"lsb.hosts", section("Host", "HOST_NAME MXJ\n" + rows)}}, lines);
    };
    const QString unsized = "? %1 Cannot tell for %2: in one version it is the number of CPUs, which no file tells.";
    const QString ownRow = "n1 (lsb.hosts) – n1 gets a row of its own, without a fixed limit.";
    const QString all = "n1, n2, n3 and n4";
    add("CPUs to none", "default «!|()»", {unsized.arg("MXJ (lsb.hosts) –", all)});
    add("CPUs to a number", "default «!|128»",
        {unsized.arg("default (lsb.hosts) – MXJ of default: no fixed number → 128.", all)});
    add("a row beats the CPUs", "«|n1 128»\ndefault !",
        {unsized.arg("n1 (lsb.hosts) – MXJ of n1: no fixed number → 128.", "n1")});
    add("the CPUs beat the default", "«|n1 !»\ndefault 32", {unsized.arg(ownRow, "n1")});
    add("a row that says the same", "«|n1 !»\ndefault !",
        {"= " + ownRow + " No effect: everybody can use as much as before."});
    add("a cut beside CPUs", "n1 «8|4»\ndefault !",
        {"▼ n1 (lsb.hosts) – MXJ of n1: 8 → 4. Less for n1.\n    n1: 8 → 4 slots."});
    addRow(
        "a model under a filter",
        {{"lsf.cluster.c", section("Host", "HOSTNAME model server\nn1 «Fast|Slow» 1")},
         {"lsb.resources", poolNamed("p", "RES_SELECT = cpuf>70\nDISTRIBUTION = [s,50%]\n")}},
        {"● n1 (lsf.cluster) – n1 has another model, type or resource. The filter of “p” may now take other hosts."});
}

void addClusterRows()
{
    const QString unjudged = "? %1 – Cannot tell what these changes do: %2.";
    addRow("a default application", {{"lsb.params", section("Parameters", "«|DEFAULT_APPLICATION = sim»")}},
           {unjudged.arg("lsb.params", "DEFAULT_APPLICATION")});
    addRow("a group's placeholder", {{"lsb.users", section("UserGroup", "GROUP_NAME GROUP_MEMBER\ng ({{ «a|b» }})")}},
           {unjudged.arg("lsb.users", "g (GROUP_MEMBER)")});
    addRow("a share is lost beside a name that ends in others",
           {{"lsb.users",
             section("UserGroup", "GROUP_NAME GROUP_MEMBER USER_SHARES\ng (brothers b) ([brothers,1]« [b,1]|»)")}},
           {unjudged.arg("lsb.users", "g (USER_SHARES)")});
    addRow("columns in another order",
           {{"lsb.users", section("User", "«USER_NAME MAX_PEND_JOBS\na 5|MAX_PEND_JOBS USER_NAME\n5 a»")}}, {});
    addRow("MXJ by day",
           {{"lsb.hosts", section("Host", "HOST_NAME MXJ\n#if time(8-18)\nn1 «!|()»\n#else\nn1 8\n#endif")}},
           {unjudged.arg("lsb.hosts", "n1 (MXJ)")});
    addRow(
        "fair-share groups as owners",
        {{"lsb.serviceclasses", section("ServiceClass", "NAME = s\nACCESS_CONTROL = «USERS|FAIRSHARE_GROUPS»[laser]")}},
        {unjudged.arg("lsb.serviceclasses", "s (ACCESS_CONTROL)")});
    addRow("a comment beside unknown owners",
           {{"lsb.users", lab({})["lsb.users"] + "«|# more»"},
            {"lsb.serviceclasses", section("ServiceClass", "NAME = s\nACCESS_CONTROL = LATER_KIND[laser]")}},
           {});
    addRow("a secret stays untold", {{"lsf.conf", "LSF_EAUTH_KEY=«one|two»\nLSF_LOGDIR=/«a|b»\n"}},
           {unjudged.arg("lsf.conf", "LSF_EAUTH_KEY")});
    addRow("a row that lacks cells",
           {{"lsb.users", section("User", "USER_NAME MAX_PEND_JOBS MAX_JOBS JL/P\na «100|1»")}},
           {unjudged.arg("lsb.users", "a (MAX_PEND_JOBS)")});
    addRow("a module", {{"lsb.modules", section("PluginModule", "SCH_PLUGIN RB_PLUGIN\n«schmod_advrsv ()|»")}},
           {unjudged.arg("lsb.modules", "schmod_advrsv (SCH_PLUGIN)")});
    addRow("an #if without its end",
           {{"lsb.users", section("User", "USER_NAME MAX_JOBS\n#if time(8-18)\na 5\n«#endif|»")}},
           {"? lsb.users – Cannot tell: it has changed, and was not read whole (read in part: at lsb.users:3 there is "
            "an #if block that is not whole)."});
    addRow("a global limit above a local one",
           {{"lsb.params", section("Parameters", "GLOBAL_LIMITS = Y")},
            {"lsb.globalpolicies", limitNamed("g", "USERS = a\nSLOTS = «400|20»\n")},
            {"lsb.resources", limitNamed("x", "USERS = a\nSLOTS = 10\n")}},
           {"? g (lsb.globalpolicies) – Cannot tell: no ceiling moves here, but other clusters use up the same "
            "counter."});
}

void addOwnRows()
{
    const auto add = [](const char *title, const QByteArray &file, const QString &line) {
        addRow(title, {{"lsb.resources", file}}, {line});
    };
    add("others become ineligible",
        limitNamed("each", "PER_USER = all\nJOBS = 5\n")
            + limitNamed("x", "PER_USER = a«| b»\nJOBS = 5\nINELIGIBLE = Y\n"),
        "● x – Users: b added. No ceiling moves, but other pending jobs may count as ineligible.");
    add("a member keeps a right", right("laser« f|»"),
        "= r – Users: f removed. No effect: its lists hold the same as before.");
    add("a member loses a right", right("laser«| ~f»"), "▼ r – Users: f excluded. f may no longer reserve all hosts.");
    add("a group is spelt out", poolNamed("p", "HOSTS = «rack|n2 n1»\nDISTRIBUTION = [s,50%]\n"),
        "= p – Hosts: n2 and n1 added. Hosts: rack removed. No effect: its lists hold the same as before.");
}

void addTimedRows()
{
    const auto byDay = [](const QByteArray &day, const QByteArray &night) {
        return "#if time(8-18)\n" + day + "\n#else\n" + night + "\n#endif\n";
    };
    const auto pool = [](const QByteArray &name, const QByteArray &hosts) {
        return poolNamed(name, "HOSTS = " + hosts + "\nDISTRIBUTION = [s,50%]\n");
    };
    const QByteArray first = pool("p", "n1");
    const QByteArray second = pool("q", "rack");
    addRow("another order at night",
           {{"lsb.resources", byDay(first + second, "«" + first + second + '|' + second + first + "»")}},
           {"● Order of pools – The order of pools changes from p q to q p. n1 moves from “p” to “q”, daily 18:00 to "
            "08:00.\n    all of p: 100 → 0 slots, daily 18:00 to 08:00.\n    s in p: 50 → 0 slots, daily 18:00 to "
            "08:00.\n    all of q: 100 → 200 slots, daily 18:00 to 08:00.\n    s in q: 50 → 100 slots, daily 18:00 to "
            "08:00."});
    const QByteArray day = byDay(first, {});
    const QByteArray night = byDay({}, second);
    addRow("the order of pools that never meet", {{"lsb.resources", "«" + day + night + '|' + night + day + "»"}}, {});
    const QByteArray hosts = lab({})["lsb.hosts"].replace(" n2", "« n2|»");
    const QString smaller = "▼ rack (lsb.hosts) – n2 leaves rack. n2 no longer belongs to “p”, daily 18:00 to 08:00. "
                            "The guarantee of s falls by 50 slots, daily 18:00 to 08:00.\n    all of p: 200 → 100 "
                            "slots, daily 18:00 to 08:00.\n    s in p: 100 → 50 slots, daily 18:00 to 08:00.";
    addRow("a group of the second section", {{"lsb.hosts", hosts}, {"lsb.resources", byDay(first, pool("p", "rack"))}},
           {smaller});
    addRow("a group of the second value",
           {{"lsb.hosts", hosts},
            {"lsb.resources", poolNamed("p", byDay("HOSTS = n1", "HOSTS = rack") + "DISTRIBUTION = [s,50%]\n")}},
           {smaller});
    const QByteArray users = lab({})["lsb.users"].replace(" g)", "« g|»)");
    addRow("a right at night", {{"lsb.users", users}, {"lsb.resources", byDay(right("a"), right("laser"))}},
           {"▼ laser (lsb.users) – g leaves laser. g may no longer reserve all hosts, daily 18:00 to 08:00."});
    addRow(
        "owners at night",
        {{"lsb.users", users},
         {"lsb.serviceclasses",
          section("ServiceClass", "NAME = s\n" + byDay("ACCESS_CONTROL = USERS[laser]", "ACCESS_CONTROL = USERS[a]"))}},
        {"? laser (lsb.users) – g leaves laser. Cannot tell what these changes do: s (ACCESS_CONTROL)."});
    QByteArray many;
    for (int minute = 1; minute < 60; ++minute)
        many += "#if time(8:00-9:" + QByteArray::number(minute).rightJustified(2, '0') + ")\n"
                + pool('p' + QByteArray::number(minute), "n3") + "#endif\n";
    addRow("too many schedules", {{"lsb.hosts", hosts}, {"lsb.resources", many}},
           {"? rack (lsb.hosts) – n2 leaves rack. Cannot tell: the pools have more than 20 different schedules, and "
            "only that many were "
            "counted."});
}

void addReasonRows()
{
    addRow("a raise under a new cut",
           {{"lsb.resources", limitNamed("x", "USERS = laser\nSLOTS = «40|80»\n")
                                  + limitNamed("each", "PER_USER = laser\nSLOTS = «30|5»\n")}},
           {"▼ each – 30 → 5 slots. Less for each user in laser (2 people).\n    each user in laser: 30 → 5 slots.",
            "= x – 40 → 80 slots. No effect: its jobs can reach only 10 slots, because of “each”."});
    addRow("a key that covers all", {{"lsb.resources", limitNamed("x", "USERS = a\n«|PROJECTS = all»\nSLOTS = 9\n")}},
           {"= x – Projects: (not set) → all. No effect: everybody can use as much as before."});
    addRow("a newcomer",
           {{"lsb.resources",
             limitNamed("x", "USERS = f«| g»\nSLOTS = 9\n") + limitNamed("own", "USERS = g\nSLOTS = 4\n")}},
           {"▼ x – Users: g added. Less for f and g together (2 people). g now shares “x” (9 slots) with the others.\n "
            "   f and g together: 13 → 9 slots."});
    addRow("a new host",
           {{"lsf.cluster.c", section("Host", "HOSTNAME server\nn1 1\n«|n2 1»")},
            {"lsb.hosts", section("Host", "HOST_NAME MXJ\n«|n2 64»\ndefault !")}},
           {"▲ n2 – The cluster gains 1 host: n2. More for n2.\n    n2: 0 → 64 slots. Then held by the hosts' size "
            "(MXJ)."});
}

} // namespace

/// "No effect" is a proof, so whatever changes and is not understood has its line.
class ProofTest : public QObject
{
    Q_OBJECT

private slots:
    void theReviewHasJustTheseLines_data()
    {
        QTest::addColumn<Files>("files");
        QTest::addColumn<QStringList>("lines");
        addQueueRows();
        addHostRows();
        addClusterRows();
        addOwnRows();
        addTimedRows();
        addReasonRows();
    }

    void theReviewHasJustTheseLines()
    {
        QFETCH(Files, files);
        QFETCH(QStringList, lines);
        QCOMPARE(linesOf(reviewOf(files)).join('\n'), lines.join('\n'));
    }

    void anEffectOfTheOtherSeasonSaysSo()
    {
        const Files files{
            {"lsb.resources", limitNamed("x", "USERS = a\n#if time(8:00-18:00«| CET»)\nSLOTS = 4\n#endif\n")}};
        const auto lineIn = [&](int month) {
            return reviewOf(files, {QDate(2027, month, 8), QTimeZone("Europe/Berlin"), Qt::Sunday, false}).text();
        };
        QVERIFY2(lineIn(1).contains("This begins when the clocks change."), qPrintable(lineIn(1)));
        QVERIFY2(lineIn(7).contains("◆ x") && !lineIn(7).contains("clocks"), qPrintable(lineIn(7)));
    }

    void poolsAreCountedInBothSeasons()
    {
        const auto during = [](const QByteArray &window, const QByteArray &pool) {
            return "#if time(" + window + ")\n" + pool + "#endif\n";
        };
        const Files files{
            {"lsf.cluster.c", section("Host", "HOSTNAME server RESOURCES\nn1 1 («ssd|»)\nn2 1 (ssd)")},
            {"lsb.resources", during("8:00-9:00 UTC", poolNamed("p", "DISTRIBUTION = [s,1]\n"))
                                  + during("9:00-10:00", poolNamed("q", "RES_SELECT = ssd\nDISTRIBUTION = [s,1]\n"))}};
        const QString text = reviewOf(files, {QDate(2027, 1, 8), QTimeZone("Europe/Berlin"), Qt::Sunday}).text();
        QVERIFY2(text.contains("all of q: 200 → 100 slots") && text.contains("when the clocks change"),
                 qPrintable(text));
    }

    void theOrderOfPoolsCountsAcrossARename()
    {
        const QByteArray other = poolNamed("q", "DISTRIBUTION = [s,2]\n");
        const SnapshotPointer before = analysed(poolNamed("p", "DISTRIBUTION = [s,1]\n") + other);
        const SnapshotPointer after = analysed(other + poolNamed("r", "DISTRIBUTION = [s,1]\n"));
        QCOMPARE(describe(compareMeaning(*before, *after, 0).back()), "The order of pools changes from p q to q r");
    }

    void aGuaranteeIsHeldAgainstLimitsInItsOwnHours()
    {
        const SnapshotPointer snapshot = analysedWithCluster(
            lab(limitNamed("x", "USERS = optics\nSLOTS = 60\n")
                + poolNamed("p", "#if time(8-18)\nHOSTS = n1\n#else\nHOSTS = rack\n#endif\nDISTRIBUTION = [s,50%]\n")));
        QCOMPARE(snapshot->findings.size(), 1U);
        const QString message = snapshot->findings.front().message();
        QVERIFY2(message.contains("guaranteed 100") && message.contains("daily 18:00 to 08:00"), qPrintable(message));
    }

    void capsOnSomeMembersOfAGroupAreNoDoubt()
    {
        Files files = lab(limitNamed("x", "HOSTS = n1\nSLOTS = 9\n"));
        files["lsb.hosts"].replace("default 100", "n1 8\nn2 4");
        const QString text = asText(Explanation(analysedWithCluster(files), {{{Domain::Host, "rack"}}, {}}));
        QVERIFY2(text.contains("n1 covers only some of the group rack."), qPrintable(text));
        QVERIFY2(text.contains("On only some of these jobs: MXJ of n2 in lsb.hosts."), qPrintable(text));
    }

    void anUnreadCapLeavesItsOwnJobsUncertain()
    {
        Files files = lab(limitNamed("each", "PER_USER = all\nSLOTS = 40\n"));
        files["lsb.queues"] = queueNamed("q", "UJOB_LIMIT = {{ n }}") + queueNamed("r", {});
        files["lsb.hosts"].replace("100", "${CORES}");
        const auto ceilingIn = [&](Job job) {
            job.names.emplace(Domain::User, "a");
            const Ceiling ceiling = Explanation(analysedWithCluster(files), job).answers().front().ceiling;
            return std::pair(ceiling.amount, ceiling.isCertain);
        };
        QCOMPARE(ceilingIn({{{Domain::Queue, "q"}}, {}}), std::pair(40.0, false));
        QCOMPARE(ceilingIn({{{Domain::Queue, "r"}, {Domain::Host, "n1"}}, {}}), std::pair(40.0, false));
        QCOMPARE(ceilingIn({{{Domain::Queue, "r"}}, {}}), std::pair(40.0, true));
    }
};

const bool proofTest = registerTest<ProofTest>(__FILE__);

} // namespace lsb

#include "proof_test.moc"
