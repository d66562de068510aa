#include "model/edit/text/extents.h"

#include "model/base/tr.h"

namespace lsb {

Place placeOfLines(const Snapshot &snapshot, LineRef first, LineRef last)
{
    Q_ASSERT(first.file == last.file && first <= last);
    return {first.file, {snapshot.line(first).whole.begin, snapshot.line(last).whole.end}};
}

Place extentOf(const Snapshot &snapshot, const Entry &entry)
{
    return placeOfLines(snapshot, firstLeadingComment(snapshot, entry.first),
                        entry.last.file == entry.first.file ? entry.last : entry.first);
}

LineRef lastBodyLine(const Snapshot &snapshot, const Entry &section)
{
    Q_ASSERT(section.section >= 0);
    LineRef ref = section.last;
    if (!snapshot.tree.sections[section.section].closed)
        return ref;
    const auto hasCode = [&] {
        return snapshot.line(ref).kind != LineKind::Blank && snapshot.line(ref).kind != LineKind::Comment;
    };
    while (ref.line > 0) {
        --ref.line;
        if (hasCode())
            return ref;
    }
    return section.first;
}

bool hangsOn(const Structure &structure, const Entry &entry, int block)
{
    const auto isInside = [&](int branch) {
        while (branch != rootBranch && structure.tree.branches[branch].block != block)
            branch = structure.tree.branches[branch].parent;
        return branch != rootBranch;
    };
    if (isInside(entry.branch) || std::ranges::any_of(entry.values, isInside, &Value::branch))
        return true;
    return entry.shape == Shape::Row && std::ranges::any_of(structure.headersOf(entry), isInside, &Header::branch);
}

QString objectionToBranches(const Snapshot &snapshot, const Entry &entry)
{
    if (entry.section < 0)
        return {};
    if (snapshot.tree.sections[entry.section].crossed)
        return Tr::tr("An #if block crosses the Begin or End of this section. Edit it in the text.");
    if (entry.sharesSection)
        return Tr::tr("This section is a table in only some of its #if branches. Edit it in the text.");
    return {};
}

QString objectionToMoving(const Snapshot &snapshot, const Entry &entry)
{
    if (entry.first.file != entry.last.file)
        return Tr::tr("This section begins and ends in different files. Edit it in the text.");
    return objectionToBranches(snapshot, entry);
}

} // namespace lsb
