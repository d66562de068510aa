#pragma once

#include <vector>

namespace lsb {

constexpr int minutesPerDay = 24 * 60;
constexpr int minutesPerWeek = 7 * minutesPerDay;

constexpr int wrapToWeek(int minute)
{
    return (minute % minutesPerWeek + minutesPerWeek) % minutesPerWeek;
}

/// Minutes since Sunday 00:00. The begin is included and the end is not.
struct Span {
    int begin = 0;
    int end = 0;

    int length() const { return end - begin; }
    auto operator<=>(const Span &) const = default;
};

/// A set of the 10,080 minutes of a week.
class WeekSet
{
public:
    WeekSet() = default;
    /// The spans may overlap, and may start or end outside the week: they wrap.
    explicit WeekSet(const std::vector<Span> &spans);
    static WeekSet wholeWeek() { return WeekSet({{0, minutesPerWeek}}); }

    /// Sorted and apart, cut at Sunday 00:00.
    const std::vector<Span> &spans() const { return m_spans; }
    /// Like spans(), but one that runs through Sunday 00:00 stays whole and ends beyond the week.
    std::vector<Span> stretches() const;
    int longestStretch() const;
    bool isEmpty() const { return m_spans.empty(); }
    bool isWholeWeek() const { return !isEmpty() && m_spans.front().length() == minutesPerWeek; }
    bool contains(int minute) const;
    bool intersects(const WeekSet &other) const;
    bool covers(const WeekSet &other) const;
    WeekSet shifted(int minutes) const;

    WeekSet operator~() const;
    WeekSet operator&(const WeekSet &other) const;
    WeekSet operator|(const WeekSet &other) const;
    WeekSet operator-(const WeekSet &other) const;
    /// The order means nothing, but lets a set be a key.
    auto operator<=>(const WeekSet &) const = default;

private:
    /// Takes spans that are sorted by their beginnings, and may touch or overlap.
    void join(std::vector<Span> spans);

    std::vector<Span> m_spans;
};

} // namespace lsb
