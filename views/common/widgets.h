#pragma once

#include "views/common/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTableView>
#include <QToolButton>

namespace lsb {

// Widgets as we always want them: named for screen readers, and never taking a file's text for HTML.

/// Wraps its words.
QLabel *plainLabel(const QString &text = {});
/// In a fainter colour.
QLabel *hintLabel(const QString &text = {});
QToolButton *iconButton(const QString &iconName, const QString &name);
QToolButton *textButton(const QString &text, const QString &toolTip = {});
/// The wheel changes it only while it has the focus.
QComboBox *comboBox(const QString &name, const QStringList &items = {});
/// A field for the file's text: of any length, and undone through the file's history.
QLineEdit *lineEdit(const QString &name);
/// A field that is not part of the file, and so keeps its own undo.
QLineEdit *queryEdit(const QString &name);
/// For text that can be read and copied, but not changed.
QPlainTextEdit *textBox(const QString &objectName, const QString &name, const QString &text);
/// Whether a text widget is about to take a key that is the window's: undo, redo, and Ctrl+D and Ctrl+E, which edit on
/// X11.
bool claimsWindowKey(const QEvent *event);
/// Plain rows without a grid, selected as a whole.
void styleAsList(QTableView *view, const QString &name);

QFont boldFont();
QFont fixedFont();
/// An action that works while the focus is in the widget, and shows in its context menu.
QAction *localAction(QWidget *widget, const QString &text, const QKeySequence &shortcut,
                     const std::function<void()> &run);
void orderTabs(const QWidgetList &stops);
/// Sets the tab order to that of the layouts, for widgets that came in another order.
void orderTabs(QWidget *root, QWidget *after = nullptr);
/// The same for the scrolled form, or else the window, that the widget is part of.
void orderTabsAround(QWidget *widget);
bool hasFocusWithin(const QWidget *widget);
/// A focus is only marked once the keyboard has moved it.
bool marksFocus(const QWidget *widget);

/// A stretch in a layout.
struct Stretch {
};

/// Takes widgets, layouts, and Stretch. A pair gives a widget its stretch factor.
template <typename... Items>
QBoxLayout *box(QBoxLayout::Direction direction, Items... items)
{
    auto *layout = new QBoxLayout(direction);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(space::gap);
    [[maybe_unused]] const auto add = [layout]<typename Item>(Item item) {
        if constexpr (std::is_same_v<Item, Stretch>)
            layout->addStretch(1);
        else if constexpr (std::is_convertible_v<Item, QLayout *>)
            layout->addLayout(item);
        else if constexpr (std::is_pointer_v<Item>)
            layout->addWidget(item);
        else
            layout->addWidget(item.first, item.second);
    };
    (add(items), ...);
    return layout;
}

template <typename... Items>
QBoxLayout *row(Items... items)
{
    return box(QBoxLayout::LeftToRight, items...);
}

template <typename... Items>
QBoxLayout *column(Items... items)
{
    return box(QBoxLayout::TopToBottom, items...);
}

inline std::pair<QWidget *, int> wide(QWidget *widget, int factor = 1)
{
    return {widget, factor};
}

QLayout *padded(QLayout *layout, int margin = space::block);
template <typename Layout>
Layout *spaced(Layout *layout, int spacing)
{
    layout->setSpacing(spacing);
    return layout;
}
QWidget *holding(QLayout *layout);

/// The answer that Enter gives, which must do no harm.
enum class DefaultAnswer { First, Cancel };
/// Asks a question with these buttons and Cancel. Returns the index of the answer, or -1.
int ask(QWidget *parent, const QString &text, const QStringList &answers,
        DefaultAnswer harmless = DefaultAnswer::First);
void showError(QWidget *parent, const QString &text);

} // namespace lsb
