#include "model/workspace/comparison.h"

#include "model/base/filereader.h"
#include "model/base/linediff.h"
#include "model/base/tr.h"
#include "model/compare/changedfiles.h"
#include "model/git/repository.h"
#include "model/history/baseline.h"

#include <QFileInfo>

namespace lsb {

namespace {

using Against = Comparison::Against;

/// Without a name, all is new.
Baseline versionAt(const QString &revision, const AnalysisRequest &present, const ClusterChoice &choice)
{
    if (revision.isEmpty())
        return {analyse({.source = {present.source.path}, .cluster = present.cluster})};
    return Baseline::atRevision(present, *present.previous, choice, revision);
}

struct Comparer {
    Comparison::Question question;
    AnalysisRequest request;
    ClusterChoice choice;
    std::function<ClusterPointer()> savedCluster;
    ClusterWeek week;
    Codec codec;
    /// The pasted output of bhosts and lshosts.
    QString hosts;
    ListingPointer listing;
    Moment moment;
    /// Each document's path and bytes.
    std::vector<std::pair<QString, QByteArray>> documents = {};

    bool isRange() const { return question.against == Against::Revision && question.name.contains(".."); }

    /// Of the other version and the open one, or of OLD and NEW.
    Versions<QString> names() const
    {
        const auto ofRevision = [](const QString &name) { return Tr::tr("git revision %1").arg(name); };
        if (isRange())
            return {ofRevision(question.name.section("..", 0, 0)), ofRevision(question.name.section("..", 1))};
        const std::array others{Tr::tr("the file as last saved"), ofRevision(question.name), question.name};
        return {others[int(question.against)], Tr::tr("the file in the editor")};
    }

    Versions<Baseline> read(AnalysisRequest present) const
    {
        if (isRange()) {
            const Baseline now =
                Baseline::atRevision(present, *present.previous, choice, question.name.section("..", 1));
            present.cluster = now.snapshot ? now.snapshot->cluster : present.cluster;
            return {versionAt(question.name.section("..", 0, 0), present, choice), now};
        }
        const SnapshotPointer open = request.previous->isCutShort ? analyse(present) : request.previous;
        const Baseline now{open->refusal.isEmpty() ? open : nullptr, open->refusal};
        if (question.against == Against::Revision)
            return {Baseline::atRevision(present, *open, choice, question.name), now};
        if (question.against == Against::File)
            return {Baseline::inFile(present, *open, choice, question.name, readFile(question.name)), now};
        present.cluster = savedCluster();
        return {Baseline::saved(present), now};
    }

    /// What a save would write, even where nothing includes the file any more.
    std::vector<ChangedFile> unsavedFiles() const
    {
        std::vector<ChangedFile> files;
        for (const auto &[path, bytes] : documents) {
            if (const QByteArray saved = readFile(path).bytes; saved != bytes)
                files.push_back({path, {saved, bytes}});
        }
        return files;
    }

    void addLines(Comparison &comparison, const std::vector<ChangedFile> &files,
                  const Versions<QString> &versions) const
    {
        for (const auto &[path, bytes, isOfCluster] : files) {
            const QString name = path.isEmpty() ? Tr::tr("Untitled") : QFileInfo(path).fileName();
            comparison.lines +=
                "--- " + name + " (" + versions.before + ")\n+++ " + name + " (" + versions.after + ")\n";
            comparison.lines += lineDiff(viewOf(bytes.before), viewOf(bytes.after), codec);
            const QString relative = path.isEmpty() ? name : pathFromTop(path, QFileInfo(request.source.path).path());
            comparison.patch += patchOf(relative, viewOf(bytes.before), viewOf(bytes.after));
        }
    }

    ChangeRecord recordOf(const Impact &impact, const Versions<QString> &versions, const Review &review) const
    {
        ChangeRecord record = ChangeRecord::of(impact, versions, review, codec);
        // Whoever looks at old commits has not made them.
        if (isRange())
            record.author.clear();
        return record;
    }

    Comparison operator()(Impact::Options options) const
    {
        AnalysisRequest thorough = request;
        thorough.ceilingSteps = Budget::forAnalysis;
        thorough.stop = options.budget.stop();
        Versions<Baseline> versions = read(thorough);
        Versions<QString> called = names();
        if (question.isReversed) {
            std::swap(versions.before, versions.after);
            std::swap(called.before, called.after);
        }
        const SnapshotPointer before = versions.before.snapshot;
        const SnapshotPointer after = versions.after.snapshot;
        Comparison comparison{before ? versions.after.error : versions.before.error};
        if (question.against == Against::Saved)
            addLines(comparison, unsavedFiles(), called);
        else if (before && after)
            addLines(comparison, changedFilesOf(*before, *after), called);
        if (!before || !after)
            return comparison;

        comparison.isOfOpenFiles = !isRange() && !question.isReversed;
        comparison.taking = {.theirs = comparison.isOfOpenFiles ? before : after,
                             .written = {},
                             .isOwnText = question.against == Against::Saved,
                             .base = isRange() ? before : nullptr};
        if (comparison.isOfOpenFiles)
            options.hosts = HostReport::parse(hosts.toStdString(), *after->cluster);
        versions.before.unrecorded += versions.after.unrecorded;
        options.unrecorded = versions.before.unrecordedPaths();
        const UsagePointer usage =
            listing && comparison.isOfOpenFiles ? std::make_shared<const Usage>(after, listing, moment) : nullptr;
        const Impact impact(before, after, week);
        comparison.review = Review::of(impact, options, usage.get());
        comparison.review.caveats += versions.before.caveats + versions.after.caveats;
        comparison.review.caveats.removeDuplicates();
        if (question.wantsRecord)
            comparison.record = recordOf(impact, called, comparison.review);
        return comparison;
    }
};

} // namespace

std::function<Comparison(Impact::Options)> Comparison::prepare(Session &session, const Question &question)
{
    Workspace &workspace = session.workspace();
    // What a new entry lacks is an error to whoever signs.
    workspace.setUnfinished(0);
    workspace.drain();
    Comparer comparer{question,
                      workspace.request(),
                      workspace.clusterChoice(),
                      workspace.savedClusterLoader(),
                      session.thisWeek(),
                      session.codec(),
                      session.preferences().ofFile(workspace.root()->path(), "bhosts").toString(),
                      session.use().listing(),
                      session.now()};
    for (const Document *document : workspace.documents())
        comparer.documents.emplace_back(document->path(), document->bytes());
    return comparer;
}

std::function<Reversal(const std::stop_token &)> Reversal::prepare(Session &session, const Versions<QString> &revisions,
                                                                   const Versions<std::string> &identities,
                                                                   const std::string &present)
{
    session.workspace().drain();
    AnalysisRequest request = session.workspace().request();
    request.ceilingSteps = 0;
    return [=, choice = session.workspace().clusterChoice()](const std::stop_token &) -> Reversal {
        const Baseline before = versionAt(revisions.before, request, choice);
        const Baseline after = versionAt(revisions.after, request, choice);
        if (!before.snapshot || !after.snapshot)
            return {before.snapshot ? after.error : before.error};
        return {{},
                {.theirs = before.snapshot,
                 .written = {{identities.before, identities.after}},
                 .base = after.snapshot,
                 .renamed = {{identities.after, present}}}};
    };
}

} // namespace lsb
