#include "model/workspace/comparison.h"

#include "model/base/linediff.h"
#include "model/base/tr.h"
#include "model/git/repository.h"
#include "model/history/baseline.h"

namespace lsb {

namespace {

using Against = Comparison::Against;

struct OpenFile {
    QString path;
    QString name;
    QByteArray bytes;
};

struct Comparer {
    Against against;
    QString name;
    AnalysisRequest request;
    ClusterChoice choice;
    ClusterWeek week;
    Codec codec;
    /// The pasted output of bhosts and lshosts.
    QString hosts;
    ListingPointer listing;
    Moment moment;
    /// The root comes first.
    std::vector<OpenFile> files = {};

    Baseline baseline(const AnalysisRequest &present) const
    {
        switch (against) {
        case Against::Saved: return Baseline::saved(present);
        case Against::Revision: return Baseline::atRevision(present, *present.previous, choice, name);
        case Against::File: return Baseline::inFile(present, *present.previous, choice, name, readFile(name));
        }
        Q_UNREACHABLE();
    }

    QDir folder() const { return QFileInfo(request.source.path).dir(); }

    QByteArray oldBytesOf(const OpenFile &file, const Snapshot *old) const
    {
        if (against == Against::Saved)
            return readFile(file.path).bytes;
        if (&file == &files.front())
            return old->text(0).bytes();
        const QString beside = QFileInfo(old->path(0)).dir().filePath(folder().relativeFilePath(file.path));
        const int index =
            std::max(old->sources.indexOf(fileIdentity(beside)), old->sources.indexOf(fileIdentity(file.path)));
        return index < 0 ? QByteArray() : old->text(index).bytes();
    }

    void addLines(Comparison &comparison, const OpenFile &file, const QByteArray &before,
                  const std::pair<QString, QString> &headings) const
    {
        if (before == file.bytes)
            return;
        comparison.lines += "--- " + headings.first + "\n+++ " + headings.second + '\n';
        comparison.lines += lineDiff(viewOf(before), viewOf(file.bytes), codec);
        const QString relative = file.path.isEmpty() ? file.name : pathFromTop(file.path, folder().path());
        comparison.patch += patchOf(relative, viewOf(before), viewOf(file.bytes));
    }

    void compareLines(Comparison &comparison, const Snapshot *old) const
    {
        for (const OpenFile &file : files) {
            const QString heading =
                against == Against::Saved ? Tr::tr("%1 on disk").arg(file.name) : file.name + " (" + name + ')';
            addLines(comparison, file, oldBytesOf(file, old), {heading, Tr::tr("%1 in the editor").arg(file.name)});
        }
    }

    /// For "OLD..NEW". Without OLD, all is new.
    Comparison compareRevisions(const AnalysisRequest &present, Impact::Options options) const
    {
        const auto at = [&](const QString &revision) {
            return Baseline::atRevision(present, *present.previous, choice, revision);
        };
        const QString oldName = name.section("..", 0, 0);
        const QString newName = name.section("..", 1);
        const Baseline now = at(newName);
        if (!now.snapshot)
            return {now.error};
        Baseline old = oldName.isEmpty()
                           ? Baseline{analyse({.source = {present.source.path}, .cluster = now.snapshot->cluster})}
                           : at(oldName);
        if (!old.snapshot)
            return {old.error};
        old.unrecorded += now.unrecorded;
        options.unrecorded = old.unrecordedPaths();
        Comparison comparison{{}, Review::of(Impact(old.snapshot, now.snapshot, week), options)};
        comparison.review.caveats += old.caveats;
        for (int file = 0; file < now.snapshot->fileCount(); ++file) {
            const QString &path = now.snapshot->path(file);
            const int index = file == 0 ? 0 : old.snapshot->sources.indexOf(now.snapshot->sources.files[file].identity);
            const OpenFile version{path, QFileInfo(path).fileName(), now.snapshot->text(file).bytes()};
            addLines(comparison, version, index < 0 ? QByteArray() : old.snapshot->text(index).bytes(),
                     {version.name + " (" + oldName + ')', version.name + " (" + newName + ')'});
        }
        return comparison;
    }

    Comparison operator()(Impact::Options options) const
    {
        AnalysisRequest thorough = request;
        thorough.ceilingSteps = Budget::forAnalysis;
        thorough.stop = options.budget.stop();
        if (against == Against::Revision && name.contains(".."))
            return compareRevisions(thorough, options);
        const Baseline old = baseline(thorough);
        const SnapshotPointer now = request.previous->isCutShort ? analyse(thorough) : request.previous;
        Comparison comparison{old.snapshot ? now->refusal : old.error};
        if (old.snapshot || against == Against::Saved)
            compareLines(comparison, old.snapshot.get());
        if (!comparison.error.isEmpty())
            return comparison;
        options.hosts = HostReport::parse(hosts.toStdString(), *now->cluster);
        options.unrecorded = old.unrecordedPaths();
        const UsagePointer usage = listing ? std::make_shared<const Usage>(now, listing, moment) : nullptr;
        comparison.review = Review::of(Impact(old.snapshot, now, week), options, usage.get());
        comparison.review.caveats += old.caveats;
        return comparison;
    }
};

} // namespace

std::function<Comparison(Impact::Options)> Comparison::prepare(Session &session, Against against, const QString &name)
{
    Workspace &workspace = session.workspace();
    // What a new entry lacks is an error to whoever signs.
    workspace.setUnfinished(0);
    workspace.drain();
    Comparer comparer{against,
                      name,
                      workspace.request(),
                      workspace.clusterChoice(),
                      session.thisWeek(),
                      session.codec(),
                      session.preferences().ofFile(workspace.root()->path(), "bhosts").toString(),
                      session.use().listing(),
                      session.now()};
    for (const Document *document : workspace.documents())
        comparer.files.push_back({document->path(), document->displayName(), document->bytes()});
    return comparer;
}

} // namespace lsb
