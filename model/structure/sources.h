#pragma once

#include "model/base/filesource.h"
#include "model/base/paths.h"
#include "parser/tree.h"

#include <QHash>
#include <QString>

namespace lsb {

constexpr int deepestInclude = 16;
/// With each inclusion counted.
constexpr int mostLines = 2'000'000;

/// What the disk has said about a path.
struct Lookup {
    QString path;
    QString identity;
    /// The errno of the attempt to read it.
    int error = 0;
};
/// By the file that names the path, and the path as it is written there.
using Lookups = QHash<std::pair<QString, QByteArray>, Lookup>;

struct SourceFile {
    /// As the user or the directive gave it.
    QString path;
    /// Absolute and with links followed: the same for every way to name the file.
    QString identity;
    /// Offsets of the #INCLUDE lines that first lead to it, which place it in reading order.
    std::vector<int> origin;
};

struct IncludeLine {
    enum class Outcome { Read, Malformed, Unreadable, Cycle };

    LineRef line;
    /// Between the quotes.
    std::string_view written;
    Outcome outcome = Outcome::Read;
    /// Where it was looked for, and the errno of the attempt.
    QString path = {};
    int error = 0;
};

/// A file and all that it includes. `texts` and `files` run in parallel, with the root first.
struct SourceSet {
    std::vector<Source> texts;
    std::vector<SourceFile> files;
    std::vector<IncludeLine> includeLines;
    Lookups lookups;
    /// Names the limit on size or depth that was hit.
    QString refusal;

    int indexOf(const QString &identity) const;
};

struct SourceRequest {
    QString path;
    QByteArray bytes;
    /// Content to use instead of what is on disk, by identity.
    QHash<QString, QByteArray> openFiles = {};
    std::vector<PathMapping> mappings = {};
    /// Taken on trust, so that files which are open can be read again without a wait for the disk.
    Lookups lookups = {};
    /// Must outlive the reading.
    const FileSource *files = &FileSource::disk();
};

SourceSet loadSources(const SourceRequest &request);

} // namespace lsb
