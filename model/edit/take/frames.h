#pragma once

#include "model/structure/structure.h"

namespace lsb {

/// The lines that are only there for some entries: of a table, an #if block or an #INCLUDE.
struct Frame {
    /// In one file, from top to bottom.
    std::vector<LineRef> lines;
    std::vector<const Entry *> entries;
    bool isSchedule = false;
};

/// From its #if to its #endif, which may be invalid.
std::vector<LineRef> directivesOf(const Tree &tree, int block);
/// Those around whole entries, the inner ones first. One that stands empty in the other version is left out, since it
/// is there without its entries too.
std::vector<Frame> framesOf(const Structure &structure, const Structure *other = nullptr);

} // namespace lsb
