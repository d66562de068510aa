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
    /// Opens a menu of the additions.
    QAction *add = nullptr;
    QAction *addRow = nullptr;
    QAction *duplicate = nullptr;
    QAction *remove = nullptr;
    QAction *moveUp = nullptr;
    QAction *moveDown = nullptr;
    QAction *toggleComment = nullptr;
    QAction *makeTimeDependent = nullptr;

    QList<QAction *> all() const
    {
        return {add, addRow, duplicate, remove, moveUp, moveDown, toggleComment, makeTimeDependent};
    }

private:
    QAction *create(const QString &name, const QString &iconName, const QString &text, const QKeySequence &shortcut,
                    const std::function<void()> &run);
    void offerAddition(const SectionSpec &section, Shape shape, const QString &text);
    bool produce(Intent intent);
    void addSection(SectionKind kind, Shape shape);
    void update();

    Session &m_session;
    QWidget *m_parent;
    QList<QAction *> m_additions;
};

} // namespace lsb
