#pragma once

#include "tests/support/testing.h"

namespace lsb {

// A small cluster: the users a to e in optics and f and g in laser, and the hosts n1 to n4 with 100 slots each.

QByteArray limitNamed(const QByteArray &name, const QByteArray &lines);
/// Of slots.
QByteArray poolNamed(const QByteArray &name, const QByteArray &lines);
/// All its files.
Files lab(const QByteArray &resources);
/// Those beside lsb.resources.
Files labCluster();
/// As bjobs -u all -w prints it. Each job is "USER STAT QUEUE HOSTS", and their ids count from 1.
QByteArray plainListing(const QByteArrayList &jobs);
/// In the JSON form. Each job is "USER STAT QUEUE HOSTS SIZE", and their ids count from 1.
QByteArray jsonListing(const QByteArrayList &jobs);

} // namespace lsb
