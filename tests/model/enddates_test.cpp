#include "model/edit/ends/enddates.h"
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
                                     "  SLOTS = 2", "  # lsbedit: until 2027-03-31 then SLOTS = 2\n  SLOTS = 9")));
        QCOMPARE(onFile(folder, "cli set Limit a JOBS=1 --until 31.3.").exit, 2);
    }

    void aValueThatGotAScheduleIsRestoredInAllBranches()
    {
        const SnapshotPointer snapshot =
            analysed(limitNamed("a", "# lsbedit: until 2020-01-01 then SLOTS = 7\n" + QByteArray(timed)));
        QCOMPARE(after(*snapshot, restoreValues(*snapshot, named(*snapshot, "a"), "2020-01-01")),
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
