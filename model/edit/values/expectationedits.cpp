#include "model/edit/values/expectationedits.h"

#include "model/base/tr.h"
#include "model/config/expectations.h"
#include "model/edit/entries/structureedits.h"
#include "model/edit/text/layout.h"
#include "model/limits/ceilingtable.h"
#include "model/structure/expectationline.h"
#include "model/structure/periods.h"

namespace lsb {
namespace {

/// With the parentheses around it.
int endOf(const Snapshot &snapshot, const Value &value)
{
    const int end = snapshot.placeOf(value.line, value.text).range.end;
    const std::string_view rest = snapshot.text(value.line.file).text({end, snapshot.placeOf(value.line).range.end});
    return trimmed(rest).starts_with(')') ? end + int(rest.find(')')) + 1 : end;
}

Plan changeConsumer(const Snapshot &snapshot, const Entry &entry, const Change &change, const Value *old)
{
    const auto beginOf = [&](const Value &value) { return snapshot.placeOf(value.line, value.keyText).range.begin; };
    const int file = entry.first.file;
    const bool clears = trimmed(change.text).empty();
    if (old && clears)
        return Plan::replacing({file, {beginOf(*old), beginOf(*std::next(old))}}, {});
    if (old)
        return Plan::replacing({file, {beginOf(*old), endOf(snapshot, *old)}}, spellConsumer(*change.key, change.text));
    const auto follows = [&](const Value &value) { return value.spec > change.key; };
    const int at = beginOf(*std::ranges::find_if(entry.values, follows));
    return clears ? Plan() : Plan::replacing({file, {at, at}}, spellConsumer(*change.key, change.text) + ' ');
}

/// For the windows and the remark, which follow a word or a sign of their own.
Plan changeTail(const Snapshot &snapshot, const Value &before, const Value *old, const std::string &text,
                const std::string &opening)
{
    const int begin = endOf(snapshot, before);
    if (old && !text.empty())
        return replaceWords(snapshot, old->line, old->text, text);
    return Plan::replacing({before.line.file, {begin, old ? endOf(snapshot, *old) : begin}},
                           text.empty() ? "" : opening + text);
}

using Parts = std::map<const KeySpec *, std::string>;

const KeySpec &partOf(Key key)
{
    return *findKey(SectionKind::Expectation, key);
}

Plan insertExpectation(const Snapshot &snapshot, const Parts &parts)
{
    const std::string line = spellExpectation(parts) + '\n';
    const auto isInRoot = [](const Entry &entry) { return entry.isExpectation() && entry.first.file == 0; };
    const auto last = std::find_if(snapshot.entries.rbegin(), snapshot.entries.rend(), isInRoot);
    Plan plan = last == snapshot.entries.rend()
                    ? insertSections(snapshot, line, nullptr)
                    : insertLines(snapshot, 0, snapshot.line(last->first).whole.end, line, 0);
    plan.aim.addsEntries = true;
    plan.aim.intend(SideEffect::BreaksOwnExpectation);
    return plan;
}

/// An amount, and the minutes in which no ceiling lies beyond it.
struct Level {
    double amount;
    WeekSet minutes = WeekSet::wholeWeek();
};

/// It puts the question that the expectation will be proved by, so the hosts' sizes count where they will.
Level levelOf(const Snapshot &snapshot, const KeptCeiling &kept, const Parts &consumers)
{
    Expectation expectation{.entry = nullptr,
                            .each = kept.each,
                            .resource = kept.resource,
                            .isAtLeast = kept.isAtLeast,
                            .amount = unlimited};
    ByKind<Value> values;
    for (const auto &[key, list] : consumers)
        expectation.consumers[key->domain] = &(values[key->domain] = {.spec = key, .text = list});
    const LimitModel limits(snapshot);
    Ceilings ceilings({{&limits, Reading::Likely}}, ClusterWeek(kept.moment));
    const CeilingTable table(ceilings, expectation.questionFor(limits, kept.moment.utcOffset));
    const auto isBeyond = [&](const CeilingTable::Tile &tile, double amount) {
        return kept.isAtLeast ? tile.sums->front().amount < amount : tile.sums->front().amount > amount;
    };
    Level level{kept.isAtLeast ? unlimited : 0};
    for (const CeilingTable::Tile &tile : table.tiles()) {
        if (tile.minutes->contains(kept.moment.minuteOfWeek) && isBeyond(tile, level.amount))
            level.amount = tile.sums->front().amount;
    }
    for (const CeilingTable::Tile &tile : table.tiles()) {
        if (isBeyond(tile, level.amount))
            level.minutes = level.minutes - *tile.minutes;
    }
    return level;
}

} // namespace

Plan changeExpectation(const Snapshot &snapshot, const Entry &entry, const Change &change, const Value *old)
{
    const std::string text = simplified(change.text);
    const Value &amount = *entry.find(Key::Bound);
    const Value *windows = entry.find(Key::TimeWindow);
    if (change.key->isConsumer())
        return changeConsumer(snapshot, entry, change, old);
    if (change.key->key == Key::TimeWindow)
        return changeTail(snapshot, amount, old, text, " during ");
    if (change.key->key == Key::Description)
        return changeTail(snapshot, windows ? *windows : amount, old, text, "  # ");
    if (text.empty())
        return Plan::refused(Tr::tr("%1 is required and cannot be cleared.").arg(change.key->label()));
    return Plan::replacing(snapshot.placeOf(old->line, old->text), text);
}

Plan addExpectation(const Snapshot &snapshot)
{
    return insertExpectation(snapshot, {{&partOf(Key::Measure), std::string(slotsResource)},
                                        {&partOf(Key::Relation), std::string(atLeast)},
                                        {&partOf(Key::Bound), "1"}});
}

Plan keepCeiling(const Snapshot &snapshot, const KeptCeiling &kept)
{
    if (!isExpectable(kept.resource))
        return Plan::refused(
            Tr::tr("An expectation counts slots, jobs, an amount of memory or one of your own resources."));
    Parts parts;
    for (const auto &[kind, list] : kept.names) {
        const Role role = (kept.each & bitOf(kind)) != 0 ? Role::EachConsumer : Role::SharedConsumer;
        parts[&consumerKey(SectionKind::Expectation, kind, role)] = list;
    }
    const Level level = levelOf(snapshot, kept, parts);
    if (level.amount == unlimited)
        return Plan::refused(Tr::tr("Nothing limits these jobs, so there is no amount to keep. Add an expectation with "
                                    "the one that you mean."));
    const double unit = isMemory(kept.resource) ? kilobytesPer(snapshot.unitOf(keyOfResource(kept.resource)->key)) : 1;
    parts[&partOf(Key::Measure)] = kept.resource;
    parts[&partOf(Key::Relation)] = kept.isAtLeast ? atLeast : atMost;
    parts[&partOf(Key::Bound)] =
        std::to_string(qint64(kept.isAtLeast ? std::floor(level.amount / unit) : std::ceil(level.amount / unit)));
    if (!level.minutes.isWholeWeek())
        parts[&partOf(Key::TimeWindow)] = spellMinutes(level.minutes, {}, {});
    return insertExpectation(snapshot, parts);
}

} // namespace lsb
