#include "views/common/weekchart.h"

#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "views/common/decorations.h"
#include "views/common/shapes.h"

#include <QHelpEvent>
#include <QToolTip>

namespace lsb {
namespace {

constexpr int lineWidth = 2;

int labelHeight()
{
    return QFontMetrics(fontOf(Type::Small)).height();
}

} // namespace

std::vector<Span> TimeScale::partsOf(Span span) const
{
    if (span.length() >= minutesPerWeek)
        return {shown};
    std::vector<Span> parts;
    const int start = wrapToWeek(span.begin - origin);
    for (const int begin : {start - minutesPerWeek, start}) {
        const Span part{std::max(begin, shown.begin), std::min(begin + span.length(), shown.end)};
        if (part.length() > 0)
            parts.push_back(part);
    }
    return parts;
}

std::vector<Span> TimeScale::partsOf(const WeekSet &minutes) const
{
    std::vector<Span> parts;
    for (const Span &span : minutes.stretches())
        std::ranges::copy(partsOf(span), std::back_inserter(parts));
    return parts;
}

QRectF TimeScale::rectOf(Span part, const QRectF &row) const
{
    const int begin = qRound(xOf(part.begin));
    return {double(begin), row.top(), std::max(1.0, double(qRound(xOf(part.end)) - begin)), row.height()};
}

double levelOf(double amount, const WeekSteps &steps, const QRectF &row)
{
    double greatest = 0;
    bool hasUnlimited = false;
    for (const WeekStep &step : steps) {
        hasUnlimited |= step.amount == unlimited;
        greatest = std::max(greatest, step.amount < unlimited ? step.amount : 0);
    }
    // No limit must stand well above any amount.
    const double top = hasUnlimited ? 0.55 : 1;
    const double share = amount == unlimited ? 1 : top * amount / std::max(greatest, 1e-9);
    return std::round(row.bottom() - lineWidth - share * (row.height() - labelHeight() - lineWidth));
}

void paintSteps(QPainter &painter, const TimeScale &scale, const QRectF &row, const WeekSteps &steps, const QColor &ink,
                const Colours &all)
{
    const QFont font = fontOf(Type::Small);
    const bool isAlone = std::ranges::count(steps, unlimited, &WeekStep::amount) + 1 == std::ssize(steps);
    for (const WeekStep &step : steps) {
        const bool isOpen = step.amount == unlimited;
        const QStringList labels =
            isOpen && step.label.size() == 1 ? QStringList{Tr::tr("no limit"), step.label} : QStringList(step.label);
        const std::vector<Span> parts = scale.partsOf(step.during);
        for (const Span &part : parts) {
            QRectF area = scale.rectOf(part, row);
            area.setTop(levelOf(step.amount, steps, row));
            painter.fillRect(area, washOf(ink, isOpen ? 0.05F : 0.17F));
            if (isOpen) {
                painter.setPen(QPen(all.faint, 1, Qt::DotLine));
                painter.drawLine(area.topLeft(), area.topRight());
            } else {
                painter.fillRect(QRectF(area.topLeft(), QSizeF(area.width(), lineWidth)), ink);
            }
            QRectF room(area.left(), area.top() - labelHeight(), area.width(), labelHeight());
            // The one amount among hours without a limit has nothing beside it, however short it is.
            if (!isOpen && isAlone && parts.size() == 1)
                room = room.adjusted(-space::page, 0, space::page, 0) & row;
            paintFitting(painter, room, labels, font, isOpen ? all.faint : all.text);
        }
    }
}

void paintStretches(QPainter &painter, const TimeScale &scale, const QRectF &row, const WeekSet &minutes,
                    const QString &label, const QColor &ink, const Colours &all)
{
    QRectF band(0, 0, 1, std::min<double>(row.height(), space::line() + space::tight));
    band.moveCenter(row.center());
    for (const Span &part : scale.partsOf(minutes)) {
        const QRectF area = scale.rectOf(part, band);
        paintBox(painter, area, washOf(ink, 0.34F), {}, 1, space::corner - 1);
        paintFitting(painter, area.adjusted(2, 0, -2, 0), {label}, fontOf(Type::Small), all.text);
    }
}

WeekChart::WeekChart()
{
    setObjectName("weekChart");
    setAccessibleName(Tr::tr("Week"));
    present(WeekSteps());
}

void WeekChart::present(const WeekSteps &steps)
{
    m_steps = steps;
    m_minutes = {};
    QStringList texts;
    std::ranges::transform(steps, std::back_inserter(texts), &WeekStep::description);
    setAccessibleDescription(texts.join("; "));
    setFixedHeight(3 * space::line() + space::gap + space::tight);
    update();
}

void WeekChart::present(const WeekSet &minutes, SectionKind kind)
{
    m_steps.clear();
    m_minutes = minutes;
    m_kind = kind;
    setAccessibleDescription(describeMinutes(minutes));
    setFixedHeight(2 * space::line() + space::block);
    update();
}

TimeScale WeekChart::scale() const
{
    return {.origin = QLocale().firstDayOfWeek() % 7 * minutesPerDay, .width = double(width() - 1)};
}

int WeekChart::minuteAt(double x) const
{
    return wrapToWeek(scale().origin + std::clamp(int(scale().minuteAt(x)), 0, minutesPerWeek - 1));
}

void WeekChart::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const Colours &all = colours();
    const TimeScale time = scale();
    const QRectF row(0, 0, width(), height() - space::line() - 2);
    for (int begin = 0; begin < minutesPerWeek; begin += minutesPerDay) {
        const QRectF day = time.rectOf({begin, begin + minutesPerDay}, QRectF(0, row.bottom(), 1, space::line() + 2));
        paintHairline(painter, day.adjusted(0, 0, 0, space::tight - day.height()), Qt::LeftEdge, all.border);
        paintFitting(painter, day, {dayName(wrapToWeek(time.origin + begin) / minutesPerDay)}, fontOf(Type::Small),
                     all.faint);
    }
    paintHairline(painter, row.adjusted(0, 0, 0, 1), Qt::BottomEdge, all.border);
    paintSteps(painter, time, row, m_steps, all.accent, all);
    paintStretches(painter, time, row, m_minutes, {}, all.ofSection(m_kind), all);
}

void WeekChart::mouseReleaseEvent(QMouseEvent *event)
{
    emit dayClicked(minuteAt(event->position().x()) / minutesPerDay);
}

bool WeekChart::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const auto holds = [minute = minuteAt(help->pos().x())](const WeekStep &step) {
        return step.during.contains(minute);
    };
    const auto step = std::ranges::find_if(m_steps, holds);
    QToolTip::showText(help->globalPos(),
                       plainToolTip(step == m_steps.end() ? accessibleDescription() : step->description), this);
    return true;
}

} // namespace lsb
