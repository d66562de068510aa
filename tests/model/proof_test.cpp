#include "model/answers/explanation.h"
#include "model/answers/review.h"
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
    return Review::of(Impact(version("\\1"), version("\\2"), week), {}, {});
}

QStringList linesOf(const Review &review)
{
    QStringList lines;
    std::ranges::transform(review.effects, std::back_inserter(lines), &Effect::text);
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
    const QString unread = "? q (lsb.queues) – Cannot tell: some of its lines were not understood.";
    const QString unjudged = "? lsb.queues – Cannot tell what these changes do: q (%1).";
    add("a run limit", "RUNLIMIT = «20|90»", {unjudged.arg("RUNLIMIT")});
    add("a misspelt key", "«|UJOB_LIMT = 4»", {unjudged.arg("UJOB_LIMT")});
    add("the hours of a key", "#if time(8-«18|20»)\nRUNLIMIT = 20\n#endif", {unjudged.arg("RUNLIMIT")});
    add("a window that suspends", "«DISPATCH|RUN»_WINDOW = 8:00-18:00", {unjudged.arg("RUN_WINDOW")});
    add("a window that is judged", "RUN_WINDOW = 8:00-«18|17»:00",
        {"▼ q (lsb.queues) – all users together in queue q: no ceiling → 0 slots, daily 17:00 to 18:00."});
    add("what only orders or describes", "PRIORITY = «1|2»\nDESCRIPTION = «a|b»", {});
    add("layout and case", "«RUNLIMIT = 20|runlimit=20 # minutes»", {});
    add("a cap becomes a placeholder", "UJOB_LIMIT = «10|{{ n }}»", {unread});
    add("another placeholder", "UJOB_LIMIT = ${«A|B»}", {unread});
    add("a slip in a cap", "QJOB_LIMIT = «100|10 0»", {unread});
    add("users become a placeholder", "USERS = «a|@USERS@»", {unread});
    add("shares are inherited", "FAIRSHARE = USER_SHARES[[laser,1]]\n«|FAIRSHARE_QUEUES = r»",
        {"▼ r (lsb.queues) – each user except laser in queue r: no ceiling → 0 slots, always."});
}

void addHostRows()
{
    const auto add = [](const char *title, const QByteArray &rows, const QStringList &lines) {
        addRow(title, {{"lsb.hosts", section("Host", "HOST_NAME MXJ\n" + rows)}}, lines);
    };
    const QString unsized =
        "? MXJ (lsb.hosts) – Cannot tell for %1: in one version it is the number of CPUs, which no file tells.";
    add("CPUs to none", "default «!|()»", {unsized.arg("every host")});
    add("CPUs to a number", "default «!|128»", {unsized.arg("every host")});
    add("a row beats the CPUs", "«|n1 128»\ndefault !", {unsized.arg("n1")});
    add("the CPUs beat the default", "«|n1 !»\ndefault 32", {unsized.arg("n1")});
    add("a row that says the same", "«|n1 !»\ndefault !", {});
    add("a cut beside CPUs", "n1 «8|4»\ndefault !",
        {"▼ n1 (lsb.hosts) – all users together on n1: 8 → 4 slots, always."});
    addRow("a model under a filter",
           {{"lsf.cluster.c", section("Host", "HOSTNAME model server\nn1 «Fast|Slow» 1")},
            {"lsb.resources", poolNamed("p", "RES_SELECT = cpuf>70\nDISTRIBUTION = [s,50%]\n")}},
           {"● p – Some of its hosts have another model, type or resource, so RES_SELECT may take others."});
}

void addClusterRows()
{
    const QString unjudged = "? %1 – Cannot tell what these changes do: %2.";
    const QByteArray application = section("Parameters", "«|DEFAULT_APPLICATION = sim»");
    addRow("a capped default application",
           {{"lsb.params", application}, {"lsb.resources", limitNamed("x", "APPS = sim\nSLOTS = 9\n")}},
           {unjudged.arg("lsb.params", "DEFAULT_APPLICATION")});
    addRow("a default application without a cap", {{"lsb.params", application}}, {});
    addRow("a secret stays untold", {{"lsf.conf", "LSF_EAUTH_KEY=«one|two»\nLSF_LOGDIR=/«a|b»\n"}},
           {unjudged.arg("lsf.conf", "LSF_EAUTH_KEY")});
    addRow("a row that lacks cells",
           {{"lsb.users", section("User", "USER_NAME MAX_PEND_JOBS MAX_JOBS JL/P\na «100|1»")}},
           {unjudged.arg("lsb.users", "a (MAX_PEND_JOBS)")});
    addRow("a module", {{"lsb.modules", section("PluginModule", "SCH_PLUGIN RB_PLUGIN\n«schmod_advrsv ()|»")}},
           {unjudged.arg("lsb.modules", "schmod_advrsv (SCH_PLUGIN)")});
    addRow("an #if without its end",
           {{"lsb.users", section("User", "USER_NAME MAX_JOBS\n#if time(8-18)\na 5\n«#endif|»")}},
           {"? lsb.users – Cannot tell: it has changed, and was not read whole."});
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
    const auto right = [](const QByteArray &users) {
        return section("ResourceReservation", "NAME = r\nUSERS = " + users);
    };
    add("others become ineligible",
        limitNamed("each", "PER_USER = all\nJOBS = 5\n")
            + limitNamed("x", "PER_USER = a«| b»\nJOBS = 5\nINELIGIBLE = Y\n"),
        "● x – No ceiling moves, but other pending jobs may count as ineligible.");
    add("a member keeps a right", right("laser« f|»"), "= r – No effect: its lists hold the same as before.");
    add("a member loses a right", right("laser«| ~f»"), "● r – Users: no longer f.");
    add("a group is spelt out", poolNamed("p", "HOSTS = «rack|n2 n1»\nDISTRIBUTION = [s,50%]\n"),
        "= p – No effect: its lists hold the same as before.");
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
