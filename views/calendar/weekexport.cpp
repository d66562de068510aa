#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "views/calendar/weekpainter.h"

#include <QApplication>
#include <QBuffer>
#include <QPdfWriter>

namespace lsb {

namespace {

// A page of A4 across, in units that are pixels in the PNG at half size.
constexpr int pageWidth = 1120;
constexpr int pageHeight = 780;
constexpr int margin = 24;
constexpr int headHeight = 84;
constexpr int footHeight = 44;
constexpr int bodyHeight = pageHeight - headHeight - footHeight;

void paintPage(QPainter &painter, const WeekLayout &layout, const QString &title, int top, int height)
{
    const QPalette paper(Qt::black, QColor(0xF0F0F0), Qt::white, Qt::gray, Qt::gray, Qt::black, Qt::white, Qt::white,
                         QColor(0xF0F0F0));
    const ClusterWeek &week = layout.schedule().week();
    WeekPainter pen(painter, layout, paper);
    QFont font = QApplication::font();
    font.setPixelSize(16);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(Qt::black);
    painter.drawText(QRect(margin, 10, pageWidth - 2 * margin, 22), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(title, Qt::ElideMiddle, pageWidth - 2 * margin));
    font.setPixelSize(11);
    font.setBold(false);
    painter.setFont(font);
    painter.drawText(
        QRect(margin, 38, pageWidth - 2 * margin, 16), Qt::AlignRight,
        Tr::tr("Week from %1, time zone %2").arg(dateText(week.firstDate()), QString::fromUtf8(week.zone().id())));
    painter.drawText(QRect(margin, headHeight + height + 6, pageWidth - 2 * margin, footHeight), Qt::TextWordWrap,
                     calendarAssumptions(week));
    pen.paintLegend({margin, 38}, pageWidth * 3 / 4);

    const QRectF area(0, top, layout.width() + 1, height);
    painter.save();
    painter.translate(margin, headHeight - top);
    pen.paintRuler(area, 18);
    painter.setClipRect(area);
    pen.paintBands(area, {});
    painter.restore();
}

QByteArray asPdf(const WeekLayout &layout, const QString &title)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator("lsbedit");
    writer.setPageLayout(QPageLayout(QPageSize(QPageSize::A4), QPageLayout::Landscape, {}));
    writer.setResolution(96);
    QPainter painter(&writer);
    for (int top = 0;; writer.newPage()) {
        // Pages break between bands, unless one band is taller than a page.
        int bottom = top + bodyHeight >= layout.height() ? layout.height() : layout.bandAt(top + bodyHeight)->top;
        if (bottom <= top)
            bottom = std::min(top + bodyHeight, layout.height());
        paintPage(painter, layout, title, top, bottom - top);
        top = bottom;
        if (top == layout.height())
            break;
    }
    painter.end();
    return buffer.data();
}

QByteArray asPng(const WeekLayout &layout, const QString &title)
{
    QImage image(QSize(pageWidth, headHeight + layout.height() + footHeight) * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    image.fill(Qt::white);
    QPainter painter(&image);
    paintPage(painter, layout, title, 0, layout.height());
    painter.end();
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace

QByteArray pictureOfWeek(const WeekLayout &shown, const QString &title, bool isPdf)
{
    WeekLayout layout = shown.spelledOut();
    constexpr int tallestImage = 16'000;
    QFont font = QApplication::font();
    font.setPixelSize(11);
    layout.fit(QFontMetrics(font), {pageWidth - 2 * margin, bodyHeight});
    if (isPdf)
        return asPdf(layout, title);
    return layout.height() > tallestImage ? QByteArray() : asPng(layout, title);
}

} // namespace lsb
