#pragma once

#include "app/filecommands.h"
#include "views/common/banner.h"

namespace lsb {

/// The banners about the state of the files: changed on disk, read-only, past a limit, or left from a crash.
class Notices : public QWidget
{
    Q_OBJECT

public:
    Notices(Session &session, FileCommands &files);

signals:
    void openingWanted();

private:
    void showFileState();
    std::vector<Document *> documentsInUse() const;
    void showConflict();
    void showReadOnly();
    void showInterruption();
    void offerDraft();
    void offer(const Draft &draft, const QString &path);
    void showAnalysisState();

    Session &m_session;
    FileCommands &m_files;
    Banner *m_example;
    Banner *m_draft;
    Banner *m_conflict;
    Banner *m_readOnly;
    Banner *m_interrupted;
    Banner *m_refusal;
    Banner *m_liveCopy;
    LatestJob m_draftSearch;
};

} // namespace lsb
