#include "model/ask/policy/policy.h"
#include "tests/support/lab.h"
#include "tests/support/testing.h"

#include <QTest>

namespace lsb {

namespace {

TextPage pageFor(const std::string &user)
{
    Files files = lab("# secret remark\n"
                      + limitNamed("secret_name",
                                   "PER_USER = all ~secretary\n#if time(8-18)\nSLOTS = 10\n#else\nSLOTS = 30\n#endif\n")
                      + limitNamed("own", "USERS = secretary\nSLOTS = 777\nRESOURCE = [lic,888]\n")
                      + limitNamed("team", "USERS = laser\nSLOTS = 15\n")
                      + limitNamed("jobs", "PER_USER = optics ~secretary\nJOBS = 4\n")
                      + limitNamed("odd", "PROJECTS = <script>_*x*|\nSLOTS = 5\n")
                      + poolNamed("p", "DISTRIBUTION = [s,10%]\nDESCRIPTION = secret plan\n")
                      + "Begin ResourceReservation\nNAME = r\nUSERS = laser secretary\nHOSTS = rack\nTIME_WINDOW = "
                        "8:00-9:00\nEnd ResourceReservation\n"
                      + "Begin PowerPolicy\nNAME = w\nHOSTS = n4\nTIME_WINDOW = 22:00-6:00\nEnd PowerPolicy\n");
    files["lsb.users"].replace("(a b", "(secretary a b");
    return policyPageOf(analysedWithCluster(files), user, ClusterWeek(Moment()), {2027, 3, 31});
}

} // namespace

class PolicyTest : public QObject
{
    Q_OBJECT

private slots:
    void itTellsEachGroupItsAmounts()
    {
        const QString text = pageFor({}).markdown();
        for (const char *part :
             {"| Queue | Daily 08:00 to 18:00 | Daily 18:00 to 08:00 |", "| All queues together | 10 | 30 |",
              "| laser | 10; 15 (daily 18:00 to 08:00) | 15 |  |",
              "| optics | 10; 30 (daily 18:00 to 08:00) | what its members add up to |  |",
              "Each user in optics: 4 jobs.", "is guaranteed 40 slots",
              "Reservations on rack are open to laser, daily 08:00 to 09:00.",
              "Idle hosts among n4 go to sleep, daily 22:00 to 06:00."})
            QVERIFY2(QString(text).remove(QRegularExpression("[“”]")).contains(part), qPrintable(part + text));
    }

    void itLeaksNoCommentAndNobodysException()
    {
        for (const std::string user : {"", "a", "f"}) {
            const TextPage page = pageFor(user);
            for (const QString &text : {page.html(), page.simpleHtml(), page.markdown()})
                QVERIFY2(!text.mid(text.indexOf("</style>") + 1).contains(QRegularExpression("secret|777|888")),
                         qPrintable(text));
        }
        const QString own = pageFor("secretary").markdown();
        QVERIFY2(own.contains("| 777 |") && own.contains("888 lic") && !own.contains("4 jobs"), qPrintable(own));
    }

    void itTellsTheEndOfWhatItShows()
    {
        const QByteArray raised = "# lsbedit: until 2027-04-30 then SLOTS = 5\nSLOTS = 9\nJOBS = 3\n";
        const QByteArray file = limitNamed("x", "USERS = laser\n" + raised) + limitNamed("y", "USERS = a\n" + raised);
        const QString text =
            policyPageOf(analysedWithCluster(lab(file)), {}, ClusterWeek(Moment()), {2027, 3, 31}).markdown();
        QVERIFY2(text.contains("laser together: the limit of 9 slots is meant to hold until"), qPrintable(text));
        QCOMPARE(text.count("meant to hold"), 1);
    }

    void aGuaranteeIsToldForEachTimeAndWithWhatItsOwnersCanUse()
    {
        const QByteArray file =
            limitNamed("team", "USERS = optics\nSLOTS = 60\n")
            + poolNamed("p", "#if time(8-18)\nHOSTS = n1\n#else\nHOSTS = rack\n#endif\nDISTRIBUTION = [s,50%]\n")
            + "Begin PowerPolicy\nNAME = w\nEnd PowerPolicy\n";
        const QString text =
            policyPageOf(analysedWithCluster(lab(file)), {}, ClusterWeek(Moment()), {2027, 3, 31}).markdown();
        for (const char *part : {"50 slots of “n1”, daily 08:00 to 18:00", "100 slots of “rack”, daily 18:00 to 08:00",
                                 "use only 60, daily 18:00 to 08:00", "Idle compute hosts that no other rule"})
            QVERIFY2(text.contains(part), qPrintable(part + text));
    }

    void noRuleThatCanHoldTheReaderIsLeftOut()
    {
        Files files = lab(limitNamed("two", "PER_USER = all\nQUEUES = regress short\nSLOTS = 11\n")
                          + limitNamed("perhaps", "PER_USER = open\nSLOTS = 12\n")
                          + limitNamed("own", "PER_USER = a\nJOBS = 13\n"));
        files["lsb.users"].replace("laser", "open (!)\nlaser");
        files["lsb.queues"].replace("short\n", "short\nQJOB_LIMIT = 14\nHJOB_LIMIT = 15\n");
        files["lsb.hosts"].replace("MXJ\ndefault 100", "MXJ JL/U\nn1 100 16\nn2 100 16");
        const QString text =
            policyPageOf(analysedWithCluster(files), "a", ClusterWeek(Moment()), {2027, 3, 31}).markdown();
        for (const char *part :
             {"regress and short: 11 slots", "## If you are in these groups\n\n- Each user in open: 12 slots.",
              "\n- a: 13 jobs.", "short: 14 slots", ": 15 slots", "of rack: 16 slots"})
            QVERIFY2(text.contains(part), qPrintable(part + text));
    }

    void withoutLsbUsersOnlyWhatMustBeAGroupIsNamed()
    {
        const QByteArray file = limitNamed("each", "PER_USER = students ~ada\nSLOTS = 16\n")
                                + limitNamed("own", "PER_USER = ada\nSLOTS = 777\n");
        const QString text = policyPageOf(analysed(file), {}, ClusterWeek(Moment()), {2027, 3, 31}).markdown();
        QVERIFY2(text.contains("Each user in students: 16 slots") && text.contains("This page is incomplete"),
                 qPrintable(text));
        QVERIFY2(!text.contains("ada") && !text.contains("777"), qPrintable(text));
    }

    void aQueueThatBarsTheReaderIsNotOnTheirPage()
    {
        Files files = lab(limitNamed("x", "QUEUES = short\nSLOTS = 77\n"));
        files["lsb.queues"].replace("short\n", "short\nUSERS = laser\n");
        const auto pageOf = [&](const std::string &user) {
            return policyPageOf(analysedWithCluster(files), user, ClusterWeek(Moment()), {2027, 3, 31}).markdown();
        };
        QVERIFY(pageOf("f").contains("short: 77 slots"));
        QVERIFY(!pageOf("a").contains("short"));
    }

    void aGroupsRowNamesOnlyTheQueuesThatDiffer()
    {
        Files files =
            lab(limitNamed("all", "PER_USER = all\nSLOTS = 50\n") + limitNamed("low", "PER_USER = optics\nSLOTS = 20\n")
                + limitNamed("few", "PER_USER = laser\nQUEUES = short\nSLOTS = 3\n"));
        files["lsb.queues"].replace("short\n", "short\nUJOB_LIMIT = 30\n");
        const QString text =
            policyPageOf(analysedWithCluster(files), {}, ClusterWeek(Moment()), {2027, 3, 31}).markdown();
        for (const char *part : {"| short | 30 |", "| laser | 50 | what its members add up to | short: 3 |",
                                 "| optics | 20 | what its members add up to |  |"})
            QVERIFY2(text.contains(part), qPrintable(part + text));
    }

    void theCommandLeavesSectionsOutAndTakesAnIntroduction()
    {
        const Folder folder;
        const QString path = folder.write("lsb.resources", limitNamed("a", "PROJECTS = tundra\nSLOTS = 3\n"));
        QVERIFY(runCli({"policy", path}).out.contains("tundra"));
        const Outcome outcome = runCli({"policy", path, "--without", "projects", "--intro",
                                        folder.write("intro", "Ask <us>\r\ntoday.\r\n\r\nThanks")});
        QVERIFY2(!outcome.out.contains("tundra") && outcome.out.contains("<p>Ask &lt;us&gt; today.</p>\n<p>Thanks</p>"),
                 qPrintable(outcome.out));
        QCOMPARE(runCli({"policy", path, "--without", "all"}).exit, 2);
    }

    void namesStayText()
    {
        const TextPage page = pageFor({});
        QVERIFY(page.html().contains("&lt;script&gt;_*x*|"));
        QVERIFY(!page.html().contains(QRegularExpression("<script|src=|https?:|url\\(")));
        QVERIFY(page.markdown().contains(R"(\<script\>\_\*x\*\|)"));
    }

    void theCommandTakesNoGroupForAUser()
    {
        const Folder folder;
        folder.write("lsb.users", labCluster()["lsb.users"]);
        const QString path = folder.write("lsb.resources", limitNamed("a", "PER_USER = all\nSLOTS = 3\n"));
        QVERIFY(runCli({"policy", path, "--lang", "de"}).out.contains("<html lang=\"de\">"));
        QCOMPARE(runCli({"policy", path, "--user", "optics"}).exit, 2);
    }
};

const bool policyTest = registerTest<PolicyTest>(__FILE__);

} // namespace lsb

#include "policy_test.moc"
