#include "model/edit/gate/entrymapping.h"

#include "model/edit/text/extents.h"

namespace lsb {

namespace {

/// The same for entries that say the same.
std::size_t digestOf(const Entry &entry)
{
    std::size_t digest = qHashMulti(0, int(entry.kind), int(entry.shape));
    for (const Value &value : entry.values)
        digest = qHash(std::hash<std::string>()(simplified(value.text)), digest);
    return digest;
}

} // namespace

bool saysTheSame(const Value &a, const Value &b)
{
    const bool sameKey = a.spec ? a.spec == b.spec : a.keyText == b.keyText;
    return sameKey && (a.text == b.text || words(a.text) == words(b.text)) && a.activity == b.activity;
}

bool saysTheSame(const Entry &a, const Entry &b)
{
    const auto sameValue = [](const Value &x, const Value &y) { return saysTheSame(x, y); };
    return a.kind == b.kind && a.shape == b.shape && a.broken == b.broken && a.activity == b.activity
           && std::ranges::equal(a.values, b.values, sameValue);
}

EntryMapping::EntryMapping(const Snapshot &before, const Snapshot &after, const Aim &aim)
    : m_before(before), m_after(after), m_successors(before.entries.size()), m_taken(after.entries.size())
{
    std::vector<const Entry *> changed;
    for (const Entry &entry : before.entries) {
        const auto fate = aim.fates.find(&entry);
        const bool mustStay = fate == aim.fates.end() || fate->second.kind == Fate::Kind::Copied;
        if (entry.commentedOut || !mustStay)
            continue;
        const Entry *same = after.entry(entry.id);
        if (isFree(same) && saysTheSame(entry, *same))
            link(entry, *same);
        else
            changed.push_back(&entry);
    }
    // An id is only a guess where entries without names have moved.
    matchByContent(changed);
    for (const Entry &entry : before.entries) {
        if (entry.commentedOut || successorOf(entry))
            continue;
        if (const Entry *same = after.entry(entry.id); isFree(same))
            link(entry, *same);
    }
    for (const Entry &entry : after.entries) {
        if (isFree(&entry))
            m_additions.push_back(&entry);
    }
    sortOut(changed, aim);
    findTablesWithSharedAdditions();
    findRowsWithNewReadings(aim);
}

void EntryMapping::link(const Entry &entry, const Entry &successor)
{
    m_successors[m_before.indexOf(entry)] = &successor;
    m_taken[m_after.indexOf(successor)] = true;
}

bool EntryMapping::isFree(const Entry *candidate) const
{
    return candidate && !candidate->commentedOut && !m_taken[m_after.indexOf(*candidate)];
}

/// Leaves those that have no equal.
void EntryMapping::matchByContent(std::vector<const Entry *> &entries)
{
    if (entries.empty())
        return;
    std::multimap<std::size_t, const Entry *> candidates;
    for (const Entry &entry : m_after.entries) {
        if (isFree(&entry))
            candidates.emplace(digestOf(entry), &entry);
    }
    std::erase_if(entries, [&](const Entry *entry) {
        const auto [first, last] = candidates.equal_range(digestOf(*entry));
        const auto equal =
            std::find_if(first, last, [&](const auto &each) { return saysTheSame(*entry, *each.second); });
        if (equal == last)
            return false;
        link(*entry, *equal->second);
        candidates.erase(equal);
        return true;
    });
}

void EntryMapping::sortOut(const std::vector<const Entry *> &changed, const Aim &aim)
{
    if (changed.empty())
        return;
    std::set<int> meant;
    for (const Entry *entry : aim.fates | std::views::keys) {
        meant.insert(m_before.indexOf(*entry));
        meant.insert(m_before.indexOf(m_before.sectionOf(*entry)));
    }
    std::set<int> sharing = m_before.owners.sharingWith(meant);
    for (const Entry *entry : changed) {
        const bool sharesLine = sharing.contains(m_before.indexOf(*entry)) || sharing.contains(entry->table);
        const bool sharesBlock = aim.block >= 0 && hangsOn(m_before, *entry, aim.block);
        if (sharesLine || sharesBlock)
            m_sharers.push_back(entry);
        else
            m_victims.push_back(entry);
    }
}

/// A row that is added to an included file appears in each table that includes it.
void EntryMapping::findTablesWithSharedAdditions()
{
    std::set<const Entry *> tables;
    for (const Entry *added : m_additions) {
        const Entry *first = m_after.entryAt(added->first);
        if (added->shape != Shape::Row || m_after.sectionOf(*first).first == m_after.sectionOf(*added).first)
            continue;
        // A new table may well include rows that were there.
        const Entry *firstTable = m_before.entry(m_after.sectionOf(*first).id);
        const Entry *table = m_before.entry(m_after.sectionOf(*added).id);
        if (firstTable && table)
            tables.insert({firstTable, table});
    }
    m_sharers.insert(m_sharers.end(), tables.begin(), tables.end());
}

/// A row that comes under a further header says something new there, although its old reading stays.
void EntryMapping::findRowsWithNewReadings(const Aim &aim)
{
    if (aim.block < 0)
        return;
    for (const Entry *added : m_additions) {
        for (const Entry *reading : m_after.readingsOf(*added)) {
            const Entry *old = reading == added ? nullptr : m_before.entry(reading->id);
            if (old && !aim.fates.contains(old) && std::ranges::count(m_sharers, old) == 0)
                m_sharers.push_back(old);
        }
    }
}

} // namespace lsb
