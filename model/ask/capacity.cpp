#include "model/ask/capacity.h"

#include "model/base/codec.h"

namespace lsb {

ClusterSize ClusterSize::of(const Cluster &cluster)
{
    ClusterSize size;
    for (const Cluster::Host &host :
         cluster.hostFacts | std::views::drop(1) | std::views::filter(&Cluster::Host::runsJobs)) {
        ++size.hosts;
        size.slotCount += std::max(0, host.slotCount);
        size.hostsOfUnknownSize += int(host.slotCount < 0);
    }
    return size;
}

GroupQuotas GroupQuotas::of(const LimitModel &limits, Moment moment)
{
    const Cluster &cluster = *limits.meaning().cluster;
    const auto isQuota = [&](const Cap &cap) {
        const NameSet *users = cap.jobs[Domain::User];
        const bool isOfGroup = users && cap.each == 0 && !users->namesAll && users->included.size() == 1
                               && (users->namesGroup || !users->isSettled);
        return isOfGroup && std::ranges::count(cap.jobs, nullptr) + 1 == std::ssize(cap.jobs)
               && cap.resource == slotsResource && (cap.type == Cap::Type::Limit || cap.type == Cap::Type::Elsewhere)
               && cap.trust <= Cap::Trust::Likely && moment.isIn(cap.during);
    };
    std::map<std::string, const Cap *> tightest;
    for (const Cap &cap : limits.caps() | std::views::filter(isQuota)) {
        // The row "default" gives each group the same, and is nobody's quota.
        if (cap.row && cap.row->rank == CapRow::Rank::Default)
            continue;
        const Cap *&known = tightest[cluster.users.keyOf(firstWord(withoutParentheses(cap.jobs[Domain::User]->text)))];
        known = known && known->amount <= cap.amount ? known : &cap;
    }

    GroupQuotas quotas;
    std::vector<const Names *> covered;
    const auto hasQuota = [&](std::string_view group) { return tightest.contains(cluster.users.keyOf(group)); };
    for (const auto &[group, cap] : tightest) {
        covered.push_back(&cap->jobs[Domain::User]->listed);
        if (std::ranges::any_of(cluster.users.groupsAbove(group), hasQuota))
            continue;
        quotas.sum += qint64(std::min(cap->amount, double(largestNumber)));
        ++quotas.count;
    }
    const Names underQuota = Names::unionOf(covered);
    for (const NameSpace::Group &group : cluster.users.groups()) {
        const bool hasSubgroups =
            std::ranges::any_of(group.words, [&](const std::string &word) { return cluster.users.group(word); });
        if (!hasSubgroups && !group.holdsAll
            && !limits.names().list(cluster, Domain::User, group.name)->listed.isWithin(underQuota))
            quotas.lacking << toText(group.name);
    }
    return quotas;
}

} // namespace lsb
