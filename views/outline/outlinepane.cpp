#include "views/outline/outlinepane.h"

#include "model/base/tr.h"
#include "views/common/decorations.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace lsb {

namespace {

constexpr int iconSize = 16;

/// An entry's name and badges, and below them what it sets. Rows are indented under their table.
class OutlineDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        painter->save();
        if (index.data(OutlineModel::IsHeadingRole).toBool())
            paintHeading(*painter, option, index.data().toString());
        else
            paintEntry(*painter, option, index);
        painter->restore();
    }

private:
    static void drawLine(QPainter &painter, const QRect &rect, const QString &text, const QFont &font,
                         const QColor &ink)
    {
        painter.setFont(font);
        painter.setPen(ink);
        painter.drawText(rect, Qt::AlignVCenter, painter.fontMetrics().elidedText(text, Qt::ElideRight, rect.width()));
    }

    static void paintHeading(QPainter &painter, const QStyleOptionViewItem &option, const QString &title)
    {
        const QRect line = option.rect.adjusted(6, option.rect.height() / 2 - 2, -4, -2);
        drawLine(painter, line, title, scaledFont(0.9, true),
                 option.palette.color(QPalette::Active, QPalette::PlaceholderText));
        painter.fillRect(line.left(), line.bottom() + 1, line.width(), 1, option.palette.mid());
    }

    void paintEntry(QPainter &painter, QStyleOptionViewItem option, const QModelIndex &index) const
    {
        initStyleOption(&option, index);
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const QIcon::Mode mode = selected ? QIcon::Selected : QIcon::Normal;
        if (selected)
            painter.fillRect(option.rect, option.palette.highlight());
        if (option.state.testFlag(QStyle::State_HasFocus))
            painter.fillRect(option.rect.adjusted(0, 0, 3 - option.rect.width(), 0), option.palette.text());

        QRect line = option.rect.adjusted(index.data(OutlineModel::IsRowRole).toBool() ? iconSize + 4 : 6, 2, -4, 0);
        line.setHeight(option.fontMetrics.height() + 1);
        option.icon.paint(&painter, line.left(), line.top(), iconSize, iconSize, Qt::AlignCenter, mode);
        line.setLeft(line.left() + iconSize + 5);
        const QColor detailInk =
            (selected ? option.palette.highlightedText() : option.palette.placeholderText()).color();
        drawLine(painter, line.translated(0, line.height() - 1), index.data(OutlineModel::DetailRole).toString(),
                 scaledFont(0.92), detailInk);
        for (const QVariant &badge : index.data(OutlineModel::BadgesRole).toList()) {
            line.setRight(line.right() - iconSize);
            badge.value<QIcon>().paint(&painter, line.right() + 2, line.top() + 1, iconSize - 2, iconSize - 2,
                                       Qt::AlignCenter, mode);
        }
        drawLine(painter, line, option.text, option.font,
                 (selected ? option.palette.highlightedText() : option.palette.text()).color());
    }
};

} // namespace

OutlinePane::OutlinePane(Session &session, const QList<QAction *> &actions)
    : Page(session), m_model(new OutlineModel), m_view(new EntryRowsView(session, m_model, Tr::tr("Outline")))
{
    m_view->setObjectName("outline");
    m_view->setItemDelegate(new OutlineDelegate(m_view));
    m_view->horizontalHeader()->hide();
    m_view->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 5);
    m_view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_view->setEmptyText(Tr::tr("No entries yet."));
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_view->installEventFilter(this);
    QBoxLayout *tools = row();
    tools->setSpacing(0);
    for (QAction *action : actions) {
        QToolButton *button = actionButton(action, Qt::ToolButtonIconOnly);
        // Their keys work everywhere, and the menu names them.
        button->setFocusPolicy(Qt::NoFocus);
        tools->addWidget(button);
    }
    tools->addStretch();
    setLayout(column(wide(m_view), tools));

    connect(m_view, &QTableView::activated, this, [&session] { session.showForm(nullptr); });
    connect(m_view, &QTableView::clicked, this, [this](const QModelIndex &index) {
        if (m_view->viewport()->mapFromGlobal(QCursor::pos()).x() < iconSize + 10)
            setCollapsed(!m_model->isCollapsed(m_model->keyAt(index.row())));
    });
    connect(&session, &Session::selectionChanged, this, [this] {
        if (const Entry *entry = this->session().selectedEntry(); entry && entry->shape == Shape::Row)
            m_view->rearrange([&] { m_model->setCollapsed(snapshot().entries[entry->table].id, false); });
    });
}

void OutlinePane::setCollapsed(bool collapsed)
{
    if (const Entry *entry = session().selectedEntry(); entry && entry->shape == Shape::Table)
        m_view->rearrange([&] { m_model->setCollapsed(entry->id, collapsed); });
}

bool OutlinePane::eventFilter(QObject *watched, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (watched != m_view || (key != Qt::Key_Left && key != Qt::Key_Right))
        return false;
    setCollapsed(key == Qt::Key_Left);
    return true;
}

} // namespace lsb
