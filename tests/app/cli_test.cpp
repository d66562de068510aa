#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace lsb {

namespace {

QByteArray capped(const QByteArray &line)
{
    return "Begin Limit\nNAME = a\nUSERS = b\n" + line + "\nEnd Limit\n";
}

QJsonObject firstOf(const Outcome &outcome, const QString &key)
{
    return QJsonDocument::fromJson(outcome.out.toUtf8())[key][0].toObject();
}

} // namespace

class CliTest : public QObject
{
    Q_OBJECT

private slots:
    void checkPrintsPlaceSeverityAndRule()
    {
        const Outcome outcome = runCli({"check", "-"}, capped("MEM = 1GB"));
        QCOMPARE(outcome.exit, 0);
        QVERIFY(outcome.out.startsWith("-:4:7: warning: ") && outcome.out.endsWith(" [unit-suffix]\n"));
        QCOMPARE(runCli({"check", "-", "--strict"}, capped("MEM = 1GB")).exit, 1);
    }

    void columnsCountCodePoints()
    {
        const QJsonObject finding = firstOf(
            runCli({"check", "--json", "--lang", "de", "-"}, "Begin Limit\nUSERS SLOTS\n限😀\xF6\tx\nEnd Limit\n"),
            "findings");
        QCOMPARE(finding.keys(), (QStringList{"basis", "column", "file", "line", "message", "rule", "severity"}));
        QCOMPARE(finding["column"].toInt(), 5);
        QCOMPARE(finding["severity"].toString(), "error");
    }

    void badUsageAndUnreadableFilesNameTheCause_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        for (const auto &[arguments, cause] : std::initializer_list<std::pair<const char *, const char *>>{
                 {"check /no/such", "/no/such. The file or its folder does not exist"},
                 {"show /", "It is a folder"},
                 {"show /dev/zero", "device"},
                 {"chek x", "chek"},
                 {"check", "Too few"},
                 {"show - --zone XYZZY", "XYZZY"},
                 {"show - --zone CET", "Europe/Berlin"},
                 {"show - --unit GByte", "GByte"},
                 {"set f Limit a SLOTS=1 --allow all", "widening"},
                 {"show - --at tomorrow", "tomorrow"},
                 {"check - --map x", "FROM=TO"},
                 {"check - --lang xx", "de"},
                 {"show - --strict", "--strict"},
                 {"check - --nonsense", "nonsense"}})
            QTest::newRow(arguments) << arguments << cause;
    }

    void badUsageAndUnreadableFilesNameTheCause()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        const Outcome outcome = runCli(arguments.split(' '));
        QCOMPARE(outcome.exit, 2);
        QVERIFY2(outcome.errors.contains(cause), qPrintable(outcome.errors));
    }

    void setEditsTheFileThatHoldsTheKey()
    {
        const Folder folder;
        const QByteArray root = capped("#INCLUDE \"/cluster/conf/part\"");
        const QString path = folder.write("lsb.resources", root);
        const QString part = folder.write("copy/part", "SLOTS = 1\n");
        QCOMPARE(
            runCli({"set", path, "limit", "a", "slots=2", "--map", "/cluster/conf=" + folder.filePath("copy")}).exit,
            0);
        QCOMPARE(contentOf(part), "SLOTS = 2\n");
        QCOMPARE(contentOf(path), root);
    }

    void setChangesAllOrNothing()
    {
        const Folder folder;
        const QByteArray table = "Begin Limit\nUSERS SLOTS\na 1\nb 2\nEnd Limit\n";
        const QString path = folder.write("lsb.resources", table);
        for (const char *bad :
             {"JOBS=-1", "JOBS=-", "QUEUES=(x", "QUEUES=x\ny", "SLOT=1", "NAME=a b", "QUEUES=x\u00A0y"}) {
            QCOMPARE(runCli({"set", path, "Limit", "-", "--line", "4", "SLOTS=3", bad}).exit, 1);
            QCOMPARE(contentOf(path), table);
        }
        QCOMPARE(runCli({"set", path, "Limit", "-", "SLOTS=3"}).exit, 1);
        QCOMPARE(runCli({"set", path, "Limit", "-", "--line", "4", "SLOTS=3"}).exit, 0);
        QCOMPARE(contentOf(path), QByteArray(table).replace("b 2", "b 3"));
    }

    void theWindowProgramExplainsAMissingDisplay()
    {
        const Outcome outcome = runProgram("env", {"-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "QT_QPA_PLATFORM",
                                                   QCoreApplication::applicationDirPath() + "/lsbedit"});
        QCOMPARE(outcome.exit, 2);
        QVERIFY(outcome.errors.contains("lsbedit-cli"));
    }

    void fixesGoOnUntilAllAreMade()
    {
        const Folder folder;
        QByteArray rows;
        for (int row = 0; row < 101; ++row)
            rows += "- u" + QByteArray::number(row) + " 500\n";
        const QString path =
            folder.write("lsb.resources", "Begin Limit\nNAME PER_USER SLOTS\n" + rows + "rest all 100\nEnd Limit\n");
        folder.write("lsb.users", "");
        QCOMPARE(runCli({"fix", path, "--rule", "unreachable-limit"}).exit, 0);
        QCOMPARE(contentOf(path).count('~'), 101);
    }

    void ofSeveralClustersTheNamedOneIsTakenOrNone()
    {
        const Folder folder;
        for (const QString name : {"first", "second"})
            folder.write("conf/lsbatch/" + name + "/configdir/lsb.queues",
                         "Begin Queue\nQUEUE_NAME = " + name.toUtf8() + "\nEnd Queue\n");
        const QStringList check{"check", "--strict", "--cluster", folder.filePath("conf"),
                                folder.write("draft", capped("QUEUES = second\nJOBS = 1"))};
        QCOMPARE(runCli(check).exit, 2);
        folder.write("conf/lsf.shared", "Begin Cluster\nClusterName\nsecond\nEnd Cluster\n");
        QCOMPARE(runCli(check).exit, 0);
    }

    void aNamedUnitMustNotContradictTheCluster()
    {
        const Folder folder;
        folder.write("lsf.conf", "");
        QCOMPARE(runCli({"check", "--unit", "GB", folder.write("lsb.resources", capped("MEM = 1"))}).exit, 2);
    }
};

const bool cliTest = registerTest<CliTest>(__FILE__);

} // namespace lsb

#include "cli_test.moc"
