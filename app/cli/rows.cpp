#include "app/cli/rows.h"

#include <QJsonDocument>

#include <cstdio>

namespace lsb {

QString optionNameOf(Domain kind)
{
    return std::ranges::find(consumerNames(), kind, &std::pair<QString, Domain>::second)->first;
}

Kinds bitsOf(const std::vector<Domain> &kinds)
{
    Kinds bits = 0;
    for (const Domain kind : kinds)
        bits |= bitOf(kind);
    return bits;
}

QJsonObject namesOf(const CeilingTable &table, const CeilingTable::Tile &tile, const std::vector<Domain> &kinds,
                    const JobWords &words)
{
    QJsonObject lists;
    for (const Domain kind : kinds)
        lists[optionNameOf(kind)] = QJsonArray::fromStringList(words.spellOut(kind, table.namesOf(tile, kind)));
    return lists;
}

JsonRows::JsonRows(const QString &key)
{
    std::fputs(("{\"" + key + "\":[").toUtf8().constData(), stdout);
}

void JsonRows::add(const QJsonObject &row)
{
    std::fputs(std::exchange(m_isFirst, false) ? "" : ",", stdout);
    std::fputs(QJsonDocument(row).toJson(QJsonDocument::Compact).constData(), stdout);
}

void JsonRows::finish()
{
    std::puts("]}");
    m_isFirst = true;
}

} // namespace lsb
