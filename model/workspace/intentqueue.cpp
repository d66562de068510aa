#include "model/workspace/intentqueue.h"

#include "model/base/tr.h"
#include "model/edit/ends/lateredits.h"
#include "model/edit/entries/structureedits.h"
#include "model/edit/entries/takingback.h"
#include "model/workspace/workspace.h"

#include <QScopedValueRollback>

namespace lsb {

namespace {

/// The one entry that would be widened, or 0. Whoever empties an entry often means to be rid of it.
EntryId widenedEntry(const Ruling &ruling)
{
    std::set<EntryId> widened;
    for (const Consequence &consequence : ruling.consequences) {
        if (consequence.widens())
            widened.insert(consequence.entry);
    }
    return widened.size() == 1 ? *widened.begin() : 0;
}

Question questionFor(const Ruling &ruling)
{
    using enum Question::Answer;
    const auto has = [&](SideEffect effect) {
        return std::ranges::count(ruling.consequences, effect, &Consequence::effect) > 0;
    };
    Question question{describeConsequences(ruling.consequences, {}), {}, ruling.lines};
    if (has(SideEffect::StrandsExclusion))
        question.choices.push_back({RemoveExclusions, Tr::tr("&Remove the exclusion too")});
    if (has(SideEffect::ReplacesTemporary)) {
        question.choices.push_back({Proceed, Tr::tr("It &ends on the same day")});
        question.choices.push_back({MakePermanent, Tr::tr("It is &permanent")});
    } else if (widenedEntry(ruling) != 0) {
        question.choices.push_back({Proceed, Tr::tr("&Widen the entry")});
        question.choices.push_back({DeleteEntry, Tr::tr("&Delete the entry")});
    } else {
        question.choices.push_back({Proceed, Tr::tr("Change &anyway")});
    }
    return question;
}

/// Whether it would come up again at each further edit, so that one answer must serve for all.
bool recurs(const Consequence &consequence)
{
    using enum SideEffect;
    return consequence.effect == ChangesOthers || consequence.effect == GoesUnread
           || consequence.effect == GetsOverwritten;
}

} // namespace

IntentQueue::IntentQueue(Workspace &workspace) : m_workspace(workspace)
{
    connect(&m_gate, &QFutureWatcherBase::finished, this, &IntentQueue::takeVerdict);
}

void IntentQueue::add(Intent intent)
{
    Q_ASSERT(!intent.isTentative || intent.onRefusal);
    m_waiting.push_back(std::move(intent));
    advance();
}

void IntentQueue::clear()
{
    m_waiting.clear();
    m_agreed.clear();
    m_plannedOn = -1;
}

bool IntentQueue::isPlanCurrent() const
{
    return m_workspace.isAnalysed() && m_workspace.snapshot()->revision == m_plannedOn;
}

std::function<std::shared_ptr<Ruling>()> IntentQueue::prepareGate()
{
    Q_ASSERT(m_workspace.isAnalysed());
    const Snapshot &snapshot = *m_workspace.snapshot();
    m_plannedOn = snapshot.revision;
    Plan plan = snapshot.refusal.isEmpty() ? m_waiting.front().plan(snapshot) : Plan::refused(snapshot.refusal);
    AnalysisRequest request = m_workspace.request();
    ++request.revision;
    const int offset = m_zone.offsetFromUtc(QDateTime::currentDateTimeUtc()) / 60;
    return [plan = std::move(plan), request = std::move(request), offset] {
        return std::make_shared<Ruling>(judge(plan, request, offset));
    };
}

void IntentQueue::advance()
{
    if (m_judging || m_asking || m_waiting.empty() || !m_workspace.isAnalysed())
        return;
    m_judging = true;
    m_gate.setFuture(QtConcurrent::run(workers(), prepareGate()));
}

void IntentQueue::takeVerdict()
{
    if (!m_judging || !m_gate.future().isFinished())
        return;
    m_judging = false;
    Ruling ruling = std::move(*m_gate.result());
    if (!m_asking && isPlanCurrent())
        conclude(std::move(ruling));
    advance();
}

bool IntentQueue::runNext()
{
    if (m_asking || m_waiting.empty())
        return false;
    advance();
    waitFor(QFuture<void>(m_gate.future()));
    takeVerdict();
    return true;
}

void IntentQueue::conclude(Ruling ruling)
{
    Intent intent = std::move(m_waiting.front());
    m_waiting.pop_front();
    std::erase_if(ruling.consequences, [this](const Consequence &each) { return m_agreed.contains(each.text); });
    // Half of what is being typed can be the value that was to come back.
    const auto touchesEndDates = [&] {
        return ruling.after
               && !settleEndDates(*m_workspace.snapshot(), *ruling.after, ruling.ending).replacements.empty();
    };
    const bool isPostponed =
        intent.isTentative && (!ruling.consequences.empty() || !ruling.refusal.isEmpty() || touchesEndDates());
    const Question::Answer answer =
        ruling.after && !isPostponed ? obtainConsent(intent, ruling) : Question::Answer::Cancel;
    m_plannedOn = -1;
    if (answer != Question::Answer::Cancel) {
        commit(std::move(intent), ruling, answer);
        return;
    }
    if (isPostponed)
        intent.onRefusal({});
    else if (!ruling.refusal.isEmpty() && intent.onRefusal)
        intent.onRefusal(ruling.refusal);
    else if (!ruling.refusal.isEmpty())
        emit refused(ruling.refusal);
    emit dropped();
}

Question::Answer IntentQueue::obtainConsent(const Intent &intent, const Ruling &ruling)
{
    using enum Question::Answer;
    if (ruling.consequences.empty())
        return Proceed;
    const QScopedValueRollback asking(m_asking, true);
    const Question::Answer answer = m_asker ? m_asker(questionFor(ruling)) : Cancel;
    if (answer == DeleteEntry)
        m_waiting.push_front(Intent::forEntry(Tr::tr("Delete entry"), widenedEntry(ruling), removeEntry));
    if (answer == DeleteEntry || answer == Cancel)
        return Cancel;
    if (!isPlanCurrent()) {
        // The file was reloaded while the question was open.
        m_waiting.push_front(intent);
        return Cancel;
    }
    for (const Consequence &consequence : ruling.consequences) {
        if (recurs(consequence))
            m_agreed << consequence.text;
    }
    return answer;
}

/// What follows from the edit comes next, and joins its undo step.
void IntentQueue::commit(Intent intent, const Ruling &ruling, Question::Answer answer)
{
    const auto follow = [&](const std::function<Plan(const Snapshot &)> &plan) {
        if (plan(*ruling.after).replacements.empty())
            return;
        if (intent.run == 0)
            intent.run = newRun();
        m_waiting.push_front({intent.name, plan, intent.run});
    };
    if (answer == Question::Answer::RemoveExclusions)
        follow([found = ruling.consequences](const Snapshot &after) { return removeStrandedExclusions(after, found); });
    const Ending ending = answer == Question::Answer::MakePermanent ? Ending::Never : ruling.ending;
    follow([before = m_workspace.snapshot(), ending](const Snapshot &after) {
        return settleEndDates(*before, after, ending);
    });
    m_workspace.commit(intent, ruling);
}

bool IntentQueue::confirm(const Question &question)
{
    const QScopedValueRollback asking(m_asking, true);
    return m_asker && m_asker(question) == Question::Answer::Proceed;
}

} // namespace lsb
