#include "model/edit/entries/duplication.h"

#include "model/edit/entries/freshnames.h"
#include "model/edit/entries/rowedits.h"
#include "model/edit/entries/signature.h"
#include "model/edit/text/extents.h"
#include "model/edit/text/layout.h"
#include "model/edit/values/expectationedits.h"
#include "model/structure/valuenames.h"
#include "model/structure/valuetext.h"

namespace lsb {

namespace {

std::string substituted(const Value &value, const Substitution &substitution)
{
    std::vector<std::string_view> found = namesIn(value);
    std::erase_if(found, [&](std::string_view name) { return name != substitution.from; });
    return found.empty() ? std::string(value.text)
                         : respelled(value.text, found, std::vector(found.size(), substitution.to));
}

std::string nameOfCopy(std::string_view name, FreshNames &names, const Substitution &substitution)
{
    const std::size_t at = substitution.from.empty() ? std::string::npos : name.find(substitution.from);
    if (at == std::string::npos)
        return names.after(name);
    return names.like(std::string(name).replace(at, substitution.from.size(), substitution.to));
}

/// The replacements that would give the entry, or its rows, new names.
Plan renaming(const Snapshot &snapshot, const Entry &entry, FreshNames &names, const Substitution &substitution,
              std::vector<std::string> &signatures)
{
    std::map<std::string_view, std::string> renamed;
    std::set<LineRef> done;
    Plan plan;
    for (const Entry &part : entry.shape == Shape::Table ? snapshot.rowsOf(entry) : std::span(&entry, 1)) {
        std::vector<CellChange> cells;
        std::vector<NewValue> values;
        for (const Value &value : part.values) {
            if (!value.spec || !value.isFilled())
                continue;
            if (value.key() == Key::Name && !renamed.contains(value.text))
                renamed[value.text] = nameOfCopy(value.text, names, substitution);
            const std::string text = value.key() == Key::Name ? renamed[value.text] : substituted(value, substitution);
            values.emplace_back(value.spec, text);
            if (text != value.text && part.shape == Shape::Row)
                cells.push_back({value.spec, simplified(text), value.spec});
            else if (text != value.text && part.isExpectation())
                plan.add(changeExpectation(snapshot, part, {value.spec, text}, &value));
            else if (text != value.text && done.insert(value.line).second)
                plan.add(replaceWords(snapshot, value.line, value.text, text));
        }
        signatures.push_back(signatureOf(values));
        if (!cells.empty() && done.insert(part.first).second)
            plan.add(setCells(snapshot, part, cells));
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
    FreshNames names(snapshot, entry.kind);
    std::vector<std::string> signatures;
    return duplicateWith(snapshot, entry, names, {}, entry, signatures);
}

Plan duplicateWith(const Snapshot &snapshot, const Entry &entry, FreshNames &names, const Substitution &substitution,
                   const Entry &behind, std::vector<std::string> &signatures)
{
    if (const QString objection = objectionToMoving(snapshot, entry); !objection.isEmpty())
        return Plan::refused(objection);
    const Place extent = extentOf(snapshot, entry);
    const std::string gap(entry.shape == Shape::Row || entry.isExpectation()
                              ? ""
                              : snapshot.text(extent.file).lineEndAt(extent.range.begin));
    const std::string copy = copyOf(snapshot, extent, renaming(snapshot, entry, names, substitution, signatures));
    const int focus = int(gap.size()) + snapshot.line(entry.first).whole.begin - extent.range.begin;
    const int end = extentOf(snapshot, behind).range.end;
    Plan plan = replaceLines(snapshot, {extent.file, {end, end}}, gap + copy, focus);
    if (substitution.from.empty())
        plan.aim.mean(snapshot, entry, {Fate::Kind::Copied});
    plan.aim.addsEntries = true;
    return plan;
}

} // namespace lsb
