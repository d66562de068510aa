#pragma once

#include "model/base/merge.h"
#include "model/rules/analysis.h"

namespace lsb {

/// Merges two versions of one file of the request, by lines. Where the lines would combine cleanly and the entries
/// would not, such as a value that lands in a twin of its entry, there is a conflict instead.
Merge mergeEntries(const AnalysisRequest &request, const QString &identity, const QByteArray &base,
                   const QByteArray &mine, const QByteArray &theirs);

} // namespace lsb
