#pragma once

#include "views/common/momentedit.h"
#include "views/common/page.h"
#include "views/explain/answerview.h"
#include "views/explain/matrixpane.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace lsb {

/// Asks for a job, and says what limits it. Without one, it shows who may use what.
class ExplainPage : public Page
{
    Q_OBJECT

public:
    explicit ExplainPage(Session &session);

protected:
    void refresh() override;

private:
    QLayout *createQuestion();
    QLayout *field(Domain domain, const QString &name);
    void askFor(Domain domain);
    std::map<Domain, std::string> names() const;
    void ask(const std::map<Domain, QString> &given);
    void answer();
    void showAnswer();
    void listPending();
    void askForPending(int position);
    const JobListing::PendingJob *chosenJob() const;

    std::map<Domain, QLineEdit *> m_fields;
    QWidget *m_details = nullptr;
    QToolButton *m_more = nullptr;
    MomentEdit *m_moment;
    QComboBox *m_pending;
    ListingPointer m_listed;
    QCheckBox *m_showAll;
    AnswerView *m_answer;
    MatrixPane *m_matrix;
    QToolButton *m_exception;
    QWidget *m_tools = nullptr;
    QLabel *m_caveat;
    /// The last that was worked out, which may be behind the question.
    std::shared_ptr<const Explanation> m_explanation;
    /// What the last question was about.
    SnapshotPointer m_asked;
    ViewJob m_job{this};
};

} // namespace lsb
