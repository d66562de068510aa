#pragma once

#include "model/ask/calendar/weeksteps.h"
#include "views/common/theme.h"

#include <QPainter>
#include <QWidget>

namespace lsb {

/// Where the minutes of a week lie on a horizontal stretch. Those on display count from the week's first day.
struct TimeScale {
    /// The minute of LSF's week with which the first day begins.
    int origin = 0;
    Span shown = {0, minutesPerWeek};
    double left = 0;
    double width = 1;

    double pixelsPerMinute() const { return width / shown.length(); }
    double xOf(int minute) const { return left + (minute - shown.begin) * pixelsPerMinute(); }
    /// May lie beyond what is on display.
    double minuteAt(double x) const { return shown.begin + (x - left) / pixelsPerMinute(); }
    /// The parts of a span of LSF's week that are on display.
    std::vector<Span> partsOf(Span span) const;
    std::vector<Span> partsOf(const WeekSet &minutes) const;
    QRectF rectOf(Span part, const QRectF &row) const;
};

/// The height of the line of an amount among these steps.
double levelOf(double amount, const WeekSteps &steps, const QRectF &row);
/// A step chart: the height is the amount, which stands above its line. No limit is a dashed line at the top.
void paintSteps(QPainter &painter, const TimeScale &scale, const QRectF &row, const WeekSteps &steps, const QColor &ink,
                const Colours &all);
/// For what has no amount. Each stretch bears the label if that fits.
void paintStretches(QPainter &painter, const TimeScale &scale, const QRectF &row, const WeekSet &minutes,
                    const QString &label, const QColor &ink, const Colours &all);

/// One week as a small chart above the names of its days. Its accessible description says the same in words.
class WeekChart : public QWidget
{
    Q_OBJECT

public:
    WeekChart();

    void present(const WeekSteps &steps);
    /// The times of something that has no amount.
    void present(const WeekSet &minutes, SectionKind kind);

signals:
    /// 0 is Sunday.
    void dayClicked(int day);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    bool event(QEvent *event) override;

private:
    TimeScale scale() const;
    /// Of LSF's week.
    int minuteAt(double x) const;

    WeekSteps m_steps;
    WeekSet m_minutes;
    SectionKind m_kind = SectionKind::Limit;
};

} // namespace lsb
