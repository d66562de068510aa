#include "views/calendar/weekpainter.h"

#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "views/common/decorations.h"

#include <algorithm>

namespace lsb {

QColor WeekPainter::colourOf(SectionKind kind)
{
    return QColor::fromRgb(sectionSpec(kind).colour);
}

int WeekPainter::gridStep(const WeekLayout::Band &band) const
{
    const double least = m_painter.fontMetrics().horizontalAdvance("00:00") * 1.6;
    for (const int step : {5, 15, 30, 60, 120, 180, 360, 720}) {
        if (band.kind != WeekLayout::Band::Kind::Week && step * m_layout.pixelsPerMinute(band) >= least)
            return step;
    }
    return minutesPerDay;
}

void WeekPainter::paintGrid(const WeekLayout::Band &band, const QRectF &area)
{
    const int step = gridStep(band);
    m_painter.setPen(mixed(m_palette.text().color(), m_palette.base().color(), step == minutesPerDay ? 0.25F : 0.1F));
    for (int minute = m_layout.minuteIn(band, area.left()) / step * step;
         minute <= m_layout.minuteIn(band, area.right()); minute += step)
        m_painter.drawLine(
            QLineF(m_layout.xOf(band, minute), band.top, m_layout.xOf(band, minute), band.top + band.height));
}

void WeekPainter::paintHours(const WeekLayout::Band &band, const QRectF &strip)
{
    const int step = gridStep(band);
    for (int minute = 0; minute < band.time.length(); minute += step) {
        const double x = m_layout.xOf(band, minute);
        if (x >= strip.left() + m_layout.titleWidth() && x < strip.right())
            m_painter.drawText(QRectF(x + 3, strip.top(), 100, strip.height()), Qt::AlignVCenter,
                               step == minutesPerDay ? m_layout.dayTitle(minute) : clockText(minute));
    }
}

void WeekPainter::paintRuler(const QRectF &area, int height)
{
    const QRectF strip(area.left(), area.top() - height, area.width(), height);
    m_painter.fillRect(strip, m_palette.window());
    m_painter.setPen(m_palette.windowText().color());
    if (!m_layout.bands().empty())
        paintHours(m_layout.bands().front(), strip);
}

/// A pointed end means that the block goes on in another band.
void WeekPainter::paintShape(const QRectF &rect, SectionKind kind, bool derived, bool openLeft, bool openRight,
                             const QPen &pen)
{
    const double tip = std::min(5.0, rect.width() / 3);
    const double left = rect.left() + 0.5;
    const double right = rect.right() - 0.5;
    const double shoulder = right - (openRight ? tip : 0);
    const QPolygonF shape({{left, rect.top()},
                           {shoulder, rect.top()},
                           {right, rect.center().y()},
                           {shoulder, rect.bottom()},
                           {left, rect.bottom()},
                           {left + (openLeft ? tip : 0), rect.center().y()}});
    m_painter.setPen(pen);
    m_painter.setBrush(mixed(colourOf(kind), m_palette.base().color(), derived ? 0.1F : 0.38F));
    m_painter.drawPolygon(shape);
}

void WeekPainter::paintPiece(const WeekLayout::Band &band, const WeekLayout::Piece &piece, const Marks &marks,
                             double left)
{
    const std::vector<TimeBlock> &blocks = m_layout.schedule().blocks();
    const TimeBlock &block = blocks[piece.block];
    const QRectF rect = m_layout.rectOf(band, piece);
    const bool isDerived = block.source == TimeBlock::Source::Derived;
    // What LSF ignores is grey.
    const SectionKind tint = block.isIgnored ? SectionKind::Unknown : block.entry->kind;
    QPen pen = isDerived ? QPen(Qt::NoPen) : QPen(colourOf(tint), 0.8);
    if (block.clash != 0)
        pen = QPen(lsb::colourOf(Severity::Error), 1.8);
    if (marks.block >= 0 && block.movesWith(blocks[marks.block]))
        pen = QPen(m_palette.text(), piece.block == marks.block ? 2.2 : 1.4);
    paintShape(rect, tint, isDerived, piece.openLeft && !isDerived, piece.openRight && !isDerived, pen);

    QRectF room = rect.adjusted(piece.openLeft && !isDerived ? 8 : 4, 0, -2, 0);
    room.setLeft(std::max(room.left(), left + 2));
    if (const int size = 13; block.clash != 0 && room.width() >= size) {
        icon(Severity::Error).paint(&m_painter, int(room.left()), qRound(room.center().y() - size / 2.0), size, size);
        room.setLeft(room.left() + size + 2);
    }
    if (room.width() < m_painter.fontMetrics().averageCharWidth())
        return;
    // Half a word or number would mislead, so a label that does not fit gives way to a shorter one.
    const QString what = m_layout.schedule().whatHolds(block);
    const QString times = clockText(block.span.begin) + "–" + clockText(block.span.end);
    const bool tellsTimes =
        band.kind == WeekLayout::Band::Kind::Day && !isDerived && block.span.length() < minutesPerDay;
    const QString number = what.front().isDigit() && !what.contains(", ") ? what.section(' ', 0, 0) : QString();
    QStringList labels{what, number, block.isPolicy ? times : QString()};
    if (tellsTimes)
        labels.prepend(what + "  ·  " + times);
    // In a week, the unit would stand on some blocks and not on others.
    if (band.kind == WeekLayout::Band::Kind::Week && !number.isEmpty() && block.span.length() < minutesPerDay)
        labels = {number};
    labels.removeAll({});
    for (const QString &label : std::as_const(labels)) {
        if (m_painter.fontMetrics().horizontalAdvance(label) > room.width())
            continue;
        m_painter.setPen((isDerived ? m_palette.placeholderText() : m_palette.text()).color());
        m_painter.drawText(room, Qt::AlignVCenter | Qt::TextDontClip, label);
        return;
    }
}

void WeekPainter::paintTimeLine(const WeekLayout::Band &band, int minute, const QPen &pen)
{
    if (minute < band.time.begin || minute >= band.time.end)
        return;
    const double x = m_layout.xOf(band, minute - band.time.begin);
    m_painter.setPen(pen);
    m_painter.drawLine(QLineF(x, band.top, x, band.top + band.height));
}

void WeekPainter::drawElided(const QRectF &rect, const QString &text, const QBrush &ink)
{
    m_painter.setPen(ink.color());
    m_painter.drawText(rect, Qt::AlignVCenter,
                       m_painter.fontMetrics().elidedText(text, Qt::ElideRight, int(rect.width())));
}

void WeekPainter::paintTitle(const WeekLayout::Band &band, const QRectF &area, const Marks &marks)
{
    using enum WeekLayout::Band::Kind;
    const WeekLayout::Lane &lane = m_layout.lanes()[band.lane];
    QRectF title(area.left(), band.top, m_layout.titleWidth(), band.height);
    m_painter.fillRect(title, m_palette.window());
    if (band.kind == Week || (m_layout.isByDay() && band.lane == 0))
        m_painter.fillRect(QRectF(area.left(), band.top, area.width(), 1), m_palette.mid());
    if (m_layout.isByDay() && band.lane == 0)
        drawElided(title.adjusted(4, 0, 0, 0), m_layout.dayTitle(band.time.begin), m_palette.windowText());
    if (band.kind == Day && !m_layout.isByDay())
        drawElided(title.adjusted(42, 0, 0, 0), m_layout.dayTitle(band.time.begin), m_palette.windowText());
    if (band.kind != Week && !m_layout.isByDay())
        return;

    title.setLeft(title.left() + m_layout.dayWidth());
    const bool isSelected = lane.holds(marks.entry);
    if (isSelected)
        m_painter.fillRect(title, m_palette.highlight());
    const QBrush ink = isSelected ? m_palette.highlightedText() : m_palette.windowText();
    if (m_layout.isByDay())
        return drawElided(title.adjusted(4, 0, 0, 0), lane.name, ink);
    const int line = m_painter.fontMetrics().height();
    const QRectF name(title.left() + 42, title.center().y() - (marks.state ? line : line / 2), title.width() - 44,
                      line);
    icon(lane.isUnfolded ? "down" : "right", ink.color())
        .paint(&m_painter, int(title.left()) + 4, int(name.top()) + 2, 13, 13);
    icon(lane.entries.front()->kind, ink.color()).paint(&m_painter, int(title.left()) + 21, int(name.top()), 16, 16);
    drawElided(name, lane.name, ink);
    if (marks.state)
        drawElided(name.translated(0, line), marks.state(lane), isSelected ? ink : m_palette.placeholderText());
}

void WeekPainter::paintBands(const QRectF &area, const Marks &marks)
{
    m_painter.fillRect(area, m_palette.base());
    const double left = area.left() + m_layout.titleWidth();
    const WeekLayout::Band *end = std::to_address(m_layout.bands().end());
    for (const auto *band = m_layout.bandAt(area.top()); band && band != end && band->top < area.bottom(); ++band) {
        const QRectF strip(area.left(), band->top, area.width(), band->height);
        paintGrid(*band, area);
        m_painter.setPen(m_palette.placeholderText().color());
        if (band->kind == WeekLayout::Band::Kind::Hours) {
            paintHours(*band, strip);
        } else {
            if (band->kind == WeekLayout::Band::Kind::Week && band->pieces.empty())
                m_painter.drawText(strip.adjusted(m_layout.titleWidth() + 6, 0, 0, 0), Qt::AlignVCenter,
                                   Tr::tr("The same all week"));
            m_painter.setRenderHint(QPainter::Antialiasing);
            for (const WeekLayout::Piece &piece : band->pieces)
                paintPiece(*band, piece, marks, left);
            m_painter.setRenderHint(QPainter::Antialiasing, false);
            paintTimeLine(*band, marks.moment, QPen(m_palette.text(), 1, Qt::DashLine));
            paintTimeLine(*band, marks.now, QPen(lsb::colourOf(Severity::Error), 2));
        }
        paintTitle(*band, area, marks);
    }
}

void WeekPainter::paintGhost(const WeekLayout::Band &band, const WeekLayout::Piece &piece)
{
    QColor fill = m_palette.highlight().color();
    fill.setAlpha(110);
    m_painter.setPen(QPen(m_palette.text(), 1, Qt::DashLine));
    m_painter.setBrush(fill);
    m_painter.drawRect(m_layout.rectOf(band, piece));
}

void WeekPainter::paintLegend(QPoint corner)
{
    const QFontMetrics metrics = m_painter.fontMetrics();
    int x = corner.x();
    const auto item = [&](SectionKind kind, bool derived, bool clash, const QString &text) {
        const QRect swatch(x, corner.y(), 24, metrics.height());
        x += swatch.width() + metrics.horizontalAdvance(text) + 16;

        paintShape(swatch, kind, derived, false, false, QPen(clash ? lsb::colourOf(Severity::Error) : colourOf(kind)));
        if (!derived)
            (clash ? icon(Severity::Error) : icon(kind, m_palette.text().color()))
                .paint(&m_painter, swatch.adjusted(1, 1, -1, -1));
        m_painter.setPen(m_palette.text().color());
        m_painter.drawText(swatch.right() + 5, corner.y() + metrics.ascent(), text);
    };
    for (const SectionSpec &section : allSections()) {
        if (std::ranges::any_of(m_layout.schedule().blocks(),
                                [&](const TimeBlock &b) { return b.entry->kind == section.kind; }))
            item(section.kind, false, false, section.label());
    }
    item(SectionKind::Unknown, true, false, Tr::tr("Remaining time"));
    if (std::ranges::any_of(m_layout.schedule().blocks(), [](const TimeBlock &b) { return b.clash != 0; }))
        item(SectionKind::Unknown, false, true, Tr::tr("clash"));
}

QString calendarAssumptions(const ClusterWeek &week)
{
    const QString text =
        Tr::tr("LSF evaluates #if every 10 minutes, so a change can come that much late. We assume that a zone "
               "abbreviation is one fixed offset all year, and that a window's end is not part of it.");
    return week.hasClockChange() ? Tr::tr("The clocks change this week.") + ' ' + text : text;
}

} // namespace lsb
