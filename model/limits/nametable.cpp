#include "model/limits/nametable.h"

#include "model/cluster/bitarrays.h"
#include "model/cluster/hostranges.h"
#include "parser/text.h"
#include "parser/values.h"

namespace lsb {

namespace {

bool isOptional(Domain kind)
{
    return kind == Domain::App || kind == Domain::LicProject;
}

bool isOneName(std::string_view list)
{
    return !list.empty() && !list.starts_with('~') && std::ranges::none_of(list, isBlank)
           && withoutParentheses(list).size() == list.size();
}

NameSet doubtful(const Names &sure, const Names &listed, const Names &possible, std::size_t cause = 0)
{
    return {.listed = listed,
            .isSettled = false,
            .sure = sure,
            .possible = possible,
            .included = {qHashMulti(cause, sure.hash(), listed.hash())}};
}

} // namespace

NameTable::NameTable(std::vector<ClusterPointer> clusters, std::span<const std::string> hosts)
    : m_clusters(std::move(clusters))
{
    Q_ASSERT(m_clusters.size() == 1 || m_clusters.size() == 2);
    const NameSpace &known = m_clusters.back()->hosts;
    for (const std::string &host : hosts) {
        if (known.knows(host) || known.isAmbiguous(host) || isRemoteHost(host))
            continue;
        if (!m_hosts)
            m_hosts = known;
        m_hosts->addMember(host);
    }
    if (m_hosts)
        m_hosts->resolve();
    for (const Domain kind : consumerKinds) {
        m_kinds[kind].firstOwn = hasGroups(kind) ? spaceOf(*m_clusters.back(), kind).size() : 1;
        m_kinds[kind].any = NameSet::of(isOptional(kind) ? Names::all() | Names::all(Names::Outside) : Names::all());
    }
}

const NameSpace &NameTable::spaceOf(const Cluster &cluster, Domain kind) const
{
    return kind == Domain::Host && m_hosts && &cluster == m_clusters.back().get() ? *m_hosts : cluster.spaceOf(kind);
}

std::string_view NameTable::copyOf(std::string_view text)
{
    char *copy = static_cast<char *>(m_room.allocate(text.size() + 1, 1));
    return {copy, text.copy(copy, text.size())};
}

int NameTable::idOfKey(Domain kind, std::string_view key, std::string_view name, Names::Sort sort)
{
    Kind &own = m_kinds[kind];
    Key hashed(key);
    if (const int known = own.ids[sort].value(hashed))
        return known;
    const int id = Names::idOf(own.firstOwn + int(own.names.size()), sort);
    own.names.emplace_back(copyOf(name), sort);
    hashed.text = key == name ? own.names.back().first : copyOf(key);
    return *own.ids[sort].insert(hashed, id);
}

int NameTable::idOf(Domain kind, std::string_view name, Names::Sort sort)
{
    if (!hasGroups(kind))
        return idOfKey(kind, name, name, sort);
    const NameSpace &space = spaceOf(*m_clusters.back(), kind);
    const int index = sort == Names::One ? space.idOf(name) : NameSpace::stranger;
    return index == NameSpace::stranger ? idOfKey(kind, space.keyOf(name), name, sort) : Names::idOf(index);
}

Names NameTable::membersOf(const Cluster &cluster, Domain kind, std::span<const int> ids)
{
    const bool isNewest = &cluster == m_clusters.back().get();
    QList<int> own;
    own.reserve(std::ssize(ids));
    for (const int id : ids)
        own << (isNewest ? Names::idOf(id) : idOf(kind, cluster.spaceOf(kind).nameOf(id)));
    return Names(std::move(own));
}

std::string_view NameTable::nameOf(Domain kind, int id) const
{
    const Kind &own = m_kinds[kind];
    const int index = Names::indexOf(id);
    if (index >= own.firstOwn)
        return own.names[index - own.firstOwn].first;
    return index == 0 ? std::string_view("*") : spaceOf(*m_clusters.back(), kind).nameOf(index);
}

std::vector<int> NameTable::knownAmong(Domain kind, const Names &names) const
{
    std::vector<int> ids;
    if (!names.hasAll(Names::One)) {
        std::ranges::copy_if(names.ids(), std::back_inserter(ids),
                             [](int id) { return Names::sortOf(id) == Names::One; });
        return ids;
    }
    const Kind &own = m_kinds[kind];
    for (int index = 1; index < own.firstOwn + std::ssize(own.names); ++index) {
        const bool isOne = index < own.firstOwn || own.names[index - own.firstOwn].second == Names::One;
        if (isOne && names.contains(Names::idOf(index)))
            ids.push_back(Names::idOf(index));
    }
    return ids;
}

const NameSet *NameTable::list(const Cluster &cluster, Domain kind, std::string_view text)
{
    const bool isWord = isOneName(text);
    if (isWord && !hasGroups(kind) && text != "all")
        return single(kind, text);
    auto &lists = m_kinds[kind].lists[int(&cluster == m_clusters.back().get())];
    const Key key(text);
    if (const NameSet *known = lists.value(key))
        return known;
    NameSet set = isWord ? word(cluster, kind, text) : combined(cluster, kind, parseNames(text));
    set.text = text;
    return *lists.insert(key, kept(std::move(set)));
}

const NameSet *NameTable::single(Domain kind, std::string_view name)
{
    const int id = idOf(kind, name);
    std::vector<const NameSet *> &singles = m_kinds[kind].singles;
    singles.resize(m_kinds[kind].firstOwn + m_kinds[kind].names.size());
    const NameSet *&known = singles[Names::indexOf(id)];
    if (!known) {
        NameSet set = NameSet::of(Names::of(id));
        set.text = name;
        known = kept(std::move(set));
    }
    return known;
}

NameSet NameTable::combined(const Cluster &cluster, Domain kind, std::span<const ListedName> names)
{
    std::array<QVarLengthArray<const NameSet *>, 2> words;
    for (const ListedName &listed : names)
        words[int(listed.isExcluded())] << list(cluster, kind, listed.name);
    if (words[1].isEmpty())
        return NameSet::unionOf(words[0]);
    return NameSet::unionOf(words[0]).without(NameSet::unionOf(words[1]));
}

const NameSet *NameTable::kept(NameSet &&set)
{
    set.number = int(m_sets.size());
    return &m_sets.emplace_back(std::move(set));
}

const NameSet *NameTable::unreadable(Domain kind, std::string_view text)
{
    return kept(undecided(kind, text));
}

const NameSet *NameTable::asked(Domain kind, std::string_view name)
{
    const Cluster &cluster = *m_clusters.back();
    const bool isHost = kind == Domain::Host;
    const NameSpace &space = spaceOf(cluster, kind);
    if ((hasGroups(kind) && (space.group(name) || name.ends_with('/'))) || (isHost && space.isAmbiguous(name)))
        return list(cluster, kind, name);
    const Names::Sort sort = isHost && isRemoteHost(name) ? Names::Outside : Names::One;
    NameSet set = NameSet::of(Names::of(idOf(kind, name, sort)));
    set.text = name;
    return kept(std::move(set));
}

/// A word that may stand for any number of names, beside those that it holds for sure.
NameSet NameTable::undecided(Domain kind, std::string_view text, const Names &sure)
{
    const Names listed = sure | Names::of(idOf(kind, text, Names::Unlisted));
    NameSet set = doubtful(listed, listed, Names::all());
    set.text = text;
    return set;
}

NameSet NameTable::word(const Cluster &cluster, Domain kind, std::string_view text)
{
    if (text == "all") {
        NameSet set = kind == Domain::App && cluster.hasDefaultApplication ? any(kind) : NameSet::of(Names::all());
        set.namesAll = true;
        return set;
    }
    const NameSpace &space = spaceOf(cluster, kind);
    if (const NameSpace::Group *named = space.group(text))
        return group(cluster, kind, *named);
    if (kind == Domain::Host && (containsAny(text, "*[") || isRemoteHost(text) || space.isAmbiguous(text)))
        return hostWord(cluster, text);
    if (kind == Domain::User && text.ends_with('/'))
        return undecided(kind, text);
    const Names one = Names::of(idOf(kind, text));
    return space.isSingle(text) ? NameSet::of(one) : undecided(kind, text, one);
}

/// A remote host, a pattern, a range, or a short name that several hosts have.
NameSet NameTable::hostWord(const Cluster &cluster, std::string_view text)
{
    const Names remote = Names::all(Names::Outside);
    if (text == "allremote")
        return NameSet::of(remote);
    if (isRemoteHost(text)) {
        const Names own = Names::of(idOf(Domain::Host, text, Names::Outside));
        return text.starts_with("all@") ? doubtful(own, own, remote) : NameSet::of(own);
    }
    // IBM does not list lsb.resources among the files that take ranges.
    QList<int> ids;
    for (const std::string &name : expandRange(contains(text, "[") && !contains(text, "*") ? text : "[]", longestRange))
        ids << idOf(Domain::Host, name);
    if (ids.isEmpty() || !cluster.hosts.groupsComplete)
        return undecided(Domain::Host, text);
    const Names range(std::move(ids));
    return doubtful({}, range, range);
}

NameSet NameTable::group(const Cluster &cluster, Domain kind, const NameSpace::Group &group)
{
    const auto namesIn = [&](const QBitArray &bits) {
        const bool hasStrangers = bits.testBit(NameSpace::stranger);
        const Names differing = membersOf(cluster, kind, positionsUnlike(bits, hasStrangers));
        return hasStrangers ? Names::all() - differing : differing;
    };
    const Names sure = namesIn(group.members.sure);
    NameSet set = NameSet::of(sure);
    // Where all hosts are listed, a pattern holds just those that it fits.
    QBitArray real = group.members.possible;
    if (kind == Domain::Host && cluster.listsAllHosts)
        real.setBit(NameSpace::stranger, group.members.sure.testBit(NameSpace::stranger));
    if (group.members.sure != real || group.holdsRemote) {
        const Names possible =
            namesIn(group.members.possible) | (group.holdsRemote ? Names::all(Names::Outside) : Names());
        const std::string key = group.name + std::to_string(group.doubt);
        const bool hasUnlisted = sure.isFinite() && !possible.isFinite();
        const Names own = hasUnlisted ? sure | Names::of(idOfKey(kind, key, group.name, Names::Unlisted)) : sure;
        set = doubtful(own, hasUnlisted ? own : possible, possible, group.doubt);
    }
    if (!sure.isFinite() && !sure.ids().empty())
        set.sure = set.sure - Names::all(Names::Unlisted);
    set.namesGroup = true;
    return set;
}

} // namespace lsb
