#pragma once

#include "model/workspace/workspace.h"

#include <QWidget>

namespace lsb {

/// Opens a file in the workspace. If reading it takes a while, a dialog says so and can cancel it. Returns why the file
/// cannot be opened, which is empty if it is open now, and nothing if the user has cancelled.
std::optional<QString> openWithProgress(QWidget *parent, Workspace &workspace, const QString &path,
                                        const std::function<Loaded()> &loader);

} // namespace lsb
