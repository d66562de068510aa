#include "model/edit/gate/entrymerge.h"

#include "model/compare/meaningdiff.h"
#include "model/compare/timeline.h"

#include <limits>

namespace lsb {

namespace {

using EntryKey = Timelines::key_type;

/// What a version says, by entry and key. An entry that was only renamed goes by its name in the base.
class EntryStates
{
public:
    using Subject = std::pair<EntryKey, std::string>;

    EntryStates(SnapshotPointer snapshot, const EntryStates *base, const std::vector<const EntryStates *> &sides = {})
        : m_snapshot(std::move(snapshot)), m_timelines(timelinesOf(*m_snapshot))
    {
        for (const EntryStates *side : sides)
            m_formerKeys.insert(side->m_formerKeys.begin(), side->m_formerKeys.end());
        if (base && sides.empty())
            findRenames(*base);
        for (const auto &[key, timeline] : m_timelines) {
            const EntryKey &former = m_formerKeys.contains(key) ? m_formerKeys.at(key) : key;
            texts[{former, " name"}] = key.first;
            texts[{former, " times"}] = timesOf(timeline.present);
            for (const auto &[name, phases] : timeline.keys) {
                for (const Timeline::Phase &phase : phases)
                    texts[{former, name}] +=
                        phase.meaning + (phase.during == timeline.present ? "" : timesOf(phase.during)) + '\n';
            }
        }
    }

    std::string operator[](const Subject &subject) const { return texts.contains(subject) ? texts.at(subject) : ""; }

    const Snapshot &snapshot() const { return *m_snapshot; }
    const Entry *entry(const EntryKey &key) const
    {
        return m_timelines.contains(key) ? m_timelines.at(key).entry : nullptr;
    }

    std::map<Subject, std::string> texts;

private:
    static std::string timesOf(const Activity &activity)
    {
        std::string text = "@";
        for (const Span &span : activity.minutes(0).spans())
            text += std::to_string(span.begin) + '-' + std::to_string(span.end) + ' ';
        return text;
    }

    void findRenames(const EntryStates &base)
    {
        const MeaningDiff diff(base.snapshot(), snapshot(), 0);
        for (const EntryPair &pair : diff.pairs) {
            if (!pair.isInBoth())
                continue;
            const Versions<std::string> identity{identityOf(base.snapshot(), *pair.entries.before.front()),
                                                 identityOf(snapshot(), *pair.entries.after.front())};
            if (identity.differ())
                m_formerKeys[{identity.after, 0}] = {identity.before, 0};
        }
    }

    SnapshotPointer m_snapshot;
    Timelines m_timelines;
    std::map<EntryKey, EntryKey> m_formerKeys;
};

class Judge
{
public:
    Judge(const AnalysisRequest &request, const QString &identity, const QByteArray &base, const QByteArray &mine,
          const QByteArray &theirs)
        : m_request(request), m_identity(identity), m_base(analysed(base), nullptr), m_mine(analysed(mine), &m_base),
          m_theirs(analysed(theirs), &m_base)
    {
    }

    /// The entries that come out wrong if all conflicts go to one side, or all to the other.
    std::set<EntryKey> wrongEntries(const Merge &merge) const
    {
        std::set<EntryKey> wrong;
        for (const Merge::Side side : {Merge::Side::Mine, Merge::Side::Theirs}) {
            const EntryStates result(analysed(merge.result(std::vector(merge.conflicts().size(), side))), &m_base,
                                     {&m_mine, &m_theirs});
            const EntryStates &winner = side == Merge::Side::Mine ? m_mine : m_theirs;
            const EntryStates &loser = side == Merge::Side::Mine ? m_theirs : m_mine;
            for (const EntryStates *version : {&winner, &result, &m_base}) {
                for (const EntryStates::Subject &subject : version->texts | std::views::keys) {
                    const bool mayGiveWay = winner[subject] == m_base[subject] && result[subject] == loser[subject];
                    if (result[subject] != winner[subject] && !mayGiveWay)
                        wrong.insert(subject.first);
                }
            }
            if (merge.conflicts().empty() && hasNewErrors(result))
                wrong.insert(EntryKey());
        }
        return wrong;
    }

    /// The base's lines from the first of these entries to the last.
    Merge::Tie linesOf(const std::set<EntryKey> &keys) const
    {
        const Snapshot &base = m_base.snapshot();
        Merge::Tie tie{std::numeric_limits<int>::max(), 0};
        for (const EntryKey &key : keys) {
            const Entry *entry = m_base.entry(key);
            if (!entry || entry->first.file != std::max(0, base.sources.indexOf(m_identity)))
                continue;
            tie.begin = std::min(tie.begin, base.lineNumber(entry->first) - 1);
            tie.end = std::max(tie.end, base.lineNumber(entry->last));
        }
        return tie;
    }

private:
    SnapshotPointer analysed(const QByteArray &bytes) const
    {
        AnalysisRequest request{.source = m_request.source, .cluster = m_request.cluster};
        request.source.openFiles.insert(m_identity, bytes);
        if (fileIdentity(request.source.path) == m_identity)
            request.source.bytes = bytes;
        return analyse(request);
    }

    bool hasNewErrors(const EntryStates &result) const
    {
        const auto errorsIn = [](const EntryStates &facts) { return facts.snapshot().count(Severity::Error); };
        const int ofBoth = errorsIn(m_mine) + errorsIn(m_theirs) - errorsIn(m_base);
        return errorsIn(result) > std::max({ofBoth, errorsIn(m_mine), errorsIn(m_theirs)});
    }

    const AnalysisRequest &m_request;
    QString m_identity;
    EntryStates m_base;
    EntryStates m_mine;
    EntryStates m_theirs;
};

} // namespace

Merge mergeEntries(const AnalysisRequest &request, const QString &identity, const QByteArray &base,
                   const QByteArray &mine, const QByteArray &theirs)
{
    const Judge judge(request, identity, base, mine, theirs);
    Merge byLines(base, mine, theirs);
    const std::set<EntryKey> wrong = judge.wrongEntries(byLines);
    if (wrong.empty())
        return byLines;
    Merge tied(base, mine, theirs, judge.linesOf(wrong));
    return judge.wrongEntries(tied).empty() ? tied
                                            : Merge(base, mine, theirs, Merge::Tie{0, std::numeric_limits<int>::max()});
}

} // namespace lsb
