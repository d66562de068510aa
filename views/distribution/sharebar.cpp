#include "views/distribution/sharebar.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/rules/capwords.h"
#include "model/structure/valuenames.h"
#include "views/common/shapes.h"

#include <QMouseEvent>

namespace lsb {

std::map<std::string_view, int> seriesOfClasses(const Snapshot &snapshot)
{
    std::map<std::string_view, int> ranks;
    for (const Entry &pool : snapshot.liveEntries(SectionKind::Pool)) {
        for (const Value &value : pool.valuesOf(Key::Distribution)) {
            for (const std::string_view name : namesIn(value))
                ranks.try_emplace(name, int(ranks.size()));
        }
    }
    return ranks;
}

PoolPicture PoolPicture::of(const Snapshot &snapshot, const Distribution &distribution, qint64 size)
{
    PoolPicture picture{distribution, Allocation::of(distribution, size), {}};
    std::map<std::string_view, int> ranks = seriesOfClasses(snapshot);
    for (const Share &share : distribution.shares)
        picture.series.push_back(ranks[share.name]);
    return picture;
}

ShareBar::ShareBar(Size size) : m_size(size)
{
    setObjectName("shareBar");
    setAccessibleName(Tr::tr("The pool as a bar"));
    setFixedHeight(size == Size::Large ? 2 * space::line() + space::gap + space::tight : space::row());
    setMouseTracking(size == Size::Large);
}

void ShareBar::present(const PoolPicture &pool)
{
    m_pool = pool;
    m_shown = pool;
    m_drag.reset();
    update();
}

double ShareBar::pixelsPerUnit() const
{
    // The last handle needs room.
    const int room = width() - (m_size == Size::Large ? space::tight : 0);
    return room / double(std::max<qint64>({1, m_pool.allocation.size, m_pool.allocation.guaranteed}));
}

double ShareBar::borderAt(int share) const
{
    qint64 units = 0;
    for (const Allocation::Part &part : m_shown.allocation.parts | std::views::take(share + 1))
        units += part.total();
    return std::round(double(units) * pixelsPerUnit());
}

int ShareBar::shareBefore(double x) const
{
    // Of borders that lie on each other, the last gives a share of nothing room again.
    for (int share = int(m_shown.allocation.parts.size()) - 1; share >= 0 && m_size == Size::Large; --share) {
        if (std::abs(borderAt(share) - x) <= space::bar)
            return share;
    }
    return -1;
}

void ShareBar::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const Colours &all = colours();
    const Allocation &allocation = m_shown.allocation;
    const QFont font = fontOf(m_size == Size::Large ? Type::Body : Type::Small, Weight::Strong);
    const auto between = [this](double left, double right) {
        return QRectF(left, 0, std::max(0.0, right - left - 2), height());
    };
    std::vector<double> borders{0};
    for (std::size_t share = 0; share < allocation.parts.size(); ++share) {
        const double left = borders.back();
        const QRectF segment = between(left, borders.emplace_back(borderAt(int(share))));
        const QString total = countText(allocation.parts[share].total());
        const QColor fill = all.ofSeries(m_shown.series[share]);
        paintBox(painter, segment, fill, {}, 1, space::corner - 1);
        paintFitting(painter, segment.adjusted(space::tight, 0, -space::tight, 0),
                     {toText(m_shown.distribution.shares[share].name) + "  " + total, total}, font, inkOn(fill));
    }
    const double edge = double(allocation.size) * pixelsPerUnit();
    if (allocation.overcommitted() > 0) {
        painter.fillRect(between(edge, borders.back()), QBrush(all.page, Qt::BDiagPattern));
        painter.fillRect(QRectF(edge - 1, 0, 3, height()), all.error);
    } else {
        const QRectF rest = between(borders.back(), edge + 2);
        const QString free = countText(allocation.unguaranteed());
        paintBox(painter, rest, all.track, {}, 1, space::corner - 1);
        paintFitting(painter, rest, {Tr::tr("%1 not guaranteed").arg(free), free}, fontOf(Type::Small), all.text);
    }
    if (m_size == Size::Small)
        return;
    for (const double border : borders | std::views::drop(1))
        paintHandle(painter, {std::max<double>(space::tight, border - 1), height() / 2.0}, all.faint);
}

void ShareBar::mousePressEvent(QMouseEvent *event)
{
    if (const int share = shareBefore(event->position().x()); share >= 0 && event->button() == Qt::LeftButton)
        m_drag = Drag{share, event->position().x()};
}

void ShareBar::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_drag)
        return setCursor(shareBefore(event->position().x()) >= 0 ? Qt::SizeHorCursor : Qt::ArrowCursor);
    const qint64 units = std::llround((event->position().x() - m_drag->from) / pixelsPerUnit());
    m_drag->amounts = afterMovingBorder(m_pool.distribution, m_pool.allocation.size, m_drag->share, units);
    m_shown.distribution = withShares(m_pool.distribution, m_drag->amounts);
    m_shown.allocation = Allocation::of(m_shown.distribution, m_pool.allocation.size);
    update();
    emit previewed(m_shown);
}

void ShareBar::mouseReleaseEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt); drag && !drag->amounts.empty())
        emit dragged(drag->amounts);
}

} // namespace lsb
