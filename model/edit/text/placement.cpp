#include "model/edit/text/placement.h"

#include "model/edit/text/extents.h"

namespace lsb {

namespace {

/// The line itself, or the one that ends the #if blocks and the managed block around it. Invalid if none does.
LineRef behindBlocks(const Snapshot &snapshot, LineRef line, int branch)
{
    for (; branch != rootBranch; branch = snapshot.tree.branches[branch].parent) {
        const Block &block = snapshot.tree.blocks[snapshot.tree.branches[branch].block];
        if (block.crossesSection || !block.endif.isValid())
            return {};
        line = block.endif;
    }
    for (const ManagedBlock &block : managedBlocksOf(snapshot, line.file)) {
        if (block.begin <= line && line < block.end)
            return block.end;
    }
    return line;
}

} // namespace

LineRef lineForSection(const Snapshot &snapshot, const Entry *near)
{
    const Entry *section = near ? &snapshot.sectionOf(*near) : nullptr;
    if (!section || !objectionToMoving(snapshot, *section).isEmpty())
        return {};
    return behindBlocks(snapshot, section->last, section->branch);
}

LineRef lineForRow(const Snapshot &snapshot, const Entry &row)
{
    if (row.shape != Shape::Row || snapshot.headers[row.header].branch != rootBranch)
        return {};
    const LineRef line = behindBlocks(snapshot, row.last, row.branch);
    const LineRef end = snapshot.sectionOf(row).last;
    return line == row.last || line.file != end.file || line < end ? line : LineRef();
}

const Entry *usualPredecessor(const Snapshot &snapshot, SectionKind kind, const Entry *near)
{
    if (kind == SectionKind::Pool) {
        for (const Entry &pool : snapshot.liveEntries(kind))
            near = &pool;
    }
    const auto isInRoot = [](const Entry *entry) { return entry->last.file == 0; };
    if (!near || isInRoot(near))
        return near;
    return isInRoot(&snapshot.sectionOf(*near)) ? &snapshot.sectionOf(*near) : nullptr;
}

} // namespace lsb
