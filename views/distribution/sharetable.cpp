#include "views/distribution/sharetable.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/rules/capwords.h"
#include "model/words/allocationwords.h"
#include "model/words/sentence.h"
#include "views/common/widgets.h"

#include <QMouseEvent>
#include <QPainter>

namespace lsb {

namespace {

QString usableText(const ClassTotal::Usable &usable, qint64 amount)
{
    return usable.isCertain ? countText(amount) : countText(amount) + '?';
}

/// What the owners can use of one pool's share, and why no more.
std::vector<Cell> usableCells(const ClassTotal &total, qint64 gets, qint64 each)
{
    if (!total.usable)
        return {{Tr::tr("cannot tell"), Tone::Faint}};
    if (total.idle() == 0)
        return {{total.usable->isCertain ? Tr::tr("all", "all of a share") : Tr::tr("cannot tell"), Tone::Faint}};
    const QString idle = describeUnits(total.unit, total.idle());
    const QString remark = total.parts.size() == 1
                               ? Tr::tr("%1 can lie idle, because of %2").arg(idle, total.usable->heldBy)
                               : Tr::tr("%1 can lie idle in its pools, because of %2").arg(idle, total.usable->heldBy);
    return {{usableText(*total.usable, std::min(gets, total.usable->amount / each))},
            {QStringLiteral("⚠ ") + remark, Tone::Warning}};
}

QString guaranteedText(const ClassTotal &total)
{
    if (!total.isWhole() && total.guaranteed == 0) {
        const bool isOfLicences = total.unit.unit == PoolUnit::Resource;
        return (isOfLicences ? toText(total.unit.resource) + ": " : QString()) + Tr::tr("cannot tell");
    }
    const QString amount = describeUnits(total.unit, total.guaranteed);
    if (!total.isWhole())
        return Tr::tr("at least %1").arg(amount);
    return total.isCertain ? amount : QStringLiteral("≈ ") + amount;
}

} // namespace

ShareTable::ShareTable() : Table("shares", Tr::tr("Shares"))
{
    localAction(this, Tr::tr("Move u&p"), QKeySequence("Ctrl+Up"),
                [this] { move(currentIndex().row(), currentIndex().row() - 1); });
    localAction(this, Tr::tr("Move dow&n"), QKeySequence("Ctrl+Down"),
                [this] { move(currentIndex().row(), currentIndex().row() + 1); });
}

void ShareTable::present(const PoolPicture &pool, const PoolType &type, const std::vector<ClassTotal> &totals)
{
    using enum TableColumn::Kind;
    const Allocation &allocation = pool.allocation;
    const auto [unit, each] = unitOfTotal(type);
    const bool tellsUsable =
        std::ranges::any_of(totals, [](const ClassTotal &total) { return total.usable.has_value(); });
    m_classes = int(pool.distribution.shares.size());

    TableRows rows;
    for (int position = 0; position < m_classes; ++position) {
        const Share &share = pool.distribution.shares[position];
        const Allocation::Part &part = allocation.parts[position];
        TableRow &own = rows.emplace_back(
            TableRow{{{QString::number(position + 1), Tone::Faint},
                      {.text = toText(share.name), .series = pool.series[position]},
                      {.text = toText(share.text), .isField = true},
                      {exactText(share.amount, allocation.size)},
                      {countText(part.base)},
                      part.extra > 0 ? Cell{"+1", Tone::Looser, Weight::Strong} : Cell{"–", Tone::Faint},
                      {countText(part.total()), Tone::Plain, Weight::Strong}}});
        for (const ClassTotal &total : totals) {
            if (tellsUsable && total.name == share.name && total.unit == unit)
                std::ranges::copy(usableCells(total, part.total(), each), std::back_inserter(own.cells));
        }
    }
    rows.push_back({{{},
                     {Tr::tr("Guaranteed")},
                     {sumOfSharesText(pool.distribution)},
                     {exactSumText(pool.distribution, allocation.size)},
                     {countText(allocation.guaranteed - allocation.remainder)},
                     {allocation.remainder > 0 ? '+' + countText(allocation.remainder) : QStringLiteral("–")},
                     {countText(allocation.guaranteed), allocation.overcommitted() > 0 ? Tone::Error : Tone::Plain}},
                    TableRow::Kind::Sum});
    Table::present({{Tr::tr("Order")},
                    {Tr::tr("Service class")},
                    {Tr::tr("Share"), Number},
                    {Tr::tr("Exactly"), Number},
                    {Tr::tr("Rounded down"), Number},
                    {Tr::tr("Round robin"), Number},
                    {Tr::tr("Gets"), Number},
                    {tellsUsable ? Tr::tr("Owners can use") : QString(), Number},
                    {{}, Prose}},
                   std::move(rows));
}

void presentTotals(Table &table, const std::vector<ClassTotal> &totals, const std::map<std::string_view, int> &series)
{
    using enum TableColumn::Kind;
    const bool tellsUsable =
        std::ranges::any_of(totals, [](const ClassTotal &total) { return total.usable.has_value(); });
    TableRows rows;
    for (const ClassTotal &total : totals) {
        QStringList parts;
        for (const ClassTotal::Part &part : total.parts)
            parts << (part.amount ? part.title + ' ' + countText(*part.amount)
                                  : Tr::tr("%1 (size not known)").arg(part.title));
        const auto rank = series.find(total.name);
        const int colour = rank == series.end() ? -1 : rank->second;
        TableRow &own =
            rows.emplace_back(TableRow{{{.text = toText(total.name), .series = colour}, {guaranteedText(total)}}});
        if (total.usable) {
            own.cells.push_back(
                {usableText(*total.usable, total.usable->amount), total.idle() > 0 ? Tone::Warning : Tone::Plain});
            own.cells.push_back({.fill = double(total.usable->amount) / double(total.guaranteed), .series = colour});
            own.cells.push_back({total.usable->heldBy, total.usable->limit == 0 ? Tone::Plain : Tone::Accent});
            own.target = total.usable->limit;
        } else if (tellsUsable) {
            own.cells.insert(own.cells.end(), {{Tr::tr("cannot tell"), Tone::Faint}, {}, {}});
        }
        own.cells.push_back({parts.join(", "), Tone::Faint});
    }
    TableColumns columns{{Tr::tr("Service class")}, {Tr::tr("Guaranteed"), Number}, {Tr::tr("From"), Prose}};
    if (tellsUsable)
        columns.insert(columns.end() - 1, {{Tr::tr("Usable"), Number}, {{}, Meter}, {Tr::tr("Held by")}});
    table.present(std::move(columns), std::move(rows));
}

void ShareTable::move(int from, int to)
{
    if (from == to || std::min(from, to) < 0 || std::max(from, to) >= m_classes)
        return;
    setCurrentIndex(model()->index(to, 0));
    emit moveRequested(from, to);
}

void ShareTable::mousePressEvent(QMouseEvent *event)
{
    Table::mousePressEvent(event);
    const int row = indexAt({1, event->pos().y()}).row();
    m_dragged = m_target = event->button() == Qt::LeftButton && row < m_classes ? row : -1;
}

void ShareTable::mouseMoveEvent(QMouseEvent *event)
{
    if (m_dragged < 0)
        return Table::mouseMoveEvent(event);
    const int row = indexAt({1, event->pos().y()}).row();
    if (event->pos().y() < 0)
        m_target = 0;
    else
        m_target = row < 0 ? m_classes - 1 : std::min(row, m_classes - 1);

    viewport()->update();
}

void ShareTable::mouseReleaseEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
    Table::mouseReleaseEvent(event);
    move(std::exchange(m_dragged, -1), m_target);
}

void ShareTable::paintEvent(QPaintEvent *event)
{
    Table::paintEvent(event);
    if (m_dragged < 0 || m_target == m_dragged)
        return;
    const QRect target = visualRect(model()->index(m_target, 0));
    const int y = m_target > m_dragged ? target.bottom() : target.top() + 1;
    QPainter(viewport()).fillRect(0, y - 1, viewport()->width(), 2, colours().accent);
}

} // namespace lsb
