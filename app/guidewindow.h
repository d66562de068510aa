#pragma once

#include <QWidget>

namespace lsb {

/// Shows the built-in guide in the language in use, in a window of its own.
void showGuide(QWidget *parent);

} // namespace lsb
