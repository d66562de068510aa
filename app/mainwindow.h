#pragma once

#include "app/filecommands.h"
#include "app/workbench.h"

#include <QMainWindow>

namespace lsb {

class Menus;
class StartPage;

class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    Q_DISABLE_COPY_MOVE(MainWindow)
    ~MainWindow() override;

    Session &session() { return m_session; }
    FileCommands &files() { return m_files; }
    Workbench &workbench() { return *m_bench; }
    /// Without a file: the example at the very first start, and later the start page.
    void welcome();
    /// Opens the file in the window that has it, in this one if that holds nothing of the user's, or else in a new one.
    /// An empty path is a new file.
    void openFile(const QString &path);
    void openExample();
    void chooseAndOpen();
    /// Builds the widgets anew in that language. The session, with all edits and their history, stays.
    void switchLanguage(const QString &code);

protected:
    void closeEvent(QCloseEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void openWith(const std::function<bool(FileCommands &)> &open);
    void showStartPage(bool shown);
    void build();
    void tearDown();
    void updateTitle();
    void selectFirstEntry();

    Session m_session;
    FileCommands m_files{m_session, this};
    Workbench *m_bench = nullptr;
    QWidget *m_statusLine = nullptr;
    StartPage *m_start = nullptr;
    Menus *m_menus = nullptr;
};

} // namespace lsb
