#include "model/edit/take/sides.h"

#include "model/compare/expectationchanges.h"

namespace lsb {

namespace {

std::string textOf(const EndDate &mark)
{
    const std::string_view text = mark.text;
    return std::string(
        mark.layout.empty() ? text : trimmed(text.substr(0, text.rfind('#', mark.layout.data() - text.data()))));
}

} // namespace

std::vector<EndMark> endMarksOf(const Snapshot &snapshot, const Entry &entry)
{
    std::vector<EndMark> marks;
    for (const EndDate &mark : snapshot.endDatesOf(entry)) {
        const auto isBelow = [&](const Value &value) {
            return value.line > mark.line && value.spec
                   && (value.spec == mark.key() || value.spec->twin() == mark.key());
        };
        const auto value = mark.key() ? std::ranges::find_if(entry.values, isBelow) : entry.values.end();
        marks.push_back({mark.line, value == entry.values.end() ? nullptr : &*value, textOf(mark)});
    }
    for (const Grant &grant : snapshot.grants) {
        for (const GrantMark &mark : grant.marks) {
            const GrantDeed deed{mark.kind, mark.resource, mark.from, mark.to, {}, mark.reason};
            if (mark.entry == &entry)
                marks.push_back({mark.line, mark.value, deed.spell(grant.terms).substr(2)});
        }
    }
    std::ranges::stable_sort(marks, {}, &EndMark::line);
    return marks;
}

bool haveSameMarks(const EntryPair &pair, const Snapshot &before, const Snapshot &after)
{
    Versions<std::multiset<std::string>> texts;
    for (const Version version : bothVersions) {
        for (const Entry *entry : pair.entries[version]) {
            for (const EndMark &mark : endMarksOf(version == Version::Before ? before : after, *entry))
                texts[version].insert(simplified(mark.text));
        }
    }
    return !texts.differ();
}

bool isOwnChange(const MeaningChange &change)
{
    return change.kind != MeaningChange::Kind::Ignored && change.kind != MeaningChange::Kind::NoLongerIgnored;
}

Sides::Sides(const Snapshot &ours, const Snapshot &theirs, const Written &written)
    : ours(ours), theirs(theirs), diff(ours, theirs, 0), differInOrder(written.poolOrder && diff.poolOrder())
{
    const auto isChosen = [&](const Snapshot &version, const Entry *entry) {
        return entry && written.entries.contains(Written::keyOf(version, *entry));
    };
    for (const EntryPair &whole : diff.pairs) {
        // Two entries that say the same are one that was renamed only if both names are chosen.
        const bool hasOurs = !whole.entries.before.empty() && isChosen(ours, whole.entries.before.front());
        const bool hasTheirs = !whole.entries.after.empty() && isChosen(theirs, whole.entries.after.front());
        if (!hasOurs && !hasTheirs)
            continue;
        EntryPair pair = whole;
        if (hasOurs != hasTheirs)
            pair.entries[hasOurs ? Version::After : Version::Before].clear();
        std::erase_if(pair.changes, std::not_fn(isOwnChange));
        if (!pair.isInBoth() || !pair.changes.empty() || !haveSameMarks(pair, ours, theirs))
            open.push_back(std::move(pair));
    }
    for (const auto &[entry] : expectationChangesOf(ours, theirs)) {
        if ((!entry.before || !entry.after) && (isChosen(ours, entry.before) || isChosen(theirs, entry.after)))
            expectations.push_back(entry);
    }
    for (const MeaningChange &change : diff.others) {
        if (written.lines.contains(change.code()))
            lines.insert(change.code());
    }
}

} // namespace lsb
