#include "model/history/baseline.h"

#include "model/base/tr.h"
#include "model/cluster/clusterfiles.h"
#include "model/git/gitrevision.h"
#include "model/structure/timewords.h"

namespace lsb {

namespace {

Baseline analysed(const AnalysisRequest &present, SourceRequest source, int error)
{
    const auto failure = [&](const QString &cause) {
        return Baseline{{}, Tr::tr("Cannot read %1. %2").arg(source.path, cause), error == 0};
    };
    if (error != 0)
        return failure(fileErrorText(error));
    const SnapshotPointer snapshot = analyse({.source = source,
                                              .cluster = present.cluster,
                                              .today = present.today,
                                              .ceilingSteps = present.ceilingSteps,
                                              .stop = present.stop});
    if (!snapshot->refusal.isEmpty())
        return failure(snapshot->refusal);
    return snapshot->illegibility() ? failure(snapshot->illegibility()->message()) : Baseline{snapshot};
}

QString sharedFileCaveat(const QString &path)
{
    return Tr::tr("Both sides read %1 from the same place, so no earlier state of it is known.").arg(path);
}

/// A file that is not there yet is all new.
Baseline analysedOrEmpty(const AnalysisRequest &present, SourceRequest source)
{
    const FileContent content = source.files->read(source.path);
    source.bytes = content.bytes;
    return analysed(present, std::move(source), content.error == ENOENT ? 0 : content.error);
}

} // namespace

Baseline Baseline::saved(const AnalysisRequest &present)
{
    return analysedOrEmpty(present, {.path = present.source.path, .mappings = present.source.mappings});
}

Baseline Baseline::atRevision(AnalysisRequest request, const Snapshot &present, ClusterChoice choice,
                              const QString &revision)
{
    const GitRevision git(request.source.path, revision);
    if (!git.error().isEmpty())
        return {{}, git.error()};
    SourceRequest source{.path = git.formerPath(), .mappings = request.source.mappings, .files = &git};
    const std::vector<PathMapping> move{mappingBetween(absolutePath(request.source.path), absolutePath(source.path))};
    for (PathMapping &mapping : source.mappings)
        mapping.to = mappedPath(absolutePath(mapping.to), move);
    if (!choice.folder.isEmpty())
        choice.folder = mappedPath(absolutePath(choice.folder), move);
    for (const SourceFile &file : present.sources.files) {
        if (git.kindOf(file.path) == FileSource::Kind::None)
            source.openFiles.insert(git.identityOf(file.path), {});
    }
    request.cluster = loadCluster(source.path, choice, source.mappings, git);
    Baseline baseline = analysedOrEmpty(request, source);
    for (int file = 0; baseline.snapshot && file < baseline.snapshot->fileCount(); ++file) {
        if (git.isFromDisk(baseline.snapshot->path(file)))
            baseline.unrecorded << baseline.snapshot->sources.files[file].identity;
    }
    QStringList shared;
    for (const Cluster::File &file : request.cluster->files) {
        if (git.isFromDisk(file.path) && git.repository().holds(file.path))
            baseline.unrecorded << fileIdentity(file.path);
        else if (git.isFromDisk(file.path))
            shared << file.path;
    }
    if (!shared.isEmpty())
        baseline.caveats << sharedFileCaveat(listText(shared));
    return baseline;
}

Baseline Baseline::inFile(AnalysisRequest request, const Snapshot &present, const ClusterChoice &choice,
                          const QString &path, const FileContent &content)
{
    const std::vector<PathMapping> &mappings = request.source.mappings;
    const ClusterFiles own = ClusterFiles::find(path, choice, mappings);
    const ClusterFiles other = ClusterFiles::find(request.source.path, choice, mappings);
    // Where only one side lies in a cluster, the lack of its files is no change.
    if (!own.paths.isEmpty() && !other.paths.isEmpty() && own.paths != other.paths)
        request.cluster = loadCluster(path, choice, mappings);
    Baseline baseline = analysed(request, {path, content.bytes, {}, mappings}, content.error);
    for (const SourceFile &file : present.sources.files | std::views::drop(1)) {
        if (baseline.snapshot && baseline.snapshot->sources.indexOf(file.identity) >= 0)
            baseline.caveats << sharedFileCaveat(file.path);
    }
    return baseline;
}

QStringList Baseline::unrecordedPaths() const
{
    QStringList paths = unrecorded.values();
    paths.sort();
    return paths;
}

} // namespace lsb
