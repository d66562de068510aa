#include "model/ceilings/reasons.h"

#include "model/base/tr.h"
#include "model/ceilings/crowdwords.h"
#include "model/queries/timewords.h"

namespace lsb {

namespace {

/// What the two sides know of one changed limit.
struct Trace {
    std::vector<const MeaningChange *> changes;
    std::vector<const Bound *> changedBounds;
    Domains lacks = 0;
    bool moves = false;
    bool isRelative = false;
};

class Traces
{
public:
    Traces(const Survey &survey, const std::vector<MeaningChange> &changes)
    {
        for (const MeaningChange &change : changes) {
            if (change.section != sectionSpec(SectionKind::Limit).name())
                continue;
            if (!m_indexes.contains(change.title)) {
                m_indexes.insert(change.title, all.size());
                all.emplace_back();
            }
            Trace &trace = all[m_indexes[change.title]];
            trace.changes.push_back(&change);
            trace.isRelative |= change.before.value_or("").endsWith('%') || change.after.value_or("").endsWith('%')
                                || change.key == findKey(SectionKind::Limit, Key::SlotsPerProcessor)->name();
        }
        for (const Snapshot *side : survey.sides()) {
            for (const Entry &limit : side->liveEntries(SectionKind::Limit)) {
                if (Trace *trace = survey.lackedBy(limit) == 0 ? nullptr : find(side->title(limit)))
                    trace->lacks |= survey.lackedBy(limit);
            }
        }
    }

    Trace *find(const QString &title) { return m_indexes.contains(title) ? &all[m_indexes[title]] : nullptr; }

    std::vector<Trace> all;

private:
    QHash<QString, std::size_t> m_indexes;
};

QString coverReason(const Bound &changed, const Bound &cover)
{
    QString by = Tr::tr("Still capped by %1 at %2.").arg(inQuotes(cover.title()), describeAmount(cover));
    if (changed.isPersonal() || !cover.isPersonal() || cover.amount.whole == 0)
        return by;
    const qint64 members = (changed.amount.whole + cover.amount.whole - 1) / cover.amount.whole;
    if (members < 2)
        return by;
    return by + ' '
           + Tr::tr("It matters once %n member(s) run at once.", nullptr,
                    int(std::min(members, qint64(largestNumber))));
}

bool changesCounter(const Trace &trace)
{
    const auto differs = [&](const Bound *bound) {
        const Bound &first = *trace.changedBounds.front();
        return bound->side != first.side && bound->countsEach != first.countsEach
               && bound->amount.magnitude() == first.amount.magnitude();
    };
    return std::ranges::any_of(trace.changedBounds, differs);
}

QString reasonFor(const Impact &impact, const Trace &trace)
{
    const auto isRename = [](const MeaningChange *change) { return change->kind == MeaningChange::Kind::Renamed; };
    if (std::ranges::all_of(trace.changes, isRename))
        return Tr::tr("Only its name changes.");
    if (trace.isRelative && trace.changedBounds.empty())
        return Tr::tr("Its amount is relative to each host's size, which no file tells.");
    if (trace.lacks != 0) {
        QStringList kinds;
        std::ranges::transform(domainsIn(trace.lacks), std::back_inserter(kinds), domainLabel);
        return Tr::tr("It counts only some jobs, depending on: %1.").arg(listText(kinds));
    }
    if (trace.changedBounds.empty())
        return Tr::tr("It changes no amount that is in force.");
    if (changesCounter(trace))
        return Tr::tr("The amount stays, but other jobs share its counter.");
    bool isUnsettled = false;
    bool holds = false;
    for (const Bound *bound : trace.changedBounds) {
        const auto cover = impact.covers.find(bound);
        if (cover != impact.covers.end() && cover->second)
            return coverReason(*bound, *cover->second);
        holds |= cover != impact.covers.end();
        isUnsettled |= bound->kind == Bound::Kind::Doubt || impact.unsettled.contains(bound);
    }
    if (isUnsettled)
        return Tr::tr("Cannot tell: the files do not settle whom it holds for, or how much it allows.");
    return holds ? Tr::tr("Other caps give the same ceilings.") : Tr::tr("It holds for nobody.");
}

} // namespace

std::vector<Domain> domainsIn(Domains domains)
{
    std::vector<Domain> all;
    for (const KeySpec &key : keysOf(SectionKind::Limit)) {
        if (key.role == Role::SharedConsumer && (domains & bitOf(key.domain)) != 0)
            all.push_back(key.domain);
    }
    return all;
}

std::set<Domains> kindsLackedBy(const Survey &survey, const std::vector<MeaningChange> &changes)
{
    std::set<Domains> kinds;
    const Traces traces(survey, changes);
    for (const Trace &trace : traces.all)
        kinds.insert(trace.lacks);
    kinds.erase(0);
    return kinds;
}

std::vector<QuietChange> quietChangesOf(const Impact &impact, const std::vector<MeaningChange> &changes)
{
    Traces traces(*impact.survey, changes);
    for (const Bound &bound : impact.survey->bounds()) {
        if (Trace *trace = bound.isChanged && bound.limit ? traces.find(bound.title()) : nullptr) {
            trace->changedBounds.push_back(&bound);
            trace->moves |= impact.moving.contains(&bound);
        }
    }
    std::vector<QuietChange> quiet;
    for (const Trace &trace : traces.all) {
        if (trace.moves)
            continue;
        QStringList texts;
        std::ranges::transform(trace.changes, std::back_inserter(texts), &MeaningChange::text);
        quiet.push_back({trace.changes.front()->title, texts, reasonFor(impact, trace), trace.lacks});
    }
    return quiet;
}

} // namespace lsb
