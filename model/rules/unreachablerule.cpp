#include "model/cluster/namesets.h"
#include "model/rules/checks.h"

#include <QFileInfo>
#include <QHash>
#include <QVarLengthArray>

#include <bitset>
#include <unordered_map>

namespace lsb {

// A limit is unreachable if a tighter one counts at least the same jobs. To avoid comparing all pairs, each
// cap is filed under the names of its limit's rarest consumer: whatever it covers must have one of them.

namespace {

struct Consumer {
    Domain domain;
    bool each;
    /// Sorted by their text.
    std::vector<ListedName> names;

    bool namesAll() const { return std::ranges::binary_search(names, std::string_view("all"), {}, &ListedName::text); }

    /// Jobs need not have an application or a licence project, so "all" of those is not every job.
    bool countsEveryJob() const
    {
        return !each && names.size() == 1 && namesAll() && domain != Domain::App && domain != Domain::LicProject;
    }
};

using Scope = std::vector<Consumer>;

struct Cap {
    const Entry *limit;
    const Value *value;
    const Scope *scope;
    /// The key, or the name of a shared resource. Only caps with the same one compare.
    std::string_view resource;
    std::string_view text;
    /// A hash of the resource, and of whether it is capped in percent.
    std::size_t measure;
    Amount amount;
};

using Domains = std::bitset<16>;

/// What a search reads of most caps, kept together so that it stays in the processor's cache.
struct Candidate {
    std::size_t measure;
    decltype(Amount().magnitude()) magnitude;
    const Cap *cap;
    /// A limit that lacks one of these consumers is not covered.
    Domains narrowed;

    auto order() const { return std::tuple(measure, magnitude, cap); }
};

Domains domainsOf(std::ranges::input_range auto &&consumers)
{
    Domains domains;
    for (const Consumer &consumer : consumers)
        domains.set(std::size_t(consumer.domain));
    return domains;
}

/// Makes all spellings of a host or its group one, since they match in any case and without their domain.
class HostSpellings
{
public:
    explicit HostSpellings(const NameSpace &hosts) : m_hosts(hosts) {}

    void unify(ListedName &listed)
    {
        if (sameWord(listed.name, "all"))
            return;
        const auto [first, isNew] = m_first.try_emplace(m_hosts.keyOf(listed.text), listed);
        if (const NameSpace::Group *group = isNew ? m_hosts.group(listed.text) : nullptr)
            first->second = {group->name, group->name};
        listed = first->second;
    }

private:
    const NameSpace &m_hosts;
    std::unordered_map<std::string, ListedName> m_first;
};

/// Nothing if the consumers change with time, or one of them is not understood.
std::optional<Scope> scopeOf(const Entry &limit, HostSpellings &spellings)
{
    if (limit.incomplete || limit.ignored.occurs() != Overlap::Never
        || (limit.shape == Shape::Horizontal && limit.name.empty()))
        return std::nullopt;
    Scope scope;
    for (const Value &value : limit.values) {
        if (!value.spec || !value.isValid())
            return std::nullopt;
        if (!value.spec->isConsumer())
            continue;
        Consumer consumer{value.spec->domain, value.spec->role == Role::EachConsumer, parseNames(value.text)};
        if (value.branch != limit.branch || std::ranges::all_of(consumer.names, &ListedName::isExcluded)
            || std::ranges::count(scope, consumer.domain, &Consumer::domain) > 0)
            return std::nullopt;
        if (consumer.domain == Domain::Host)
            std::ranges::for_each(consumer.names, [&](ListedName &listed) { spellings.unify(listed); });
        std::ranges::sort(consumer.names, {}, &ListedName::text);
        scope.push_back(std::move(consumer));
    }

    return scope;
}

void collectCaps(const Entry &limit, const Scope &scope, std::vector<Cap> &caps)
{
    for (const Value &value : limit.values) {
        // The cap on pending jobs is ignored for most consumers, and a key that is set twice has an error already.
        if (value.spec->role != Role::Resource || value.key() == Key::EligiblePendJobs)
            continue;
        if (limit.inForce(value).identity() != value.activity.identity())
            continue;
        const auto add = [&](std::string_view resource, std::string_view text, std::string_view number) {
            if (const auto amount = parseAmount(number);
                amount && !amount->isCpuCount && (amount->suffix.empty() || amount->isPercent()))
                caps.push_back({&limit, &value, &scope, resource, text,
                                std::hash<std::string_view>()(resource) + std::size_t(amount->isPercent()), *amount});
        };
        if (value.key() != Key::Resource)
            add(value.keyName(), value.text, value.text);
        else
            for (const Pair &pair : parsePairs(value.text).pairs)
                add(pair.name, pair.text, pair.amount);
    }
}

/// The one name in USERS, if no file says whether it is a user or a group.
std::string_view undecidedUser(const Snapshot &snapshot, const Scope &scope)
{
    const auto users = std::ranges::find(scope, Domain::User, &Consumer::domain);
    const NameSpace &known = snapshot.cluster->spaceOf(Domain::User);
    if (known.groupsComplete || users == scope.end() || users->each || users->names.size() != 1 || users->namesAll())
        return {};
    return known.group(users->names.front().name) ? std::string_view() : users->names.front().name;
}

/// A cap that tighter ones may cover.
struct Question {
    const Cap &cap;
    /// Its undecided user is taken for one person.
    bool oneUser;
    /// When none of those found so far holds.
    Activity open;
};

bool coversConsumer(const Snapshot &snapshot, const Consumer &tight, const Question &question)
{
    const Scope &scope = *question.cap.scope;
    const auto loose = std::ranges::find(scope, tight.domain, &Consumer::domain);
    if (loose == scope.end())
        return tight.countsEveryJob();
    const bool oneMember = loose->each || (question.oneUser && tight.domain == Domain::User)
                           || (loose->names.size() == 1 && isSingle(snapshot, tight.domain, loose->names.front().name));
    return (!tight.each || oneMember) && covers(snapshot, tight.domain, tight.names, loose->names);
}

class CapIndex
{
public:
    /// The caps of each limit, which share their scope.
    using Limits = std::vector<std::span<const Cap>>;

    CapIndex(const Snapshot &snapshot, const Limits &limits) : m_snapshot(snapshot)
    {
        QHash<std::size_t, int> uses;
        for (const auto caps : limits) {
            for (const Consumer &consumer : *caps.front().scope)
                ++uses[keyOf(consumer.domain, consumer.names.front().text)];
        }
        for (const auto caps : limits) {
            const Consumer *rarest = nullptr;
            const auto usesOf = [&](const Consumer &c) { return uses.value(keyOf(c.domain, c.names.front().text)); };
            for (const Consumer &consumer : *caps.front().scope) {
                if (!consumer.namesAll() && (!rarest || usesOf(consumer) < usesOf(*rarest)))
                    rarest = &consumer;
            }
            if (!rarest)
                file(caps, keyOf(Domain::None, {}));
            else
                for (const ListedName &listed : rarest->names)
                    file(caps, keyOf(rarest->domain, listed.text));
        }
        for (Bucket &bucket : m_buckets)
            std::ranges::sort(bucket, {}, &Candidate::order);
    }

    /// The first of a limit's caps that tighter ones cover whenever it is active, and one of those.
    std::pair<const Cap *, const Cap *> findUnreachable(std::span<const Cap> caps, bool oneUser) const
    {
        const Buckets buckets = bucketsFor(*caps.front().scope);
        for (const Cap &cap : caps) {
            Question question{cap, oneUser, cap.value->activity};
            if (question.open.occurs() == Overlap::Never)
                continue;
            for (const Bucket *bucket : buckets) {
                if (const Cap *tight = search(*bucket, question))
                    return {&cap, tight};
            }
        }
        return {};
    }

private:
    using Bucket = std::vector<Candidate>;
    using Buckets = QVarLengthArray<const Bucket *, 16>;

    static std::size_t keyOf(Domain domain, std::string_view name)
    {
        return std::hash<std::string_view>()(name) + std::size_t(domain);
    }

    void file(std::span<const Cap> caps, std::size_t key)
    {
        Bucket &bucket = m_buckets[key];
        const Domains narrowed =
            domainsOf(*caps.front().scope | std::views::filter(std::not_fn(&Consumer::countsEveryJob)));
        for (const Cap &cap : caps)
            bucket.push_back({cap.measure, cap.amount.magnitude(), &cap, narrowed});
    }

    Buckets bucketsFor(const Scope &scope) const
    {
        Buckets buckets;
        const auto add = [&](Domain domain, std::string_view name) {
            if (const auto bucket = m_buckets.constFind(keyOf(domain, name)); bucket != m_buckets.constEnd())
                buckets << &*bucket;
        };
        add(Domain::None, {});
        for (const Consumer &consumer : scope) {
            for (const std::string_view name : namesHolding(m_snapshot, consumer.domain, consumer.names.front().text))
                add(consumer.domain, name);
        }
        return buckets;
    }

    const Cap *search(const Bucket &bucket, Question &question) const
    {
        const Cap &cap = question.cap;
        // Thousands of limits under one name would make this quadratic. The tightest are tried first.
        constexpr std::ptrdiff_t mostCandidates = 256;
        const Domains missing = ~domainsOf(*cap.scope);
        const auto first = std::ranges::lower_bound(bucket, cap.measure, {}, &Candidate::measure);
        const auto count = std::min(mostCandidates, bucket.end() - first);
        for (const Candidate &candidate : std::span(first, first + count)) {
            if (candidate.measure != cap.measure || candidate.magnitude >= cap.amount.magnitude())
                break;
            if ((candidate.narrowed & missing).any() || !helpsToCover(*candidate.cap, question))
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
            return std::ranges::all_of(*tight.scope, [&](const Consumer &c) {
                return hasGroups(c.domain) != withGroups || coversConsumer(m_snapshot, c, question);
            });
        };
        // Groups cost the most to compare, so they come last.
        return tight.limit != question.cap.limit && coversThose(false) && tight.resource == question.cap.resource
               && tight.value->activity.overlaps(question.open) != Overlap::Never && coversThose(true);
    }

    const Snapshot &m_snapshot;
    QHash<std::size_t, Bucket> m_buckets;
};

std::string assignmentOf(const Cap &cap)
{
    return std::string(cap.value->keyName()) + " = " + std::string(cap.text);
}

std::string titleOf(const Snapshot &snapshot, const Entry &limit)
{
    return limit.name.empty() ? QFileInfo(snapshot.path(limit.first.file)).fileName().toStdString() + ':'
                                    + std::to_string(snapshot.lineNumber(limit.first))
                              : std::string(limit.name);
}

} // namespace

void checkUnreachableLimits(const Snapshot &snapshot, Findings &findings)
{
    std::vector<Scope> scopes;
    scopes.reserve(snapshot.entries.size());
    std::vector<Cap> caps;
    caps.reserve(2 * snapshot.entries.size());
    HostSpellings spellings(snapshot.cluster->spaceOf(Domain::Host));
    for (const Entry &limit : snapshot.liveEntries(SectionKind::Limit)) {
        if (auto scope = scopeOf(limit, spellings))
            collectCaps(limit, scopes.emplace_back(std::move(*scope)), caps);
    }
    CapIndex::Limits limits;
    for (auto first = caps.begin(); first != caps.end(); first += std::ssize(limits.back()))
        limits.emplace_back(first,
                            std::find_if(first, caps.end(), [&](const Cap &cap) { return cap.limit != first->limit; }));
    const CapIndex index(snapshot, limits);
    for (const auto own : limits) {
        const std::string_view user = undecidedUser(snapshot, *own.front().scope);
        const auto possible = index.findUnreachable(own, !user.empty());
        if (!possible.first)
            continue;
        const auto sure = user.empty() ? possible : index.findUnreachable(own, false);
        const auto [cap, tight] = sure.first ? sure : possible;
        Finding &finding =
            findings.add(sure.first ? Rule::UnreachableLimit : Rule::UnreachableForOneUser, cap->value->line, cap->text,
                         {assignmentOf(*cap), titleOf(snapshot, *tight->limit), assignmentOf(*tight)});
        finding.related = findings.placeOf(*tight->value);
        if (!sure.first)
            finding.arguments.emplace_back(user);
    }
}

} // namespace lsb
