#include "views/calendar/weekpainter.h"
#include "views/common/shapes.h"

#include <QBuffer>
#include <QPdfWriter>

namespace lsb {

namespace {

// A page of A4 across, in units that are pixels in the PNG at half size.
constexpr int pageWidth = 1120;
constexpr int pageHeight = 780;
constexpr int margin = space::page;
constexpr int headHeight = 108;
constexpr int footHeight = 52;
constexpr int bodyHeight = pageHeight - headHeight - footHeight;

void paintPage(QPainter &painter, const WeekLayout &layout, const QString &title, int top, int height)
{
    const Colours paper = Colours::of(ownPalette(false));
    const ClusterWeek &week = layout.schedule().week();
    const QRect head(margin, space::block, pageWidth - 2 * margin, 2 * space::line());
    paintLine(painter, head, layout.title(), fontOf(Type::Title, Weight::Strong), paper.text);
    paintLine(painter, head.adjusted(head.width() / 3, 0, 0, 0),
              title + QStringLiteral(" · ") + QString::fromUtf8(week.zone().id()), fontOf(Type::Body), paper.faint,
              Qt::AlignRight);
    paintWrapped(painter, QRect(margin, headHeight + height + space::gap, head.width(), footHeight),
                 calendarAssumptions(week), fontOf(Type::Small), paper.faint);

    painter.save();
    painter.translate(margin, headHeight - top);
    WeekPainter(painter, layout, paper).paint(QRectF(0, top, layout.width(), height), {});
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
        // Pages break between lanes, unless one lane is taller than a page.
        int bottom = top + bodyHeight >= layout.height() ? layout.height() : layout.laneAt(top + bodyHeight)->top;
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
    WeekLayout layout = shown.forPaper();
    constexpr int tallestImage = 16'000;
    layout.fit({pageWidth - 2 * margin, bodyHeight});
    if (isPdf)
        return asPdf(layout, title);
    return layout.height() > tallestImage ? QByteArray() : asPng(layout, title);
}

} // namespace lsb
