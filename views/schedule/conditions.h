#pragma once

#include "model/workspace/session.h"

#include <QMenu>

namespace lsb {

/// Asks for the condition of an #if, and says above what it is for. Nothing if the user cancels.
std::optional<std::string> askForCondition(QWidget *parent, Session &session, const QString &purpose,
                                           std::string_view initial = {});
/// Asks for a new condition for one of the branches of an entry.
void editCondition(QWidget *parent, Session &session, EntryId id, int branch);
/// Asks for a condition, and wraps the entry or, with a key, the value in one of that key's slots.
void makeTimeDependent(QWidget *parent, Session &session, EntryId id, const KeySpec *key = nullptr, int slot = 0);
/// Leads to the entry's times, wherever they are written, or offers to give it some.
void editSchedule(QWidget *parent, Session &session, const Entry &entry);
/// Change, add and remove, for one of the branches of an entry.
void addConditionActions(QMenu *menu, Session &session, const Entry &entry, int branch);

} // namespace lsb
