#pragma once

#include "app/mainwindow.h"
#include "tests/support/testing.h"
#include "views/common/segmented.h"
#include "views/common/table.h"

#include <QTableView>

namespace lsb {

/// The real window on a file in a folder of its own, and a user's ways to work it.
class Desk
{
public:
    explicit Desk(const QByteArray &bytes, const QMap<QString, QByteArray> &otherFiles = {});

    Q_DISABLE_COPY_MOVE(Desk)
    /// Leaves no draft behind for the next test, unless the test has opened a file of its own.
    ~Desk();

    MainWindow &window() { return m_window; }
    Session &session() { return m_window.session(); }
    Workspace &workspace() { return session().workspace(); }
    TextEditor *text() { return m_window.workbench().text().editor(); }
    const Folder &folder() const { return m_folder; }
    QString path() const { return m_folder.filePath("lsb.resources"); }

    /// Shows the text, and gives it the focus.
    void enterText();
    /// The text of a label, or nothing while it is hidden.
    QString shownIn(const QString &name);
    /// Of the Table of this name, once settled.
    QString tableNamed(const QString &name, QWidget *within = nullptr);

    /// Waits until the analysis and the work behind the views have caught up.
    void settle();
    /// Of the root document, once settled.
    QByteArray bytes();
    /// Clicks the entry in the outline.
    void select(std::string_view name);
    /// The first visible widget of that type and, if given, that name.
    template <typename Widget = QWidget>
    Widget *find(const QString &name = {}, QWidget *within = nullptr)
    {
        for (Widget *widget : (within ? within : &m_window)->template findChildren<Widget *>()) {
            if (widget->isVisible() && (name.isEmpty() || widget->objectName() == name))
                return widget;
        }
        qFatal("no visible %s named '%s'", Widget::staticMetaObject.className(), qPrintable(name));
    }

    /// The editor of a key, such as SLOTS or SLOTS/1. Opens its group if it is not on display.
    QWidget *field(const QString &name);

    /// From now on the focus moves by Tab and buttons are pressed by Space. Otherwise the mouse does both.
    void useKeyboardAlone() { m_keyboardAlone = true; }
    void reach(QWidget *widget);
    /// Chooses an action of the Entry menu, or of the Add menu within it.
    void pick(const QString &action);
    /// In the outline.
    void selectRow(int row);

    /// Presses keys such as "Ctrl+S" wherever the focus is.
    static void press(const QString &keys);
    static void type(const QString &text);
    /// Types over a field's text, and presses Enter unless told not to.
    void fill(QWidget *field, const QString &text, bool enter = true);
    /// Picks an item of a combo box with the keyboard.
    void choose(QComboBox *box, int index);
    void choose(Segmented *choice, int index);
    void click(QWidget *widget);
    void trigger(const QString &action);
    /// Works the next modal dialog or menu when it opens, unless it only shows progress.
    void expect(const std::function<void(QWidget *)> &handle);
    /// Clicks the button with this text in the next question, and keeps the question in asked().
    void answer(const QString &button);
    QString asked() const { return m_asked; }

private:
    void activate();

    Folder m_folder;
    MainWindow m_window;
    QString m_asked;
    bool m_keyboardAlone = false;
};

/// The headings and all rows, with tabs between the cells.
QString tableText(const QTableView &view);

} // namespace lsb
