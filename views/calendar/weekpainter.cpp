#include "views/calendar/weekpainter.h"

#include "model/base/tr.h"
#include "model/queries/timewords.h"
#include "views/common/decorations.h"
#include "views/common/widgets.h"

namespace lsb {

namespace {

QColor mixed(const QColor &a, const QColor &b, float share)
{
    const auto blend = [share](float x, float y) { return x * share + y * (1 - share); };
    return QColor::fromRgbF(blend(a.redF(), b.redF()), blend(a.greenF(), b.greenF()), blend(a.blueF(), b.blueF()));
}

} // namespace

QColor WeekPainter::colourOf(SectionKind kind)
{
    return QColor::fromRgb(sectionSpec(kind).colour);
}

QFont WeekPainter::smallFont(QFont font)
{
    font.setPixelSize(std::max(10, QFontInfo(font).pixelSize() - 1));
    return font;
}

int WeekPainter::gridStep() const
{
    const double least = m_painter.fontMetrics().horizontalAdvance("00:00") * 1.3;
    for (const int step : {1, 5, 15, 30, 60, 120, 180, 360, 720}) {
        if (step * m_layout.pixelsPerMinute() >= least * (m_layout.isByDay() ? 1 : 1.2))
            return step;
    }
    return minutesPerDay;
}

void WeekPainter::paintGrid(const QRectF &area)
{
    const int step = gridStep();
    for (int minute = m_layout.minuteInBand(area.left()) / step * step; minute <= m_layout.minuteInBand(area.right());
         minute += step) {
        m_painter.setPen(
            mixed(m_palette.text().color(), m_palette.base().color(), minute % minutesPerDay == 0 ? 0.35F : 0.1F));
        m_painter.drawLine(QLineF(m_layout.xOf(minute), area.top(), m_layout.xOf(minute),
                                  std::min<double>(area.bottom(), m_layout.height())));
    }
}

void WeekPainter::paintRuler(const QRectF &area, int height)
{
    m_painter.fillRect(QRectF(area.left(), area.top() - height, area.width(), height), m_palette.window());
    m_painter.setPen(m_palette.windowText().color());
    const int step = gridStep();
    for (int minute = m_layout.minuteInBand(area.left()) / step * step;
         minute < m_layout.bandMinutes() && m_layout.xOf(minute) < area.right(); minute += step) {
        const QDate date = m_layout.schedule().week().firstDate().addDays(minute / minutesPerDay);
        const QString text = !m_layout.isByDay() && minute % minutesPerDay == 0
                                 ? dayName(date.dayOfWeek() % 7) + ' ' + QString::number(date.day())
                                 : clockText(minute);
        if (m_layout.xOf(minute) >= area.left() + m_layout.titleWidth())
            m_painter.drawText(QRectF(m_layout.xOf(minute) + 1, area.top() - height, 100, height), Qt::AlignVCenter,
                               text);
    }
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
    QPen outline = pen;
    if (derived)
        outline.setStyle(Qt::DotLine);
    m_painter.setPen(outline);
    m_painter.setBrush(mixed(colourOf(kind), m_palette.base().color(), derived ? 0.14F : 0.42F));
    m_painter.drawPolygon(shape);
}

void WeekPainter::paintPiece(const WeekLayout::Band &band, const WeekLayout::Piece &piece, const Marks &marks,
                             double left)
{
    const TimeBlock &block = m_layout.schedule().blocks()[piece.block];
    const QRectF rect = m_layout.rectOf(band, piece);
    // What LSF ignores is grey.
    const SectionKind tint = block.isIgnored ? SectionKind::Unknown : block.entry->kind;
    QPen pen(colourOf(tint), block.entry->id == marks.entry ? 1.6 : 0.8);
    if (block.clash != 0)
        pen = QPen(lsb::colourOf(Severity::Error), 1.8);
    if (piece.block == marks.block)
        pen = QPen(m_palette.text(), 2);
    paintShape(rect, tint, block.source != TimeBlock::Source::Window, piece.openLeft, piece.openRight, pen);

    QRectF room = rect.adjusted(piece.openLeft ? 6 : 2, 0, piece.openRight ? -4 : -1, 0);
    room.setLeft(std::max(room.left(), left + 2));
    const int size = std::min(13, int(rect.height()) - 2);
    // The icon tells the kind without its colour.
    if (room.width() >= size && (block.clash != 0 || m_layout.isByDay())) {
        (block.clash != 0 ? icon(Severity::Error) : icon(block.entry->kind, m_palette.text().color()))
            .paint(&m_painter, int(room.left()), qRound(room.center().y() - size / 2.0), size, size);
        room.setLeft(room.left() + size + 1);
    }

    const QFontMetrics metrics = m_painter.fontMetrics();
    if (room.width() < metrics.averageCharWidth())
        return;
    QString label = m_layout.schedule().whatHolds(block);
    if (m_layout.isByDay()) {
        // The name gives way first: half a number would mislead.
        const QString name = m_layout.schedule().nameOf(*block.entry);
        const int spare = int(room.width()) - metrics.horizontalAdvance(": " + label);
        if (block.isPolicy || spare > 24)
            label = (block.isPolicy ? name : metrics.elidedText(name, Qt::ElideRight, spare)) + ": " + label;
    }
    constexpr int narrow = 48;
    if (room.width() < narrow && metrics.horizontalAdvance(label) > room.width() + 1) {
        // The number alone says more than the first letters of its unit.
        label = label.section(' ', 0, 0);
        if (label.isEmpty() || !label.front().isDigit() || metrics.horizontalAdvance(label) > room.width())
            return;
    }
    m_painter.setPen(m_palette.text().color());
    m_painter.drawText(room, Qt::AlignVCenter | Qt::TextDontClip,
                       metrics.elidedText(label, Qt::ElideRight, int(room.width()) + 1));
}

void WeekPainter::paintTimeLine(const WeekLayout::Band &band, int minute, const QPen &pen)
{
    if (minute < band.time.begin || minute >= band.time.end)
        return;
    const double x = m_layout.xOf(minute - band.time.begin);
    m_painter.setPen(pen);
    m_painter.drawLine(QLineF(x, band.top, x, band.top + m_layout.heightOf(band)));
}

void WeekPainter::paintBands(const QRectF &area, const Marks &marks)
{
    m_painter.fillRect(area, m_palette.base());
    paintGrid(area);
    const double left = area.left() + m_layout.titleWidth();
    for (const auto *band = m_layout.bandAt(area.top());
         band && band != std::to_address(m_layout.bands().end()) && band->top < area.bottom(); ++band) {
        m_painter.setRenderHint(QPainter::Antialiasing);
        for (const WeekLayout::Piece &piece : band->pieces)
            paintPiece(*band, piece, marks, left);
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        paintTimeLine(*band, marks.moment, QPen(m_palette.text(), 1, Qt::DashLine));
        paintTimeLine(*band, marks.now, QPen(lsb::colourOf(Severity::Error), 2));

        QRectF title(area.left(), band->top, m_layout.titleWidth(), m_layout.heightOf(*band));
        const bool selected = band->entry && band->entry->id == marks.entry;
        m_painter.fillRect(title, selected ? m_palette.highlight() : m_palette.window());
        m_painter.setPen(mixed(m_palette.text().color(), m_palette.base().color(), 0.25F));
        m_painter.drawLine(QLineF(area.left(), title.bottom() - 1, area.right(), title.bottom() - 1));
        const QColor ink = (selected ? m_palette.highlightedText() : m_palette.windowText()).color();
        if (band->entry)
            icon(band->entry->kind, ink).paint(&m_painter, int(title.left()) + 2, int(title.center().y()) - 7, 13, 13);
        title.adjust(band->entry ? 17 : 3, 0, -2, 0);
        m_painter.setPen(ink);
        m_painter.drawText(title, Qt::AlignVCenter,
                           m_painter.fontMetrics().elidedText(band->title, Qt::ElideMiddle, int(title.width())));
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
    item(SectionKind::Unknown, true, false, Tr::tr("#else or derived"));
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
