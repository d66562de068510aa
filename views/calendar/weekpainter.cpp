#include "views/calendar/weekpainter.h"

#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "model/words/reviewline.h"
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
        if (step * m_layout.pixelsPerMinute(band) >= least * (m_layout.isByDay() ? 1 : 1.5))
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
        m_painter.drawLine(QLineF(m_layout.xOf(band, minute), band.top, m_layout.xOf(band, minute),
                                  band.top + band.height - band.captionHeight));
}

void WeekPainter::paintHours(const WeekLayout::Band &band, const QRectF &strip)
{
    const int step = gridStep(band);
    for (int minute = 0; minute < band.time.length(); minute += step) {
        const double x = m_layout.xOf(band, minute);
        if (x >= strip.left() + m_layout.titleWidth() && x < strip.right())
            m_painter.drawText(QRectF(x + 3, strip.top(), 100, strip.height()), Qt::AlignVCenter,
                               !m_layout.isByDay() && minute % minutesPerDay == 0 ? m_layout.dayTitle(minute)
                                                                                  : clockText(minute));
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

/// A pointed end means that the block goes on in another band. A tighter one is lower, where there is room for that.
void WeekPainter::paintShape(QRectF &rect, const QColor &tint, Shade shade, bool openLeft, bool openRight,
                             const QPen &pen)
{
    if (shade == Shade::Tighter)
        rect.setTop(std::max(rect.top(),
                             rect.bottom() - std::max<double>(m_painter.fontMetrics().height(), rect.height() * 0.55)));
    const bool isRanked = shade == Shade::Tighter || shade == Shade::Looser;
    const QColor fill = mixed(isRanked ? lsb::colourOf(shade, m_palette) : tint, m_palette.base().color(),
                              shade == Shade::Looser ? 0.16F : 0.32F);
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
    m_painter.setBrush(shade == Shade::Empty ? QBrush() : fill);
    m_painter.drawPolygon(shape);
}

void WeekPainter::paintPiece(const WeekLayout::Band &band, const WeekLayout::Piece &piece, const Marks &marks,
                             double left)
{
    const std::vector<TimeBlock> &blocks = m_layout.schedule().blocks();
    const TimeBlock &block = blocks[piece.block];
    QRectF rect = m_layout.rectOf(band, piece);
    const bool isDerived = block.source == TimeBlock::Source::Derived;
    // What LSF ignores is grey.
    const QColor tint = colourOf(block.isIgnored ? SectionKind::Unknown : block.entry->kind);
    // Only what has an outline can be dragged.
    QPen pen = isDerived ? QPen(Qt::NoPen)
                         : QPen(block.shade == Shade::Plain ? tint : lsb::colourOf(block.shade, m_palette), 0.8);
    if (block.clash != 0)
        pen = QPen(lsb::colourOf(Severity::Error), 1.8);
    if (marks.block >= 0 && block.movesWith(blocks[marks.block]))
        pen = QPen(m_palette.text(), piece.block == marks.block ? 2.2 : 1.4);
    paintShape(rect, tint, block.shade, piece.openLeft && !isDerived, piece.openRight && !isDerived, pen);

    QRectF room = rect.adjusted(piece.openLeft && !isDerived ? 8 : 4, 0, -2, 0);
    room.setLeft(std::max(room.left(), left + 2));
    if (const int size = 13; block.clash != 0 && room.width() >= size) {
        icon(Severity::Error).paint(&m_painter, int(room.left()), qRound(room.center().y() - size / 2.0), size, size);
        room.setLeft(room.left() + size + 2);
    }
    if (room.width() < m_painter.fontMetrics().averageCharWidth() || block.shade == Shade::Empty)
        return;
    const QString what = m_layout.schedule().whatHolds(block);
    const QString times = clockText(block.span.begin) + "–" + clockText(block.span.end);
    const bool tellsTimes = m_layout.isByDay() && !isDerived && block.span.length() < minutesPerDay;
    const QString number = what.front().isDigit() && !what.contains(", ") ? what.section(' ', 0, 0) : QString();
    QStringList labels{what, number, block.isPolicy ? times : QString()};
    if (tellsTimes)
        labels.prepend(what + "  ·  " + times);
    // In a week, the unit would stand on some blocks and not on others.
    if (!m_layout.isByDay() && !number.isEmpty() && block.span.length() < minutesPerDay)
        labels = {number};
    paintLabel(room, labels);
}

/// Half a word or number would mislead, so a label that does not fit gives way to a shorter one.
void WeekPainter::paintLabel(QRectF room, const QStringList &labels)
{
    const auto fits = [&](const QString &label) {
        return !label.isEmpty() && m_painter.fontMetrics().horizontalAdvance(label) <= room.width();
    };
    m_painter.setPen(m_palette.text().color());
    if (const auto label = std::ranges::find_if(labels, fits); label != labels.end())
        m_painter.drawText(room, Qt::AlignVCenter | Qt::TextDontClip, *label);
}

void WeekPainter::paintStripes(const WeekLayout::Band &band, double left)
{
    const WeekLayout::Lane &lane = m_layout.lanes()[band.lane];
    for (const WeekLayout::Stripe &stripe : lane.stripes) {
        for (const WeekLayout::Piece &piece : m_layout.piecesIn(band, stripe.span)) {
            QRectF rect = m_layout.rectOf(band, piece);
            paintShape(rect, colourOf(lane.entries.empty() ? SectionKind::Limit : lane.entries.front()->kind),
                       stripe.shade, false, false, Qt::NoPen);
            rect.setLeft(std::max(rect.left(), left) + 4);
            paintLabel(rect, {stripe.label});
        }
    }
}

void WeekPainter::paintCaption(const WeekLayout::Band &band, const QRectF &area)
{
    const WeekLayout::Lane &lane = m_layout.lanes()[band.lane];
    QRectF line(area.left() + m_layout.titleWidth() + 4, band.top + band.height - band.captionHeight - 2,
                area.width() - m_layout.titleWidth() - 6, band.captionHeight);
    if (lane.isOdd) {
        icon(Severity::Warning).paint(&m_painter, int(line.left()), int(line.top()) + 2, 14, 14);
        line.setLeft(line.left() + WeekLayout::captionIndent);
    }
    m_painter.setPen(m_palette.text().color());
    m_painter.drawText(line, Qt::TextWordWrap, lane.caption.left(1000));
}

void WeekPainter::paintHatched(const QRectF &rect)
{
    const QColor warning = lsb::colourOf(Severity::Warning);
    m_painter.setPen(warning);
    m_painter.setBrush(QBrush(warning, Qt::BDiagPattern));
    m_painter.drawRect(rect);
}

void WeekPainter::paintOddMinutes(const WeekLayout::Band &band)
{
    for (const Span &span : m_layout.lanes()[band.lane].oddMinutes.stretches()) {
        for (const WeekLayout::Piece &piece : m_layout.piecesIn(band, span))
            paintHatched(m_layout.rectOf(band, piece));
    }
}

void WeekPainter::paintTimeLine(const WeekLayout::Band &band, int minute, const QPen &pen)
{
    if (minute < band.time.begin || minute >= band.time.end)
        return;
    const double x = m_layout.xOf(band, minute - band.time.begin);
    m_painter.setPen(pen);
    m_painter.drawLine(QLineF(x, band.top, x, band.top + band.height - band.captionHeight));
}

void WeekPainter::drawElided(const QRectF &rect, const QString &text, const QBrush &ink)
{
    m_painter.setPen(ink.color());
    m_painter.drawText(rect, Qt::AlignVCenter,
                       m_painter.fontMetrics().elidedText(text, Qt::ElideRight, int(rect.width())));
}

void WeekPainter::paintTitle(const WeekLayout::Band &band, const QRectF &area, const Marks &marks)
{
    using enum WeekLayout::Lane::Kind;
    const WeekLayout::Lane &lane = m_layout.lanes()[band.lane];
    QRectF title(area.left(), band.top, m_layout.titleWidth(), band.height);
    m_painter.fillRect(title, m_palette.window());
    if (!m_layout.isByDay() || band.lane == 0)
        m_painter.fillRect(QRectF(area.left(), band.top, area.width(), 1), m_palette.mid());
    if (m_layout.isByDay() && band.lane == 0)
        drawElided(title.adjusted(4, 0, 0, 0), m_layout.dayTitle(band.time.begin), m_palette.windowText());
    title.setLeft(title.left() + m_layout.dayWidth());
    const bool isSelected = lane.holds(marks.entry) && !lane.isUnfolded;
    if (isSelected)
        m_painter.fillRect(title, m_palette.highlight());
    const QBrush ink = isSelected ? m_palette.highlightedText() : m_palette.windowText();
    QString detail = lane.detail.isEmpty() && marks.state ? marks.state(lane) : lane.detail;
    if (m_layout.isByDay())
        detail.clear();
    const int line = m_painter.fontMetrics().height();
    const int indent = lane.isInFold ? 18 : 5;
    const double top = band.top + (band.height - band.captionHeight) / 2.0 - (detail.isEmpty() ? line / 2.0 : line);
    const QRectF name(title.left() + indent + 21, top, title.width() - indent - 23, line);
    QIcon symbol = icon(lane.kind == Ceiling ? "find" : "right", ink.color());
    if (lane.kind == Entry)
        symbol = lane.isOdd ? icon(Severity::Warning) : icon(lane.entries.front()->kind, ink.color());
    else if (lane.isUnfolded)
        symbol = icon("down", ink.color());
    symbol.paint(&m_painter, int(title.left()) + indent, int(top), 16, 16);
    drawElided(name, lane.name, ink);
    drawElided(name.translated(0, line), detail, isSelected ? ink : m_palette.placeholderText());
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
        const WeekLayout::Lane &lane = m_layout.lanes()[band->lane];
        if (lane.blocks.empty() && lane.stripes.empty())
            m_painter.drawText(strip.adjusted(m_layout.titleWidth() + 6, 0, 0, 0), Qt::AlignVCenter,
                               Tr::tr("The same all week"));
        m_painter.setRenderHint(QPainter::Antialiasing);
        paintStripes(*band, left);
        for (const WeekLayout::Piece &piece : band->pieces)
            paintPiece(*band, piece, marks, left);
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        paintOddMinutes(*band);
        paintTimeLine(*band, marks.now, QPen(m_palette.placeholderText(), 1, Qt::DashLine));
        paintTimeLine(*band, marks.moment, QPen(m_palette.text(), 2));
        if (band->captionHeight > 0)
            paintCaption(*band, area);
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

void WeekPainter::paintLegend(QPoint corner, int width)
{
    constexpr int swatchWidth = 24;
    const QFontMetrics metrics = m_painter.fontMetrics();
    QPoint next = corner;
    const auto label = [&](const QString &text) {
        const int length = swatchWidth + 5 + metrics.horizontalAdvance(text);
        if (next.x() + length > corner.x() + width)
            next = {corner.x(), next.y() + metrics.height() + 2};
        const QRectF swatch(next, QSize(swatchWidth, metrics.height()));
        m_painter.setPen(m_palette.text().color());
        m_painter.drawText(next + QPoint(swatchWidth + 5, metrics.ascent()), text);
        next.rx() += length + 11;
        return swatch;
    };
    const auto item = [&](const QColor &tint, Shade shade, const QPen &pen, const QString &text) {
        QRectF swatch = label(text);
        paintShape(swatch, tint, shade, false, false, pen);
    };
    const std::vector<TimeBlock> &blocks = m_layout.schedule().blocks();
    item({}, Shade::Tighter, Qt::NoPen, labelOf(Verdict::Tighter));
    item({}, Shade::Looser, Qt::NoPen, labelOf(Verdict::Looser));
    item({}, Shade::Empty, QPen(m_palette.mid(), 1), Tr::tr("no value"));
    for (const SectionSpec &section : allSections()) {
        if (std::ranges::any_of(blocks, [&](const TimeBlock &block) {
                return block.entry->kind == section.kind && block.shade == Shade::Plain;
            }))
            item(colourOf(section.kind), Shade::Plain, Qt::NoPen,
                 section.kind == SectionKind::Limit ? Tr::tr("other amount") : section.label());
    }
    if (std::ranges::any_of(blocks, [](const TimeBlock &block) { return block.clash != 0; }))
        item({}, Shade::Empty, QPen(lsb::colourOf(Severity::Error), 1.8), Tr::tr("clash"));
    if (std::ranges::any_of(m_layout.lanes(), [](const auto &lane) { return !lane.oddMinutes.isEmpty(); }))
        paintHatched(label(Tr::tr("gap or overlap")));
}

QString calendarAssumptions(const ClusterWeek &week)
{
    const QString text =
        Tr::tr("LSF evaluates #if every 10 minutes, so a change can come that much late. We assume that a zone "
               "abbreviation is one fixed offset all year, and that a window's end is not part of it.");
    return week.hasClockChange() ? Tr::tr("The clocks change this week.") + ' ' + text : text;
}

} // namespace lsb
