#include "parser/timewindow.h"

#include "parser/text.h"

#include <algorithm>
#include <array>

namespace lsb {

namespace {

struct Clock {
    std::array<std::string_view, 3> fields;
    int count = 0;

    int number(int index) const { return int(std::min<std::int64_t>(wholeNumber(fields[index]).value_or(0), 9999)); }
    int hourIndex() const { return count == 3 ? 1 : 0; }
    int day() const { return count == 3 ? number(0) : 0; }
    int hour() const { return number(hourIndex()); }
    int minute() const { return count > 1 ? number(count - 1) : 0; }
    int minutes() const { return day() % 7 * minutesPerDay + hour() * 60 + minute(); }
    std::string_view text() const { return spanning(fields[0], fields[count - 1]); }
};

std::optional<Clock> parseClock(std::string_view text)
{
    Clock clock;
    for (; clock.count < 3; ++clock.count) {
        const std::size_t colon = text.find(':');
        clock.fields[clock.count] = text.substr(0, colon);
        if (!wholeNumber(clock.fields[clock.count]))
            return std::nullopt;
        if (colon == std::string_view::npos) {
            ++clock.count;
            return clock;
        }
        text.remove_prefix(colon + 1);
    }
    return std::nullopt;
}

/// Hour 24 is hour 0 of the next day.
std::string midnightFor(const Clock &clock)
{
    if (clock.hour() != 24 || clock.minute() > 59 || clock.day() > 7)
        return {};
    const std::string minute = clock.count > 1 ? ":" + std::string(clock.fields[clock.count - 1]) : "";
    return (clock.count == 3 ? std::to_string((clock.day() + 1) % 7) + ":0" : "0") + minute;
}

bool checkRange(const Clock &clock, bool offerMidnight, SyntaxFaults &faults)
{
    if (clock.day() <= 7 && clock.hour() <= 23 && clock.minute() <= 59)
        return true;
    faults.push_back({Syntax::WindowOutOfRange, clock.text(), {}, offerMidnight ? midnightFor(clock) : ""});
    return false;
}

std::optional<TimeWindow> parseWindow(std::string_view text, SyntaxFaults &faults)
{
    const std::size_t hyphen = text.find('-');
    const auto begin = parseClock(text.substr(0, hyphen));
    const auto end = hyphen == std::string_view::npos ? std::nullopt : parseClock(text.substr(hyphen + 1));
    if (!begin || !end) {
        // "Mon 8:00-Fri 18:00" is one mistake.
        if (!faults.empty() && faults.back().kind == Syntax::BadWindow
            && trimmed({faults.back().where.end(), text.begin()}).empty())
            faults.back().where = spanning(faults.back().where, text);
        else
            faults.push_back({Syntax::BadWindow, text});
        return std::nullopt;
    }
    if (begin->count != end->count) {
        const auto withMinutes = [](const Clock &c) { return std::string(c.text()) + (c.count == 1 ? ":00" : ""); };
        faults.push_back({Syntax::WindowFormsDiffer,
                          text,
                          {},
                          begin->count + end->count == 3 ? withMinutes(*begin) + '-' + withMinutes(*end) : ""});
        return std::nullopt;
    }
    // 0-24 means the whole day, but 0-0 would never open.
    const bool wholeDay = begin->count < 3 && end->minutes() - begin->minutes() == minutesPerDay;
    if (!checkRange(*begin, true, faults) || !checkRange(*end, !wholeDay, faults))
        return std::nullopt;
    const TimeWindow window{WindowForm(begin->count - 1), begin->minutes(), end->minutes(), text, {}, nullptr};
    if (window.begin == window.end)
        faults.push_back({Syntax::WindowNeverOpen, text});
    else if (!window.isDaily() && begin->day() % 7 == end->day() % 7 && window.begin > window.end)
        faults.push_back({Syntax::WindowBackwards, text});
    else if (begin->day() == 7 || end->day() == 7)
        faults.push_back({Syntax::WindowDaySeven, text});
    return window;
}

void setZone(TimeWindow &window, std::string_view word, WindowList &list)
{
    const bool reported = std::ranges::any_of(
        list.faults.rbegin(), list.faults.rbegin() + std::min<std::ptrdiff_t>(std::ssize(list.faults), 16),
        [&](const SyntaxFault &p) { return p.where == word; });
    window.zoneText = word;
    window.zone = findZone(word);
    if (reported)
        return;
    if (!window.zone)
        list.faults.push_back({Syntax::UnknownZone, word});
    else if (window.zone->ambiguous)
        list.faults.push_back({Syntax::AmbiguousZone, word, offsetText(window.zone->offsetMinutes)});
}

/// Returns how many words make up a window that has blanks around its hyphen, or 1.
std::size_t wordsInWindow(std::span<const std::string_view> rest)
{
    if (rest.size() >= 3 && rest[1] == "-" && parseClock(rest[0]) && parseClock(rest[2]))
        return 3;
    if (rest.size() >= 2 && (rest[0].ends_with('-') || (rest[1].starts_with('-') && parseClock(rest[0])))
        && isDigit(rest[1].back()))
        return 2;
    return 1;
}

void checkOverlaps(WindowList &list)
{
    WeekSet taken;
    for (auto window = list.windows.begin(); window != list.windows.end(); ++window) {
        const WeekSet own(window->spans(0));
        if (!(taken & own).isEmpty()) {
            const auto other = std::find_if(list.windows.begin(), window, [&](const TimeWindow &w) {
                return !(WeekSet(w.spans(0)) & own).isEmpty();
            });
            list.faults.push_back({Syntax::WindowsOverlap, window->text, std::string(other->text)});
            return;
        }
        if (!own.isEmpty())
            taken = taken | own;
    }
}

} // namespace

std::vector<Span> TimeWindow::spans(int clusterOffset) const
{
    std::vector<Span> result;
    for (int start = begin; start < minutesPerWeek && length() > 0; start += period())
        result.push_back({start + shift(clusterOffset), start + shift(clusterOffset) + length()});
    return result;
}

std::string_view TimeWindow::wholeText() const
{
    return zoneText.empty() ? text : spanning(text, zoneText);
}

bool WindowList::isValid() const
{
    const auto rejectsList = [](const SyntaxFault &fault) {
        return fault.kind == Syntax::WindowZonesMixed || fault.kind == Syntax::WindowsOverlap;
    };
    return complete && std::ranges::none_of(faults, rejectsList);
}

bool WindowList::isZoned() const
{
    return std::ranges::any_of(windows, [](const TimeWindow &window) { return window.zone != nullptr; });
}

WeekSet WindowList::minutes(int clusterOffset) const
{
    std::vector<Span> all;
    for (const TimeWindow &window : windows)
        std::ranges::copy(window.spans(clusterOffset), std::back_inserter(all));
    return WeekSet(all);
}

WindowList parseWindows(std::string_view text)
{
    WindowList list;
    const std::vector<std::string_view> all = words(text);
    for (std::size_t i = 0; i < all.size();) {
        const std::size_t count = wordsInWindow(std::span(all).subspan(i));
        const std::string_view written = spanning(all[i], all[i + count - 1]);
        std::optional<TimeWindow> window;
        if (count > 1) {
            std::string closed(written);
            std::erase_if(closed, isBlank);
            list.faults.push_back({Syntax::WindowBlanks, written, {}, closed});
        } else {
            window = parseWindow(written, list.faults);
        }
        i += count;
        if (i < all.size() && isLetter(all[i].front())) {
            if (window)
                setZone(*window, all[i], list);
            ++i;
        }
        if (window)
            list.windows.push_back(*window);
        else
            list.complete = false;
    }
    const auto zoneless = [](const TimeWindow &window) { return window.zoneText.empty(); };
    if (const auto bare = std::ranges::find_if(list.windows, zoneless); bare != list.windows.end()) {
        if (const auto zoned = std::ranges::find_if_not(list.windows, zoneless); zoned != list.windows.end())
            list.faults.push_back({Syntax::WindowZonesMixed,
                                   bare->text,
                                   {},
                                   std::string(bare->text) + ' ' + std::string(zoned->zoneText)});
    }
    return list;
}

WindowList parseWindowValue(std::string_view text)
{
    constexpr std::string_view wrapper = "timeWindow";
    const bool wrapped = startsWithWord(text, wrapper) && text.ends_with(')');
    const std::string_view inner = withoutParentheses(wrapped ? text.substr(wrapper.size()) : text);
    WindowList list = parseWindows(inner);
    if (wrapped)
        list.faults.push_back({Syntax::WindowWrapper, text, {}, std::string(inner)});
    // Windows in a known zone and in cluster time cannot be compared, and have their finding already.
    const auto hasZone = [](const TimeWindow &window) { return window.zone != nullptr; };
    if (list.windows.size() > 1 && (!list.isZoned() || std::ranges::all_of(list.windows, hasZone)))
        checkOverlaps(list);
    return list;
}

} // namespace lsb
