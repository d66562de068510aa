#pragma once

#include "views/forms/formpage.h"
#include "views/outline/outlinepane.h"
#include "views/problems/problemspane.h"
#include "views/text/textpane.h"

#include <QSplitter>
#include <QTabWidget>

namespace lsb {

/// The panes of the window, side by side.
class Workbench : public QWidget
{
    Q_OBJECT

public:
    explicit Workbench(Session &session);

    EntryActions &entryActions() const { return *m_entryActions; }
    OutlinePane &outline() const { return *m_outline; }
    TextPane &text() const { return *m_text; }
    ProblemsPane &problems() const { return *m_problems; }
    QTabWidget &tabs() const { return *m_tabs; }
    FormPage &form() const { return *m_form; }
    /// Shows or hides the text, for the view on display.
    QAction *textAction() const { return m_textAction; }
    /// For whatever leads to a line.
    void showText();
    /// For the pane that has the focus.
    void offerFixes();

    void showTab(int index);
    /// The outline or, where that is folded away, the overview.
    EntryRowsView *list() const;
    /// Moves the focus to the next pane, or with -1 to the one before.
    void cycleFocus(int direction);
    void saveLayout() const;

protected:
    void resizeEvent(QResizeEvent * /*event*/) override { arrangePanes(); }

private:
    void addViews();
    void arrangePanes();
    void arrangeProblems();
    void goToFinding(quint64 key);

    Session &m_session;
    EntryActions *m_entryActions;
    OutlinePane *m_outline;
    FormPage *m_form;
    EntryTable *m_overview;
    QTabWidget *m_tabs;
    TextPane *m_text;
    ProblemsPane *m_problems;
    QSplitter *m_across;
    QSplitter *m_down;
    QAction *m_textAction;
    /// For each view: 1 or 0 if the user has shown or hidden the text, and a dash if not.
    QByteArray m_textChoices;
};

} // namespace lsb
