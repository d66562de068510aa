#include "model/edit/batch/selectionbatches.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/edit/batch/namebatches.h"
#include "model/edit/entries/takingback.h"
#include "model/edit/text/commentingout.h"
#include "model/edit/text/extents.h"
#include "model/edit/times/conditionedits.h"
#include "model/edit/values/amountinput.h"
#include "model/structure/timewords.h"
#include "model/structure/valueplaces.h"
#include "model/structure/valuetext.h"
#include "model/words/entrysummary.h"

#include <algorithm>

namespace lsb {

namespace {

void addIfChanged(Batch &batch, const Snapshot &snapshot, const Entry &entry, const KeySpec &key, const Value *old,
                  const std::string &text)
{
    const bool isSame = old ? old->spec == &key && words(old->text) == words(text) : text.empty();
    if (!isSame)
        batch.items.push_back(BatchItem::setting(snapshot, entry, key, old, text));
}

std::string scaled(const Value &value, Scaling scaling)
{
    std::vector<std::string_view> numbers{value.text};
    if (value.spec->kind == ValueKind::Resources) {
        numbers.clear();
        std::ranges::transform(parsePairs(value.text).pairs, std::back_inserter(numbers), &Pair::amount);
    }
    std::vector<std::string> results;
    for (const std::string_view text : numbers) {
        const std::optional<std::int64_t> number = wholeNumber(text);
        results.push_back(number && *number <= largestNumber ? std::to_string(scaling.of(*number)) : std::string(text));
    }
    return respelled(value.text, numbers, results);
}

/// The last of the entries beside which a copy of this one means the same.
const Entry &lastAlike(const Snapshot &snapshot, const Entries &entries, const Entry &entry)
{
    const auto placeOf = [&](const Entry &each) {
        return std::tuple(each.first.file, each.branch, each.shape == Shape::Row,
                          each.shape == Shape::Row ? each.header : -1);
    };
    for (const Entry *other : entries | std::views::reverse) {
        if (placeOf(*other) == placeOf(entry) && objectionToMoving(snapshot, *other).isEmpty())
            return *other;
    }
    return entry;
}

void addCell(Batch &batch, const Snapshot &snapshot, const CellText &cell)
{
    const Entry &entry = *cell.entry;
    if (cell.text == cell.facet.inputFor(snapshot, entry) || cell.facet.isDerived())
        return;
    if (cell.facet.kind == Facet::Kind::Comment) {
        batch.items.push_back(BatchItem::planned(snapshot, entry, setCell(snapshot, entry, cell.facet, cell.text),
                                                 "# " + toText(cell.text)));
        return;
    }
    const CellInput input = readCell(snapshot, entry, cell.facet, cell.text, CellSource::Sheet);
    if (!input.objection.isEmpty())
        batch.items.push_back(BatchItem::refused(snapshot.title(entry), input.objection));
    for (const Change &change : input.changes) {
        const Value *old = change.slot < 0 ? nullptr : valuePlacesOf(snapshot, entry, *change.key)[change.slot].value;
        addIfChanged(batch, snapshot, entry, *change.key, old, change.text);
    }
}

} // namespace

Batch setInAll(const Snapshot &snapshot, const Entries &entries, const KeySpec &key, const std::string &text)
{
    const auto [written, objection] = isAmount(key.kind) ? readTypedAmount(snapshot, key, text) : AmountInput{text};
    if (!objection.isEmpty())
        return Batch::refused(objection);
    Batch batch;
    for (const Entry *entry : innermost(snapshot, entries)) {
        if (entry->kind != key.section)
            continue;
        const std::vector<ValuePlace> all = valuePlacesOf(snapshot, *entry, key);
        for (const ValuePlace &slot : all) {
            const bool clearsTwin = slot.value && slot.value->spec != &key && text.empty();
            if ((slot.value || all.size() == 1) && !clearsTwin)
                addIfChanged(batch, snapshot, *entry, key, slot.value, written);
        }
    }
    return batch;
}

std::int64_t Scaling::of(std::int64_t amount) const
{
    Q_ASSERT(percent > -100 && step > 0);
    if (amount == 0)
        return 0;
    const std::int64_t hundredths = amount * (100 + percent);
    const std::int64_t unit = std::int64_t(100) * step;
    std::int64_t bias = rounding == Rounding::Nearest ? unit / 2 : 0;
    if (rounding == Rounding::Up)
        bias = unit - 1;
    const std::int64_t rounded = (hundredths + bias) / unit * step;
    return rounded > 0 ? rounded : std::max<std::int64_t>(1, hundredths / 100);
}

Batch scaleAll(const Snapshot &snapshot, const Entries &entries, const KeySpec *key, Scaling scaling)
{
    Batch batch;
    for (const Entry *entry : innermost(snapshot, entries)) {
        for (const Value &value : entry->values) {
            if (value.isResource() && value.isValid() && (!key || value.spec == key))
                addIfChanged(batch, snapshot, *entry, *value.spec, &value, scaled(value, scaling));
        }
    }
    return batch;
}

Batch scheduleAll(const Snapshot &snapshot, const Entries &entries, const std::string &condition)
{
    const QString when =
        objectionToCondition(condition).isEmpty() ? describeCondition(Condition(condition)) : QString();
    Batch batch;
    for (const Entry *entry : outermost(snapshot, entries)) {
        const QString what = entry->shape == Shape::Row ? Tr::tr("one row for %1, and a copy for all other times")
                                                        : Tr::tr("holds only %1");
        if (!entry->commentedOut)
            batch.items.push_back(
                BatchItem::planned(snapshot, *entry, wrapEntry(snapshot, *entry, condition), what.arg(when)));
    }
    return batch;
}

Batch removeAll(const Snapshot &snapshot, const Entries &entries)
{
    Batch batch;
    for (const Entry *entry : outermost(snapshot, entries)) {
        // It goes with its grant.
        if (grantBehind(snapshot, *entry))
            continue;
        BatchItem &item = batch.items.emplace_back(
            BatchItem::planned(snapshot, *entry, removeEntry(snapshot, *entry), Tr::tr("(deleted)")));
        item.kind = BatchItem::Kind::Removal;
        item.before = amountsOf(snapshot, *entry);
    }
    std::ranges::move(partsGoingWith(snapshot, entries), std::back_inserter(batch.items));
    return batch;
}

Batch toggleAll(const Snapshot &snapshot, const Entries &entries)
{
    const bool areOff = std::ranges::all_of(entries, &Entry::commentedOut);
    Batch batch;
    for (const Entry *entry : outermost(snapshot, entries)) {
        if (entry->commentedOut == areOff)
            batch.items.push_back(BatchItem::planned(snapshot, *entry, toggleCommentedOut(snapshot, *entry),
                                                     areOff ? Tr::tr("active") : Tr::tr("Commented out")));
    }
    return batch;
}

Batch duplicateAll(const Snapshot &snapshot, const Entries &entries, const Substitution &substitution)
{
    if (const QString objection = objectionToName(substitution.to); !substitution.from.empty() && !objection.isEmpty())
        return Batch::refused(objection);
    const QString what = substitution.from.empty()
                             ? Tr::tr("a copy")
                             : Tr::tr("a copy with %1 for %2")
                                   .arg(inQuotes(toText(substitution.to)), inQuotes(toText(substitution.from)));
    std::map<SectionKind, FreshNames> names;
    Batch batch;
    const Entries originals = outermost(snapshot, entries);
    for (const Entry *entry : originals) {
        FreshNames &own = names.try_emplace(entry->kind, snapshot, entry->kind).first->second;
        std::vector<std::string> copies;
        Plan plan = duplicateWith(snapshot, *entry, own, substitution, lastAlike(snapshot, originals, *entry), copies);
        BatchItem &item = batch.items.emplace_back(BatchItem::planned(snapshot, *entry, std::move(plan), what));
        item.newEntries = std::move(copies);
        item.kind = BatchItem::Kind::Copy;
        item.before = scopeOf(*entry);
    }
    return batch;
}

Batch setCells(const Snapshot &snapshot, const std::vector<CellText> &cells)
{
    Batch batch;
    for (const CellText &cell : cells)
        addCell(batch, snapshot, cell);
    return batch;
}

} // namespace lsb
