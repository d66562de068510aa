#include "model/git/repository.h"

#include "model/base/paths.h"
#include "model/base/tr.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace lsb {

namespace {

void startGit(QProcess &process, const QString &folder, const QStringList &arguments, bool fetches)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // A hook has these set for the folder in which it started.
    for (const char *name : {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"})
        environment.remove(name);
    environment.insert("GIT_OPTIONAL_LOCKS", "0");
    environment.insert("GIT_TERMINAL_PROMPT", "0");
    environment.insert("LANGUAGE", "en");
    if (!fetches) {
        environment.insert("GIT_NO_LAZY_FETCH", "1");
        // An older git knows only this way. A fetch could run a program that the repository names.
        environment.insert("GIT_ALLOW_PROTOCOL", "none");
    }
    process.setProcessEnvironment(environment);
    process.start("git", QStringList{"-C", folder, "-c", "core.fsmonitor=false"} + arguments);
}

Repository::Answer git(const QString &folder, const QStringList &arguments, bool fetches = true)
{
    QProcess process;
    startGit(process, folder, arguments, fetches);
    process.closeWriteChannel();
    const bool isFine =
        process.waitForFinished() && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    return {isFine, isFine ? process.readAllStandardOutput() : QByteArray(),
            QString::fromLocal8Bit(process.readAllStandardError())};
}

QString pathIn(const Repository::Answer &answer)
{
    return answer.isFine ? fileIdentity(QFile::decodeName(answer.output.chopped(1))) : QString();
}

QStringList optionsFor(const QString &gitFolder, const QString &workTree)
{
    return {"--git-dir=" + gitFolder, "--work-tree=" + workTree};
}

} // namespace

Repository Repository::around(const QString &folder)
{
    Repository found;
    const Answer discovered = git(folder, {"rev-parse", "--show-toplevel"});
    found.m_top = pathIn(discovered);
    found.m_complaint = discovered.complaint.section('\n', 0, 0);
    const QString gitFolder = qEnvironmentVariable("GIT_DIR");
    const QString workTree = qEnvironmentVariable("GIT_WORK_TREE");
    if (gitFolder.isEmpty() || (workTree.isEmpty() && !found.m_top.isEmpty()))
        return found;
    const QStringList named = optionsFor(gitFolder, workTree).mid(0, workTree.isEmpty() ? 1 : 2);
    const QString top = pathIn(git(".", named + QStringList{"rev-parse", "--show-toplevel"}));
    if (liesIn(fileIdentity(folder) + '/', top)) {
        found.m_top = top;
        found.m_options = optionsFor(absolutePath(gitFolder), top);
    }
    return found;
}

QString Repository::whyNoneHolds(const QString &file) const
{
    if (QStandardPaths::findExecutable("git").isEmpty())
        return Tr::tr("git is not installed, so no earlier version can be read.");
    if (!isRefused())
        return Tr::tr("%1 is in no git repository.").arg(file);
    return Tr::tr("git cannot open the repository of %1: %2").arg(file, m_complaint);
}

bool Repository::isRefused() const
{
    return m_top.isEmpty() && !m_complaint.isEmpty()
           && !m_complaint.contains("not a git repository", Qt::CaseInsensitive);
}

QString Repository::gitFolder() const
{
    return pathIn(run({"rev-parse", "--absolute-git-dir"}));
}

Repository Repository::submodule(const QString &path) const
{
    Repository inner;
    inner.m_fetches = m_fetches;
    const QString folder = m_top + '/' + path;
    const QString modules = QFile::decodeName(run({"rev-parse", "--git-path", "modules/" + path}).output.trimmed());
    const bool isCheckedOut = QFileInfo::exists(folder + "/.git");
    inner.m_top = isCheckedOut ? folder : m_top;
    if (!isCheckedOut)
        inner.m_options = optionsFor(QDir(m_top).filePath(modules), m_top);
    return inner;
}

bool Repository::holds(const QString &path) const
{
    const QString real = fileIdentity(path);
    return liesIn(real, m_top) && !real.mid(m_top.size()).contains("/.git/");
}

Repository::Answer Repository::run(const QStringList &arguments) const
{
    return git(m_top, m_options + arguments, m_fetches);
}

void Repository::start(QProcess &process, const QStringList &arguments) const
{
    startGit(process, m_top, m_options + arguments, m_fetches);
}

Repository Repository::withoutFetching() const
{
    Repository copy = *this;
    copy.m_fetches = false;
    return copy;
}

QString pathFromTop(const QString &path, const QString &fallback)
{
    const QString real = fileIdentity(path);
    const QString top = Repository::around(QFileInfo(real).path()).top();
    return QDir(top.isEmpty() ? fileIdentity(fallback) : top).relativeFilePath(real);
}

} // namespace lsb
