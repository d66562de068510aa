#pragma once

#include "model/rules/analysis.h"
#include "model/store/filewriter.h"
#include "model/workspace/background.h"
#include "model/workspace/intentqueue.h"
#include "model/workspace/latestjob.h"

#include <QFutureWatcher>
#include <QSet>
#include <QUndoStack>

namespace lsb {

/// A file that has been read and analysed, but is not open yet.
struct Loaded {
    /// Why it cannot be opened. The snapshot is null then.
    QString error;
    SnapshotPointer snapshot = {};
    ClusterChoice choice = {};
    /// What the user should know of the reading.
    QString notice = {};
};

/// The root file, its includes, those of the cluster's other files that were asked for, their one undo stack and their
/// latest analysis.
class Workspace : public QObject
{
    Q_OBJECT

public:
    explicit Workspace(QObject *parent = nullptr);

    /// Returns why the file cannot be opened, and then keeps what was open. An empty path starts a new file.
    QString open(const QString &path, const ClusterChoice &choice = {});
    /// The slow part of open(), to be run on any thread. It may outlive the workspace.
    std::function<Loaded(const std::stop_token &)> loader(const QString &path, const ClusterChoice &choice) const;
    /// The rest of open().
    QString adopt(const Loaded &loaded);

    Document *root() const { return m_documents.front().get(); }
    std::vector<Document *> documents() const;
    Document *documentOf(int file) const;
    /// Opens the file beside the others if it is not open yet, even if nothing includes it.
    Document *documentFor(const QString &path);
    /// One that is open, or one of the cluster's files, which it then opens. Null for any other.
    Document *documentWith(const QString &identity);
    /// Null unless the document is one of the cluster's other files.
    const Cluster::File *clusterFileOf(const Document *document) const;
    /// The document's index in the snapshot, or -1 if nothing includes it.
    int fileOf(const Document *document) const;
    bool isModified() const;

    /// Never null, but behind the documents while an analysis runs.
    const SnapshotPointer &snapshot() const { return m_snapshot; }
    bool isAnalysed() const { return m_snapshot->revision == m_revision; }
    /// Whether the snapshot holds all that the user has asked for.
    bool isCurrent() const { return isAnalysed() && m_intents.isIdle(); }
    /// Where an offset of the snapshot is in the document now.
    int currentOffset(const Document *document, int offset) const;
    /// What the files would be analysed with now.
    AnalysisRequest request() const;
    const std::vector<PathMapping> &mappings() const { return m_mappings; }
    void setMappings(const std::vector<PathMapping> &mappings);
    /// On the cluster's clocks.
    void setToday(QDate today);
    /// The entry that is being filled in, or 0.
    void setUnfinished(EntryId id);
    const ClusterChoice &clusterChoice() const { return m_clusterChoice; }
    /// Reads the rest of the configuration anew, in the background.
    void chooseCluster(const ClusterChoice &choice);
    bool isReadingCluster() const { return m_isReadingCluster; }
    /// Gives the cluster without its unsaved edits. It may run on any thread.
    std::function<ClusterPointer()> savedClusterLoader() const;
    /// Takes a newer reading of the same cluster.
    void setCluster(ClusterPointer cluster);
    /// Analyses again although no document has changed, and looks for the included files anew.
    void refresh();
    /// Starts no analysis in the background, as if it were very slow. For tests.
    void setAnalysisHeld(bool held);

    /// Makes edits of the text at once and past the gate, as one undo step.
    void edit(const QString &name, std::vector<Edit> edits, Merging merging = Merging::Never, Run run = 0);
    void replaceAll(const QString &name, Document *document, const QByteArray &bytes);
    /// The same for bytes that hold somebody else's change. Undo asks before it takes that back.
    void takeForeign(const QString &name, Document *document, const QByteArray &bytes);
    /// Carries the intent out after those before it, if the gate lets it.
    void submit(Intent intent) { m_intents.add(std::move(intent)); }
    IntentQueue &intents() { return m_intents; }
    /// Makes the edit that the gate has passed. The ruling must be about the current snapshot, and change something.
    void commit(const Intent &intent, const Ruling &ruling);
    /// Lets every field submit what has been typed into it.
    void collectInput() { emit inputWanted(); }
    /// Collects input, carries out all intents and leaves the snapshot analysed.
    void drain();

    QUndoStack *undoStack() { return &m_undoStack; }
    void undo();
    void redo();
    /// Undoes the last step if that is this run.
    void takeBack(Run run);

    /// Takes these bytes to be what the document's file holds.
    void setSavedBytes(Document *document, const QByteArray &bytes);
    /// Both refuse while the files are past a limit, since they could not be opened again.
    /// The first saves all or none, and overwrites a change on disk only in the `overwritten` ones.
    SaveResult save(const std::vector<Document *> &documents, const QSet<QString> &overwritten = {},
                    const Runner &run = runQuietly);
    SaveResult saveAs(Document *document, const QString &path, const Runner &run = runQuietly);
    /// The files on disk may be between two versions.
    bool isSaving() const { return m_isSaving; }

signals:
    void aboutToOpen();
    void opened();
    /// A save that was cut off has been taken back.
    void recovered(const QString &notice);
    /// The root has its new path by now.
    void rootRenamed(const QString &from, const QString &to);
    void readingClusterChanged();
    void snapshotChanged();
    /// A document's bytes, its path or its saved state has changed.
    void documentsChanged();
    /// The last chance for a field to submit what has been typed into it.
    void inputWanted();

    /// An intent has been carried out on this snapshot.
    void committed(const lsb::SnapshotPointer &before);
    void entryProduced(lsb::EntryId id);
    /// Undo or redo has changed this place.
    void revealed(lsb::Document *document, int offset);

private:
    void startAnalysis();
    void launchAnalysis();
    bool isClusterBehind() const;
    void takeAnalysis();
    void accept(SnapshotPointer snapshot);
    void completeFindings();
    void setReadingCluster(bool isReading);

    void apply(const std::vector<Edit> &edits);
    void step(void (QUndoStack::*move)());
    const EditCommand *lastStep() const;
    bool mayUndo();
    void adoptIncludes();
    SaveResult write(const std::vector<FileChange> &changes, const Runner &run);

    std::vector<std::unique_ptr<Document>> m_documents;
    QUndoStack m_undoStack;
    SnapshotPointer m_snapshot;
    int m_revision = 0;
    /// Since the snapshot.
    std::vector<Shift> m_shifts;

    std::vector<PathMapping> m_mappings;
    QDate m_today;
    EntryId m_unfinished = 0;
    ClusterChoice m_clusterChoice;
    ClusterPointer m_cluster;
    Lookups m_lookups;
    QFutureWatcher<SnapshotPointer> m_analysis;
    LatestJob m_completion;
    LatestJob m_clusterReading;
    Edit m_lastEdit;
    IntentQueue m_intents{*this};
    /// The edit under way brings its own snapshot.
    bool m_committing = false;
    bool m_analysing = false;
    bool m_held = false;
    bool m_isReadingCluster = false;
    bool m_isSaving = false;
};

} // namespace lsb
