#pragma once

#include "model/limits/limitmodel.h"
#include "model/limits/moment.h"

namespace lsb {

/// The hosts that run jobs, as far as the files tell.
struct ClusterSize {
    int hosts = 0;
    qint64 slotCount = 0;
    /// Those whose MXJ is no number, and adds nothing to the slots.
    int hostsOfUnknownSize = 0;

    static ClusterSize of(const Cluster &cluster);
    bool isKnown() const { return hosts > 0 && hostsOfUnknownSize == 0; }
};

/// The caps on all slots of one group together, in any file.
struct GroupQuotas {
    /// Of the tightest of each group. One that lies within another with a quota is left out.
    qint64 sum = 0;
    int count = 0;
    /// The groups without subgroups of which some member is under none.
    QStringList lacking = {};

    static GroupQuotas of(const LimitModel &limits, Moment moment);
};

} // namespace lsb
