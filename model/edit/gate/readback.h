#pragma once

#include "model/edit/gate/entrymapping.h"

#include <QStringList>

namespace lsb {

/// Each way in which the result is not what was asked for.
QStringList objectionsToResult(const EntryMapping &mapping, const Aim &aim);

} // namespace lsb
