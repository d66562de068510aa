#pragma once

#include "model/edit/gate/gate.h"
#include "model/workspace/intent.h"

#include <QFutureWatcher>
#include <QTimeZone>

#include <deque>

namespace lsb {

class Workspace;

/// What the user must agree to before an edit is made.
struct Question {
    /// All but Cancel and DeleteEntry make the edit. Proceed keeps an end date, and an exclusion.
    enum class Answer { Cancel, Proceed, DeleteEntry, MakePermanent, RemoveExclusions };

    struct Choice {
        Answer answer;
        QString label;
    };

    QString text;
    /// Beside Cancel.
    std::vector<Choice> choices;
    /// What the edit does, as Review would say it.
    std::vector<ReviewLine> lines = {};
};

/// Takes intents through the gate, one after the other. The gate reads the whole result, so it works in the background,
/// and what it has read becomes the next snapshot.
class IntentQueue : public QObject
{
    Q_OBJECT

public:
    using Asker = std::function<Question::Answer(const Question &)>;

    explicit IntentQueue(Workspace &workspace);

    /// Without one, every question is answered with Cancel.
    void setAsker(Asker asker) { m_asker = std::move(asker); }
    /// For the times in a question.
    void setClusterZone(const QTimeZone &zone) { m_zone = zone; }

    bool isIdle() const { return m_waiting.empty() && !m_asking; }
    void add(Intent intent);
    /// Sends the first intent to the gate, if the workspace has been analysed and nothing else is there.
    void advance();
    /// Takes the first intent a step further, and waits for that. The workspace must have been analysed. False if there
    /// is none, or a question is open.
    bool runNext();
    void clear();
    /// Asks about something that is no intent.
    bool confirm(const Question &question);

signals:
    void refused(const QString &reason);
    /// An intent has ended without a change, so fields that ran ahead must go back to the snapshot.
    void dropped();

private:
    std::function<std::shared_ptr<Ruling>()> prepareGate();
    void takeVerdict();
    void conclude(Ruling ruling);
    Question::Answer obtainConsent(const Intent &intent, const Ruling &ruling);
    void commit(Intent intent, const Ruling &ruling, Question::Answer answer);
    bool isPlanCurrent() const;

    Workspace &m_workspace;
    Asker m_asker;
    QTimeZone m_zone = QTimeZone::utc();
    std::deque<Intent> m_waiting;
    /// The verdict is moved out of its box, so that the watcher keeps no snapshot alive.
    QFutureWatcher<std::shared_ptr<Ruling>> m_gate;
    /// The revision that the first intent was planned on, or -1.
    int m_plannedOn = -1;
    bool m_judging = false;
    bool m_asking = false;
    /// What the user has agreed to for this file, so that counting a value up does not ask at each step.
    QStringList m_agreed;
};

} // namespace lsb
