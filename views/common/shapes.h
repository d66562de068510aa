#pragma once

#include "views/common/theme.h"

#include <QPainter>

namespace lsb {

// What the style, the parts and the charts are painted with. An invalid colour is none.

/// The ink so thin that what lies behind shows through.
QColor washOf(QColor ink, float strength);

/// The border lies within the rectangle, and stays whole at any scale.
void paintBox(QPainter &painter, const QRectF &rect, const QColor &fill, const QColor &border, double width = 1,
              double corner = space::corner);
void paintHairline(QPainter &painter, const QRectF &rect, Qt::Edge edge, const QColor &colour);
/// One line, in the middle of the height. It ends in … where there is no room.
void paintLine(QPainter &painter, const QRectF &rect, const QString &text, const QFont &font, const QColor &ink,
               Qt::Alignment alignment = Qt::AlignLeft);
/// The first of the texts that fits whole, in the middle. Half a number would mislead.
void paintFitting(QPainter &painter, const QRectF &rect, const QStringList &texts, const QFont &font,
                  const QColor &ink);
/// A bar in the middle of the height, filled from 0 to 1. Without a colour, a full one has that of tighter.
void paintMeter(QPainter &painter, const QRectF &rect, double fill, const QColor &colour = {});
/// What is taken hold of to move an edge.
void paintHandle(QPainter &painter, QPointF centre, const QColor &border);
/// A short text on a dark box, above the point and within the area.
void paintReadOut(QPainter &painter, QPointF foot, const QRectF &area, const QString &text, const Colours &all);

/// Of a text that is broken between words or, where it must be, within them.
int wrappedHeight(const QString &text, const QFont &font, int width);
void paintWrapped(QPainter &painter, const QRectF &rect, const QString &text, const QFont &font, const QColor &ink,
                  Qt::Alignment alignment = Qt::AlignLeft);

} // namespace lsb
