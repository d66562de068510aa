#pragma once

#include "model/cluster/siblingreader.h"

namespace lsb {

// The files that define the queues, users and hosts, with their groups and their caps on slots.

void readQueues(SiblingReader &reader, Cluster &cluster);
void readUsers(SiblingReader &reader, Cluster &cluster);
/// From lsf.cluster.* and lsb.hosts. Aliases must have been added.
void readHosts(SiblingReader &reader, Cluster &cluster);

} // namespace lsb
