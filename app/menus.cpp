#include "app/menus.h"

#include "app/guidewindow.h"
#include "app/toolbar.h"
#include "model/base/language.h"
#include "model/base/tr.h"
#include "views/batch/batchcommands.h"
#include "views/batch/useswindow.h"
#include "views/common/chipview.h"
#include "views/common/decorations.h"
#include "views/common/parts.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/problems/fixmenu.h"
#include "views/review/policydialog.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QMenuBar>

namespace lsb {

namespace {

bool isHalfTyped(const QWidget *field)
{
    const auto *line = qobject_cast<const QLineEdit *>(field);
    const auto *box = qobject_cast<const QPlainTextEdit *>(field);
    return (line && line->isModified()) || (box && box->document()->isModified());
}

} // namespace

Menus::Menus(MainWindow &window, Workbench &bench)
    : QObject(&bench), m_window(window), m_session(window.session()), m_files(window.files()), m_bench(bench),
      m_listing(new ListingButton(m_session))
{
    addFileMenu();
    addEditMenu();
    QMenu *entry = addMenu(Tr::tr("E&ntry"));
    entry->addAction(bench.entryActions().add);
    entry->addSeparator();
    entry->addActions(bench.entryActions().onSelection());
    m_needFile << entry->menuAction();
    addViewMenu();
    addHelpMenu();
    m_toolBar = new ToolBar(m_session, bench,
                            {findChild<QAction *>("undo"), findChild<QAction *>("redo"), findChild<QAction *>("review"),
                             findChild<QAction *>("save")});
}

void Menus::setEditing(bool editing)
{
    m_toolBar->setVisible(editing);
    for (QAction *action : m_needFile)
        action->setEnabled(editing);
}

QMenu *Menus::addMenu(const QString &title)
{
    auto *menu = new QMenu(title, &m_bench);
    m_window.menuBar()->addMenu(menu);
    return menu;
}

/// The name is also that of the icon, if there is one.
QAction *Menus::add(QMenu *menu, const QString &name, const QString &text, const QKeySequence &shortcut,
                    const std::function<void()> &run)
{
    auto *action = new QAction(QFile::exists(":/icons/" + name + ".svg") ? icon(name) : QIcon(), text, this);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    connect(action, &QAction::triggered, this, run);
    menu->addAction(action);
    return action;
}

void Menus::addFileMenu()
{
    QMenu *menu = addMenu(Tr::tr("&File"));
    add(menu, "new", Tr::tr("&New"), QKeySequence::New, [this] { m_window.openFile({}); });
    add(menu, "open", Tr::tr("&Open…"), QKeySequence::Open, [this] { m_window.chooseAndOpen(); });
    QMenu *recent = menu->addMenu(Tr::tr("Open &recent"));
    recent->setObjectName("recent");
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString &path : m_session.preferences().recentFiles())
            recent->addAction(withoutMnemonic(path), this, [this, path] { m_window.openFile(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    add(menu, "example", Tr::tr("Open the &example"), {}, [this] { m_window.openExample(); });
    menu->addSeparator();
    const qsizetype firstForFile = menu->actions().size();
    add(menu, "save", Tr::tr("&Save"), QKeySequence::Save, [this] { m_files.save(); });
    add(menu, "saveAs", Tr::tr("Save &as…"), QKeySequence("Ctrl+Shift+S"),
        [this] { m_files.saveAs(m_bench.text().currentDocument()); });
    add(menu, "review", Tr::tr("Review &changes"), QKeySequence("Ctrl+R"), [this] { m_session.review(); });
    add(menu, "restorePrevious", Tr::tr("Restore the &version before the last save"), {},
        [this] { m_files.restorePrevious(m_bench.text().currentDocument()); });
    menu->addSeparator();
    add(menu, "importSheet", Tr::tr("&Import a sheet…"), {},
        [this] { BatchCommands(m_session, &m_window).importFile(); });
    add(menu, "importClipboard", Tr::tr("Import a sheet from the clip&board…"), {},
        [this] { BatchCommands(m_session, &m_window).importText(QApplication::clipboard()->text()); });
    add(menu, "export", Tr::tr("E&xport the limits as CSV…"), {},
        [this] { BatchCommands(m_session, &m_window).exportFile(); });
    add(menu, "policy", Tr::tr("&Page for the cluster's users…"), {},
        [this] { PolicyDialog(&m_window, m_session).exec(); });
    menu->addSeparator();
    menu->addMenu(m_listing->menu());
    add(menu, "clusterFiles", Tr::tr("C&luster files…"), {}, [this] { emit clusterChoiceRequested(); });
    m_needFile << menu->actions().mid(firstForFile);
    menu->addSeparator();
    add(menu, "closeWindow", Tr::tr("Close the &window"), QKeySequence("Ctrl+W"), [this] { m_window.close(); });
    add(menu, "quit", Tr::tr("&Quit"), QKeySequence("Ctrl+Q"), &QApplication::closeAllWindows);
}

void Menus::addHistory(QMenu *menu)
{
    Workspace *workspace = &m_session.workspace();
    QAction *undo = add(menu, "undo", {}, QKeySequence::Undo, [workspace] { workspace->undo(); });
    QAction *redo = add(menu, "redo", {}, {}, [workspace] { workspace->redo(); });
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    const auto update = [this, undo, redo, stack = workspace->undoStack()] {
        undo->setText(stack->canUndo() ? Tr::tr("&Undo: %1").arg(withoutMnemonic(stack->undoText())) : Tr::tr("&Undo"));
        redo->setText(stack->canRedo() ? Tr::tr("&Redo: %1").arg(withoutMnemonic(stack->redoText())) : Tr::tr("&Redo"));
        // A half-typed field can be undone before it is on the stack.
        undo->setEnabled(stack->canUndo() || (hasFocusWithin(&m_bench.views()) && isHalfTyped(m_window.focusWidget())));
        redo->setEnabled(stack->canRedo());
    };
    connect(workspace->undoStack(), &QUndoStack::indexChanged, this, update);
    connect(qApp, &QApplication::focusChanged, this, [this, update](QWidget *, QWidget *focus) {
        disconnect(m_typing);
        if (const auto *line = qobject_cast<QLineEdit *>(focus))
            m_typing = connect(line, &QLineEdit::textEdited, this, update);
        else if (const auto *box = qobject_cast<QPlainTextEdit *>(focus))
            m_typing = connect(box, &QPlainTextEdit::modificationChanged, this, update);
        update();
    });
    update();
}

void Menus::addEditMenu()
{
    QMenu *menu = addMenu(Tr::tr("&Edit"));
    TextPane *text = &m_bench.text();
    TextEditor *editor = text->editor();
    m_needFile << menu->menuAction();
    const auto inText = [text](const std::function<void()> &run) {
        return [text, run] {
            text->takeFocus();
            run();
        };
    };
    addHistory(menu);
    menu->addSeparator();
    const auto forward = [&](const char *slot, const QString &label, QKeySequence::StandardKey key) {
        QAction *action = add(menu, QString(slot) + "Text", label, key, [slot] {
            QWidget *focus = QApplication::focusWidget();
            if (qobject_cast<QLineEdit *>(focus) || qobject_cast<QPlainTextEdit *>(focus))
                QMetaObject::invokeMethod(focus, slot);
        });
        // The focused widget handles the key itself; here it is only shown.
        action->setShortcutContext(Qt::WidgetShortcut);
        editor->addAction(action);
    };
    forward("cut", Tr::tr("Cu&t"), QKeySequence::Cut);
    forward("copy", Tr::tr("&Copy"), QKeySequence::Copy);
    forward("paste", Tr::tr("&Paste"), QKeySequence::Paste);
    menu->addSeparator();
    add(menu, "find", Tr::tr("&Find…"), QKeySequence::Find, inText([text] { text->findBar()->open(false); }));
    add(menu, "findNext", Tr::tr("Find &next"), Qt::Key_F3, [this, text] {
        m_bench.showText();
        text->findBar()->find(false);
    });
    add(menu, "findPrevious", Tr::tr("Find pre&vious"), QKeySequence("Shift+F3"), [this, text] {
        m_bench.showText();
        text->findBar()->find(true);
    });
    add(menu, "replace", Tr::tr("R&eplace…"), QKeySequence("Ctrl+H"), inText([text] { text->findBar()->open(true); }));
    menu->addSeparator();
    editor->addAction(add(menu, "findUses", Tr::tr("Find use&s, rename, retire…"), QKeySequence("Shift+F12"),
                          [this] { findUses(); }));
    add(menu, "cleanUp", Tr::tr("Cle&an up…"), {}, [this] { BatchCommands(m_session, &m_window).cleanUp(); });
    add(menu, "goToLine", Tr::tr("&Go to line…"), QKeySequence("Ctrl+G"), [text] { text->askForLine(); });
    menu->addSeparator();
    editor->addAction(add(menu, "comment", Tr::tr("Toggle co&mment"), QKeySequence("Ctrl+/"),
                          inText([editor] { editor->toggleComment(); })));
    add(menu, "complete", Tr::tr("Complete the &word"), QKeySequence("Ctrl+Space"),
        inText([editor] { editor->complete(); }));
    add(menu, "fix", Tr::tr("&Quick fix…"), QKeySequence("Ctrl+."), [this] { m_bench.offerFixes(); });
}

void Menus::findUses()
{
    auto *uses = m_bench.findChild<UsesWindow *>();
    if (!uses)
        uses = new UsesWindow(&m_bench, m_session);
    const TextPane &text = m_bench.text();
    if (!text.editor()->hasFocus())
        return uses->find({});
    const int offset = text.cursorOffset();
    uses->find(text.editor()->wordAtCursor(), {m_session.workspace().fileOf(text.currentDocument()), {offset, offset}});
}

/// Outside the text: of the chip that has the focus, or else of the selected entry's first group or queue.
void Menus::goToDefinition()
{
    if (m_bench.text().editor()->hasFocus())
        return m_bench.text().editor()->goToDefinition();
    const auto *chips = qobject_cast<const ChipView *>(QApplication::focusWidget());
    const int row = chips ? chips->currentIndex().row() : -1;
    const QString name = row < 0 ? QString() : chips->chips()[row].name;
    m_session.workspace().drain();
    if (const std::optional<Spot> spot =
            definitionFor(m_session.snapshot(), m_session.selectedEntry(), name.toStdString()))
        m_session.showSpot(spot->identity, spot->offset, true);
    else
        m_bench.text().editor()->goToDefinition();
}

void Menus::addViewMenu()
{
    QMenu *menu = addMenu(Tr::tr("&View"));
    TextEditor *editor = m_bench.text().editor();
    const QStringList views = Workbench::namesOfViews();
    for (int view = 0; view < views.size(); ++view)
        add(menu, "view" + QString::number(view), QString("&%1 %2").arg(view + 1).arg(views[view]),
            QKeySequence("Ctrl+" + QString::number(view + 1)), [this, view] { m_bench.showView(view); });
    menu->addSeparator();
    menu->addAction(m_bench.textAction());
    menu->addAction(m_bench.findingsAction());
    menu->addSeparator();
    add(menu, "findEntry", Tr::tr("Find an &entry"), QKeySequence("Ctrl+L"), [this] { m_toolBar->focusFilter(); });
    add(menu, "focusText", Tr::tr("Go to the &text"), QKeySequence("Ctrl+T"), [this] { m_bench.text().takeFocus(); });
    add(menu, "nextPane", Tr::tr("Next p&ane"), Qt::Key_F6, [this] { m_bench.cycleFocus(1); });
    add(menu, "previousPane", Tr::tr("P&revious pane"), QKeySequence("Shift+F6"), [this] { m_bench.cycleFocus(-1); });
    menu->addSeparator();
    add(menu, "nextProblem", Tr::tr("&Next finding"), Qt::Key_F8, [this] { m_bench.problems().step(1); });
    add(menu, "previousProblem", Tr::tr("&Previous finding"), QKeySequence("Shift+F8"),
        [this] { m_bench.problems().step(-1); });
    menu->addSeparator();
    add(menu, "include", Tr::tr("Go to the def&inition or include"), Qt::Key_F12, [this] { goToDefinition(); });
    add(menu, "fold", Tr::tr("&Fold or unfold"), Qt::Key_F9,
        [editor] { editor->toggleFold(editor->textCursor().block()); });
    menu->addSeparator();

    m_needFile << menu->actions();
    QList<std::pair<QString, QString>> languages{{{}, Tr::tr("As the system")}};
    for (const QString &code : availableLanguages())
        languages.append({code, code == "en" ? QString("English") : QLocale(code).nativeLanguageName()});
    addChoices(menu->addMenu(Tr::tr("&Language")), "language", languages,
               m_session.preferences().language().isEmpty() ? QString() : currentLanguage(),
               [this](const QString &code) { emit languageChosen(code); });
    addChoices(menu->addMenu(Tr::tr("&Colours")), "colours",
               {{{}, Tr::tr("As the system")}, {"light", Tr::tr("Light")}, {"dark", Tr::tr("Dark")}},
               m_session.preferences().colours(), [this](const QString &scheme) {
                   m_session.preferences().setColours(scheme);
                   applyTheme(scheme);
               });
}

void Menus::addChoices(QMenu *menu, const QString &name, const QList<std::pair<QString, QString>> &choices,
                       const QString &chosen, const std::function<void(const QString &)> &choose)
{
    auto *group = new QActionGroup(this);
    for (const auto &[value, text] : choices) {
        QAction *action = group->addAction(add(menu, name + '-' + value, text, {}, std::bind_front(choose, value)));
        action->setCheckable(true);
        action->setChecked(value == chosen);
    }
}

void Menus::addHelpMenu()
{
    QMenu *menu = addMenu(Tr::tr("&Help"));
    add(menu, "guide", Tr::tr("&Guide"), Qt::Key_F1, [this] { showGuide(&m_window); });
    add(menu, "about", Tr::tr("&About lsbedit"), {}, [this] {
        QMessageBox::about(
            &m_window, Tr::tr("About lsbedit"),
            Tr::tr("lsbedit %1 edits the lsb.resources file of IBM LSF clusters.\n\nIts findings follow IBM's "
                   "reference and our own assumptions; none was checked on a real cluster. Run badmin ckconfig before "
                   "you reconfigure.\n\nFree software under the MIT licence. Not affiliated with IBM.")
                .arg(QApplication::applicationVersion()));
    });
    add(menu, "aboutQt", Tr::tr("About &Qt"), {}, &QApplication::aboutQt);
}

} // namespace lsb
