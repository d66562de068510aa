#include "model/cluster/namesets.h"
#include "model/rules/checks.h"

#include <QFileInfo>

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
};

using Scope = std::vector<Consumer>;

struct Cap {
    const Entry *limit;
    const Value *value;
    const Scope *scope;
    /// The key, or the name of a shared resource. Only caps with the same one compare.
    std::string_view resource;
    std::string_view text;
    Amount amount;
};

/// Nothing if the consumers change with time, or one of them is not understood.
std::optional<Scope> scopeOf(const Entry &limit)
{
    if (limit.incomplete || limit.ignored.occurs() != Overlap::Never)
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
        const auto overrides = [&](const Value &later) {
            return later.spec == value.spec && later.activity.overlaps(value.activity) != Overlap::Never;
        };
        constexpr std::ptrdiff_t lookAhead = 64;
        if (std::any_of(&value + 1, &value + std::min(lookAhead, std::to_address(limit.values.end()) - &value),
                        overrides))
            continue;
        const auto add = [&](std::string_view resource, std::string_view text, std::string_view number) {
            if (const auto amount = parseAmount(number);
                amount && !amount->isCpuCount && (amount->suffix.empty() || amount->isPercent()))
                caps.push_back({&limit, &value, &scope, resource, text, *amount});
        };
        if (value.key() != Key::Resource)
            add(value.keyName(), value.text, value.text);
        else
            for (const Pair &pair : parsePairs(value.text).pairs)
                add(pair.name, pair.text, pair.amount);
    }
}

bool coversConsumer(const Snapshot &snapshot, const Consumer &tight, const Scope &scope)
{
    const auto loose = std::ranges::find(scope, tight.domain, &Consumer::domain);
    if (loose == scope.end()) {
        // Jobs need not have an application or a licence project, so "all" of those is not every job.
        return !tight.each && tight.names.size() == 1 && tight.namesAll() && tight.domain != Domain::App
               && tight.domain != Domain::LicProject;
    }
    const bool oneMember =
        loose->each || (loose->names.size() == 1 && isSingle(snapshot, tight.domain, loose->names.front().name));
    return (!tight.each || oneMember) && covers(snapshot, tight.domain, tight.names, loose->names);
}

class CapIndex
{
public:
    CapIndex(const Snapshot &snapshot, const std::vector<Cap> &caps) : m_snapshot(snapshot)
    {
        std::unordered_map<std::size_t, int> uses;
        for (const Cap &cap : caps) {
            for (const Consumer &consumer : *cap.scope)
                ++uses[keyOf(cap, consumer.domain, consumer.names.front().text)];
        }
        for (const Cap &cap : caps) {
            const Consumer *rarest = nullptr;
            const auto usesOf = [&](const Consumer &c) { return uses[keyOf(cap, c.domain, c.names.front().text)]; };
            for (const Consumer &consumer : *cap.scope) {
                if (!consumer.namesAll() && (!rarest || usesOf(consumer) < usesOf(*rarest)))
                    rarest = &consumer;
            }
            if (!rarest)
                m_buckets[keyOf(cap, Domain::None, {})].push_back(&cap);
            else
                for (const ListedName &listed : rarest->names)
                    m_buckets[keyOf(cap, rarest->domain, listed.text)].push_back(&cap);
        }
        for (auto &[key, bucket] : m_buckets)
            std::ranges::sort(bucket, {}, [](const Cap *cap) { return std::pair(cap->amount.magnitude(), cap); });
    }

    /// A tighter cap, if such caps together cover this one whenever it is active.
    const Cap *tighterThan(const Cap &cap) const
    {
        if (cap.value->activity.occurs() == Overlap::Never)
            return nullptr;
        Activity open = cap.value->activity;
        const Cap *found = search(cap, keyOf(cap, Domain::None, {}), open);
        for (auto consumer = cap.scope->begin(); !found && consumer != cap.scope->end(); ++consumer) {
            for (const std::string_view name :
                 namesHolding(m_snapshot, consumer->domain, consumer->names.front().text)) {
                if (!found)
                    found = search(cap, keyOf(cap, consumer->domain, name), open);
            }
        }
        return found;
    }

private:
    static std::size_t keyOf(const Cap &cap, Domain domain, std::string_view name)
    {
        return qHashMulti(0, std::hash<std::string_view>()(cap.resource), cap.amount.isPercent(), int(domain),
                          std::hash<std::string_view>()(name));
    }

    const Cap *search(const Cap &cap, std::size_t key, Activity &open) const
    {
        // Thousands of limits under one name would make this quadratic. The tightest are tried first.
        constexpr int mostCandidates = 256;
        const auto bucket = m_buckets.find(key);
        if (bucket == m_buckets.end())
            return nullptr;
        for (const Cap *tight : bucket->second | std::views::take(mostCandidates)) {
            if (tight->amount.magnitude() >= cap.amount.magnitude())
                break;
            if (tight->limit == cap.limit || tight->resource != cap.resource || tight->value->activity.isUnknown()
                || !std::ranges::all_of(*tight->scope,
                                        [&](const Consumer &c) { return coversConsumer(m_snapshot, c, *cap.scope); }))
                continue;
            open = open & ~tight->value->activity;
            if (open.occurs() == Overlap::Never)
                return tight;
        }
        return nullptr;
    }

    const Snapshot &m_snapshot;
    std::unordered_map<std::size_t, std::vector<const Cap *>> m_buckets;
};

std::string assignmentOf(const Cap &cap)
{
    return std::string(cap.value->keyName()) + " = " + std::string(cap.text);
}

} // namespace

void checkUnreachableLimits(const Snapshot &snapshot, Findings &findings)
{
    std::vector<Scope> scopes;
    scopes.reserve(snapshot.entries.size());
    std::vector<Cap> caps;
    for (const Entry &limit : snapshot.liveEntries(SectionKind::Limit)) {
        if (auto scope = scopeOf(limit))
            collectCaps(limit, scopes.emplace_back(std::move(*scope)), caps);
    }
    const CapIndex index(snapshot, caps);
    const Entry *reported = nullptr;
    for (const Cap &cap : caps) {
        const Cap *tight = cap.limit == reported ? nullptr : index.tighterThan(cap);
        if (!tight)
            continue;
        reported = cap.limit;
        const std::string name = tight->limit->name.empty()
                                     ? QFileInfo(snapshot.path(tight->limit->first.file)).fileName().toStdString() + ':'
                                           + std::to_string(snapshot.lineNumber(tight->limit->first))
                                     : std::string(tight->limit->name);
        findings.add(Rule::UnreachableLimit, cap.value->line, cap.text, {assignmentOf(cap), name, assignmentOf(*tight)})
            .related = findings.placeOf(*tight->value);
    }
}

} // namespace lsb
