#include "model/structure/entryids.h"

#include <map>

namespace lsb {

namespace {

/// Where an entry's first character has gone. If it was itself replaced, where that happened.
struct Anchor {
    int offset;
    bool survived = true;
};

/// Follows offsets through the replacements in one file.
class OffsetMap
{
public:
    void add(const Shift &shift)
    {
        // Replacements that run from front to back, as those of a plan do, are searched instead of replayed.
        if (m_runs.empty() || shift.at < m_runs.back().back().newEnd)
            m_runs.emplace_back();
        Run &run = m_runs.back();
        const int growth = run.empty() ? 0 : run.back().newEnd - run.back().oldEnd;
        run.push_back({shift.at - growth, shift.at - growth + shift.removed, shift.at, shift.at + shift.inserted});
    }

    std::size_t runCount() const { return m_runs.size(); }

    Anchor follow(int offset) const
    {
        Anchor anchor{offset};
        for (const Run &run : m_runs) {
            const auto next = std::ranges::upper_bound(run, anchor.offset, {}, &Step::oldEnd);
            if (next != run.end() && anchor.offset >= next->oldBegin)
                anchor = {next->newBegin, false};
            else if (next != run.begin())
                anchor.offset += std::prev(next)->newEnd - std::prev(next)->oldEnd;
        }
        return anchor;
    }

private:
    struct Step {
        int oldBegin;
        int oldEnd;
        int newBegin;
        int newEnd;
    };
    using Run = std::vector<Step>;

    std::vector<Run> m_runs;
};

class IdCarrier
{
public:
    IdCarrier(const Structure &previous, const std::vector<Shift> &shifts, Structure &next)
        : m_previous(previous), m_next(next), m_offsets(previous.fileCount())
    {
        for (const Shift &shift : shifts) {
            if (const int file = previous.sources.indexOf(shift.identity); file >= 0)
                m_offsets[file].add(shift);
        }
        // The root stays the root when it is saved under another name.
        m_newFile.push_back(0);
        for (const SourceFile &file : previous.sources.files | std::views::drop(1))
            m_newFile.push_back(next.sources.indexOf(file.identity));
    }

    void carry()
    {
        for (const Entry &old : m_previous.entries)
            m_left.push_back(&old);
        matchByAnchors(Proof::PlaceAndName);
        matchByNames();
        matchByAnchors(Proof::Place);
        matchByAnchors(Proof::ReplacedPlace);
    }

private:
    /// From strong to weak. The name alone ranks second, since another entry can be inserted at an entry's place.
    enum class Proof { PlaceAndName, Place, ReplacedPlace };

    static std::string_view likeness(const Structure &structure, const Entry &entry)
    {
        if (entry.isExpectation())
            return structure.line(entry.first).comment;
        return entry.name.empty() ? structure.line(entry.first).code : entry.name;
    }

    void matchByNames()
    {
        if (m_left.empty())
            return;
        std::multimap<std::tuple<SectionKind, Shape, std::string_view>, Entry *> unmatched;
        for (Entry &entry : m_next.entries) {
            if (entry.id == 0)
                unmatched.emplace(std::tuple(entry.kind, entry.shape, likeness(m_next, entry)), &entry);
        }
        std::erase_if(m_left, [&](const Entry *old) {
            const std::tuple key(old->kind, old->shape, likeness(m_previous, *old));
            const auto same = unmatched.lower_bound(key);
            if (same == unmatched.end() || same->first != key)
                return false;
            same->second->id = old->id;
            unmatched.erase(same);
            return true;
        });
    }

    void matchByAnchors(Proof proof)
    {
        std::erase_if(m_left, [&](const Entry *old) { return matchByAnchor(*old, proof); });
    }

    /// Most edits move no line, so the guess saves the search.
    LineRef lineAt(int file, int offset, int guess) const
    {
        const std::vector<Line> &lines = m_next.text(file).lines();
        const bool isRight = guess < std::ssize(lines) && lines[guess].whole.contains(offset);
        return isRight ? LineRef{file, guess} : m_next.lineAt(file, offset);
    }

    bool matchByAnchor(const Entry &old, Proof proof)
    {
        // Past this many steps, as after undoing a large edit, names are the cheaper guide.
        constexpr std::size_t mostSteps = 20'000'000;
        const int file = m_newFile[old.first.file];
        const OffsetMap &offsets = m_offsets[old.first.file];
        if (file < 0 || offsets.runCount() * m_previous.entries.size() > mostSteps)
            return false;
        const Anchor anchor = offsets.follow(m_previous.placeOf(old.first).range.begin);
        if (!anchor.survived && proof != Proof::ReplacedPlace)
            return false;
        const LineRef line = lineAt(file, anchor.offset, old.first.line);
        for (const int index : m_next.owners.all(line)) {
            Entry &found = m_next.entries[index];
            if (found.first != line || found.id != 0 || (!anchor.survived && found.kind != old.kind))
                continue;
            if (proof == Proof::PlaceAndName && likeness(m_previous, old) != likeness(m_next, found))
                continue;
            found.id = old.id;
            return true;
        }
        return false;
    }

    const Structure &m_previous;
    Structure &m_next;
    std::vector<OffsetMap> m_offsets;
    std::vector<int> m_newFile;
    std::vector<const Entry *> m_left;
};

} // namespace

void assignIds(Structure &next, const Structure *previous, const std::vector<Shift> &shifts)
{
    Q_ASSERT(next.indexOfId.empty());
    if (previous) {
        next.nextId = previous->nextId;
        IdCarrier(*previous, shifts, next).carry();
    }
    next.indexOfId.reserve(next.entries.size());
    for (Entry &entry : next.entries) {
        if (entry.id == 0)
            entry.id = next.nextId++;
        next.indexOfId.emplace_back(entry.id, next.indexOf(entry));
    }
    if (!std::ranges::is_sorted(next.indexOfId))
        std::ranges::stable_sort(next.indexOfId);
}

} // namespace lsb
