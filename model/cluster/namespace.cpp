#include "model/cluster/namespace.h"

#include "model/base/codec.h"
#include "model/cluster/bitarrays.h"
#include "model/cluster/hostranges.h"

#include <QHash>

#include <algorithm>
#include <set>

namespace lsb {

void NameSpace::treatAsHosts(std::vector<std::string> strippedDomains)
{
    m_hosts = true;
    m_strippedDomains = std::move(strippedDomains);
}

void NameSpace::addAlias(std::string_view alias, std::string_view name)
{
    m_aliases.try_emplace(plainKeyOf(alias), plainKeyOf(name));
}

std::string NameSpace::keyOf(std::string_view name) const
{
    std::string key = plainKeyOf(name);
    if (const auto alias = m_aliases.find(key); alias != m_aliases.end())
        key = alias->second;
    const std::size_t dot = key.find('.');
    if (!m_hosts || (m_longNames.empty() && dot == std::string::npos) || m_ids.contains(key)
        || m_groupIds.contains(key))
        return key;
    if (m_longNames.count(key) == 1)
        return m_longNames.find(key)->second;
    std::string label = key.substr(0, dot);
    return m_ids.contains(label) && !containsAny(key, "@*[") ? label : key;
}

bool NameSpace::isSingle(std::string_view name) const
{
    const bool isWide = name == "all" || isUnixGroup(name) || name == "allremote" || name.starts_with("all@");
    return !isWide && !group(name) && (groupsComplete || (m_hosts && knows(name)));
}

bool NameSpace::reachesAll(std::string_view list) const
{
    return std::ranges::any_of(parseNames(list), [this](const ListedName &listed) {
        const Group *named = group(listed.text);
        return listed.text == "all" || (named && named->holdsAll);
    });
}

std::string NameSpace::plainKeyOf(std::string_view name) const
{
    if (!m_hosts)
        return std::string(name.substr(0, name.size() - int(isUnixGroup(name))));
    for (const std::string &domain : m_strippedDomains) {
        if (name.size() > domain.size() && sameWord(name.substr(name.size() - domain.size()), domain))
            return upperCased(name.substr(0, name.size() - domain.size()));
    }
    return upperCased(name);
}

int NameSpace::addMember(std::string_view name)
{
    const auto [id, isNew] = m_ids.try_emplace(keyOf(name), size());
    if (!isNew)
        return id->second;
    m_names.emplace_back(name);
    if (const std::size_t dot = id->first.find('.'); m_hosts && dot != std::string::npos)
        m_longNames.emplace(id->first.substr(0, dot), id->first);
    return id->second;
}

std::vector<int> NameSpace::addMembers(std::string_view word)
{
    if (!m_hosts || !containsAny(word, "[*"))
        return {addMember(word)};
    std::vector<std::string> names;
    if (!appendRange(word, mostExpandedNames - m_expanded, names)) {
        m_truncated = true;
        // What was tried counts, or many such ranges would take very long.
        m_expanded = int(std::min<std::size_t>(mostExpandedNames, m_expanded + names.size()));
        return {};
    }
    m_expanded += int(names.size());
    std::vector<int> ids;
    for (const std::string &name : names) {
        if (!contains(name, "*")) {
            ids.push_back(addMember(name));
            continue;
        }
        while (m_patterns.size() < size())
            m_patterns.add(keyOf(m_names[m_patterns.size()]));
        std::ranges::remove_copy(m_patterns.matches(keyOf(name)), std::back_inserter(ids), stranger);
    }
    return ids;
}

void NameSpace::addGroup(std::string_view name, std::string_view members, const Activity &activity)
{
    const auto [index, isNew] = m_groupIds.try_emplace(plainKeyOf(name), int(m_groups.size()));
    if (isNew)
        m_groups.push_back({std::string(name), {}});
    Group &added = m_groups[index->second];
    for (const std::string_view word : words(withoutParentheses(members))) {
        if (activity.isAlways()) {
            added.words.emplace_back(word);
        } else {
            Activity &listed = added.timedWords.try_emplace(std::string(word), Activity::never()).first->second;
            listed = listed | activity;
        }
    }
}

int NameSpace::idOf(std::string_view name) const
{
    const auto id = m_ids.find(keyOf(name));
    return id == m_ids.end() ? stranger : id->second;
}

const NameSpace::Group *NameSpace::group(std::string_view name) const
{
    const auto index = m_groupIds.find(plainKeyOf(name));
    return index == m_groupIds.end() ? nullptr : &m_groups[index->second];
}

NameSpace::Term NameSpace::termFor(std::string_view word)
{
    Term term{word.starts_with('~')};
    word.remove_prefix(int(term.excluded));
    if (const Group *inner = group(word))
        term.group = int(inner - m_groups.data());
    else if (word == "all")
        term.all = true;
    else if (word == "!" || isUnixGroup(word))
        term.mayHoldAnyone = true;
    else if (!m_hosts || !isRemoteHost(word))
        term.members = addMembers(word);
    term.mayHoldStrangers = m_hosts && contains(word, "*");
    term.mayHoldAnyone |= m_hosts && term.members.empty() && contains(word, "[") && !term.mayHoldStrangers;
    return term;
}

/// Looks up a word of a group, and notes what it tells about the group for sure.
NameSpace::Term NameSpace::link(int index, std::string_view word, bool allWeek)
{
    Term term = termFor(word);
    if (formsTree && term.group >= 0 && !term.excluded && m_parents.contains(~term.group))
        return {};
    // The open relatives take a group that is used above its definition for a user.
    term.isDoubtful = !allWeek || (!m_hosts && term.group > index);
    if (term.isDoubtful || term.mayHoldAnyone || term.mayHoldStrangers)
        term.doubt = qHashMulti(0, toText(word), word == "!" ? toText(m_groups[index].name) : QString());
    if (term.excluded)
        return term;
    m_groups[index].holdsRemote |= m_hosts && isRemoteHost(word);
    if (!allWeek)
        return term;
    m_groups[index].holdsAll |= term.all;
    if (term.group >= 0)
        m_parents.emplace(~term.group, index);
    for (const int id : term.members)
        m_parents.emplace(id, index);
    return term;
}

MemberSet NameSpace::combine(const std::vector<Term> &terms) const
{
    MemberSet in{QBitArray(size()), QBitArray(size())};
    MemberSet out = in;
    for (const Term &term : terms) {
        MemberSet &set = term.excluded ? out : in;
        QBitArray &listed = term.isDoubtful ? set.possible : set.sure;
        if (term.group >= 0) {
            listed |= m_groups[term.group].members.sure;
            set.possible |= m_groups[term.group].members.possible;
        }
        if (term.all)
            listed.fill(true);
        if (term.mayHoldAnyone)
            set.possible.fill(true);
        if (term.mayHoldStrangers)
            set.possible.setBit(stranger);
        for (const int id : term.members)
            listed.setBit(id);
    }
    if (std::ranges::none_of(terms, &Term::excluded))
        return {in.sure, in.sure | in.possible};
    return {in.sure & ~(out.sure | out.possible), (in.sure | in.possible) & ~out.sure};
}

std::vector<int> NameSpace::childrenFirst(const std::vector<std::vector<Term>> &terms, bool &cyclic) const
{
    enum class State { New, Open, Done };
    std::vector<State> states(m_groups.size());
    std::vector<int> order;
    for (int root = 0; root < std::ssize(m_groups); ++root) {
        std::vector<std::pair<int, std::size_t>> path;
        const auto enter = [&](int index) {
            cyclic |= states[index] == State::Open;
            if (states[index] != State::New)
                return;
            states[index] = State::Open;
            path.emplace_back(index, 0);
        };
        for (enter(root); !path.empty();) {
            const auto [index, next] = path.back();
            ++path.back().second;
            if (next == terms[index].size()) {
                states[index] = State::Done;
                order.push_back(index);
                path.pop_back();
            } else if (terms[index][next].group >= 0) {
                enter(terms[index][next].group);
            }
        }
    }
    return order;
}

void NameSpace::resolve()
{
    m_expanded = 0;
    m_parents.clear();
    std::vector<std::vector<Term>> terms(m_groups.size());
    // Patterns come second, so that they find the names which other groups bring in.
    for (const bool patterns : {false, true}) {
        for (int index = 0; index < std::ssize(m_groups); ++index) {
            for (const std::string &word : m_groups[index].words) {
                if (contains(word, "*") == patterns)
                    terms[index].push_back(link(index, word, true));
            }
            for (const auto &[word, listed] : m_groups[index].timedWords) {
                if (contains(word, "*") != patterns)
                    continue;
                Term &term = terms[index].emplace_back(link(index, word, listed.isAlways()));
                for (const Span &span : listed.minutes(0).spans())
                    term.doubt = term.doubt == 0 ? 0 : qHashMulti(term.doubt, span.begin, span.end);
            }
        }
    }
    bool cyclic = false;
    const std::vector<int> order = childrenFirst(terms, cyclic);
    const MemberSet nobody = combine({});
    const MemberSet anyone = combine({Term{.mayHoldAnyone = true}});
    std::vector<int> depths(m_groups.size(), 1);
    for (const int index : order) {
        for (const Term &term : terms[index]) {
            depths[index] = std::max(depths[index], term.group < 0 ? 1 : depths[term.group] + 1);
            m_groups[index].doubt += term.doubt + (term.group < 0 ? 0 : m_groups[term.group].doubt);
        }
        m_groups[index].members = depths[index] > deepestGroup ? anyone : nobody;
    }
    // A cycle fills up in a few passes. One through exclusions might never settle, and then anyone may be a member.
    constexpr int mostPasses = 16;
    bool changed = true;
    for (int pass = 0; changed && pass < (cyclic ? mostPasses : 1); ++pass) {
        changed = false;
        for (const int index : order) {
            if (depths[index] > deepestGroup)
                continue;
            Group &each = m_groups[index];
            const MemberSet members = combine(terms[index]);
            changed |= std::exchange(each.members, members) != members;
            for (const Term &term : terms[index]) {
                each.holdsRemote |= term.group >= 0 && !term.excluded && m_groups[term.group].holdsRemote;
                each.holdsAll |= term.group >= 0 && !term.excluded && !term.isDoubtful && m_groups[term.group].holdsAll;
            }
        }
    }
    for (Group &each : cyclic &&changed ? std::span(m_groups) : std::span<Group>())
        each.members = anyone;
}

MemberSet NameSpace::evaluate(std::span<const ListedName> list) const
{
    if (const Group *only = list.size() == 1 && !list.front().isExcluded() ? group(list.front().name) : nullptr)
        return only->members;
    const auto isOneStranger = [this](std::string_view name) {
        return !isUnixGroup(name) && !isAmbiguous(name) && (groupsComplete || (m_hosts && isRemoteHost(name)));
    };
    std::vector<Term> terms;
    for (const ListedName &listed : list) {
        Term &term = terms.emplace_back(Term{listed.isExcluded()});
        const int id = idOf(listed.name);
        if (const Group *inner = group(listed.name))
            term.group = int(inner - m_groups.data());
        else if (listed.name == "all")
            term.all = true;
        else if (id != stranger && !isUnixGroup(listed.name))
            term.members = {id};
        else if (isOneStranger(listed.name))
            term.mayHoldStrangers = true;
        else
            term.mayHoldAnyone = true;
    }
    return combine(terms);
}

std::vector<std::string_view> NameSpace::groupsAbove(std::string_view name) const
{
    const Group *own = group(name);
    std::vector<int> found{own ? ~int(own - m_groups.data()) : idOf(name)};
    std::set<int> seen{found.front()};
    std::vector<std::string_view> names;
    for (std::size_t i = 0; i < found.size(); ++i) {
        for (auto [parent, end] = m_parents.equal_range(found[i]); parent != end; ++parent) {
            if (!seen.insert(~parent->second).second)
                continue;
            found.push_back(~parent->second);
            names.emplace_back(m_groups[parent->second].name);
        }
    }
    return names;
}

std::map<int, std::size_t> NameSpace::membersOfUnrelatedGroups() const
{
    std::vector<std::pair<std::vector<int>, const Group *>> bySize;
    bySize.reserve(m_groups.size());
    for (const Group &each : m_groups)
        bySize.emplace_back(positionsUnlike(each.members.possible, false), &each);
    std::ranges::stable_sort(bySize, {}, [](const auto &pair) { return pair.first.size(); });
    std::vector<const Group *> smaller(size());
    const auto hashOfParents = [this](int child) {
        std::size_t hash = 0;
        for (auto [parent, end] = m_parents.equal_range(child); parent != end; ++parent)
            hash += qHash(m_groups[parent->second].name);
        return hash;
    };
    std::vector<std::size_t> hashes(size());
    std::map<int, std::size_t> found;
    for (const auto &[members, outer] : bySize) {
        const std::size_t own = qHashMulti(0, outer->name, hashOfParents(~int(outer - m_groups.data())));
        for (const int id : members) {
            hashes[id] += own;
            const Group *inner = std::exchange(smaller[id], outer);
            if (inner && !isWithin(inner->members.possible, outer->members.sure))
                found.try_emplace(id);
        }
    }
    for (auto &[id, hash] : found)
        hash = hashes[id] + hashOfParents(id);
    return found;
}

} // namespace lsb
