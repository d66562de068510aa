#pragma once

#include <QStringList>

class QProcess;

namespace lsb {

/// A git repository with a work tree. It is only read, through plumbing and without a shell.
class Repository
{
public:
    struct Answer {
        bool isFine = false;
        QByteArray output;
        /// What git has printed on standard error, in English.
        QString complaint;
    };

    /// The one whose work tree holds this folder. GIT_DIR and GIT_WORK_TREE count if they lead to it.
    static Repository around(const QString &folder);
    /// The submodule at this path below the top, whether or not it is checked out there now.
    Repository submodule(const QString &path) const;

    /// The root of the work tree, with links followed. Empty if there is no such repository.
    const QString &top() const { return m_top; }
    /// For the user, where there is none around this file.
    QString whyNoneHolds(const QString &file) const;
    /// Whether git has found one, and will not open it.
    bool isRefused() const;
    /// Git's own folder, in which each commit leaves its trace.
    QString gitFolder() const;

    /// Whether the file, with links followed, lies in the work tree and not in git's own folder.
    bool holds(const QString &path) const;

    /// Runs git at the top.
    Answer run(const QStringList &arguments) const;
    /// The same for a git that goes on running.
    void start(QProcess &process, const QStringList &arguments) const;
    /// The same repository, but a partial clone does not fetch what it lacks, which would write to it.
    Repository withoutFetching() const;

private:
    QString m_top;
    QString m_complaint;
    /// Those that name git's folder and the work tree, where git would not find them.
    QStringList m_options;
    bool m_fetches = true;
};

/// The path under which a patch or a code host knows the file: from the top of its repository or, without one, from
/// `fallback`.
QString pathFromTop(const QString &path, const QString &fallback);

} // namespace lsb
