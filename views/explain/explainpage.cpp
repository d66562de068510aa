#include "views/explain/explainpage.h"

#include "model/base/tr.h"
#include "views/batch/exceptiondialog.h"
#include "views/common/keyinput.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QCompleter>
#include <QListView>
#include <QStringListModel>

namespace lsb {

ExplainPage::ExplainPage(Session &session)
    : Page(session), m_moment(new MomentEdit(session)), m_pending(comboBox(Tr::tr("Pending job"))),
      m_showAll(new QCheckBox(Tr::tr("Sh&ow limits that do not apply"))), m_answer(new AnswerView),
      m_matrix(new MatrixPane(session)), m_exception(textButton(Tr::tr("Temporary exception…"))), m_caveat(hintLabel())
{
    setObjectName("explain");
    QToolButton *copy = textButton(Tr::tr("Copy as text"));
    copy->setObjectName("copyAnswer");
    m_exception->setObjectName("exception");
    QToolButton *back = linkButton(Tr::tr("All users"), "left");
    back->setObjectName("allCeilings");
    m_tools = holding(row(back, m_showAll, Stretch(), m_exception, copy));
    setLayout(padded(column(m_pending, createQuestion(), wide(m_matrix), m_tools, wide(m_answer), m_caveat), 12));
    layout()->setSpacing(6);
    setMainField(m_fields[Domain::User]);
    orderTabs(this);

    connect(copy, &QToolButton::clicked, this, [this] {
        if (m_explanation)
            QApplication::clipboard()->setText(asText(*m_explanation));
    });
    connect(m_exception, &QToolButton::clicked, this,
            [this, &session] { offerException(this, session, names(), m_matrix->resource()); });
    connect(back, &QToolButton::clicked, this, [this] {
        ask({});
        m_matrix->findChild<QTableView *>()->setFocus();
    });
    connect(m_matrix, &MatrixPane::jobChosen, this,
            [this, back](const QString &user, Domain domain, const QString &name) {
                askFor(domain);
                ask({{Domain::User, user}, {domain, name}});
                back->setFocus();
            });
    m_pending->setObjectName("pendingJob");
    m_pending->setModel(new QStringListModel(m_pending));
    m_pending->setEditable(true);
    m_pending->setInsertPolicy(QComboBox::NoInsert);
    m_pending->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_pending->completer()->setFilterMode(Qt::MatchContains);
    m_pending->completer()->setCompletionMode(QCompleter::PopupCompletion);
    static_cast<QListView *>(m_pending->view())->setUniformItemSizes(true);
    m_pending->hide();
    connect(m_pending, &QComboBox::activated, this, &ExplainPage::askForPending);
    connect(m_pending->lineEdit(), &QLineEdit::returnPressed, this, [this, &session] {
        const QString id = m_pending->currentText().section(':', 0, 0).trimmed();
        if (const JobListing::PendingJob *job = m_listed->findPending(id))
            askForPending(int(job - m_listed->pending.data()));
        else if (!id.isEmpty())
            session.notify(Tr::tr("The listing has no pending job %1.").arg(id));
    });
    connect(&session.use(), &UseTracker::changed, this, &ExplainPage::answer);
    connect(m_moment, &MomentEdit::changed, this, &ExplainPage::answer);
    connect(m_showAll, &QCheckBox::toggled, this, &ExplainPage::answer);
    connect(&session, &Session::zoneChanged, this, &ExplainPage::answer);
    connect(m_answer, &AnswerView::entryChosen, this, [&session](EntryId id) { session.select(id); });
    connect(m_answer, &AnswerView::entryActivated, this, [&session] { session.showForm(nullptr); });
    connect(m_answer, &AnswerView::nameWanted, this, &ExplainPage::askFor);
}

QLayout *ExplainPage::field(Domain domain, const QString &name)
{
    QLineEdit *input = queryEdit(name);
    input->setObjectName("job" + QString::number(m_fields.size()));
    input->setPlaceholderText({});
    m_fields[domain] = input;
    completeNames(input, session(), {domain});
    connect(input, &QLineEdit::textChanged, this, &ExplainPage::answer);
    connect(input, &QLineEdit::editingFinished, this, &ExplainPage::answer);
    QBoxLayout *layout = column(hintLabel(name), input);
    layout->setSpacing(1);
    return layout;
}

QLayout *ExplainPage::createQuestion()
{
    QLayout *user = field(Domain::User, Tr::tr("User"));
    QLayout *queue = field(Domain::Queue, Tr::tr("Queue"));
    QBoxLayout *when = column(hintLabel(Tr::tr("Time")), m_moment);
    when->setSpacing(1);
    QBoxLayout *main = row(user, queue, when);
    QBoxLayout *details = row();
    details->addLayout(field(Domain::Host, Tr::tr("Host")));
    details->addLayout(field(Domain::Project, Tr::tr("Project")));
    details->addLayout(field(Domain::App, Tr::tr("Application")));
    details->addLayout(field(Domain::LicProject, Tr::tr("Licence project")));
    m_details = holding(details);
    m_more = disclosure(Tr::tr("Host, project…"), m_details);
    m_more->setObjectName("jobDetails");
    main->addWidget(m_more, 0, Qt::AlignBottom);
    main->setStretch(0, 1);
    main->setStretch(1, 1);
    main->setSpacing(10);
    details->setSpacing(10);
    // What is folded away must not take part in the answer.
    connect(m_more, &QToolButton::clicked, this, &ExplainPage::answer);
    return column(main, m_details);
}

void ExplainPage::askFor(Domain domain)
{
    if (!m_fields[domain]->isVisible())
        m_more->click();
    m_fields[domain]->setFocus();
}

void ExplainPage::listPending()
{
    if (std::exchange(m_listed, session().use().listing()) == session().use().listing())
        return;
    QStringList jobs;
    if (m_listed) {
        for (const JobListing::PendingJob &each : m_listed->pending)
            jobs << each.id + ": " + toText(m_listed->names[each.job.user]) + ", "
                        + toText(m_listed->names[each.job.queue]);
    }
    static_cast<QStringListModel *>(m_pending->model())->setStringList(jobs);
    m_pending->setCurrentIndex(-1);
    m_pending->lineEdit()->setPlaceholderText(
        Tr::tr("Why is a job pending? Choose one of %Ln", nullptr, int(jobs.size())));
    m_pending->setVisible(!jobs.isEmpty());
}

void ExplainPage::askForPending(int position)
{
    std::map<Domain, QString> given;
    for (const auto &[domain, name] : m_listed->namesOf(m_listed->pending[position].job)) {
        given[domain] = toText(name);
        if (!m_fields[domain]->isVisible())
            m_more->click();
    }
    m_moment->followClock();
    ask(given);
    m_pending->setCurrentIndex(position);
}

const JobListing::PendingJob *ExplainPage::chosenJob() const
{
    if (!m_listed || m_pending->currentIndex() < 0)
        return nullptr;
    const JobListing::PendingJob &chosen = m_listed->pending[m_pending->currentIndex()];
    // With another user or queue, the question is no longer about that job.
    return std::ranges::includes(names(), m_listed->namesOf(chosen.job)) ? &chosen : nullptr;
}

void ExplainPage::refresh()
{
    if (m_asked != session().workspace().snapshot())
        answer();
}

std::map<Domain, std::string> ExplainPage::names() const
{
    std::map<Domain, std::string> given;
    for (const auto &[domain, input] : m_fields) {
        if (!textOf(input).empty() && input->isVisibleTo(this))
            given[domain] = textOf(input);
    }
    return given;
}

void ExplainPage::ask(const std::map<Domain, QString> &given)
{
    for (const auto &[domain, input] : m_fields) {
        const QSignalBlocker quiet(input);
        input->setText(given.contains(domain) ? given.at(domain) : QString());
    }
    m_pending->setCurrentIndex(-1);
    answer();
}

void ExplainPage::answer()
{
    m_asked.reset();
    if (!isVisible())
        return invalidate();
    m_asked = session().workspace().snapshot();
    const Job job{names(), session().thisWeek().momentAt(m_moment->minute())};
    const bool isAsked = !job.names.empty();
    m_matrix->setVisible(!isAsked);
    m_answer->setVisible(isAsked);
    m_tools->setVisible(isAsked);
    m_exception->setEnabled(job.names.contains(Domain::User));
    listPending();
    if (!isAsked) {
        m_job.cancel();
        m_matrix->present(m_moment->minute());
        m_explanation.reset();
        return showAnswer();
    }
    m_job.start([this, snapshot = m_asked, job](const std::stop_token &stop) {
        return [this, explanation = std::make_shared<const Explanation>(snapshot, job, Budget(stop))] {
            m_explanation = explanation;
            showAnswer();
        };
    });
}

void ExplainPage::showAnswer()
{
    // What is in use now says nothing about another time.
    const Usage *usage = m_moment->followsClock() ? session().use().current() : nullptr;
    if (usage && m_explanation && &usage->snapshot() != &m_explanation->snapshot())
        usage = nullptr;
    m_answer->present(m_explanation.get(), usage, chosenJob(), m_showAll->isChecked());
    QStringList caveats;
    if (m_explanation)
        caveats = (usage ? usage->caveats() : QStringList()) << caveatOf(*m_explanation);
    setOptionalText(m_caveat, caveats.join(' '));
}

} // namespace lsb
