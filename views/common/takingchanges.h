#pragma once

#include "model/workspace/takingrun.h"

class QWidget;

namespace lsb {

/// Carries it out, or shows why that cannot be done. Returns whether it was done.
bool takeChanges(QWidget *parent, Workspace &workspace, const QString &name, const Taking &taking);

} // namespace lsb
