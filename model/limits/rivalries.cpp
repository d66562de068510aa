#include "model/limits/capindex.h"
#include "model/limits/capreaders.h"

#include <map>

namespace lsb {

namespace {

using Trust = Cap::Trust;

/// The kinds by which a cap tells jobs apart.
Kinds signatureOf(const Cap &cap)
{
    Kinds kinds = cap.each;
    for (const Domain kind : consumerKinds)
        kinds |= cap.jobs[kind] && !(cap.jobs[kind]->isJustAll() && kind <= Domain::Project) ? bitOf(kind) : 0;
    return kinds;
}

/// The two must have one signature, and some job in common.
bool hasSameCounters(const Cap &limit, const Cap &other)
{
    return std::ranges::all_of(consumerKinds, [&](Domain kind) {
        if (other.countsEach(kind))
            return (limit.singleKinds() & bitOf(kind)) != 0;
        return !other.jobs[kind]
               || (!limit.countsEach(kind) && limit.jobs[kind] && limit.jobs[kind]->listed == other.jobs[kind]->listed);
    });
}

/// Whether the limit is written as IBM writes the equivalent of the cap.
bool hasSameScope(const Cap &limit, const Cap &other)
{
    return std::ranges::all_of(consumerKinds, [&](Domain kind) {
        const NameSet *own = limit.jobs[kind];
        if (!own || !other.jobs[kind])
            return own == other.jobs[kind];
        const bool isMaxJobs = kind == Domain::User && other.countsEach(kind) && !other.slotCap->isPerCpu;
        if (kind != other.row->domain || isMaxJobs)
            return limit.countsEach(kind) && own->isJustAll();
        return !limit.countsEach(kind) && own->isOneWord() && own->namesGroup != other.countsEach(kind);
    });
}

/// Cuts a cap of another file into the pieces that hold, that may hold, and that are replaced.
class Pieces
{
public:
    Pieces(Cap whole, NameTable &names) : m_whole(std::move(whole)), m_names(names) {}

    void replaceBy(const Cap &limit)
    {
        const Domain kind = m_whole.row->domain;
        const bool isWhole = !m_whole.countsEach(kind) || limit.jobs[kind]->covers(*m_whole.jobs[kind]);
        m_replacing[isWhole ? 0 : limit.jobs[kind]->listed.ids().front()].push_back(&limit);
    }

    void contestBy(const Cap &limit) { m_contesting.push_back(&limit); }

    void addTo(std::vector<Cap> &caps) const
    {
        const Domain kind = m_whole.row->domain;
        QList<int> singled;
        for (const auto &[id, limits] : m_replacing) {
            if (id == 0)
                continue;
            Cap own = m_whole;
            own.jobs[kind] = limits.front()->jobs[kind];
            addBeside(own, limits, caps);
            singled << id;
        }
        Cap rest = m_whole;
        if (!singled.isEmpty())
            rest.jobs[kind] = m_names.kept(rest.jobs[kind]->without(NameSet::of(Names(singled))));
        addBeside(rest, m_replacing.contains(0) ? m_replacing.at(0) : std::vector<const Cap *>(), caps);
    }

private:
    void addBeside(Cap piece, const std::vector<const Cap *> &replacing, std::vector<Cap> &caps) const
    {
        for (const Cap *limit : replacing) {
            Cap &replaced = caps.emplace_back(piece);
            replaced.trust = Trust::Replaced;
            replaced.during = m_whole.during & limit->during;
            replaced.rival = limit->limit;
            piece.during = piece.during & ~limit->during;
        }
        if (piece.during.isNever())
            return;
        if (!m_contesting.empty()) {
            addUncontested(piece, caps);
            piece.trust = std::max(piece.trust, Trust::Likely);
            piece.rival = m_contesting.front()->limit;
        }
        caps.push_back(std::move(piece));
    }

    /// It holds for sure at the times, and for the names, that no looser limit has.
    void addUncontested(const Cap &piece, std::vector<Cap> &caps) const
    {
        Cap calm = piece;
        for (const Cap *limit : m_contesting)
            calm.during = calm.during & ~limit->during;
        if (!calm.during.isNever())
            caps.push_back(calm);
        for (const Domain kind : consumerKinds) {
            if (!piece.countsEach(kind))
                continue;
            std::vector<const NameSet *> theirs;
            theirs.reserve(m_contesting.size());
            for (const Cap *limit : m_contesting)
                theirs.push_back(limit->jobs[kind]);
            NameSet rest = piece.jobs[kind]->without(NameSet::unionOf(theirs));
            if (!rest.listed.isEmpty())
                caps.emplace_back(piece).jobs[kind] = m_names.kept(std::move(rest));
        }
    }

    Cap m_whole;
    NameTable &m_names;
    /// By the one user or host for which they do so, or 0.
    std::map<int, std::vector<const Cap *>> m_replacing;
    std::vector<const Cap *> m_contesting;
};

std::map<Kinds, CapIndex> otherCapsBySignature(std::span<const Cap> caps)
{
    std::map<Kinds, std::vector<const Cap *>> lists;
    for (const Cap &cap : caps) {
        if (cap.type == Cap::Type::Elsewhere || cap.type == Cap::Type::HostSize)
            lists[signatureOf(cap)].push_back(&cap);
    }
    return {lists.begin(), lists.end()};
}

} // namespace

std::vector<Rivalry> settleRivalries(const Meaning &meaning, NameTable &names, std::vector<Cap> &caps)
{
    const auto firstOther = std::ranges::partition_point(caps, [](const Cap &cap) { return cap.files != nullptr; });
    const std::map<Kinds, CapIndex> others = otherCapsBySignature({firstOther, caps.end()});
    std::vector<Rivalry> rivalries;
    std::map<const Cap *, Pieces> cut;
    for (const Cap &limit : others.empty() ? std::span<const Cap>() : caps) {
        const bool isOnSlots = limit.resource == slotsResource || limit.resource == slotsPerCpuResource;
        const auto index =
            isOnSlots && limit.files == &meaning && limit.value ? others.find(signatureOf(limit)) : others.end();
        if (index == others.end())
            continue;
        for (const Cap *other : index->second.capsOn(limit.jobs, false)) {
            if (other->resource != limit.resource || !hasSameCounters(limit, *other)
                || other->during.overlaps(limit.during) == Overlap::Never)
                continue;
            const bool replaces = limit.trust == Trust::Certain && hasSameScope(limit, *other);
            const bool isLooser = limit.amount > other->amount;
            if (replaces)
                cut.try_emplace(other, *other, names).first->second.replaceBy(limit);
            else if (isLooser || limit.type == Cap::Type::Unread)
                cut.try_emplace(other, *other, names).first->second.contestBy(limit);
            else
                continue;
            rivalries.push_back(
                {limit.limit, limit.value, limit.jobs, other->row, other->slotCap, other->subject, replaces, isLooser});
        }
    }
    std::vector<Cap> pieces;
    for (const Pieces &each : cut | std::views::values)
        each.addTo(pieces);
    // An empty resource marks those that have been cut.
    for (const Cap *whole : cut | std::views::keys)
        caps[whole - caps.data()].resource = {};
    const auto isCut = [](const Cap &cap) { return cap.slotCap && cap.resource.empty(); };
    caps.erase(std::remove_if(firstOther, caps.end(), isCut), caps.end());
    std::ranges::move(pieces, std::back_inserter(caps));
    return rivalries;
}

} // namespace lsb
