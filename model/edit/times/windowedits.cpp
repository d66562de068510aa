#include "model/edit/times/windowedits.h"

#include "model/base/tr.h"
#include "model/edit/text/layout.h"
#include "model/edit/times/conditionedits.h"
#include "model/edit/values/valueedits.h"
#include "model/structure/periods.h"
#include "model/structure/valuetext.h"
#include "model/structure/windowtext.h"

namespace lsb {

namespace {

/// A list of windows where it is written.
struct WrittenList {
    LineRef line;
    WindowList list;
    /// Of the condition that it is in, or -1.
    int block = -1;

    std::string_view text() const { return spanning(list.windows.front().text, list.windows.back().wholeText()); }

    std::vector<std::string> items() const
    {
        std::vector<std::string> all;
        std::ranges::transform(list.windows, std::back_inserter(all),
                               [](const TimeWindow &w) { return std::string(w.wholeText()); });
        return all;
    }
};

std::optional<WrittenList> findList(const Snapshot &snapshot, const Entry &entry, WindowListRef ref)
{
    WrittenList written;
    if (ref.inCondition) {
        const std::vector<int> branches = branchesOf(snapshot, entry);
        if (ref.index >= std::ssize(branches))
            return std::nullopt;
        // The tree shares conditions by their text, so its views may point into another line.
        written.line = snapshot.tree.branches[branches[ref.index]].directive;
        written.block = snapshot.tree.branches[branches[ref.index]].block;
        const Condition condition(snapshot.line(written.line).argument());
        if (condition.isSimple())
            written.list = condition.terms().front();
    } else if (const KeySpec *key = findKey(entry.kind, Key::TimeWindow)) {
        const std::vector<ValuePlace> all = valuePlacesOf(snapshot, entry, *key);
        if (ref.index < std::ssize(all) && all[ref.index].value)
            written = {all[ref.index].value->line, parseWindowValue(all[ref.index].value->text)};
    }
    return written.list.complete && !written.list.windows.empty() ? std::optional(written) : std::nullopt;
}

TimeWindow moved(TimeWindow window, int begin, int end)
{
    const int period = window.period();
    const int length = std::clamp(window.length() + end - begin, 1, period - 1);
    const int start = end == 0 ? window.end - length : window.begin + begin;
    window.begin = (start % period + period) % period;
    window.end = (window.begin + length) % period;
    return window;
}

std::string spelled(const std::vector<TimeWindow> &windows)
{
    std::vector<std::string> items;
    std::ranges::transform(windows, std::back_inserter(items), spellWindow);
    return joined(items);
}

/// What has come to overlap is merged, since TIME_WINDOW forbids it and a condition gains nothing by it.
std::string withoutOverlaps(const std::string &windows)
{
    const WindowList list = parseWindowValue(windows);
    if (std::ranges::count(list.faults, Syntax::WindowsOverlap, &SyntaxFault::kind) == 0)
        return windows;
    const std::optional<WeekSet> minutes = ownMinutesOf(list);
    return minutes ? spellMinutes(*minutes, list, list.windows.front().zoneText) : windows;
}

/// What takes the place of one window.
std::string changed(const TimeWindow &old, WindowChange change)
{
    const bool splits = change.onlyDay >= 0 && old.isDaily();
    std::vector<TimeWindow> replacement;
    for (int day = 1; day <= (splits ? 7 : 1); ++day) {
        const TimeWindow part = splits ? onDay(old, day % 7) : old;
        if (splits && day % 7 != change.onlyDay)
            replacement.push_back(part);
        else if (!change.remove)
            replacement.push_back(moved(part, change.begin, change.end));
    }
    return replacement.size() == 1 ? respellWindow(old, replacement.front()) : spelled(replacement);
}

/// `windows` takes the place of the list's.
Plan rewrite(const Snapshot &snapshot, const Entry &entry, WindowListRef ref, const WrittenList &written,
             const std::string &windows)
{
    if (ref.inCondition) {
        Plan plan = replaceWords(snapshot, written.line, written.text(), windows);
        plan.aim = aimAtBlock(snapshot, entry, written.block, Fate::Kind::Retimed);
        return plan;
    }
    const KeySpec *key = findKey(entry.kind, Key::TimeWindow);
    const Value *value = valuePlacesOf(snapshot, entry, *key)[ref.index].value;
    return setValues(snapshot, entry, {{key, respelled(value->text, {written.text()}, {windows}), ref.index}});
}

Plan unreadable()
{
    return Plan::refused(Tr::tr("These times cannot be changed here. Edit them in the form or the text."));
}

} // namespace

Plan changeWindow(const Snapshot &snapshot, const Entry &entry, WindowListRef list, int window, WindowChange change)
{
    const std::optional<WrittenList> written = findList(snapshot, entry, list);
    if (!written || window >= std::ssize(written->list.windows))
        return unreadable();
    std::vector<std::string> items = written->items();
    for (const int index : change.onlyDay < 0 ? seriesOf(written->list, window) : std::vector{window})
        items[index] = changed(written->list.windows[index], change);
    if (items == written->items())
        return {};
    std::erase(items, "");
    if (items.empty())
        return unreadable();
    Plan plan = rewrite(snapshot, entry, list, *written, withoutOverlaps(joined(items)));
    plan.aim.intend(SideEffect::WidensTimes);
    plan.aim.intend(SideEffect::SwitchesOff);
    return plan;
}

Plan addWindows(const Snapshot &snapshot, const Entry &entry, std::optional<WindowListRef> list,
                std::vector<TimeWindow> windows, int clusterOffset)
{
    if (entry.commentedOut)
        return Plan::refused(readOnlyReason(snapshot, entry));
    const KeySpec *key = entry.shape == Shape::Table ? nullptr : findKey(entry.kind, Key::TimeWindow);
    if (!list && !key && branchesOf(snapshot, entry).empty())
        return confineEntry(snapshot, entry, spellCondition({spelled(windows)}));
    const WindowListRef ref = list.value_or(WindowListRef{key == nullptr, 0});
    const std::optional<WrittenList> written = findList(snapshot, entry, ref);
    if (!written) {
        const std::vector<ValuePlace> all =
            key && !ref.inCondition ? valuePlacesOf(snapshot, entry, *key) : std::vector<ValuePlace>();
        if (ref.index >= std::ssize(all) || all[ref.index].value)
            return unreadable();
        // Drawing an entry's first window takes the rest of the week away.
        Plan plan = setValues(snapshot, entry, {{key, spelled(windows), ref.index}});
        plan.aim.withdraw(SideEffect::SwitchesOff);
        return plan;
    }
    const TimeWindow &model = written->list.windows.back();
    for (TimeWindow &window : windows) {
        if (window.isDaily() && model.isDaily())
            window.form = model.form;
        window.text = model.text;
        window.zoneText = model.zoneText;
        window = moved(window, -model.shift(clusterOffset), -model.shift(clusterOffset));
    }
    Plan plan =
        rewrite(snapshot, entry, ref, *written, withoutOverlaps(std::string(written->text()) + ' ' + spelled(windows)));
    plan.aim.intend(SideEffect::WidensTimes);
    return plan;
}

std::vector<TimeWindow> windowsOnDays(int firstDay, int dayCount, int beginOfDay, int endOfDay)
{
    // From midnight to midnight, the days join up. No window can be a whole week long, so that takes two.
    if (endOfDay - beginOfDay == minutesPerDay) {
        const int begin = firstDay % 7 * minutesPerDay;
        if (dayCount == 7)
            return {{WindowForm::Hours, 0, 12 * 60}, {WindowForm::Hours, 12 * 60, 0}};
        return {{WindowForm::Days, begin, wrapToWeek(begin + dayCount * minutesPerDay)}};
    }
    const TimeWindow daily{WindowForm::Minutes, beginOfDay % minutesPerDay, endOfDay % minutesPerDay};
    if (dayCount == 7)
        return {daily};
    std::vector<TimeWindow> windows;
    for (int day = firstDay; day < firstDay + dayCount; ++day)
        windows.push_back(onDay(daily, day % 7));
    return windows;
}

} // namespace lsb
