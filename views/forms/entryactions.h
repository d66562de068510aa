#pragma once

#include "model/workspace/session.h"

#include <QAction>
#include <QMenu>

namespace lsb {

/// What can be done to the selected entry, each as one undo step.
class EntryActions : public QObject
{
    Q_OBJECT

public:
    EntryActions(Session &session, QWidget *parent);

    /// One for each kind of section.
    QList<QAction *> additions() const { return m_additions; }
    QList<QAction *> tasks() const { return m_tasks; }

    /// Opens a menu of the tasks and the additions.
    QAction *add = nullptr;
    QAction *addRow = nullptr;
    QAction *duplicate = nullptr;
    QAction *remove = nullptr;
    QAction *moveUp = nullptr;
    QAction *moveDown = nullptr;
    QAction *toggleComment = nullptr;
    QAction *makeTimeDependent = nullptr;

    /// These two leave their keys to a text field that has the focus.
    QAction *copy = nullptr;
    QAction *paste = nullptr;

    QList<QAction *> forButtons() const
    {
        return {addRow, duplicate, moveUp, moveDown, toggleComment, makeTimeDependent, remove};
    }
    QList<QAction *> onSelection() const
    {
        return {addRow, duplicate, copy, paste, remove, moveUp, moveDown, toggleComment, makeTimeDependent};
    }

private:
    QAction *create(const QString &name, const QString &iconName, const QString &text, const QKeySequence &shortcut,
                    const std::function<void()> &run);
    void offerAddition(const SectionSpec &section, Shape shape, const QString &text);
    void offerTask(const Task &task);
    void copySelection();
    void pasteClipboard();
    void addSection(SectionKind kind, Shape shape);
    void update();

    Session &m_session;
    QWidget *m_parent;
    QList<QAction *> m_additions;
    QList<QAction *> m_tasks;
};

} // namespace lsb
