#include "model/meaning/limitcaps.h"

#include "model/cluster/cluster.h"

#include <unordered_map>

namespace lsb {

namespace {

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

std::optional<Scope> scopeOf(const Entry &limit, HostSpellings &spellings, std::pmr::memory_resource *memory)
{
    if (limit.incomplete || !limit.ignored.isNever() || (limit.shape == Shape::Horizontal && limit.name.empty()))
        return std::nullopt;
    Scope scope(memory);
    scope.reserve(2);
    for (const Value &value : limit.values) {
        if (!value.spec || !value.isValid())
            return std::nullopt;
        if (!value.spec->isConsumer())
            continue;
        const std::vector<ListedName> names = parseNames(value.text);
        Consumer consumer{
            value.spec->domain, value.spec->role == Role::EachConsumer, {names.begin(), names.end(), memory}};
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
        if (value.inForce.identity() != value.activity.identity())
            continue;
        const auto add = [&](std::string_view resource, std::string_view text, std::string_view number) {
            if (const auto amount = parseAmount(number);
                amount && !amount->isCpuCount && (amount->suffix.empty() || amount->isPercent()))
                caps.push_back({&limit, &value, scope, resource, text,
                                std::hash<std::string_view>()(resource) + std::size_t(amount->isPercent()),
                                amount->magnitude()});
        };
        if (value.key() != Key::Resource)
            add(value.keyName(), value.text, value.text);
        else
            for (const Pair &pair : parsePairs(value.text).pairs)
                add(pair.name, pair.text, pair.amount);
    }
}

} // namespace

LimitCaps::LimitCaps(const Meaning &meaning)
{
    m_scopes.reserve(meaning.entries.size());
    m_caps.reserve(2 * meaning.entries.size());
    HostSpellings spellings(meaning.cluster->spaceOf(Domain::Host));
    for (const Entry &limit : meaning.liveEntries(SectionKind::Limit)) {
        if (auto scope = scopeOf(limit, spellings, &m_memory))
            collectCaps(limit, m_scopes.emplace_back(std::move(*scope)), m_caps);
    }
    for (auto first = m_caps.begin(); first != m_caps.end(); first += std::ssize(m_byLimit.back()))
        m_byLimit.emplace_back(
            first, std::find_if(first, m_caps.end(), [&](const Cap &cap) { return cap.limit != first->limit; }));
}

} // namespace lsb
