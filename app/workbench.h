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
    /// Where banners go.
    QBoxLayout &notices() const { return *m_notices; }

    void showTab(int index);
    /// Moves the focus to the next pane, or with -1 to the one before.
    void cycleFocus(int direction);
    void saveLayout() const;

private:
    Session &m_session;
    EntryActions *m_entryActions;
    OutlinePane *m_outline;
    FormPage *m_form;
    QTabWidget *m_tabs;
    TextPane *m_text;
    ProblemsPane *m_problems;
    QSplitter *m_across;
    QSplitter *m_down;
    QBoxLayout *m_notices;
};

} // namespace lsb
