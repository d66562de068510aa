#pragma once

#include "model/base/merge.h"
#include "model/workspace/disksurvey.h"
#include "model/workspace/workspace.h"

#include <QTimer>

namespace lsb {

/// Notices when others change the workspace's files. It polls, because QFileSystemWatcher loses its watch
/// after a rename and never hears of other NFS clients, and does so off the GUI thread, because a mount can stall.
/// A document without edits is simply reloaded.
class DiskMonitor : public QObject
{
    Q_OBJECT

public:
    /// What the last look has found of one document's file.
    struct State {
        QString stamp;
        /// The errno of the attempt to read it.
        int error = 0;
        bool isReadOnly = false;
        /// The notice of a save that was cut off.
        QString interruption;
        /// What it holds, if that has changed beside unsaved edits.
        std::optional<QByteArray> foreign;
    };

    explicit DiskMonitor(Workspace &workspace, QObject *parent = nullptr);

    /// Looks now, and waits for the disk.
    void check(const Runner &run = runQuietly);
    /// Looks now, in the background.
    void startSurvey();
    /// Makes the next look compare content even if the file seems untouched.
    void distrust() { m_states.clear(); }
    State stateOf(const Document *document) const { return m_states.value(document); }

    // These need a document whose state has foreign content.
    Merge mergeOf(const Document *document) const;
    /// Puts a merge's result into the document, as one undo step.
    void takeMerged(Document *document, const QByteArray &merged);
    /// Takes the file's content, as an undoable step.
    void reload(Document *document);
    /// Accepts that the next save replaces what is on disk now.
    void keep(Document *document);

signals:
    void stateChanged();
    void reloaded(lsb::Document *document);

private:
    DiskSurvey prepareSurvey() const;
    void take(const DiskSurvey &survey);
    void take(Document *document, const DiskSurvey::File &file);
    void settle(Document *document);

    Workspace &m_workspace;
    QTimer m_timer;
    QHash<const Document *, State> m_states;
    LatestJob m_survey;
    bool m_isChecking = false;
};

} // namespace lsb
