#pragma once

#include "model/limits/cap.h"
#include "model/limits/nametable.h"
#include "model/meaning/meaning.h"

namespace lsb {

// Each source of caps has a reader. None of them decides which cap is the tightest.

/// The amount of a key such as SLOTS or MEM, as a cap has it.
struct CappedAmount {
    std::string_view resource;
    /// Nothing if it is not understood.
    std::optional<double> amount = {};
    bool hasOwnUnit = false;

    static CappedAmount of(const Meaning &meaning, const Value &value);
};

/// The Limit sections of the file and of lsb.globalpolicies, and what was not read of either.
void readLimits(const Meaning &meaning, NameTable &names, std::vector<Cap> &caps);
/// The caps and bars of lsb.queues, lsb.users and lsb.hosts, and the queues and hosts that the cluster lacks.
void readOtherFiles(const Cluster &cluster, NameTable &names, std::vector<Cap> &caps);

/// A limit that has the same counters as a cap of another file.
struct Rivalry {
    const Entry *limit;
    const Value *value;
    JobSet jobs;
    const CapRow *row;
    const SlotCap *other;
    std::string_view subject;
    /// It has exactly that scope, and replaces the cap. For another spelling, IBM does not say which holds.
    bool replaces;
    bool isLooser;
};

/// Marks the parts of the other files' caps that limits replace, or may. Those of limits must come first.
std::vector<Rivalry> settleRivalries(const Meaning &meaning, NameTable &names, std::vector<Cap> &caps);

/// With ENFORCE_ONE_UG_LIMITS, a member of several groups may escape the cap of each.
const NameSet *withoutGroupChoosers(const Cluster &cluster, NameTable &names, const NameSet *users);

} // namespace lsb
