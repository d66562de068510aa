#include "tests/support/anyedit.h"

#include "model/base/codec.h"
#include "model/edit/batch/cleaning.h"
#include "model/edit/batch/namebatches.h"
#include "model/edit/batch/sheetimport.h"
#include "model/edit/entries/duplication.h"
#include "model/edit/entries/structureedits.h"
#include "model/edit/entries/tasks.h"
#include "model/edit/entries/transfer.h"
#include "model/edit/fixes/fixbatch.h"
#include "model/edit/grants/granting.h"
#include "model/edit/text/commentedits.h"
#include "model/edit/text/commentingout.h"
#include "model/edit/text/tidying.h"
#include "model/edit/times/conditionedits.h"
#include "model/edit/times/sharedschedules.h"
#include "model/edit/times/windowedits.h"
#include "model/edit/values/expectationedits.h"
#include "model/edit/values/shareedits.h"
#include "model/edit/values/valueedits.h"
#include "model/structure/valuenames.h"

#include <ranges>

namespace lsb {

namespace {

/// The entry and a few behind it.
Entries entriesFrom(const Snapshot &snapshot, const Entry &entry, unsigned detail)
{
    Entries entries;
    const auto run = std::span(snapshot.entries).subspan(snapshot.indexOf(entry)) | std::views::take(2 + detail % 3);
    for (const Entry &each : run)
        entries.push_back(&each);
    return entries;
}

Batch onSomeName(const Snapshot &snapshot, const Entry &entry, bool renames)
{
    for (const Value &value : entry.values) {
        for (const std::string_view name : namesIn(value)) {
            const Domain domain = value.spec->domain;
            return renames ? renameEverywhere(snapshot, domain, std::string(name), "other")
                           : retireEverywhere(snapshot, domain, std::string(name));
        }
    }
    return {};
}

Batch anyBatch(const Snapshot &snapshot, const Entry &entry, unsigned choice, unsigned detail, const std::string &text)
{
    const Entries entries = entriesFrom(snapshot, entry, detail);
    const auto keys = keysOf(entry.kind);
    switch (choice) {
    case 0: return keys.empty() ? Batch() : setInAll(snapshot, entries, keys[detail % keys.size()], text);
    case 1: return scaleAll(snapshot, entries, nullptr, {int(detail % 150) - 50, 5});
    case 2: return scheduleAll(snapshot, entries, "time(1-2)");
    case 3: return removeAll(snapshot, entries);
    case 4: return toggleAll(snapshot, entries);
    case 5: return duplicateAll(snapshot, entries, {"a", "b"});
    case 6: return onSomeName(snapshot, entry, detail % 2 == 0);
    case 7:
        return detail % 2 == 0 ? fixAll(snapshot, {})
                               : retimeAlike(snapshot, {0, Condition("time(8-18)").activity(), "time(7-19)"});
    case 8: return importSheet(snapshot, Sheet::read("NAME,USERS,JOBS\n" + toText(entry.name) + ",,7\nfresh,u,3"));
    case 9: return std::array{alignTables, joinIntoTable, splitIntoSections}[detail % 3](snapshot, entries);
    case 10:
        return offerGrant(
                   snapshot,
                   {{"ada", detail % 2 == 0 ? "" : "short", "SLOTS", 1 + detail * 9, QDate(2099, 1, 1)}, {}, true}, {})
            .batch;
    case 11: return cleanUp(snapshot, QDate(2026, 7, 14));
    case 12: return {{{.plan = addExpectation(snapshot)}}};
    default:
        return {{{.plan = detail % 2 == 0 ? addNote(snapshot, entries, "CHG-1")
                                          : moveEntries(snapshot, outermost(snapshot, entries), Direction::Up)}}};
    }
}

} // namespace

Plan anyEdit(const Snapshot &snapshot, const Entry &entry, unsigned choice, unsigned detail, const std::string &text)
{
    const bool either = detail % 2 == 0;
    const int branch = int(detail % 4);
    const auto keys = keysOf(entry.kind);
    const KeySpec *key = keys.empty() ? nullptr : &keys[detail % keys.size()];
    const KeySpec *usedKey = entry.values.empty() ? key : entry.values[detail % entry.values.size()].spec;
    switch (choice % editCount) {
    case 0: return duplicateEntry(snapshot, entry);
    case 1: return removeEntry(snapshot, entry);
    case 2: return moveEntry(snapshot, entry, either ? Direction::Up : Direction::Down);
    case 3: return moveBefore(snapshot, entry, snapshot.entries[detail % snapshot.entries.size()]);
    case 4: return toggleCommentedOut(snapshot, entry);
    case 5: return addRow(snapshot, entry);
    case 6: {
        const SectionSpec &section = allSections()[detail % 5];
        const bool asTable = section.untranslatedAddTable && (either || !section.untranslatedAddKeys);
        return addSection(snapshot, section.kind, asTable ? Shape::Table : Shape::Horizontal, &entry);
    }
    case 7: return either ? setLeadingComments(snapshot, entry, text) : setInnerComment(snapshot, entry, 0, text);
    case 8: return wrapEntry(snapshot, entry, "time(1-2)");
    case 9: return usedKey ? wrapValue(snapshot, entry, *usedKey, 0, "time(1-2)") : Plan();
    case 10: return removeCondition(snapshot, entry, branch);
    case 11: return setCondition(snapshot, entry, branch, either ? "time(3-4)" : text);
    case 12: return addBranch(snapshot, entry, branch, detail % 3 == 0 ? "" : "time(5-6)");
    case 13:
        return changeWindow(snapshot, entry, {either, 0}, 0,
                            {int(detail) * 7, int(detail) * 3, int(detail % 8) - 1, detail % 5 == 0});
    case 14: return addWindows(snapshot, entry, std::nullopt, windowsOnDays(1, 2, 60, 120), 60);
    case 15: return moveShare(snapshot, entry, 0, either ? 0 : 1, either ? 1 : 0);
    case 16: return key ? setValues(snapshot, entry, {{key, text}}) : Plan();
    case 17: return startTask(snapshot, allTasks()[detail % allTasks().size()], &entry);
    case 18:
        return pasteEntries(snapshot, transferText(snapshot, {&entry}),
                            &snapshot.entries[detail % snapshot.entries.size()]);
    case 19: return usedKey ? setField(snapshot, entry, {usedKey, text, int(detail % 2)}) : Plan();
    default: return planBatch(snapshot, anyBatch(snapshot, entry, choice % editCount - 20, detail, text));
    }
}

} // namespace lsb
