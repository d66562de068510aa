#include "views/problems/problemspane.h"

#include "model/base/tr.h"
#include "views/batch/batchcommands.h"
#include "views/common/widgets.h"
#include "views/problems/fixmenu.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QScopedValueRollback>
#include <QShortcut>

namespace lsb {

ProblemsPane::ProblemsPane(Session &session)
    : Page(session), m_model(new FindingsModel(this)), m_view(new FindingsView(m_model))
{
    setLayout(column(m_view));
    setMainField(m_view);
    m_model->setFilter(session.filter());
    localAction(m_view, Tr::tr("&Copy"), QKeySequence::Copy, [this] { copy(); });
    new QShortcut(Qt::Key_Left, m_view, [this] { setUnfolded(false); }, Qt::WidgetShortcut);
    new QShortcut(Qt::Key_Right, m_view, [this] { setUnfolded(true); }, Qt::WidgetShortcut);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);

    connect(m_view, &QWidget::customContextMenuRequested, this,
            [this](const QPoint &position) { showMenu(m_view->viewport()->mapToGlobal(position)); });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!m_refreshing && current() && !m_model->isHeading(m_view->currentIndex().row()))
            this->session().showPlace(current()->place, false);
    });
    connect(m_view, &QTableView::clicked, this, &ProblemsPane::click);
    connect(m_view, &QTableView::activated, this, [this](const QModelIndex &index) {
        if (!m_model->isHeading(index.row()))
            this->session().goTo(m_model->findingAt(index.row()));
        else if (QApplication::mouseButtons() == Qt::NoButton)
            setUnfolded(std::nullopt);
    });
    connect(&session, &Session::filterChanged, this, [this](const QString &text) {
        const QScopedValueRollback refreshing(m_refreshing, true);
        m_model->setFilter(text);
    });
    connect(&session.workspace(), &Workspace::opened, this, [this] {
        m_view->selectionModel()->clear();
        m_resumeAt = 0;
    });
}

void ProblemsPane::refresh()
{
    const QScopedValueRollback refreshing(m_refreshing, true);
    const quint64 key = m_model->keyAt(m_view->currentIndex().row());
    const int position =
        current() ? int(std::ranges::find(m_model->findings(), current()) - m_model->findings().begin()) : m_resumeAt;
    m_model->setSnapshot(session().workspace().snapshot());
    // What takes the place of a fixed problem comes next, but is not selected unseen.
    if (m_model->keyAt(m_view->currentIndex().row()) != key) {
        m_view->clearSelection();
        m_resumeAt = position;
    }
}

const Finding *ProblemsPane::current() const
{
    const QModelIndex index = m_view->currentIndex();
    return index.isValid() && m_view->selectionModel()->isSelected(index) ? &m_model->findingAt(index.row()) : nullptr;
}

void ProblemsPane::point(const Finding &finding)
{
    refresh();
    const QScopedValueRollback refreshing(m_refreshing, true);
    m_model->setUnfolded(finding, true);
    m_view->setCurrentIndex(m_model->index(m_model->rowOf(finding.key), 0));
}

/// Of the current heading. Without a value, it is turned over.
void ProblemsPane::setUnfolded(std::optional<bool> isUnfolded)
{
    const int row = m_view->currentIndex().row();
    if (const std::optional<bool> present = row < 0 ? std::nullopt : m_model->isUnfolded(row))
        m_model->setUnfolded(m_model->findingAt(row), isUnfolded.value_or(!*present));
}

void ProblemsPane::click(const QModelIndex &index)
{
    const Finding &finding = m_model->findingAt(index.row());
    if (index.column() != FindingsModel::Repair || index.data().toString().isEmpty())
        setUnfolded(std::nullopt);
    else if (m_model->isHeading(index.row()))
        fixGroupOf(finding);
    else
        applyFirstFix(session(), finding, this);
}

void ProblemsPane::fixGroupOf(const Finding &finding)
{
    if (finding.isAboutIdleLimit())
        BatchCommands(session(), this).cleanUp();
    else
        BatchCommands(session(), this).fixAll(finding.ruleId());
}

void ProblemsPane::showMenu(const QPoint &position)
{
    QMenu menu(this);
    const QModelIndex action = m_view->currentIndex().siblingAtColumn(FindingsModel::Repair);
    if (current() && !m_model->isHeading(action.row()))
        addRemedies(&menu, session(), *current());
    else if (current() && !action.data().toString().isEmpty())
        menu.addAction(action.data().toString(), this, [this] {
            if (current())
                fixGroupOf(*current());
        });
    menu.addActions(m_view->actions());
    menu.setActiveAction(menu.actions().constFirst());
    menu.exec(position);
}

void ProblemsPane::step(int direction)
{
    refresh();
    const std::vector<const Finding *> &all = m_model->findings();
    const int count = int(all.size());
    if (count == 0)
        return session().notify(Tr::tr("No findings to show."));
    int next = std::min(m_resumeAt, count) - int(direction < 0);
    if (current()) {
        const bool isAtHeading = m_model->isHeading(m_view->currentIndex().row());
        next = int(std::ranges::find(all, current()) - all.begin()) + (isAtHeading && direction > 0 ? 0 : direction);
    }
    const Finding &finding = *all[(next + count) % count];
    point(finding);
    session().goTo(finding);
}

void ProblemsPane::offerFixes()
{
    refresh();
    if (const Finding *nearest = nearestFinding(session()); nearest && !current())
        point(*nearest);
    const QPoint below = m_view->viewport()->mapToGlobal(m_view->visualRect(m_view->currentIndex()).bottomLeft());
    showMenu(isVisible() ? below : window()->mapToGlobal(window()->rect().bottomLeft()));
}

void ProblemsPane::copy() const
{
    std::vector<const Finding *> chosen;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (m_view->selectionModel()->isRowSelected(row))
            std::ranges::copy(m_model->findingsAt(row), std::back_inserter(chosen));
    }
    QStringList lines;
    for (const Finding *finding : chosen.empty() ? m_model->findings() : chosen)
        lines << finding->report(snapshot().path(finding->place.file));
    lines.removeDuplicates();
    QApplication::clipboard()->setText(lines.join('\n'));
}

} // namespace lsb
