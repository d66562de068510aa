#pragma once

#include <QStringList>

#include <vector>

namespace lsb {

/// A document of plain texts, which can be written in several formats. No text becomes markup in any of them.
struct TextPage {
    struct Section {
        QString heading;
        QString introduction = {};
        /// The first row has the headings. A cell may have several lines.
        QList<QStringList> table = {};
        QStringList items = {};
    };

    QString title;
    QString subtitle;
    std::vector<Section> sections;
    /// Paragraphs above the sections.
    QStringList introduction = {};

    /// One file without a script or an outside resource.
    QString html() const;
    /// The same for QTextDocument, which knows little CSS.
    QString simpleHtml() const;
    QString markdown() const;
};

} // namespace lsb
