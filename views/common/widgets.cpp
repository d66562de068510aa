#include "views/common/widgets.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "views/common/decorations.h"

#include <QAction>
#include <QApplication>
#include <QFontDatabase>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollArea>
#include <QTextDocument>
#include <QWheelEvent>

namespace lsb {

namespace {

class CalmComboBox : public QComboBox
{
protected:
    void wheelEvent(QWheelEvent *event) override { hasFocus() ? QComboBox::wheelEvent(event) : event->ignore(); }
};

class FileLineEdit : public QLineEdit
{
protected:
    bool event(QEvent *event) override
    {
        return (window()->isModal() || !claimsWindowKey(event)) && QLineEdit::event(event);
    }
};

/// Each change in a layout asks its labels for their height several times, and QLabel shapes the text anew each time.
class RememberingLabel : public QLabel
{
public:
    int heightForWidth(int width) const override
    {
        constexpr int mostWidths = 8;
        if (m_text != text() || m_font != font() || m_heights.size() > mostWidths) {
            m_text = text();
            m_font = font();
            m_heights.clear();
        }
        if (!m_heights.contains(width))
            m_heights[width] = QLabel::heightForWidth(width);
        return m_heights[width];
    }

private:
    mutable QString m_text;
    mutable QFont m_font;
    mutable QHash<int, int> m_heights;
};

void collectTabStops(QLayout *layout, QWidgetList &stops)
{
    for (int i = 0; layout && i < layout->count(); ++i) {
        QWidget *widget = layout->itemAt(i)->widget();
        if (!widget)
            collectTabStops(layout->itemAt(i)->layout(), stops);
        else if (const auto *area = qobject_cast<QScrollArea *>(widget))
            collectTabStops(area->widget() ? area->widget()->layout() : nullptr, stops);
        else if (widget->focusPolicy() & Qt::TabFocus)
            stops << widget;
        else
            collectTabStops(widget->layout(), stops);
    }
}

} // namespace

bool claimsWindowKey(const QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto *key = static_cast<const QKeyEvent *>(event);
    return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)
           || key->keyCombination() == (Qt::CTRL | Qt::Key_D) || key->keyCombination() == (Qt::CTRL | Qt::Key_E);
}

QLabel *plainLabel(const QString &text)
{
    auto *label = new RememberingLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    // A long name from the file must not widen the window.
    label->setMinimumWidth(1);
    return label;
}

QLabel *hintLabel(const QString &text)
{
    QLabel *label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QToolButton *iconButton(const QString &iconName, const QString &name)
{
    auto *button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setAutoRaise(true);
    button->setToolTip(plainToolTip(name));
    button->setAccessibleName(name);
    return button;
}

QToolButton *textButton(const QString &text, const QString &toolTip)
{
    auto *button = new QToolButton;
    button->setText(text);
    button->setToolTip(plainToolTip(toolTip));
    button->setAccessibleName(toolTip.isEmpty() ? QString(text).remove('&') : toolTip);
    return button;
}

QComboBox *comboBox(const QString &name, const QStringList &items)
{
    auto *box = new CalmComboBox;
    box->setFocusPolicy(Qt::StrongFocus);
    box->setAccessibleName(name);
    box->addItems(items);
    return box;
}

QLineEdit *lineEdit(const QString &name)
{
    auto *edit = new FileLineEdit;
    edit->setMaxLength(std::numeric_limits<int>::max());
    edit->setAccessibleName(name);
    return edit;
}

QLineEdit *queryEdit(const QString &name)
{
    auto *edit = new QLineEdit;
    edit->setAccessibleName(name);
    edit->setPlaceholderText(name);
    edit->setClearButtonEnabled(true);
    return edit;
}

void styleAsList(QTableView *view, const QString &name)
{
    view->setAccessibleName(name);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setTabKeyNavigation(false);
    view->setShowGrid(false);
    view->setFrameShape(QFrame::NoFrame);
    view->setWordWrap(false);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->verticalHeader()->hide();
    view->verticalHeader()->setMinimumSectionSize(1);
    view->verticalHeader()->setDefaultSectionSize(space::row());
    view->horizontalHeader()->setHighlightSections(false);
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    view->horizontalHeader()->setResizeContentsPrecision(50);
}

QPlainTextEdit *textBox(const QString &objectName, const QString &name, const QString &text)
{
    auto *box = new QPlainTextEdit(text);
    box->setObjectName(objectName);
    box->setAccessibleName(name);
    box->setReadOnly(true);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    box->setTabChangesFocus(true);
    return box;
}

QFont boldFont()
{
    QFont font;
    font.setWeight(QFont::DemiBold);
    return font;
}

QFont fixedFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    return font;
}

QAction *localAction(QWidget *widget, const QString &text, const QKeySequence &shortcut,
                     const std::function<void()> &run)
{
    QAction *action = widget->addAction(text, shortcut);
    action->setShortcutContext(Qt::WidgetShortcut);
    QObject::connect(action, &QAction::triggered, widget, run);
    widget->setContextMenuPolicy(Qt::ActionsContextMenu);
    return action;
}

void orderTabs(const QWidgetList &stops)
{
    for (qsizetype i = 1; i < stops.size(); ++i)
        QWidget::setTabOrder(stops[i - 1], stops[i]);
}

void orderTabs(QWidget *root, QWidget *after)
{
    QWidgetList stops(after ? 1 : 0, after);
    collectTabStops(root->layout(), stops);
    orderTabs(stops);
}

void orderTabsAround(QWidget *widget)
{
    while (!widget->isWindow() && !qobject_cast<QScrollArea *>(widget))
        widget = widget->parentWidget();
    orderTabs(widget->isWindow() ? widget : widget->parentWidget());
}

bool hasFocusWithin(const QWidget *widget)
{
    const QWidget *focus = widget->window()->focusWidget();
    return focus && (focus == widget || widget->isAncestorOf(focus));
}

QLayout *padded(QLayout *layout, int margin)
{
    layout->setContentsMargins(margin, margin, margin, margin);
    return layout;
}

QWidget *holding(QLayout *layout)
{
    auto *widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

int ask(QWidget *parent, const QString &text, const QStringList &answers, DefaultAnswer harmless)
{
    QMessageBox box(QMessageBox::Question, QApplication::applicationName(), text, QMessageBox::Cancel,
                    parent->window());
    box.setTextFormat(Qt::PlainText);
    QList<QAbstractButton *> buttons;
    for (const QString &answer : answers)
        buttons << box.addButton(answer, buttons.isEmpty() ? QMessageBox::AcceptRole : QMessageBox::DestructiveRole);
    if (harmless == DefaultAnswer::Cancel)
        box.setDefaultButton(QMessageBox::Cancel);
    else
        box.setDefaultButton(static_cast<QPushButton *>(buttons.front()));
    box.exec();
    return int(buttons.indexOf(box.clickedButton()));
}

void showError(QWidget *parent, const QString &text)
{
    QMessageBox box(QMessageBox::Warning, QApplication::applicationName(), text, QMessageBox::Ok, parent->window());
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

bool marksFocus(const QWidget *widget)
{
    return widget->window()->testAttribute(Qt::WA_KeyboardFocusChange);
}

} // namespace lsb
