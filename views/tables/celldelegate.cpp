#include "views/tables/celldelegate.h"

#include "views/common/decorations.h"
#include "views/common/keyinput.h"
#include "views/common/shapes.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QPainter>
#include <QTableView>

namespace lsb {
namespace {

/// A property of an editor: the value that it was given.
constexpr const char *loaded = "loaded";

QString valueOf(const QWidget *editor)
{
    const auto *box = qobject_cast<const QComboBox *>(editor);
    return box ? box->currentData().toString() : static_cast<const QLineEdit *>(editor)->text();
}

/// Where the numbers of a column of amounts end.
int numberWidth()
{
    return space::letters(12);
}

/// The number stands at the right of its part of the cell, with the unit beside it.
void paintAmount(QPainter &painter, const QRect &room, const QString &text, const QFont &font, const QColor &ink)
{
    static const QRegularExpression number(R"(^([\d.,%]+(?: / [\d.,%]+)*) (.*)$)");
    const QRegularExpressionMatch match = number.match(text);
    if (!match.hasMatch())
        return paintLine(painter, room, text, font, ink);
    const int width =
        std::min(room.width(), std::max(numberWidth(), QFontMetrics(font).horizontalAdvance(match.captured(1))));
    paintLine(painter, room.adjusted(0, 0, width - room.width(), 0), match.captured(1), font, ink, Qt::AlignRight);
    paintLine(painter, room.adjusted(width + space::gap, 0, 0, 0), match.captured(2), font, ink);
}

/// It runs on through the second column, so each of the two paints its part.
void paintHeading(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index, const QColor &ink)
{
    const auto *view = qobject_cast<const QTableView *>(option.widget);
    const QModelIndex first = index.siblingAtColumn(0);
    const QRect room = view->visualRect(first) | view->visualRect(index.siblingAtColumn(1));
    painter.save();
    painter.setClipRect(option.rect);
    paintLine(painter, room.adjusted(space::page + space::gap + space::tight, 0, -space::gap, 0),
              first.data().toString(), fontOf(Type::Body, Weight::Strong), ink);
    painter.restore();
}

} // namespace

QWidget *CellDelegate::createEditor(QWidget *parent, const QStyleOptionViewItem & /*option*/,
                                    const QModelIndex &index) const
{
    const KeySpec *key = m_model->keyAt(index);
    const QString name = m_model->headerData(index.column(), Qt::Horizontal, Qt::DisplayRole).toString();
    auto *self = const_cast<CellDelegate *>(this);
    QWidget *editor = nullptr;
    if (key && !choicesOf(key->kind).empty()) {
        QComboBox *box = comboBox(name);
        fillChoices(box, *key);
        connect(box, &QComboBox::activated, this, [self, box] { emit self->commitData(box); });
        editor = box;
    } else {
        QLineEdit *field = lineEdit(name);
        if (key && key->domain != Domain::None)
            completeNames(field, m_session, {key->domain}, key->kind == ValueKind::Names);
        editor = field;
    }
    editor->setParent(parent);
    connect(&m_session.workspace(), &Workspace::inputWanted, editor, [self, editor] { emit self->commitData(editor); });
    return editor;
}

void CellDelegate::updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                                        const QModelIndex &index) const
{
    QStyledItemDelegate::updateEditorGeometry(editor, option, index);
    if (qobject_cast<QComboBox *>(editor))
        editor->resize(std::max(editor->width(), editor->sizeHint().width()), editor->height());
}

void CellDelegate::setEditorData(QWidget *editor, const QModelIndex &index) const
{
    // A refresh must not overwrite what is being typed.
    if (editor->property(loaded).isValid() && valueOf(editor) != editor->property(loaded))
        return;
    const QString text = index.data(Qt::EditRole).toString();
    if (auto *box = qobject_cast<QComboBox *>(editor))
        box->setCurrentIndex(box->findData(text.isEmpty() ? QString("") : text.toUpper()));
    else if (valueOf(editor) != text)
        static_cast<QLineEdit *>(editor)->setText(text);
    editor->setProperty(loaded, valueOf(editor));
}

void CellDelegate::setModelData(QWidget *editor, QAbstractItemModel *model, const QModelIndex &index) const
{
    if (valueOf(editor) == editor->property(loaded))
        return;
    editor->setProperty(loaded, valueOf(editor));
    model->setData(index, valueOf(editor));
}

void CellDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const Colours &all = colours();
    const bool isHeading = m_model->isHeading(index.row());
    const Facet::Kind kind = m_model->facetOf(index.column()).kind;
    QStyleOptionViewItem own = option;
    initStyleOption(&own, index);
    // A row is selected whole, and the cells that copying would take a little more.
    if (isHeading)
        own.backgroundBrush = all.frame;
    else if (m_session.selected().contains(m_model->keyAt(index.row())))
        own.backgroundBrush = mixed(all.selection, all.page, all.onSelection ? 0.25F : 0.6F);
    if (kind == Facet::Kind::Name && !m_model->isByKey()) {
        own.features |= QStyleOptionViewItem::HasDecoration;
        own.decorationSize = QSize(space::icon - space::tight, space::icon - space::tight);
    }
    const bool isPaintedHere = kind == Facet::Kind::Amounts || kind == Facet::Kind::Use || isHeading;
    const QString text = isPaintedHere ? std::exchange(own.text, {}) : QString();
    QApplication::style()->drawControl(QStyle::CE_ItemViewItem, &own, painter, own.widget);

    const bool isSelected = own.state.testFlag(QStyle::State_Selected);
    const QColor ink = isSelected && all.onSelection ? *all.onSelection : own.palette.text().color();
    QRect room = own.rect.adjusted(space::gap, 0, -space::gap, 0);
    if (kind == Facet::Kind::Amounts)
        return paintAmount(*painter, room, text, own.font, ink);
    if (isHeading)
        return paintHeading(*painter, own, index, ink);
    if (const QVariant fill = index.data(EntryTableModel::fillRole); fill.isValid()) {
        paintMeter(*painter, QRect(room.topLeft(), QSize(space::letters(8), room.height())), fill.toDouble());
        room.setLeft(room.left() + space::letters(8) + space::gap);
    }
    if (isPaintedHere)
        paintLine(*painter, room, text, own.font, ink);
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const Facet::Kind kind = m_model->facetOf(index.column()).kind;
    const int extra = kind == Facet::Kind::Amounts || kind == Facet::Kind::Use ? space::letters(9) : 0;
    return QStyledItemDelegate::sizeHint(option, index)
           + QSize(kind == Facet::Kind::Name ? space::page + space::gap : extra, 0);
}

} // namespace lsb
