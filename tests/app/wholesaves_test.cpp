#include "model/store/filewriter.h"
#include "model/store/journal.h"
#include "model/store/statefolder.h"
#include "tests/support/desk.h"
#include "tests/support/faults.h"
#include "tests/support/testing.h"

#include <QTest>

#include <unistd.h>

namespace lsb {

namespace {

/// A file with two includes, and a change to each.
class ThreeFiles : public Folder
{
public:
    explicit ThreeFiles(bool withHardLink = false)
    {
        for (const QByteArray name : {"lsb.resources", "teams/a", "teams/b"}) {
            const QByteArray includes = changes.empty() ? "#INCLUDE \"teams/a\"\n#INCLUDE \"teams/b\"\n" : "";
            const QByteArray old =
                "Begin Limit\nNAME = n" + name.right(1) + "\nUSERS = annabel\nSLOTS = 1\nEnd Limit\n" + includes;
            changes.push_back({write(name, old), QByteArray(old).replace("annabel", "bo"), old});
            paths << changes.back().path;
        }
        if (withHardLink && ::link(qPrintable(paths.last()), qPrintable(filePath("twin"))) != 0)
            qFatal("no hard link");
    }

    /// A letter for each file: old, new or damaged.
    QString state() const
    {
        QString letters;
        for (const FileChange &change : changes) {
            const QByteArray bytes = contentOf(change.path);
            letters += bytes == change.bytes ? 'n' : bytes == change.expected ? 'o' : 'd';
        }
        return letters;
    }

    /// As a kill between two renames leaves it.
    void cutOff() const
    {
        Journal journal;
        for (const FileChange &change : changes) {
            journal.add(change.path, change.expected, change.bytes);
            writePrivateFile(previousVersionPath(change.path), *change.expected);
        }
        journal.write();
        write("teams/a", changes[1].bytes);
    }

    std::vector<FileChange> changes;
    QStringList paths;
};

void addWays()
{
    QTest::addColumn<bool>("inPlace");
    QTest::newRow("by rename") << false;
    QTest::newRow("one in place") << true;
}

} // namespace

class WholeSavesTest : public QObject
{
    Q_OBJECT

private slots:
    void aKillAtAnyCallLeavesAllOrNone_data() { addWays(); }

    void aKillAtAnyCallLeavesAllOrNone()
    {
        QFETCH(const bool, inPlace);
        int halves = 0;
        for (int stop = 0;; stop += 2) {
            const ThreeFiles files(inPlace);
            if (!killAtStop(stop, [&] { saveFiles(files.changes); }))
                break;
            halves += int(files.state() != "ooo" && files.state() != "nnn");
            QVERIFY(!takeBackCutOffSaves(files.paths).hasFailed);
            QVERIFY2(files.state() == "ooo" || files.state() == "nnn",
                     qPrintable(files.state() + QString::number(stop)));
            QVERIFY(QDir(files.filePath("teams")).entryList({".*journal"}, QDir::Files | QDir::Hidden).isEmpty());
        }
        QVERIFY(halves > 0);
    }

    void aFailureOfAnyCallLeavesAllOrNone_data() { addWays(); }

    void aFailureOfAnyCallLeavesAllOrNone()
    {
        QFETCH(const bool, inPlace);
        if (!canFailCalls())
            QSKIP("the registers of this processor are not known");
        for (const bool staysFull : {false, true}) {
            int failures = 0;
            for (int call = 0;; ++call) {
                const ThreeFiles files(inPlace);
                const std::optional<bool> isSaved =
                    failAtCall(call, staysFull, [&] { return saveFiles(files.changes).ok(); });
                if (!isSaved)
                    break;
                failures += int(!*isSaved);
                // On a disk that takes no byte, not even the way back is open until there is room again.
                QVERIFY(!staysFull || !takeBackCutOffSaves(files.paths).hasFailed);
                QVERIFY2(files.state() == (*isSaved ? "nnn" : "ooo") || (staysFull && files.state() == "nnn"),
                         qPrintable(files.state() + QString::number(call)));
            }
            QVERIFY(failures > 20);
        }
    }

    void aReadOnlyIncludeStopsAllBeforeAnyChanges()
    {
        const ThreeFiles files;
        QFile::setPermissions(files.paths.last(), QFile::ReadOwner);
        const QString stamp = fileStamp(files.paths.first());
        QCOMPARE(runCli({"rename", files.paths.first(), "user", "annabel", "bo"}).exit, 2);
        QCOMPARE(fileStamp(files.paths.first()), stamp);
        QCOMPARE(files.state(), "ooo");
    }

    void aQuestionAnswersAndWritesNothing()
    {
        const ThreeFiles files;
        files.cutOff();
        const QString root = files.paths.first();
        for (const QStringList &question :
             {QStringList{"check", root}, {"show", root}, {"set", "--dry-run", root, "Limit", "ns", "SLOTS=2"}}) {
            const Outcome outcome = runCli(question);
            QCOMPARE(outcome.exit, 0);
            QCOMPARE(outcome.errors.count("The next edit takes it back"), 1);
            QCOMPARE(files.state(), "ono");
            QVERIFY(QFile::exists(files.filePath(".lsb.resources.lsbedit-journal")));
        }
    }

    void aJournalWithoutOwnCopiesOfItsTimeIsNotObeyed()
    {
        const ThreeFiles files;
        files.cutOff();
        // As in a later checkout.
        QCOMPARE(inShell(files, "touch -d tomorrow .*journal teams/.*journal").exit, 0);
        QCOMPARE(runCli({"check", files.paths.first()}).exit, 0);
        QCOMPARE(runCli({"set", files.paths.first(), "Limit", "ns", "SLOTS=2"}).exit, 2);
        QCOMPARE(files.state(), "ono");
    }

    void aJournalDeletesNoFileThatIsNotIncluded()
    {
        const ThreeFiles files;
        const QString notes = files.write("notes.txt", "mine");
        const FileChange &root = files.changes.front();
        Journal journal;
        journal.add(root.path, root.expected, root.bytes);
        journal.add(notes, std::nullopt, "mine");
        writePrivateFile(previousVersionPath(root.path), *root.expected);
        journal.write();
        QCOMPARE(runCli({"check", root.path}).exit, 0);
        QCOMPARE(runCli({"set", root.path, "Limit", "ns", "SLOTS=2"}).exit, 2);
        QCOMPARE(contentOf(notes), "mine");
    }

    void theNextEditOrStartTakesACutOffSaveBack()
    {
        const ThreeFiles files;
        files.cutOff();
        const Outcome outcome = runCli({"set", files.paths.first(), "Limit", "na", "USERS=annabel"});
        QVERIFY2(outcome.errors.contains("has been taken back"), qPrintable(outcome.errors));
        QCOMPARE(files.state(), "ooo");
        files.cutOff();
        Desk desk("");
        QVERIFY(desk.window().files().open(files.paths.first()));
        QCOMPARE(desk.workspace().documentOf(1)->bytes(), *files.changes[1].expected);
        QCOMPARE(files.state(), "ooo");
    }

    void whatCannotBeTakenBackIsRefusedUntilTheJournalGoes()
    {
        const ThreeFiles files;
        files.cutOff();
        QFile::remove(previousVersionPath(files.paths[1]));
        const Outcome outcome = runCli({"set", files.paths.first(), "Limit", "ns", "SLOTS=2"});
        QCOMPARE(outcome.exit, 2);
        QVERIFY(outcome.errors.contains(".lsb.resources.lsbedit-journal"));
        QCOMPARE(files.state(), "ono");
        QFile::remove(files.filePath(".lsb.resources.lsbedit-journal"));
        QCOMPARE(runCli({"check", files.paths.first()}).exit, 0);
    }

    void theWindowSavesAllOrNone()
    {
        const ThreeFiles files;
        Desk desk("");
        desk.window().files().open(files.paths.first());
        for (int file = 0; file < 3; ++file)
            desk.workspace().replaceAll("edit", desk.workspace().documentOf(file), files.changes[file].bytes);
        QFile::setPermissions(files.paths.last(), QFile::ReadOwner);
        desk.answer("OK");
        desk.trigger("save");
        QCOMPARE(files.state(), "ooo");
        QFile::setPermissions(files.paths.last(), QFile::ReadOwner | QFile::WriteOwner);
        desk.trigger("save");
        QCOMPARE(files.state(), "nnn");
    }
};

const bool wholeSavesTest = registerTest<WholeSavesTest>(__FILE__);

} // namespace lsb

#include "wholesaves_test.moc"
