#pragma once

#include "views/text/findbar.h"

#include <QComboBox>

#include <map>

class QLabel;

namespace lsb {

/// The text of the workspace's files, in step with the shared selection.
class TextPane : public QWidget
{
    Q_OBJECT

public:
    explicit TextPane(Session &session);
    Q_DISABLE_COPY_MOVE(TextPane)
    ~TextPane() override;

    TextEditor *editor() const { return m_editor; }
    FindBar *findBar() const { return m_findBar; }
    Document *currentDocument() const { return m_editor->binding()->document(); }
    int cursorOffset() const { return m_editor->binding()->offsetOf(m_editor->textCursor().position()); }
    void showOffset(Document *document, int offset);
    /// Counts from 1, and takes the focus.
    void goToLine(int line);
    void askForLine();
    void takeFocus();

signals:
    /// The cursor or the file on display has changed.
    void positionChanged();
    /// It is about to take the focus, and must be on display for that.
    void wanted();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void reset();
    void showDocument(Document *document);
    void listFiles();
    void showSelection(Session::Origin origin);
    void showPlace(Place place, bool withFocus);
    void showSpot(const QString &identity, int offset, bool withFocus);
    void showNotice();
    void markWordAtCursor();
    void cursorMoved();
    bool hasSelectedRowChanged() const;
    void selectEntryAtCursor();

    Session &m_session;
    QComboBox *m_files;
    QLabel *m_notice;
    TextEditor *m_editor;
    FindBar *m_findBar;
    std::map<Document *, std::unique_ptr<TextBinding>> m_bindings;
    /// The user moved the cursor last, so the selection follows it.
    bool m_cursorLeads = false;
    /// Undo or redo has just changed the selected row.
    bool m_undoneInRow = false;
    bool m_placing = false;
};

} // namespace lsb
