#include "model/store/filewriter.h"
#include "model/store/interruption.h"
#include "model/store/statefolder.h"
#include "tests/support/faults.h"
#include "tests/support/testing.h"

#include <QProcess>

#include <sys/resource.h>
#include <unistd.h>

namespace lsb {

namespace {

constexpr int writerCount = 8;

QByteArray table(int slotCount)
{
    QByteArray rows;
    for (int row = 0; row < writerCount; ++row)
        rows += "w" + QByteArray::number(row) + " " + QByteArray::number(slotCount) + '\n';
    return "Begin Limit\nNAME SLOTS\n" + rows + "End Limit\n";
}

/// A second name makes every save write in place.
bool addHardLink(const QString &path)
{
    return ::link(qPrintable(path), qPrintable(path + ".twin")) == 0;
}

std::unique_ptr<QProcess> startSet(const QString &path, int row, int slotCount)
{
    auto process = std::make_unique<QProcess>();
    process->start(QCoreApplication::applicationDirPath() + "/lsbedit-cli",
                   {"set", path, "Limit", "w" + QString::number(row), "SLOTS=" + QString::number(slotCount)});
    return process;
}

QStringList filesIn(const Folder &folder)
{
    return QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).filter(QRegularExpression("(?<!twin)$"));
}

} // namespace

class WritersTest : public QObject
{
    Q_OBJECT

private slots:
    void parallelWritersLoseNothing_data()
    {
        QTest::addColumn<QString>("way");
        QTest::addColumn<int>("rounds");
        QTest::newRow("by rename") << "rename" << 25;
        QTest::newRow("in place") << "link" << 25;
        QTest::newRow("through different roots") << "include" << 10;
    }

    void parallelWritersLoseNothing()
    {
        QFETCH(const QString, way);
        QFETCH(const int, rounds);
        const Folder folder;
        const QString path = folder.write("file", table(100));
        QVERIFY(way != "link" || addHardLink(path));
        QStringList roots(writerCount, path);
        for (int row = 0; way == "include" && row < writerCount; ++row)
            roots[row] = folder.write("root" + QString::number(row), "#INCLUDE \"file\"\n");
        const QStringList files = filesIn(folder);
        for (int slotCount = 101; slotCount <= 100 + rounds; ++slotCount) {
            std::array<std::unique_ptr<QProcess>, writerCount> writers;
            for (int row = 0; row < writerCount; ++row)
                writers[row] = startSet(roots[row], row, slotCount);
            for (const auto &writer : writers) {
                writer->waitForFinished();
                QVERIFY2(writer->exitCode() == 0, writer->readAllStandardError());
            }
            QCOMPARE(contentOf(path), table(slotCount));
        }
        QCOMPARE(filesIn(folder), files);
    }

    void aCommandWaitsForAWriterAndEditsWhatThatLeft()
    {
        const Folder folder;
        const QString path = folder.write("file", table(1));
        std::optional<FileLock> lock(path);
        const auto command = startSet(path, 0, 9);
        QVERIFY(!command->waitForFinished(300));
        QVERIFY(saveFile(path, table(2), table(1), &*lock).ok());
        lock.reset();
        QVERIFY(command->waitForFinished());
        QCOMPARE(contentOf(path), table(2).replace("w0 2", "w0 9"));
    }

    void aSaveKilledAnywhereLeavesAWholeCopyThatIsNamed_data()
    {
        QTest::addColumn<bool>("inPlace");
        QTest::newRow("by rename") << false;
        QTest::newRow("in place") << true;
    }

    void aSaveKilledAnywhereLeavesAWholeCopyThatIsNamed()
    {
        QFETCH(const bool, inPlace);
        const QByteArray old = table(1000);
        const QByteArray wanted = table(2);
        int damaged = 0;
        int stop = 0;
        for (bool killed = true; killed; stop += 2) {
            const Folder folder;
            const QString path = folder.write("file", old);
            QVERIFY(!inPlace || addHardLink(path));
            killed = killAtStop(stop, [&] { saveFile(path, wanted, old); });
            const QByteArray left = contentOf(path);
            const bool isWhole = left == old || left == wanted;
            damaged += isWhole ? 0 : 1;
            QCOMPARE(wasInterrupted(path), !isWhole);

            QVERIFY(saveFile(path, left + "# next\n", left).ok());
            QCOMPARE(filesIn(folder), QStringList{"file"});
            QCOMPARE(interruptedSaveNotice(path).contains(previousVersionPath(path)), !isWhole);
            QCOMPARE(contentOf(previousVersionPath(path)), isWhole ? left : old);
        }
        QVERIFY2(stop > 40, "the child could not be traced");
        QCOMPARE(damaged > 0, inPlace);
    }

    void aFailedWriteThatLeftTheFileWholeIsNoDamage()
    {
        const Folder folder;
        const QString path = folder.write("file", table(1));
        QVERIFY(addHardLink(path));
        QVERIFY(writePrivateFile(previousVersionPath(path), table(1)) && markWriteInPlace(path, table(2)));
        QCOMPARE(runCli({"check", path}).errors, QString());
    }

    void aScriptWithTheDocumentedLockLosesNothing()
    {
        const Folder folder;
        const QString path = folder.write("lsb.resources", table(100));
        const QString recipe =
            QString(contentOf(SOURCE_DIR "/docs/saving.md")).section("```sh\n", 1).section("```", 0, 0);
        QVERIFY(recipe.contains("COMMAND"));
        folder.write(
            "script",
            QString(recipe)
                .replace(
                    "COMMAND",
                    R"(text=$(cat lsb.resources); sleep 0.02; echo "$text" | sed "s/^w0 .*/w0 $1/" >lsb.resources)")
                .toUtf8());
        for (int slotCount = 101; slotCount <= 120; ++slotCount) {
            std::array<std::unique_ptr<QProcess>, writerCount> writers;
            for (int row = 1; row < writerCount; ++row)
                writers[row] = startSet(path, row, slotCount);
            QCOMPARE(inShell(folder, "sh script " + QString::number(slotCount)).exit, 0);
            for (const auto &writer : writers | std::views::drop(1))
                writer->waitForFinished();
            QCOMPARE(contentOf(path), table(slotCount));
        }
    }

    void theStateFolderIsMadePrivateFromItsTop()
    {
        const Folder folder;
        folder.write("f", table(1));
        QCOMPARE(
            inShell(
                folder,
                "env -u XDG_STATE_HOME HOME=$PWD lsbedit-cli set f Limit w0 SLOTS=2 && stat -c %a .local .local/state")
                .out,
            "700\n700\n");
    }
};

const bool writersTest = registerTest<WritersTest>(__FILE__);

} // namespace lsb

#include "writers_test.moc"
