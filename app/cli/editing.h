#pragma once

#include "app/cli/invocation.h"
#include "model/edit/batch/batch.h"

namespace lsb {

using Batcher = std::function<Batch(const Snapshot &)>;

/// Plans a batch for the file, takes it through the gate and saves every file that it changes, or none. With --dry-run
/// it prints a patch instead.
Exit editFile(const Invocation &call, const QString &path, const Batcher &batcher);

} // namespace lsb
