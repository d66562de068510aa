#include "app/workbench.h"

#include "model/base/tr.h"
#include "views/calendar/calendarpage.h"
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
    : m_session(session), m_entryActions(new EntryActions(session, this)), m_outline(new OutlinePane(session)),
      m_form(new FormPage(session, *m_entryActions)), m_tabs(new QuietTabs), m_text(new TextPane(session)),
      m_problems(new ProblemsPane(session)), m_across(new QSplitter(Qt::Horizontal)),
      m_down(new QSplitter(Qt::Vertical)), m_notices(column())
{
    auto *limits = new EntryTable(session, SectionKind::Limit);
    m_tabs->setAccessibleName(Tr::tr("Views"));
    m_tabs->addTab(m_form, Tr::tr("Form"));
    m_tabs->addTab(limits, Tr::tr("Limits"));
    auto *calendar = new CalendarPage(session);
    m_tabs->addTab(calendar, Tr::tr("Calendar"));
    connect(calendar, &CalendarPage::inactiveLinesChanged, m_text->editor(), &CodeView::setDimming);
    m_tabs->addTab(new DistributionPage(session, m_entryActions->findChild<QAction *>("addGuaranteedResourcePool")),
                   Tr::tr("Distribution"));
    m_tabs->addTab(new ExplainPage(session), Tr::tr("Explain"));
    for (QWidget *list : {m_outline->list(), limits->table()})
        list->addActions(m_entryActions->all());
    new QShortcut(Qt::Key_Delete, m_outline->list(), m_entryActions->remove, &QAction::trigger, Qt::WidgetShortcut);

    for (QWidget *pane : std::initializer_list<QWidget *>{m_outline, m_tabs, m_text})
        m_across->addWidget(pane);
    m_down->addWidget(m_across);
    m_down->addWidget(m_problems);
    m_across->setStretchFactor(1, 1);
    m_across->setStretchFactor(2, 1);
    m_down->setStretchFactor(0, 1);
    m_across->setSizes({205, 640, 505});
    m_down->setSizes({570, 100});
    m_across->setChildrenCollapsible(false);
    m_down->setChildrenCollapsible(false);
    setLayout(column(m_notices, wide(m_down)));
    layout()->setContentsMargins(4, 2, 4, 0);

    const Preferences &preferences = session.preferences();
    m_across->restoreState(preferences.layout("across"));
    m_down->restoreState(preferences.layout("down"));
    m_tabs->setCurrentIndex(preferences.layout("tab").toInt());
    connect(&session, &Session::formRequested, this, [this](const KeySpec *key) {
        m_tabs->setCurrentWidget(m_form);
        m_form->focusKey(key);
    });
}

void Workbench::showTab(int index)
{
    m_tabs->setCurrentIndex(index);
    if (m_tabs->currentWidget() == m_form)
        m_form->focusKey(nullptr);
    else
        m_tabs->currentWidget()->setFocus();
}

void Workbench::cycleFocus(int direction)
{
    const QWidgetList panes{m_outline, m_tabs, m_text, m_problems};
    const auto next =
        (std::ranges::find_if(panes, hasFocusWithin) - panes.begin() + direction + panes.size()) % panes.size();
    if (panes[next] == m_tabs)
        showTab(m_tabs->currentIndex());
    else
        (next == 0 ? m_outline->list() : panes[next])->setFocus();
}

void Workbench::saveLayout() const
{
    Preferences &preferences = m_session.preferences();
    preferences.setLayout("across", m_across->saveState());
    preferences.setLayout("down", m_down->saveState());
    preferences.setLayout("tab", QByteArray::number(m_tabs->currentIndex()));
}

} // namespace lsb
