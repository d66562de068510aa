#pragma once

#include "app/filecommands.h"
#include "app/listingbutton.h"
#include "app/mainwindow.h"
#include "app/workbench.h"

#include <QMainWindow>

namespace lsb {

class ToolBar;

/// Fills the menu bar, and makes the tool bar. All actions belong to the workbench, and go with it.
class Menus : public QObject
{
    Q_OBJECT

public:
    Menus(MainWindow &window, Workbench &bench);

    /// Without a file, only what leads to one works.
    void setEditing(bool editing);
    /// For the window to place.
    ToolBar *toolBar() const { return m_toolBar; }
    ListingButton *listingButton() const { return m_listing; }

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
    void findUses();
    void goToDefinition();
    void addViewMenu();
    void addChoices(QMenu *menu, const QString &name, const QList<std::pair<QString, QString>> &choices,
                    const QString &chosen, const std::function<void(const QString &)> &choose);
    void addHelpMenu();

    MainWindow &m_window;
    Session &m_session;
    FileCommands &m_files;
    Workbench &m_bench;
    ToolBar *m_toolBar = nullptr;
    ListingButton *m_listing;
    /// To the field with the focus.
    QMetaObject::Connection m_typing;
    /// Those that make no sense without a file.
    QList<QAction *> m_needFile;
};

} // namespace lsb
