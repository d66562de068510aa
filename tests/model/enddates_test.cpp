#include "model/edit/ends/enddates.h"
#include "model/edit/ends/expiry.h"
#include "tests/support/lab.h"
#include "tests/support/testing.h"

#include <QTest>

namespace lsb {

namespace {

constexpr auto table =
    "Begin Limit\nNAME  USERS  SLOTS  JOBS\n# why\na     x      400    -  # CHG-1\nb     y      5      1\nEnd Limit\n";
constexpr auto timed = "USERS = x\n#if time(8-18)\n  SLOTS = 1\n#else\n  SLOTS = 2\n#endif\n";

Outcome onFile(const Folder &folder, const QString &command)
{
    return inShell(folder, "cli() { lsbedit-cli $1 f ${@:2}; }; " + command);
}

} // namespace

class EndDatesTest : public QObject
{
    Q_OBJECT

private slots:
    void theFixRestoresEveryByte_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("edits");
        const QByteArray plain = limitNamed("a", "USERS = x\nSLOTS=400\t# CHG-1\nJOBS = 3\nMEM = 5\n");
        QTest::newRow("two keys") << plain << "cli set Limit a SLOTS=800 JOBS=6 $u";
        QTest::newRow("a new key") << plain << "cli set Limit a QUEUES=q $u";
        QTest::newRow("a cleared key") << limitNamed("a", "USERS = x\nSLOTS = 4\nJOBS = 3\n")
                                       << "cli set Limit a JOBS= $u";
        QTest::newRow("each in place of together")
            << limitNamed("a", "SLOTS = 4\nUSERS = x\n") << "cli set Limit a USERS= PER_USER=x $u";
        QTest::newRow("each in place of together, above other keys")
            << plain << "cli set Limit a USERS= PER_USER=all $u";
        QTest::newRow("a cleared key with its comment") << plain << "cli set Limit a SLOTS= $u";
        QTest::newRow("a new column") << QByteArray(table) << "cli set Limit a MEM=5 $u; cli set Limit b MEM=600 $u";
        QTest::newRow("a row that needs a column")
            << QByteArray(table) << "cli add Limit NAME=c USERS=z MEM=1 --after a $u";
        QTest::newRow("a cell that pushes its comment") << QByteArray(table) << "cli set Limit a JOBS=2000 $u";
        QTest::newRow("a continued list")
            << limitNamed("a", "USERS = x \\\n   y\nSLOTS = 4\n") << "cli set Limit a USERS=x $u";
        QTest::newRow("raised twice") << plain
                                      << "cli set Limit a SLOTS=500 --until 2027-01-01; cli set Limit a SLOTS=800 $u";
        QTest::newRow("renewed") << plain
                                 << "cli set Limit a SLOTS=800 --until 2027-01-01; cli set Limit a SLOTS=800 $u";
        QTest::newRow("CRLF") << QByteArray(plain).replace("\n", "\r\n") << "cli set Limit a SLOTS=800 $u";
        QTest::newRow("a row") << QByteArray(table) << "cli set Limit a SLOTS=8000 JOBS=2 $u";
        QTest::newRow("one branch") << limitNamed("a", timed) << "cli set Limit a SLOTS=9 --line 7 $u";
        QTest::newRow("both branches") << limitNamed("a", timed)
                                       << "cli set Limit a SLOTS=9 --line 7 $u; cli set Limit a SLOTS=8 --line 5 $u";
        QTest::newRow("a new entry") << plain << "cli add Limit NAME=b USERS=y SLOTS=1 $u";
        QTest::newRow("a sheet") << QByteArray(table) << "printf 'NAME,SLOTS\\na,7\\nb,8\\n' | cli import - $u";
    }

    void theFixRestoresEveryByte()
    {
        QFETCH(const QByteArray, file);
        QFETCH(const QString, edits);
        const Folder folder;
        const QString path = folder.write("f", file);
        const Outcome outcome = onFile(folder, "set -e; u='--until 2027-03-31'; " + edits);
        QVERIFY2(outcome.exit == 0, qPrintable(outcome.errors));
        const QByteArray changed = contentOf(path);
        QCOMPARE(onFile(folder, "cli fix --rule expired --at 2027-03-31T23:59").exit, 0);
        QCOMPARE(contentOf(path), changed);
        QVERIFY2(onFile(folder, "cli check --at 2027-04-01T00:00").out.contains("[expired]"), changed);
        const Outcome fixed = onFile(folder, "cli fix --rule expired --at 2027-04-01T00:00");
        QVERIFY2(fixed.exit == 0, qPrintable(fixed.errors));
        QCOMPARE(contentOf(path), file);
    }

    void theMarkCanBeReadInVi()
    {
        const Folder folder;
        const QString path = folder.write("f", limitNamed("a", timed));
        onFile(folder, "cli set Limit a SLOTS=9 --line 7 --until 2027-03-31");
        QCOMPARE(contentOf(path),
                 limitNamed("a", QByteArray(timed).replace(
                                     "  SLOTS = 2",
                                     "  # lsbedit: until 2027-03-31 then SLOTS = 2 # now SLOTS = 9\n  SLOTS = 9")));
        QCOMPARE(onFile(folder, "cli set Limit a JOBS=1 --until 31.3.").exit, 2);
    }

    void aLaterEditSaysWhetherItEnds_data()
    {
        QTest::addColumn<QString>("edit");
        QTest::addColumn<int>("exit");
        QTest::addColumn<QByteArray>("lines");
        const QByteArray mark = "# lsbedit: until 2027-03-31 then SLOTS = 1 # now SLOTS = 5\n";
        QTest::newRow("unsaid") << "cli set Limit a SLOTS=7" << 1 << mark + "SLOTS = 5\n";
        QTest::newRow("unsaid in a sheet")
            << "printf 'NAME,SLOTS\\na,7\\n' | cli import -" << 1 << mark + "SLOTS = 5\n";
        QTest::newRow("never") << "cli set Limit a SLOTS=7 --until never" << 0 << QByteArray("SLOTS = 7\n");
        QTest::newRow("never, in a sheet")
            << "printf 'NAME,SLOTS\\na,7\\n' | cli import - --until never" << 0 << QByteArray("SLOTS = 7\n");
        QTest::newRow("never, as it is") << "cli set Limit a SLOTS=5 --until never" << 0 << QByteArray("SLOTS = 5\n");
        QTest::newRow("the old value") << "cli set Limit a SLOTS=1" << 0 << QByteArray("SLOTS = 1\n");
        QTest::newRow("another key") << "cli set Limit a JOBS=2" << 0 << mark + "SLOTS = 5\nJOBS = 2\n";
        QTest::newRow("shorter") << "cli set Limit a SLOTS=7 --until 2027-01-31" << 0
                                 << mark + "# lsbedit: until 2027-01-31 then SLOTS = 5 # now SLOTS = 7\nSLOTS = 7\n";
        QTest::newRow("by hand, and then by set")
            << "sed -i 's/^SLOTS = 5/SLOTS = 6/' f; cli set Limit a SLOTS=5" << 0 << QByteArray("SLOTS = 5\n");
    }

    void aLaterEditSaysWhetherItEnds()
    {
        QFETCH(const QString, edit);
        QFETCH(const int, exit);
        QFETCH(const QByteArray, lines);
        const Folder folder;
        const QString path = folder.write("f", limitNamed("a", "USERS = x\nSLOTS = 1\n"));
        QCOMPARE(onFile(folder, "cli set Limit a SLOTS=5 --until 2027-03-31; " + edit).exit, exit);
        QCOMPARE(contentOf(path), limitNamed("a", "USERS = x\n" + lines));
    }

    void theFixSaysThatItLeavesALaterValue()
    {
        const Folder folder;
        const QString path = folder.write(
            "f", limitNamed("a", "# lsbedit: until 2020-01-01 then SLOTS = 1 # now SLOTS = 5\nSLOTS = 6\n"));
        QVERIFY(onFile(folder, "cli fix --rule expired").errors.contains("SLOTS = 1 is not restored"));
        QCOMPARE(contentOf(path), limitNamed("a", "SLOTS = 6\n"));
    }

    void aMarkOfTheReleasedFormGuardsItsValueToo()
    {
        const Folder folder;
        const QString path = folder.write(
            "f", limitNamed("a", "# lsbedit: until 2020-01-01 then QUEUES = q\nQUEUES = q r\nSLOTS = 6\n"));
        QCOMPARE(onFile(folder, "cli set Limit a QUEUES=s").exit, 1);
        QCOMPARE(onFile(folder, "cli rename queue q p && cli fix --rule expired").exit, 0);
        QCOMPARE(contentOf(path), limitNamed("a", "QUEUES = p\nSLOTS = 6\n"));
    }

    void retiringReachesTheValueThatIsToComeBack()
    {
        const Folder folder;
        const QString path = folder.write("f", limitNamed("a", "QUEUES = p q\nSLOTS = 6\n"));
        QCOMPARE(onFile(folder, "cli set Limit a QUEUES=r --until 2020-01-01 && cli retire queue p").exit, 0);
        // Either would lose the limit, now or later.
        QCOMPARE(onFile(folder, "cli retire queue q --delete-emptied").exit, 1);
        QCOMPARE(onFile(folder, "cli retire queue r --delete-emptied").exit, 1);
        QCOMPARE(onFile(folder, "cli rename queue r q").exit, 1);
        onFile(folder, "cli fix --rule expired");
        QCOMPARE(contentOf(path), limitNamed("a", "QUEUES = q\nSLOTS = 6\n"));
    }

    void aColumnStaysForAPermanentValue()
    {
        const Folder folder;
        const QString path = folder.write("f", "Begin Limit\nNAME SLOTS\na 1\nb 2\nEnd Limit\n");
        onFile(folder, "cli set Limit a JOBS=3 --until 2020-01-01; cli set Limit b JOBS=4; cli fix --rule expired");
        QCOMPARE(contentOf(path), "Begin Limit\nNAME SLOTS JOBS\na 1 -\nb 2 4\nEnd Limit\n");
    }

    void aValueThatGotAScheduleIsRestoredInAllBranches()
    {
        const SnapshotPointer snapshot =
            analysed(limitNamed("a", "# lsbedit: until 2020-01-01 then SLOTS = 7\n" + QByteArray(timed)));
        QCOMPARE(after(*snapshot, restoreValues(*snapshot, named(*snapshot, "a"), {2020, 1, 1})),
                 limitNamed("a", QByteArray(timed).replace("= 1", "= 7").replace("= 2", "= 7")));
    }

    void theReleasedMarkStillEndsTheWholeEntry()
    {
        const Folder folder;
        const QString path =
            folder.write("f", limitNamed("b", "SLOTS = 1\n") + "\n# lsbedit: until 2020-01-01 then ask Kim\n"
                                  + limitNamed("a", "USERS = x\nSLOTS = 1\n"));
        onFile(folder, "cli fix --rule expired");
        QCOMPARE(contentOf(path), limitNamed("b", "SLOTS = 1\n"));
    }

    void whatNoMarkCanTakeBackIsRefused()
    {
        const SnapshotPointer before = analysed(limitNamed("a", timed));
        QVERIFY(endChanges(*before, *analysed(""), {2027, 1, 1}).refusal.contains("a is removed"));
        QVERIFY(endChanges(*before, *analysed(limitNamed("a", timed).replace("8-18", "8-17")), {2027, 1, 1})
                    .refusal.contains("schedule of a"));
    }
};

const bool endDatesTest = registerTest<EndDatesTest>(__FILE__);

} // namespace lsb

#include "enddates_test.moc"
