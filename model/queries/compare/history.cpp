#include "model/queries/compare/history.h"

#include "model/base/gitrevision.h"
#include "model/base/paths.h"
#include "model/base/tr.h"
#include "model/queries/compare/timeline.h"

#include <QDir>
#include <QFileInfo>

namespace lsb {

namespace {

struct LogLine {
    Commit commit;
    QStringList parents;
};

/// Times in other zones are told by the clock of the commit's author.
std::vector<Commit::EntryChange> changesBetween(const Snapshot &before, const Snapshot &after, const Commit &commit)
{
    std::vector<Commit::EntryChange> all;
    MeaningDiff diff(before, after, commit.date.offsetFromUtc() / 60);
    for (EntryPair &pair : diff.pairs) {
        const auto identity = [&](int side) {
            return pair.entries[side].empty() ? std::string()
                                              : identityOf(side == 0 ? before : after, *pair.entries[side].front());
        };
        if (!pair.changes.empty())
            all.push_back({{identity(0), identity(1)}, std::move(pair.changes)});
    }
    return all;
}

class HistoryReader
{
public:
    HistoryReader(const AnalysisRequest &present, const Repository &repository)
        : m_present(present), m_objects(repository), m_top(repository.top()),
          m_roots{fileIdentity(present.source.path)},
          m_isShallow(repository.run({"rev-parse", "--is-shallow-repository"}).output.startsWith("true"))
    {
        watch(m_roots.front());
    }

    QString read(const std::function<bool(const Commit &)> &take)
    {
        if (commitOf("HEAD").isEmpty())
            return {};
        versionAt("HEAD", {});
        // An older version may have further files, whose commits are then looked for too.
        for (qsizetype watched = 0; watched != m_paths.size();) {
            watched = m_paths.size();
            const Repository::Answer listed = listCommits();
            if (!listed.isFine)
                return Tr::tr("git cannot list the commits: %1").arg(listed.complaint.section('\n', 0, 0));
            for (LogLine &line : linesOf(listed.output)) {
                if (m_done.contains(line.commit.id))
                    continue;
                m_done << line.commit.id;
                if (line.parents.isEmpty() && m_isShallow)
                    return Tr::tr("The clone is shallow, so older commits are missing.");
                compare(line);
                if (!m_filtered.isEmpty())
                    return Tr::tr("git stores %1 through a filter, which lsbedit does not run unasked. So changes from "
                                  "commit %2 back are missing.")
                        .arg(m_filtered, line.commit.id.left(8));
                if (m_lacksObjects)
                    return Tr::tr("git cannot give the files of commit %1, so older changes are missing.")
                        .arg(line.commit.id.left(8));
                if (!take(line.commit))
                    return {};
                if (watched != m_paths.size())
                    break;
            }
        }
        return {};
    }

private:
    QByteArray git(const QStringList &arguments) const { return m_objects.repository().run(arguments).output; }

    void watch(const QString &path)
    {
        if (const QString inner = m_top.relativeFilePath(path); !inner.startsWith("../") && !m_paths.contains(inner))
            m_paths << inner;
    }

    QString commitOf(const QString &name) const { return git({"rev-parse", "--verify", "--quiet", name}).trimmed(); }

    Repository::Answer listCommits() const
    {
        const QStringList command{"--literal-pathspecs",
                                  "rev-list",
                                  "--date-order",
                                  "--encoding=UTF-8",
                                  "--format=%x00%H%x00%P%x00%aN%x00%aI%x00%s",
                                  "HEAD",
                                  "--"};
        return m_objects.repository().run(command + m_paths);
    }

    static std::vector<LogLine> linesOf(const QByteArray &output)
    {
        std::vector<LogLine> lines;
        for (const QString &line : QString::fromUtf8(output).split('\n')) {
            const QStringList fields = line.split(QChar::Null);
            if (fields.size() < 6)
                continue;
            const QStringList parents = fields[2].split(' ', Qt::SkipEmptyParts);
            lines.push_back(
                {{fields[1], fields[3], QDateTime::fromString(fields[4], Qt::ISODate), fields[5], parents.value(0)},
                 parents});
        }
        return lines;
    }

    /// A merge counts only for what it has changed against each of its parents.
    void compare(LogLine &line)
    {
        const SnapshotPointer after = versionAt(line.commit.id, {});
        const SnapshotPointer before = versionAt(line.commit.parent, line.commit.id);
        if (before == after || !before->refusal.isEmpty() || !after->refusal.isEmpty())
            return;
        line.commit.entries = changesBetween(*before, *after, line.commit);
        for (const QString &parent : line.parents.mid(1)) {
            const std::vector<Commit::EntryChange> own =
                changesBetween(*versionAt(parent, line.commit.id), *after, line.commit);
            std::erase_if(line.commit.entries, [&](const Commit::EntryChange &change) {
                return std::ranges::none_of(
                    own, [&](const Commit::EntryChange &other) { return other.identities == change.identities; });
            });
        }
    }

    /// Where the file lay before the child has moved it, or empty.
    QString rootBeforeMove(const QString &commit, const QString &child) const
    {
        const QByteArray moves =
            git({"diff-tree", "-r", "-z", "-M", "--name-status", "--diff-filter=R", commit, child});
        const QStringList fields = QString::fromUtf8(moves).split(QChar::Null);
        for (qsizetype at = 0; at + 2 < fields.size(); at += 3) {
            if (m_roots.contains(m_top.filePath(fields[at + 2])))
                return m_top.filePath(fields[at + 1]);
        }
        return {};
    }

    /// Empty where there is no such commit, or it lacks the file.
    SnapshotPointer versionAt(const QString &name, const QString &child)
    {
        const QString commit = name == "HEAD" ? commitOf(name) : name;
        const GitRevision files(m_objects, commit);
        const auto isThere = [&](const QString &path) { return files.kindOf(path) == FileSource::Kind::File; };
        if (!commit.isEmpty() && !child.isEmpty() && std::ranges::none_of(m_roots, isThere))
            m_roots << rootBeforeMove(commit, child);
        m_roots.removeAll({});
        const auto root = commit.isEmpty() ? m_roots.end() : std::ranges::find_if(m_roots, isThere);
        if (root == m_roots.end())
            return analyseMeaning({.path = m_roots.front()}, m_present.cluster);
        if (!m_last || m_last->path(0) != *root || !isSameIn(files))
            m_last = read(files, *root);
        noteGaps(files);
        return m_last;
    }

    /// What git cannot give has been read from the disk, and says nothing about the commit.
    void noteGaps(const GitRevision &files)
    {
        for (const QString &path : m_last->paths()) {
            if (!files.isFromDisk(path) || !m_objects.repository().holds(path))
                continue;
            m_lacksObjects = true;
            if (m_objects.isFiltered(m_top.relativeFilePath(path)))
                m_filtered = path;
        }
    }

    bool isSameIn(const GitRevision &files) const
    {
        for (int file = 0; file < m_last->fileCount(); ++file) {
            if (files.read(m_last->path(file)).bytes != m_last->text(file).bytes())
                return false;
        }
        return std::ranges::all_of(m_last->sources.lookups, [&](const auto &lookup) {
            return (files.read(lookup.path).error == 0) == (lookup.error == 0);
        });
    }

    SnapshotPointer read(const GitRevision &files, const QString &root)
    {
        SourceRequest source{
            .path = root, .bytes = files.read(root).bytes, .mappings = m_present.source.mappings, .files = &files};
        const std::vector<PathMapping> move{mappingBetween(m_roots.front(), root)};
        for (PathMapping &mapping : source.mappings)
            mapping.to = mappedPath(absolutePath(mapping.to), move);
        const SnapshotPointer snapshot = analyseMeaning(source, m_present.cluster);
        watch(root);
        for (const auto &lookup : snapshot->sources.lookups)
            watch(lookup.identity);
        return snapshot;
    }

    const AnalysisRequest &m_present;
    ObjectReader m_objects;
    QDir m_top;
    /// Where the file has lain, the newest place first.
    QStringList m_roots;
    bool m_isShallow;
    bool m_lacksObjects = false;
    /// A file that is missing for its filter, or empty.
    QString m_filtered;
    /// Of all files so far, from the top.
    QStringList m_paths;
    QSet<QString> m_done;
    /// A commit's parent usually is the next commit.
    SnapshotPointer m_last;
};

} // namespace

QString readHistory(const AnalysisRequest &present, const std::function<bool(const Commit &)> &take)
{
    const QString &path = present.source.path;
    const Repository repository =
        path.isEmpty() || path == "-" ? Repository() : Repository::around(QFileInfo(fileIdentity(path)).path());
    if (repository.top().isEmpty())
        return repository.whyNoneHolds(path);
    return HistoryReader(present, repository.withoutFetching()).read(take);
}

std::vector<MeaningChange> EntryTrail::changesIn(const Commit &commit)
{
    for (const auto &[identities, changes] : commit.entries) {
        if ((identities[1].empty() ? identities[0] : identities[1]) != m_identity)
            continue;
        m_identity = identities[0].empty() ? m_identity : identities[0];
        return changes;
    }
    return {};
}

} // namespace lsb
