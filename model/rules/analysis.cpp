#include "model/rules/analysis.h"

#include "model/base/tr.h"
#include "model/rules/checks.h"
#include "model/structure/entryreader.h"

#include <map>

namespace lsb {

namespace {

void indexIds(Snapshot &snapshot)
{
    snapshot.indexOfId.clear();
    snapshot.indexOfId.reserve(snapshot.entries.size());
    for (Entry &entry : snapshot.entries) {
        if (entry.id == 0)
            entry.id = snapshot.nextId++;
        snapshot.indexOfId.emplace(entry.id, snapshot.indexOf(entry));
    }
    std::unordered_map<quint64, quint64> repeats;
    for (Finding &finding : snapshot.findings) {
        // With the line's key in it, a finding does not take over the identity of one that was fixed.
        const LineRef line = snapshot.lineAt(finding.place.file, finding.place.range.begin);
        const std::string_view start = line.isValid() ? snapshot.line(line).code.substr(0, 32) : "";
        const quint64 kind =
            qHashMulti(0, finding.entry < 0 ? 0 : snapshot.entries[finding.entry].id, int(finding.rule),
                       std::hash<std::string_view>()(start.substr(0, start.find_first_of(" \t="))));
        finding.key = std::max<quint64>(1, qHashMulti(0, kind, ++repeats[kind]));
    }
}

/// Where an entry's first character has gone. If it was itself replaced, where that happened.
struct Anchor {
    int offset;
    bool survived = true;
};

Anchor follow(Anchor anchor, const std::vector<const Shift *> &shifts)
{
    for (const Shift *shift : shifts) {
        if (anchor.offset >= shift->at + shift->removed)
            anchor.offset += shift->inserted - shift->removed;
        else if (anchor.offset >= shift->at)
            anchor = {shift->at, false};
    }
    return anchor;
}

class IdCarrier
{
public:
    IdCarrier(const Snapshot &previous, const std::vector<Shift> &shifts, Snapshot &next)
        : m_previous(previous), m_next(next), m_shifts(previous.sources.files.size())
    {
        // Past this many replacements, as after Replace All, names are the cheaper guide.
        constexpr std::size_t mostSteps = 50'000'000;
        m_useAnchors = shifts.size() * previous.entries.size() < mostSteps;
        for (const Shift &shift : shifts) {
            if (const int file = previous.sources.indexOf(shift.identity); file >= 0)
                m_shifts[file].push_back(&shift);
        }
        for (const SourceFile &file : previous.sources.files)
            m_newFile.push_back(m_newFile.empty() ? 0 : next.sources.indexOf(file.identity));
    }

    void carry()
    {
        std::vector<const Entry *> left;
        for (const Entry &old : m_previous.entries) {
            if (!m_useAnchors || !matchByAnchor(old, Proof::PlaceAndName))
                left.push_back(&old);
        }
        if (left.empty())
            return;
        std::multimap<std::tuple<SectionKind, Shape, std::string_view>, Entry *> unmatched;
        for (Entry &entry : m_next.entries) {
            if (entry.id == 0)
                unmatched.emplace(std::tuple(entry.kind, entry.shape, likeness(m_next, entry)), &entry);
        }
        std::erase_if(left, [&](const Entry *old) {
            const std::tuple key(old->kind, old->shape, likeness(m_previous, *old));
            const auto same = unmatched.lower_bound(key);
            if (same == unmatched.end() || same->first != key)
                return false;
            unmatched.extract(same).mapped()->id = old->id;
            return true;
        });
        for (const Proof proof : {Proof::Place, Proof::ReplacedPlace})
            std::erase_if(left, [&](const Entry *old) { return m_useAnchors && matchByAnchor(*old, proof); });
    }

private:
    /// From strong to weak. The name alone ranks second, since another entry can be inserted at an entry's place.
    enum class Proof { PlaceAndName, Place, ReplacedPlace };

    static std::string_view likeness(const Snapshot &snapshot, const Entry &entry)
    {
        return entry.name.empty() ? snapshot.line(entry.first).code : entry.name;
    }

    bool matchByAnchor(const Entry &old, Proof proof)
    {
        const int file = m_newFile[old.first.file];
        const Anchor anchor = follow({m_previous.placeOf(old.first).range.begin}, m_shifts[old.first.file]);
        if (file < 0 || (proof != Proof::ReplacedPlace && !anchor.survived))
            return false;
        const LineRef line = m_next.lineAt(file, anchor.offset);
        const Entry *found = m_next.entryAt(line);
        if (!found || found->first != line || found->id != 0 || (!anchor.survived && found->kind != old.kind))
            return false;
        if (proof == Proof::PlaceAndName && likeness(m_previous, old) != likeness(m_next, *found))
            return false;
        m_next.entries[m_next.indexOf(*found)].id = old.id;
        return true;
    }

    const Snapshot &m_previous;
    Snapshot &m_next;
    std::vector<std::vector<const Shift *>> m_shifts;
    std::vector<int> m_newFile;
    bool m_useAnchors;
};

} // namespace

std::shared_ptr<Snapshot> readStructure(const SourceRequest &source)
{
    auto snapshot = std::make_shared<Snapshot>();
    snapshot->sources = loadSources(source);
    snapshot->refusal = snapshot->sources.refusal;
    if (!snapshot->refusal.isEmpty())
        return snapshot;
    snapshot->tree = parseTree(snapshot->sources.texts);
    if (std::ranges::any_of(snapshot->tree.faults,
                            [](const TreeFault &p) { return p.fault.kind == Syntax::TooDeep; })) {
        snapshot->refusal =
            Tr::tr("#if blocks or parentheses are nested deeper than the limit of %1 levels.").arg(maximumNesting);
        return snapshot;
    }
    Findings findings(*snapshot);
    readEntries(*snapshot, findings);
    return snapshot;
}

std::shared_ptr<Snapshot> analyse(const AnalysisRequest &request)
{
    std::shared_ptr<Snapshot> snapshot = readStructure(request.source);
    snapshot->revision = request.revision;
    snapshot->cluster = request.cluster;
    if (!snapshot->refusal.isEmpty())
        return snapshot;
    Findings findings(*snapshot);
    applyRules(*snapshot, findings);
    findings.finish();
    indexIds(*snapshot);
    return snapshot;
}

void carryIds(const Snapshot &previous, const std::vector<Shift> &shifts, Snapshot &next)
{
    for (Entry &entry : next.entries)
        entry.id = 0;
    next.nextId = previous.nextId;
    IdCarrier(previous, shifts, next).carry();
    indexIds(next);
}

} // namespace lsb
