#include "views/forms/conditions.h"

#include "model/base/tr.h"
#include "model/edit/conditionedits.h"
#include "model/edit/valueedits.h"
#include "model/queries/timewords.h"
#include "model/structure/valuetext.h"
#include "views/common/widgets.h"
#include "views/forms/windowseditor.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QScrollArea>

namespace lsb {

namespace {

/// A list of windows for the usual condition, and the condition's text for any other.
class ConditionDialog : public QDialog
{
public:
    ConditionDialog(QWidget *parent, Session &session, std::string_view initial)
        : QDialog(parent), m_windows(new WindowsEditor(session, *findKey(SectionKind::Power, Key::TimeWindow))),
          m_negated(new QCheckBox(Tr::tr("Holds &outside these windows"))), m_expression(lineEdit(Tr::tr("Condition"))),
          m_meaning(plainLabel()), m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
    {
        setWindowTitle(Tr::tr("When does it hold?"));
        m_expression->setObjectName("condition");
        auto *area = new QScrollArea;
        area->setWidgetResizable(true);
        area->setFocusPolicy(Qt::NoFocus);
        area->setWidget(holding(padded(column(m_windows, Stretch()))));
        auto *label = new QLabel(Tr::tr("As &written after #if (combine with !, &&&& and ||):"));
        label->setBuddy(m_expression);
        setLayout(padded(column(wide(area), m_negated, label, m_expression, m_meaning, m_buttons), 10));
        resize(fontMetrics().averageCharWidth() * 80, fontMetrics().height() * 24);

        connect(m_windows, &ValueEditor::edited, this, [this] { writeExpression(); });
        connect(m_negated, &QCheckBox::clicked, this, [this] { writeExpression(); });
        connect(m_expression, &QLineEdit::textEdited, this, [this] { readExpression(); });
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_buttons, &QDialogButtonBox::accepted, this, [this] {
            m_windows->commit();
            accept();
        });
        m_expression->setText(toText(simplified(initial)));
        readExpression();
        orderTabs(this);
    }

    std::string condition() const { return textOf(m_expression); }

private:
    void writeExpression()
    {
        m_expression->setText(toText(spellCondition({m_windows->source(), m_negated->isChecked()})));
        explain();
    }

    void readExpression()
    {
        const std::string text = condition();
        const std::optional<WindowsCondition> usual = WindowsCondition::of(text);
        m_windows->load(usual ? usual->windows : "");
        m_windows->setEnabled(usual || text.empty());
        m_negated->setEnabled(usual.has_value());
        m_negated->setChecked(usual && usual->isNegated);
        explain();
    }

    void explain()
    {
        const std::string text = condition();
        const QString objection = objectionToCondition(text);
        const Condition parsed(text);
        const bool zoned = std::ranges::any_of(parsed.terms(), &WindowList::isZoned);
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(objection.isEmpty());
        const QString sentence = zoned ? Tr::tr("Holds %1, if the cluster runs on UTC.") : Tr::tr("Holds %1.");
        m_meaning->setText(objection.isEmpty() ? sentence.arg(describeMinutes(parsed.activity().minutes(0)))
                                               : objection);
    }

    WindowsEditor *m_windows;
    QCheckBox *m_negated;
    QLineEdit *m_expression;
    QLabel *m_meaning;
    QDialogButtonBox *m_buttons;
};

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
        if (const auto condition = askForCondition(parent, session, initial))
            submit(Tr::tr("Change condition"),
                   [condition](const Snapshot &s, const Entry &e, int b) { return setCondition(s, e, b, *condition); });
    };
}

} // namespace

std::optional<std::string> askForCondition(QWidget *parent, Session &session, std::string_view initial)
{
    const std::string proposal = spellCondition(WindowsCondition::officeHours());
    ConditionDialog dialog(parent->window(), session, initial.empty() ? proposal : initial);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.condition()) : std::nullopt;
}

void editCondition(QWidget *parent, Session &session, EntryId id, int branch)
{
    const Tree &tree = session.snapshot().tree;
    // An #else follows from the condition before it.
    const std::vector<int> &siblings = tree.blocks[tree.branches[branch].block].branches;
    const auto hasCondition = [&](int sibling) { return tree.branches[sibling].condition != nullptr; };
    const int conditional =
        hasCondition(branch) ? branch : *std::find_if(siblings.rbegin(), siblings.rend(), hasCondition);
    if (const Entry *entry = session.snapshot().entry(id))
        conditionChanger(parent, session, *entry, conditional)();
}

void makeTimeDependent(QWidget *parent, Session &session, EntryId id, const KeySpec *key, int slot)
{
    session.workspace().collectInput();
    const std::optional<std::string> condition = askForCondition(parent, session);
    if (!condition)
        return;
    session.workspace().submit(
        Intent::forEntry(Tr::tr("Make time-dependent"), id, [=](const Snapshot &snapshot, const Entry &entry) {
            return key ? wrapValue(snapshot, entry, *key, slot, *condition) : wrapEntry(snapshot, entry, *condition);
        }));
}

void addConditionActions(QMenu *menu, Session &session, const Entry &entry, int branch)
{
    const Tree &tree = session.snapshot().tree;
    const auto submit = branchSubmitter(session, entry, branch);
    QWidget *parent = menu->parentWidget()->window();
    if (tree.branches[branch].condition)
        menu->addAction(Tr::tr("&Change the condition…"), &session, conditionChanger(parent, session, entry, branch));
    if (branch != entry.branch) {
        menu->addAction(Tr::tr("&Add a branch (#elif)…"), &session, [parent, &session, submit] {
            if (const auto condition = askForCondition(parent, session))
                submit(Tr::tr("Add branch"), [condition](const Snapshot &s, const Entry &e, int b) {
                    return addBranch(s, e, b, *condition);
                });
        });
        if (tree.branches[tree.blocks[tree.branches[branch].block].branches.back()].condition)
            menu->addAction(Tr::tr("Add a branch for all &other times (#else)"), &session, [submit] {
                submit(Tr::tr("Add branch"),
                       [](const Snapshot &s, const Entry &e, int b) { return addBranch(s, e, b, {}); });
            });
    }
    menu->addAction(Tr::tr("&Remove the condition: keep this branch, comment out the others"), &session,
                    [submit] { submit(Tr::tr("Remove condition"), removeCondition); });
}

} // namespace lsb
