#pragma once

#include "model/rules/snapshot.h"

namespace lsb {

// Completion and hover help, for the text and the forms alike.

/// The names of this kind that the configuration already uses or defines, sorted.
QStringList knownNames(const Snapshot &snapshot, Domain domain);
/// What an expectation can count: the keys, and then the known resources.
QStringList measuresOf(const Snapshot &snapshot);
/// For a name that is probably mistyped, as the cluster has groups and no file names it. Else empty.
QString unknownUserNotice(const Snapshot &snapshot, std::string_view name);
/// What may stand at the end of `before`, which is the text of a line up to the cursor.
QStringList completionsAt(const Snapshot &snapshot, LineRef line, std::string_view before);
/// Whether the character ends a name or a key.
bool breaksWord(QChar character);
/// What a completed word is followed by: the = behind a key that starts a new line, and else nothing.
QString completionTail(const Entry *entry, const QString &word, bool isAloneInLine);
/// What a key is for, and its default.
QString helpFor(const KeySpec &key);
/// A message with the labels of a form in place of the section's keys.
QString inFormWords(const QString &message, SectionKind kind);
/// For the section, key or value at this offset. Empty if there is nothing to say.
QString helpAt(const Snapshot &snapshot, int file, int offset);

} // namespace lsb
