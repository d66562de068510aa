#include "views/common/shapes.h"

#include "views/common/decorations.h"

#include <QTextLayout>

namespace lsb {
namespace {

/// Returns its height.
int layOut(QTextLayout &layout, double width, Qt::Alignment alignment)
{
    QTextOption option(alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    const int step = QFontMetrics(layout.font()).height();
    int height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(std::max<double>(width, space::page));
        // A mark from another font must not push its line down.
        line.setPosition({0, height + QFontMetricsF(layout.font()).ascent() - line.ascent()});
        height += step;
    }
    layout.endLayout();
    return std::max(height, step);
}

} // namespace

QColor washOf(QColor ink, float strength)
{
    ink.setAlphaF(strength);
    return ink;
}

void paintBox(QPainter &painter, const QRectF &rect, const QColor &fill, const QColor &border, double width,
              double corner)
{
    const double inset = border.isValid() ? width / 2 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border.isValid() ? QPen(border, width) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), corner, corner);
    painter.restore();
}

void paintHairline(QPainter &painter, const QRectF &rect, Qt::Edge edge, const QColor &colour)
{
    QRectF line = rect;
    switch (edge) {
    case Qt::TopEdge: line.setHeight(1); break;
    case Qt::LeftEdge: line.setWidth(1); break;
    case Qt::RightEdge: line.setLeft(rect.right() - 1); break;
    case Qt::BottomEdge: line.setTop(rect.bottom() - 1); break;
    }
    painter.fillRect(line, colour);
}

void paintLine(QPainter &painter, const QRectF &rect, const QString &text, const QFont &font, const QColor &ink,
               Qt::Alignment alignment)
{
    painter.save();
    painter.setFont(font);
    painter.setPen(ink);
    const QString shown =
        QFontMetricsF(painter.font(), painter.device()).elidedText(text, Qt::ElideRight, rect.width() + 1);
    painter.drawText(rect, int(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip, shown);
    painter.restore();
}

void paintFitting(QPainter &painter, const QRectF &rect, const QStringList &texts, const QFont &font, const QColor &ink)
{
    const QFontMetricsF metrics(font, painter.device());
    const auto fits = [&](const QString &text) { return metrics.horizontalAdvance(text) + 2 <= rect.width(); };
    if (const auto text = std::ranges::find_if(texts, fits); text != texts.end())
        paintLine(painter, rect, *text, font, ink, Qt::AlignHCenter);
}

void paintMeter(QPainter &painter, const QRectF &rect, double fill, const QColor &colour)
{
    const Colours &all = colours();
    QRectF bar(rect.left(), qRound(rect.center().y() - space::bar / 2.0), rect.width(), space::bar);
    // A shade of the text can be seen on a selected row too.
    paintBox(painter, bar, washOf(all.text, 0.1F), {}, 1, space::bar / 2.0);
    if (fill <= 0)
        return;
    const QColor usual = fill >= 1 ? all.tighter : mixed(all.accent, all.page, 0.65F);
    bar.setWidth(std::max<double>(space::tight, bar.width() * std::min(fill, 1.0)));
    paintBox(painter, bar, colour.isValid() ? colour : usual, {}, 1, space::bar / 2.0);
}

void paintHandle(QPainter &painter, QPointF centre, const QColor &border)
{
    QRectF rect(0, 0, space::bar, space::page - 2);
    rect.moveCenter(centre);
    paintBox(painter, rect, colours().page, border, 1.5, space::bar / 2.0 - 1);
}

void paintReadOut(QPainter &painter, QPointF foot, const QRectF &area, const QString &text, const Colours &all)
{
    const QFont font = fontOf(Type::Small);
    const QFontMetricsF metrics(font, painter.device());
    QRectF box(0, 0, std::min(metrics.horizontalAdvance(text) + space::block, area.width()),
               metrics.height() + space::tight);
    box.moveCenter(foot);
    box.moveBottom(std::max(foot.y(), area.top() + box.height()));
    box.moveLeft(std::max(area.left(), std::min(box.left(), area.right() - box.width())));
    paintBox(painter, box, all.text, {});
    paintLine(painter, box, text, font, all.page, Qt::AlignHCenter);
}

int wrappedHeight(const QString &text, const QFont &font, int width)
{
    const QFontMetrics metrics(font);
    // Most texts are far too short to need measuring.
    if (text.size() * metrics.height() <= width || metrics.horizontalAdvance(text) < width)
        return metrics.height();
    QTextLayout layout(text, font);
    return layOut(layout, width, Qt::AlignLeft);
}

void paintWrapped(QPainter &painter, const QRectF &rect, const QString &text, const QFont &font, const QColor &ink,
                  Qt::Alignment alignment)
{
    QTextLayout layout(text, font, painter.device());
    layOut(layout, rect.width(), alignment);
    painter.save();
    painter.setPen(ink);
    painter.setClipRect(rect, Qt::IntersectClip);
    layout.draw(&painter, rect.topLeft());
    painter.restore();
}

} // namespace lsb
