#include "views/common/segmented.h"

#include "views/common/shapes.h"
#include "views/common/widgets.h"

#include <QAbstractButton>
#include <QKeyEvent>

namespace lsb {
namespace {

class Segment : public QAbstractButton
{
public:
    explicit Segment(const QString &label)
    {
        setText(label);
        setCheckable(true);
        setFocusPolicy(Qt::NoFocus);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    }

    QSize minimumSizeHint() const override { return {space::letters(5), space::control() - 2}; }
    /// As wide as when it is chosen, so that nothing moves.
    QSize sizeHint() const override
    {
        const int width = QFontMetrics(fontOf(Type::Body, Weight::Strong)).horizontalAdvance(text());
        return {width + space::page - 2, space::control() - 2};
    }

protected:
    /// The switch sets it.
    void nextCheckState() override {}

    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        const Colours &all = colours();
        const bool showsFocus = parentWidget()->hasFocus() && marksFocus(this);
        if (isChecked())
            paintBox(painter, rect(), all.page, showsFocus ? all.accent : all.border, showsFocus ? 2 : 1);
        else if (underMouse() && isEnabled())
            paintBox(painter, rect(), all.hairline, {});
        const QFont font = fontOf(Type::Body, isChecked() ? Weight::Strong : Weight::Plain);
        paintLine(painter, rect(), text(), font, palette().buttonText().color(), Qt::AlignHCenter);
    }
};

} // namespace

Segmented::Segmented(const QString &name, const QStringList &labels)
{
    setAccessibleName(name);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setLayout(padded(spaced(row(), 0), 1));
    for (const QString &label : labels) {
        const int index = count();
        layout()->addWidget(m_segments.emplace_back(new Segment(label)));
        connect(m_segments.back(), &QAbstractButton::clicked, this, [this, index] { choose(index); });
    }
    setCurrent(0);
}

void Segmented::setCurrent(int index)
{
    m_current = index;
    for (int each = 0; each < count(); ++each)
        m_segments[each]->setChecked(each == index);
    setAccessibleDescription(index < 0 ? QString() : m_segments[index]->text());
}

void Segmented::choose(int index)
{
    if (index < 0 || index >= count() || index == m_current)
        return;
    setCurrent(index);
    emit chosen(index);
}

void Segmented::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintBox(painter, rect(), colours().track, hasFocus() && m_current < 0 ? colours().accent : QColor(), 1,
             space::corner + 1);
}

void Segmented::keyPressEvent(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_Left: return choose(m_current - 1);
    case Qt::Key_Right: return choose(m_current + 1);
    case Qt::Key_Space: return choose((m_current + 1) % count());
    default: QWidget::keyPressEvent(event);
    }
}

} // namespace lsb
