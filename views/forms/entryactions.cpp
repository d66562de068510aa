#include "views/forms/entryactions.h"

#include "model/base/tr.h"
#include "model/edit/commentingout.h"
#include "model/edit/duplication.h"
#include "model/edit/extents.h"
#include "model/edit/structureedits.h"
#include "views/common/decorations.h"
#include "views/forms/conditions.h"

namespace lsb {

EntryActions::EntryActions(Session &session, QWidget *parent) : QObject(parent), m_session(session), m_parent(parent)
{
    for (const SectionSpec &section : allSections()) {
        if (section.untranslatedAddKeys)
            offerAddition(section, Shape::Horizontal, Tr::tr(section.untranslatedAddKeys));
        if (section.untranslatedAddTable)
            offerAddition(section, Shape::Table, Tr::tr(section.untranslatedAddTable));
    }
    m_additions.front()->setShortcut(QKeySequence("Ctrl+Shift+N"));
    auto *menu = new QMenu(Tr::tr("&Add"), parent);
    menu->setIcon(icon("add"));
    menu->addActions(m_additions);
    add = menu->menuAction();

    const auto edit = [this](const QString &name, const Intent::EntryPlanner &planner) {
        return [this, name, planner] { m_session.editSelected(name, planner); };
    };
    const auto move = [](Direction direction) {
        return [direction](const Snapshot &s, const Entry &e) { return moveEntry(s, e, direction); };
    };
    addRow = create("addRow", "table", Tr::tr("Add &row"), QKeySequence("Ctrl+Shift+R"), [this] {
        if (produce(Intent::forEntry(Tr::tr("Add row"), m_session.selection(), lsb::addRow)))
            m_session.askForName();
    });
    duplicate = create("duplicate", "copy", Tr::tr("D&uplicate"), QKeySequence("Ctrl+D"), [this] {
        produce(Intent::forEntry(Tr::tr("Duplicate entry"), m_session.selection(), duplicateEntry));
    });
    remove = create("delete", "delete", Tr::tr("&Delete"), QKeySequence("Ctrl+Shift+K"),
                    edit(Tr::tr("Delete entry"), removeEntry));
    moveUp = create("moveUp", "up", Tr::tr("Move u&p"), QKeySequence("Ctrl+Shift+Up"),
                    edit(Tr::tr("Move entry"), move(Direction::Up)));
    moveDown = create("moveDown", "down", Tr::tr("Move dow&n"), QKeySequence("Ctrl+Shift+Down"),
                      edit(Tr::tr("Move entry"), move(Direction::Down)));
    toggleComment = create("commentOut", "comment", {}, QKeySequence("Ctrl+Shift+D"), [this] {
        const Entry *selected = m_session.selectedEntry();
        m_session.editSelected(selected && selected->commentedOut ? Tr::tr("Uncomment") : Tr::tr("Comment out"),
                               toggleCommentedOut);
    });
    makeTimeDependent =
        create("makeTimeDependent", "clock", Tr::tr("Make &time-dependent…"), QKeySequence("Ctrl+Shift+T"),
               [this] { lsb::makeTimeDependent(m_parent, m_session, m_session.selection()); });

    connect(&session, &Session::selectionChanged, this, &EntryActions::update);
    connect(&session.workspace(), &Workspace::snapshotChanged, this, &EntryActions::update);

    update();
}

QAction *EntryActions::create(const QString &name, const QString &iconName, const QString &text,
                              const QKeySequence &shortcut, const std::function<void()> &run)
{
    auto *action = new QAction(iconName.isEmpty() ? QIcon() : icon(iconName), text, this);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    connect(action, &QAction::triggered, this, run);
    return action;
}

void EntryActions::offerAddition(const SectionSpec &section, Shape shape, const QString &text)
{
    const bool isTable = shape == Shape::Table;
    QAction *action =
        create("add" + section.name() + (isTable ? "Table" : ""), isTable ? "table" : toText(section.icon), text, {},
               [this, &section, shape] { addSection(section.kind, shape); });
    const bool isSecondForm = isTable && section.untranslatedAddKeys;
    action->setStatusTip(isSecondForm ? Tr::tr("Several entries with the same keys, one in each row.")
                                      : section.help());
    m_additions << action;
}

/// Waits for the gate, since the next key must reach the new entry and not the one that was selected.
bool EntryActions::produce(Intent intent)
{
    Workspace &workspace = m_session.workspace();
    workspace.drain();
    const EntryId before = m_session.selection();
    workspace.submit(std::move(intent));
    workspace.drain();
    return m_session.selection() != before;
}

void EntryActions::addSection(SectionKind kind, Shape shape)
{
    const auto plan = [kind, shape, near = m_session.selection()](const Snapshot &snapshot) {
        return lsb::addSection(snapshot, kind, shape, snapshot.entry(near));
    };
    if (produce({Tr::tr("Add %1").arg(sectionSpec(kind).label()), plan}))
        m_session.showForm(nameKeyOf(kind));
}

void EntryActions::update()
{
    const Entry *entry = m_session.selectedEntry();
    for (QAction *action : {duplicate, remove, moveUp, moveDown, toggleComment})
        action->setEnabled(entry);
    makeTimeDependent->setEnabled(entry && !entry->commentedOut);
    addRow->setEnabled(entry && entry->shape != Shape::Horizontal
                       && !m_session.snapshot().sectionOf(*entry).commentedOut);
    toggleComment->setText(entry && entry->commentedOut ? Tr::tr("Un&comment") : Tr::tr("&Comment out"));
}

} // namespace lsb
