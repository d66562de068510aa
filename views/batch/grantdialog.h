#pragma once

#include "model/ask/assist/jobnames.h"
#include "model/workspace/session.h"

#include <QWidget>

namespace lsb {

/// Asks for a user, an amount and a last day, and shows all that is in the way. Of the names, it starts with the user
/// and the queue.
void askForGrant(QWidget *parent, Session &session, const JobNames &names, const std::string &resource);

} // namespace lsb
