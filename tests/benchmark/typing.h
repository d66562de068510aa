#pragma once

#include <QString>

namespace lsb {

/// A QPlainTextEdit and nothing else, with our syntax definition or with none.
void measureBare(const QString &path, bool colours, bool typing);
void measureWindow(const QString &path, bool typing);

} // namespace lsb
