#pragma once

#include <QByteArray>
#include <QString>

namespace lsb {

/// On numbered pages of A4. A heading stays with what follows it.
QByteArray pdfOf(const QString &html);

} // namespace lsb
