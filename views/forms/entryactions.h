#pragma once

#include "model/workspace/session.h"
#include "views/batch/batchcommands.h"

#include <QAction>
#include <QMenu>

namespace lsb {

/// What can be done to the selected entries, each as one undo step. For several, it shows a preview first.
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

    /// Those that are most useful for several entries.
    QList<QAction *> forMany() const
    {
        return {m_setValue, m_scale, m_duplicateAs, makeTimeDependent, toggleComment, remove};
    }
    QList<QAction *> tidying() const;
    /// In groups, with separators.
    QList<QAction *> onSelection() const { return m_onSelection; }

private:
    QAction *create(const QString &name, const QString &iconName, const QString &text, const QKeySequence &shortcut,
                    const std::function<void()> &run);
    void offerAddition(const SectionSpec &section, Shape shape, const QString &text);
    void offerTask(const Task &task);
    bool hasSeveral() const { return m_session.selected().size() > 1; }
    void offerBatches();
    void move(Direction direction);
    void copySelection();
    void pasteClipboard();
    void addSection(SectionKind kind, Shape shape);
    void update();

    Session &m_session;
    QWidget *m_parent;
    BatchCommands m_batches{m_session, m_parent};
    QAction *m_setValue = nullptr;
    QAction *m_scale = nullptr;
    QAction *m_duplicateAs = nullptr;
    QAction *m_tidy = nullptr;
    QList<QAction *> m_additions;
    QList<QAction *> m_tasks;
    QList<QAction *> m_onSelection;
};

} // namespace lsb
