#include "views/calendar/weekview.h"

#include <QAccessibleWidget>

namespace lsb {

namespace {

class AccessibleBlock : public QAccessibleInterface
{
public:
    AccessibleBlock(WeekView *view, int index) : m_view(view), m_index(index) {}

    bool isValid() const override { return m_index < m_view->blockCount(); }
    QObject *object() const override { return nullptr; }
    QWindow *window() const override { return parent()->window(); }
    QAccessibleInterface *parent() const override { return QAccessible::queryAccessibleInterface(m_view); }
    QAccessibleInterface *child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface *childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface * /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::ListItem; }
    void setText(QAccessible::Text /*kind*/, const QString & /*text*/) override {}

    QString text(QAccessible::Text kind) const override
    {
        const Schedule &schedule = m_view->week().schedule();
        return kind == QAccessible::Name && isValid() ? schedule.description(schedule.blocks()[m_index]) : QString();
    }

    QRect rect() const override
    {
        const QRectF area = m_view->week().rectOfBlock(m_index);
        return {m_view->viewport()->mapToGlobal(m_view->toViewport(area.topLeft())), area.size().toSize()};
    }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.focusable = state.selectable = true;
        state.selected = m_view->currentBlock() == m_index;
        state.focused = state.selected && m_view->hasFocus();
        return state;
    }

private:
    WeekView *m_view;
    int m_index;
};

class AccessibleWeek : public QAccessibleWidget
{
public:
    explicit AccessibleWeek(WeekView *view) : QAccessibleWidget(view, QAccessible::List), m_view(view) {}
    Q_DISABLE_COPY_MOVE(AccessibleWeek)

    ~AccessibleWeek() override
    {
        for (const QAccessible::Id id : std::as_const(m_children))
            QAccessible::deleteAccessibleInterface(id);
    }

    int childCount() const override { return m_view->blockCount(); }
    QAccessibleInterface *focusChild() const override { return child(m_view->currentBlock()); }
    int indexOfChild(const QAccessibleInterface *child) const override
    {
        return m_children.key(QAccessible::uniqueId(const_cast<QAccessibleInterface *>(child)), -1);
    }

    QAccessibleInterface *child(int index) const override
    {
        if (index < 0 || index >= childCount())
            return nullptr;
        if (!m_children.contains(index))
            m_children[index] = QAccessible::registerAccessibleInterface(new AccessibleBlock(m_view, index));
        return QAccessible::accessibleInterface(m_children[index]);
    }

private:
    WeekView *m_view;
    mutable QHash<int, QAccessible::Id> m_children;
};

QAccessibleInterface *createInterface(const QString & /*className*/, QObject *object)
{
    auto *view = qobject_cast<WeekView *>(object);
    return view ? new AccessibleWeek(view) : nullptr;
}

} // namespace

void installWeekAccessibility()
{
    QAccessible::installFactory(createInterface);
}

} // namespace lsb
