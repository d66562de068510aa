#pragma once

#include "model/base/filewriter.h"
#include "model/edit/plan.h"
#include "model/rules/analysis.h"
#include "model/workspace/editcommand.h"

#include <QFutureWatcher>
#include <QUndoStack>

#include <deque>

namespace lsb {

/// A wish to change the file. It names an entry and a key, never offsets, so it can wait for current syntax.
struct Intent {
    /// Of its undo step.
    QString name;
    std::function<Plan(const Snapshot &)> plan;
    Merging merging = Merging::Never;
    /// Told the reason in place of Workspace::refused().
    std::function<void(const QString &)> onRefusal = {};

    using EntryPlanner = std::function<Plan(const Snapshot &, const Entry &)>;
    static Intent forEntry(const QString &name, EntryId id, const EntryPlanner &planner);
};

/// The root file, its includes, their one undo stack and their latest analysis.
class Workspace : public QObject
{
    Q_OBJECT

public:
    explicit Workspace(QObject *parent = nullptr);
    Q_DISABLE_COPY_MOVE(Workspace)
    ~Workspace() override;

    /// Returns why the file cannot be opened, and then keeps what was open. An empty path starts a new file.
    QString open(const QString &path, const ClusterChoice &choice = {});

    Document *root() const { return m_documents.front().get(); }
    std::vector<Document *> documents() const;
    Document *documentOf(int file) const;
    /// Opens the file beside the others if it is not open yet, even if nothing includes it.
    Document *documentFor(const QString &path);
    /// The document's index in the snapshot, or -1 if nothing includes it any more.
    int fileOf(const Document *document) const;
    bool isModified() const;

    /// Never null, but behind the documents while an analysis runs.
    const SnapshotPointer &snapshot() const { return m_snapshot; }
    bool isCurrent() const { return m_snapshot->revision == m_revision; }
    /// Where an offset of the snapshot is in the document now.
    int currentOffset(const Document *document, int offset) const;
    /// What the files would be analysed with now.
    AnalysisRequest request() const;
    const std::vector<PathMapping> &mappings() const { return m_mappings; }
    void setMappings(const std::vector<PathMapping> &mappings);
    const ClusterChoice &clusterChoice() const { return m_clusterChoice; }
    /// Reads the rest of the configuration anew.
    void chooseCluster(const ClusterChoice &choice);
    /// Does so if one of its files has changed.
    void followCluster();
    /// Analyses again although no document has changed.
    void refresh();
    /// Starts no analysis in the background, as if it were very slow. For tests.
    void setAnalysisHeld(bool held);

    /// Makes edits at once, as one undo step.
    void edit(const QString &name, std::vector<Edit> edits, Merging merging = Merging::Never);
    void replaceAll(const QString &name, Document *document, const QByteArray &bytes);
    /// Carries the intent out as soon as the snapshot is current, after those before it.
    void submit(Intent intent);
    /// Collects half-typed input, carries out all intents and leaves the snapshot current.
    void drain();

    QUndoStack *undoStack() { return &m_undoStack; }
    void undo();
    void redo();

    SaveResult save(Document *document, bool overwriteChanges = false);
    SaveResult saveAs(Document *document, const QString &path);

signals:
    void aboutToOpen();
    void opened();
    void snapshotChanged();
    /// A document's bytes, its path or its saved state has changed.
    void documentsChanged();
    /// The last chance for a field to submit what has been typed into it.
    void aboutToDrain();
    void refused(const QString &reason);
    void entryProduced(lsb::EntryId id);
    /// Undo or redo has changed this place.
    void revealed(lsb::Document *document, int offset);

private:
    using Analysis = std::function<SnapshotPointer()>;

    Analysis prepareAnalysis() const;
    void startAnalysis();
    void accept(SnapshotPointer snapshot);
    void runIntents();
    void carryOut(const Intent &intent);
    void apply(const std::vector<Edit> &edits);
    void step(void (QUndoStack::*move)());
    void adoptIncludes();

    std::vector<std::unique_ptr<Document>> m_documents;
    QUndoStack m_undoStack;
    SnapshotPointer m_snapshot;
    int m_revision = 0;
    /// Since the snapshot.
    std::vector<Shift> m_shifts;
    std::deque<Intent> m_intents;
    std::vector<PathMapping> m_mappings;
    ClusterChoice m_clusterChoice;
    ClusterPointer m_cluster;
    QFutureWatcher<SnapshotPointer> m_analysis;
    Edit m_lastEdit;
    /// Where the entry that the last intent produced begins, until the next snapshot.
    Document *m_producedIn = nullptr;
    int m_producedAt = 0;
    bool m_analysing = false;
    bool m_held = false;
};

} // namespace lsb
