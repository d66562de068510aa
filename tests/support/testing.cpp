#include "tests/support/testing.h"

#include "model/base/codec.h"
#include "model/base/language.h"
#include "model/cluster/clusterfiles.h"

#include <QApplication>
#include <QDir>

#include <map>

namespace lsb {

namespace {

std::map<QString, QObject *(*)()> &registry()
{
    static std::map<QString, QObject *(*)()> tests;
    return tests;
}

int runTest(int argc, char **argv)
{
    // No test may see or change the user's own settings.
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
    qputenv("XDG_STATE_HOME", home.filePath("state").toUtf8());
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("TZ", "UTC");
    qunsetenv("LANGUAGE");
    qunsetenv("LSF_ENVDIR");
    const QApplication application(argc, argv);
    setLanguage("en");
    const QStringList arguments = QApplication::arguments().mid(1);
    if (!registry().contains(arguments.value(0)))
        qFatal("Usage: lsbedit-tests NAME_test [Qt Test options]");
    const std::unique_ptr<QObject> test(registry()[arguments.front()]());
    return QTest::qExec(test.get(), arguments);
}

} // namespace

bool registerTest(const char *file, QObject *(*create)())
{
    return registry().emplace(QFileInfo(file).baseName(), create).second;
}

SnapshotPointer analysed(const QByteArray &bytes, const QString &path)
{
    return analyse({.source = {path, bytes}, .cluster = loadCluster(path, {}, {}), .today = QDate(2026, 7, 14)});
}

const Entry &named(const Snapshot &snapshot, std::string_view name)
{
    const auto entry = std::ranges::find(snapshot.entries, name, &Entry::name);
    if (entry == snapshot.entries.end())
        qFatal("no entry %s in:\n%s", std::string(name).c_str(), snapshot.text(0).bytes().constData());
    return *entry;
}

SnapshotPointer analysed(const Files &files)
{
    SourceRequest source{"/nowhere/lsb.resources", files["lsb.resources"]};
    for (const auto &[name, bytes] : files.asKeyValueRange())
        source.openFiles.insert("/nowhere/" + name, bytes);
    return analyse({source});
}

SnapshotPointer analysedWithCluster(const Files &files)
{
    const Folder folder;
    for (const auto &[name, bytes] : files.asKeyValueRange())
        folder.write(name, bytes);
    return analysed(files["lsb.resources"], folder.filePath("lsb.resources"));
}

Ruling judged(const Snapshot &snapshot, const Plan &plan)
{
    const SnapshotPointer borrowed(SnapshotPointer(), &snapshot);
    return judge(plan, {{snapshot.path(0), snapshot.text(0).bytes()}, 1, snapshot.cluster, borrowed}, 0);
}

QByteArray after(const Snapshot &snapshot, const Plan &plan)
{
    const Ruling ruling = judged(snapshot, plan);
    if (!ruling.refusal.isEmpty())
        return "refused";
    return (ruling.after ? *ruling.after : snapshot).text(0).bytes();
}

QStringList ruleIds(const Snapshot &snapshot, Severity least)
{
    QStringList ids;
    for (const Finding &finding : snapshot.findings) {
        if (finding.severity <= least)
            ids << finding.ruleId();
    }
    return ids;
}

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : "unreadable";
}

QByteArray example()
{
    return contentOf(":/example/lsb.resources");
}

Outcome runProgram(const QString &program, const QStringList &arguments, const QByteArray &input)
{
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

Outcome runCli(const QStringList &arguments, const QByteArray &input)
{
    return runProgram(QCoreApplication::applicationDirPath() + "/lsbedit-cli", arguments, input);
}

Outcome inShell(const Folder &folder, const QString &line)
{
    return runProgram("env", {"-C", folder.path(), "-u", "NO_COLOR", "TERM=xterm", "GIT_AUTHOR_NAME=test",
                              "GIT_AUTHOR_EMAIL=test@example.org", "GIT_COMMITTER_NAME=test",
                              "GIT_COMMITTER_EMAIL=test@example.org", "PRE_COMMIT_HOME=" + folder.filePath("cache"),
                              "PATH=" + QCoreApplication::applicationDirPath() + ":/usr/bin:/bin",
                              QString("SOURCE=") + SOURCE_DIR, "bash", "-c", line});
}

QString Folder::write(const QString &name, const QByteArray &bytes) const
{
    QFile file(filePath(name));
    if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qPrintable(name));
    return file.fileName();
}

} // namespace lsb

int main(int argc, char **argv)
{
    return lsb::runTest(argc, argv);
}
