#include "model/compare/attribution.h"

namespace lsb {

namespace {

template <typename Key>
void addFound(const std::map<Key, std::size_t> &positions, const Key &key, Attribution::Positions &found)
{
    if (const auto position = positions.find(key); position != positions.end())
        found.insert(position->second);
}

} // namespace

Attribution::Attribution(const Impact &impact, const std::vector<OuterChange> &changes)
    : m_impact(impact), m_changes(changes)
{
    for (std::size_t position = 0; position < changes.size(); ++position) {
        const OuterChange &change = changes[position];
        for (const Domain kind : consumerKinds) {
            const Names names = change.names[kind] | change.leftovers[kind];
            if (!names.isFinite()) {
                m_open[kind].push_back(position);
                continue;
            }
            for (const int id : names.ids())
                m_byName[kind][id] = position;
        }
        for (const CapAmended *cap : allOf<CapAmended>(change.amendments))
            noteRows(*cap, position);
        if (!allOf<HostAttributesAmended>(change.amendments).empty())
            m_ofAttributes = {position};
        for (const QueueAmended *queue : allOf<QueueAmended>(change.amendments))
            m_byQueue[queue->queue] = position;
        for (const OwnersAmended *owners : allOf<OwnersAmended>(change.amendments))
            m_byClass[owners->serviceClass] = position;
        if (!allOf<HostsAmended>(change.amendments).empty())
            m_ofHosts = {position};
        if (!allOf<UnitAmended>(change.amendments).empty())
            m_ofUnit = {position};
        if (!allOf<PoolOrderAmended>(change.amendments).empty())
            m_ofOrder = {position};
    }
}

void Attribution::noteRows(const CapAmended &cap, std::size_t position)
{
    m_byRow[RowIdentity::of(*cap.row)] = position;
    for (const int host : cap.hosts.ids())
        m_byHostRow[host] = position;
    if (cap.key == "MXJ")
        m_ofSizes.emplace_back(position, cap.hosts.isEmpty() ? hostsOf(*cap.row) : cap.hosts);
}

Names Attribution::hostsOf(const CapRow &row) const
{
    return row.rank == CapRow::Rank::Own || row.rank == CapRow::Rank::EachMember
               ? m_impact.membersOf(Version::After, Domain::Host, row.subject)
               : Names::all();
}

Attribution::Positions Attribution::resizing(const Names &hosts) const
{
    Positions found;
    for (const auto &[position, own] : m_ofSizes) {
        if (own.intersects(hosts))
            found.insert(position);
    }
    return found;
}

Attribution::Positions Attribution::rewriting(const Effect &effect) const
{
    Positions found;
    for (const std::vector<const Cap *> *caps : {&effect.caps.before, &effect.caps.after, &effect.movedCaps}) {
        for (const Cap *cap : *caps) {
            if (cap->row && cap->row->domain == Domain::Host && cap->row->rank == CapRow::Rank::Own)
                addFound(m_byHostRow, m_impact.names().idOf(Domain::Host, cap->row->subject), found);
            if (cap->row)
                addFound(m_byRow, RowIdentity::of(*cap->row), found);
            else if (cap->type == Cap::Type::Absence && cap->jobs[Domain::Host])
                found.insert(m_ofHosts.begin(), m_ofHosts.end());
            else if (cap->type == Cap::Type::Absence)
                addFound(m_byQueue, cap->subject, found);
        }
    }
    return found;
}

Attribution::Positions Attribution::about(Domain kind, const Names &names) const
{
    Positions found;
    if (!names.isFinite()) {
        for (const auto &[id, position] : m_byName[kind]) {
            if (names.contains(id))
                found.insert(position);
        }
    } else if (!m_byName[kind].empty()) {
        for (const int id : names.ids()) {
            if (const auto position = m_byName[kind].find(id); position != m_byName[kind].end())
                found.insert(position->second);
        }
    }
    for (const std::size_t position : m_open[kind]) {
        if (m_changes[position].names[kind].intersects(names))
            found.insert(position);
    }
    return found;
}

Attribution::Positions Attribution::behind(const Fact &fact) const
{
    Positions found;
    if (const auto *moved = std::get_if<HostsMoved>(&fact)) {
        found = about(Domain::Host, moved->hosts);
        return found.empty() ? m_ofOrder : found;
    }
    if (const auto *right = std::get_if<RightMoved>(&fact)) {
        const auto isAllAbout = [&](Domain kind, const Names &names) {
            found = about(kind, names);
            return !found.empty() && names.isWithin(m_changes[*found.begin()].names[kind]);
        };
        return isAllAbout(Domain::User, right->users) || isAllAbout(Domain::Host, right->hosts)
                   ? found
                   : about(Domain::User, right->users);
    }
    if (const auto *list = std::get_if<MembersChanged>(&fact)) {
        addFound(m_byClass, list->serviceClass, found);
        return found.empty() ? about(list->kind, list->members.before.differenceTo(list->members.after)) : found;
    }
    const auto *meaning = std::get_if<MeaningMoved>(&fact);
    if (meaning && meaning->in == MeaningMoved::In::HostAttributes)
        return m_ofAttributes;
    return meaning && meaning->in == MeaningMoved::In::MemoryUnit ? m_ofUnit : found;
}

/// For a cap that has no counterpart in the other version.
Attribution::Positions Attribution::behindCap(const Cap &cap) const
{
    if (isMemory(cap.resource) && !m_ofUnit.empty())
        return m_ofUnit;
    for (const Domain kind : {Domain::User, Domain::Host}) {
        if (!cap.jobs[kind])
            continue;
        const Names &names = cap.jobs[kind]->listed;
        // A list of all but some names is about those.
        if (Positions found = about(kind, Names::of(names.ids())); !found.empty())
            return found;
    }
    return {};
}

Attribution::Positions Attribution::behind(const Effect &effect, const std::vector<Regrouping> &regroupings) const
{
    Positions found;
    std::set<const Cap *> regrouped;
    for (const Regrouping &regrouping : regroupings) {
        found.merge(about(regrouping.kind, regrouping.movedNames()));
        regrouped.insert({regrouping.cap.before, regrouping.cap.after});
    }
    for (const Version version : bothVersions) {
        for (const Cap *cap : effect.caps[version]) {
            if (!regrouped.contains(cap))
                found.merge(behindCap(*cap));
        }
    }
    for (const Fact &fact : effect.facts)
        found.merge(behind(fact));
    return found;
}

/// The change whose names hold all that the words do.
std::optional<std::size_t> Attribution::holding(Version version, Domain kind, std::span<const std::string> words) const
{
    Names names;
    for (const std::string &word : words)
        names = names | m_impact.names().membersOfWord(m_impact.cluster(version), kind, word);
    const Positions found = about(kind, names);
    if (found.size() != 1)
        return std::nullopt;
    const OuterChange &change = m_changes[*found.begin()];
    const bool isAllItsOwn = names.isWithin(change.names[kind] | change.leftovers[kind]);
    return isAllItsOwn ? std::optional(*found.begin()) : std::nullopt;
}

std::optional<std::size_t> Attribution::absorbingWhole(const EntryPair &pair) const
{
    for (const Value &value : pair.shown().values) {
        if (!value.spec || value.spec->kind != ValueKind::Names || !hasGroups(value.spec->domain))
            continue;
        const ListChange list = ListChange::between({}, value.text);
        if (const auto found = holding(pair.shownVersion(), value.spec->domain, list.included.after))
            return found;
    }
    return std::nullopt;
}

std::optional<std::size_t> Attribution::absorbingList(Domain kind, const ListChange &list) const
{
    std::set<std::optional<std::size_t>> found;
    for (const Version version : bothVersions) {
        for (const std::vector<std::string> *words : {&list.included[version], &list.excluded[version]}) {
            if (!words->empty())
                found.insert(holding(version, kind, *words));
        }
    }
    return found.size() == 1 ? *found.begin() : std::nullopt;
}

std::optional<std::size_t> Attribution::absorbing(const EntryPair &pair) const
{
    if (!m_impact.clustersDiffer())
        return std::nullopt;
    if (!pair.isInBoth())
        return absorbingWhole(pair);
    std::set<std::optional<std::size_t>> found;
    for (const MeaningChange &change : pair.changes) {
        const KeySpec *key = change.spec;
        const bool isList =
            key && key->kind == ValueKind::Names && hasGroups(key->domain) && change.before && change.after;
        found.insert(isList ? absorbingList(key->domain, change.list()) : std::nullopt);
    }
    return found.size() == 1 ? *found.begin() : std::nullopt;
}

std::optional<std::size_t> Attribution::absorbing(const OuterChange &change) const
{
    std::set<std::optional<std::size_t>> found;
    for (const Amendment &amendment : change.amendments) {
        const auto *key = std::get_if<CapAmended>(&amendment);
        if (!key || key->caps.before.size() != 1 || key->caps.after.size() != 1)
            return std::nullopt;
        const SlotCap &before = *key->caps.before.front();
        const SlotCap &after = *key->caps.after.front();
        if (!after.isBar || !hasGroups(after.kind))
            return std::nullopt;
        found.insert(absorbingList(after.kind, ListChange::between(before.admitted, after.admitted)));
    }
    return found.size() == 1 ? *found.begin() : std::nullopt;
}

} // namespace lsb
