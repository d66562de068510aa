#include "model/limits/ceilingtable.h"

#include <set>

namespace lsb {

/// Makes the terms of a question, and the classes that they tell apart.
class CeilingTable::TermReader
{
public:
    TermReader(CeilingTable &table, const ClusterWeek &week)
        : m_table(table), m_question(table.m_question), m_week(week)
    {
        for (const Domain kind : consumerKinds) {
            m_asked[kind] =
                m_question.jobs[kind] ? m_question.jobs[kind] : &table.m_views.front().model->names().any(kind);
            m_parts[kind] = m_asked[kind]->parts();
        }
    }

    void read()
    {
        if (std::ranges::any_of(m_parts, &Names::isEmpty) || m_question.within.isEmpty())
            return m_table.m_axes.clear();
        std::map<const LimitModel *, std::array<unsigned, 4>> viewsByReading;
        for (std::size_t view = 0; view < m_table.m_views.size(); ++view)
            viewsByReading[m_table.m_views[view].model][int(m_table.m_views[view].reading)] |= 1U << view;
        for (const auto &[model, views] : viewsByReading) {
            for (const Cap *cap : model->capsOn(m_question.jobs, views[int(Reading::Lowest)] != 0)) {
                if (isWanted(*cap))
                    add(*cap, views);
            }
        }
        std::ranges::stable_sort(m_drafts, {}, [](const Draft &draft) {
            return std::tuple(draft.term.amount, draft.term.cap->trust, draft.term.cap->type);
        });
        dropUnneeded();
        for (int kind = 0; kind < timeAxis; ++kind)
            classify(kind, m_parts[consumerKinds[kind]]);
        classify(timeAxis, nameMinutes());
        std::ranges::transform(m_drafts, std::back_inserter(m_table.m_terms), &Draft::term);
    }

private:
    struct Draft {
        Term term;
        /// Null where it has all that was asked.
        std::array<const Names *, axisCount> names = {};
        const WeekSet *minutes = nullptr;
    };

    bool isWanted(const Cap &cap) const
    {
        if (cap.slotCap && cap.slotCap->isHostSize() && !m_question.jobs[Domain::Host]
            && (m_question.each & bitOf(Domain::Host)) == 0)
            return false;
        if (cap.type == Cap::Type::Absence
            && (m_question.presumed & bitOf(cap.jobs[Domain::Host] ? Domain::Host : Domain::Queue)) != 0)
            return false;
        // No file tells a host's size, so the percentages of several hosts have no sum.
        const bool isOfOneHost = (m_question.each & bitOf(Domain::Host)) != 0;
        return cap.trust != Cap::Trust::Replaced && cap.bearsOn(m_question.resource)
               && (isOfOneHost || cap.amount == 0 || !isRelative(cap.resource));
    }

    void add(const Cap &cap, const std::array<unsigned, 4> &views)
    {
        const bool hangsOnGuess = cap.during.isZoned() && m_week.isZoneGuessed();
        m_table.m_dependsOnZone |= cap.during.isZoned();
        Cap::Trust trust = std::max(cap.trust, hangsOnGuess ? Cap::Trust::Likely : Cap::Trust::Certain);
        if (cap.type != Cap::Type::Unread && m_question.isTrusted && m_question.isTrusted(cap))
            trust = Cap::Trust::Certain;
        unsigned sure = trust == Cap::Trust::Certain ? views[int(Reading::Proved)] : 0;
        sure |= trust <= Cap::Trust::Likely ? views[int(Reading::Likely)] : 0;
        const unsigned listed = cap.type == Cap::Type::Unread ? 0 : views[int(Reading::Written)];
        const unsigned possible = views[int(Reading::Lowest)];

        const auto isSettled = [&](Domain kind) {
            return !cap.jobs[kind] || (cap.jobs[kind]->isSettled && m_asked[kind]->isSettled);
        };
        if (!hangsOnGuess && std::ranges::all_of(consumerKinds, isSettled))
            return add(cap, sure | listed | possible, &NameSet::listed, cap.during);
        add(cap, sure, &NameSet::sure, cap.during);
        add(cap, listed, &NameSet::listed, cap.during);
        add(cap, possible, &NameSet::possible, hangsOnGuess ? Activity() : cap.during);
    }

    void add(const Cap &cap, unsigned views, Names NameSet::*reading, const Activity &during)
    {
        if (views == 0)
            return;
        Draft draft{{&cap, cap.amount, views}};
        if (!during.isAlways()) {
            const auto [known, isNew] = m_minutes.try_emplace(during.identity());
            if (isNew)
                known->second = m_week.minutesOf(during) & m_question.within;
            if (known->second.isEmpty())
                return;
            draft.minutes = known->second == m_question.within ? nullptr : &known->second;
        }
        for (int axis = 0; axis < timeAxis; ++axis) {
            const Domain kind = consumerKinds[axis];
            const NameSet *set = cap.jobs[kind];
            if (!set || m_parts[kind].isWithin(set->*reading)
                || (!(set->isSettled && m_asked[kind]->isSettled) && set->covers(*m_asked[kind])))
                continue;
            if (!m_parts[kind].intersects(set->*reading))
                return;
            draft.names[axis] = &(set->*reading);
        }
        m_drafts.push_back(draft);
    }

    /// Leaves out what a tighter cap covers, and the list of hosts or queues if nothing else tells those apart.
    void dropUnneeded()
    {
        unsigned open = (1U << m_table.m_views.size()) - 1;
        Kinds divided = m_question.each;
        std::erase_if(m_drafts, [&](const Draft &draft) {
            const bool isNeeded = (draft.term.views & open) != 0;
            Kinds own = draft.term.amount > 0 ? draft.term.cap->each & ~m_question.each : 0;
            for (int kind = 0; kind < timeAxis; ++kind)
                own |= unsigned(draft.names[kind] != nullptr) << kind;
            open &= own == 0 && !draft.minutes ? ~draft.term.views : open;
            divided |= isNeeded && draft.term.cap->type != Cap::Type::Absence ? own : 0;
            return !isNeeded;
        });
        std::erase_if(m_drafts, [&](const Draft &draft) {
            const Domain kind = draft.term.cap->jobs[Domain::Host] ? Domain::Host : Domain::Queue;
            return draft.term.cap->type == Cap::Type::Absence && draft.names[int(kind) - 1]
                   && (divided & bitOf(kind)) == 0;
        });
    }

    Names nameMinutes()
    {
        std::set<int> borders;
        const auto note = [&](const WeekSet &minutes) {
            for (const Span &span : minutes.spans())
                borders.insert({span.begin, span.end});
        };
        note(m_question.within);
        std::ranges::for_each(m_minutes | std::views::values, note);
        std::vector<Span> &spans = m_table.m_spans;
        for (auto border = borders.begin(); std::next(border) != borders.end(); ++border)
            spans.push_back({*border, *std::next(border)});

        const auto namesOf = [&](const WeekSet &minutes) {
            QList<int> ids;
            for (const Span &span : minutes.spans()) {
                for (auto part = std::ranges::lower_bound(spans, span.begin, {}, &Span::begin);
                     part != spans.end() && part->begin < span.end; ++part)
                    ids << Names::idOf(int(part - spans.begin()) + 1);
            }
            return Names(std::move(ids));
        };
        for (Draft &draft : m_drafts) {
            if (!draft.minutes)
                continue;
            const auto [known, isNew] = m_timeNames.try_emplace(*draft.minutes);
            if (isNew)
                known->second = namesOf(*draft.minutes);
            draft.names[timeAxis] = &known->second;
        }
        return namesOf(m_question.within);
    }

    void classify(int axis, const Names &all)
    {
        QHash<const Names *, int> numbers;
        std::vector<const Names *> sets;
        for (const Draft &draft : m_drafts) {
            if (draft.names[axis] && !numbers.contains(draft.names[axis])) {
                numbers.insert(draft.names[axis], int(sets.size()));
                sets.push_back(draft.names[axis]);
            }
        }
        const NameClasses &classes = m_table.m_classes[axis] = NameClasses(all, sets);
        for (Draft &draft : m_drafts)
            draft.term.classes[axis] = draft.names[axis] ? &classes.heldBy(numbers.value(draft.names[axis])) : nullptr;
    }

    CeilingTable &m_table;
    const CeilingQuestion &m_question;
    const ClusterWeek &m_week;
    JobSet m_asked{};
    ByKind<Names> m_parts;
    std::vector<Draft> m_drafts;
    /// By the activity's identity.
    std::unordered_map<const void *, WeekSet> m_minutes;
    std::map<WeekSet, Names> m_timeNames;
};

std::vector<View> ceilingViews(const LimitModel &model)
{
    return {{&model, Reading::Likely}, {&model, Reading::Proved}, {&model, Reading::Lowest}};
}

CeilingTable::CeilingTable(std::vector<View> views, CeilingQuestion question, const ClusterWeek &week)
    : m_views(std::move(views)), m_question(std::move(question))
{
    for (int axis = 0; axis < axisCount; ++axis) {
        if (axis == timeAxis || (m_question.each >> axis & 1U) != 0)
            m_axes.push_back(axis);
    }
    TermReader(*this, week).read();
    if (m_axes.empty())
        return;
    Terms terms;
    std::ranges::transform(m_terms, std::back_inserter(terms), [](const Term &term) { return &term; });
    for (int tail : split(0, terms)) {
        Tile &tile = m_tiles.emplace_back();
        for (const int axis : m_axes) {
            tile.classes[axis] = &m_tails[tail].second;
            tail = m_tails[tail].first;
        }
        tile.sums = &m_results[tail];
    }
    if (m_question.stop.stop_requested())
        m_tiles.clear();
    std::ranges::stable_sort(m_tiles, {}, [this](const Tile &tile) { return tile.classes[m_axes.front()]->front(); });
}

/// For each open view, the terms up to the first that counts all that is left at this depth. Such a term closes its
/// views.
Terms CeilingTable::untilSettled(const Terms &terms, std::size_t depth, unsigned &open) const
{
    const int done = depth < m_axes.size() ? m_axes[depth] : axisCount;
    const Kinds fixed = (m_question.each | 1U << timeAxis) & ((1U << done) - 1);
    Terms kept;
    for (const Term *term : terms) {
        if (open == 0)
            break;
        if ((term->views & open) == 0)
            continue;
        kept.push_back(term);
        bool countsAll = term->amount == 0 || (term->cap->each & ~m_question.each) == 0;
        for (int axis = 0; axis < axisCount; ++axis)
            countsAll &= !term->classes[axis] || (fixed >> axis & 1U) != 0;
        open &= countsAll ? ~term->views : open;
    }
    return kept;
}

/// Returns the tails of the tiles for the names that all terms count along the axes before this depth.
std::vector<int> CeilingTable::split(std::size_t depth, const Terms &terms)
{
    if (depth == m_axes.size())
        return {resultOf(terms)};
    const int axis = m_axes[depth];
    const unsigned allViews = (1U << m_views.size()) - 1;
    unsigned open = allViews;
    Terms usual;
    std::vector<Terms> own(m_classes[axis].size());
    for (const Term *term : untilSettled(terms, depth, open)) {
        if (!term->classes[axis])
            usual.push_back(term);
        else
            std::ranges::for_each(*term->classes[axis], [&](int number) { own[number].push_back(term); });
    }

    // Classes whose own terms come to the same have the same answers.
    using Likeness = std::tuple<const Cap *, double, unsigned, Kinds, bool, std::array<const Classes *, axisCount>>;
    std::map<std::vector<Likeness>, Classes> alike;
    for (int number = 0; number < std::ssize(own); ++number) {
        std::vector<Likeness> key;
        for (const Term *term : own[number]) {
            const bool isAnonymous = m_question.isAnonymous && m_question.isAnonymous(*term->cap);
            auto rest = term->classes;
            for (const int done : std::span(m_axes).first(depth + 1))
                rest[done] = nullptr;
            key.emplace_back(isAnonymous ? nullptr : term->cap, term->amount, term->views, term->cap->each,
                             term->cap->type == Cap::Type::Bar, rest);
        }
        alike[std::move(key)].push_back(number);
    }

    std::map<int, Classes> classesByTail;
    for (const Classes &classes : alike | std::views::values) {
        if (m_question.stop.stop_requested())
            return {};
        Terms all;
        std::ranges::merge(usual, own[classes.front()], std::back_inserter(all));
        for (const int tail : split(depth + 1, all))
            std::ranges::copy(classes, std::back_inserter(classesByTail[tail]));
    }
    std::vector<int> tails;
    for (auto &[tail, classes] : classesByTail) {
        std::ranges::sort(classes);
        tails.push_back(m_tails.numberOf({tail, std::move(classes)}));
    }
    return tails;
}

int CeilingTable::resultOf(const Terms &terms)
{
    std::vector<Sum> sums;
    for (std::size_t view = 0; view < m_views.size(); ++view) {
        unsigned open = 1U << view;
        Terms partial = untilSettled(terms, m_axes.size(), open);
        Sum &sum = sums.emplace_back();
        if (open == 0) {
            sum = {partial.back()->amount, {partial.back()->cap}};
            partial.pop_back();
        }
        if (!partial.empty()) {
            const auto [known, isNew] = m_sums.try_emplace({std::move(partial), sum.amount});
            if (isNew)
                known->second = sumOf(known->first.first, m_classes, m_question.each, sum.amount);
            sum = known->second.by.empty() ? Sum{sum.amount, sum.by, known->second.isComplete} : known->second;
        }
        // These caps are never told, and would only split tiles.
        if (m_views[view].reading == Reading::Lowest || m_views[view].reading == Reading::Proved)
            sum.by.clear();
    }
    return m_results.numberOf(std::move(sums));
}

Names CeilingTable::namesOf(const Tile &tile, Domain kind) const
{
    if (const Classes *classes = tile.classes[int(kind) - 1])
        return classesOf(kind).namesOf(*classes);
    return (m_question.jobs[kind] ? *m_question.jobs[kind] : m_views.front().model->names().any(kind)).parts();
}

WeekSet CeilingTable::minutesOf(const Tile &tile) const
{
    std::vector<Span> spans;
    const Names times = m_classes[timeAxis].namesOf(*tile.classes[timeAxis]);
    for (const int id : times.ids())
        spans.push_back(m_spans[Names::indexOf(id) - 1]);
    return WeekSet(spans);
}

Ceiling CeilingTable::ceilingOf(const Tile &tile, std::size_t first) const
{
    const Sum &shown = (*tile.sums)[first];
    const Sum &proved = (*tile.sums)[first + 1];
    const Sum &lowest = (*tile.sums)[first + 2];
    const auto isSettled = [](const NameSet *set) { return !set || set->isSettled; };
    const bool isOfKnownJobs = proved.amount == 0 || std::ranges::all_of(m_question.jobs, isSettled);
    return {shown.amount, shown.by,
            proved.amount == lowest.amount && shown.isComplete && lowest.isComplete && isOfKnownJobs, proved.amount};
}

} // namespace lsb
