#include "app/cli/sarif.h"

#include "model/base/codec.h"

#include <QCoreApplication>
#include <QDir>
#include <QUrl>

namespace lsb {

namespace {

QJsonObject messageOf(const QString &text)
{
    return {{"text", text}};
}

/// Relative where it can be, since a code host knows no file by its absolute path.
QString uriOf(const QString &path)
{
    const QString relative = QDir::current().relativeFilePath(path);
    if (relative.startsWith("../"))
        return QUrl::fromLocalFile(QDir::cleanPath(QDir::current().absoluteFilePath(path)))
            .toString(QUrl::FullyEncoded);
    return QUrl::toPercentEncoding(relative, "/");
}

QJsonArray locationsOf(const QString &path, const QJsonObject &region)
{
    const QJsonObject physical{{"artifactLocation", QJsonObject{{"uri", uriOf(path)}}}, {"region", region}};
    return {QJsonObject{{"physicalLocation", physical}}};
}

} // namespace

void SarifLog::add(const Snapshot &snapshot, const Finding &finding)
{
    const QString id = finding.ruleId();
    m_rules[id] = {{"id", id}, {"properties", QJsonObject{{"basis", toText(spelling(finding.basis()))}}}};
    QJsonObject result{
        {"ruleId", id}, {"level", toText(spelling(finding.severity))}, {"message", messageOf(finding.message())}};
    result["locations"] =
        locationsOf(snapshot.path(finding.place.file), {{"startLine", finding.line}, {"startColumn", finding.column}});
    if (const Place &other = finding.related; other.isValid()) {
        const int line = snapshot.text(other.file).lineNumberAt(other.range.begin);
        result["relatedLocations"] = locationsOf(snapshot.path(other.file), {{"startLine", line}});
    }
    m_results << result;
}

void SarifLog::addFailure(const QString &message)
{
    m_failures << QJsonObject{{"level", "error"}, {"message", messageOf(message)}};
}

QJsonObject SarifLog::toJson() const
{
    QJsonArray rules;
    for (const QJsonObject &rule : m_rules)
        rules << rule;
    const QJsonObject driver{
        {"name", "lsbedit"}, {"version", QCoreApplication::applicationVersion()}, {"rules", rules}};
    const QJsonObject invocation{{"executionSuccessful", m_failures.isEmpty()},
                                 {"toolExecutionNotifications", m_failures}};
    const QJsonObject run{{"tool", QJsonObject{{"driver", driver}}},
                          {"invocations", QJsonArray{invocation}},
                          {"columnKind", "unicodeCodePoints"},
                          {"results", m_results}};
    return {{"version", "2.1.0"},
            {"$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"},
            {"runs", QJsonArray{run}}};
}

} // namespace lsb
