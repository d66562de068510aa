#include "views/forms/entryactions.h"

#include "model/base/tr.h"
#include "model/edit/batch/selectionbatches.h"
#include "model/edit/entries/duplication.h"
#include "model/edit/entries/structureedits.h"
#include "model/edit/entries/takingback.h"
#include "model/edit/entries/transfer.h"
#include "model/edit/take/pasting.h"
#include "model/edit/text/commentingout.h"
#include "model/edit/text/extents.h"
#include "model/edit/text/tidying.h"
#include "model/edit/values/expectationedits.h"
#include "model/structure/timewords.h"
#include "views/batch/grantdialog.h"
#include "views/common/decorations.h"
#include "views/common/takingchanges.h"
#include "views/common/widgets.h"
#include "views/schedule/conditions.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

namespace lsb {

constexpr const char *unitsFormat = "application/x-lsbedit-units";

EntryActions::EntryActions(Session &session, QWidget *parent) : QObject(parent), m_session(session), m_parent(parent)
{
    for (const SectionSpec &section : allSections()) {
        if (section.untranslatedAddKeys)
            offerAddition(section, Shape::Horizontal, Tr::tr(section.untranslatedAddKeys));
        if (section.untranslatedAddTable)
            offerAddition(section, Shape::Table, Tr::tr(section.untranslatedAddTable));
    }
    const SectionSpec &expectation = sectionSpec(SectionKind::Expectation);
    m_additions << create("addExpectation", toText(expectation.icon), Tr::tr(expectation.untranslatedAddKeys), {},
                          [this, &expectation] {
                              if (m_session.produce({Tr::tr("Add %1").arg(expectation.label()), addExpectation}))
                                  m_session.showForm(findKey(expectation.kind, Key::Users));
                          });
    m_additions.back()->setStatusTip(expectation.help());
    m_additions.front()->setShortcut(QKeySequence("Ctrl+Shift+N"));
    auto *menu = new QMenu(Tr::tr("&Add"), parent);
    menu->setIcon(icon("add"));
    for (const Task &task : allTasks())
        offerTask(task);
    QAction *grant = create("task-grant", "limit", Tr::tr("More for one user, for a while"), {},
                            [this] { askForGrant(m_parent, m_session, {}, {}); });
    grant->setStatusTip(Tr::tr("Lifts the limits that are in one user's way, until a day that you choose."));
    m_tasks.insert(2, grant);
    menu->addActions(m_tasks);
    menu->addSeparator();
    menu->addActions(m_additions);
    add = menu->menuAction();

    addRow = create("addRow", "table", Tr::tr("Add &row"), QKeySequence("Ctrl+Shift+R"), [this] {
        if (m_session.produce(Intent::forEntry(Tr::tr("Add row"), m_session.selection(), lsb::addRow)))
            m_session.askForName();
    });
    duplicate = create("duplicate", "copy", Tr::tr("D&uplicate"), QKeySequence("Ctrl+D"), [this] {
        if (hasSeveral())
            return m_batches.duplicate();
        m_session.produce(Intent::forEntry(Tr::tr("Duplicate entry"), m_session.selection(), duplicateEntry));
    });
    remove = create("delete", "delete", Tr::tr("&Delete"), QKeySequence("Ctrl+Shift+K"), [this] {
        if (hasSeveral())
            return m_batches.offer(Tr::tr("Delete entries"), removeAll);
        m_session.editSelected(Tr::tr("Delete entry"), deleteEntry);
    });
    moveUp = create("moveUp", "up", Tr::tr("Move u&p"), QKeySequence("Ctrl+Shift+Up"), [this] { move(Direction::Up); });
    moveDown = create("moveDown", "down", Tr::tr("Move dow&n"), QKeySequence("Ctrl+Shift+Down"),
                      [this] { move(Direction::Down); });
    toggleComment = create("commentOut", "comment", {}, QKeySequence("Ctrl+Shift+D"), [this] {
        const Entry *selected = m_session.selectedEntry();
        const QString name = selected && selected->commentedOut ? Tr::tr("Uncomment") : Tr::tr("Comment out");
        if (hasSeveral())
            return m_batches.offer(name, toggleAll);
        m_session.editSelected(name, toggleCommentedOut);
    });
    makeTimeDependent =
        create("makeTimeDependent", "clock", Tr::tr("Give i&t a schedule…"), QKeySequence("Ctrl+Shift+T"), [this] {
            if (hasSeveral())
                return m_batches.schedule();
            lsb::makeTimeDependent(m_parent, m_session, m_session.selection());
        });

    offerBatches();
    copy = create("copyEntries", {}, Tr::tr("Cop&y"), QKeySequence::Copy, [this] { copySelection(); });
    paste = create("pasteEntries", {}, Tr::tr("Pa&ste"), QKeySequence::Paste, [this] { pasteClipboard(); });
    for (QAction *action : {copy, paste})
        action->setShortcutContext(Qt::WidgetShortcut);

    const auto separator = [this] {
        auto *action = new QAction(this);
        action->setSeparator(true);
        return action;
    };
    m_onSelection = {addRow,        duplicate, m_duplicateAs, separator(), m_setValue, m_scale, makeTimeDependent,
                     separator(),   copy,      paste,         moveUp,      moveDown,   m_tidy,  separator(),
                     toggleComment, remove};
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
    // People who come from vi look for the keyword.
    const QString title = section.kind == SectionKind::Limit ? text : text + " (" + section.name() + ')';
    QAction *action =
        create("add" + section.name() + (isTable ? "Table" : ""), isTable ? "table" : toText(section.icon), title, {},
               [this, &section, shape] { addSection(section.kind, shape); });
    const bool isSecondForm = isTable && section.untranslatedAddKeys;
    action->setStatusTip(isSecondForm ? Tr::tr("Several entries with the same keys, one in each row.")
                                      : section.help());
    m_additions << action;
}

void EntryActions::offerTask(const Task &task)
{
    m_tasks << create("task-" + toText(task.id), toText(sectionSpec(task.kind).icon), Tr::tr(task.untranslatedLabel),
                      {}, [this, &task] {
                          const auto plan = [&task, near = m_session.selection()](const Snapshot &snapshot) {
                              return startTask(snapshot, task, snapshot.entry(near));
                          };
                          if (!m_session.produce({Tr::tr("Add %1").arg(sectionSpec(task.kind).label()), plan}, &task))
                              return;
                          // What the form asks for is what people type next.
                          const std::vector<const KeySpec *> needed =
                              keysStillNeeded(*m_session.selectedEntry(), &task);
                          m_session.showForm(needed.empty() ? nameKeyOf(task.kind) : needed.front());
                      });
    m_tasks.back()->setStatusTip(Tr::tr(task.untranslatedHelp));
}

void EntryActions::offerBatches()
{
    m_setValue = create("setValue", {}, Tr::tr("Set a &value…"), {}, [this] { m_batches.setValue(); });
    m_scale = create("scale", {}, Tr::tr("Scal&e by a percentage…"), {}, [this] { m_batches.scale(); });
    m_duplicateAs =
        create("duplicateAs", {}, Tr::tr("Duplicate for anot&her name…"), {}, [this] { m_batches.duplicate(); });
    auto *menu = new QMenu(Tr::tr("T&idy"), m_parent);
    const auto offer = [&](const QString &name, const QString &title, const BatchCommands::OnEntries &batcher) {
        menu->addAction(create(name, {}, title + "…", {}, [this, title, batcher] { m_batches.offer(title, batcher); }));
    };
    offer("align", Tr::tr("Align the table"), alignTables);
    offer("join", Tr::tr("Turn sections into a table"), joinIntoTable);
    offer("split", Tr::tr("Turn rows into sections"), splitIntoSections);
    m_tidy = menu->menuAction();
}

QList<QAction *> EntryActions::tidying() const
{
    return m_tidy->menu()->actions();
}

void EntryActions::move(Direction direction)
{
    m_session.workspace().collectInput();
    const auto plan = [direction, ids = m_session.selected()](const Snapshot &snapshot) {
        Entries entries;
        for (const Entry &entry : snapshot.entries) {
            if (ids.contains(entry.id))
                entries.push_back(&entry);
        }
        return moveEntries(snapshot, outermost(snapshot, entries), direction);
    };
    m_session.workspace().submit({Tr::tr("Move entry"), plan});
}

void EntryActions::copySelection()
{
    m_session.workspace().drain();
    const std::string text = transferText(m_session.snapshot(), m_session.selectedEntries());
    auto *data = new QMimeData;
    data->setText(Codec::reveal(m_session.codec().decode(text)));
    data->setData(unitsFormat, transferUnits(m_session.snapshot()));
    QApplication::clipboard()->setMimeData(data);
}

void EntryActions::pasteClipboard()
{
    const std::optional<std::string> text = m_session.encode(Codec::conceal(QApplication::clipboard()->text()));
    if (!text)
        return;
    const QByteArray units = text->empty() ? QByteArray() : QApplication::clipboard()->mimeData()->data(unitsFormat);
    m_session.workspace().drain();
    if (const ReplacementOffer offer = offerReplacing(m_session.snapshot(), *text, units); !offer.names.isEmpty()) {
        const int answer =
            ask(m_parent, Tr::tr("This file already has %1, with other values.").arg(listText(offer.names)),
                {Tr::tr("&Keep both"), Tr::tr("&Replace")});
        if (answer == 1)
            takeChanges(m_parent, m_session.workspace(), Tr::tr("Paste entries"), offer.taking);
        if (answer != 0)
            return;
    }
    m_session.produce({Tr::tr("Paste entries"), [text, units, near = m_session.selection()](const Snapshot &snapshot) {
                           return pasteEntries(snapshot, *text, snapshot.entry(near), units);
                       }});
}

void EntryActions::addSection(SectionKind kind, Shape shape)
{
    const auto plan = [kind, shape, near = m_session.selection()](const Snapshot &snapshot) {
        return lsb::addSection(snapshot, kind, shape, snapshot.entry(near));
    };
    if (m_session.produce({Tr::tr("Add %1").arg(sectionSpec(kind).label()), plan}))
        m_session.showForm(nameKeyOf(kind));
}

void EntryActions::update()
{
    const Entry *entry = m_session.selectedEntry();
    for (QAction *action : {duplicate, m_duplicateAs, m_setValue, m_scale, m_tidy, copy, remove, moveUp, moveDown})
        action->setEnabled(entry);
    const bool isExpectation = entry && entry->isExpectation() && !hasSeveral();
    toggleComment->setEnabled(entry && !isExpectation);
    makeTimeDependent->setEnabled(entry && !entry->commentedOut && !isExpectation);
    addRow->setEnabled(entry && (entry->shape == Shape::Row || entry->shape == Shape::Table)
                       && !m_session.snapshot().sectionOf(*entry).commentedOut);
    toggleComment->setText(entry && entry->commentedOut ? Tr::tr("Un&comment") : Tr::tr("&Comment out"));
}

} // namespace lsb
