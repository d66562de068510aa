#pragma once

#include "model/structure/structure.h"

namespace lsb {

/// One replacement that has been made in a file. Its offset is valid after those before it.
struct Shift {
    QString identity;
    int at;
    int removed;
    int inserted;
};

/// Gives the entries of `next` the ids that they had in `previous`, before these replacements, and new ids to the
/// others. They must have none yet. `previous` may be null.
void assignIds(Structure &next, const Structure *previous, const std::vector<Shift> &shifts);

} // namespace lsb
