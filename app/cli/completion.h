#pragma once

#include "app/cli/commandtable.h"

namespace lsb {

/// What the last of these words, which follow the program's name, may become. None where a file's name is wanted.
QStringList completionsFor(const std::vector<Command> &commands, QStringList words);

} // namespace lsb
