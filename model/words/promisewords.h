#pragma once

#include "model/compare/written.h"
#include "model/rules/snapshot.h"

#include <QString>

namespace lsb {

/// What a change does to something that the file's comments promise. LSF knows nothing of these.
struct PromiseLine {
    enum class Kind { Broken, InDoubt, Mended, Reworded };
    Kind kind;
    QString text;
    /// Only for an expectation that one version lacks.
    Written written = {};
};

/// The worst first.
std::vector<PromiseLine> promiseLinesOf(const Snapshot &before, const Snapshot &after);

} // namespace lsb
