#include "parser/weekset.h"

#include <algorithm>

namespace lsb {

WeekSet::WeekSet(const std::vector<Span> &spans)
{
    std::vector<Span> cut;
    cut.reserve(spans.size() + 1);
    for (const Span &span : spans) {
        if (span.length() <= 0)
            continue;
        const int begin = wrapToWeek(span.begin);
        const int end = begin + std::min(span.length(), minutesPerWeek);
        cut.push_back({begin, std::min(end, minutesPerWeek)});
        if (end > minutesPerWeek)
            cut.push_back({0, end - minutesPerWeek});
    }
    std::ranges::sort(cut, {}, &Span::begin);
    join(std::move(cut));
}

void WeekSet::join(std::vector<Span> spans)
{
    auto end = spans.begin();
    for (const Span span : spans) {
        if (end != spans.begin() && span.begin <= end[-1].end)
            end[-1].end = std::max(end[-1].end, span.end);
        else
            *end++ = span;
    }
    spans.erase(end, spans.end());
    m_spans = std::move(spans);
}

WeekSet WeekSet::operator|(const WeekSet &other) const
{
    std::vector<Span> both(m_spans.size() + other.m_spans.size());
    std::ranges::merge(m_spans, other.m_spans, both.begin(), {}, &Span::begin, &Span::begin);
    WeekSet result;
    result.join(std::move(both));
    return result;
}

std::vector<Span> WeekSet::stretches() const
{
    std::vector<Span> result = m_spans;
    if (result.size() > 1 && result.front().begin == 0 && result.back().end == minutesPerWeek) {
        result.back().end += result.front().end;
        result.erase(result.begin());
    }
    return result;
}

int WeekSet::longestStretch() const
{
    int longest = 0;
    for (const Span &span : stretches())
        longest = std::max(longest, span.length());
    return longest;
}

bool WeekSet::contains(int minute) const
{
    const auto span = std::ranges::upper_bound(m_spans, wrapToWeek(minute), {}, &Span::end);
    return span != m_spans.end() && span->begin <= wrapToWeek(minute);
}

bool WeekSet::intersects(const WeekSet &other) const
{
    return std::ranges::any_of(m_spans, [&](const Span &span) {
        const auto next = std::ranges::upper_bound(other.m_spans, span.begin, {}, &Span::end);
        return next != other.m_spans.end() && next->begin < span.end;
    });
}

bool WeekSet::covers(const WeekSet &other) const
{
    return std::ranges::all_of(other.m_spans, [&](const Span &span) {
        const auto own = std::ranges::upper_bound(m_spans, span.begin, {}, &Span::end);
        return own != m_spans.end() && own->begin <= span.begin && own->end >= span.end;
    });
}

WeekSet WeekSet::shifted(int minutes) const
{
    std::vector<Span> moved = m_spans;
    for (Span &span : moved)
        span = {span.begin + minutes, span.end + minutes};
    return WeekSet(moved);
}

WeekSet WeekSet::operator~() const
{
    WeekSet result;
    result.m_spans.reserve(m_spans.size() + 1);
    int from = 0;
    for (const Span &span : m_spans) {
        if (span.begin > from)
            result.m_spans.push_back({from, span.begin});
        from = span.end;
    }
    if (from < minutesPerWeek)
        result.m_spans.push_back({from, minutesPerWeek});
    return result;
}

WeekSet WeekSet::operator&(const WeekSet &other) const
{
    WeekSet result;
    result.m_spans.reserve(std::max(m_spans.size(), other.m_spans.size()));
    for (auto a = m_spans.begin(), b = other.m_spans.begin(); a != m_spans.end() && b != other.m_spans.end();) {
        if (const Span both{std::max(a->begin, b->begin), std::min(a->end, b->end)}; both.length() > 0)
            result.m_spans.push_back(both);
        if (a->end < b->end)
            ++a;
        else
            ++b;
    }
    return result;
}

WeekSet WeekSet::operator-(const WeekSet &other) const
{
    return *this & ~other;
}

} // namespace lsb
