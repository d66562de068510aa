#pragma once

#include "model/workspace/session.h"

#include <QComboBox>
#include <QLineEdit>

class QCompleter;

namespace lsb {

/// Completes the word at the cursor from the names that the configuration knows.
void completeNames(QLineEdit *field, Session &session, const std::vector<Domain> &domains, bool offersAll = false);
/// With a QStringListModel. Enter or Tab picks from its list, and does not reach the field.
QCompleter *completerFor(QLineEdit *field);
/// For a key with few values. Each item's data is the value.
void fillChoices(QComboBox *box, const KeySpec &key);
/// Slots and then the others, with their names as data. It keeps its choice.
void listResources(QComboBox *box, const std::vector<std::string_view> &resources);
/// Trimmed.
std::string textOf(const QLineEdit *field);

} // namespace lsb
