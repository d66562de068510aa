#include "model/workspace/intentqueue.h"

#include "model/base/tr.h"
#include "model/edit/entries/structureedits.h"
#include "model/workspace/workspace.h"

#include <QScopedValueRollback>

namespace lsb {

namespace {

Question questionFor(const Verdict &verdict)
{
    std::set<EntryId> widened;
    for (const Consequence &consequence : verdict.consequences) {
        if (consequence.widens())
            widened.insert(consequence.entry);
    }
    return {describeConsequences(verdict.consequences, verdict.effects), widened.size() == 1 ? *widened.begin() : 0};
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

std::function<std::shared_ptr<Verdict>()> IntentQueue::prepareGate()
{
    Q_ASSERT(m_workspace.isAnalysed());
    const Snapshot &snapshot = *m_workspace.snapshot();
    m_plannedOn = snapshot.revision;
    Plan plan = snapshot.refusal.isEmpty() ? m_waiting.front().plan(snapshot) : Plan::refused(snapshot.refusal);
    AnalysisRequest request = m_workspace.request();
    ++request.revision;
    const int offset = m_zone.offsetFromUtc(QDateTime::currentDateTimeUtc()) / 60;
    return [plan = std::move(plan), request = std::move(request), offset] {
        return std::make_shared<Verdict>(judge(plan, request, offset));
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
    Verdict verdict = std::move(*m_gate.result());
    if (!m_asking && isPlanCurrent())
        conclude(std::move(verdict));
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

void IntentQueue::conclude(Verdict verdict)
{
    const Intent intent = std::move(m_waiting.front());
    m_waiting.pop_front();
    std::erase_if(verdict.consequences, [this](const Consequence &each) { return m_agreed.contains(each.text); });
    const bool isPostponed = intent.isTentative && (!verdict.consequences.empty() || !verdict.refusal.isEmpty());
    const bool goesAhead = verdict.after && !isPostponed && obtainConsent(intent, verdict);
    m_plannedOn = -1;
    if (goesAhead) {
        m_workspace.commit(intent, verdict);
        return;
    }
    if (isPostponed)
        intent.onRefusal({});
    else if (!verdict.refusal.isEmpty() && intent.onRefusal)
        intent.onRefusal(verdict.refusal);
    else if (!verdict.refusal.isEmpty())
        emit refused(verdict.refusal);
    emit dropped();
}

bool IntentQueue::obtainConsent(const Intent &intent, const Verdict &verdict)
{
    if (verdict.consequences.empty())
        return true;
    const QScopedValueRollback asking(m_asking, true);
    const Question question = questionFor(verdict);
    const Question::Answer answer = m_asker ? m_asker(question) : Question::Answer::Cancel;
    if (answer == Question::Answer::DeleteEntry)
        m_waiting.push_front(Intent::forEntry(Tr::tr("Delete entry"), question.widened, removeEntry));
    if (answer != Question::Answer::Proceed)
        return false;
    if (!isPlanCurrent()) {
        // The file was reloaded while the question was open.
        m_waiting.push_front(intent);
        return false;
    }
    for (const Consequence &consequence : verdict.consequences) {
        if (recurs(consequence))
            m_agreed << consequence.text;
    }
    return true;
}

bool IntentQueue::confirm(const Question &question)
{
    const QScopedValueRollback asking(m_asking, true);
    return m_asker && m_asker(question) == Question::Answer::Proceed;
}

} // namespace lsb
