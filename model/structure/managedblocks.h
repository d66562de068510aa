#pragma once

#include "model/structure/structure.h"

namespace lsb {

/// Lines that Ansible, Puppet or the like write again, between two comments such as "# BEGIN ANSIBLE MANAGED BLOCK".
struct ManagedBlock {
    LineRef begin;
    LineRef end;
};

std::vector<ManagedBlock> managedBlocksOf(const Structure &structure, int file);

/// Whether the line begins or ends such a block. It then belongs to no entry.
bool isBlockMarker(const Line &line);

} // namespace lsb
