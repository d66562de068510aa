#pragma once

#include "model/rules/snapshot.h"

namespace lsb {

/// Of every file, each under its path.
inline QByteArray allBytes(const Snapshot &snapshot)
{
    QByteArray bytes;
    for (int file = 0; file < snapshot.fileCount(); ++file)
        bytes += "\n--- " + snapshot.path(file).toUtf8() + '\n' + snapshot.text(file).bytes();
    return bytes;
}

} // namespace lsb
