#include "model/edit/gate/gate.h"

#include "model/base/tr.h"
#include "model/edit/ends/lateredits.h"
#include "model/edit/gate/entrymapping.h"
#include "model/edit/gate/harms.h"
#include "model/edit/gate/readback.h"
#include "model/edit/text/placement.h"
#include "model/rules/capwords.h"
#include "model/words/causewords.h"
#include "model/words/clusterwords.h"

#include <QSet>

namespace lsb {

namespace {

Replacement withoutUnchangedEnds(const Snapshot &snapshot, const Replacement &replacement)
{
    std::string_view old = snapshot.text(replacement.place.file).text(replacement.place.range);
    std::string_view text = replacement.text;
    const int head = int(std::ranges::mismatch(old, text).in1 - old.begin());
    old.remove_prefix(head);
    text.remove_prefix(head);
    const int tail = int(std::mismatch(old.rbegin(), old.rend(), text.rbegin(), text.rend()).first - old.rbegin());
    text.remove_suffix(tail);
    const Range range{replacement.place.range.begin + head, replacement.place.range.end - tail};
    return {{replacement.place.file, range}, std::string(text)};
}

/// Fills in the ruling's replacements, and makes the request that of the edited files. Returns the plan's focus there.
Place apply(const Plan &plan, AnalysisRequest &request, Ruling &ruling)
{
    const Snapshot &before = *request.previous;
    Place focus;
    request.shifts.clear();
    for (int file = 0; file < before.fileCount(); ++file) {
        const QString &identity = before.sources.files[file].identity;
        const std::vector<Replacement> replacements = plan.inFile(file);
        int growth = 0;
        for (const Replacement &planned : replacements) {
            if (const int at = planned.place.range.begin + growth + planned.focus; planned.focus >= 0)
                focus = {file, {at, at}};
            const Replacement replacement = withoutUnchangedEnds(before, planned);
            const Range range = replacement.place.range;
            if (range.size() == 0 && replacement.text.empty())
                continue;
            request.shifts.push_back({identity, range.begin + growth, range.size(), int(replacement.text.size())});
            ruling.replacements.push_back(replacement);
            growth += int(replacement.text.size()) - range.size();
        }
        const QByteArray bytes = replacements.empty() ? before.text(file).bytes() : plan.appliedTo(before, file);
        request.source.openFiles.insert(identity, bytes);
        if (file == 0)
            request.source.bytes = bytes;
    }
    return focus;
}

EntryId entryAt(const Snapshot &before, Place focus, const Snapshot &after)
{
    if (!focus.isValid())
        return 0;
    const int file = after.sources.indexOf(before.sources.files[focus.file].identity);
    const Entry *entry = file < 0 ? nullptr : after.entryAt(after.lineAt(file, focus.range.begin));
    return entry ? entry->id : 0;
}

/// How often each kind of damage occurs. An End with the wrong name, or text after #else, harms nothing.
std::map<std::pair<int, int>, int> damageOf(const Structure &structure)
{
    enum Source { Sections, Forms, Includes };
    std::map<std::pair<int, int>, int> counts;
    for (const TreeFault &found : structure.tree.faults) {
        const Syntax kind = found.fault.kind;
        if (kind <= Syntax::BadCondition && kind != Syntax::WrongEndName && kind != Syntax::TextAfterDirective)
            ++counts[{Sections, int(kind)}];
    }
    for (const Fault &fault : structure.faults) {
        if (fault.concernsForm())
            ++counts[{Forms, int(fault.kind)}];
    }
    for (const IncludeLine &include : structure.sources.includeLines) {
        if (include.outcome == IncludeLine::Outcome::Cycle || include.outcome == IncludeLine::Outcome::Malformed)
            ++counts[{Includes, int(include.outcome)}];
    }
    return counts;
}

/// The first finding of a rule that fires more often than before.
QString newComplaint(const Snapshot &before, const Snapshot &after)
{
    std::map<Rule, int> known;
    for (const Finding &finding : before.findings)
        ++known[finding.rule];
    for (const Finding &finding : after.findings) {
        if (--known[finding.rule] < 0 && finding.severity != Severity::Note)
            return finding.message();
    }
    return {};
}

QString objectionToStructure(const Snapshot &before, const Snapshot &after)
{
    auto known = damageOf(before);
    for (const auto &[kind, count] : damageOf(after)) {
        if (count > known[kind])
            return Tr::tr("This change would break the structure of the file. %1")
                .arg(newComplaint(before, after))
                .trimmed();
    }
    return {};
}

QString objectionToFix(const Finding &finding, const Snapshot &before, const Snapshot &after)
{
    const auto isAlike = [&](const Finding &other) {
        return other.rule == finding.rule && other.arguments == finding.arguments;
    };
    if (std::ranges::count_if(after.findings, isAlike) < std::ranges::count_if(before.findings, isAlike))
        return {};
    return Tr::tr("This would not remove the finding. Edit it in the text.");
}

QString objectionToText(const Aim &aim, const Snapshot &before, const Snapshot &after)
{
    if (!after.refusal.isEmpty())
        return after.refusal;
    if (after.illegibility() && !before.illegibility())
        return after.illegibility()->message();
    if (QString objection = aim.mends ? objectionToFix(*aim.mends, before, after) : QString(); !objection.isEmpty())
        return objection;
    return aim.revealsFaults ? QString() : objectionToStructure(before, after);
}

/// What comes of where the bytes change, whatever they say.
std::vector<Consequence> consequencesOfPlace(const Snapshot &before, const std::vector<Replacement> &replacements)
{
    std::vector<Consequence> found;
    if (!before.cluster->liveCopy.isEmpty())
        found.push_back({SideEffect::GoesUnread, liveCopyNotice(*before.cluster)});
    for (int file = 0; file < before.fileCount(); ++file) {
        for (const ManagedBlock &block : managedBlocksOf(before, file)) {
            const Range inside{before.line(block.begin).whole.end, before.line(block.end).whole.begin};
            const auto reachesIn = [&](const Replacement &each) {
                const Range range = each.place.range;
                const bool isInserted = range.size() == 0 && range.begin >= inside.begin && range.begin <= inside.end;
                return each.place.file == file
                       && (isInserted || (range.begin < inside.end && range.end > inside.begin));
            };
            if (std::ranges::any_of(replacements, reachesIn))
                found.push_back({SideEffect::GetsOverwritten, Tr::tr("This change lies in the managed block at %1, and "
                                                                     "will be overwritten by the tool that writes it.")
                                                                  .arg(before.location(block.begin))});
        }
    }
    return found;
}

/// Its steps on the way mean nothing yet. The form shows where it stands after each.
bool isUnfinished(EntryId id, const Snapshot &snapshot)
{
    return id != 0 && id == snapshot.unfinished;
}

/// Only a limit's consumers and times decide whether it replaces a cap of another file.
bool mayMoveOtherCaps(const EntryMapping &mapping, const Aim &aim)
{
    const auto differs = [&](const Entry *limit) {
        const Entry *successor = mapping.successorOf(*limit);
        if (limit->kind != SectionKind::Limit || !limit->isLive() || isUnfinished(limit->id, mapping.before()))
            return false;
        const auto shapeOf = [](const Value &value) {
            return std::tuple(value.spec, value.isConsumer() ? value.text : "", value.inForce);
        };
        return !successor || !std::ranges::equal(limit->values, successor->values, {}, shapeOf, shapeOf);
    };
    return !mapping.before().cluster->capRows.empty() && std::ranges::any_of(aim.fates | std::views::keys, differs);
}

void addEffects(const AnalysisRequest &request, int clusterOffset, Ruling &ruling)
{
    const SnapshotPointer &before = request.previous;
    const Impact impact(before, ruling.after, ClusterWeek(Moment{0, clusterOffset}));
    const Judgement judgement = Judgement::of(impact, {.budget = Budget(request.stop, Budget::forAnalysis)});
    CauseWords words(impact, judgement);
    for (const Effect &effect : judgement.effects) {
        if (!effect.pair || effect.movedCaps.empty())
            continue;
        const std::vector<const Entry *> &old = effect.pair->entries.before;
        if (old.empty() || !isUnfinished(old.front()->id, *before))
            ruling.consequences.push_back(
                {SideEffect::MovesOtherCaps, Tr::tr("This change decides whether %1 holds in place of %2.")
                                                 .arg(words.titleOf(effect), sourcesText(effect.movedCaps))});
    }
    if (!ruling.consequences.empty())
        ruling.lines = words.lines();
}

/// Leaves out those whose words are there already.
void addConsequences(const std::vector<Consequence> &more, Ruling &ruling)
{
    QSet<QString> told;
    for (const Consequence &consequence : ruling.consequences)
        told << consequence.text;
    for (const Consequence &consequence : more) {
        if (!told.contains(consequence.text))
            ruling.consequences.push_back(consequence);
        told << consequence.text;
    }
}

} // namespace

Ruling judge(const Plan &plan, AnalysisRequest request, int clusterOffset)
{
    Q_ASSERT(request.previous);
    const Snapshot &before = *request.previous;
    if (plan.isRefused())
        return {plan.refusal};
    if (!plan.fits(before))
        return {Tr::tr("This change would touch the same text twice. Edit it in the text.")};

    Ruling ruling;
    const Place focus = apply(plan, request, ruling);
    if (ruling.replacements.empty())
        return ruling;
    ruling.after = analyse(request);
    if (const QString objection = objectionToText(plan.aim, before, *ruling.after); !objection.isEmpty())
        return {objection};
    ruling.produced = entryAt(before, focus, *ruling.after);
    addConsequences(consequencesOfPlace(before, ruling.replacements), ruling);
    addConsequences(plan.aim.foreseen, ruling);
    ruling.ending = plan.aim.ending;
    if (plan.aim.ending == Ending::Unsaid)
        addConsequences(replacedTemporaryValues(before, *ruling.after), ruling);
    if (plan.aim.rereadsFile)
        return ruling;

    const EntryMapping mapping(before, *ruling.after, plan.aim);
    if (const QStringList objections = objectionsToResult(mapping, plan.aim); !objections.isEmpty())
        return {objections.join('\n')};
    addConsequences(newErrors(mapping, plan.aim), ruling);
    addConsequences(consequencesOf(mapping, plan.aim, clusterOffset), ruling);
    if (!plan.aim.intends(SideEffect::StrandsExclusion))
        addConsequences(strandedExclusions(mapping), ruling);
    if (!ruling.consequences.empty() || mayMoveOtherCaps(mapping, plan.aim))
        addEffects(request, clusterOffset, ruling);
    return ruling;
}

} // namespace lsb
