#include "app/workbench.h"

#include "model/base/tr.h"
#include "views/calendar/calendarpage.h"
#include "views/common/decorations.h"
#include "views/common/widgets.h"
#include "views/distribution/distributionpage.h"
#include "views/explain/explainpage.h"

#include <QEvent>
#include <QShortcut>

namespace lsb {

namespace {

/// QTabWidget repaints its whole page whenever a label in it changes, which doubles the cost of a keystroke.
class QuietTabs : public QTabWidget
{
protected:
    bool event(QEvent *event) override
    {
        if (event->type() != QEvent::LayoutRequest)
            return QTabWidget::event(event);
        const QSize least = minimumSizeHint();
        return std::exchange(m_least, least) == least || QTabWidget::event(event);
    }

private:
    QSize m_least;
};

} // namespace

Workbench::Workbench(Session &session)
    : m_session(session), m_entryActions(new EntryActions(session, this)),
      m_outline(new OutlinePane(session, m_entryActions->forButtons())), m_form(new FormPage(session, *m_entryActions)),
      m_overview(new EntryTable(session, SectionKind::Limit, EntryTable::Home::OwnTab)), m_tabs(new QuietTabs),
      m_text(new TextPane(session)), m_problems(new ProblemsPane(session)), m_across(new QSplitter(Qt::Horizontal)),
      m_down(new QSplitter(Qt::Vertical)), m_textAction(new QAction(icon("text"), Tr::tr("&Show the text"), this))
{
    addViews();
    // Tab would go on into the text, and then type tabs there.
    m_text->editor()->setFocusPolicy(Qt::ClickFocus);
    m_outline->list()->addActions(m_entryActions->onSelection());
    new QShortcut(Qt::Key_Delete, m_outline->list(), m_entryActions->remove, &QAction::trigger, Qt::WidgetShortcut);
    for (QWidget *pane : QWidgetList{m_outline, m_tabs, m_text})
        m_across->addWidget(pane);
    m_down->addWidget(m_across);
    m_down->addWidget(m_problems);
    m_across->setStretchFactor(1, 3);
    m_across->setStretchFactor(2, 2);
    m_down->setStretchFactor(0, 1);
    m_across->setSizes({235, 700, 415});
    setLayout(column(m_down));
    layout()->setContentsMargins(4, 2, 4, 0);

    const Preferences &preferences = session.preferences();
    m_across->restoreState(preferences.layout("across"));
    m_down->restoreState(preferences.layout("down"));

    m_across->setChildrenCollapsible(false);
    m_down->setChildrenCollapsible(false);
    arrangeProblems();
    m_tabs->setCurrentIndex(preferences.layout("tab").toInt());
    m_textChoices = preferences.layout("text").leftJustified(m_tabs->count(), '-');
    m_textAction->setObjectName("showText");
    m_textAction->setIconText(Tr::tr("Text"));
    m_textAction->setShortcut(QKeySequence("Ctrl+E"));
    m_textAction->setCheckable(true);

    connect(m_textAction, &QAction::triggered, this, [this](bool shown) {
        m_textChoices[m_tabs->currentIndex()] = shown ? '1' : '0';
        arrangePanes();
    });
    connect(m_tabs, &QTabWidget::currentChanged, this, &Workbench::arrangePanes);
    connect(m_problems, &ProblemsPane::openChanged, this, &Workbench::arrangeProblems);
    connect(m_text, &TextPane::wanted, this, &Workbench::showText);
    connect(&session, &Session::findingChosen, this, &Workbench::goToFinding);
    connect(&session, &Session::formRequested, this, [this](const KeySpec *key) {
        m_tabs->setCurrentWidget(m_form);
        m_form->focusKey(key);
    });
}

void Workbench::addViews()
{
    auto *indent = new QWidget;
    indent->setLayout(row());
    m_tabs->setCornerWidget(indent, Qt::TopLeftCorner);
    auto *calendar = new CalendarPage(m_session);
    m_tabs->setAccessibleName(Tr::tr("Views"));
    m_tabs->addTab(m_form, Tr::tr("Form"));
    m_tabs->addTab(m_overview, Tr::tr("Overview"));
    m_tabs->addTab(calendar, Tr::tr("Calendar"));
    m_tabs->addTab(new DistributionPage(m_session, m_entryActions->findChild<QAction *>("addGuaranteedResourcePool")),
                   Tr::tr("Distribution"));
    m_tabs->addTab(new ExplainPage(m_session), Tr::tr("Who may use what"));
    // There, copy and paste are about cells.
    QList<QAction *> actions = m_entryActions->onSelection();
    actions.removeIf(
        [this](const QAction *action) { return action == m_entryActions->copy || action == m_entryActions->paste; });
    m_overview->table()->addActions(actions);
    connect(calendar, &CalendarPage::inactiveLinesChanged, m_text->editor(), &CodeView::setDimming);
}

void Workbench::arrangePanes()
{
    constexpr int roomBesideForm = 1200;
    // Below this, the text would leave a week or a table less room than a small screen has.
    constexpr int roomBesideAll = 2100;
    const char choice = m_textChoices[m_tabs->currentIndex()];
    const bool hasRoom = width() >= (m_tabs->currentWidget() == m_form ? roomBesideForm : roomBesideAll);
    const bool shown = choice == '1' || (choice != '0' && hasRoom);
    m_textAction->setChecked(shown);
    // The overview repeats it.
    if (m_tabs->currentWidget() == m_overview && hasFocusWithin(m_outline))
        m_overview->setFocus();
    // The tabs stay under the mouse while it is away.
    const bool hasOutline = m_tabs->currentWidget() != m_overview;
    if (hasOutline || m_outline->isVisible())
        m_tabs->cornerWidget(Qt::TopLeftCorner)
            ->layout()
            ->setContentsMargins(hasOutline ? 0 : m_outline->width() + m_across->handleWidth(), 0, 0, 0);
    m_outline->setVisible(hasOutline);
    if (shown != m_text->isHidden())
        return;
    if (!shown && hasFocusWithin(m_text))
        showTab(m_tabs->currentIndex());
    m_text->setVisible(shown);
}

void Workbench::showText()
{
    if (!m_textAction->isChecked())
        m_textAction->trigger();
}

void Workbench::arrangeProblems()
{
    const int line = fontMetrics().height();
    if (!m_problems->isOpen())
        m_down->setSizes({m_down->height(), 0});
    else if (m_down->sizes().back() < 4 * line)
        m_down->setSizes({m_down->height() - 7 * line, 7 * line});
}

void Workbench::goToFinding(quint64 key)
{
    const SnapshotPointer snapshot = m_session.workspace().snapshot();
    const Finding *finding = snapshot->finding(key);
    if (!finding)
        return;
    const bool usesForm = m_tabs->currentWidget() == m_form && !hasFocusWithin(m_text);
    m_session.showPlace(finding->place, false);
    if (!usesForm || !m_form->focusFinding(*finding))
        m_session.showPlace(finding->place, true);
}

void Workbench::offerFixes()
{
    if (hasFocusWithin(m_text))
        m_text->editor()->offerFixes();
    else if (m_form->isVisible() && !hasFocusWithin(m_problems))
        m_form->offerFixes();
    else
        m_problems->offerFixes();
}

void Workbench::showTab(int index)
{
    m_tabs->setCurrentIndex(index);
    if (m_tabs->currentWidget() == m_form)
        m_form->focusKey(nullptr);
    else
        m_tabs->currentWidget()->setFocus();
}

EntryRowsView *Workbench::list() const
{
    return m_tabs->currentWidget() == m_overview ? m_overview->table() : m_outline->list();
}

void Workbench::cycleFocus(int direction)
{
    QWidgetList panes{m_outline, m_tabs, m_text, m_problems};
    panes.removeIf([](const QWidget *pane) { return pane->isHidden(); });
    const auto next =
        (std::ranges::find_if(panes, hasFocusWithin) - panes.begin() + direction + panes.size()) % panes.size();
    if (panes[next] == m_tabs)
        showTab(m_tabs->currentIndex());
    else
        (panes[next] == m_outline ? m_outline->list() : panes[next])->setFocus();
}

void Workbench::saveLayout() const
{
    Preferences &preferences = m_session.preferences();
    preferences.setLayout("across", m_across->saveState());
    preferences.setLayout("down", m_down->saveState());
    preferences.setLayout("text", m_textChoices);
    preferences.setLayout("tab", QByteArray::number(m_tabs->currentIndex()));
}

} // namespace lsb
