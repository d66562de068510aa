#pragma once

#include "app/cli/invocation.h"
#include "model/words/jobwords.h"

namespace lsb {

/// As options and JSON call the kind.
QString optionNameOf(Domain kind);
Kinds bitsOf(const std::vector<Domain> &kinds);
/// A list of the tile's names for each kind.
QJsonObject namesOf(const CeilingTable &table, const CeilingTable::Tile &tile, const std::vector<Domain> &kinds,
                    const JobWords &words);

/// Prints a JSON object with one list, row by row, so that a long answer is never held whole.
class JsonRows
{
public:
    explicit JsonRows(const QString &key);
    void add(const QJsonObject &row);
    void finish();

private:
    bool m_isFirst = true;
};

} // namespace lsb
