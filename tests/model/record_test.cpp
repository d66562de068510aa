#include "model/ask/changerecord.h"
#include "model/cluster/reconfiguring.h"
#include "tests/support/lab.h"
#include "tests/support/testing.h"

#include <QRegularExpression>
#include <QTest>

namespace lsb {
namespace {

ChangeRecord recordOf(const Files &before, const Files &after)
{
    const Impact impact(analysedWithCluster(before), analysedWithCluster(after), ClusterWeek(Moment()));
    return ChangeRecord::of(impact, {"old", "new"}, Review::of(impact, {}));
}

} // namespace

class RecordTest : public QObject
{
    Q_OBJECT

private slots:
    void itHasWhatASignerNeeds()
    {
        const QByteArray expectation = "# lsbedit: expect USERS=optics SLOTS >= 30\n";
        ChangeRecord record = recordOf(lab(limitNamed("o", "USERS = optics\nSLOTS = 40\n") + expectation),
                                       lab(limitNamed("o", "USERS = optics\nSLOTS = 25\n") + expectation));
        record.date = {2027, 1, 2};
        QCOMPARE(record.cluster, "c");
        QVERIFY(!record.author.isEmpty() && record.versions.before.mid(3) != record.versions.after.mid(3));
        for (const char *part : {"2 Jan 2027", "40 → 25", "-SLOTS = 40", "+SLOTS = 25", "is now broken", "Signature"})
            QVERIFY2(record.html().contains(QString::fromUtf8(part)), part);
    }

    void textFromAnywhereStaysText()
    {
        const QString attack = "<script>x</script><img/src=//a>";
        ChangeRecord record =
            recordOf(lab({}), lab(limitNamed(attack.toUtf8(), "USERS = " + attack.toUtf8() + "\nSLOTS = 5\n")));
        record.ticket = record.reason = record.author = record.cluster = record.file = record.versions.before = attack;
        QVERIFY(record.html().count("&lt;script&gt;") > 8);
        QVERIFY(!record.html().contains(QRegularExpression("<script|<img|<link|https?:|url\\(")));
    }

    void whatMayBeASecretIsLeftOut()
    {
        Files before = lab({});
        before["lsf.conf"] = "LSF_TOKEN=hush1\nLSF_UNIT_FOR_LIMITS=MB\nLSF_KEY=hush2\n";
        Files after = before;
        after["lsf.conf"] =
            "#LSF_TOKEN=hush1\nexport LSF_TOKEN=hush3 \\\n hush4\nLSF_UNIT_FOR_LIMITS=GB\nLSF_KEY=hush2\n";
        after["lsb.users"] += "#INCLUDE \"private\"\n";
        after["private"] = "hush5\n";
        const ChangeRecord record = recordOf(before, after);
        QVERIFY2(!record.html().contains("hush"), qPrintable(record.html()));
        QVERIFY2(record.lines.contains("+LSF_UNIT_FOR_LIMITS=GB") && record.lines.contains("+LSF_TOKEN = (new value)"),
                 qPrintable(record.lines));
    }

    void theCommandLinePrintsItAndKeepsItsExitCode()
    {
        const Folder folder;
        const QString old = folder.write("old", limitNamed("a", "SLOTS = 5\n"));
        const QString fresh = folder.write("new", limitNamed("a", "SLOTS = 4\n"));
        const Outcome outcome = runCli({"impact", old, fresh, "--html", "--reason", "Why not", "--author", "CI"});
        QCOMPARE(outcome.exit, 1);
        QVERIFY(outcome.out.startsWith("<!DOCTYPE html>") && outcome.out.contains("Why not")
                && outcome.out.contains(">CI<"));
        QCOMPARE(runCli({"impact", old, fresh, "--ticket", "x"}).exit, 2);
        QCOMPARE(runCli({"impact", old, fresh, "--html", "--json"}).exit, 2);
    }

    void eachFileGetsItsCommands()
    {
        QCOMPARE(commandsToApply({"lsb.users"}), "badmin ckconfig && badmin reconfig");
        QCOMPARE(commandsToApply({"lsb.hosts", "lsf.cluster"}),
                 "lsadmin ckconfig && lsadmin reconfig && badmin ckconfig && badmin mbdrestart");
    }
};

const bool recordTest = registerTest<RecordTest>(__FILE__);

} // namespace lsb

#include "record_test.moc"
