#include "model/compare/amendments.h"

#include "model/compare/disjointsets.h"

namespace lsb {

namespace {

constexpr std::array kindsWithGroups{Domain::User, Domain::Host};

bool listsTheSame(const NameSpace::Group &a, const NameSpace::Group &b)
{
    return a.timedWords == b.timedWords
           && (a.words == b.words
               || std::set(a.words.begin(), a.words.end()) == std::set(b.words.begin(), b.words.end()));
}

OuterChange changeOfGroup(const Impact &impact, Domain kind, std::string_view name, Versions<bool> exists)
{
    OuterChange change;
    Versions<Names> members;
    for (const Version version : bothVersions)
        (exists[version] ? members[version] : change.leftovers[kind]) = impact.membersOf(version, kind, name);
    change.amendments = {
        GroupAmended{kind, name, exists, members.after - members.before, members.before - members.after}};
    change.names[kind] = members.before.differenceTo(members.after);
    return change;
}

void addGroups(const Impact &impact, Domain kind, std::vector<OuterChange> &changes)
{
    const NameSpace &before = impact.cluster(Version::Before).spaceOf(kind);
    const NameSpace &after = impact.cluster(Version::After).spaceOf(kind);
    if (impact.knowsGroupsOnce(kind))
        return;
    for (const NameSpace::Group &group : after.groups()) {
        const NameSpace::Group *old = before.group(group.name);
        if (old && listsTheSame(*old, group))
            continue;
        if (OuterChange change = changeOfGroup(impact, kind, group.name, {old != nullptr, true});
            !change.names[kind].isEmpty())
            changes.push_back(std::move(change));
    }
    for (const NameSpace::Group &group : before.groups()) {
        if (!after.group(group.name))
            changes.push_back(changeOfGroup(impact, kind, group.name, {true, false}));
    }
}

void addHosts(const Impact &impact, std::vector<OuterChange> &changes)
{
    const Versions<Names> absent{impact.absentHosts(Version::Before), impact.absentHosts(Version::After)};
    if (!absent.differ() || absent.before.isEmpty() || absent.after.isEmpty())
        return;
    OuterChange &change = changes.emplace_back();
    change.amendments = {HostsAmended{absent.before - absent.after, absent.after - absent.before}};
    change.names[Domain::Host] = absent.before.differenceTo(absent.after);
}

void addQueues(const Impact &impact, std::vector<OuterChange> &changes)
{
    for (const Version version : bothVersions) {
        const Cluster &other = impact.cluster(otherThan(version));
        if (!other.complete.contains(Domain::Queue))
            continue;
        for (const std::string_view queue : impact.cluster(version).namesOf(Domain::Queue)) {
            if (!other.knows(Domain::Queue, queue))
                changes.push_back({{QueueAmended{queue, version == Version::After}}});
        }
    }
}

bool isSameCap(const SlotCap *a, const SlotCap *b)
{
    return a->amount == b->amount && a->admitted == b->admitted && a->activity == b->activity;
}

/// The users or hosts that a row takes from other rows.
Names namesTakenBy(const Impact &impact, Version version, const CapRow &row)
{
    if (row.domain == Domain::Host)
        return impact.names().membersOf(impact.cluster(version), Domain::Host, row.hosts);
    const bool takesUsers = row.rank == CapRow::Rank::Own || row.rank == CapRow::Rank::EachMember;
    return row.domain == Domain::User && takesUsers ? impact.membersOf(version, Domain::User, row.subject) : Names();
}

/// All rows with one subject. They are several where they stand under #if.
OuterChange changeOfRows(const Impact &impact, const Versions<std::vector<const CapRow *>> &rows)
{
    const Version shown = rows.after.empty() ? Version::Before : Version::After;
    const CapRow &row = *rows[shown].front();
    std::map<std::string_view, Versions<std::vector<const SlotCap *>>> byKey;
    for (const Version version : bothVersions) {
        for (const CapRow *own : rows[version]) {
            for (const SlotCap &cap : own->caps)
                byKey[cap.origin.key][version].push_back(&cap);
        }
    }
    const bool hasSameTimes = std::ranges::equal(rows.before, rows.after, {}, &CapRow::activity, &CapRow::activity);
    OuterChange change;
    for (const auto &[key, caps] : byKey) {
        if (!hasSameTimes || !std::ranges::equal(caps.before, caps.after, isSameCap))
            change.amendments.emplace_back(CapAmended{&row, key, caps});
    }
    if (hasSameTimes || row.domain == Domain::Queue)
        return change;
    change.names[row.domain] = namesTakenBy(impact, shown, row);
    if (change.amendments.empty() && (rows.before.empty() || rows.after.empty()))
        change.amendments.emplace_back(RowAmended{&row, rows.before.empty()});
    return change;
}

/// The same for all hosts whose own row gets one other number, as when a rack is rebuilt.
struct HostRowChange {
    std::string_view key;
    Versions<std::string_view> amount;

    static std::optional<HostRowChange> of(const OuterChange &change)
    {
        const auto *only = change.amendments.size() == 1 ? std::get_if<CapAmended>(change.amendments.data()) : nullptr;
        if (!only || only->row->domain != Domain::Host || only->row->rank != CapRow::Rank::Own
            || !change.names[Domain::Host].isEmpty())
            return std::nullopt;
        const auto &[before, after] = only->caps;
        if (before.size() != 1 || after.size() != 1 || after.front()->isBar || !only->row->activity.isAlways())
            return std::nullopt;
        return HostRowChange{only->key, {before.front()->amount, after.front()->amount}};
    }

    auto operator<=>(const HostRowChange &) const = default;
};

void addRows(const Impact &impact, std::vector<OuterChange> &changes)
{
    std::map<RowIdentity, Versions<std::vector<const CapRow *>>> bySubject;
    for (const Version version : bothVersions) {
        for (const CapRow &row : impact.cluster(version).capRows) {
            if (!row.isGuess)
                bySubject[RowIdentity::of(row)][version].push_back(&row);
        }
    }
    std::map<std::string_view, std::size_t> ofWholeQueues;
    for (std::size_t index = 0; index < changes.size(); ++index) {
        if (const auto *queue = std::get_if<QueueAmended>(&changes[index].amendments.front()))
            ofWholeQueues[queue->queue] = index;
    }
    std::map<HostRowChange, std::pair<OuterChange, QList<int>>> ofHosts;
    for (const auto &[identity, rows] : bySubject) {
        OuterChange change = changeOfRows(impact, rows);
        if (identity.kind == Domain::Queue && ofWholeQueues.contains(identity.subject)) {
            std::ranges::move(change.amendments,
                              std::back_inserter(changes[ofWholeQueues[identity.subject]].amendments));
        } else if (const std::optional<HostRowChange> alike = HostRowChange::of(change)) {
            auto &[first, hosts] = ofHosts.try_emplace(*alike, std::move(change), QList<int>()).first->second;
            hosts << impact.names().idOf(Domain::Host, identity.subject);
        } else if (!change.amendments.empty()) {
            changes.push_back(std::move(change));
        }
    }
    for (auto &[change, hosts] : ofHosts | std::views::values) {
        std::get<CapAmended>(change.amendments.front()).hosts = Names(hosts);
        changes.push_back(std::move(change));
    }
}

void addOwners(const Impact &impact, std::vector<OuterChange> &changes)
{
    const auto &before = impact.cluster(Version::Before).classOwners;
    for (const auto &[name, owners] : impact.cluster(Version::After).classOwners) {
        if (const auto old = before.find(name); old != before.end() && old->second != owners)
            changes.push_back({{OwnersAmended{name}}});
    }
}

void addAdministrators(const Impact &impact, std::vector<OuterChange> &changes)
{
    Versions<Names> names;
    for (const Version version : bothVersions) {
        if (const std::string &list = impact.cluster(version).administrators; !list.empty())
            names[version] = impact.membersOf(version, Domain::User, list);
    }
    if (impact.cluster(Version::Before).administrators == impact.cluster(Version::After).administrators
        || !names.differ())
        return;
    OuterChange &change = changes.emplace_back();
    change.amendments = {AdministratorsAmended{names.after - names.before, names.before - names.after}};
    change.names[Domain::User] = names.before.differenceTo(names.after);
}

void addHostAttributes(const Impact &impact, std::vector<OuterChange> &changes)
{
    const Cluster &after = impact.cluster(Version::After);
    std::vector<int> ids;
    for (int id = 1; id < std::ssize(after.hostFacts); ++id) {
        if (impact.attributesDiffer(after.hosts.nameOf(id)))
            ids.push_back(id);
    }
    if (ids.empty())
        return;
    OuterChange &change = changes.emplace_back();
    change.names[Domain::Host] = impact.names().membersOf(after, Domain::Host, ids);
    change.amendments = {HostAttributesAmended{change.names[Domain::Host]}};
}

DisjointSets setsWithCommonNames(const std::vector<OuterChange> &changes)
{
    DisjointSets sets(changes.size());
    for (const Domain kind : kindsWithGroups) {
        std::unordered_map<int, std::size_t> firstWithName;
        for (std::size_t index = 0; index < changes.size(); ++index) {
            const Names names = changes[index].names[kind] | changes[index].leftovers[kind];
            if (!names.isFinite())
                continue;
            for (const int id : names.ids())
                sets.join(firstWithName.try_emplace(id, index).first->second, index);
        }
    }
    return sets;
}

OuterChange joinedChange(const std::vector<OuterChange *> &parts)
{
    OuterChange joined;
    for (const Domain kind : kindsWithGroups) {
        std::vector<const Names *> names;
        std::vector<const Names *> leftovers;
        for (const OuterChange *part : parts) {
            names.push_back(&part->names[kind]);
            leftovers.push_back(&part->leftovers[kind]);
        }
        joined.leftovers[kind] = Names::unionOf(leftovers);
        joined.names[kind] = Names::unionOf(names) - joined.leftovers[kind];
    }
    for (OuterChange *part : parts)
        std::ranges::move(part->amendments, std::back_inserter(joined.amendments));
    return joined;
}

std::vector<OuterChange> joinedByNames(std::vector<OuterChange> changes)
{
    DisjointSets sets = setsWithCommonNames(changes);
    std::map<std::size_t, std::vector<OuterChange *>> parts;
    for (std::size_t index = 0; index < changes.size(); ++index)
        parts[sets.firstOf(index)].push_back(&changes[index]);
    std::vector<OuterChange> joined;
    std::ranges::transform(parts | std::views::values, std::back_inserter(joined), joinedChange);
    return joined;
}

} // namespace

std::vector<OuterChange> outerChangesOf(const Impact &impact)
{
    std::vector<OuterChange> changes;
    if (impact.clustersDiffer()) {
        addHosts(impact, changes);
        for (const Domain kind : kindsWithGroups)
            addGroups(impact, kind, changes);
        addQueues(impact, changes);
        addRows(impact, changes);
        addOwners(impact, changes);
        addAdministrators(impact, changes);
        addHostAttributes(impact, changes);
    }
    const Versions<MemoryUnit> unit{impact.snapshot(Version::Before).unitOf(Key::Mem),
                                    impact.snapshot(Version::After).unitOf(Key::Mem)};
    if (unit.differ())
        changes.push_back({{UnitAmended{unit}}});
    if (const MeaningChange *order = impact.diff().poolOrder())
        changes.push_back({{PoolOrderAmended{order}}});
    return joinedByNames(std::move(changes));
}

} // namespace lsb
