#include "views/explain/matrixpane.h"

#include "model/base/tr.h"
#include "model/ceilings/crowdwords.h"
#include "model/queries/explanation.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"

namespace lsb {

void listResources(QComboBox *box, const std::vector<std::string_view> &resources)
{
    const QSignalBlocker quiet(box);
    const QVariant chosen = box->currentData();
    box->clear();
    for (const std::string_view resource : resources)
        box->addItem(resourceLabel(resource), toText(resource));
    box->setCurrentIndex(std::max(0, box->findData(chosen)));
}

MatrixPane::MatrixPane(Session &session)
    : m_session(session), m_model(new MatrixModel(this)), m_resource(comboBox(Tr::tr("Resource"))),
      m_across(comboBox(Tr::tr("Columns"))), m_table(createTable()), m_caveat(hintLabel())
{
    m_resource->setObjectName("matrixResource");
    m_resource->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    listResources(m_resource, {slotsResource()});
    m_across->setObjectName("matrixAcross");
    for (const Domain domain : {Domain::Queue, Domain::Project, Domain::Host, Domain::App, Domain::LicProject})
        m_across->addItem(domainLabel(domain), int(domain));
    auto *title = new QLabel(Tr::tr("Who may use what"));
    title->setFont(scaledFont(1.2, true));
    QToolButton *save = textButton(Tr::tr("Export as CSV…"));
    save->setObjectName("exportMatrix");
    QLabel *legend = hintLabel(Tr::tr("The most for one user.   Σ shared with others   ∞ no ceiling   ⊘ barred   ? "
                                      "uncertain   ◷ differs at other times"));
    setLayout(column(row(title, Stretch(), m_resource, m_across, save), wide(m_table), legend, m_caveat));

    connect(m_resource, &QComboBox::currentIndexChanged, this, &MatrixPane::start);
    connect(m_across, &QComboBox::currentIndexChanged, this, &MatrixPane::start);
    connect(save, &QToolButton::clicked, this, [this] {
        if (m_model->matrix())
            saveAsFile(this, Tr::tr("Export as CSV"), "ceilings.csv",
                       writeCsv(m_model->matrix()->grid(m_minute)).toUtf8());
    });
}

QTableView *MatrixPane::createTable()
{
    auto *table = new QTableView;
    table->setObjectName("matrix");
    table->setAccessibleName(Tr::tr("Who may use what"));
    table->setModel(m_model);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->setWordWrap(false);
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
    const auto across = Domain(m_across->currentData().toInt());
    m_job.start([this, snapshot = m_snapshot, across, resource = resource(), week = m_session.thisWeek()] {
        return [this, matrix = std::make_shared<const Matrix>(snapshot, across, resource, week)] { take(matrix); };
    });
}

void MatrixPane::take(const std::shared_ptr<const Matrix> &matrix)
{
    const int row = m_table->currentIndex().row();
    const int column = m_table->currentIndex().column();
    m_model->present(matrix);
    m_table->setCurrentIndex(m_model->index(row, column));
    fitCells();
    listResources(m_resource, matrix->survey().resources());
    setOptionalText(m_caveat, caveatsOf(*m_snapshot).join(' '));
    // The chosen resource has left the file.
    if (resource() != matrix->resource())
        start();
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
    m_table->verticalHeader()->setDefaultSectionSize(std::clamp(room.height() / 2 / rows, line + 4, 3 * line));
    const int columns = m_model->columnCount();
    m_table->resizeColumnsToContents();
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
    const Matrix::Cell cell = m_model->cellAt(index);
    if (cell.lowest.height() != cell.highest.height() || cell.barsSome != cell.isBarred())
        return m_model->toggleFold(index.row());
    const Matrix &matrix = *m_model->matrix();
    emit jobChosen(m_model->rowAt(index.row()).example, matrix.survey().by().back(),
                   matrix.columns()[index.column()].example);
}

} // namespace lsb
