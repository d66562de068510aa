#pragma once

#include <QStringList>

namespace lsb {

/// What an administrator runs to make LSF read the files that have these usual names.
QString commandsToApply(const QStringList &files);

} // namespace lsb
