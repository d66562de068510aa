#include "views/common/page.h"

#include <QTimer>

namespace lsb {

Page::Page(Session &session, QWidget *parent) : Compound(parent), m_session(session)
{
    connect(&session.workspace(), &Workspace::snapshotChanged, this, &Page::invalidate);
    connect(&session, &Session::selectionChanged, this, &Page::invalidate);
    connect(&session, &Session::encodingChanged, this, &Page::invalidate);
}

void Page::invalidate()
{
    m_stale = !isVisible();
    if (!m_stale)
        refresh();
}

void Page::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    if (std::exchange(m_stale, false))
        refresh();
}

void Page::changeEvent(QEvent *event)
{
    QWidget::changeEvent(event);
    // Rich text has the old colours in it.
    if (event->type() == QEvent::PaletteChange)
        QTimer::singleShot(0, this, &Page::invalidate);
}

} // namespace lsb
