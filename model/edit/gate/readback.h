#pragma once

#include "model/edit/gate/succession.h"

#include <QStringList>

namespace lsb {

/// Each way in which the result is not what was asked for.
QStringList objectionsToResult(const Succession &succession, const Aim &aim);

} // namespace lsb
