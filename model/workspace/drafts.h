#pragma once

#include <QByteArray>
#include <QDateTime>
#include <QString>

#include <optional>
#include <vector>

namespace lsb {

/// The unsaved state of one workspace. Stored as JSON, with the bytes in Base64.
struct Draft {
    static constexpr int formatVersion = 1;

    struct File {
        /// Empty for a file that was never saved.
        QString path;
        /// What the file held when the edits began.
        QByteArray base;
        QByteArray content;
    };

    QString root;
    QDateTime time;
    std::vector<File> files;

    QByteArray toJson() const;
    /// Nothing if it is damaged, or of a later version.
    static std::optional<Draft> fromJson(const QByteArray &json);
};

QString draftsFolder();
/// The paths of drafts whose program is no longer running, newest first.
QStringList orphanedDrafts();

} // namespace lsb
