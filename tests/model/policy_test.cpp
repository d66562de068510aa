#include "model/answers/policy.h"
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
             {"### laser", "| 15; 10 (daily 08:00 to 18:00) | 15 |",
              "| 30; 10 (daily 08:00 to 18:00) | the sum of its members |", "Each user in optics: 4 jobs.",
              "is guaranteed 40 slots", "Reservations on rack are open to laser, daily 08:00 to 09:00.",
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
                                 "use only 60, daily 18:00 to 08:00", "Idle hosts that no other rule"})
            QVERIFY2(text.contains(part), qPrintable(part + text));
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
