#include "model/edit/duplication.h"

#include "model/edit/extents.h"
#include "model/edit/freshnames.h"
#include "model/edit/layout.h"
#include "model/edit/rowedits.h"

namespace lsb {

namespace {

/// The replacements that would give the entry, or its rows, new names.
Plan renaming(const Snapshot &snapshot, const Entry &entry)
{
    FreshNames names(snapshot, entry.kind);
    std::map<std::string_view, std::string> renamed;
    std::set<LineRef> done;
    Plan plan;
    for (const Entry &part : entry.shape == Shape::Table ? snapshot.rowsOf(entry) : std::span(&entry, 1)) {
        for (const Value &name : part.valuesOf(Key::Name)) {
            if (!name.isFilled() || !done.insert(name.line).second)
                continue;
            if (!renamed.contains(name.text))
                renamed[name.text] = names.after(name.text);
            if (part.shape == Shape::Row)
                plan.add(setCells(snapshot, part, {{name.spec, renamed[name.text], name.spec}}));
            else
                plan.add(replaceWords(snapshot, name.line, name.text, renamed[name.text]));
        }
    }
    return plan;
}

/// The text after the renaming, with each included file that it reaches in the place of its directive.
std::string copyOf(const Snapshot &snapshot, Place place, const Plan &renames)
{
    Plan plan{renames.inFile(place.file)};
    for (const auto &[index, file] : snapshot.sources.texts[place.file].includes) {
        const Line &directive = snapshot.line({place.file, index});
        const SourceText &included = snapshot.text(file);
        if (!place.range.contains(directive.whole.begin) || included.lines().empty())
            continue;
        const Range whole{included.lines().front().whole.begin, included.lines().back().whole.end};
        std::string text = copyOf(snapshot, {file, whole}, renames);
        if (text == included.text(whole))
            continue;
        const std::string lineEnd(snapshot.text(place.file).lineEndAt(directive.whole.begin));
        if (!directive.comment.empty())
            text.insert(0, standaloneComment(directive.comment) + lineEnd);
        if (!text.ends_with('\n'))
            text += lineEnd;
        plan.replace({place.file, directive.whole}, text);
    }
    return plan.appliedTo(snapshot, place);
}

} // namespace

Plan duplicateEntry(const Snapshot &snapshot, const Entry &entry)
{
    if (const QString objection = objectionToMoving(snapshot, entry); !objection.isEmpty())
        return Plan::refused(objection);
    const Place extent = extentOf(snapshot, entry);
    const std::string gap(entry.shape == Shape::Row ? "" : snapshot.text(extent.file).lineEndAt(extent.range.begin));
    const std::string copy = copyOf(snapshot, extent, renaming(snapshot, entry));
    const int focus = int(gap.size()) + snapshot.line(entry.first).whole.begin - extent.range.begin;
    Plan plan = replaceLines(snapshot, {extent.file, {extent.range.end, extent.range.end}}, gap + copy, focus);
    plan.aim.mean(snapshot, entry, {Fate::Kind::Copied});
    plan.aim.addsEntries = true;
    return plan;
}

} // namespace lsb
