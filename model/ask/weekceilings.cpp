#include "model/ask/weekceilings.h"

#include "model/ask/assist/assistance.h"
#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/limits/ceilingtable.h"
#include "model/rules/capwords.h"
#include "model/structure/timewords.h"
#include "model/words/clusterwords.h"
#include "model/words/jobwords.h"

namespace lsb {

namespace {

/// Whether a schedule of the queue's own counts the jobs. Their row then tells what comes of it, even if that is
/// nothing.
bool hasOwnSchedule(const LimitModel &limits, const JobSet &jobs)
{
    return std::ranges::any_of(limits.capsOn(jobs, false), [](const Cap *cap) {
        return cap->limit && cap->jobs[Domain::Queue] && !cap->during.isAlways();
    });
}

WeekCeilings::Row rowOf(Ceilings &ceilings, JobWords &words, const JobSet &jobs)
{
    CeilingQuestion question{.jobs = jobs};
    for (const Domain kind : consumerKinds)
        question.each |= jobs[kind] && jobs[kind]->isOne() ? bitOf(kind) : 0;
    question.presumed = question.each;
    WeekCeilings::Row row{words.describe(jobs, question.each), {}, stepsOf(CeilingTable(ceilings, question))};
    if (!row.steps.empty()) {
        const QString &most = row.steps.back().description;
        row.summary = row.steps.size() > 1 ? Tr::tr("Most: %1").arg(most) : capitalised(most);
    }
    return row;
}

} // namespace

WeekCeilings WeekCeilings::of(const Snapshot &snapshot, const JobNames &names, const ClusterWeek &week,
                              const Budget &budget)
{
    if (names.empty())
        return {};
    const QStringList queues = knownNames(snapshot, Domain::Queue);
    std::deque<std::string> texts;
    const LimitModel limits(snapshot);
    const auto setOf = [&](Domain kind, const QString &name) {
        return limits.names().asked(kind, texts.emplace_back(name.toStdString()));
    };
    JobSet jobs{};
    for (const auto &[kind, name] : names)
        jobs[kind] = setOf(kind, toText(name));
    Ceilings ceilings(ceilingViews(limits), week, budget);
    JobWords words(limits.names());
    WeekCeilings found{{rowOf(ceilings, words, jobs)}, {}};
    const QString usual = found.rows.front().summary;
    const QString notice = jobs[Domain::User] ? unknownUserNotice(snapshot, jobs[Domain::User]->text) : QString();
    if (!notice.isEmpty())
        found.rows.front().summary = notice + ' ' + usual;
    for (const Cap *cap : limits.capsOn(jobs, true)) {
        if (cap->limit && cap->files == &snapshot)
            found.limits.insert(cap->limit->id);
    }
    for (const QString &queue : jobs[Domain::Queue] ? QStringList() : queues) {
        jobs[Domain::Queue] = setOf(Domain::Queue, queue);
        Row row = rowOf(ceilings, words, jobs);
        const bool mayRun = !row.steps.empty() && row.steps.back().amount > 0;
        if ((row.steps.size() > 1 || (mayRun && hasOwnSchedule(limits, jobs))) && row.summary != usual)
            found.rows.push_back(std::move(row));
    }
    return found;
}

} // namespace lsb
