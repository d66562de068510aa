#pragma once

#include "model/workspace/session.h"

#include <QWidget>

namespace lsb {

/// Asks for a user, an amount, a date and a reason, and gives the user that much until then. Of the names, it starts
/// with the user and the queue.
void offerException(QWidget *parent, Session &session, const std::map<Domain, std::string> &names,
                    const std::string &resource);

} // namespace lsb
