#pragma once

#include "model/workspace/diskmonitor.h"
#include "model/workspace/draftkeeper.h"
#include "model/workspace/session.h"

#include <QTemporaryDir>
#include <QWidget>

namespace lsb {

/// Opening and saving, with the questions that go with them.
class FileCommands : public QObject
{
    Q_OBJECT

public:
    FileCommands(Session &session, QWidget *window);

    /// Each asks about unsaved changes first, and returns whether it was done. An empty path is a new file.
    bool open(const QString &path);
    bool openExample();
    /// The fileIdentity() of a file that is to be opened. Nothing if the user gives up waiting for the disk.
    std::optional<QString> identify(const QString &path);
    /// For the live copy, whose folder lacks most of the cluster's files.
    void openInSameCluster(const QString &path);

    /// Saves all modified files or none.
    bool save();
    bool saveAs(Document *document);
    /// Whether what is open may go: it is saved, or the user has given it up.
    bool mayDiscard();
    bool isExample() const;

    /// Combines the unsaved edits with a change on disk, and asks about lines that both have changed.
    void merge(Document *document);
    /// Puts the version from before the last save into the document, unsaved and undoable.
    void restorePrevious(Document *document);
    bool restoreDraft(const Draft &draft);

    DiskMonitor &disk() { return m_disk; }
    DraftKeeper &drafts() { return m_drafts; }

signals:
    /// With the commands that make LSF read those files.
    void saved(const QString &commands);

private:
    bool load(const QString &path);
    /// Asks about input that cannot be written. `answer` names the way on without it.
    bool finishInput(const QString &answer);
    bool saveAll();
    Runner savingRunner(const Document &document) const;
    /// Returns whether it was saved.
    bool announce(const SaveResult &result, const std::vector<Document *> &documents);
    std::vector<Document *> unsavedDocuments() const;
    bool saveUnderNewName(Document *document);

    Session &m_session;
    QWidget *m_window;
    DiskMonitor m_disk;
    DraftKeeper m_drafts;
    std::unique_ptr<QTemporaryDir> m_example;
};

} // namespace lsb
