#include "model/base/filereader.h"
#include "model/base/linediff.h"
#include "model/store/filewriter.h"
#include "model/store/interruption.h"
#include "model/store/statefolder.h"
#include "model/workspace/drafts.h"
#include "model/workspace/preferences.h"
#include "model/workspace/workspace.h"
#include "tests/support/testing.h"

#include <QDir>

#include <csignal>
#include <grp.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

namespace lsb {

namespace {

constexpr uid_t nobody = 65534;

struct stat statusOf(const QString &path)
{
    struct stat status = {};
    ::stat(QFile::encodeName(path).constData(), &status);
    return status;
}

/// Runs in a child process, which may lose its privileges or its life. Returns the exit code, or -1 for a signal.
int inChild(const Folder &folder, const std::function<bool()> &run)
{
    const pid_t child = ::fork();
    if (child == 0) {
        qputenv("XDG_STATE_HOME", folder.filePath("state").toUtf8());
        ::_exit(run() ? 0 : 1);
    }
    int status = 0;
    ::waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

bool dropPrivileges()
{
    return ::geteuid() != 0 || (::setgroups(0, nullptr) == 0 && ::setgid(nobody) == 0 && ::setuid(nobody) == 0);
}

/// To a writer this is a disk that is full after so many bytes, or else its death in the middle of the write.
void limitFileSize(rlim_t bytes, bool kills)
{
    const rlimit size{bytes, bytes};
    const rlimit noCore{0, 0};
    ::setrlimit(RLIMIT_FSIZE, &size);
    ::setrlimit(RLIMIT_CORE, &noCore);
    std::signal(SIGXFSZ, kills ? SIG_DFL : SIG_IGN);
}

void openUp(const Folder &folder, mode_t mode)
{
    QDir().mkpath(folder.filePath("state"));
    ::chmod(QFile::encodeName(folder.filePath("state")).constData(), 0777);
    ::chmod(QFile::encodeName(folder.path()).constData(), mode);
}

QString refusalOf(const Folder &folder, const QByteArray &root)
{
    const Outcome outcome = runCli({"check", folder.write("root", root)});
    return outcome.exit == 2 ? outcome.errors : QString();
}

} // namespace

class StoreTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsSymlinkOwnerModeAndAcl()
    {
        const Folder folder;
        const QString file = folder.write("real", "old");
        QVERIFY(QFile::link(file, folder.filePath("link")));
        QVERIFY(::geteuid() != 0 || ::chown(qPrintable(file), nobody, nobody) == 0);
        ::chmod(qPrintable(file), 0640);
        QCOMPARE(runProgram("setfacl", {"-m", "u:12345:rw", file}).exit, 0);
        QCOMPARE(runProgram("setfacl", {"-d", "-m", "u:54321:rwx", folder.path()}).exit, 0);
        const QString rights = runProgram("getfacl", {file}).out;
        const auto inode = statusOf(file).st_ino;
        QVERIFY(saveFile(folder.filePath("link"), "new", "old").ok());
        QCOMPARE(contentOf(file), "new");
        QVERIFY(QFileInfo(folder.filePath("link")).isSymLink());
        QCOMPARE(runProgram("getfacl", {file}).out, rights);
        QVERIFY2(statusOf(file).st_ino != inode, "it is replaced atomically");
        QCOMPARE(contentOf(previousVersionPath(file)), "old");
        QCOMPARE(statusOf(previousVersionPath(file)).st_mode & 0777, 0600U);
    }

    void keepsHardLinks()
    {
        const Folder folder;
        const QString file = folder.write("one", "a long old text");
        QCOMPARE(::link(qPrintable(file), qPrintable(folder.filePath("two"))), 0);
        QVERIFY(saveFile(file, "new", "a long old text").ok());
        QCOMPARE(contentOf(folder.filePath("two")), "new");
    }

    void writesInPlaceWhereTheFolderOrOwnerIsNotOurs()
    {
        for (const mode_t mode : {0555, 0777}) {
            const Folder folder;
            const QString file = folder.write("delegated", "old");
            ::chmod(qPrintable(file), 0666);
            openUp(folder, mode);
            QCOMPARE(inChild(folder, [&] { return dropPrivileges() && saveFile(file, "new", "old").ok(); }), 0);
            QCOMPARE(contentOf(file), "new");
            QCOMPARE(statusOf(file).st_uid, ::geteuid());
            openUp(folder, 0700);
        }
    }

    void refusesAReadOnlyFileEvenInAWritableFolder()
    {
        const Folder folder;
        const QString file = folder.write("theirs", "old");
        ::chmod(qPrintable(file), ::geteuid() == 0 ? 0644 : 0444);
        openUp(folder, 0777);
        QCOMPARE(
            inChild(folder,
                    [&] { return dropPrivileges() && saveFile(file, "new", "old").message.contains("read-only"); }),
            0);
        QCOMPARE(contentOf(file), "old");
    }

    void aFullDiskOrAKillLosesNothing_data()
    {
        QTest::addColumn<bool>("inPlace");
        QTest::addColumn<bool>("killed");
        for (const int row : {0, 1, 2, 3})
            QTest::addRow("%s, %s", row / 2 == 1 ? "in place" : "atomic", row % 2 == 1 ? "killed" : "full")
                << (row / 2 == 1) << (row % 2 == 1);
    }

    void aFullDiskOrAKillLosesNothing()
    {
        QFETCH(bool, inPlace);
        QFETCH(bool, killed);
        const Folder folder;
        const QString file = folder.write("file", "old");
        QVERIFY(!inPlace || ::link(qPrintable(file), qPrintable(folder.filePath("twin"))) == 0);
        QCOMPARE(inChild(folder,
                         [&] {
                             limitFileSize(100, killed);
                             return saveFile(file, QByteArray(5000, 'n'), "old").message.contains("disk is full");
                         }),
                 killed ? -1 : 0);
        const bool damaged = inPlace && killed;
        QCOMPARE(contentOf(file) == "old", !damaged);
        QCOMPARE(inChild(folder,
                         [&] {
                             return damaged ? interruptedSaveNotice(file).contains(previousVersionPath(file))
                                                  && contentOf(previousVersionPath(file)) == "old"
                                            : interruptedSaveNotice(file).isEmpty();
                         }),
                 0);
    }

    void neverOverwritesAColleagueOrRewritesTheSame()
    {
        const Folder folder;
        const QString file = folder.write("file", "theirs");
        const auto inode = statusOf(file).st_ino;
        QCOMPARE(saveFile(file, "mine", "before").status, SaveResult::Status::ChangedOnDisk);
        QVERIFY(saveFile(file, "theirs", "theirs").ok());
        QCOMPARE(contentOf(file), "theirs");
        QCOMPARE(statusOf(file).st_ino, inode);
    }

    void refusesInputPastEachLimit()
    {
        const Folder folder;
        folder.write("mib", QByteArray((1 << 20) - 21, '#') + '\n');
        const QByteArray include = "#INCLUDE \"mib\"\n";
        QCOMPARE(refusalOf(folder, include.repeated(32)), QString());
        QVERIFY(refusalOf(folder, include.repeated(33)).contains("32 MiB"));
        QVERIFY(refusalOf(folder, QByteArray(largestInput + 1, '#')).contains("32 MiB"));
        for (int depth = 0; depth < 17; ++depth) {
            const QByteArray next = "#INCLUDE \"%" + QByteArray::number(depth + 1) + "\"\n";
            folder.write('d' + QString::number(depth), depth == 16 ? "" : QByteArray(next).replace('%', 'd'));
            folder.write('b' + QString::number(depth),
                         depth == 12 ? "" : QByteArray(next).replace('%', 'b').repeated(10));
        }
        QCOMPARE(refusalOf(folder, "#INCLUDE \"d1\"\n"), QString());
        QVERIFY(refusalOf(folder, "#INCLUDE \"d0\"\n").contains("16 levels"));
        QVERIFY(refusalOf(folder, "#INCLUDE \"b0\"\n").contains("each inclusion counted"));
        for (const int depth : {64, 65}) {
            QCOMPARE(refusalOf(folder, QByteArray("#if time(1-2)\n").repeated(depth)).contains("64 levels"),
                     depth == 65);
            QCOMPARE(refusalOf(folder, "#if " + QByteArray(depth, '(') + "time(1-2)" + QByteArray(depth, ')'))
                         .contains("64 levels"),
                     depth == 65);
        }
    }

    void anIncludedFolderDeviceOrPipeIsAFinding()
    {
        const Folder folder;
        QCOMPARE(::mkfifo(qPrintable(folder.filePath("pipe")), 0600), 0);
        QCOMPARE(
            ruleIds(*analysed("#INCLUDE \"pipe\"\n#INCLUDE \"/dev/zero\"\n#INCLUDE \"/\"\n", folder.filePath("root"))),
            QStringList(3, "include-unreadable"));
    }

    void readsAHugeLineAndManyFindings()
    {
        QCOMPARE(analysed("Begin Limit\nNAME = a\nSLOTS = 1\nUSERS = " + QByteArray("user ").repeated(200'000)
                          + "\nEnd Limit\n")
                     ->findings.size(),
                 0U);
        QCOMPARE(analysed("Begin Limit\nUSERS SLOTS\n" + QByteArray("a x\n").repeated(100'000) + "End Limit\n")
                     ->count(Severity::Error),
                 100'000);
    }

    void showsALineDiff()
    {
        QCOMPARE(lineDiff("1\n2\n3\n4\n5\n6\n", "1\n2\n3\n4\nfive\r\n6\n", Codec()),
                 "@@ -2,5 +2,5 @@\n 2\n 3\n 4\n-5\n+five^M\n 6\n");
    }

    /// These are what version 1 wrote. They must open in every later release.
    void readsVersionOneOfEachStoredFormat()
    {
        const Draft draft =
            Draft::fromJson(
                R"({"version":1,"root":"/r","time":"2026-12-25T10:00:00Z","files":[{"path":"/r","base":"YQ==","content":"9g=="}]})")
                .value();
        QCOMPARE(draft.files.at(0).content, "\xF6");
        QCOMPARE(draft.files.at(0).base, "a");
        QFile settings(qEnvironmentVariable("XDG_CONFIG_HOME") + "/lsbedit/lsbedit.ini");
        QVERIFY(QDir().mkpath(QFileInfo(settings).path()) && settings.open(QIODevice::WriteOnly));
        settings.write("[General]\nversion=1\nlanguage=de\nclusterZone=Europe/Berlin\nrecentFiles=/a, "
                       "/b\n[mappings]\nfrom=/x\nto=/y\n");
        settings.close();
        const Preferences preferences;
        QCOMPARE(preferences.language(), "de");
        QCOMPARE(preferences.clusterZone().id(), "Europe/Berlin");
        QCOMPARE(preferences.recentFiles(), (QStringList{"/a", "/b"}));
        QCOMPARE(preferences.mappings(), (std::vector<PathMapping>{{"/x", "/y"}}));
    }

    void aSaveAcrossFilesIsTakenBackIfOneFails()
    {
        const Folder folder;
        const QString first = folder.write("first", "old 1");
        const QString second = folder.write("second", "someone else's");
        QVERIFY(!saveFiles({{first, "new 1", "old 1"}, {second, "new 2", "old 2"}}).ok());
        QCOMPARE(contentOf(first), "old 1");
        QCOMPARE(contentOf(second), "someone else's");
    }

    void saveAsNeverOverwritesAnotherOpenFile()
    {
        const Folder folder;
        const QString part = folder.write("part", "# part\n");
        QVERIFY(QFile::link(part, folder.filePath("link")));
        Workspace workspace;
        workspace.open(folder.write("root", "#INCLUDE \"part\"\n"));
        for (const QString &path : {part, folder.filePath("link")})
            QVERIFY(!workspace.saveAs(workspace.root(), path).ok());
        QCOMPARE(contentOf(part), "# part\n");
    }
};

const bool storeTest = registerTest<StoreTest>(__FILE__);

} // namespace lsb

#include "store_test.moc"
