#pragma once

#include "app/filecommands.h"
#include "app/workbench.h"

#include <QMainWindow>

namespace lsb {

/// Fills the menu bar and the tool bar. All actions belong to the workbench, and go with it.
class Menus : public QObject
{
    Q_OBJECT

public:
    Menus(QMainWindow &window, Session &session, FileCommands &files, Workbench &bench);

signals:
    void languageChosen(const QString &code);
    void clusterChoiceRequested();

private:
    QMenu *addMenu(const QString &title);
    QAction *add(QMenu *menu, const QString &name, const QString &text, const QKeySequence &shortcut,
                 const std::function<void()> &run);
    void addFileMenu();
    void addEditMenu();
    void addHistory(QMenu *menu);
    void addViewMenu();
    void addChoices(QMenu *menu, const QString &name, const QList<std::pair<QString, QString>> &choices,
                    const QString &chosen, const std::function<void(const QString &)> &choose);
    void addHelpMenu();
    void addToolBar();

    QMainWindow &m_window;
    Session &m_session;
    FileCommands &m_files;
    Workbench &m_bench;
};

} // namespace lsb
