#pragma once

#include "model/workspace/session.h"

#include <QComboBox>
#include <QLineEdit>

namespace lsb {

/// Completes the word at the cursor from the names that the configuration knows.
void completeNames(QLineEdit *field, Session &session, const std::vector<Domain> &domains, bool offersAll = false);
/// For a key with few values. Each item's data is the value.
void fillChoices(QComboBox *box, const KeySpec &key);
/// Trimmed.
std::string textOf(const QLineEdit *field);

} // namespace lsb
