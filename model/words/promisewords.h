#pragma once

#include "model/rules/snapshot.h"

#include <QString>

namespace lsb {

/// What a change does to something that the file's comments promise. LSF knows nothing of these.
struct PromiseLine {
    enum class Kind { Broken, InDoubt, Mended, Reworded };
    Kind kind;
    QString text;
};

/// The worst first.
std::vector<PromiseLine> promiseLinesOf(const Snapshot &before, const Snapshot &after);

} // namespace lsb
