#include "views/explain/explainpage.h"

#include "model/ask/explanationwords.h"
#include "model/base/tr.h"
#include "views/batch/grantdialog.h"
#include "views/common/jobfield.h"
#include "views/common/keyinput.h"
#include "views/common/momentedit.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"
#include "views/explain/answerview.h"
#include "views/explain/keepbutton.h"
#include "views/explain/matrixpane.h"

#include <QApplication>
#include <QClipboard>
#include <QScrollArea>

namespace lsb {

ExplainPage::ExplainPage(Session &session)
    : Page(session),
      m_names(new JobField(session, Tr::tr("Whose jobs"), Tr::tr("user, group, queue, host, project or job"))),
      m_moment(new MomentEdit(session)), m_pending(textButton({})), m_grant(textButton(Tr::tr("Give more…"))),
      m_keep(keepButton(session, "keepAnswer",
                        [this] {
                            return KeptCeiling{m_explanation->job().names, 0, m_resource, true,
                                               m_explanation->job().moment};
                        })),
      m_matrix(new MatrixPane(session)), m_answer(new AnswerView(createActions())),
      m_answerArea(scrolling(column(m_answer, Stretch())))
{
    setObjectName("explain");
    m_names->input()->setObjectName("job");
    m_pending->setObjectName("pendingJobs");
    m_pending->hide();
    m_answerArea->hide();
    setLayout(spaced(
        column(row(wide(m_names), m_pending, m_matrix->resourceBox(), m_moment), wide(m_matrix), wide(m_answerArea)),
        space::block));
    layout()->setContentsMargins(space::page, space::block, space::page, space::gap);
    setMainField(m_names);
    orderTabs(this);

    connect(m_names, &JobField::changed, this, &ExplainPage::answer);
    connect(m_names, &JobField::jobChosen, m_moment, &MomentEdit::followClock);
    connect(m_pending, &QToolButton::clicked, m_names, &JobField::listJobs);
    connect(m_matrix, &MatrixPane::jobChosen, this, [this](const JobNames &names) {
        m_names->setFocus();
        m_names->setNames(names);
    });
    connect(m_matrix->resourceBox(), &QComboBox::activated, this, &ExplainPage::answer);
    connect(&session.use(), &UseTracker::changed, this, &ExplainPage::answer);
    connect(m_moment, &MomentEdit::changed, this, &ExplainPage::answer);
    connect(&session, &Session::zoneChanged, this, &ExplainPage::answer);
    connect(m_answer, &AnswerView::entryChosen, this, [&session](EntryId id) {
        session.select(id);
        session.showForm(nullptr);
    });
}

QLayout *ExplainPage::createActions()
{
    QToolButton *copy = textButton(Tr::tr("Copy as text"));
    QToolButton *back = linkButton(Tr::tr("All users"), "left");
    copy->setObjectName("copyAnswer");
    back->setObjectName("allCeilings");
    m_grant->setObjectName("grant");
    connect(copy, &QToolButton::clicked, this, [this] {
        if (m_explanation)
            QApplication::clipboard()->setText(asText(*m_explanation));
    });
    connect(m_grant, &QToolButton::clicked, this,
            [this] { askForGrant(this, session(), m_names->names(), m_matrix->resource()); });
    connect(back, &QToolButton::clicked, this, [this] {
        m_names->setNames({});
        m_matrix->findChild<QTableView *>()->setFocus();
    });
    return row(copy, m_grant, m_keep, Stretch(), back);
}

void ExplainPage::refresh()
{
    if (m_asked != session().workspace().snapshot())
        answer();
}

void ExplainPage::answer()
{
    m_asked.reset();
    if (!isVisible())
        return invalidate();
    m_asked = session().workspace().snapshot();
    const ListingPointer &listing = session().use().listing();
    const int pending = listing ? int(listing->pending.size()) : 0;
    m_names->offerJobsOf(listing);
    m_pending->setText(Tr::tr("%Ln pending job(s)", nullptr, pending));
    m_pending->setVisible(pending > 0);

    const Job job{m_names->names(), session().thisWeek().momentAt(m_moment->minute())};
    if (job.names.empty()) {
        m_job.cancel();
        m_explanation.reset();
        m_answerArea->hide();
        m_matrix->show();
        return m_matrix->present(m_moment->minute());
    }
    m_job.start([this, snapshot = m_asked, job, resource = m_matrix->resource()](const std::stop_token &stop) {
        const auto explanation = std::make_shared<const Explanation>(snapshot, job, Budget(stop));
        return [this, explanation, resource, week = explanation->weekOf(resource, Budget(stop))] {
            m_explanation = explanation;
            m_resource = resource;
            m_week = week;
            showAnswer();
        };
    });
}

void ExplainPage::showAnswer()
{
    // What is in use now says nothing about another time.
    const Usage *usage = m_moment->followsClock() ? session().use().current() : nullptr;
    if (usage && &usage->snapshot() != &m_explanation->snapshot())
        usage = nullptr;
    // A star stands for all others, which only the cell that it comes from can name.
    m_keep->setEnabled(std::ranges::count(m_explanation->job().names | std::views::values, "*") == 0);
    m_matrix->hide();
    m_answerArea->show();
    m_answer->present({*m_explanation, m_resource, m_week, usage, m_names->job()});
    listResources(m_matrix->resourceBox(), m_explanation->limits().resources());
    // The chosen resource has left the file.
    if (m_matrix->resource() != m_resource)
        answer();
}

} // namespace lsb
