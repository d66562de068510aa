#pragma once

#include "model/ask/explanation.h"
#include "views/common/page.h"
#include "views/common/viewjob.h"

class QToolButton;

namespace lsb {

class AnswerView;
class JobField;
class MatrixPane;
class MomentEdit;

/// Asks for a job, and says what limits it. Without one, it shows who may use what.
class ExplainPage : public Page
{
    Q_OBJECT

public:
    explicit ExplainPage(Session &session);

protected:
    void refresh() override;

private:
    QLayout *createActions();
    void answer();
    void showAnswer();

    JobField *m_names;
    MomentEdit *m_moment;
    QToolButton *m_pending;
    QToolButton *m_grant;
    QToolButton *m_keep;
    MatrixPane *m_matrix;
    AnswerView *m_answer;
    QWidget *m_answerArea;
    /// The last that was worked out, which may be behind the question.
    std::shared_ptr<const Explanation> m_explanation;
    std::string m_resource;
    WeekSteps m_week;
    /// What the last question was about.
    SnapshotPointer m_asked;
    ViewJob m_job{this};
};

} // namespace lsb
