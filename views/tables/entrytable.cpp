#include "views/tables/entrytable.h"

#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "views/batch/batchdialog.h"
#include "views/batch/grantspane.h"
#include "views/common/changerequest.h"
#include "views/common/decorations.h"
#include "views/common/parts.h"
#include "views/common/segmented.h"
#include "views/common/widgets.h"
#include "views/schedule/conditions.h"
#include "views/tables/celldelegate.h"
#include "views/tables/cellranges.h"
#include "views/tables/censuscards.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QPointer>
#include <QTimer>
#include <QToolTip>

namespace lsb {

EntryTable::EntryTable(Session &session, SectionKind kind, Home home)
    : Page(session), m_model(new EntryTableModel(kind)),
      m_view(new EntryRowsView(session, m_model, sectionSpec(kind).label())),
      m_allColumns(new QCheckBox(Tr::tr("All c&olumns")))
{
    m_view->setObjectName(sectionSpec(kind).name() + "Table");
    m_view->setItemDelegate(new CellDelegate(session, m_model));
    m_view->setSelectionBehavior(QAbstractItemView::SelectItems);

    m_view->setEmptyText(Tr::tr("No entries yet."));
    m_view->horizontalHeader()->setStretchLastSection(true);
    m_view->viewport()->installEventFilter(this);
    QWidget *tools = createTools();
    const bool standsInForm = home == Home::Form;
    setLayout(column(tools, wide(m_view)));
    if (!standsInForm)
        addCensus();
    setMainField(m_view);
    if (standsInForm) {
        tools->hide();
        m_model->setByKey(true);
        const bool tellsMeaning = sectionSpec(kind).form == Form::Table;
        m_allColumns->setChecked(tellsMeaning);
        m_view->setWordWrap(tellsMeaning);
        m_view->verticalHeader()->setDefaultSectionSize(space::row() + (tellsMeaning ? space::line() : 0));
    }

    localAction(m_view, Tr::tr("Sort &by this column"), QKeySequence("Ctrl+Shift+O"),
                [this] { cycleSort(m_view->currentIndex().column()); });
    localAction(m_view, Tr::tr("Copy the cells"), QKeySequence::Copy,
                [this] { QApplication::clipboard()->setText(writeCsv(selectedCells(*m_view), '\t')); });
    localAction(m_view, Tr::tr("Paste into the cells"), QKeySequence::Paste, [this] {
        const Csv copied = readCsv(QApplication::clipboard()->text(), '\t');
        if (copied.unclosedRow > 0)
            return this->session().notify(unclosedQuoteText(copied.unclosedRow));
        paste(Tr::tr("Paste into the cells"), copied.rows);
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &EntryTable::showSum);
    // Rows are shaded whole, and Qt paints only the cells that were chosen.
    connect(&session, &Session::selectionChanged, m_view->viewport(), qOverload<>(&QWidget::update));
    localAction(m_view, Tr::tr("C&lear the cell"), Qt::Key_Delete, [this] {
        if (m_view->selectionModel()->selectedIndexes().size() > 1)
            paste(Tr::tr("Clear the cells"), {{QString()}});
        else if (!m_view->currentIndex().data().toString().isEmpty())
            m_model->setData(m_view->currentIndex(), QString(), Qt::EditRole);
    });
    connect(m_view->horizontalHeader(), &QHeaderView::sectionClicked, this, &EntryTable::cycleSort);
    disconnect(m_view->horizontalHeader(), &QHeaderView::sectionPressed, m_view, nullptr);
    connect(m_allColumns, &QCheckBox::toggled, this, &EntryTable::showColumns);
    connect(m_view, &QTableView::activated, this, &EntryTable::activate);
    connect(m_view, &QTableView::clicked, this, &EntryTable::toggleSection);

    connect(&session, &Session::nameRequested, this, [this] {
        if (isVisible())
            openEditor(m_model->index(m_model->rowOf(this->session().selection()), 0));
    });
    connect(&session.workspace(), &Workspace::opened, this, [this] { m_shown.clear(); });
    connect(m_model, &EntryTableModel::changeRequested, this, &EntryTable::submit);
    connect(&session.use(), &UseTracker::changed, this, &EntryTable::invalidate);
}

void EntryTable::addCensus()
{
    auto *lines = static_cast<QBoxLayout *>(layout());
    lines->setContentsMargins(space::page, space::block, space::page, 0);
    lines->insertWidget(0, m_cards = new CensusCards(session()));
    lines->insertWidget(1, m_grants = new GrantsPane(session(), "grants"));
    connect(m_cards, &CensusCards::counted, this, [this] {
        m_view->rearrange([this] { m_model->setStatuses(m_cards->census().statuses); });
        showColumns();
        if (!m_model->isByKey() && !m_shown.empty())
            fitColumns();
    });
}

QWidget *EntryTable::createTools()
{
    m_title = hintLabel();
    m_title->setWordWrap(false);
    m_title->setObjectName("census");
    m_ending = new ElidedLabel(QPalette::PlaceholderText);
    m_ending->setObjectName("endingSoon");
    auto *mode = new Segmented(Tr::tr("Layout"), {Tr::tr("Summary"), Tr::tr("Limits by key")});
    mode->setObjectName("tableMode");
    m_allColumns->hide();
    connect(mode, &Segmented::chosen, this, [this](int index) {
        m_view->rearrange([&] { m_model->setByKey(index == 1); });
        m_allColumns->setVisible(index == 1);
        showColumns();
    });
    m_sum = new ElidedLabel;
    m_sum->setObjectName("selectionSum");
    m_sum->setAlignment(Qt::AlignCenter);
    return holding(spaced(row(m_title, wide(m_ending, 2), wide(m_sum), m_allColumns, mode), space::block));
}

void EntryTable::toggleSection(const QModelIndex &index)
{
    if (!index.isValid() || !m_model->isHeading(index.row()))
        return;
    const QPersistentModelIndex heading = index;
    m_view->rearrange([&] { m_model->toggleSection(index.row()); });
    m_view->selectionModel()->setCurrentIndex(heading, QItemSelectionModel::NoUpdate);
}

void EntryTable::activate(const QModelIndex &index)
{
    // The first click of two has folded it already.
    if (m_model->isHeading(index.row()))
        return QApplication::mouseButtons() == Qt::NoButton ? toggleSection(index) : void();
    const Entry *entry = snapshot().entry(m_model->keyAt(index.row()));
    if (index.flags().testFlag(Qt::ItemIsEditable))
        m_view->edit(index, QAbstractItemView::AllEditTriggers, nullptr);
    else if (entry && m_model->facetOf(index.column()).kind == Facet::Kind::Times)
        editSchedule(this, session(), *entry);
    else
        session().showForm(m_model->keyAt(index));
}

void EntryTable::showSum()
{
    m_sum->setText(sumOfSelection(*m_view, *m_model, snapshot()));
}

void EntryTable::paste(const QString &title, const Grid &texts)
{
    session().workspace().drain();
    std::vector<std::tuple<EntryId, Facet, std::string>> wanted;
    for (const auto &[cell, text] : pasteTargets(*m_view, texts)) {
        if (!cell.isValid())
            return session().notify(Tr::tr("The clipboard has more rows or columns than there are from here on."));
        const std::optional<std::string> bytes = session().encode(Codec::conceal(text));
        if (!bytes)
            return;
        wanted.emplace_back(m_model->keyAt(cell.row()), m_model->facetOf(cell.column()), *bytes);
    }
    BatchDialog(this, session(), title).run([&](const Snapshot &current) {
        std::vector<CellText> cells;
        for (const auto &[id, facet, text] : wanted) {
            if (const Entry *entry = current.entry(id))
                cells.push_back({entry, facet, text});
        }
        return setCells(current, cells);
    });
}

void EntryTable::submit(EntryId entry, int column, const QString &text)
{
    const std::optional<std::string> bytes = session().encode(text);
    if (!bytes)
        return;
    const QString heading = m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
    const auto plan = [facet = m_model->facetOf(column), bytes](const Snapshot &snapshot, const Entry &current) {
        return setCell(snapshot, current, facet, *bytes);
    };
    Intent intent = Intent::forEntry(Tr::tr("Set %1").arg(heading), entry, plan);
    intent.onRefusal = [self = QPointer(this), session = &session(), heading, entry, column,
                        text](const QString &reason) {
        session->leaveOut(heading, reason);
        // Later, since the view may still be closing its editor.
        if (self)
            QTimer::singleShot(0, self, [=] { self->offerAgain(entry, column, text, reason); });
    };
    session().workspace().submit(std::move(intent));
}

QLineEdit *EntryTable::openEditor(const QModelIndex &index)
{
    m_view->setFocus();
    m_view->setCurrentIndex(index);
    m_view->edit(index, QAbstractItemView::AllEditTriggers, nullptr);
    return qobject_cast<QLineEdit *>(m_view->indexWidget(index));
}

/// Puts refused input back into its cell, with the reason beside it.
void EntryTable::offerAgain(EntryId entry, int column, const QString &text, const QString &reason)
{
    session().notify(reason);
    // Someone who has gone on to another entry must not be pulled back, or a refusal would trap them.
    if (!isVisible() || entry != session().selection() || !hasFocusWithin(m_view))
        return;

    if (QLineEdit *field = openEditor(m_model->index(m_model->rowOf(entry), column))) {
        field->setText(text);
        QToolTip::showText(field->mapToGlobal(field->rect().center()), plainToolTip(reason), field);
    }
}

void EntryTable::refresh()
{
    m_model->setCodec(session().codec());
    m_model->setToday(session().today());
    m_view->rearrange([this] { m_model->setUsage(session().use().usage()); });
    m_view->refresh();
    if (const Entry *selected = session().selectedEntry();
        selected && std::exchange(m_shownSelection, selected->id) != selected->id)
        m_view->rearrange([&] { m_model->unfoldAround(*selected); });
    m_title->setText(Tr::tr("%Ln entries", nullptr, int(std::ranges::count_if(snapshot().entries, &Entry::isLive))));
    const QStringList ending = m_model->endingSoon();
    m_ending->setText(ending.isEmpty() ? QString()
                                       : Tr::tr("End dates that are near or past: %1").arg(listText(ending)));
    showColumns();
    showSum();
    if (m_cards) {
        m_cards->refresh();
        m_grants->present();
    }
}

void EntryTable::showTable(EntryId table)
{
    m_view->rearrange([&] { m_model->setTable(table); });
    invalidate();
}

void EntryTable::showColumns()
{
    if (!isVisible() || !m_model->hasSnapshot())
        return;
    std::vector<bool> shown = m_model->shownColumns(m_allColumns->isChecked());
    if (std::exchange(m_shown, shown) == shown)
        return;
    for (int column = 0; column < std::ssize(shown); ++column)
        m_view->setColumnHidden(column, !shown[column]);
    fitColumns();
}

/// In the summary, the widest columns give way first. The keys may need more than there is.
void EntryTable::fitColumns()
{
    const int letter = space::letters(1);
    QHeaderView *header = m_view->horizontalHeader();
    std::vector<std::pair<int, int>> wanted;
    for (int column = 0; column < header->count(); ++column) {
        if (!header->isSectionHidden(column))
            wanted.emplace_back(std::max(header->sectionSizeHint(column),
                                         std::min(m_view->sizeHintForColumn(column) + 2 * letter, 36 * letter)),
                                column);
    }
    const int last = wanted.empty() ? -1 : wanted.back().second;
    std::ranges::sort(wanted);
    int room = m_view->viewport()->width();
    int left = int(wanted.size());
    for (const auto &[width, column] : wanted) {
        const int share = std::min(width, m_model->isByKey() ? 30 * letter : room / left--);
        room -= share;
        // The last one stretches.
        header->resizeSection(column, column != last ? share : (m_model->isByKey() ? 16 : 1) * letter);
    }
}

bool EntryTable::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize && !m_model->isByKey() && !m_shown.empty())
        fitColumns();
    return false;
}

/// Ascending, descending, and back to the order of the file.
void EntryTable::cycleSort(int column)
{
    const bool again = column == m_sortColumn;
    m_sortColumn = again && m_sortOrder == Qt::DescendingOrder ? -1 : column;
    m_sortOrder = again ? Qt::DescendingOrder : Qt::AscendingOrder;
    m_view->horizontalHeader()->setSortIndicatorShown(m_sortColumn >= 0);
    m_view->horizontalHeader()->setSortIndicator(m_sortColumn, m_sortOrder);
    m_view->rearrange([this] { m_model->sort(m_sortColumn, m_sortOrder); });
}

} // namespace lsb
