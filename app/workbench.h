#pragma once

#include "views/forms/formpage.h"
#include "views/outline/outlinepane.h"
#include "views/problems/problemspane.h"
#include "views/review/reviewpage.h"
#include "views/text/textpane.h"

#include <QSplitter>
#include <QStackedWidget>

namespace lsb {

/// The panes of the window, side by side.
class Workbench : public QWidget
{
    Q_OBJECT

public:
    /// The settings hold these numbers.
    enum View { Form, Overview, Calendar, Distribution, Who, Review };

    explicit Workbench(Session &session);

    /// Of those before Review, which has a button of its own.
    static QStringList namesOfViews();

    EntryActions &entryActions() const { return *m_entryActions; }
    OutlinePane &outline() const { return *m_outline; }
    TextPane &text() const { return *m_text; }
    ProblemsPane &problems() const { return *m_problems; }
    QStackedWidget &views() const { return *m_views; }
    View currentView() const { return View(m_views->currentIndex()); }
    FormPage &form() const { return *m_form; }
    /// Shows or hides the text, for the view on display.
    QAction *textAction() const { return m_textAction; }
    /// Shows or hides the list of findings.
    QAction *findingsAction() const { return m_findingsAction; }
    /// While one works in the text without the list, the status bar has to tell the findings.
    bool hidesFindingsOfText() const;
    /// For whatever leads to a line.
    void showText();
    /// For the pane that has the focus.
    void offerFixes();

    /// And gives it the focus.
    void showView(int view);
    void leaveReview();
    /// The overview while it is on display, and else the outline.
    EntryRowsView *list() const;
    /// Moves the focus to the next pane, or with -1 to the one before.
    void cycleFocus(int direction);
    void saveLayout() const;

signals:
    /// Another view or pane is on display.
    void arranged();
    void saveWanted();

protected:
    void resizeEvent(QResizeEvent * /*event*/) override { arrangePanes(); }

private:
    void addViews();
    void addPaneActions();
    void noteFindings();
    void arrangePanes();
    void arrangeProblems();
    void showReview(Comparison::Against against, const QString &name);
    void goToFinding(quint64 key);

    Session &m_session;
    EntryActions *m_entryActions;
    OutlinePane *m_outline;
    FormPage *m_form;
    EntryTable *m_overview;
    ReviewPage *m_review;
    QStackedWidget *m_views;
    TextPane *m_text;
    ProblemsPane *m_problems;
    QSplitter *m_across;
    QSplitter *m_down;
    QAction *m_textAction;
    QAction *m_findingsAction;
    /// Nothing until the user shows or hides them, or a file opens with errors.
    std::optional<bool> m_wantsFindings;
    /// A file has opened with warnings, which the overview then lists.
    bool m_hasWarnings = false;
    bool m_hasSizedFindings = false;
    View m_beforeReview = Form;
    /// For each view: 1 or 0 if the user has shown or hidden the text, and a dash if not.
    QByteArray m_textChoices;
};

} // namespace lsb
