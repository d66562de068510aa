#include "views/forms/entryactions.h"

#include "model/base/tr.h"
#include "model/edit/extents.h"
#include "model/edit/structureedits.h"
#include "views/common/decorations.h"
#include "views/forms/conditions.h"

namespace lsb {

EntryActions::EntryActions(Session &session, QWidget *parent) : QObject(parent), m_session(session), m_parent(parent)
{
    const auto offer = [this](SectionKind kind, Shape shape, const QString &text, const QKeySequence &shortcut = {}) {
        m_additions << create("add" + sectionSpec(kind).name() + (shape == Shape::Table ? "Table" : ""), {}, text,
                              shortcut, [this, kind, shape] { addSection(kind, shape); });
        m_additions.back()->setIcon(shape == Shape::Table ? icon("table") : icon(kind));
        m_additions.back()->setStatusTip(sectionSpec(kind).help());
    };
    offer(SectionKind::Limit, Shape::Horizontal, Tr::tr("&Limit"), QKeySequence("Ctrl+Shift+N"));
    offer(SectionKind::Limit, Shape::Table, Tr::tr("&Table of limits"));
    m_additions.back()->setStatusTip(Tr::tr("Several limits with the same keys, one in each row."));
    offer(SectionKind::Pool, Shape::Horizontal, Tr::tr("&Guarantee pool"));
    offer(SectionKind::Reservation, Shape::Horizontal, Tr::tr("&Reservation right"));
    offer(SectionKind::Usage, Shape::Table, Tr::tr("Reservation &usage"));
    offer(SectionKind::Power, Shape::Horizontal, Tr::tr("&Power policy"));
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
        m_wantsName = true;
        m_session.editSelected(Tr::tr("Add row"), lsb::addRow);
    });
    duplicate = create("duplicate", "copy", Tr::tr("D&uplicate"), QKeySequence("Ctrl+D"),
                       edit(Tr::tr("Duplicate entry"), duplicateEntry));
    remove = create("delete", "delete", Tr::tr("&Delete"), QKeySequence("Ctrl+Shift+K"),
                    edit(Tr::tr("Delete entry"), removeEntry));
    moveUp = create("moveUp", "up", Tr::tr("Move u&p"), QKeySequence("Ctrl+Shift+Up"),
                    edit(Tr::tr("Move entry"), move(Direction::Up)));
    moveDown = create("moveDown", "down", Tr::tr("Move dow&n"), QKeySequence("Ctrl+Shift+Down"),
                      edit(Tr::tr("Move entry"), move(Direction::Down)));
    toggleComment = create("commentOut", "comment", {}, QKeySequence("Ctrl+Shift+D"), [this] {
        const Entry *selected = m_session.selectedEntry();
        m_session.editSelected(
            selected && selected->commentedOut ? Tr::tr("Uncomment") : Tr::tr("Comment out"),
            [](const Snapshot &s, const Entry &e) { return e.commentedOut ? commentIn(s, e) : commentOut(s, e); });
    });
    makeTimeDependent =
        create("makeTimeDependent", "clock", Tr::tr("Make &time-dependent…"), QKeySequence("Ctrl+Shift+T"),
               [this] { lsb::makeTimeDependent(m_parent, m_session, m_session.selection()); });

    connect(&session, &Session::selectionChanged, this, &EntryActions::update);
    connect(&session.workspace(), &Workspace::snapshotChanged, this, &EntryActions::update);
    connect(&session.workspace(), &Workspace::entryProduced, this, [this] {
        if (const Entry *entry = m_session.selectedEntry(); std::exchange(m_wantsForm, false) && entry)
            emit m_session.formRequested(findKey(entry->kind, Key::Name));
        if (std::exchange(m_wantsName, false))
            emit m_session.nameRequested();
    });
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

void EntryActions::addSection(SectionKind kind, Shape shape)
{
    emit m_session.workspace().aboutToDrain();
    m_wantsForm = true;
    m_session.workspace().submit({Tr::tr("Add %1").arg(sectionSpec(kind).label()),
                                  [kind, shape, near = m_session.selection()](const Snapshot &snapshot) {
                                      return lsb::addSection(snapshot, kind, shape, snapshot.entry(near));
                                  }});
}

void EntryActions::update()
{
    const Entry *entry = m_session.selectedEntry();
    for (QAction *action : {duplicate, remove, moveUp, moveDown, toggleComment})
        action->setEnabled(entry);
    makeTimeDependent->setEnabled(entry && !entry->commentedOut);
    addRow->setEnabled(entry && entry->shape != Shape::Horizontal
                       && !sectionOf(m_session.snapshot(), *entry).commentedOut);
    toggleComment->setText(entry && entry->commentedOut ? Tr::tr("Un&comment") : Tr::tr("&Comment out"));
}

} // namespace lsb
