#include "views/distribution/poolsummary.h"

#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "model/words/allocationwords.h"
#include "model/words/sentence.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"

namespace lsb {

QString sizeText(const PoolSize &size, const PoolType &type)
{
    const QString units = describeUnits(type, size.size);
    if (size.origin == PoolSize::Origin::Assumed)
        return Tr::tr("%1 (example)").arg(units);
    if (size.isPinned())
        return Tr::tr("%1 (pinned; counted %L2)").arg(units).arg(*size.counted->size);
    return size.isCertain() ? units : Tr::tr("%1 (uncertain)").arg(units);
}

PoolSummary::PoolSummary(Session &session)
    : m_session(session), m_bar(new ShareBar(ShareBar::Size::Small)), m_sum(new ElidedLabel(QPalette::PlaceholderText))
{
    m_sum->setObjectName("sum");
    setLayout(column(m_bar, m_sum));
    layout()->setSpacing(space::tight);
}

void PoolSummary::present(const Entry &entry)
{
    setVisible(entry.isLive());
    if (!entry.isLive())
        return;
    const Snapshot &snapshot = m_session.snapshot();
    // Now or, for a pool that does not hold now, when it next does.
    const ClusterWeek week = m_session.thisWeek();
    const int now = m_session.now().minuteOfWeek;
    const WeekSet ahead = week.minutesOf(entry.activity).shifted(-now);
    const Moment moment = week.momentAt(wrapToWeek(now + (ahead.isEmpty() ? 0 : ahead.spans().front().begin)));
    const PoolSizes sizes(m_session.preferences(), m_session.workspace().root()->path(), snapshot, moment);
    const Pool &pool = sizes.poolOf(entry);
    const PoolType type = pool.type.value_or(PoolType());
    const PoolSize size = sizes.of(pool);
    const PoolPicture picture = PoolPicture::of(snapshot, pool.distribution, size.size);
    m_bar->present(picture);
    const QString sum = sumOfSharesText(picture.distribution);
    const QString text = PoolPhases::of({&snapshot}, week).all.size() > 1
                             ? Tr::tr("On %3. Sum: %1. Size of the pool: %2.")
                                   .arg(sum, sizeText(size, type), weekTimeText(moment.minuteOfWeek))
                             : Tr::tr("Sum: %1. Size of the pool: %2.").arg(sum, sizeText(size, type));
    m_sum->setText(text);
}

} // namespace lsb
