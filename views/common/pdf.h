#pragma once

#include <QTextDocument>

#include <stop_token>

namespace lsb {

/// Lays it out on pages, so that a heading stays with what follows it.
void paginate(QTextDocument &document, QSizeF page);
/// On numbered pages of A4.
QByteArray pdfOf(const QString &html, const std::stop_token &stop = {});

} // namespace lsb
