#include "app/workbench.h"

#include "model/base/tr.h"
#include "views/calendar/calendarpage.h"
#include "views/common/decorations.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"
#include "views/distribution/distributionpage.h"
#include "views/explain/explainpage.h"

#include <QEvent>
#include <QShortcut>

namespace lsb {

Workbench::Workbench(Session &session)
    : m_session(session), m_entryActions(new EntryActions(session, this)), m_outline(new OutlinePane(session)),
      m_form(new FormPage(session, *m_entryActions)),
      m_overview(new EntryTable(session, SectionKind::Limit, EntryTable::Home::OwnTab)),
      m_review(new ReviewPage(session)), m_views(new QStackedWidget), m_text(new TextPane(session)),
      m_problems(new ProblemsPane(session)), m_across(new QSplitter(Qt::Horizontal)),
      m_down(new QSplitter(Qt::Vertical)), m_textAction(new QAction(icon("text"), Tr::tr("&Show the text"), this)),
      m_findingsAction(new QAction(Tr::tr("Show the findin&gs"), this))
{
    addViews();
    m_problems->hide();
    // Tab would go on into the text, and then type tabs there.
    m_text->editor()->setFocusPolicy(Qt::ClickFocus);
    m_outline->list()->addActions(m_entryActions->onSelection());
    new QShortcut(Qt::Key_Delete, m_outline->list(), m_entryActions->remove, &QAction::trigger, Qt::WidgetShortcut);
    m_down->addWidget(m_views);
    m_down->addWidget(m_problems);
    for (QWidget *pane : QWidgetList{m_outline, m_down, m_text})
        m_across->addWidget(pane);
    m_across->setStretchFactor(1, 3);
    m_across->setStretchFactor(2, 2);
    m_down->setStretchFactor(0, 1);
    m_across->setSizes({space::letters(34), space::letters(92), space::letters(58)});
    setLayout(column(m_across));

    const Preferences &preferences = session.preferences();
    m_across->restoreState(preferences.layout("across"));
    m_down->restoreState(preferences.layout("down"));
    for (QSplitter *splitter : {m_across, m_down}) {
        splitter->setChildrenCollapsible(false);
        splitter->setHandleWidth(1);
    }
    m_views->setCurrentIndex(preferences.layout("tab").toInt());
    m_textChoices = preferences.layout("text").leftJustified(m_views->count(), '-');
    addPaneActions();
    noteFindings();

    connect(m_views, &QStackedWidget::currentChanged, this, &Workbench::arrangePanes);
    connect(m_text, &TextPane::wanted, this, &Workbench::showText);
    connect(&session.workspace(), &Workspace::opened, this, &Workbench::noteFindings);
    connect(&session.workspace(), &Workspace::opened, this, &Workbench::leaveReview);
    connect(&session, &Session::findingChosen, this, &Workbench::goToFinding);
    connect(&session, &Session::findingRequested, this, [this](quint64 key) {
        m_wantsFindings = true;
        arrangePanes();
        if (const Finding *finding = m_session.snapshot().finding(key))
            m_problems->point(*finding);
    });
    connect(&session, &Session::formRequested, this, [this](const KeySpec *key) {
        m_views->setCurrentWidget(m_form);
        m_form->focusKey(key);
    });
    connect(&session, &Session::comparisonRequested, this,
            [this](const QString &revision) { showReview(Comparison::Against::Revision, revision); });
    connect(&session, &Session::reviewRequested, this, [this](const QString &otherRoot) {
        showReview(otherRoot.isEmpty() ? Comparison::Against::Saved : Comparison::Against::File, otherRoot);
    });
    connect(m_review, &ReviewPage::closed, this, &Workbench::leaveReview);
    connect(m_review, &ReviewPage::saveWanted, this, &Workbench::saveWanted);
}

QStringList Workbench::namesOfViews()
{
    return {Tr::tr("Form"), Tr::tr("Overview"), Tr::tr("Calendar"), Tr::tr("Distribution"), Tr::tr("Who may use what")};
}

void Workbench::addViews()
{
    auto *calendar = new CalendarPage(m_session);
    auto *distribution =
        new DistributionPage(m_session, m_entryActions->findChild<QAction *>("addGuaranteedResourcePool"));
    for (QWidget *view : QWidgetList{m_form, m_overview, calendar, distribution, new ExplainPage(m_session), m_review})
        m_views->addWidget(view);
    showAsPage(m_views);
    // A label that changes must not lay out the whole window, and a view that is hidden must not widen it.
    m_views->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_views->setMinimumSize(space::letters(60), 10 * space::line());

    // There, copy and paste are about cells.
    QList<QAction *> actions = m_entryActions->onSelection();
    actions.removeIf(
        [this](const QAction *action) { return action == m_entryActions->copy || action == m_entryActions->paste; });
    m_overview->table()->addActions(actions);
    connect(calendar, &CalendarPage::inactiveLinesChanged, m_text->editor(), &CodeView::setDimming);
}

void Workbench::addPaneActions()
{
    m_textAction->setObjectName("showText");
    m_textAction->setIconText(Tr::tr("Text"));
    m_textAction->setShortcut(QKeySequence("Ctrl+E"));
    m_textAction->setCheckable(true);
    connect(m_textAction, &QAction::triggered, this, [this](bool shown) {
        m_textChoices[m_views->currentIndex()] = shown ? '1' : '0';
        arrangePanes();
    });
    m_findingsAction->setObjectName("showFindings");
    m_findingsAction->setShortcut(QKeySequence("Ctrl+Shift+M"));
    m_findingsAction->setCheckable(true);
    connect(m_findingsAction, &QAction::triggered, this, [this](bool shown) {
        m_wantsFindings = shown;
        arrangePanes();
    });
}

/// The list opens with a file, and never during typing.
void Workbench::noteFindings()
{
    const Snapshot &snapshot = m_session.snapshot();
    m_wantsFindings = snapshot.count(Severity::Error) > 0 ? std::optional(true) : std::nullopt;
    m_hasWarnings = snapshot.count(Severity::Warning) > 0;
    arrangePanes();
}

void Workbench::arrangePanes()
{
    // Below this, the text would leave a view less room than a small screen has.
    const bool hasRoom = width() >= space::letters(currentView() == Form ? 240 : 280);
    const char choice = m_textChoices[m_views->currentIndex()];
    const bool showsText = choice == '1' || (choice != '0' && hasRoom);
    m_textAction->setChecked(showsText);
    if (!showsText && hasFocusWithin(m_text))
        showView(currentView());
    m_text->setVisible(showsText);
    arrangeProblems();
    emit arranged();
}

void Workbench::showText()
{
    if (!m_textAction->isChecked())
        m_textAction->trigger();
}

void Workbench::arrangeProblems()
{
    const bool isShown = m_wantsFindings.value_or(m_hasWarnings && currentView() == Overview);
    m_findingsAction->setChecked(isShown);
    if (isShown != m_problems->isHidden())
        return;
    if (!isShown && hasFocusWithin(m_problems))
        showView(currentView());
    m_problems->setVisible(isShown);
    const int usual = 5 * space::row();
    if (isShown && !std::exchange(m_hasSizedFindings, true))
        m_down->setSizes({std::max(usual, height() - usual), usual});
}

bool Workbench::hidesFindingsOfText() const
{
    return m_problems->isHidden() && !m_text->isHidden();
}

void Workbench::showReview(Comparison::Against against, const QString &name)
{
    if (currentView() != Review)
        m_beforeReview = currentView();
    m_review->compareWith(against, name);
    showView(Review);
}

void Workbench::leaveReview()
{
    if (currentView() == Review)
        showView(m_beforeReview);
}

void Workbench::goToFinding(quint64 key)
{
    const SnapshotPointer snapshot = m_session.workspace().snapshot();
    const Finding *finding = snapshot->finding(key);
    if (!finding)
        return;
    const bool usesForm = m_views->currentWidget() == m_form && !hasFocusWithin(m_text);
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

void Workbench::showView(int view)
{
    m_views->setCurrentIndex(view);
    if (m_views->currentWidget() == m_form)
        m_form->focusKey(nullptr);
    else
        m_views->currentWidget()->setFocus();
}

EntryRowsView *Workbench::list() const
{
    return m_views->currentWidget() == m_overview ? m_overview->table() : m_outline->list();
}

void Workbench::cycleFocus(int direction)
{
    QWidgetList panes{m_outline, m_views, m_text, m_problems};
    panes.removeIf([](const QWidget *pane) { return pane->isHidden(); });
    const auto next =
        (std::ranges::find_if(panes, hasFocusWithin) - panes.begin() + direction + panes.size()) % panes.size();
    if (panes[next] == m_views)
        showView(m_views->currentIndex());
    else
        (panes[next] == m_outline ? m_outline->list() : panes[next])->setFocus();
}

void Workbench::saveLayout() const
{
    Preferences &preferences = m_session.preferences();
    preferences.setLayout("across", m_across->saveState());
    preferences.setLayout("down", m_down->saveState());
    preferences.setLayout("text", m_textChoices);
    preferences.setLayout("tab", QByteArray::number(currentView() == Review ? m_beforeReview : currentView()));
}

} // namespace lsb
