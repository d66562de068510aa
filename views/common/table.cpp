#include "views/common/table.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "views/common/decorations.h"
#include "views/common/shapes.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace lsb {
namespace {

/// More rows are not measured: for the widths of the columns, and for scrolling by pixels.
constexpr std::size_t mostMeasured = 150;

bool isInset(const TableRow &row)
{
    return row.kind == TableRow::Kind::Inset || row.kind == TableRow::Kind::InsetHeading;
}

} // namespace

class Table::Delegate : public QStyledItemDelegate
{
public:
    explicit Delegate(Table *table) : QStyledItemDelegate(table), m_table(table) {}

    QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex &index) const override
    {
        return {0, index.column() == 0 ? m_table->heightOf(index) : 0};
    }

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem & /*option*/,
                          const QModelIndex &index) const override
    {
        QLineEdit *field = lineEdit(m_table->m_model.columns()[index.column()].heading);
        field->setParent(parent);
        field->setAlignment(Qt::AlignRight);
        return field;
    }

    void setEditorData(QWidget *editor, const QModelIndex &index) const override
    {
        // New rows must not overwrite what is being typed.
        if (auto *field = static_cast<QLineEdit *>(editor); field->text().isEmpty() && !field->isModified())
            field->setText(index.data().toString());
    }

    void updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                              const QModelIndex & /*index*/) const override
    {
        editor->setGeometry(option.rect.left() + space::gap, option.rect.top() + space::tight,
                            option.rect.width() - space::gap, space::control());
    }

private:
    Table *m_table;
};

Table::Table(const QString &objectName, const QString &name, Height height) : m_height(height)
{
    setObjectName(objectName);
    setAccessibleName(name);
    m_model.setParent(this);
    QTreeView::setModel(&m_model);
    setItemDelegate(new Delegate(this));
    setFrameShape(NoFrame);
    setIndentation(0);
    setExpandsOnDoubleClick(false);
    setEditTriggers(NoEditTriggers);
    setMouseTracking(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    header()->setSectionsMovable(false);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->hide();
    if (height == Height::OfRows)
        setFixedHeight(0);
    setSizePolicy(QSizePolicy::Ignored, sizePolicy().verticalPolicy());
    localAction(this, Tr::tr("Copy the table"), QKeySequence::Copy,
                [this] { QApplication::clipboard()->setText(text()); });
    connect(&m_model, &TableModel::edited, this, &Table::edited);
    connect(&m_model, &TableModel::ticked, this, &Table::ticked);
    connect(this, &QTreeView::clicked, this, &Table::click);
    connect(this, &QTreeView::expanded, this, [this](const QModelIndex &index) { noteFold(index, true); });
    connect(this, &QTreeView::collapsed, this, [this](const QModelIndex &index) { noteFold(index, false); });
}

void Table::present(TableColumns columns, TableRows rows, TableColumns insetColumns)
{
    const QScopedValueRollback presenting(m_isPresenting, true);
    const int current = (currentIndex().parent().isValid() ? currentIndex().parent() : currentIndex()).row();
    header()->setHidden(std::ranges::all_of(columns, &QString::isEmpty, &TableColumn::heading));
    m_hasFolds = std::ranges::any_of(rows, &TableRow::indentsAll);
    m_hasTicks = std::ranges::any_of(rows, [](const TableRow &row) { return row.isTicked.has_value(); });
    m_insetColumns = std::move(insetColumns);
    setVerticalScrollMode(rows.size() > mostMeasured ? ScrollPerItem : ScrollPerPixel);
    const bool isInPlace = m_model.present(std::move(columns), std::move(rows));
    fitColumns();
    for (int row = 0; row < m_model.rowCount(); ++row) {
        const TableRow &own = m_model.rows()[row];
        if (!own.children.empty() && (m_folds.isEmpty() ? own.isUnfolded : m_folds.value(own.text(), own.isUnfolded)))
            expand(m_model.index(row, 0));
    }
    if (!isInPlace && hasFocus())
        setCurrentIndex(m_model.index(std::clamp(current, 0, std::max(0, m_model.rowCount() - 1)), 0));
    fitHeight();
}

QString Table::text() const
{
    QStringList lines;
    if (!header()->isHidden()) {
        std::ranges::transform(m_model.columns(), std::back_inserter(lines), &TableColumn::heading);
        lines = {lines.join('\t')};
    }
    for (const TableRow &row : rows()) {
        lines << row.text();
        std::ranges::transform(row.children, std::back_inserter(lines), &TableRow::text);
    }
    return Codec::reveal(lines.join('\n') + '\n');
}

const TableLayout &Table::layoutOf(const QModelIndex &index) const
{
    const TableRow &row = m_model.rowAt(index);
    const bool isInsetNote = row.kind == TableRow::Kind::Note && index.parent().isValid() && !m_insetColumns.empty();
    return isInset(row) || isInsetNote ? m_insetLayout : m_layout;
}

int Table::indentOf(const QModelIndex &index) const
{
    const bool hasMark = m_hasFolds || !m_model.rowAt(index).children.empty() || index.parent().isValid();
    return &layoutOf(index) == &m_layout ? (hasMark ? space::icon : 0) + roomOfTicks() : 0;
}

int Table::heightOf(const QModelIndex &index) const
{
    return layoutOf(index).heightOf(m_model.rowAt(index), indentOf(index));
}

void Table::fitColumns()
{
    std::vector<const TableRow *> own;
    std::vector<const TableRow *> inset;
    for (const TableRow &row : rows() | std::views::take(mostMeasured)) {
        own.push_back(&row);
        for (const TableRow &child : row.children | std::views::take(mostMeasured / 10)) {
            std::vector<const TableRow *> &sample = isInset(child) ? inset : own;
            if (sample.size() < mostMeasured)
                sample.push_back(&child);
        }
    }
    // Room for the scroll bar, so that no text is broken anew when it comes.
    const int room = width() - (m_height == Height::OfLayout ? style()->pixelMetric(QStyle::PM_ScrollBarExtent) : 0);
    m_layout.fit(m_model.columns(), own, 0, room, roomOfTicks());
    const int left = m_layout.widths().empty() ? 0 : m_layout.widths().front();
    m_insetLayout.fit(m_insetColumns, inset, left, room - left);
    for (int column = 0; column < m_model.columnCount(); ++column)
        header()->resizeSection(column, m_layout.widths()[column]);
    scheduleDelayedItemsLayout();
}

void Table::fitHeight()
{
    if (m_height != Height::OfRows)
        return;
    int height = header()->isHidden() ? 0 : space::row();
    std::size_t count = 0;
    for (QModelIndex index = m_model.index(0, 0); index.isValid() && count <= mostMeasured; index = indexBelow(index)) {
        height += heightOf(index);
        ++count;
    }
    // A very long table scrolls after all.
    constexpr int rowsOfLongTable = 16;
    const bool scrolls = count > mostMeasured;
    setVerticalScrollBarPolicy(scrolls ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    setFixedHeight(scrolls ? rowsOfLongTable * space::row() : height);
}

void Table::noteFold(const QModelIndex &index, bool isUnfolded)
{
    if (m_isPresenting)
        return;
    m_folds[m_model.rowAt(index).text()] = isUnfolded;
    fitHeight();
}

void Table::drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const Colours &all = colours();
    const TableRow &row = m_model.rowAt(index);
    const QRect rect(0, option.rect.top(), viewport()->width(), option.rect.height());
    const bool isCurrent =
        (hasFocus() || state() == EditingState) && currentIndex().siblingAtColumn(0) == index.siblingAtColumn(0);
    const bool isSelected = isCurrent || row.kind == TableRow::Kind::Marked;
    if (isSelected || row.kind == TableRow::Kind::Sum)
        painter->fillRect(rect, isSelected ? all.selection : all.frame);
    layoutOf(index).paint(*painter, rect, row, indentOf(index), isSelected);
    if (!row.children.empty()) {
        constexpr int size = space::icon - space::tight;
        const QRect mark(roomOfTicks() + space::gap - 2, rect.top() + (space::row() - size) / 2, size, size);
        icon(isExpanded(index.siblingAtColumn(0)) ? "down" : "right").paint(painter, mark);
    }
    if (row.isTicked) {
        QStyleOptionButton box;
        box.initFrom(this);
        box.rect = QRect(space::gap, rect.top() + (space::row() - space::icon) / 2, space::icon, space::icon);
        box.state = QStyle::State_Enabled | (*row.isTicked ? QStyle::State_On : QStyle::State_Off);
        style()->drawPrimitive(QStyle::PE_IndicatorCheckBox, &box, painter, this);
    }
    if (isCurrent && marksFocus(this))
        paintBox(*painter, rect, {}, all.accent, 1, 2);
}

bool Table::isLink(const QModelIndex &index) const
{
    if (!index.isValid() || m_model.rowAt(index).target == 0)
        return false;
    const bool isNote = m_model.rowAt(index).kind == TableRow::Kind::Note;
    return m_model.cellAt(isNote ? index.siblingAtColumn(0) : index).tone == Tone::Accent;
}

void Table::click(const QModelIndex &index)
{
    const QModelIndex first = index.siblingAtColumn(0);
    if (m_model.cellAt(index).isAction)
        emit acted(m_model.rowAt(index).target);
    else if (isLink(index))
        emit followed(m_model.rowAt(index).target);
    else if (m_model.cellAt(index).isField)
        edit(index, AllEditTriggers, nullptr);
    else if (m_model.hasChildren(first))
        setExpanded(first, !isExpanded(first));
}

void Table::resizeEvent(QResizeEvent *event)
{
    QTreeView::resizeEvent(event);
    if (event->size().width() == event->oldSize().width())
        return;
    fitColumns();
    fitHeight();
}

void Table::keyPressEvent(QKeyEvent *event)
{
    if (!currentIndex().isValid() || state() == EditingState)
        return QTreeView::keyPressEvent(event);
    const QModelIndex first = currentIndex().siblingAtColumn(0);
    const TableRow &row = m_model.rowAt(first);
    const auto field = std::ranges::find_if(row.cells, &Cell::isField);
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool isDigit = !event->text().isEmpty() && event->text().front().isDigit();
    if (field != row.cells.end() && (isEnter || isDigit || event->key() == Qt::Key_F2)) {
        const QModelIndex cell = first.siblingAtColumn(int(field - row.cells.begin()));
        edit(cell, AllEditTriggers, nullptr);
        if (isDigit && indexWidget(cell))
            QApplication::sendEvent(indexWidget(cell), event);
    } else if (event->key() == Qt::Key_Space && row.isTicked) {
        if (!event->isAutoRepeat())
            toggleTick(first);
    } else if (event->key() == Qt::Key_Space && std::ranges::any_of(row.cells, &Cell::isAction)) {
        emit acted(row.target);
    } else if (isEnter && row.target != 0) {
        emit followed(row.target);
    } else if ((isEnter || event->key() == Qt::Key_Space) && !row.children.empty()) {
        setExpanded(first, !isExpanded(first));
    } else {
        QTreeView::keyPressEvent(event);
    }
}

int Table::roomOfTicks() const
{
    return m_hasTicks ? space::icon + space::gap : 0;
}

bool Table::isOnTick(QPoint point) const
{
    const QModelIndex index = indexAt(point);
    return index.isValid() && m_model.rowAt(index).isTicked && point.x() < roomOfTicks() + space::tight;
}

void Table::toggleTick(const QModelIndex &index)
{
    m_model.setData(index.siblingAtColumn(0), m_model.rowAt(index).isTicked.value() ? Qt::Unchecked : Qt::Checked,
                    Qt::CheckStateRole);
}

void Table::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || !isOnTick(event->pos()))
        return QTreeView::mousePressEvent(event);
    setCurrentIndex(indexAt(event->pos()));
    toggleTick(currentIndex());
}

/// By the second click, another row may have moved under the mouse.
void Table::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (!isOnTick(event->pos()))
        QTreeView::mouseDoubleClickEvent(event);
}

void Table::mouseMoveEvent(QMouseEvent *event)
{
    viewport()->setCursor(isLink(indexAt(event->pos())) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QTreeView::mouseMoveEvent(event);
}

void Table::focusInEvent(QFocusEvent *event)
{
    QTreeView::focusInEvent(event);
    viewport()->update();
}

} // namespace lsb
