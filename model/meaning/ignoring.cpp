#include "model/meaning/ignoring.h"

#include "model/base/parallel.h"
#include "model/meaning/clashindex.h"
#include "model/meaning/validity.h"

#include <unordered_set>

namespace lsb {

namespace {

using Reason = IgnoredPart::Reason;

/// Of a key that is set twice, the last value wins.
void applyOverrides(Entry &entry)
{
    struct Later {
        const KeySpec *key;
        Activity during;
    };
    QVarLengthArray<Later, 16> seen;
    for (Value &value : entry.values | std::views::reverse) {
        value.inForce = value.activity;
        if (entry.shape == Shape::Row || !value.spec || value.state == Value::State::Missing
            || value.activity.isUnknown())
            continue;
        const auto later = std::ranges::find(seen, value.spec, &Later::key);
        if (later == seen.end()) {
            seen.append({value.spec, value.activity});
            continue;
        }
        if (later->during.overlaps(value.activity) != Overlap::Never)
            value.inForce = value.activity & ~later->during;
        later->during = later->during | value.activity;
    }
}

/// "-" and "()" name nobody, while a line that lacks its value was meant to.
bool namesSomeone(const Value &value)
{
    return value.state == Value::State::Missing || value.isFilled();
}

/// Finds the limits whose name an earlier one has.
class LimitNames
{
public:
    explicit LimitNames(const Structure &structure) : m_tree(structure.tree)
    {
        std::vector<std::size_t> hashes;
        for (const Entry &limit : structure.liveEntries(SectionKind::Limit)) {
            for (const Value &name : limit.valuesOf(Key::Name))
                hashes.push_back(hashOf(name));
        }
        m_repeated = repeatedIn(std::move(hashes));
    }

    bool hasRepeats() const { return !m_repeated.empty(); }

    ClashIndex::Clash add(const Entry &limit, const Value &name)
    {
        if (m_repeated.empty() || !m_repeated.contains(hashOf(name)) || !name.isValid() || name.inForce.isNever())
            return {};
        const ClashIndex::Clash clash = m_names.add(std::string(name.text), {&limit, &name});
        return clash && m_tree.areKeptApart(clash.earlier.value->line, name.line) ? ClashIndex::Clash() : clash;
    }

private:
    static std::size_t hashOf(const Value &name) { return std::hash<std::string_view>()(name.text); }

    const Tree &m_tree;
    std::unordered_set<std::size_t> m_repeated;
    ClashIndex m_names;
};

struct Interpretation {
    std::vector<IgnoredPart> ignoredParts;
    std::vector<Fault> faults;
};

class IgnoredPartFinder
{
public:
    IgnoredPartFinder(const Meaning &meaning, LimitNames names) : m_meaning(meaning), m_names(std::move(names)) {}

    Interpretation read(std::span<Entry> entries) &&
    {
        std::vector<Fault> faults;
        for (Entry &entry : entries) {
            if (entry.isExpectation())
                continue;
            validateValues(m_meaning, entry, faults);
            if (!entry.commentedOut)
                read(entry);
        }
        return {std::move(m_found), std::move(faults)};
    }

private:
    void read(Entry &entry)
    {
        if (entry.kind == SectionKind::Unknown)
            return omit(entry, {Reason::UnknownSection});
        if (entry.shape == Shape::Table)
            return readHeaders(entry);
        applyOverrides(entry);
        readRequiredKeys(entry);
        readInvalidValues(entry);
        if (entry.kind == SectionKind::Limit)
            readLimit(entry);
        readTimers(entry);
    }

    void omit(Entry &entry, IgnoredPart ignoredPart, const Activity &during = {})
    {
        ignoredPart.subject.entry = &entry;
        m_found.push_back(ignoredPart);
        if (!during.isUnknown())
            entry.ignored = entry.ignored | during;
    }

    /// A branch that is never active, or whose condition cannot be read, has no times to go by.
    static Activity whileRead(const Entry &entry, const Activity &activity)
    {
        return entry.activity.isNever() ? Activity() : activity;
    }

    void omitValue(Value &value, const IgnoredPart &ignoredPart, const Activity &during)
    {
        m_found.push_back(ignoredPart);
        value.inForce = value.inForce & ~during;
    }

    static bool capsNothing(const Header &header)
    {
        const auto mayCap = [](const Column &column) { return mayBeResource(column.spec, column.text); };
        return !header.broken && std::ranges::none_of(header.columns, mayCap);
    }

    void readHeaders(Entry &table)
    {
        for (const Header &header : m_meaning.headersOf(table)) {
            if (table.kind == SectionKind::Limit && capsNothing(header))
                omit(table, {.reason = Reason::NoResource, .header = &header},
                     m_meaning.tree.branches[header.branch].activity);
        }
    }

    void readRequiredKeys(Entry &entry)
    {
        // An empty limit has a reason of its own, a limit's row needs no name, and an empty row or table says nothing.
        const bool isLimit = entry.kind == SectionKind::Limit;
        const bool isTabular = entry.shape == Shape::Row || sectionSpec(entry.kind).form == Form::Table;
        if ((isLimit && isTabular) || (entry.values.empty() && (isLimit || isTabular)))
            return;
        for (const KeySpec &key : keysOf(entry.kind)) {
            if (key.role == Role::Required)
                readRequiredKey(entry, key);
        }
    }

    void readRequiredKey(Entry &entry, const KeySpec &key)
    {
        const Value *first = nullptr;
        Activity present = Activity::never();
        for (const Value &value : entry.values) {
            if (value.spec != &key)
                continue;
            first = first ? first : &value;
            present = present | value.activity;
        }
        const Activity absent = first ? entry.activity & ~present : Activity();
        if (absent.isNever() || entry.mayHide(&key))
            return;
        omit(entry,
             {.reason = Reason::MissingKey,
              .subject = {&entry, first},
              .certainty = absent.occurs(),
              .missingKey = &key},
             absent);
    }

    /// Without what it guarantees, a pool is nothing, and so is a row of ReservationUsage without its resource.
    void readInvalidValues(Entry &entry)
    {
        for (const Value &value : entry.values) {
            if (value.state != Value::State::Invalid || value.spec->role != Role::Required
                || value.spec->kind == ValueKind::Name)
                continue;
            omit(entry, {Reason::InvalidValue, {&entry, &value}}, whileRead(entry, value.inForce));
        }
    }

    void readLimit(Entry &limit)
    {
        readLimitName(limit);
        // Its keys may belong to two different limits.
        if (limit.shape == Shape::Horizontal && m_meaning.tree.sections[limit.section].crossed)
            return;
        readResources(limit);
        readPerHostAmounts(limit);
        for (Value &value : limit.values) {
            if (value.key() == Key::EligiblePendJobs || value.key() == Key::JobsPerSchedCycle)
                readPendingJobs(limit, value);
        }
    }

    void readLimitName(Entry &limit)
    {
        for (const Value &name : limit.valuesOf(Key::Name)) {
            const ClashIndex::Clash clash = m_names.add(limit, name);
            if (clash && clash.earlier.entry != &limit)
                omit(limit, {Reason::DuplicateName, {&limit, &name}, clash.overlap, clash.earlier}, clash.during);
        }
    }

    void readResources(Entry &limit)
    {
        if (limit.shape == Shape::Row) {
            const Header &header = m_meaning.headers[limit.header];
            if (std::ranges::none_of(limit.values, &Value::isResource) && capsNothing(header))
                omit(limit, {.reason = Reason::NoResource, .header = &header});
        } else if (!limit.incomplete && !timeWithResource(limit)) {
            omit(limit, {limit.values.empty() ? Reason::Empty : Reason::NoResource});
        }
    }

    void readPerHostAmounts(Entry &limit)
    {
        if (std::ranges::none_of(limit.values, needsPerHost))
            return;
        const bool mayHavePerHost = limit.mayHide(Key::PerHost);
        const Activity hosts = limit.activityOf(Key::Hosts, namesSomeone);
        const Activity unfit = mayHavePerHost ? hosts : hosts | ~limit.activityOf(Key::PerHost, namesSomeone);
        for (const Value &value : limit.values | std::views::filter(needsPerHost)) {
            const Reason reason = value.key() == Key::SlotsPerProcessor ? Reason::PerProcessorWithoutPerHost
                                                                        : Reason::PercentWithoutPerHost;
            const Activity during = value.inForce & unfit;
            // In a branch that is never active, the times prove nothing, but a missing key still does.
            const bool dormant = value.activity.isNever() && !limit.find(Key::PerHost) && !mayHavePerHost;
            if (dormant)
                omit(limit, {reason, {&limit, &value}}, whileRead(limit, Activity::never()));
            else if (!during.isNever())
                omit(limit, {reason, {&limit, &value}, during.occurs()}, during);
        }
    }

    bool reachesAll(Domain domain, std::string_view list) const
    {
        return hasGroups(domain) ? m_meaning.cluster->spaceOf(domain).reachesAll(list) : namesAll(parseNames(list));
    }

    /// The cap on pending jobs works only for users and queues that are named.
    void readPendingJobs(const Entry &limit, Value &cap)
    {
        for (const Value &consumer : limit.values | std::views::filter(&Value::isConsumer)) {
            const Domain domain = consumer.spec->domain;
            const bool supported = domain == Domain::User || domain == Domain::Queue;
            const Overlap overlap = consumer.activity.overlaps(cap.inForce);
            if (overlap == Overlap::Never || !namesSomeone(consumer)
                || (supported && !reachesAll(domain, consumer.text)))
                continue;
            const Reason reason = supported ? Reason::BesideAll : Reason::BesideOtherConsumer;
            omitValue(cap, {reason, {&limit, &cap}, overlap, {&limit, &consumer}}, consumer.activity);
        }
    }

    void readTimers(Entry &entry)
    {
        for (Value &timer : entry.values) {
            if (!timer.spec || timer.spec->kind != ValueKind::Minutes || !timer.isValid())
                continue;
            if (!findKey(entry.kind, Key::TimeWindow) || entry.mayHide(Key::TimeWindow))
                return;
            const Activity bare = timer.activity & ~entry.activityOf(Key::TimeWindow);
            if (!bare.isNever())
                omitValue(timer, {Reason::TimerWithoutWindow, {&entry, &timer}, bare.occurs()}, bare);
        }
    }

    const Meaning &m_meaning;
    LimitNames m_names;
    std::vector<IgnoredPart> m_found;
};

} // namespace

void interpret(Meaning &meaning)
{
    Q_ASSERT(meaning.cluster && meaning.ignoredParts.empty());
    const LimitNames names(meaning);
    const auto read = [&](std::size_t begin, std::size_t end) {
        return IgnoredPartFinder(meaning, names).read(std::span(meaning.entries).subspan(begin, end - begin));
    };
    const auto join = [&](const Interpretation &run) {
        std::ranges::copy(run.ignoredParts, std::back_inserter(meaning.ignoredParts));
        std::ranges::copy(run.faults, std::back_inserter(meaning.faults));
    };
    // Only through its name does an entry depend on those before it.
    if (names.hasRepeats())
        join(read(0, meaning.entries.size()));
    else
        inRuns(meaning.entries.size(), read, join);
}

bool mayBeResource(const KeySpec *spec, std::string_view written)
{
    const KeySpec *meant = spec ? spec : nearestKey(SectionKind::Limit, written);
    return !meant || meant->isResource();
}

bool needsPerHost(const Value &value)
{
    if (!value.spec || value.state == Value::State::Missing || value.state == Value::State::Unread)
        return false;
    const bool isPercent = value.spec->kind == ValueKind::Memory && value.text.ends_with('%');
    return isPercent || value.spec->kind == ValueKind::SlotsPerCpu;
}

std::optional<Activity> timeWithResource(const Entry &limit)
{
    std::optional<Activity> capped;
    for (const Value &value : limit.values) {
        if (!mayBeResource(value.spec, value.keyText))
            continue;
        capped = capped ? *capped | value.activity : value.activity;
        if (capped->identity() == limit.activity.identity())
            break;
    }
    return capped;
}

} // namespace lsb
