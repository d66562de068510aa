#include "model/config/expectations.h"

namespace lsb {
namespace {

using Outcome = Proof::Outcome;
using Tile = CeilingTable::Tile;

// The positions of the ceilingViews().
const Sum &shownOf(const Tile &tile)
{
    return (*tile.sums)[0];
}

const Sum &highestOf(const Tile &tile)
{
    return (*tile.sums)[1];
}

/// Nothing is known from below once the budget has run out.
double lowestOf(const Tile &tile)
{
    return (*tile.sums)[2].isBound ? 0 : (*tile.sums)[2].amount;
}

Cap withoutJobs(Cap cap)
{
    cap.jobs = {};
    return cap;
}

/// One expectation in one zone. Its ceilings are bounded from above for all whom its lists may hold, and from below for
/// those whom they hold for sure.
class Trial
{
public:
    Trial(Ceilings &ceilings, const Expectation &expectation, CeilingQuestion question)
        : m_ceilings(ceilings), m_limits(ceilings.limits()), m_question(std::move(question)),
          m_amount(expectation.amount), m_proof{expectation}
    {
    }

    Proof run()
    {
        if (!m_proof.expectation.isAtLeast && !areAllSettled() && isCoveredByOneCap())
            return m_proof;
        const CeilingTable table(m_ceilings, m_question);
        m_dependsOnZone = table.dependsOnZone();
        if (m_proof.expectation.isAtLeast ? reaches(table) : staysWithin(table))
            return m_proof;
        m_proof.outcome = Outcome::Broken;
        if (m_proof.expectation.isAtLeast ? findShortfall(table) : findExcess(table))
            return m_proof;
        m_proof.outcome = Outcome::Open;
        findDoubt();
        return m_proof;
    }

    bool dependsOnZone() const { return m_dependsOnZone; }

private:
    bool isHeeded(const Cap &cap) const
    {
        return cap.bearsOn(m_question.resource) && cap.amount < m_question.enough && !m_question.isIgnored(cap);
    }

    /// Two lists with the same words have the same members, known or not.
    bool isCoveredByOneCap() const
    {
        const Kinds single = Cap{.jobs = m_question.jobs, .each = m_question.each}.singleKinds();
        WeekSet open = m_question.within;
        for (const Cap *cap : m_limits.capsOn(m_question.jobs, false)) {
            const bool isCounted = cap->type != Cap::Type::HostSize || m_question.namesHosts();
            if (cap->trust == Cap::Trust::Certain && isCounted && isHeeded(*cap) && !cap->during.isZoned()
                && cap->counts(m_question.jobs, single))
                open = open - cap->during.minutes(0);
        }
        return open.isEmpty();
    }

    bool isSettled(Domain kind) const { return !m_question.jobs[kind] || m_question.jobs[kind]->isSettled; }

    bool areAllSettled() const
    {
        return std::ranges::all_of(consumerKinds, [this](Domain kind) { return isSettled(kind); });
    }

    const NameSet *kept(const Names &names) const { return m_limits.names().kept(NameSet::of(names)); }

    /// Questions whose ceilings are not above the real ones. A list whose members are open has those that are known,
    /// and at least one of those that it may have.
    std::vector<CeilingQuestion> lowerQuestions() const
    {
        CeilingQuestion ofKnown = m_question;
        CeilingQuestion ofAnyOne = m_question;
        bool hasKnown = true;
        for (const Domain kind : consumerKinds) {
            if (isSettled(kind))
                continue;
            const NameSet &set = *m_question.jobs[kind];
            ofAnyOne.jobs[kind] = kept(set.possible);
            ofAnyOne.each |= bitOf(kind);
            const Names known = m_question.asksEach(kind) ? set.possible : set.sure - Names::all(Names::Unlisted);
            ofKnown.jobs[kind] = kept(known);
            hasKnown &= !known.isEmpty() && (set.namesGroup || !known.isFinite());
        }
        return hasKnown ? std::vector{ofKnown, ofAnyOne} : std::vector{ofAnyOne};
    }

    /// The minutes in which each ceiling is at least that much for certain.
    WeekSet minutesReaching(const CeilingTable &table, double amount) const
    {
        WeekSet minutes = m_question.within;
        for (const Tile &tile : table.tiles()) {
            if (lowestOf(tile) < amount)
                minutes = minutes - *tile.minutes;
        }
        return minutes;
    }

    WeekSet minutesReachingWithOpenLists(double amount) const
    {
        WeekSet minutes;
        for (const CeilingQuestion &question : lowerQuestions())
            minutes = minutes | minutesReaching(CeilingTable(m_ceilings, question), amount);
        return minutes;
    }

    bool reaches(const CeilingTable &table) const
    {
        return (areAllSettled() ? minutesReaching(table, m_amount) : minutesReachingWithOpenLists(m_amount))
               == m_question.within;
    }

    bool staysWithin(const CeilingTable &table) const
    {
        return std::ranges::all_of(table.tiles(),
                                   [this](const Tile &tile) { return highestOf(tile).amount <= m_amount; });
    }

    /// Its names of that kind which the list holds for sure. Of names without number, some will be real.
    Names realNamesOf(const CeilingTable &table, const Tile &tile, Domain kind) const
    {
        const Names names = table.namesOf(tile, kind);
        return isSettled(kind) || !names.isFinite() ? names : names & m_question.jobs[kind]->sure;
    }

    /// Of the tiles that have a real counter and pass the test, the one with the lowest rank. May be null.
    const Tile *worstOf(const CeilingTable &table, auto &&fails, auto &&rankOf) const
    {
        const Tile *worst = nullptr;
        for (const Tile &tile : table.tiles() | std::views::filter(fails)) {
            const auto isReal = [&](Domain kind) {
                return !m_question.asksEach(kind) || !realNamesOf(table, tile, kind).isEmpty();
            };
            if ((!worst || rankOf(tile) < rankOf(*worst)) && std::ranges::all_of(consumerKinds, isReal))
                worst = &tile;
        }
        return worst;
    }

    /// Notes one counter of the tile, and returns the question about just that.
    CeilingQuestion takeCounter(const CeilingTable &table, const Tile &tile)
    {
        CeilingQuestion question = m_question;
        for (const Domain kind : consumerKinds) {
            if (!m_question.asksEach(kind))
                continue;
            const Names names = realNamesOf(table, tile, kind);
            const std::vector<int> known = m_limits.names().knownAmong(kind, names);
            m_proof.counter[kind] = known.empty() ? "" : m_limits.names().nameOf(kind, known.front());
            question.jobs[kind] = kept(known.empty() ? names : Names::of(known.front()));
        }
        question.within = m_proof.minutes = *tile.minutes;
        return question;
    }

    void takeCaps(const Sum &sum)
    {
        for (const Cap *cap : sum.by)
            m_proof.caps.push_back(withoutJobs(*cap));
    }

    bool findShortfall(const CeilingTable &table)
    {
        const auto heightOf = [](const Tile &tile) { return highestOf(tile).amount; };
        const Tile *tile = worstOf(table, [&](const Tile &each) { return heightOf(each) < m_amount; }, heightOf);
        if (!tile)
            return false;
        CeilingQuestion question = takeCounter(table, *tile);
        m_proof.ceiling = heightOf(*tile);
        if (shownOf(*tile).amount == m_proof.ceiling) {
            takeCaps(shownOf(*tile));
            return true;
        }
        // What is shown rests on a cap that may not hold.
        question.isIgnored = [this](const Cap &cap) {
            return cap.trust != Cap::Trust::Certain || m_question.isIgnored(cap);
        };
        takeCaps(shownOf(CeilingTable(m_ceilings, question).tiles().front()));
        return true;
    }

    bool findExcess(const CeilingTable &table)
    {
        const auto isAbove = [this](const Tile &tile) { return lowestOf(tile) > m_amount; };
        const Tile *tile = worstOf(table, isAbove, [](const Tile &each) { return -lowestOf(each); });
        if (!tile)
            return false;
        CeilingQuestion question = takeCounter(table, *tile);
        const auto isSumOfKnown = [this](Domain kind) { return isSettled(kind) || m_question.asksEach(kind); };
        if (!std::ranges::all_of(consumerKinds, isSumOfKnown))
            question.within = question.within & minutesReachingWithOpenLists(m_question.enough);
        if (question.within.isEmpty())
            return false;
        question.enough = unlimited;
        const CeilingTable whole(m_ceilings, question);
        const Tile &highest = *std::ranges::max_element(whole.tiles(), {}, lowestOf);
        m_proof.ceiling = std::max(lowestOf(highest), m_question.enough);
        m_proof.minutes = *highest.minutes;
        if (shownOf(highest).amount == m_proof.ceiling)
            takeCaps(shownOf(highest));
        return true;
    }

    /// False if all of its words are settled.
    bool findOpenWord(const JobSet &jobs)
    {
        for (const Domain kind : consumerKinds) {
            if (!jobs[kind] || jobs[kind]->isSettled)
                continue;
            for (const ListedName &listed : parseNames(jobs[kind]->text)) {
                if (m_limits.names().list(*m_limits.meaning().cluster, kind, listed.name)->isSettled)
                    continue;
                m_proof.group = listed.name;
                m_proof.groupKind = kind;
                return true;
            }
        }
        return false;
    }

    static bool isUncertain(const Cap &cap)
    {
        return cap.trust == Cap::Trust::Likely || cap.trust == Cap::Trust::Possible;
    }

    /// Whether it may hold some of the jobs, and may not.
    bool isInDoubt(const Cap &cap) const
    {
        const auto isOpen = [&](Domain kind) {
            const NameSet *own = m_question.jobs[kind];
            return cap.jobs[kind] && !cap.jobs[kind]->isSettled && !(own && cap.jobs[kind]->covers(*own));
        };
        return (isUncertain(cap) || std::ranges::any_of(consumerKinds, isOpen)) && isHeeded(cap)
               && mayMeet(cap.jobs, m_question.jobs);
    }

    void findDoubt()
    {
        if (m_ceilings.budget().isUsedUp()) {
            m_proof.doubt = Proof::Doubt::Effort;
            return;
        }
        const Cap *tightest = nullptr;
        for (const Cap &cap : m_limits.caps()) {
            if ((!tightest || cap.amount < tightest->amount) && isInDoubt(cap))
                tightest = &cap;
        }
        if (tightest) {
            if (isUncertain(*tightest) || !findOpenWord(tightest->jobs)) {
                m_proof.doubt = Proof::Doubt::Cap;
                m_proof.caps = {withoutJobs(*tightest)};
            }
            return;
        }
        if (!findOpenWord(m_question.jobs))
            m_proof.doubt = Proof::Doubt::Zone;
    }

    Ceilings &m_ceilings;
    const LimitModel &m_limits;
    CeilingQuestion m_question;
    double m_amount;
    Proof m_proof;
    bool m_dependsOnZone = false;
};

} // namespace

Expectation Expectation::of(const Meaning &meaning, const Entry &entry)
{
    Q_ASSERT(entry.isExpectation() && !entry.broken);
    Expectation expectation{&entry};
    for (const Value &value : entry.values | std::views::filter(&Value::isConsumer)) {
        expectation.consumers[value.spec->domain] = &value;
        expectation.each |= value.spec->role == Role::EachConsumer ? bitOf(value.spec->domain) : 0;
    }
    const std::string_view measure = entry.find(Key::Measure)->text;
    const KeySpec *key = findKey(SectionKind::Limit, measure);
    expectation.resource = key ? key->spelling : measure;
    expectation.isAtLeast = entry.find(Key::Relation)->text == atLeast;
    expectation.amount = double(std::min(wholeNumber(entry.find(Key::Bound)->text).value(), largestNumber));
    if (isMemory(expectation.resource))
        expectation.amount *= kilobytesPer(meaning.unitOf(key->key));
    if (const Value *windows = entry.find(Key::TimeWindow)) {
        const WindowList list = parseWindows(windows->text);
        expectation.during = Activity([&](int offset) { return list.minutes(offset); }, list.isZoned());
    }
    return expectation;
}

JobSet Expectation::jobsIn(const LimitModel &limits) const
{
    JobSet jobs{};
    for (const Domain kind : consumerKinds) {
        if (consumers[kind])
            jobs[kind] = limits.names().list(*limits.meaning().cluster, kind, consumers[kind]->text);
    }
    for (const Domain kind : {Domain::Queue, Domain::Host}) {
        if ((each & bitOf(kind)) == 0 || !jobs[kind]->namesAll)
            continue;
        NameSet present = *jobs[kind];
        for (const Cap &cap : limits.caps()) {
            if (cap.type == Cap::Type::Absence && cap.jobs[kind])
                present = present.without(*cap.jobs[kind]);
        }
        present.text = jobs[kind]->text;
        jobs[kind] = limits.names().kept(std::move(present));
    }
    return jobs;
}

CeilingQuestion Expectation::questionFor(const LimitModel &limits, int clusterOffset) const
{
    CeilingQuestion question{jobsIn(limits), each, resource, during.minutes(clusterOffset)};
    question.enough = isAtLeast ? amount : amount + 1;
    question.joinHostsOfOneSize();
    // Nobody reaches more slots than the hosts have, as far as their sizes are known.
    if (isAtLeast && resource == slotsResource && !question.jobs[Domain::Host])
        question.jobs[Domain::Host] = &limits.names().any(Domain::Host);
    question.isIgnored = [isAtLeast = isAtLeast](const Cap &cap) {
        return isAtLeast && cap.type == Cap::Type::Unread && cap.slotCap && cap.slotCap->isHostSize();
    };
    return question;
}

Ceilings &Prover::ceilingsAt(std::optional<int> clusterOffset)
{
    const ClusterWeek week(Moment{0, clusterOffset.value_or(0), !clusterOffset});
    Ceilings &ceilings = m_ceilings.try_emplace(clusterOffset, ceilingViews(m_limits), week, m_budget).first->second;
    if (m_hasMany)
        ceilings.expectManyQuestions();
    return ceilings;
}

Proof Prover::prove(const Expectation &expectation)
{
    const auto trialAt = [&](std::optional<int> offset) {
        CeilingQuestion question = expectation.questionFor(m_limits, offset.value_or(0));
        if (!offset && expectation.during.isZoned())
            question.within = WeekSet::wholeWeek();
        return Trial(ceilingsAt(offset), expectation, std::move(question));
    };
    Trial anywhere = trialAt(std::nullopt);
    Proof proof = anywhere.run();
    const bool hangsOnZone =
        expectation.during.isZoned() || (proof.outcome == Outcome::Open && anywhere.dependsOnZone());
    if (proof.outcome == Outcome::Holds || !hangsOnZone)
        return proof;
    proof = trialAt(0).run();
    const auto agrees = [&](int offset) { return trialAt(offset).run().outcome == proof.outcome; };
    if (proof.outcome == Outcome::Open || std::ranges::all_of(allClusterOffsets(), agrees))
        return proof;
    return {.expectation = expectation, .outcome = Outcome::Open, .doubt = Proof::Doubt::Zone};
}

} // namespace lsb
