#include "parser/weekset.h"

#include <algorithm>

namespace lsb {

WeekSet::WeekSet(const std::vector<Span> &spans)
{
    std::vector<Span> cut;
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
    for (const Span &span : cut) {
        if (!m_spans.empty() && span.begin <= m_spans.back().end)
            m_spans.back().end = std::max(m_spans.back().end, span.end);
        else
            m_spans.push_back(span);
    }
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

} // namespace lsb
