#include "views/problems/problemspane.h"

#include "model/base/tr.h"
#include "views/common/decorations.h"
#include "views/common/rowsview.h"
#include "views/common/widgets.h"
#include "views/problems/fixmenu.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace lsb {

namespace {

class FindingsView : public QTableView
{
public:
    /// Findings come and go with each letter, and those below the rows in view need no new paint.
    void doItemsLayout() override
    {
        const std::optional<int> firstMoved = std::exchange(m_firstMoved, std::nullopt);
        if (firstMoved
            && *firstMoved * verticalHeader()->defaultSectionSize() - verticalOffset() > viewport()->height())
            updateGeometries();
        else
            QTableView::doItemsLayout();
    }

protected:
    void rowsInserted(const QModelIndex &parent, int start, int end) override
    {
        m_firstMoved = std::min(m_firstMoved.value_or(start), start);
        QTableView::rowsInserted(parent, start, end);
    }

    void rowsAboutToBeRemoved(const QModelIndex &parent, int start, int end) override
    {
        m_firstMoved = std::min(m_firstMoved.value_or(start), start);
        QTableView::rowsAboutToBeRemoved(parent, start, end);
    }

    void paintEvent(QPaintEvent *event) override
    {
        QTableView::paintEvent(event);
        paintEmptyText(this, Tr::tr("No findings to show."));
    }

    /// The first click has fixed the problem, and another may stand there now.
    void mouseDoubleClickEvent(QMouseEvent *event) override
    {
        m_skipsRelease = indexAt(event->pos()).column() == FindingsModel::Repair;
        if (!m_skipsRelease)
            QTableView::mouseDoubleClickEvent(event);
    }

    void mouseReleaseEvent(QMouseEvent *event) override
    {
        if (!std::exchange(m_skipsRelease, false))
            QTableView::mouseReleaseEvent(event);
    }

private:
    bool m_skipsRelease = false;
    std::optional<int> m_firstMoved;
};

class ButtonDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QApplication::style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        const QString title = index.data().toString();
        if (title.isEmpty())
            return;
        constexpr int padding = 14;
        QStyleOptionButton button;
        button.palette = option.palette;
        button.state = QStyle::State_Enabled;
        button.rect = option.rect.adjusted(2, 1, -2, -1);
        button.rect.setWidth(std::min(button.rect.width(), option.fontMetrics.horizontalAdvance(title) + padding + 2));
        button.text =
            withoutMnemonic(option.fontMetrics.elidedText(title, Qt::ElideRight, button.rect.width() - padding));
        QApplication::style()->drawControl(QStyle::CE_PushButton, &button, painter);
    }
};

} // namespace

ProblemsPane::ProblemsPane(Session &session)
    : Page(session), m_model(new FindingsModel(this)), m_view(new FindingsView), m_check(new QLabel),
      m_verdict(new QLabel), m_nearest(new ElidedLabel), m_fix(linkButton({}, "fix")),
      m_filter(queryEdit(Tr::tr("Filter findings"))),
      m_toggle(iconButton("up", Tr::tr("Show or hide the list of findings")))
{
    setLayout(column(createLine(), wide(m_view)));
    layout()->setSpacing(1);
    setUpList();
    openIfNeeded();
    connect(&session.workspace(), &Workspace::opened, this, &ProblemsPane::openIfNeeded);
    connect(&session, &Session::findingRequested, this, [this](quint64 key) {
        const QScopedValueRollback refreshing(m_refreshing, true);
        setOpen(true);
        m_view->setCurrentIndex(m_model->index(m_model->rowOf(key), 0));
    });
}

QLayout *ProblemsPane::createLine()
{
    m_check->setPixmap(icon("check").pixmap(16));
    m_check->setIndent(4);
    m_verdict->setObjectName("counts");
    m_nearest->setObjectName("nearest");
    m_fix->setObjectName("fix");
    m_fix->setMaximumWidth(fontMetrics().averageCharWidth() * 50);
    m_toggle->setObjectName("toggleProblems");
    m_filter->setObjectName("problemsFilter");
    m_filter->setFixedWidth(fontMetrics().averageCharWidth() * 26);
    QBoxLayout *line = row(m_check, m_verdict);
    line->setContentsMargins(4, 0, 0, 0);
    line->addStrut(m_filter->sizeHint().height() + 2);
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
        QToolButton *button = m_severities[std::size_t(severity)] = new QToolButton;
        button->setObjectName(toText(spelling(severity)) + "Filter");
        button->setIcon(icon(severity));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        line->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, severity](bool shown) {
            const QScopedValueRollback refreshing(m_refreshing, true);
            if (isOpen())
                m_model->setShown(severity, shown);
            setOpen(true);
        });
    }
    line->addLayout(row(wide(m_nearest), m_fix, m_filter, m_toggle), 1);
    connect(m_fix, &QToolButton::clicked, this, [this] {
        if (!m_sinceFix.isValid() || m_sinceFix.hasExpired(QApplication::doubleClickInterval()))
            fix(nearest());
        m_sinceFix.start();
    });
    connect(m_toggle, &QToolButton::clicked, this, [this] { setOpen(!isOpen()); });
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString &text) {
        const QScopedValueRollback refreshing(m_refreshing, true);
        m_model->setFilter(text);
    });
    return line;
}

void ProblemsPane::setUpList()
{
    m_view->setObjectName("problems");
    m_view->setModel(m_model);
    m_view->setItemDelegateForColumn(FindingsModel::Repair, new ButtonDelegate(m_view));
    styleAsList(m_view, Tr::tr("Findings"));
    QHeaderView *header = m_view->horizontalHeader();
    header->hide();
    header->setSectionResizeMode(FindingsModel::Message, QHeaderView::Stretch);
    header->setDefaultSectionSize(fontMetrics().averageCharWidth() * 29);
    header->hideSection(FindingsModel::RuleId);
    header->resizeSection(FindingsModel::Repair, fontMetrics().averageCharWidth() * 40);

    localAction(m_view, Tr::tr("&Copy"), QKeySequence::Copy, [this] { copy(); });
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_view, &QWidget::customContextMenuRequested, this,
            [this](const QPoint &position) { showMenu(current(), m_view->viewport()->mapToGlobal(position)); });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!m_refreshing && current())
            session().showPlace(current()->place, false);
    });
    connect(m_view, &QTableView::clicked, this, [this](const QModelIndex &index) {
        if (index.column() == FindingsModel::Repair)
            fix(&m_model->findingAt(index.row()));
    });
    connect(m_view, &QTableView::activated, this,
            [this](const QModelIndex &index) { session().goTo(m_model->findingAt(index.row())); });
}

void ProblemsPane::openIfNeeded()
{
    m_view->selectionModel()->clear();
    m_resumeRow = 0;
    setOpen(false);
    setOpen(snapshot().count(Severity::Error) + snapshot().count(Severity::Warning) > 0);
}

void ProblemsPane::setOpen(bool open)
{
    if (open && isOpen())
        return;
    const QScopedValueRollback refreshing(m_refreshing, true);
    m_view->setVisible(open);
    m_filter->setVisible(open);
    m_filter->clear();
    m_toggle->setIcon(icon(open ? "down" : "up"));
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
        m_severities[std::size_t(severity)]->setCheckable(open);
        m_severities[std::size_t(severity)]->setChecked(open);
        m_model->setShown(severity, true);
    }
    setMainField(open ? static_cast<QWidget *>(m_view) : m_toggle);
    setMaximumHeight(open ? QWIDGETSIZE_MAX : m_filter->sizeHint().height() + 2);
    showLine();
    emit openChanged();
}

void ProblemsPane::refresh()
{
    const QScopedValueRollback refreshing(m_refreshing, true);
    const int row = m_view->currentIndex().row();
    const quint64 key = m_model->keyAt(row);
    const bool hadCurrent = current();
    m_model->setSnapshot(session().workspace().snapshot());
    // What takes the place of a fixed problem becomes current, but is not selected unseen.
    if (m_model->keyAt(m_view->currentIndex().row()) != key) {
        m_view->clearSelection();
        m_resumeRow = hadCurrent ? row : m_resumeRow;
    }
    showLine();
}

void ProblemsPane::showLine()
{
    const bool isChecked = snapshot().refusal.isEmpty();
    const std::array texts{Tr::tr("%n error(s)", nullptr, snapshot().count(Severity::Error)),
                           Tr::tr("%n warning(s)", nullptr, snapshot().count(Severity::Warning)),
                           Tr::tr("%n note(s)", nullptr, snapshot().count(Severity::Note))};
    for (std::size_t index = 0; index < texts.size(); ++index) {
        m_severities[index]->setText(texts[index]);
        m_severities[index]->setVisible(snapshot().count(Severity(index)) > 0);
    }
    m_check->setVisible(isChecked && snapshot().findings.empty());
    m_verdict->setText(isChecked ? Tr::tr("No findings") : Tr::tr("Not checked"));
    m_verdict->setVisible(snapshot().findings.empty());

    const Finding *finding = isOpen() ? nullptr : nearest();
    m_nearest->setText(finding ? Tr::tr("Line %1: %2").arg(QString::number(finding->line), finding->message())
                               : QString());
    m_fix->setText(finding ? withoutMnemonic(firstFixTitle(snapshot(), *finding)) : QString());
    m_fix->setVisible(!m_fix->text().isEmpty());
}

const Finding *ProblemsPane::current() const
{
    const QModelIndex index = m_view->currentIndex();
    return index.isValid() && m_view->selectionModel()->isSelected(index) ? &m_model->findingAt(index.row()) : nullptr;
}

/// The gravest of the selected entry, or else the closest to it of the file's gravest.
const Finding *ProblemsPane::nearest() const
{
    const Entry *entry = session().selectedEntry();
    const auto rank = [&](const Finding &finding) {
        const int distance = entry && finding.subject.entry ? int(std::abs(finding.subject.entry - entry))
                                                            : std::numeric_limits<int>::max();
        return std::tuple(distance != 0, finding.severity, distance);
    };
    const std::vector<Finding> &all = snapshot().findings;
    return all.empty() ? nullptr : &*std::ranges::min_element(all, {}, rank);
}

void ProblemsPane::fix(const Finding *finding)
{
    const std::vector<Remedy> remedies = finding ? remediesFor(session(), *finding, this) : std::vector<Remedy>();
    if (!remedies.empty() && remedies.front().isFix)
        remedies.front().run();
}

void ProblemsPane::showMenu(const Finding *finding, const QPoint &position)
{
    QMenu menu(this);
    if (finding)
        addRemedies(&menu, session(), *finding);
    menu.addActions(m_view->actions());
    menu.setActiveAction(menu.actions().constFirst());
    menu.exec(position);
}

void ProblemsPane::step(int direction)
{
    const int count = m_model->rowCount();
    if (count == 0) {
        session().notify(Tr::tr("No findings to show."));
        return;
    }
    const int row = m_view->currentIndex().row();
    const int next = current() ? row + direction : std::min(m_resumeRow, count) - int(direction < 0);
    m_view->setCurrentIndex(m_model->index((next + count) % count, 0));
    session().goTo(*current());
}

void ProblemsPane::offerFixes()
{
    const QPoint corner = isOpen()
                              ? m_view->viewport()->mapToGlobal(m_view->visualRect(m_view->currentIndex()).bottomLeft())
                              : mapToGlobal(QPoint());
    showMenu(current() ? current() : nearest(), corner);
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
