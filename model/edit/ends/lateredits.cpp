#include "model/edit/ends/lateredits.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/edit/ends/marks.h"
#include "model/edit/ends/temporarycolumns.h"
#include "model/edit/text/linelayout.h"
#include "model/structure/timewords.h"

namespace lsb {

namespace {

/// A temporary value whose marks an edit has left behind.
struct Replaced {
    TemporaryValue value;
    Setting successor;
    /// Those that still say something: not those up to the one whose old value is back.
    std::vector<EndTerm> terms;
    /// Of that one.
    std::optional<std::string> oldLayout = {};
};

std::optional<Replaced> replacementOf(const TemporaryValue &old, const TemporaryValue &value)
{
    const std::vector<Setting> was = old.settings();
    const std::vector<Setting> is = value.settings();
    const auto successor =
        std::ranges::find_if(is, [&](const Setting &each) { return std::ranges::count(was, each) == 0; });
    // An edit that takes marks away, as expiry does, has seen to them itself.
    if (successor == is.end() || value.marks.size() != old.marks.size())
        return std::nullopt;
    Replaced replaced{value, *successor, {}};
    for (const EndDate *mark : std::span(value.marks).last(old.terms().size()))
        replaced.terms.push_back(EndTerm::of(*mark));
    const auto back = std::ranges::find(replaced.terms, *successor, &EndTerm::then);
    if (back != replaced.terms.end()) {
        replaced.oldLayout = back->layout;
        replaced.terms.erase(replaced.terms.begin(), std::next(back));
    }
    return replaced;
}

std::vector<Replaced> replacedValues(const Snapshot &before, const Snapshot &after)
{
    std::vector<Replaced> found;
    const Entry *done = nullptr;
    for (const EndDate &mark : after.endDates) {
        const Entry *old = std::exchange(done, mark.entry) == mark.entry ? nullptr : before.entry(mark.entry->id);
        if (!old)
            continue;
        const std::vector<TemporaryValue> earlier = temporaryValuesOf(before, *old);
        for (const TemporaryValue &value : temporaryValuesOf(after, *mark.entry)) {
            const auto same = std::ranges::find_if(earlier, [&](const TemporaryValue &each) {
                return each.key == value.key && each.branch - old->branch == value.branch - value.entry->branch;
            });
            if (auto replaced = same == earlier.end() ? std::nullopt : replacementOf(*same, value))
                found.push_back(std::move(*replaced));
        }
    }
    return found;
}

/// For a value that got a schedule after its end date. Its marks go on to serve the other branches.
Plan settleInBranch(const Snapshot &snapshot, const Replaced &replaced, const std::vector<EndTerm> &terms)
{
    Plan plan;
    for (const Value *value : replaced.value.values) {
        if (Setting::of(*value) != replaced.successor)
            continue;
        for (const EndTerm &term : terms | std::views::reverse)
            plan.add(commentAbove(snapshot, value->line, term.spell()));
    }
    return plan;
}

Plan settle(const Snapshot &snapshot, const Replaced &replaced, Ending ending)
{
    std::vector<EndTerm> terms = replaced.terms;
    if (ending == Ending::Never)
        terms.clear();
    if (!terms.empty())
        terms.front().now = replaced.successor;
    const bool servesOthers = replaced.value.settings().size() > 1 && !replaced.value.terms().empty();
    return servesOthers ? settleInBranch(snapshot, replaced, terms) : rewriteMarks(snapshot, replaced.value, terms);
}

} // namespace

std::vector<Consequence> replacedTemporaryValues(const Snapshot &before, const Snapshot &after)
{
    std::vector<Consequence> found;
    for (const Replaced &replaced : replacedValues(before, after)) {
        if (replaced.oldLayout || replaced.terms.empty())
            continue;
        const EndTerm &term = replaced.terms.front();
        found.push_back({SideEffect::ReplacesTemporary,
                         Tr::tr("%1 has a value that is meant to end: after %2, %3 is to come back. Does %4 end too?")
                             .arg(after.title(*replaced.value.entry), dateText(term.lastDay), toText(term.then.spell()),
                                  toText(replaced.successor.spell()))});
    }
    return found;
}

Plan settleEndDates(const Snapshot &before, const Snapshot &after, Ending ending)
{
    if (ending == Ending::OwnDay)
        return {};
    Plan plan;
    for (const Replaced &replaced : replacedValues(before, after)) {
        plan.add(settle(after, replaced, ending));
        if (replaced.oldLayout && replaced.value.values.size() == 1)
            layOut(after, replaced.value.values.front()->line, replaced.value.entry->shape, *replaced.oldLayout, plan);
    }
    return withoutRepeats(plan.add(settleColumns(before, after)));
}

} // namespace lsb
