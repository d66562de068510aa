#include "views/problems/problemspane.h"

#include "model/base/tr.h"
#include "views/common/decorations.h"
#include "views/common/rowsview.h"
#include "views/common/widgets.h"
#include "views/problems/fixmenu.h"
#include "views/problems/ruledialog.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QScopedValueRollback>

namespace lsb {

namespace {

class FindingsView : public QTableView
{
public:
    explicit FindingsView(const Session &session) : m_session(session) {}

protected:
    void paintEvent(QPaintEvent *event) override
    {
        QTableView::paintEvent(event);
        paintEmptyText(this,
                       m_session.snapshot().refusal.isEmpty() ? Tr::tr("No problems to show.") : Tr::tr("Not checked"));
    }

private:
    const Session &m_session;
};

} // namespace

ProblemsPane::ProblemsPane(Session &session)
    : Page(session), m_model(new FindingsModel(this)), m_view(new FindingsView(session)),
      m_fix(textButton(Tr::tr("Fix")))
{
    m_view->setObjectName("problems");
    m_view->setModel(m_model);
    styleAsList(m_view, Tr::tr("Problems"));
    QHeaderView *header = m_view->horizontalHeader();
    header->hide();
    header->setSectionResizeMode(FindingsModel::Message, QHeaderView::Stretch);
    header->setDefaultSectionSize(fontMetrics().averageCharWidth() * 27);

    QBoxLayout *tools = row();
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
        QToolButton *button = m_severities[std::size_t(severity)] = new QToolButton;
        button->setObjectName(toText(spelling(severity)) + "Filter");
        button->setIcon(icon(severity));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setCheckable(true);
        button->setChecked(true);
        button->setAutoRaise(true);
        connect(button, &QToolButton::toggled, this, [this, severity](bool shown) {
            const QScopedValueRollback refreshing(m_refreshing, true);
            m_model->setShown(severity, shown);
        });
        tools->addWidget(button);
    }
    QLineEdit *filter = queryEdit(Tr::tr("Filter problems"));
    filter->setObjectName("problemsFilter");
    m_fix->setObjectName("fix");
    m_fix->setIcon(icon("fix"));
    m_fix->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_fix->setPopupMode(QToolButton::MenuButtonPopup);
    m_fix->setMenu(new QMenu(m_fix));
    tools->addLayout(row(filter, Stretch(), m_fix), 1);
    setLayout(column(tools, wide(m_view)));
    setFocusProxy(m_view);

    localAction(m_view, Tr::tr("&Copy"), QKeySequence::Copy, [this] { copy(); });
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_view, &QWidget::customContextMenuRequested, this, [this](const QPoint &position) {
        QMenu menu(this);
        fillMenu(&menu);
        menu.addActions(m_view->actions());
        menu.exec(m_view->viewport()->mapToGlobal(position));
    });
    connect(filter, &QLineEdit::textChanged, this, [this](const QString &text) {
        const QScopedValueRollback refreshing(m_refreshing, true);
        m_model->setFilter(text);
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (m_refreshing)
            return;
        showCurrent(false);
        updateFixButton();
    });
    connect(&session.workspace(), &Workspace::opened, this, [this] {
        m_view->selectionModel()->clear();
        m_resumeRow = 0;
    });
    connect(m_view, &QTableView::activated, this, [this](const QModelIndex &index) {
        const SnapshotPointer shown = this->session().workspace().snapshot();
        if (index.column() > FindingsModel::Location && current())
            explainRule(window(), *current());
        else
            showCurrent(true);
    });
    connect(&session, &Session::findingRequested, this, [this](quint64 key) {
        const QScopedValueRollback refreshing(m_refreshing, true);
        m_view->setCurrentIndex(m_model->index(m_model->rowOf(key), 0));
        updateFixButton();
    });
    connect(m_fix->menu(), &QMenu::aboutToShow, this, [this] { fillMenu(m_fix->menu()); });
    connect(m_fix, &QToolButton::clicked, this, [this] {
        const std::vector<Remedy> remedies =
            current() ? remediesFor(this->session(), *current(), this) : std::vector<Remedy>();
        if (!remedies.empty())
            remedies.front().run();
    });
}

void ProblemsPane::refresh()
{
    const QScopedValueRollback refreshing(m_refreshing, true);
    const int row = m_view->currentIndex().row();
    const quint64 key = m_model->keyAt(row);
    const bool hadCurrent = current();
    m_model->setSnapshot(session().workspace().snapshot());
    // Otherwise the next finding would be selected, and a second click would fix it unseen.
    if (m_model->keyAt(m_view->currentIndex().row()) != key) {
        m_view->clearSelection();
        m_resumeRow = hadCurrent ? row : m_resumeRow;
    }
    m_severities[0]->setText(Tr::tr("%n error(s)", nullptr, snapshot().count(Severity::Error)));
    m_severities[1]->setText(Tr::tr("%n warning(s)", nullptr, snapshot().count(Severity::Warning)));
    m_severities[2]->setText(Tr::tr("%n note(s)", nullptr, snapshot().count(Severity::Note)));
    for (QToolButton *button : m_severities)
        button->setVisible(snapshot().refusal.isEmpty());
    updateFixButton();
}

const Finding *ProblemsPane::current() const
{
    const QModelIndex index = m_view->currentIndex();
    return index.isValid() && m_view->selectionModel()->isSelected(index) ? &m_model->findingAt(index.row()) : nullptr;
}

void ProblemsPane::showCurrent(bool takeFocus)
{
    if (const Finding *finding = current())
        session().showPlace(finding->place, takeFocus);
}

void ProblemsPane::updateFixButton()
{
    const std::vector<Remedy> remedies = current() ? remediesFor(session(), *current(), this) : std::vector<Remedy>();
    m_fix->setEnabled(!remedies.empty());
    m_fix->setText(remedies.empty() ? Tr::tr("Fix") : withoutMnemonic(remedies.front().title));
    m_fix->setAccessibleName(m_fix->text());
}

void ProblemsPane::fillMenu(QMenu *menu)
{
    menu->clear();
    if (const Finding *finding = current())
        addRemedies(menu, session(), *finding);
}

void ProblemsPane::step(int direction)
{
    const int count = m_model->rowCount();
    if (count == 0) {
        session().notify(Tr::tr("No problems to show."));
        return;
    }
    const int row = m_view->currentIndex().row();
    const int next = current() ? row + direction : std::min(m_resumeRow, count) - int(direction < 0);
    m_view->setCurrentIndex(m_model->index((next + count) % count, 0));
    showCurrent(true);
}

void ProblemsPane::offerFixes()
{
    if (m_fix->isEnabled())
        m_fix->showMenu();
}

void ProblemsPane::copy() const
{
    QStringList lines;
    const bool all = !m_view->selectionModel()->hasSelection();
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (all || m_view->selectionModel()->isRowSelected(row))
            lines << m_model->findingAt(row).report(snapshot().path(m_model->findingAt(row).place.file));
    }
    QApplication::clipboard()->setText(lines.join('\n'));
}

} // namespace lsb
