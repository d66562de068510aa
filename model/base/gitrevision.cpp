#include "model/base/gitrevision.h"

#include "model/base/paths.h"
#include "model/base/tr.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace lsb {

namespace {

/// With links followed, also where the file itself is gone.
QString realPathOf(const QString &path)
{
    const QFileInfo file(absolutePath(path));
    return file.exists() ? file.canonicalFilePath() : QDir(fileIdentity(file.path())).filePath(file.fileName());
}

QProcessEnvironment readOnlyEnvironment()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // A hook has these set for the folder in which it started.
    for (const char *name : {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"})
        environment.remove(name);
    environment.insert("GIT_NO_LAZY_FETCH", "1");
    environment.insert("GIT_OPTIONAL_LOCKS", "0");
    environment.insert("GIT_LITERAL_PATHSPECS", "1");
    return environment;
}

} // namespace

GitRevision::GitRevision(const QString &file, const QString &revision)
    : m_file(realPathOf(file)), m_folder(QFileInfo(m_file).path())
{
    if (QStandardPaths::findExecutable("git").isEmpty()) {
        m_error = Tr::tr("git is not installed, so there is no revision to compare with.");
        return;
    }
    const Answer top = git({"rev-parse", "--show-toplevel"});
    if (!top.isFine || file.isEmpty() || file == "-") {
        m_error = (Tr::tr("%1 is in no git repository.").arg(file) + ' ' + m_complaint).trimmed();
        return;
    }
    m_folder = fileIdentity(QFile::decodeName(top.output.chopped(1)));
    if (!revision.startsWith('-'))
        m_commit = git({"rev-parse", "--verify", "--quiet", revision + "^{commit}"}).output.trimmed();
    if (m_commit.isEmpty())
        m_error = Tr::tr("The repository in %1 has no revision \"%2\".").arg(m_folder, revision);
}

GitRevision::Answer GitRevision::git(const QStringList &arguments, const QByteArray &input)
{
    QProcess process;
    process.setProcessEnvironment(readOnlyEnvironment());
    process.start("git", QStringList{"-C", m_folder, "-c", "core.fsmonitor=false"} + arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool isFine =
        process.waitForFinished() && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    if (const QString said = QString::fromLocal8Bit(process.readAllStandardError()).section('\n', 0, 0);
        !said.isEmpty())
        m_complaint = "(git: " + said + ')';
    return {isFine, isFine ? process.readAllStandardOutput() : QByteArray()};
}

FileContent GitRevision::read(const QString &path)
{
    if (!m_contents.contains(path))
        m_contents.insert(path, lookUp(path));
    return m_contents[path];
}

FileContent GitRevision::lookUp(const QString &path)
{
    const QString real = realPathOf(path);
    const QString relative = QDir(m_folder).relativeFilePath(real);
    if (relative.startsWith("../") || relative.contains('\n'))
        return real == m_file ? FileContent{{}, ENOENT} : readFile(path);
    const Answer answer =
        git({"cat-file", "--batch", "--follow-symlinks"}, m_commit + ':' + QFile::encodeName(relative) + '\n');
    if (!answer.isFine)
        return {{}, EIO};
    // The object's id, its type and its size.
    const qsizetype headEnd = answer.output.indexOf('\n');
    const QByteArrayList head = answer.output.left(headEnd).split(' ');
    if (head.size() == 3 && head[1] == "blob") {
        m_held.insert(path);
        const qsizetype size = head[2].toLongLong();
        return size > largestInput ? FileContent{{}, EFBIG} : FileContent{answer.output.mid(headEnd + 1, size)};
    }
    const bool isUntracked =
        real != m_file && QFileInfo::exists(real) && !git({"ls-files", "--error-unmatch", "--", relative}).isFine;
    return isUntracked ? readFile(path) : FileContent{{}, ENOENT};
}

} // namespace lsb
