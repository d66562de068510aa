#pragma once

#include <QStringList>

namespace lsb {

/// The codes of the languages that are built in, English first.
QStringList availableLanguages();
/// Switches our texts, Qt's own and the formats of the display. An empty code follows the system.
void setLanguage(const QString &code);
QString currentLanguage();
/// A text in English and in each other language that is built in.
QStringList inAllLanguages(const char *untranslated);

} // namespace lsb
