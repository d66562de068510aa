#pragma once

#include "model/edit/values/expectationedits.h"
#include "model/workspace/session.h"

#include <QToolButton>

namespace lsb {

/// "Keep it so": makes an expectation of the ceiling on display. The function tells its jobs, but not the direction.
QToolButton *keepButton(Session &session, const QString &objectName, const std::function<KeptCeiling()> &shown);

} // namespace lsb
