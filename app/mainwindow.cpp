#include "app/mainwindow.h"

#include "app/colours.h"
#include "app/menus.h"
#include "app/notices.h"
#include "app/statusline.h"
#include "model/base/language.h"
#include "model/base/tr.h"
#include "views/common/changerequest.h"
#include "views/common/decorations.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>
#include <QTimer>

namespace lsb {

MainWindow::MainWindow()
{
    setWindowIcon(icon("lsbedit"));
    setAcceptDrops(true);
    applyColours(m_session.preferences().colours());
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
}

MainWindow::~MainWindow()
{
    tearDown();
}

void MainWindow::build()
{
    setCentralWidget(m_bench = new Workbench(m_session));
    const auto *menus = new Menus(*this, m_session, m_files, *m_bench);
    m_bench->notices().addWidget(new Notices(m_session, m_files));
    connect(menus, &Menus::languageChosen, this, &MainWindow::switchLanguage, Qt::QueuedConnection);
    auto *status = new StatusLine(m_session, m_files, m_bench->text());
    statusBar()->addPermanentWidget(m_statusLine = status);
    connect(menus, &Menus::clusterChoiceRequested, status, &StatusLine::offerClusterChoices, Qt::QueuedConnection);
    m_bench->outline().list()->setFocus();
    updateTitle();
}

/// The widgets refer to the session, so they must go before it does.
void MainWindow::tearDown()
{
    if (QWidget *focus = focusWidget())
        focus->clearFocus();
    menuBar()->clear();
    delete std::exchange(m_statusLine, nullptr);
    delete std::exchange(m_bench, nullptr);
}

void MainWindow::switchLanguage(const QString &code)
{
    m_session.workspace().drain();
    m_session.preferences().setLanguage(code);
    Document *document = m_bench->text().currentDocument();
    const int offset = m_bench->text().cursorOffset();
    m_bench->saveLayout();
    tearDown();
    statusBar()->clearMessage();
    setLanguage(code);
    build();
    m_bench->show();
    m_bench->text().showOffset(document, offset);
}

void MainWindow::updateTitle()
{
    // [*] is where Qt shows that there are unsaved changes.
    setWindowTitle(m_session.workspace().root()->displayName().replace("[*]", "[*][*]") + "[*] – lsbedit");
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
    event->setAccepted(m_files.mayDiscard());
    if (event->isAccepted())
        m_files.drafts().discard();
    m_session.preferences().setLayout("window", saveGeometry());
    m_bench->saveLayout();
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
    QTimer::singleShot(0, this,
                       [this, path = event->mimeData()->urls().value(0).toLocalFile()] { m_files.open(path); });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace lsb
