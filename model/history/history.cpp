#include "model/history/history.h"

#include "model/base/paths.h"
#include "model/base/tr.h"
#include "model/compare/timeline.h"
#include "model/git/gitrevision.h"
#include "model/history/mergechanges.h"

#include <QDir>
#include <QFileInfo>

namespace lsb {

namespace {

/// Times in other zones are told by the clock of the commit's author.
EntryChanges changesBetween(const Snapshot &before, const Snapshot &after, const Commit &commit, const QString &parent)
{
    EntryChanges all;
    if (&before == &after || !before.refusal.isEmpty() || !after.refusal.isEmpty())
        return all;
    MeaningDiff diff(before, after, commit.date.offsetFromUtc() / 60);
    for (EntryPair &pair : diff.pairs) {
        const auto identityIn = [](const Snapshot &snapshot, const std::vector<const Entry *> &entries) {
            return entries.empty() ? std::string() : identityOf(snapshot, *entries.front());
        };
        if (!pair.changes.empty())
            all.push_back({{identityIn(before, pair.entries.before), identityIn(after, pair.entries.after)},
                           std::move(pair.changes),
                           parent});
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
            for (Commit &commit : commitsIn(listed.output)) {
                if (m_done.contains(commit.id))
                    continue;
                m_done << commit.id;
                if (commit.parents.isEmpty() && m_isShallow)
                    return Tr::tr("The clone is shallow, so older commits are missing.");
                compare(commit);
                if (!m_filtered.isEmpty())
                    return Tr::tr("git stores %1 through a filter, which lsbedit does not run unasked. So changes from "
                                  "commit %2 back are missing.")
                        .arg(m_filtered, commit.id.left(8));
                if (m_lacksObjects)
                    return Tr::tr("git cannot give the files of commit %1, so older changes are missing.")
                        .arg(commit.id.left(8));
                if (!take(commit))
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
                                  "--full-history",
                                  "--encoding=UTF-8",
                                  "--format=%x00%H%x00%P%x00%aN%x00%aI%x00%s",
                                  "HEAD",
                                  "--"};
        return m_objects.repository().run(command + m_paths);
    }

    static std::vector<Commit> commitsIn(const QByteArray &output)
    {
        std::vector<Commit> commits;
        for (const QString &line : QString::fromUtf8(output).split('\n')) {
            if (const QStringList fields = line.split(QChar::Null); fields.size() >= 6)
                commits.push_back({fields[1], fields[3], QDateTime::fromString(fields[4], Qt::ISODate), fields[5],
                                   fields[2].split(' ', Qt::SkipEmptyParts)});
        }
        return commits;
    }

    void compare(Commit &commit)
    {
        const SnapshotPointer after = versionAt(commit.id, {});
        if (commit.parents.size() > 1)
            return compareMerge(commit, *after);
        const QString parent = commit.parents.value(0);
        commit.entries = changesBetween(*versionAt(parent, commit.id), *after, commit, parent);
    }

    void compareMerge(Commit &merge, const Snapshot &after)
    {
        const QString ancestor = git(QStringList{"merge-base", "--octopus"} + merge.parents).trimmed();
        // Without its ancestor, a merge would seem to make all that its branches did.
        if (ancestor.isEmpty() && m_isShallow)
            return;
        const SnapshotPointer base = versionAt(ancestor, merge.id);
        std::vector<MergeSide> sides;
        for (const QString &parent : merge.parents) {
            const SnapshotPointer version = versionAt(parent, merge.id);
            sides.push_back(
                {changesBetween(*base, *version, merge, ancestor), changesBetween(*version, after, merge, parent)});
            noteOtherNames(merge, parent, sides.back().toMerge);
        }
        merge.entries = ownChangesOfMerge(sides);
    }

    void noteOtherNames(Commit &merge, const QString &parent, const EntryChanges &toMerge) const
    {
        Commit::Side side;
        for (const Commit::EntryChange &change : toMerge) {
            const auto &[old, now] = change.identities;
            if (!old.empty() && !now.empty() && old != now)
                side.identities[now] = old;
        }
        if (side.identities.empty())
            return;
        QStringList others = merge.parents;
        others.removeAll(parent);
        const QStringList own = QString(git(QStringList{"rev-list", parent, "--not"} + others)).split('\n');
        side.commits = {own.begin(), own.end()};
        merge.sides.push_back(std::move(side));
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
        const auto known = std::ranges::find_if(
            m_recent, [&](const SnapshotPointer &each) { return each->path(0) == *root && isSameIn(files, *each); });
        SnapshotPointer version = known == m_recent.end() ? read(files, *root) : *known;
        // A merge, its two parents and their ancestor.
        constexpr std::size_t mostKept = 4;
        std::erase(m_recent, version);
        m_recent.insert(m_recent.begin(), version);
        m_recent.resize(std::min(m_recent.size(), mostKept));
        noteGaps(files, *version);
        return version;
    }

    /// What git cannot give has been read from the disk, and says nothing about the commit.
    void noteGaps(const GitRevision &files, const Snapshot &version)
    {
        for (const QString &path : version.paths()) {
            if (!files.isFromDisk(path) || !m_objects.repository().holds(path))
                continue;
            m_lacksObjects = true;
            if (m_objects.isFiltered(m_top.relativeFilePath(path)))
                m_filtered = path;
        }
    }

    static bool isSameIn(const GitRevision &files, const Snapshot &version)
    {
        for (int file = 0; file < version.fileCount(); ++file) {
            if (files.read(version.path(file)).bytes != version.text(file).bytes())
                return false;
        }
        return std::ranges::all_of(version.sources.lookups, [&](const auto &lookup) {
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
    std::vector<SnapshotPointer> m_recent;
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

const Commit::EntryChange *EntryTrail::changeIn(const Commit &commit)
{
    const auto detour = std::ranges::find_if(m_detours | std::views::reverse,
                                             [&](const Detour &each) { return each.commits.contains(commit.id); });
    std::string &identity = detour.base() == m_detours.begin() ? m_identity : detour->identity;
    const std::string present = identity;
    const auto change = std::ranges::find(commit.entries, present, [](const Commit::EntryChange &each) {
        return each.identities[1].empty() ? each.identities[0] : each.identities[1];
    });
    // A merge that differs in a name from just one parent has not given that name.
    const bool hasGivenName = commit.parents.size() < 2 || std::ssize(commit.sides) == commit.parents.size();
    if (change != commit.entries.end() && !change->identities[0].empty() && hasGivenName)
        identity = change->identities[0];
    for (const Commit::Side &side : commit.sides) {
        if (const auto other = side.identities.find(present); other != side.identities.end())
            m_detours.push_back({side.commits, other->second});
    }
    return change == commit.entries.end() ? nullptr : &*change;
}

} // namespace lsb
