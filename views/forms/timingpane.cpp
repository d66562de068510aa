#include "views/forms/timingpane.h"

#include "model/base/tr.h"
#include "model/edit/times/timing.h"
#include "model/structure/timewords.h"
#include "model/structure/valueplaces.h"
#include "views/batch/grantspane.h"
#include "views/common/parts.h"
#include "views/common/segmented.h"
#include "views/common/weekchart.h"
#include "views/common/widgets.h"
#include "views/forms/enddatepane.h"
#include "views/forms/formgroups.h"
#include "views/schedule/conditions.h"

#include <QMenu>

namespace lsb {
namespace {

QWidget *labelled(const QString &label, QWidget *field)
{
    const bool isCompact = field->sizePolicy().horizontalPolicy() == QSizePolicy::Maximum;
    return holding(isCompact ? row(formLabel(label), field, Stretch()) : row(formLabel(label), wide(field)));
}

} // namespace

TimingPane::TimingPane(Session &session, SectionKind kind)
    : m_session(session), m_times(linkButton({}, "clock")), m_timesRow(labelled(Tr::tr("Times"), m_times)),
      m_week(new WeekChart), m_weekRow(labelled(Tr::tr("Week"), m_week)), m_end(new EndDatePane(session)),
      m_grants(new GrantsPane(session, "entryGrants"))
{
    setLayout(column());
    if (kind == SectionKind::Limit || kind == SectionKind::Pool) {
        const QString varies = kind == SectionKind::Pool ? Tr::tr("Shares vary") : Tr::tr("Amount varies");
        m_choice = new Segmented(Tr::tr("Holds"), {Tr::tr("Always"), Tr::tr("Only at some times"), varies});
        m_choice->setObjectName("timing");
        layout()->addWidget(labelled(m_choice->accessibleName(), m_choice));
        connect(m_choice, &Segmented::chosen, this, &TimingPane::choose);
    }
    for (QWidget *part : {m_timesRow, m_weekRow, labelled(Tr::tr("Ends"), m_end)})
        layout()->addWidget(part);
    layout()->addWidget(m_grants);
    m_times->setObjectName("entryTimes");
    connect(m_times, &QToolButton::clicked, this, &TimingPane::editTimes);
    connect(m_week, &WeekChart::dayClicked, this, &TimingPane::offerTimes);
}

void TimingPane::present(const Entry &entry)
{
    const Snapshot &snapshot = m_session.snapshot();
    m_entry = entry.id;
    if (m_choice) {
        const std::optional<Timing> timing = timingOf(snapshot, entry);
        m_choice->setCurrent(timing ? int(*timing) : -1);
        m_choice->setEnabled(timing.has_value());
    }
    const int branch = confiningBranchOf(entry);
    m_times->setText(withoutMnemonic(describeBranchPath(snapshot.tree, branch)));
    m_timesRow->setVisible(branch != rootBranch);

    const ClusterWeek week = m_session.thisWeek();
    const WeekSteps steps = stepsOf(snapshot, entry, week);
    const Activity &activity = snapshot.tree.branches[branch].activity;
    const bool hasBands = steps.empty() && branch != rootBranch && !activity.isUnknown();
    if (hasBands)
        m_week->present(week.minutesOf(activity), entry.kind);
    else
        m_week->present(steps);
    m_weekRow->setVisible(hasBands || !steps.empty());
    m_end->present(entry);
    m_grants->present(&entry);
}

void TimingPane::choose(int timing)
{
    m_session.workspace().drain();
    const Entry *entry = m_session.snapshot().entry(m_entry);
    if (!entry || !timingOf(m_session.snapshot(), *entry))
        return;
    const Run run = newRun();
    for (const TimingStep &step : stepsToTiming(m_session.snapshot(), *entry, Timing(timing))) {
        Intent intent = Intent::forEntry(Tr::tr("Change schedule"), m_entry, step);
        intent.run = run;
        m_session.workspace().submit(std::move(intent));
    }
    m_session.workspace().drain();
    // The choice may have been refused.
    if (const Entry *now = m_session.snapshot().entry(m_entry))
        present(*now);
}

void TimingPane::editTimes()
{
    m_session.workspace().drain();
    if (const Entry *entry = m_session.snapshot().entry(m_entry); entry && confiningBranchOf(*entry) != rootBranch)
        editCondition(this, m_session, m_entry, confiningBranchOf(*entry));
}

void TimingPane::offerTimes()
{
    m_session.workspace().drain();
    const Entry *entry = m_session.snapshot().entry(m_entry);
    const std::vector<int> branches = entry ? branchesOf(m_session.snapshot(), *entry) : std::vector<int>();
    if (branches.empty())
        return;
    QMenu menu(this);
    const int branch = confiningBranchOf(*entry);
    addConditionActions(&menu, m_session, *entry, branch == rootBranch ? branches.front() : branch);
    menu.exec(QCursor::pos());
}

} // namespace lsb
