#include "app/mainwindow.h"

#include "app/listingbutton.h"
#include "app/menus.h"
#include "app/notices.h"
#include "app/startpage.h"
#include "app/statusline.h"
#include "app/toolbar.h"
#include "model/base/language.h"
#include "model/base/tr.h"
#include "views/common/changerequest.h"
#include "views/common/decorations.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>
#include <QTimer>
#include <QWindow>

namespace lsb {

namespace {

/// It tells two copies of one cluster apart.
QString folderText(const QString &path)
{
    const QString folder = path.section('/', 0, -2);
    return folder.startsWith(QDir::homePath() + '/') ? folder.mid(QDir::homePath().size() + 1) : folder;
}

QList<MainWindow *> allWindows()
{
    QList<MainWindow *> windows;
    for (QWidget *widget : QApplication::topLevelWidgets()) {
        if (auto *window = qobject_cast<MainWindow *>(widget); window && window->isVisible())
            windows << window;
    }
    return windows;
}

} // namespace

MainWindow::MainWindow()
{
    setWindowIcon(icon("lsbedit"));
    setAcceptDrops(true);
    applyTheme(m_session.preferences().colours());
    resize(1366, 768);
    // On a small screen, the title bar would push the status bar out of view.
    if (!restoreGeometry(m_session.preferences().layout("window")) && screen()->availableSize().height() < 800)
        setWindowState(Qt::WindowMaximized);
    build();
    m_session.workspace().intents().setAsker(
        [this](const Question &question) { return askForConsent(this, question); });

    constexpr int noticeMilliseconds = 12'000;
    connect(&m_session, &Session::noticed, this,
            [this](const QString &text) { statusBar()->showMessage(text, noticeMilliseconds); });
    connect(&m_files, &FileCommands::saved, statusBar(), &QStatusBar::clearMessage);
    connect(&m_session.workspace(), &Workspace::documentsChanged, this, &MainWindow::updateTitle);
    connect(&m_session.workspace(), &Workspace::opened, this, &MainWindow::selectFirstEntry);
    connect(&m_session.workspace(), &Workspace::aboutToOpen, this, [this] { showStartPage(false); });
    connect(&m_session.workspace(), &Workspace::snapshotChanged, this, &MainWindow::updateTitle);
}

MainWindow::~MainWindow()
{
    tearDown();
}

void MainWindow::build()
{
    m_bench = new Workbench(m_session);
    auto *notices = new Notices(m_session, m_files);
    const Menus *menus = m_menus = new Menus(*this, *m_bench);
    setCentralWidget(holding(spaced(column(menus->toolBar(), notices, wide(m_bench)), 0)));
    connect(m_bench, &Workbench::saveWanted, this, [this] {
        if (m_files.save())
            m_bench->leaveReview();
    });
    connect(notices, &Notices::openingWanted, this, &MainWindow::chooseAndOpen);
    const auto switchAll = [](const QString &code) {
        for (MainWindow *window : allWindows())
            window->switchLanguage(code);
    };
    connect(menus, &Menus::languageChosen, this, switchAll, Qt::QueuedConnection);
    auto *status = new StatusLine(m_session, m_files, *m_bench, menus->listingButton());
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(m_statusLine = status, 1);
    connect(statusBar(), &QStatusBar::messageChanged, status, &StatusLine::showMessage);
    connect(menus, &Menus::clusterChoiceRequested, status, &StatusLine::offerClusterChoices, Qt::QueuedConnection);
    m_bench->list()->setFocus();
    updateTitle();
}

/// The widgets refer to the session, so they must go before it does.
void MainWindow::tearDown()
{
    if (QWidget *focus = focusWidget())
        focus->clearFocus();
    menuBar()->clear();
    delete std::exchange(m_statusLine, nullptr);
    m_start = nullptr;
    delete std::exchange(m_menus, nullptr)->toolBar();
    delete std::exchange(m_bench, nullptr);
    delete takeCentralWidget();
}

void MainWindow::switchLanguage(const QString &code)
{
    m_session.workspace().drain();
    m_session.preferences().setLanguage(code);
    Document *document = m_bench->text().currentDocument();
    const int offset = m_bench->text().cursorOffset();
    m_bench->saveLayout();
    const bool isAtStart = m_start;
    tearDown();
    statusBar()->clearMessage();
    setLanguage(code);
    build();
    centralWidget()->show();
    showStartPage(isAtStart);
    m_bench->text().showOffset(document, offset);
}

void MainWindow::showStartPage(bool shown)
{
    if (shown == bool(m_start))
        return;
    m_bench->setVisible(!shown);
    m_statusLine->setVisible(!shown);
    m_menus->setEditing(!shown);
    if (shown) {
        m_start = new StartPage(m_session.preferences().recentFiles(), m_bench->entryActions().tasks());
        static_cast<QBoxLayout *>(centralWidget()->layout())->addWidget(m_start, 1);
        m_start->setFocus();
        connect(m_start, &StartPage::fileChosen, this, &MainWindow::openFile);
        connect(m_start, &StartPage::taskChosen, this, [this](QAction *task) {
            if (m_files.open({}))
                task->trigger();
        });
        connect(m_start, &StartPage::exampleChosen, this, &MainWindow::openExample);
        connect(m_start, &StartPage::dialogWanted, this, &MainWindow::chooseAndOpen);
    } else {
        m_bench->list()->setFocus();
        m_start->hide();
        std::exchange(m_start, nullptr)->deleteLater();
    }
    updateTitle();
}

void MainWindow::welcome()
{
    if (m_session.preferences().hasRunBefore() || !m_files.openExample())
        showStartPage(true);
}

void MainWindow::openWith(const std::function<bool(FileCommands &)> &open)
{
    m_session.finishInput();
    const Workspace &workspace = m_session.workspace();
    if (!workspace.isModified() && (workspace.root()->path().isEmpty() || m_files.isExample())) {
        open(m_files);
        return;
    }
    m_bench->saveLayout();
    auto *window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->resize(size());
    window->move(pos() + QPoint(30, 30));
    window->show();
    if (!open(window->files()))
        window->close();
}

void MainWindow::openFile(const QString &path)
{
    const std::optional<QString> identity = m_files.identify(path);
    if (!identity)
        return;
    for (MainWindow *window : allWindows()) {
        if (path.isEmpty() || window->session().workspace().root()->identity() != identity)
            continue;
        window->raise();
        return window->activateWindow();
    }
    openWith([&](FileCommands &files) { return files.open(path); });
}

void MainWindow::openExample()
{
    openWith(&FileCommands::openExample);
}

void MainWindow::chooseAndOpen()
{
    const QString folder = QFileInfo(m_session.preferences().recentFiles().value(0)).path();
    if (const QString path = QFileDialog::getOpenFileName(this, Tr::tr("Open"), folder); !path.isEmpty())
        openFile(path);
}

void MainWindow::updateTitle()
{
    const Document *root = m_session.workspace().root();
    const QString &cluster = m_session.snapshot().cluster->name;
    QStringList parts{root->displayName(), cluster, m_files.isExample() ? QString() : folderText(root->path()),
                      "lsbedit"};
    parts.removeAll({});
    // [*] is where Qt shows that there are unsaved changes.
    parts.replaceInStrings("[*]", "[*][*]").front() += "[*]";
    setWindowTitle(m_start ? "[*]lsbedit" : parts.join(" – "));
    setWindowModified(m_session.workspace().isModified());
}

void MainWindow::selectFirstEntry()
{
    const auto &entries = m_session.snapshot().entries;
    const auto first =
        std::ranges::find_if(entries, [](const Entry &entry) { return entry.isLive() && entry.first.file == 0; });
    // As if from the text, so that the text stays at its start.
    if (first != entries.end())
        m_session.select(first->id, Session::Origin::Text);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    // While it closes a window, Qt lets a second request pass the open question, and takes that for a yes.
    windowHandle()->installEventFilter(this);
    event->setAccepted(m_files.mayDiscard());
    windowHandle()->removeEventFilter(this);
    if (event->isAccepted())
        m_files.drafts().discard();
    m_session.preferences().setLayout("window", saveGeometry());
    m_bench->saveLayout();
}

bool MainWindow::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != windowHandle() || event->type() != QEvent::Close)
        return QMainWindow::eventFilter(watched, event);
    event->ignore();
    return true;
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    if (urls.size() != 1 || !urls.front().isLocalFile())
        return;
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    // Later, so that a question about unsaved changes does not hold up the program that the file came from.
    QTimer::singleShot(0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] { openFile(path); });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace lsb
