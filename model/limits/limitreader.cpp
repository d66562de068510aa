#include "model/limits/capreaders.h"
#include "parser/values.h"

namespace lsb {

namespace {

using Trust = Cap::Trust;

std::string_view percentResourceOf(Key key)
{
    if (key == Key::Mem)
        return "MEM%";
    return key == Key::Swp ? "SWP%" : "TMP%";
}

class LimitReader
{
public:
    LimitReader(const Meaning &meaning, NameTable &names, std::vector<Cap> &caps)
        : m_meaning(meaning), m_cluster(*meaning.cluster), m_names(names), m_caps(caps)
    {
    }

    void read(const Structure &files)
    {
        for (const Entry &limit : files.liveEntries(SectionKind::Limit)) {
            if (!limit.ignored.isAlways())
                read(files, limit);
        }
        for (const Statement &unread : files.tree.unreadLines) {
            m_caps.push_back({.type = Cap::Type::Unread,
                              .trust = Trust::Possible,
                              .during = files.tree.branches[unread.branch].activity.orAlways(),
                              .files = &files,
                              .text = files.line(unread.line).code});
        }
    }

private:
    /// A cap without an amount for each time in which the limit counts other jobs.
    using Scopes = QVarLengthArray<Cap, 1>;

    void read(const Structure &files, const Entry &limit)
    {
        Scopes scopes;
        Cap &blank = scopes.emplace_back(Cap{.during = limit.activity.orAlways(), .files = &files, .limit = &limit});
        if (!limit.ignored.isNever())
            blank.during = blank.during & ~limit.ignored;
        const bool isPartlyUnread =
            limit.incomplete || limit.broken
            || std::ranges::any_of(limit.values, [](const Value &value) { return !value.spec; });
        if (isPartlyUnread || limit.activity.isUnknown())
            blank.trust = Trust::Possible;
        else if (m_cluster.lacksLimitModule)
            blank.trust = Trust::Likely;

        Kinds done = 0;
        for (const Value &value : limit.values) {
            if (value.isConsumer()
                && (std::exchange(done, done | bitOf(value.spec->domain)) & bitOf(value.spec->domain)) == 0)
                narrow(scopes, limit, value.spec->domain);
        }
        for (const Cap &scope : scopes) {
            for (const Value &value : limit.values) {
                if (value.isResource() && value.isFilled())
                    addAmounts(scope, value);
            }
            if (isPartlyUnread)
                markUnread(m_caps.emplace_back(scope));
        }
    }

    void narrow(Scopes &scopes, const Entry &limit, Domain kind)
    {
        QVarLengthArray<const Value *, 2> lists;
        for (const Value &value : limit.values) {
            if (value.isConsumer() && value.spec->domain == kind
                && (value.isFilled() || value.state == Value::State::Missing))
                lists << &value;
        }
        if (lists.size() == 1 && lists.front()->activity.identity() == limit.activity.identity()) {
            for (Cap &scope : scopes)
                narrow(scope, *lists.front());
            return;
        }
        Activity named = Activity::never();
        bool hasConflict = false;
        for (const Value *list : lists) {
            hasConflict |= named.overlaps(timeOf(*list)) != Overlap::Never;
            named = named | timeOf(*list);
        }
        for (Cap &scope : std::exchange(scopes, {})) {
            if (hasConflict)
                scope.trust = Trust::Possible;
            for (const Value *list : lists) {
                if (scope.during.overlaps(timeOf(*list)) == Overlap::Never)
                    continue;
                scopes << scope;
                scopes.back().during = scope.during & timeOf(*list);
                narrow(scopes.back(), *list);
            }
            scope.during = scope.during & ~named;
            if (!scope.during.isNever())
                scopes << scope;
        }
    }

    static Activity timeOf(const Value &value) { return (value.inForce & value.activity).orAlways(); }

    void narrow(Cap &scope, const Value &list)
    {
        const Domain kind = list.spec->domain;
        const NameSet *set =
            list.isValid() ? m_names.list(m_cluster, kind, list.text) : m_names.unreadable(kind, list.text);
        scope.jobs[kind] = kind == Domain::User ? withoutGroupChoosers(m_cluster, m_names, set) : set;
        scope.each |= list.spec->role == Role::EachConsumer ? bitOf(kind) : 0;
        if (list.activity.isUnknown())
            scope.trust = Trust::Possible;
    }

    void addAmounts(const Cap &scope, const Value &value)
    {
        Activity during = scope.during & timeOf(value);
        if (during.isNever())
            return;
        Cap &cap = m_caps.emplace_back(scope);
        cap.value = &value;
        cap.text = value.text;
        cap.during = std::move(during);
        if (value.activity.isUnknown())
            cap.trust = Trust::Possible;
        if (value.spec->kind != ValueKind::Resources)
            readNumber(cap, value);
        else if (value.isValid())
            splitLastByResource();
        else
            markUnread(cap);
    }

    void splitLastByResource()
    {
        Cap cap = std::move(m_caps.back());
        m_caps.pop_back();
        for (const Pair &pair : parsePairs(cap.text).pairs) {
            cap.resource = pair.name;
            cap.text = pair.text;
            cap.amount = double(wholeNumber(pair.amount).value_or(0));
            m_caps.push_back(cap);
        }
    }

    void readNumber(Cap &cap, const Value &value) const
    {
        const CappedAmount read = CappedAmount::of(m_meaning, value);
        cap.resource = read.resource;
        if (!read.amount)
            return markUnread(cap);
        cap.amount = *read.amount;
        // The reference neither allows nor forbids a unit.
        if (read.hasOwnUnit)
            cap.trust = std::max(cap.trust, Trust::Likely);
    }

    static void markUnread(Cap &cap)
    {
        cap.type = Cap::Type::Unread;
        cap.trust = Trust::Possible;
    }

    const Meaning &m_meaning;
    const Cluster &m_cluster;
    NameTable &m_names;
    std::vector<Cap> &m_caps;
};

} // namespace

CappedAmount CappedAmount::of(const Meaning &meaning, const Value &value)
{
    const KeySpec &key =
        value.spec->successor == Key::Other ? *value.spec : *findKey(SectionKind::Limit, value.spec->successor);
    const std::optional<Amount> amount = value.isValid() ? parseAmount(value.text) : std::nullopt;
    if (!amount || amount->isCpuCount)
        return {key.spelling};
    const double number = double(amount->whole) + double(amount->fraction) / Amount::scale;
    if (amount->isPercent())
        return {percentResourceOf(key.key), number};
    if (key.kind != ValueKind::Memory)
        return {key.spelling, number};
    const std::optional<MemoryUnit> written = parseMemoryUnit(amount->suffix);
    return {key.spelling, number * kilobytesPer(written.value_or(meaning.unitOf(key.key))), written.has_value()};
}

const NameSet *withoutGroupChoosers(const Cluster &cluster, NameTable &names, const NameSet *users)
{
    if (cluster.groupChoosers.empty() || !users->namesGroup || users->namesAll)
        return users;
    QList<int> ids;
    // Whether a cap holds for them changes with the groups that they can choose.
    std::size_t choices = 0;
    for (const auto &[chooser, groups] : cluster.groupChoosers) {
        const int id =
            chooser == NameSpace::stranger ? 0 : names.membersOf(cluster, Domain::User, {&chooser, 1}).ids().front();
        if (id != 0 && !users->listed.contains(id))
            continue;
        ids << id;
        choices += qHashMulti(0, id, groups);
    }
    if (ids.isEmpty())
        return users;
    const Names choosers = ids.contains(0) ? Names::all() : Names(ids);
    NameSet set = users->without({.isSettled = false, .possible = choosers, .included = {choices}});
    set.text = users->text;
    return names.kept(std::move(set));
}

void readLimits(const Meaning &meaning, NameTable &names, std::vector<Cap> &caps)
{
    LimitReader reader(meaning, names, caps);
    reader.read(meaning);
    if (meaning.cluster->globalPolicies)
        reader.read(*meaning.cluster->globalPolicies);
}

} // namespace lsb
