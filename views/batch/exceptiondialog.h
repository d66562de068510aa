#pragma once

#include "model/workspace/session.h"

#include <QWidget>

namespace lsb {

/// Asks for an amount, a date and a reason, and gives the job's user that much until then.
void offerException(QWidget *parent, Session &session, const std::map<Domain, std::string> &names,
                    const std::string &resource);

} // namespace lsb
