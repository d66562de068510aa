#pragma once

#include "app/filecommands.h"
#include "app/workbench.h"

#include <QMainWindow>

namespace lsb {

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
    /// Builds the widgets anew in that language. The session, with all edits and their history, stays.
    void switchLanguage(const QString &code);

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void build();
    void tearDown();
    void updateTitle();
    void selectFirstEntry();

    Session m_session;
    FileCommands m_files{m_session, this};
    Workbench *m_bench = nullptr;
    QWidget *m_statusLine = nullptr;
};

} // namespace lsb
