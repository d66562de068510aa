#include "model/ask/impact.h"

#include "model/ask/useanswers.h"
#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/words/entrysummary.h"

namespace lsb {

namespace {

/// Those whose MXJ is !, which stands for the number of their CPUs.
Names hostsSizedByCpus(const Cluster &cluster, NameTable &names)
{
    const bool isDefault = !cluster.hostFacts.empty() && cluster.hostFacts.front().hasSlotPerCpu;
    std::vector<int> others;
    for (int id = 1; id < std::ssize(cluster.hostFacts); ++id) {
        if (cluster.hostFacts[id].hasSlotPerCpu != isDefault)
            others.push_back(id);
    }
    const Names named = names.membersOf(cluster, Domain::Host, others);
    return isDefault ? Names::all() - named : named;
}

Names absentHostsOf(const LimitModel &limits)
{
    const auto isOfHosts = [](const Cap &cap) { return cap.type == Cap::Type::Absence && cap.jobs[Domain::Host]; };
    const auto absence = std::ranges::find_if(limits.caps(), isOfHosts);
    return absence == limits.caps().end() ? Names() : absence->jobs[Domain::Host]->listed;
}

void addEndDates(const Snapshot &after, std::vector<Effect> &effects)
{
    for (Effect &effect : effects) {
        if (const Entry *entry = after.entry(effect.entries[1]))
            effect.summary = (QStringList(effect.summary) + endsOf(after, *entry)).join(' ');
    }
}

/// Among equal verdicts, a drop to zero and the loss of a last ceiling come first.
bool isDrastic(const Effect &effect)
{
    return std::ranges::any_of(
        effect.amounts, [](const Effect::Amount &amount) { return amount.after == 0 || amount.after == unlimited; });
}

} // namespace

Impact::Impact(SnapshotPointer before, SnapshotPointer after, ClusterWeek week)
    : m_snapshots{std::move(before), std::move(after)}, m_week(std::move(week)),
      m_names(std::make_shared<NameTable>(std::vector{snapshot(0).cluster, snapshot(1).cluster})),
      m_before(snapshot(0), m_names), m_after(snapshot(1), m_names),
      m_diff(snapshot(0), snapshot(1), m_week.offsetAt(m_week.origin()))
{
    for (const int side : {0, 1}) {
        m_pairs[side].resize(snapshot(side).entries.size());
        for (const EntryPair &pair : m_diff.pairs) {
            for (const Entry *entry : pair.entries[side])
                m_pairs[side][snapshot(side).indexOf(*entry)] = &pair;
        }
    }
    if (!clustersDiffer())
        return;
    const Names old = hostsSizedByCpus(*snapshot(0).cluster, *m_names);
    const Names fresh = hostsSizedByCpus(*snapshot(1).cluster, *m_names);
    m_hostsOfUnknownSize = (old - fresh) | (fresh - old);
    // A host that comes or goes has no slots in the other version.
    m_hostsOfUnknownSize = m_hostsOfUnknownSize - absentHostsOf(m_before) - absentHostsOf(m_after);
}

const EntryPair *Impact::pairOf(const Entry *entry) const
{
    for (const int side : {0, 1}) {
        const std::vector<Entry> &entries = snapshot(side).entries;
        if (!std::less()(entry, entries.data()) && std::less()(entry, entries.data() + entries.size()))
            return m_pairs[side][entry - entries.data()];
    }
    return nullptr;
}

Effect Impact::blankEffectOf(const EntryPair &pair) const
{
    const Snapshot &own = snapshot(int(!pair.entries[1].empty()));
    const Entry &entry = pair.shown();
    Effect effect{.section = toText(own.sectionName(entry)),
                  .name = toText(entry.name),
                  .title = own.title(entry),
                  .path = own.path(entry.first.file),
                  .line = own.lineNumber(entry.first)};
    for (const int side : {0, 1})
        effect.entries[side] = pair.entries[side].empty() ? 0 : pair.entries[side].front()->id;
    std::ranges::transform(pair.changes, std::back_inserter(effect.changes), &MeaningChange::text);
    return effect;
}

std::vector<Effect> Impact::effects() const
{
    return effects(Options());
}

std::vector<Effect> Impact::effects(const Options &options) const
{
    std::vector<Effect> all = capEffectsOf(*this, options);
    for (Effect &effect : options.only == 0 ? std::span(all) : std::span<Effect>()) {
        if ((effect.entries[0] == 0) != (effect.entries[1] == 0))
            effect.summary.prepend((effect.entries[0] == 0 ? Tr::tr("(new)") : Tr::tr("(removed)")) + ' ');
    }
    std::ranges::move(sectionEffectsOf(*this, options), std::back_inserter(all));
    for (const MeaningChange &change : m_diff.others) {
        if (change.kind == MeaningChange::Kind::Directive)
            all.push_back({.verdict = Effect::Verdict::Unknown,
                           .title = Tr::tr("Unread line"),
                           .summary = Tr::tr("Cannot tell: %1").arg(change.text())});
    }
    std::ranges::move(fileEffectsOf(*this, all), std::back_inserter(all));
    // The form, which asks for one entry, shows its end dates itself.
    if (options.only == 0)
        addEndDates(snapshot(1), all);
    if (options.usage)
        addUse(all, *options.usage);
    std::ranges::stable_sort(all, {},
                             [](const Effect &effect) { return std::pair(effect.verdict, !isDrastic(effect)); });
    return all;
}

} // namespace lsb
