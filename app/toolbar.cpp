#include "app/toolbar.h"

#include "app/filterfield.h"
#include "app/workbench.h"
#include "model/base/tr.h"
#include "views/common/parts.h"
#include "views/common/segmented.h"
#include "views/common/shapes.h"
#include "views/common/widgets.h"

namespace lsb {
namespace {

/// Their keys work everywhere, and the menus name them.
QToolButton *barButton(QAction *action, Qt::ToolButtonStyle style, bool isFlat)
{
    QToolButton *button = actionButton(action, style);
    button->setAutoRaise(isFlat);
    button->setFocusPolicy(Qt::NoFocus);
    button->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    button->setMinimumWidth(space::control());
    return button;
}

QString reviewText(int changes, bool isModified)
{
    if (changes > 0)
        return Tr::tr("Review %n change(s)", nullptr, changes);
    return isModified ? Tr::tr("Review changes") : Tr::tr("No changes");
}

} // namespace

ToolBar::ToolBar(Session &session, Workbench &bench, const Actions &actions) : m_filter(new FilterField(session))
{
    setObjectName("toolBar");
    auto *views = new Segmented(Tr::tr("Views"), Workbench::namesOfViews());
    views->setObjectName("views");
    views->setFocusPolicy(Qt::NoFocus);
    QToolButton *review = barButton(actions.review, Qt::ToolButtonTextOnly, false);
    review->setObjectName("reviewButton");
    review->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    review->setMaximumWidth(fontMetrics().horizontalAdvance(reviewText(88, true)) + space::page);

    QBoxLayout *history = row(barButton(actions.undo, Qt::ToolButtonIconOnly, true),
                              barButton(actions.redo, Qt::ToolButtonIconOnly, true));
    constexpr int first = 1000;
    setLayout(row(wide(m_filter, first), barButton(bench.entryActions().add, Qt::ToolButtonTextBesideIcon, true),
                  spaced(history, 0), Stretch(), views, Stretch(),
                  barButton(bench.textAction(), Qt::ToolButtonTextOnly, true), wide(review, first),
                  barButton(actions.save, Qt::ToolButtonTextOnly, false)));
    layout()->setContentsMargins(space::gap + 2, space::tight, space::gap + 2, space::gap);

    const auto showView = [&bench, views, review] {
        const bool isReview = bench.currentView() == Workbench::Review;
        views->setCurrent(isReview ? -1 : bench.currentView());
        setPrimary(review, isReview);
    };
    const auto showCount = [&session, action = actions.review] {
        action->setIconText(reviewText(session.changes().count(), session.workspace().isModified()));
    };
    showView();
    showCount();
    connect(views, &Segmented::chosen, &bench, &Workbench::showView);
    connect(&bench, &Workbench::arranged, this, showView);
    connect(&session.changes(), &ChangeTracker::updated, this, showCount);
    connect(m_filter, &FilterField::done, this, [&bench] { bench.list()->enter(); });
}

void ToolBar::focusFilter()
{
    m_filter->setFocus();
    m_filter->selectAll();
}

void ToolBar::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintHairline(painter, rect(), Qt::BottomEdge, colours().hairline);
}

} // namespace lsb
