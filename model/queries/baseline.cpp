#include "model/queries/baseline.h"

#include "model/base/gitrevision.h"
#include "model/base/tr.h"
#include "model/cluster/clusterfiles.h"

namespace lsb {

namespace {

Baseline analysed(const AnalysisRequest &present, const QString &path, const FileContent &content,
                  const FileReader &read)
{
    const auto failure = [&](const QString &cause) {
        return Baseline{{}, Tr::tr("Cannot read %1. %2").arg(path, cause)};
    };
    if (content.error != 0)
        return failure(fileErrorText(content.error));
    const SnapshotPointer snapshot = analyse({.source = {path, content.bytes, {}, present.source.mappings, {}, read},
                                              .cluster = present.cluster,
                                              .today = present.today});
    if (!snapshot->refusal.isEmpty())
        return failure(snapshot->refusal);
    return snapshot->illegibility() ? failure(snapshot->illegibility()->message()) : Baseline{snapshot};
}

} // namespace

Baseline Baseline::saved(const AnalysisRequest &present)
{
    const QString &path = present.source.path;
    const FileContent content = readFile(path);
    // Saving would make the file, so all of it is new.
    return analysed(present, path, content.error == ENOENT ? FileContent() : content, readFile);
}

Baseline Baseline::atRevision(AnalysisRequest present, const ClusterChoice &choice, const QString &revision)
{
    const QString &path = present.source.path;
    GitRevision git(path, revision);
    if (!git.error().isEmpty())
        return {{}, git.error()};
    const FileReader read = [&git](const QString &file) { return git.read(file); };
    if (read(path).error == ENOENT)
        return {{}, Tr::tr("%1 is not in revision %2.").arg(path, revision), true};
    present.cluster = loadCluster(path, choice, present.source.mappings, read);
    Baseline baseline = analysed(present, path, read(path), read);
    baseline.isAbsent = !baseline.snapshot && read(path).error == 0;
    for (int file = 0; baseline.snapshot && file < baseline.snapshot->fileCount(); ++file) {
        if (git.holds(baseline.snapshot->path(file)))
            baseline.ownFiles << baseline.snapshot->sources.files[file].identity;
    }
    return baseline;
}

Baseline Baseline::inFile(AnalysisRequest present, const ClusterChoice &choice, const QString &path,
                          const FileReader &read)
{
    const ClusterFiles own = ClusterFiles::find(path, choice);
    if (!own.paths.isEmpty() && own.paths != ClusterFiles::find(present.source.path, choice).paths)
        present.cluster = loadCluster(path, choice, present.source.mappings);
    return analysed(present, path, read(path), readFile);
}

QStringList Baseline::sharedIncludes(const Snapshot &present) const
{
    QSet<QString> read;
    for (const SourceFile &file : snapshot->sources.files)
        read << file.identity;
    QStringList sentences;
    for (const SourceFile &file : present.sources.files | std::views::drop(1)) {
        if (read.contains(file.identity) && !ownFiles.contains(file.identity))
            sentences
                << Tr::tr("Both sides read %1 from the same place, so no earlier state of it is known.").arg(file.path);
    }
    return sentences;
}

} // namespace lsb
