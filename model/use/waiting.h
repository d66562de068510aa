#pragma once

#include "model/use/usage.h"

namespace lsb {

/// A cap that has too little free for a pending job.
struct Wait {
    /// Of a cap with a counter on each host, the fullest.
    Usage::Counter counter;
    qint64 needs;
    /// Summed over the hosts that the job may use, if the cap has a counter on each.
    qint64 free;
    bool isSummed = false;
};

/// What a job asks of the counters.
struct Demand {
    /// Its name of each kind, as far as they are known.
    std::map<Domain, std::string> names;
    qint64 slotCount = 1;
    /// Those that count it wherever it runs, or on some hosts. They are of the model that `table` belongs to.
    std::vector<const Cap *> caps = {};
    /// Those that it may use now.
    Names hosts = {};
    const NameTable *table = nullptr;
};

struct Waiting {
    /// The least free first.
    std::vector<Wait> waits;
    /// The caps on the job whose use the listing cannot tell.
    std::vector<const Cap *> untold;
};

qint64 needsOf(const Cap &cap, const Demand &demand);
/// A counter on hosts holds the job only if what is free on all its hosts together is too little.
Waiting waitingOf(const Demand &demand, const Usage &usage);

} // namespace lsb
