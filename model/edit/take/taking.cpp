#include "model/edit/take/taking.h"

#include "model/base/codec.h"
#include "model/base/diff.h"
#include "model/base/tr.h"
#include "model/compare/grantchanges.h"
#include "model/compare/timeline.h"
#include "model/edit/entries/transfer.h"
#include "model/edit/take/byentries.h"
#include "model/edit/take/bytext.h"
#include "model/edit/take/byvalues.h"
#include "model/structure/timewords.h"

namespace lsb {

namespace {

using Entries = std::vector<const Entry *>;

Entries entriesWith(const Snapshot &snapshot, const std::set<std::string> &keys)
{
    Entries entries;
    for (const Entry &entry : snapshot.entries) {
        if ((entry.isLive() || entry.isExpectation()) && keys.contains(Written::keyOf(snapshot, entry)))
            entries.push_back(&entry);
    }
    return entries;
}

/// Half a grant would leave its user without a limit.
void addWholeGrants(const Snapshot &ours, const Snapshot &theirs, Written &written)
{
    const auto grants = grantChangesOf(ours, theirs);
    for (std::size_t known = 0; std::exchange(known, written.entries.size()) != written.entries.size();) {
        for (const Versions<const Grant *> &grant : grants) {
            std::set<std::string> keys;
            for (const Version version : bothVersions) {
                for (const GrantMark &mark :
                     grant[version] ? std::span(grant[version]->marks) : std::span<const GrantMark>()) {
                    if (mark.entry)
                        keys.insert(Written::keyOf(version == Version::Before ? ours : theirs, *mark.entry));
                }
            }
            if (std::ranges::any_of(keys, [&](const std::string &key) { return written.entries.contains(key); }))
                written.entries.merge(keys);
        }
    }
}

/// Each line that differs, so that the gate and the cursor can follow the others.
void addDifferingLines(int file, std::string_view before, std::string_view after, Plan &plan)
{
    for (const Hunk &hunk : differingLines(before, after))
        plan.replace({file, {hunk.oldBegin, hunk.oldEnd}},
                     std::string(after.substr(hunk.newBegin, hunk.newEnd - hunk.newBegin)));
}

/// Works towards their version on copies of ours, and looks after each step at what is left to do.
class Taker
{
public:
    Taker(const Snapshot &ours, const Taking &taking) : m_ours(ours), m_theirs(taking.theirs), m_written(taking.written)
    {
        addWholeGrants(ours, *m_theirs, m_written);
        m_splitsGrant = !taking.units.isEmpty() && m_written != taking.written;
        reviseTheirs(convertingUnits(*m_theirs, entriesWith(*m_theirs, m_written.entries), ours,
                                     taking.units.isEmpty() ? transferUnits(*m_theirs) : taking.units));
        if (taking.base)
            keepLaterChanges(*taking.base, taking.renamed);
        m_sides.emplace(ours, *m_theirs, m_written);
    }

    Plan take(bool isOwnText) &&
    {
        if (m_splitsGrant)
            return Plan::refused(Tr::tr("This would replace a part of a grant. End the grant first."));
        const bool takesFaultyLines = !m_sides->lines.empty();
        if (isOwnText || takesFaultyLines)
            tryLines();
        for (const auto planner : {takeValues, addLacking, removeSurplus, takeMarks})
            step(planner);
        tryLines();
        step(replaceEntries);
        for (auto left = std::ranges::distance(m_ours.liveEntries(SectionKind::Pool)) + std::ssize(m_written.entries);
             left > 0 && m_sides->differInOrder; --left)
            step(movePool);
        if (!m_sides->areAlike())
            return Plan::refused(m_refusal.isEmpty()
                                     ? Tr::tr("This change cannot be told from the others. Edit it in the text.")
                                     : m_refusal);
        Plan plan = wholePlan();
        plan.aim.revealsFaults = plan.aim.rereadsFile = takesFaultyLines && !m_isByEntries;
        return plan;
    }

private:
    void reviseTheirs(const Plan &plan)
    {
        std::ranges::copy(plan.aim.foreseen, std::back_inserter(m_foreseen));
        if (!plan.replacements.empty() && plan.fits(*m_theirs))
            m_theirs = plan.outcome(*m_theirs);
    }

    /// Writes what we have changed since the base into their version, where that has left it alone.
    void keepLaterChanges(const Snapshot &base, const std::map<std::string, std::string> &renamed)
    {
        Plan plan;
        const Sides change(base, *m_theirs, m_written);
        for (const EntryPair &pair : change.open) {
            const bool isNew = pair.entries.before.empty();
            const std::string key =
                isNew ? Written::keyOf(*m_theirs, pair.shown()) : Written::keyOf(base, *pair.entries.before.front());
            const std::string ownKey = renamed.contains(key) ? renamed.at(key) : key;
            m_written.entries.insert(ownKey);
            EntryPair later{{pair.entries.before, entriesWith(m_ours, {ownKey})}};
            later.changes = changesOf(later, base, m_ours, 0);
            std::erase_if(later.changes, std::not_fn(isOwnChange));
            const bool hasSameMarks = haveSameMarks(later, base, m_ours);
            if ((later.changes.empty() && hasSameMarks) || (pair.entries.after.empty() && later.entries.after.empty()))
                continue;

            std::set<const KeySpec *> changed;
            std::ranges::transform(pair.changes, std::inserter(changed, changed.end()), &MeaningChange::spec);
            const auto isOnChangedKey = [&](const MeaningChange &each) { return changed.contains(each.spec); };
            const EntryPair kept{{pair.entries.after, later.entries.after}, later.changes};
            const std::optional<Plan> keeping =
                pair.isInBoth() && later.isInBoth() ? takeValuesOf(kept, *m_theirs, changed) : std::nullopt;
            plan.add(keeping.value_or(Plan()));
            if (!keeping || !hasSameMarks || std::ranges::any_of(later.changes, isOnChangedKey))
                m_foreseen.push_back({SideEffect::UndoesLaterChange,
                                      Tr::tr("%1 has been changed since, and would lose that change.")
                                          .arg((pair.entries.after.empty() ? base : *m_theirs).title(pair.shown()))});
        }
        reviseTheirs(plan);
    }

    /// Null if it changes nothing, or cannot be carried out.
    SnapshotPointer outcomeOf(const Plan &plan) const
    {
        return plan.isRefused() || plan.replacements.empty() || !plan.fits(m_sides->ours) ? nullptr
                                                                                          : plan.outcome(m_sides->ours);
    }

    void adopt(const SnapshotPointer &result)
    {
        m_sides.emplace(*result, *m_theirs, m_written);
        m_result = result;
    }

    void step(Plan (*planner)(const Sides &))
    {
        const Plan plan = m_sides->areAlike() ? Plan() : planner(*m_sides);
        if (plan.isRefused())
            m_refusal = plan.refusal;
        if (const SnapshotPointer result = outcomeOf(plan)) {
            m_isByEntries = true;
            adopt(result);
        }
    }

    /// Counts only if it does all that is left, and nothing else.
    void tryLines()
    {
        const SnapshotPointer result = m_sides->areAlike() ? nullptr : outcomeOf(takeLines(*m_sides));
        if (result && Sides(*result, *m_theirs, m_written).areAlike() && changesOnlyTheChosen(*result))
            adopt(result);
    }

    bool changesOnlyTheChosen(const Snapshot &result) const
    {
        const Snapshot &before = m_sides->ours;
        const MeaningDiff changes(before, result, 0);
        const auto isMeant = [&](const EntryPair &pair) {
            return std::ranges::none_of(pair.changes, isOwnChange)
                   || m_written.entries.contains(
                       Written::keyOf(pair.entries.after.empty() ? before : result, pair.shown()));
        };
        const bool isWhole = result.tree.faults.size() <= before.tree.faults.size() || !m_written.lines.empty();
        return isWhole && std::ranges::all_of(changes.pairs, isMeant) && (m_written.poolOrder || !changes.poolOrder());
    }

    Plan wholePlan() const
    {
        Plan plan;
        for (int file = 0; m_result && file < m_ours.fileCount(); ++file) {
            if (const int edited = file == 0 ? 0 : m_result->sources.indexOf(m_ours.sources.files[file].identity);
                edited >= 0)
                addDifferingLines(file, m_ours.text(file).text(), m_result->text(edited).text(), plan);
        }
        for (const Entry *entry : entriesWith(m_ours, m_written.entries)) {
            plan.aim.mean(m_ours, *entry, {Fate::Kind::Rewritten});
            plan.aim.fates.emplace(&m_ours.sectionOf(*entry), Fate{Fate::Kind::Rewritten});
        }
        using enum SideEffect;
        for (const SideEffect effect :
             {HoldsForAll, WidensScope, WidensTimes, SpreadsValue, SharesCounter, SwitchesOff, BreaksOwnExpectation})
            plan.aim.intend(effect);
        plan.aim.addsEntries = true;
        // The end dates have come along.
        plan.aim.ending = Ending::OwnDay;
        plan.aim.foreseen = m_foreseen;
        return plan;
    }

    const Snapshot &m_ours;
    SnapshotPointer m_theirs;
    Written m_written;
    std::vector<Consequence> m_foreseen;
    /// Null until a step has changed something.
    SnapshotPointer m_result;
    std::optional<Sides> m_sides;
    QString m_refusal;
    bool m_isByEntries = false;
    bool m_splitsGrant = false;
};

/// Why an entry that their version seems to lack may be there after all, or empty.
QString doubtAboutLack(const Snapshot &theirs, const std::string &name)
{
    if (!theirs.tree.unreadLines.empty())
        return Tr::tr("The file that is included at %1 was not read, and may use the name too.")
            .arg(theirs.location(theirs.tree.unreadLines.front().line));
    for (const Entry &entry : theirs.entries) {
        if (entry.broken && entry.isLive() && std::ranges::count(words(theirs.line(entry.first).code), name) > 0)
            return Tr::tr("The row at %1 does not fit its header, so it cannot be taken.")
                .arg(theirs.location(entry.first));
    }
    return {};
}

} // namespace

Plan takeEntries(const Snapshot &ours, const Taking &taking)
{
    return Taker(ours, taking).take(taking.isOwnText);
}

OtherFilesTaken takeInOtherFiles(const Snapshot &ours, const Taking &taking)
{
    OtherFilesTaken taken = takeInOtherFiles(*ours.cluster, *taking.theirs->cluster, taking.written);
    if (!taking.base || taken.files.isEmpty())
        return taken;
    const OtherFilesTaken later = takeInOtherFiles(*ours.cluster, *taking.base->cluster, taking.written);
    if (!later.refusal.isEmpty() || !later.files.isEmpty())
        return {Tr::tr("These lines of the cluster's other files have been changed since. Edit them in the text.")};
    return taken;
}

Plan takeNamed(const Snapshot &ours, const SnapshotPointer &theirs, SectionKind kind,
               const std::vector<std::string> &names)
{
    const auto namesIn = [kind](const Snapshot &snapshot) {
        std::set<std::string_view> all;
        for (const Entry &entry : snapshot.liveEntries(kind)) {
            if (!entry.name.empty() && !entry.broken)
                all.insert(entry.name);
        }
        return all;
    };
    const std::set<std::string_view> own = namesIn(ours);
    const std::set<std::string_view> other = namesIn(*theirs);
    Taking taking{theirs, {}};
    for (const std::string &name : names) {
        if (const QString doubt = other.contains(name) ? QString() : doubtAboutLack(*theirs, name); !doubt.isEmpty())
            return Plan::refused(doubt);
        if (!own.contains(name) && !other.contains(name))
            return Plan::refused(
                Tr::tr("Neither version has a %1 named %2.").arg(sectionSpec(kind).name(), inQuotes(toText(name))));
        taking.written.entries.insert(identityOf(sectionSpec(kind).spelling, name));
    }
    // A row of ours that cannot be read gives way too.
    for (const Entry &entry : ours.liveEntries(kind)) {
        if (entry.broken && std::ranges::count(names, entry.name) > 0)
            taking.written.entries.insert(identityOf(ours, entry));
    }
    return takeEntries(ours, taking);
}

} // namespace lsb
