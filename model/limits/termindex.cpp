#include "model/limits/termindex.h"

#include <QHash>

namespace lsb {

/// Makes the terms of the caps, and numbers their sets.
class TermIndex::Reader
{
public:
    Reader(TermIndex &index, const ClusterWeek &week, CapChoice choice) : m_index(index), m_week(week), m_choice(choice)
    {
    }

    void read(const LimitModel &model, std::span<const View> views)
    {
        m_views = {};
        for (std::size_t view = 0; view < views.size(); ++view) {
            if (views[view].model == &model)
                m_views[int(views[view].reading)] |= 1U << view;
        }
        for (const Cap *cap : model.capsOn(m_index.m_jobs, viewsOf(Reading::Lowest) != 0)) {
            if (isWanted(*cap))
                add(*cap);
        }
    }

private:
    Views viewsOf(Reading reading) const { return m_views[int(reading)]; }

    bool isWanted(const Cap &cap) const
    {
        if (cap.slotCap && cap.slotCap->isHostSize() && !m_choice.hasHostSizes)
            return false;
        return cap.trust != Cap::Trust::Replaced && (!m_choice.isOnlySlots || cap.bearsOn(slotsResource));
    }

    void add(const Cap &cap)
    {
        const bool hangsOnGuess = cap.during.isZoned() && m_week.isZoneGuessed();
        const bool isUnread = cap.type == Cap::Type::Unread;
        const Cap::Trust trust = std::max(cap.trust, hangsOnGuess ? Cap::Trust::Likely : Cap::Trust::Certain);
        Views sure = trust == Cap::Trust::Certain ? viewsOf(Reading::Proved) : 0;
        sure |= trust <= Cap::Trust::Likely ? viewsOf(Reading::Likely) : 0;
        const Views ifTrusted = isUnread ? 0 : (viewsOf(Reading::Proved) | viewsOf(Reading::Likely)) & ~sure;
        const WeekSet *minutes = minutesOf(cap.during);

        add({&cap, sure, ifTrusted, minutes, setsOf(cap, &NameSet::sure)});
        add({&cap, isUnread ? 0 : viewsOf(Reading::Written), 0, minutes, setsOf(cap, &NameSet::listed)});
        add({&cap, viewsOf(Reading::Lowest), 0, hangsOnGuess ? nullptr : minutes, setsOf(cap, &NameSet::possible)});
    }

    /// Readings that come to the same share a term.
    void add(const Term &term)
    {
        if ((term.views | term.viewsIfTrusted) == 0)
            return;
        Term *last = m_index.m_terms.empty() ? nullptr : &m_index.m_terms.back();
        if (last && last->cap == term.cap && last->minutes == term.minutes && last->sets == term.sets)
            last->views |= term.views;
        else
            m_index.m_terms.push_back(term);
    }

    const WeekSet *minutesOf(const Activity &during)
    {
        if (during.isAlways())
            return nullptr;
        const WeekSet *&known = m_minutes[during.identity()];
        if (!known)
            known = &*m_index.m_minutes.insert(m_week.minutesOf(during)).first;
        return known;
    }

    ByKind<int> setsOf(const Cap &cap, Names NameSet::*reading)
    {
        ByKind<int> numbers{};
        for (const Domain kind : consumerKinds)
            numbers[kind] = cap.jobs[kind] ? numberOf(kind, *cap.jobs[kind], reading) : Term::noSet;
        return numbers;
    }

    int numberOf(Domain kind, const NameSet &list, Names NameSet::*reading)
    {
        std::vector<Set> &sets = m_index.m_axes[kind].sets;
        auto known = m_firstReadings[kind].constFind(&list);
        if (known == m_firstReadings[kind].cend()) {
            known = m_firstReadings[kind].insert(&list, int(sets.size()));
            addReadings(list, sets);
        }
        for (int number = *known + 1; number <= sets[*known].lastReading; ++number) {
            if (sets[number].names == &(list.*reading))
                return number;
        }
        return *known;
    }

    /// The first is the list as it reads. The others follow only where they differ from that.
    static void addReadings(const NameSet &list, std::vector<Set> &sets)
    {
        QVarLengthArray<const Names *, 3> readings{&list.listed};
        for (const Names *other : {&list.sure, &list.possible}) {
            if (!list.isSettled && *other != list.listed)
                readings << other;
        }
        const int first = int(sets.size());
        for (const Names *names : readings)
            sets.push_back({&list, names, first, first + int(readings.size()) - 1});
    }

    TermIndex &m_index;
    const ClusterWeek &m_week;
    CapChoice m_choice;
    /// By reading, those of the model that is being read.
    std::array<Views, 4> m_views = {};
    /// By the activity's identity.
    QHash<const void *, const WeekSet *> m_minutes;
    ByKind<QHash<const NameSet *, int>> m_firstReadings;
};

TermIndex::TermIndex(std::span<const View> views, const ClusterWeek &week, CapChoice choice, const JobSet &jobs)
    : m_jobs(jobs)
{
    Reader reader(*this, week, choice);
    std::set<const LimitModel *> done;
    for (const View &view : views) {
        if (done.insert(view.model).second)
            reader.read(*view.model, views);
    }
    std::ranges::stable_sort(
        m_terms, {}, [](const Term &term) { return std::tuple(term.cap->amount, term.cap->trust, term.cap->type); });
    for (Axis &axis : m_axes)
        classify(axis);
    for (const Term &term : m_terms) {
        for (const Domain kind : consumerKinds) {
            if (term.sets[kind] != Term::noSet)
                m_axes[kind].sets[term.sets[kind]].terms.push_back(&term);
        }
        if (term.cap->during.isZoned())
            m_zoned.push_back(&term);
    }
    for (const Term &term : m_terms)
        file(term);
}

void TermIndex::classify(Axis &axis)
{
    std::vector<const Names *> sets;
    std::ranges::transform(axis.sets, std::back_inserter(sets), &Set::names);
    axis.classes = NameClasses(sets);
    std::vector<std::pair<int, int>> listings;
    for (int set = 0; set < std::ssize(sets); ++set) {
        const ClassSet &held = axis.classes.heldBy(set);
        for (const int number : held.listed)
            listings.emplace_back(number, set);
        if (held.isComplement)
            axis.complements.push_back(set);
    }
    axis.setsListing = Runs(listings);
}

void TermIndex::file(const Term &term)
{
    Set *rarest = nullptr;
    std::size_t leastCrowding = 0;
    for (const Domain kind : consumerKinds) {
        if (term.sets[kind] == Term::noSet)
            continue;
        Set &set = m_axes[kind].sets[term.sets[kind]];
        const std::size_t crowding = set.terms.size() * crowdingOf(kind);
        if (set.names->isFinite() && (!rarest || crowding < leastCrowding)) {
            rarest = &set;
            leastCrowding = crowding;
        }
    }
    (rarest ? rarest->filed : m_unfiled).push_back(&term);
}

} // namespace lsb
