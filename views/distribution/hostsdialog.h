#pragma once

#include "model/workspace/poolsizes.h"

class QWidget;

namespace lsb {

/// Shows the hosts of a pool, and takes the output of bhosts and lshosts. Returns the new report, which has been read
/// without an error, or nothing if the user cancels.
std::optional<QString> askForHostReport(QWidget *parent, const Cluster &cluster, const PoolSize &size,
                                        const QString &report);

} // namespace lsb
