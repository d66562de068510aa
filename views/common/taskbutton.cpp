#include "views/common/taskbutton.h"

#include "views/common/shapes.h"
#include "views/common/widgets.h"

#include <QAction>
#include <QGridLayout>

namespace lsb {

TaskButton::TaskButton(const QString &title, const QString &help)
{
    setText(title);
    setAccessibleDescription(help);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
}

TaskButton::TaskButton(QAction *action) : TaskButton(action->iconText(), action->statusTip())
{
    setObjectName(action->objectName());
    connect(this, &QToolButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::changed, this, [this, action] { setText(action->iconText()); });
}

QSize TaskButton::sizeHint() const
{
    const int help =
        wrappedHeight(accessibleDescription(), fontOf(Type::Small), width() - 2 * space::gap - space::tight);
    const int below = accessibleDescription().isEmpty() ? 0 : std::max(2 * space::line(), help);
    return {space::letters(40), space::line() + below + space::block};
}

QSize TaskButton::minimumSizeHint() const
{
    return {space::letters(12), sizeHint().height()};
}

/// Its help may need another line.
void TaskButton::resizeEvent(QResizeEvent * /*event*/)
{
    updateGeometry();
}

void TaskButton::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const Colours &all = colours();
    const bool showsFocus = hasFocus() && marksFocus(this);
    paintBox(painter, rect(), underMouse() ? all.frame : QColor(), showsFocus ? all.accent : all.border,
             showsFocus ? 2 : 1, space::gap);
    const QRect room = rect().adjusted(space::gap + space::tight, space::gap, -space::gap, -space::tight);
    paintLine(painter, QRect(room.topLeft(), QSize(room.width(), space::line())), text(),
              fontOf(Type::Body, Weight::Strong), all.accent);
    paintWrapped(painter, room.adjusted(0, space::line() + 1, 0, 0), accessibleDescription(), fontOf(Type::Small),
                 all.faint);
}

QLayout *gridOf(const QWidgetList &cards, int columns)
{
    auto *grid = new QGridLayout;
    grid->setSpacing(space::gap);
    for (int index = 0; index < cards.size(); ++index)
        grid->addWidget(cards[index], index / columns, index % columns);
    for (int column = 0; column < columns; ++column)
        grid->setColumnStretch(column, 1);
    return grid;
}

} // namespace lsb
