#include "model/edit/extents.h"

#include "model/base/tr.h"

namespace lsb {

LineRef firstLeadingComment(const Snapshot &snapshot, LineRef line)
{
    LineRef first = line;
    for (; first.line > 0; --first.line) {
        const LineRef above{first.file, first.line - 1};
        const Entry *owner = snapshot.entryAt(above);
        if (snapshot.line(above).kind != LineKind::Comment || (owner && owner->commentedOut))
            return first;
    }
    return line;
}

Place placeOfLines(const Snapshot &snapshot, LineRef first, LineRef last)
{
    return {first.file, {snapshot.line(first).whole.begin, snapshot.line(last).whole.end}};
}

Place extentOf(const Snapshot &snapshot, const Entry &entry)
{
    return placeOfLines(snapshot, firstLeadingComment(snapshot, entry.first),
                        entry.last.file == entry.first.file ? entry.last : entry.first);
}

LineRef lastBodyLine(const Snapshot &snapshot, const Entry &section)
{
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

QString objectionToBranches(const Snapshot &snapshot, const Entry &entry)
{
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
    return entry.section < 0 ? QString() : objectionToBranches(snapshot, entry);
}

const Entry &sectionOf(const Snapshot &snapshot, const Entry &entry)
{
    return entry.shape == Shape::Row ? snapshot.entries[entry.table] : entry;
}

} // namespace lsb
