#include "views/schedule/conditions.h"

#include "model/base/tr.h"
#include "model/edit/times/conditionedits.h"
#include "model/edit/times/timing.h"
#include "model/edit/values/valueedits.h"
#include "model/structure/timewords.h"
#include "model/structure/valuetext.h"
#include "views/common/changerequest.h"
#include "views/common/keyinput.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"
#include "views/schedule/scheduleeditor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace lsb {

namespace {

/// The schedule editor, and the text that it writes. That text can say more than periods can.
class ConditionDialog : public QDialog
{
public:
    ConditionDialog(QWidget *parent, const Snapshot &snapshot, const QString &purpose, std::string_view initial)
        : QDialog(parent), m_schedule(new ScheduleEditor),
          m_negated(new QCheckBox(Tr::tr("Holds &outside these times"))),
          m_expression(lineEdit(Tr::tr("LSF expression"))), m_meaning(plainLabel()),
          m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
    {
        setWindowTitle(Tr::tr("Schedule"));
        m_expression->setObjectName("condition");
        m_meaning->setMinimumHeight(fontMetrics().lineSpacing() * 2);
        m_schedule->addDetail(row(new QLabel(m_expression->accessibleName()), wide(m_expression)));
        QLabel *heading = plainLabel(purpose);
        heading->setFont(boldFont());

        setLayout(
            padded(column(heading, wide(scrolling(column(m_schedule, m_negated, createKnown(snapshot), Stretch()))),
                          m_meaning, m_buttons)));
        showAsPage(this);
        resize(space::letters(76), space::line() * 23);

        connect(m_schedule, &ScheduleEditor::edited, this, [this] { writeExpression(); });
        connect(m_schedule, &ScheduleEditor::typed, this, [this] { writeExpression(); });
        connect(m_negated, &QCheckBox::clicked, this, [this] { writeExpression(); });
        connect(m_expression, &QLineEdit::textEdited, this, [this] { readExpression(); });
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        m_expression->setText(toText(simplified(initial)));
        readExpression();
        orderTabs(this);
    }

    std::string condition() const { return textOf(m_expression); }

private:
    QWidget *createKnown(const Snapshot &snapshot)
    {
        constexpr int mostOffered = 40;
        QComboBox *known = comboBox(Tr::tr("A schedule that the file already has"));
        known->setObjectName("known");
        known->setPlaceholderText(known->accessibleName());
        known->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        for (const Branch &branch : snapshot.tree.branches) {
            if (!branch.condition || !branch.condition->isValid() || known->count() >= mostOffered)
                continue;
            if (const QString words = describeCondition(*branch.condition); known->findText(words) < 0)
                known->addItem(words, toText(simplified(branch.condition->text())));
        }
        known->setCurrentIndex(-1);
        if (known->count() == 0)
            known->hide();
        connect(known, &QComboBox::activated, this, [this, known] {
            m_expression->setText(known->currentData().toString());
            readExpression();
        });
        return known;
    }

    void writeExpression()
    {
        const std::string windows = m_schedule->text();
        if (!windows.empty() || WindowsCondition::of(condition()))
            m_expression->setText(windows.empty() ? QString()
                                                  : toText(spellCondition({windows, m_negated->isChecked()})));
        explain();
    }

    void readExpression()
    {
        const std::string text = condition();
        const std::optional<WindowsCondition> usual = WindowsCondition::of(text);
        m_negated->setChecked(usual && usual->isNegated);
        if (!usual || !m_schedule->load(usual->windows)) {
            const Condition parsed(text);
            m_schedule->showOnly(parsed.isValid() ? parsed.activity().minutes(0) : WeekSet());
            m_schedule->showDetails();
        }
        explain();
    }

    void explain()
    {
        const std::string text = condition();
        QString objection = m_schedule->objection();
        if (objection.isEmpty())
            objection = text.empty() ? Tr::tr("Choose at least one day.") : objectionToCondition(text);
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(objection.isEmpty());
        m_meaning->setText(objection.isEmpty() ? Tr::tr("Holds %1.").arg(describeCondition(Condition(text)))
                                               : objection);
    }

    ScheduleEditor *m_schedule;
    QCheckBox *m_negated;
    QLineEdit *m_expression;
    QLabel *m_meaning;
    QDialogButtonBox *m_buttons;
};

/// The branch itself or, for an #else, the last before it.
int conditionalOf(const Tree &tree, int branch)
{
    const std::vector<int> &siblings = tree.blocks[tree.branches[branch].block].branches;
    const auto hasCondition = [&](int sibling) { return tree.branches[sibling].condition != nullptr; };
    return hasCondition(branch) ? branch : *std::find_if(siblings.rbegin(), siblings.rend(), hasCondition);
}

using BranchPlanner = std::function<Plan(const Snapshot &, const Entry &, int)>;

/// Names the branch by its place among the entry's, which holds while the intent waits.
std::function<void(const QString &, const BranchPlanner &)> branchSubmitter(Session &session, const Entry &entry,
                                                                            int branch)
{
    const std::vector<int> all = branchesOf(session.snapshot(), entry);
    return [&session, id = entry.id, index = int(std::ranges::find(all, branch) - all.begin())](
               const QString &name, const BranchPlanner &planner) {
        session.workspace().submit(
            Intent::forEntry(name, id, [index, planner](const Snapshot &snapshot, const Entry &current) {
                return planner(snapshot, current, index);
            }));
    };
}

std::function<void()> conditionChanger(QWidget *parent, Session &session, const Entry &entry, int branch)
{
    const Condition *old = session.snapshot().tree.branches[branch].condition;
    return [parent, &session, submit = branchSubmitter(session, entry, branch),
            initial = std::string(old ? old->text() : "")] {
        if (const auto condition = askForCondition(parent, session, Tr::tr("When should it hold?"), initial))
            submit(Tr::tr("Change schedule"),
                   [condition](const Snapshot &s, const Entry &e, int b) { return setCondition(s, e, b, *condition); });
    };
}

} // namespace

std::optional<std::string> askForCondition(QWidget *parent, Session &session, const QString &purpose,
                                           std::string_view initial)
{
    const std::string proposal = conditionFor(minutesOf({usualDays}));
    ConditionDialog dialog(parent->window(), session.snapshot(), purpose, initial.empty() ? proposal : initial);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.condition()) : std::nullopt;
}

void editCondition(QWidget *parent, Session &session, EntryId id, int branch)
{
    if (const Entry *entry = session.snapshot().entry(id))
        conditionChanger(parent, session, *entry, conditionalOf(session.snapshot().tree, branch))();
}

void makeTimeDependent(QWidget *parent, Session &session, EntryId id, const KeySpec *key, int slot)
{
    session.workspace().collectInput();
    const Entry *whole = session.snapshot().entry(id);
    QString purpose = Tr::tr("The whole entry will hold only at these times.");
    if (key)
        purpose = Tr::tr("%1 gets one value for these times, and one for all others.").arg(inQuotes(key->label()));
    else if (whole && whole->shape == Shape::Row)
        purpose = Tr::tr("The row will hold at these times, and a copy of it at all others.");
    const std::optional<std::string> condition = askForCondition(parent, session, purpose);
    if (!condition)
        return;
    session.workspace().submit(
        Intent::forEntry(Tr::tr("Add schedule"), id, [=](const Snapshot &snapshot, const Entry &entry) {
            return key ? wrapValue(snapshot, entry, *key, slot, *condition) : wrapEntry(snapshot, entry, *condition);
        }));
}

void editSchedule(QWidget *parent, Session &session, const Entry &entry)
{
    const std::vector<int> branches = branchesOf(session.snapshot(), entry);
    const KeySpec *windows = findKey(entry.kind, Key::TimeWindow);
    if (windows && (branches.empty() || entry.find(Key::TimeWindow)))
        session.showForm(windows);
    else if (branches.empty())
        makeTimeDependent(parent, session, entry.id);
    else
        editCondition(parent, session, entry.id, entry.branch == rootBranch ? branches.front() : entry.branch);
}

void addConditionActions(QMenu *menu, Session &session, const Entry &entry, int branch)
{
    const Tree &tree = session.snapshot().tree;
    const auto submit = branchSubmitter(session, entry, branch);
    QWidget *parent = menu->parentWidget()->window();
    const int conditional = conditionalOf(tree, branch);
    menu->addAction(Tr::tr("&Change the schedule…"), &session, conditionChanger(parent, session, entry, conditional));
    menu->addSeparator();
    for (const UsualSchedule &usual :
         conditional == branch ? std::span(usualSchedules()) : std::span<const UsualSchedule>()) {
        const WeekSet minutes = minutesOf(usual.periods);
        const QString text =
            Tr::tr(usual.untranslatedLabel) + (usual.periods.size() == 1 ? '\t' + describeMinutes(minutes) : QString());
        menu->addAction(text, &session, [submit, condition = conditionFor(minutes)] {
            submit(Tr::tr("Change schedule"),
                   [condition](const Snapshot &s, const Entry &e, int b) { return setCondition(s, e, b, condition); });
        });
    }
    menu->addSeparator();
    if (branch != entry.branch) {
        menu->addAction(Tr::tr("&Add another value for other times…"), &session, [parent, &session, submit] {
            if (const auto condition = askForCondition(parent, session, Tr::tr("When should the further value hold?")))
                submit(Tr::tr("Add branch"), [condition](const Snapshot &s, const Entry &e, int b) {
                    return addBranch(s, e, b, *condition);
                });
        });
        if (tree.branches[tree.blocks[tree.branches[branch].block].branches.back()].condition)
            menu->addAction(Tr::tr("Add a value for all &other times"), &session, [submit] {
                submit(Tr::tr("Add branch"),
                       [](const Snapshot &s, const Entry &e, int b) { return addBranch(s, e, b, {}); });
            });
    }
    menu->addAction(Tr::tr("&Remove the schedule: keep this value, comment out the others"), &session,
                    [submit] { submit(Tr::tr("Remove schedule"), removeCondition); });
}

} // namespace lsb
