#include "views/explain/matrixpane.h"

#include "model/ask/explanationwords.h"
#include "model/base/tr.h"
#include "model/rules/capwords.h"
#include "model/words/clusterwords.h"
#include "views/common/keyinput.h"
#include "views/common/parts.h"
#include "views/common/progress.h"
#include "views/common/segmented.h"
#include "views/common/widgets.h"
#include "views/explain/keepbutton.h"

#include <QMenu>
#include <QPainter>
#include <QPainterPath>
#include <QStyledItemDelegate>

namespace lsb {

namespace {

/// Marks a corner where there is more to a cell than its number, as spreadsheets do.
class CornerMarker : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        if (!index.data(MatrixModel::VariesRole).toBool())
            return;
        const QPoint corner = option.rect.topRight() + QPoint(1, 0);
        const int size = option.fontMetrics.height() / 3;
        QPainterPath mark;
        mark.addPolygon(QPolygon({corner, corner - QPoint(size, 0), corner + QPoint(0, size)}));
        painter->fillPath(mark, colours().faint);
    }
};

} // namespace

MatrixPane::MatrixPane(Session &session)
    : m_session(session), m_model(new MatrixModel(this)), m_resource(comboBox(Tr::tr("Resource"))),
      m_across(comboBox(Tr::tr("Columns"))),
      m_counting(new Segmented(Tr::tr("Counted for"), {Tr::tr("each user"), Tr::tr("group together")})),
      m_table(createTable()), m_description(hintLabel()), m_caveat(hintLabel())
{
    m_resource->setObjectName("matrixResource");
    m_resource->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    listResources(m_resource, {slotsResource});
    m_across->setObjectName("matrixAcross");
    for (const Domain domain : {Domain::Queue, Domain::Project, Domain::Host, Domain::App, Domain::LicProject})
        m_across->addItem(Tr::tr("Columns: %1").arg(domainLabel(domain)), int(domain));
    m_counting->setObjectName("matrixCounting");
    m_description->setObjectName("matrixCell");
    m_description->setFixedHeight(2 * fontMetrics().lineSpacing());
    m_description->setAlignment(Qt::AlignTop);
    QToolButton *save = textButton(Tr::tr("Export as CSV…"));
    save->setObjectName("exportMatrix");
    m_keep = keepButton(session, "keepCell", [this] {
        const QModelIndex cell = m_table->currentIndex();
        const Matrix &matrix = *m_model->matrix();
        const auto [lists, each] = matrix.listsOf(m_model->rowAt(cell.row()), matrix.columns()[cell.column()]);
        return KeptCeiling{lists, each, matrix.resource(), true, m_session.thisWeek().momentAt(m_minute)};
    });
    m_table->addAction(m_keep->menu()->menuAction());
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    offerKeeping();
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &MatrixPane::offerKeeping);
    setLayout(column(row(m_counting, m_across, Stretch(), m_keep, save), wide(m_table), m_description, m_caveat));

    connect(m_counting, &Segmented::chosen, this, &MatrixPane::start);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &MatrixPane::describe);
    connect(m_resource, &QComboBox::currentIndexChanged, this, &MatrixPane::start);
    connect(m_across, &QComboBox::currentIndexChanged, this, &MatrixPane::start);
    connect(save, &QToolButton::clicked, this, [this] {
        if (m_model->matrix() && !m_model->matrix()->isPartial())
            saveAsFile(this, Tr::tr("Export as CSV"), "ceilings.csv",
                       [matrix = m_model->matrix(), minute = m_minute](const std::stop_token &) {
                           return writeCsv(matrix->grid(minute)).toUtf8();
                       });
    });
}

QTableView *MatrixPane::createTable()
{
    auto *table = new QTableView;
    table->setObjectName("matrix");
    table->setAccessibleName(Tr::tr("Who may use what"));
    table->setModel(m_model);
    table->setItemDelegate(new CornerMarker(table));
    table->setMouseTracking(true);
    connect(table, &QTableView::entered, this, &MatrixPane::describe);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->setWordWrap(false);
    table->setFrameShape(QFrame::NoFrame);
    table->setShowGrid(false);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    table->setCornerButtonEnabled(false);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table->horizontalHeader()->setResizeContentsPrecision(60);
    for (QHeaderView *header : {table->horizontalHeader(), table->verticalHeader()})
        header->setHighlightSections(false);
    connect(table, &QTableView::clicked, this, &MatrixPane::open);
    connect(table->verticalHeader(), &QHeaderView::sectionClicked, m_model, &MatrixModel::toggleFold);
    localAction(table, Tr::tr("Explain this cell"), Qt::Key_Return, [this] { open(m_table->currentIndex()); });
    localAction(table, Tr::tr("Fold or unfold the group"), Qt::Key_Space, [this] {
        if (m_table->currentIndex().isValid())
            m_model->toggleFold(m_table->currentIndex().row());
    });
    return table;
}

void MatrixPane::present(int minute)
{
    m_minute = minute;
    m_model->setMinute(minute);
    const std::pair week(m_session.thisWeek().firstDate(), m_session.preferences().clusterZone());
    if (std::exchange(m_week, week) != week || m_snapshot != m_session.workspace().snapshot())
        start();
}

void MatrixPane::start()
{
    m_snapshot = m_session.workspace().snapshot();
    // Rows that are on display stay until all new ones are there.
    constexpr std::size_t firstScreen = 60;
    const std::shared_ptr<const Matrix> &shown = m_model->matrix();
    const bool isOfSameFile = shown && shown->limits().meaning().path(0) == m_snapshot->path(0);
    ask(isOfSameFile ? Matrix::allGroups : firstScreen);
}

void MatrixPane::ask(std::size_t mostGroups)
{
    const auto across = Domain(m_across->currentData().toInt());
    const auto counting = Matrix::Counting(m_counting->current());
    m_job.start([this, snapshot = m_snapshot, across, counting, mostGroups, resource = resource(),
                 week = m_session.thisWeek()](const std::stop_token &stop) {
        return [this, matrix = std::make_shared<const Matrix>(snapshot, across, resource, counting, week, Budget(stop),
                                                              mostGroups, Matrix::Total::With)] { take(matrix); };
    });
}

void MatrixPane::describe(const QModelIndex &cell)
{
    m_description->setText(cell.isValid() ? cell.data(Qt::AccessibleTextRole).toString().replace('\n', " · ")
                                          : Tr::tr("Click a cell to see why it holds. An empty one is barred, and one "
                                                   "with a marked corner differs by time or member."));
}

void MatrixPane::offerKeeping()
{
    m_keep->setEnabled(m_table->currentIndex().isValid());
    m_keep->menu()->setEnabled(m_table->currentIndex().isValid());
}

void MatrixPane::take(const std::shared_ptr<const Matrix> &matrix)
{
    const int row = m_table->currentIndex().row();
    const int column = m_table->currentIndex().column();
    m_model->present(matrix);
    m_table->setCurrentIndex(m_model->index(row, column));
    fitCells();
    listResources(m_resource, matrix->limits().resources());
    describe(m_table->currentIndex());
    offerKeeping();
    const bool hangsOnGuess = matrix->dependsOnZone() && m_session.preferences().isZoneGuessed();
    setOptionalText(m_caveat,
                    (caveatsOf(*m_snapshot) << (hangsOnGuess ? guessedZoneText() : QString())).join(' ').trimmed());
    // The chosen resource has left the file, or further rows are to come.
    if (resource() != matrix->resource() || matrix->isPartial())
        ask(Matrix::allGroups);
}

/// A small matrix spreads out, and a large one shows as much as it can.
void MatrixPane::fitCells()
{
    const int line = fontMetrics().height();
    const QSize headers(m_table->verticalHeader()->sizeHint().width(),
                        m_table->horizontalHeader()->sizeHint().height());
    const QSize room = m_table->size() - headers - QSize(2 * line, line);
    const int rows = std::max(1, m_model->rowCount());
    // Half of the height is left for groups that unfold.
    m_table->verticalHeader()->setDefaultSectionSize(
        std::clamp(room.height() / 2 / rows, space::row(), space::control()));
    const int columns = m_model->columnCount();
    // For those that are not measured. A queue has a short name, and the others list their members.
    const bool isOfQueues = m_model->matrix() && m_model->matrix()->across() == Domain::Queue;
    m_table->horizontalHeader()->setDefaultSectionSize((isOfQueues ? 4 : 9) * line);
    // Measuring a column takes a millisecond, and there may be one for each host.
    constexpr int mostMeasured = 24;
    for (int column = 0; column < std::min(columns, mostMeasured); ++column)
        m_table->resizeColumnToContents(column);
    const int spare = room.width() - m_table->horizontalHeader()->length();
    for (int column = 0; column < columns && spare > 0; ++column) {
        const int least = m_table->columnWidth(column);
        m_table->setColumnWidth(column, std::max(least, std::min(least + spare / columns, 10 * line)));
    }
}

void MatrixPane::resizeEvent(QResizeEvent * /*event*/)
{
    fitCells();
}

void MatrixPane::open(const QModelIndex &index)
{
    if (!index.isValid())
        return;
    if (m_model->cellAt(index).variesByMember)
        return m_model->toggleFold(index.row());
    const Matrix &matrix = *m_model->matrix();
    JobNames names{{Domain::User, m_model->rowAt(index.row()).example.toStdString()},
                   {matrix.across(), matrix.columns()[index.column()].example.toStdString()}};
    std::erase_if(names, [](const auto &name) { return name.second.empty(); });
    emit jobChosen(names);
}

} // namespace lsb
