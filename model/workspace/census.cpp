#include "model/workspace/census.h"

#include "model/ask/capacity.h"
#include "model/ask/idlelimits.h"
#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/rules/capwords.h"
#include "model/structure/timewords.h"
#include "model/use/queueing.h"

namespace lsb {

namespace {

using Figure = Census::Figure;

QString slotsText(qint64 count)
{
    return amountText(slotsResource, double(count));
}

QString percentText(qint64 part, qint64 whole)
{
    return QString::number(std::llround(100.0 * double(part) / double(std::max<qint64>(whole, 1))));
}

QString dotted(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

Figure clusterFigure(const ClusterSize &size, const ListingPointer &listing)
{
    if (size.hosts == 0)
        return {Tr::tr("Not known"), Tr::tr("No file lists the hosts")};
    const QString hosts = Tr::tr("%Ln host(s)", nullptr, size.hosts);
    if (!size.isKnown()) {
        const QString unknown = Tr::tr("%Ln of unknown size", nullptr, size.hostsOfUnknownSize);
        return {size.slotCount == 0 ? hosts : QStringLiteral("≥ ") + slotsText(size.slotCount),
                dotted({size.slotCount == 0 ? QString() : hosts, unknown})};
    }
    qint64 used = 0;
    for (const JobListing::Job &job : listing ? std::span(listing->running) : std::span<const JobListing::Job>()) {
        for (const JobListing::Share &share : listing->sharesOf(job))
            used += share.slotCount;
    }
    return {slotsText(size.slotCount),
            dotted({hosts, listing ? Tr::tr("%1% in use").arg(percentText(used, size.slotCount)) : QString()}),
            Tr::tr("The MXJ of all hosts that run jobs, added up.")};
}

Figure quotaFigure(const GroupQuotas &quotas, const ClusterSize &size)
{
    if (quotas.count == 0)
        return {Tr::tr("None", "no quotas"), Tr::tr("No group has a total of its own")};
    QString lacking;
    if (!quotas.lacking.isEmpty())
        lacking = quotas.lacking.size() == 1 ? Tr::tr("%1 has none").arg(quotas.lacking.front())
                                             : Tr::tr("%Ln group(s) have none", nullptr, int(quotas.lacking.size()));
    const QString share = size.isKnown() ? Tr::tr("%1% of the cluster").arg(percentText(quotas.sum, size.slotCount))
                                         : Tr::tr("%Ln group(s)", nullptr, quotas.count);
    QString explanation = Tr::tr("The slots that each group may use in all queues together, as of now, added up.");
    if (!quotas.lacking.isEmpty())
        explanation += ' ' + Tr::tr("Without a quota: %1.").arg(listText(quotas.lacking, 40));
    return {slotsText(quotas.sum), dotted({share, lacking}), explanation};
}

Figure guaranteeFigure(std::vector<ClassTotal> totals)
{
    const bool hasOtherUnits =
        std::erase_if(totals, [](const ClassTotal &total) { return total.unit.unit != PoolUnit::Slots; }) > 0;
    if (totals.empty())
        return {hasOtherUnits ? Tr::tr("No slots") : Tr::tr("None", "no guarantees"),
                hasOtherUnits ? Tr::tr("Only hosts or licences") : Tr::tr("No pool holds now")};
    qint64 guaranteed = 0;
    qint64 idle = 0;
    bool isWhole = true;
    bool isUsable = true;
    QStringList lines;
    for (const ClassTotal &total : totals) {
        guaranteed += total.guaranteed;
        idle += total.idle();
        isWhole &= total.isWhole();
        isUsable &= total.guaranteed == 0 || (total.usable && total.usable->isCertain);
        if (total.idle() > 0)
            lines << Tr::tr("%1 can use %2 of %3, by %4.")
                         .arg(toText(total.name), countText(total.usable->amount), slotsText(total.guaranteed),
                              total.usable->heldBy);
    }
    if (!isWhole && guaranteed == 0)
        return {Tr::tr("Not known"), Tr::tr("No file tells the pools' sizes")};
    const bool isCertain = std::ranges::all_of(totals, &ClassTotal::isCertain);
    const QString value = (isWhole ? "" : "≥ ") + slotsText(guaranteed) + (isCertain ? "" : "?");
    if (idle > 0)
        return {value, Tr::tr("%1 cannot be used").arg(countText(idle)), lines.mid(0, 40).join('\n'), true};
    return {value, isUsable ? Tr::tr("The limits allow all of it") : Tr::tr("Cannot tell whether all can be used")};
}

/// Empty where the counter is one user's, or far from full.
QString fillerOf(const Usage &usage, EntryId limit, bool holdsJobsBack)
{
    constexpr double nearlyFull = 0.8;
    const Usage::Counter *counter = usage.fullestOf(limit);
    if (!counter || counter->topUsed == 0 || (!holdsJobsBack && counter->fill() < nearlyFull))
        return {};
    return Tr::tr("%1 holds %2", "of a counter")
        .arg(toText(usage.listing().names[counter->topUser]), countText(counter->topUsed));
}

std::map<EntryId, Census::Status> statusesOf(const Usage &usage, const Budget &budget)
{
    const std::map<EntryId, int> waiting = waitingJobsOf(usage, budget);
    std::map<EntryId, Census::Status> statuses;
    for (const Entry &limit : usage.snapshot().liveEntries(SectionKind::Limit)) {
        const bool waits = waiting.contains(limit.id);
        const QString text = dotted({waits ? Tr::tr("%Ln job(s) wait", nullptr, waiting.at(limit.id)) : QString(),
                                     fillerOf(usage, limit.id, waits)});
        if (!text.isEmpty())
            statuses[limit.id] = {text, text, waits};
    }
    return statuses;
}

} // namespace

Census Census::of(const SnapshotPointer &snapshot, const ListingPointer &listing, const std::vector<ClassTotal> &totals,
                  Moment moment, const Budget &budget)
{
    const ClusterSize size = ClusterSize::of(*snapshot->cluster);
    Census census{clusterFigure(size, listing), quotaFigure(GroupQuotas::of(LimitModel(*snapshot), moment), size),
                  guaranteeFigure(heldAgainstLimits(totals, *snapshot, moment, budget))};
    if (listing && !budget.isStopped())
        census.statuses = statusesOf(Usage(snapshot, listing, moment), budget);
    return census;
}

void Census::findIdle(const Snapshot &snapshot, const Budget &budget)
{
    const LimitModel limits(snapshot);
    const IdleLimits found = idleLimitsOf(limits, budget);
    for (const IdleLimit &each : found.limits) {
        Status &status = statuses[each.limit->id];
        status.text = dotted({Tr::tr("never binds"), status.text});
        status.explanation = each.reason;
    }
    const QString count = Tr::tr("%Ln limit(s)", nullptr, int(found.limits.size()));
    idle = {
        found.areAll ? count : QStringLiteral("≥ ") + count,
        {},
        Tr::tr("The limits of which it is proved that the other caps keep their jobs within them at every minute.")};
}

} // namespace lsb
