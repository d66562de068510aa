#include "views/distribution/charts.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/config/guarantees.h"
#include "model/structure/valuenames.h"
#include "model/words/capwords.h"
#include "views/common/decorations.h"

#include <QLocale>
#include <QPainter>

#include <array>
#include <map>
#include <set>

namespace lsb {

namespace {

QColor faint(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

void drawFitting(QPainter &painter, const QRectF &rect, const QStringList &texts)
{
    const auto fitting = std::ranges::find_if(
        texts, [&](const QString &text) { return painter.fontMetrics().horizontalAdvance(text) + 4 <= rect.width(); });
    if (fitting != texts.end())
        painter.drawText(rect, Qt::AlignCenter, *fitting);
}

} // namespace

PoolPicture PoolPicture::of(const Snapshot &snapshot, const Distribution &distribution, const PoolSize &size)
{
    PoolPicture picture{distribution, {}, {}, !size.isCertain()};
    picture.allocation = Allocation::of(picture.distribution, size.size);
    // In the order of the file, so that a new class takes no colour from another. None is the red of an error.
    constexpr std::array<QRgb, 12> colours{0x2F7FD0, 0xE08E0B, 0x1FA070, 0xA064D2, 0x29B8D9, 0xD17BB0,
                                           0xA8A82E, 0x9A6B4A, 0x5560C0, 0x7FC050, 0x6F8798, 0xE0C030};
    std::map<std::string_view, std::size_t> ranks;
    for (const Entry &pool : snapshot.liveEntries(SectionKind::Pool)) {
        for (const Value &value : pool.valuesOf(Key::Distribution)) {
            for (const std::string_view name : namesIn(value))
                ranks.try_emplace(name, ranks.size());
        }
    }
    for (const Share &share : picture.distribution.shares)
        picture.colours.push_back(QColor::fromRgb(colours[ranks[share.name] % colours.size()]));
    return picture;
}

void PoolPicture::findUnusable(const LimitModel &limits, const PoolType &type, Moment moment)
{
    const auto [resource, each] = resourceOfUnit(type);
    const WeekSet minute({{moment.minuteOfWeek, moment.minuteOfWeek + 1}});
    Ceilings ceilings = ownersCeilings(limits, ClusterWeek(moment), Budget({}, Budget::forGlance));
    for (int index = 0; index < std::ssize(allocation.parts); ++index) {
        const qint64 total = std::min<qint64>(allocation.parts[index].total(), largestNumber);
        const Guarantee guarantee{distribution.shares[index].name, resource, total * each, minute};
        if (const std::optional<Shortfall> shortfall = shortfallOf(ceilings, guarantee))
            unusable[index] = {total - shortfall->usable / each, sourcesText(shortfall->by)};
    }
}

QString PoolPicture::amountText(qint64 number, bool isGuess)
{
    return (isGuess ? "≈ " : "") + countText(number);
}

void AllocationPicture::present(const PoolPicture &pool)
{
    m_pool = pool;
    update();
}

StackedBar::StackedBar(int lines)
{
    setAccessibleName(Tr::tr("The pool as a bar"));
    setFixedHeight(fontMetrics().height() * lines + 8);
}

void StackedBar::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const QRectF bar(0, 0, width() - 1, height() - 1);
    const double scale = bar.width() / double(std::max<qint64>({1, allocation().size, allocation().guaranteed}));
    painter.fillRect(bar, palette().base());
    painter.setPen(palette().text().color());
    double x = 0;
    for (int i = 0; i < std::ssize(allocation().parts); ++i) {
        const Allocation::Part &part = allocation().parts[i];
        const QRectF segment(x, bar.top(), double(part.total()) * scale, bar.height());
        const QString total = pool().numberText(part.total());
        const QString name = toText(distribution().shares[i].name);
        painter.fillRect(segment.adjusted(0, 0, -1, 0), faint(pool().colours[i], 120));
        QRectF usable = segment;
        if (const auto idle = pool().unusable.find(i); idle != pool().unusable.end()) {
            usable.setWidth(segment.width() - double(idle->second.first) * scale);
            const QRectF rest(usable.topRight(), segment.bottomRight() - QPointF(1, 0));
            painter.fillRect(rest, faint(palette().base().color(), 170));
            painter.fillRect(rest, QBrush(faint(pool().colours[i], 150), Qt::FDiagPattern));
            drawFitting(painter, rest, {Tr::tr("%1 unusable").arg(pool().numberText(idle->second.first))});
        }
        drawFitting(painter, usable, {name + ": " + total, total});
        x = segment.right();
    }
    const double edge = double(allocation().size) * scale;
    if (allocation().overcommitted() > 0) {
        painter.fillRect(QRectF(edge, bar.top(), x - edge, bar.height()),
                         QBrush(colourOf(Severity::Error), Qt::BDiagPattern));
        painter.fillRect(QRectF(edge - 1, 0, 2, height()), colourOf(Severity::Error));
    } else {
        const QString rest = pool().numberText(allocation().unguaranteed());
        drawFitting(painter, QRectF(x, bar.top(), edge - x, bar.height()),
                    {Tr::tr("not guaranteed") + ": " + rest, rest});
    }
    painter.setPen(QPen(palette().placeholderText(), 1, pool().isGuess ? Qt::DashLine : Qt::SolidLine));
    painter.drawRect(bar);
}

SizeChart::SizeChart()
{
    setAccessibleName(Tr::tr("Each class's total over the pool's size"));
    setFixedHeight(fontMetrics().height() * 11);
}

void SizeChart::paintEvent(QPaintEvent * /*event*/)
{
    constexpr int mostLines = 24;
    const QFontMetrics metrics = fontMetrics();
    const int line = metrics.height();
    const qint64 widest = std::max<qint64>(10, allocation().size + allocation().size / 4);
    const int classes = std::min(mostLines, int(allocation().parts.size()));
    const Allocation atEnd = Allocation::of(distribution(), widest);
    qint64 highest = 1;
    for (int i = 0; i < classes; ++i)
        highest = std::max(highest, atEnd.parts[i].total());
    const QRectF plot = QRectF(rect()).adjusted(metrics.horizontalAdvance(QLocale().toString(highest)) + 6, line / 2.0,
                                                -metrics.averageCharWidth() * 13, -line - 3);
    const auto xOf = [&](qint64 size) { return plot.left() + plot.width() * double(size) / double(widest); };
    const auto yOf = [&](qint64 total) {
        return plot.bottom() - plot.height() * double(std::min(total, highest)) / double(highest);
    };

    QPainter painter(this);
    painter.fillRect(plot, palette().base());
    if (const auto over = overcommittedSizes(distribution()); over && over->first <= widest) {
        const QRectF zone(QPointF(xOf(over->first), plot.top()),
                          QPointF(xOf(std::min(over->last + 1, widest)), plot.bottom()));
        painter.fillRect(zone, QBrush(faint(colourOf(Severity::Error), 120), Qt::BDiagPattern));
        painter.setPen(palette().text().color());
        drawFitting(painter, QRectF(zone.topLeft(), QSizeF(zone.width(), line)), {Tr::tr("overcommitted")});
    }
    painter.setPen(palette().mid().color());
    painter.drawRect(plot);
    painter.setPen(QPen(palette().text(), 1, Qt::DashLine));
    painter.drawLine(QLineF(xOf(allocation().size), plot.top(), xOf(allocation().size), plot.bottom()));
    for (const qint64 size : std::set<qint64>{0, allocation().size / 2, allocation().size})
        painter.drawText(QRectF(xOf(size) - 70, plot.bottom() + 2, 140, line), Qt::AlignCenter,
                         QLocale().toString(size));
    painter.drawText(QRectF(plot.right() - 20, plot.bottom() + 2, width() - plot.right() + 20, line), Qt::AlignRight,
                     Tr::tr("pool size"));
    for (const qint64 total : {highest / 2, highest})
        painter.drawText(QRectF(0, yOf(total) - line / 2.0, plot.left() - 3, line), Qt::AlignRight,
                         QLocale().toString(total));

    // At most one sample for two pixels, so a pool of a billion costs no more than a small one.
    const qint64 samples = std::clamp<qint64>(qint64(plot.width() / 2), 1, widest);
    std::vector<QPolygonF> curves(classes);
    for (qint64 sample = 0; sample <= samples; ++sample) {
        const Allocation at = Allocation::of(distribution(), widest * sample / samples);
        for (int i = 0; i < classes; ++i)
            curves[i] << QPointF(xOf(at.size), yOf(at.parts[i].total()));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    std::multimap<double, int> ends;
    for (int i = 0; i < classes; ++i) {
        painter.setPen(
            QPen(pool().colours[i], 2, std::array{Qt::SolidLine, Qt::SolidLine, Qt::DashLine, Qt::DotLine}[i % 4]));
        painter.drawPolyline(curves[i]);
        ends.emplace(curves[i].back().y() - line / 2.0, i);
    }
    double top = -line;
    for (const auto &[y, i] : ends) {
        top = std::max(y, top + line);
        if (top + line / 2.0 > plot.bottom() + 1)
            break;
        painter.fillRect(QRectF(plot.right() + 3, top + line / 2.0 - 2, 8, 4), pool().colours[i]);
        painter.setPen(palette().text().color());
        painter.drawText(QPointF(plot.right() + 14, top + metrics.ascent()),
                         metrics.elidedText(toText(distribution().shares[i].name), Qt::ElideRight,
                                            int(width() - plot.right() - 14)));
    }
}

} // namespace lsb
