#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

namespace lsb {

/// An invented site whose groups, queues, hosts and schedules overlap. At scale 1 it has 5,000 users in 300 groups,
/// 10,000 hosts, 40 queues, about 2,000 limits with 60 schedules, 200 projects, 40 licences and 30 pools. The queues
/// grow with the square root of the scale.
struct OverlappingSite {
    double scale = 1;
    unsigned seed = 1;
    /// Without the totals of departments and divisions, their ceilings are sums over their teams.
    bool hasLargeTotals = true;

    /// By name. Beside the cluster's files: jobs.json with 20,000 jobs, and quota.csv with a new amount for each
    /// project and group. The first limit is user_default, of 800 slots. There are user7, team0, dept0 and q1.
    QMap<QString, QByteArray> files() const;
};

} // namespace lsb
