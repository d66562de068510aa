#include "model/edit/batch/batch.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/edit/entries/signature.h"
#include "model/edit/text/commentedits.h"
#include "model/edit/text/placement.h"
#include "model/meaning/validity.h"
#include "model/structure/timewords.h"
#include "model/structure/valueplaces.h"

#include <algorithm>
#include <ranges>

namespace lsb {

namespace {

/// Entries that share a line have each asked for its change.
void dropRepeats(Plan &plan)
{
    std::set<std::tuple<int, int, int, std::string_view>> seen;
    std::vector<Replacement> unique;
    for (const Replacement &replacement : plan.replacements) {
        const Place &place = replacement.place;
        const bool addsLines = replacement.text.ends_with('\n');
        if (addsLines || seen.emplace(place.file, place.range.begin, place.range.end, replacement.text).second)
            unique.push_back({place, replacement.text});
    }
    plan.replacements = std::move(unique);
}

Plan planAddition(const Snapshot &snapshot, const BatchItem &item, PendingCells &pending)
{
    Entry model;
    model.shape = item.entry && lineForRow(snapshot, *item.entry).isValid() ? Shape::Row : Shape::Horizontal;
    RowChange row{item.entry, {}, true};
    for (const auto &[key, text] : item.addition) {
        if (const QString objection = structuralObjection(model, text); !objection.isEmpty())
            return Plan::refused(objection);
        row.cells.push_back({key, text, key});
    }
    Plan plan;
    if (model.shape == Shape::Row)
        pending[item.entry->header].push_back(row);
    else
        plan = addSection(snapshot, item.addition.front().first->section, item.addition, item.entry);
    plan.aim.needsValidValues = true;
    return plan;
}

void join(const ListExtension &more, std::map<const Value *, ListExtension> &extensions)
{
    ListExtension &all = extensions.try_emplace(more.list, ListExtension{more.entry, more.list, {}}).first->second;
    for (const std::string &word : more.words) {
        if (std::ranges::count(all.words, word) == 0)
            all.words.push_back(word);
    }
}

Change changeFor(const ListExtension &extension)
{
    return {extension.list->spec,
            std::string(withoutParentheses(extension.list->text)) + ' ' + joined(extension.words)};
}

} // namespace

BatchItem BatchItem::setting(const Snapshot &snapshot, const Entry &entry, const KeySpec &key, const Value *old,
                             const std::string &text)
{
    const auto shown = [&](std::string_view value) { return key.name() + " = " + toText(simplified(value)); };
    BatchItem item{Kind::Change, &entry, snapshot.title(entry)};
    if (const int branch = old ? old->branch : entry.branch; branch != rootBranch)
        item.title += ", " + describeBranchPath(snapshot.tree, branch);
    item.before = old ? shown(old->text) : Tr::tr("(not set)");
    item.after = text.empty() ? Tr::tr("(not set)") : shown(text);
    item.objection = readOnlyReason(snapshot, entry);
    if (item.objection.isEmpty())
        item.objection = structuralObjection(entry, text);
    if (item.objection.isEmpty() && isAmount(key.kind) && !text.empty() && !isValidAmount(key.kind, text))
        item.objection = Tr::tr("%1 takes %2.").arg(key.name(), Tr::tr(expectedAmount(key.kind)));
    item.changes = {{&key, text, slotOf(snapshot, entry, old)}};
    return item;
}

BatchItem BatchItem::planned(const Snapshot &snapshot, const Entry &entry, Plan plan, const QString &after)
{
    return {.entry = &entry,
            .title = snapshot.title(entry),
            .after = after,
            .objection = plan.refusal,
            .plan = std::move(plan)};
}

BatchItem BatchItem::adding(const Entry *predecessor, std::vector<NewValue> values)
{
    BatchItem item{Kind::Addition, predecessor};
    QStringList parts;
    for (const auto &[key, text] : values) {
        if (key == nameKeyOf(key->section))
            item.title = toText(text);
        else
            parts << key->name() + " = " + toText(text);
    }
    item.before = Tr::tr("(new)");
    item.after = parts.join(", ");
    item.newEntries = {signatureOf(values)};
    item.addition = std::move(values);
    return item;
}

BatchItem BatchItem::refused(const QString &title, const QString &objection)
{
    return {.title = title, .objection = objection};
}

QString Batch::endlessReason()
{
    return Tr::tr("These fixes keep bringing up new findings, so nothing was changed. Apply them one by one.");
}

Plan planBatch(const Snapshot &snapshot, const Batch &batch, const std::vector<bool> &ticked)
{
    Plan plan;
    QStringList objections;
    PendingCells pending;
    std::map<const Entry *, std::vector<Change>> changes;
    std::map<const Value *, ListExtension> extensions;
    for (std::size_t index = 0; index < batch.items.size(); ++index) {
        const BatchItem &item = batch.items[index];
        if (!ticked[index])
            continue;
        if (!item.objection.isEmpty())
            objections << (item.title.isEmpty() ? item.objection : item.title + ": " + item.objection);
        else if (!item.changes.empty())
            std::ranges::copy(item.changes, std::back_inserter(changes[item.entry]));
        else if (!item.addition.empty())
            plan.add(planAddition(snapshot, item, pending));
        else if (item.extension)
            join(*item.extension, extensions);
        plan.add(item.plan);
    }
    if (!objections.isEmpty())
        return Plan::refused(objections.join('\n'));
    for (const ListExtension &extension : extensions | std::views::values)
        changes[extension.entry].push_back(changeFor(extension));
    for (const auto &[entry, own] : changes) {
        // Another reading of the same text may have done it already.
        if (plan.aim.fates.contains(entry))
            continue;
        plan.add(setValuesDeferringCells(snapshot, *entry, own, pending));
        plan.aim.needsValidValues = true;
    }
    plan.add(writeCells(snapshot, pending));
    dropRepeats(plan);
    return plan;
}

Plan planBatch(const Snapshot &snapshot, const Batch &batch)
{
    return planBatch(snapshot, batch, std::vector<bool>(batch.items.size(), true));
}

Plan addNote(const Snapshot &snapshot, const std::vector<const Entry *> &entries, std::string_view note)
{
    if (contains(note, "\n"))
        return Plan::refused(Tr::tr("A value cannot hold a line break or a NUL."));
    Plan plan;
    std::set<LineRef> done;
    for (const Entry *entry : entries) {
        if (entry->isExpectation() || !done.insert(entry->first).second)
            continue;
        if (entry->shape == Shape::Row && entry->isLive()) {
            const Line &line = snapshot.line(entry->first);
            const Place last = snapshot.placeOf(entry->first, line.comment.empty() ? line.code : trimmed(line.comment));
            plan.insert(last.file, last.range.end, (line.comment.empty() ? "  # " : ", ") + std::string(note));
            continue;
        }
        std::string text;
        for (const LineRef line : leadingComments(snapshot, *entry))
            text.append(commentText(snapshot.line(line))).append("\n");
        plan.add(setLeadingComments(snapshot, *entry, text.append(note)));
    }
    return plan;
}

std::vector<const Entry *> outermost(const Snapshot &snapshot, const std::vector<const Entry *> &entries)
{
    std::set<LineRef> seen;
    std::vector<const Entry *> kept;
    for (const Entry *entry : entries) {
        if (!seen.contains(snapshot.sectionOf(*entry).first) && seen.insert(entry->first).second)
            kept.push_back(entry);
    }
    return kept;
}

std::vector<const Entry *> innermost(const Snapshot &snapshot, const std::vector<const Entry *> &entries)
{
    std::vector<const Entry *> parts;
    for (const Entry *entry : outermost(snapshot, entries)) {
        for (const Entry &part : entry->shape == Shape::Table ? snapshot.rowsOf(*entry) : std::span(entry, 1)) {
            if (part.isLive())
                parts.push_back(&part);
        }
    }
    return outermost(snapshot, parts);
}

} // namespace lsb
