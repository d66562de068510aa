#include "model/cluster/namesets.h"
#include "model/meaning/limitcaps.h"
#include "model/rules/checks.h"

#include <QHash>
#include <QVarLengthArray>

#include <bit>
#include <bitset>
#include <numeric>

namespace lsb {

// A limit is unreachable if a tighter one counts at least the same jobs. To avoid comparing all pairs, each
// cap is filed under the names of its limit's rarest consumer: whatever it covers must have one of them.

namespace {

std::size_t keyOf(Domain domain, std::string_view name)
{
    return std::hash<std::string_view>()(name) + std::size_t(domain);
}

/// A Bloom filter of a scope's consumers and names, which rules out most candidates without a look at them.
using Traits = std::bitset<64>;

Traits traitOf(Domain domain, std::string_view name = {})
{
    constexpr std::size_t domains = 16;
    return Traits().set(name.empty() ? std::size_t(domain)
                                     : domains + keyOf(domain, name) % (Traits().size() - domains));
}

Traits traitsOf(std::span<const Consumer> scope)
{
    Traits traits;
    for (const Consumer &consumer : scope) {
        traits |= traitOf(consumer.domain);
        for (const ListedName &listed : consumer.names)
            traits |= traitOf(consumer.domain, listed.text);
    }
    return traits;
}

/// The traits of every scope that this one covers.
Traits traitsRequiredBy(std::span<const Consumer> scope)
{
    Traits traits;
    for (const Consumer &consumer : scope) {
        if (!consumer.countsEveryJob())
            traits |= traitOf(consumer.domain);
        if (!hasGroups(consumer.domain) && consumer.names.size() == 1 && !consumer.namesAll())
            traits |= traitOf(consumer.domain, consumer.names.front().text);
    }
    return traits;
}

/// What a search reads of most caps, kept together so that it stays in the processor's cache.
struct Candidate {
    /// The name that it is filed under.
    std::size_t key;
    std::size_t measure;
    decltype(Cap::magnitude) magnitude;
    const Cap *cap;
    Traits required;

    bool operator<(const Candidate &other) const
    {
        return std::tie(key, measure, magnitude, cap) < std::tie(other.key, other.measure, other.magnitude, other.cap);
    }
};

/// The one name in USERS, if no file says whether it is a user or a group.
std::string_view undecidedUser(const Meaning &meaning, std::span<const Consumer> scope)
{
    const auto users = std::ranges::find(scope, Domain::User, &Consumer::domain);
    const NameSpace &known = meaning.cluster->spaceOf(Domain::User);
    if (known.groupsComplete || users == scope.end() || users->each || users->names.size() != 1 || users->namesAll())
        return {};
    return known.group(users->names.front().name) ? std::string_view() : users->names.front().name;
}

/// A cap that tighter ones may cover.
struct Question {
    const Cap &cap;
    Traits traits;
    /// Its undecided user is taken for one person.
    bool oneUser;
    /// When none of those found so far holds.
    Activity open;
};

bool coversConsumer(const Meaning &meaning, const Consumer &tight, const Question &question)
{
    const std::span<const Consumer> scope = question.cap.scope;
    const auto loose = std::ranges::find(scope, tight.domain, &Consumer::domain);
    if (loose == scope.end())
        return tight.countsEveryJob();
    const bool oneMember =
        loose->each || (question.oneUser && tight.domain == Domain::User)
        || (loose->names.size() == 1 && isSingle(*meaning.cluster, tight.domain, loose->names.front().name));
    return (!tight.each || oneMember) && covers(*meaning.cluster, tight.domain, tight.names, loose->names);
}

using Bucket = std::span<const Candidate>;

class CapIndex
{
public:
    explicit CapIndex(const std::vector<std::span<const Cap>> &limits)
        : m_slots(std::bit_ceil(limits.size())), m_starts(m_slots + 2)
    {
        // Names that share a counter seem less rare than they are, which costs only time.
        std::vector<int> uses(4 * m_slots);
        const auto usesOf = [&](const Consumer &consumer) -> int & {
            return uses[keyOf(consumer.domain, consumer.names.front().text) & (uses.size() - 1)];
        };
        for (const auto caps : limits) {
            for (const Consumer &consumer : caps.front().scope)
                ++usesOf(consumer);
        }
        Filings filings;
        filings.reserve(limits.size());
        for (const auto caps : limits) {
            const Consumer *rarest = nullptr;
            for (const Consumer &consumer : caps.front().scope) {
                if (!consumer.namesAll() && (!rarest || usesOf(consumer) < usesOf(*rarest)))
                    rarest = &consumer;
            }
            if (!rarest)
                filings.emplace_back(keyOf(Domain::None, {}), caps);
            else
                for (const ListedName &listed : rarest->names)
                    filings.emplace_back(keyOf(rarest->domain, listed.text), caps);
        }
        file(filings);
    }

    Bucket bucket(std::size_t key) const
    {
        const auto first = m_candidates.begin();
        const std::size_t slot = slotOf(key);
        return std::ranges::equal_range(first + m_starts[slot], first + m_starts[slot + 1], key, {}, &Candidate::key);
    }

private:
    using Filings = std::vector<std::pair<std::size_t, std::span<const Cap>>>;

    std::size_t slotOf(std::size_t key) const { return key & (m_slots - 1); }

    /// A counting sort into slots, which leaves only short runs to compare.
    void file(const Filings &filings)
    {
        for (const auto &[key, caps] : filings)
            m_starts[slotOf(key) + 2] += int(caps.size());
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        m_candidates.resize(m_starts.back());
        for (const auto &[key, caps] : filings) {
            const Traits required = traitsRequiredBy(caps.front().scope);
            for (const Cap &cap : caps)
                m_candidates[m_starts[slotOf(key) + 1]++] = {key, cap.measure, cap.magnitude, &cap, required};
        }
        for (std::size_t slot = 0; slot < m_slots; ++slot)
            std::sort(m_candidates.begin() + m_starts[slot], m_candidates.begin() + m_starts[slot + 1]);
    }

    /// A power of two.
    std::size_t m_slots;
    /// Where the candidates of each slot begin.
    std::vector<int> m_starts;
    std::vector<Candidate> m_candidates;
};

/// For one thread.
class CapSearch
{
public:
    CapSearch(const Meaning &meaning, const CapIndex &index) : m_meaning(meaning), m_index(index) {}

    /// The first of a limit's caps that tighter ones cover whenever it is active, and one of those.
    std::pair<const Cap *, const Cap *> findUnreachable(std::span<const Cap> caps, bool oneUser)
    {
        const Buckets buckets = bucketsFor(caps.front().scope);
        const Traits traits = traitsOf(caps.front().scope);
        for (const Cap &cap : caps) {
            Question question{cap, traits, oneUser, cap.value->activity};
            if (question.open.occurs() == Overlap::Never)
                continue;
            for (const Bucket bucket : buckets) {
                if (const Cap *tight = search(bucket, question))
                    return {&cap, tight};
            }
        }
        return {};
    }

private:
    using Buckets = QVarLengthArray<Bucket, 16>;

    Buckets bucketsFor(std::span<const Consumer> scope)
    {
        Buckets buckets{m_index.bucket(keyOf(Domain::None, {}))};
        for (const Consumer &consumer : scope) {
            const std::string_view name = consumer.names.front().text;
            if (hasGroups(consumer.domain))
                std::ranges::copy(bucketsOfHolders(consumer.domain, name), std::back_inserter(buckets));
            else
                buckets << m_index.bucket(keyOf(consumer.domain, name));
        }
        return buckets;
    }

    /// Remembered, since many limits name the same users and hosts.
    const std::vector<Bucket> &bucketsOfHolders(Domain domain, std::string_view name)
    {
        std::vector<Bucket> &buckets = m_holders[keyOf(domain, name)];
        if (buckets.empty()) {
            for (const std::string_view holder : namesHolding(*m_meaning.cluster, domain, name))
                buckets.push_back(m_index.bucket(keyOf(domain, holder)));
        }
        return buckets;
    }

    const Cap *search(Bucket bucket, Question &question) const
    {
        const Cap &cap = question.cap;
        // Thousands of limits under one name would make this quadratic. The tightest are tried first.
        constexpr std::ptrdiff_t mostCandidates = 256;
        const auto first = std::ranges::lower_bound(bucket, cap.measure, {}, &Candidate::measure);
        const auto count = std::min(mostCandidates, bucket.end() - first);
        for (const Candidate &candidate : std::span(first, first + count)) {
            if (candidate.measure != cap.measure || candidate.magnitude >= cap.magnitude)
                break;
            if ((candidate.required & ~question.traits).any() || !helpsToCover(*candidate.cap, question))
                continue;
            question.open = question.open & ~candidate.cap->value->activity;
            if (question.open.occurs() == Overlap::Never)
                return candidate.cap;
        }
        return nullptr;
    }

    bool helpsToCover(const Cap &tight, const Question &question) const
    {
        const auto coversThose = [&](bool withGroups) {
            return std::ranges::all_of(tight.scope, [&](const Consumer &c) {
                return hasGroups(c.domain) != withGroups || coversConsumer(m_meaning, c, question);
            });
        };
        // Groups cost the most to compare, so they come last.
        return tight.limit != question.cap.limit && coversThose(false) && tight.resource == question.cap.resource
               && tight.value->activity.overlaps(question.open) != Overlap::Never && coversThose(true);
    }

    const Meaning &m_meaning;
    const CapIndex &m_index;
    QHash<std::size_t, std::vector<Bucket>> m_holders;
};

std::string assignmentOf(const Cap &cap)
{
    return std::string(cap.value->keyName()) + " = " + std::string(cap.text);
}

std::string titleOf(const Meaning &meaning, const Entry &limit)
{
    return limit.name.empty() ? meaning.location(limit.first).toStdString() : std::string(limit.name);
}

void reportUnreachable(const CapIndex &index, std::span<const std::span<const Cap>> limits, Findings &findings)
{
    const Meaning &meaning = findings.meaning();
    CapSearch search(meaning, index);
    for (const auto own : limits) {
        const std::string_view user = undecidedUser(meaning, own.front().scope);
        const auto possible = search.findUnreachable(own, !user.empty());
        if (!possible.first)
            continue;
        const auto sure = user.empty() ? possible : search.findUnreachable(own, false);
        const auto [cap, tight] = sure.first ? sure : possible;
        Finding &finding = findings.addWithin(
            sure.first ? Rule::UnreachableLimit : Rule::UnreachableForOneUser, {cap->limit, cap->value}, cap->text,
            {assignmentOf(*cap), titleOf(meaning, *tight->limit), assignmentOf(*tight)});
        finding.against({tight->limit, tight->value});
        if (!sure.first)
            finding.arguments.emplace_back(user);
    }
}

} // namespace

void checkUnreachableLimits(const LimitCaps &caps, Findings &findings)
{
    const CapIndex index(caps.byLimit());
    const std::span limits(caps.byLimit());
    const std::size_t half = limits.size() / 2;
    const auto checkOf = [&](std::span<const std::span<const Cap>> part) {
        return [&index, part](const Meaning &, Findings &own) { reportUnreachable(index, part, own); };
    };
    findings.addInParallel(checkOf(limits.first(half)), checkOf(limits.subspan(half)));
}

} // namespace lsb
