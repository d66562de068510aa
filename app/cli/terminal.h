#pragma once

#include "model/rules/snapshot.h"

#include <QString>

namespace lsb {

/// With a stand-in for each control character, so that text from a file cannot drive the terminal.
QString harmless(QString text);
bool isOutputATerminal();
/// For a person: the usual line, and below it the offending one. In colour, unless NO_COLOR or TERM forbids it.
QString illustrated(const Snapshot &snapshot, const Finding &finding);

} // namespace lsb
