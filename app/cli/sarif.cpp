#include "app/cli/sarif.h"

#include "model/base/codec.h"
#include "model/base/paths.h"
#include "model/base/tr.h"
#include "model/compare/findingchanges.h"
#include "model/structure/timewords.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QUrl>

namespace lsb {

namespace {

/// In SARIF, a single brace belongs to a placeholder.
QJsonObject messageOf(QString text)
{
    return {{"text", text.replace('{', "{{").replace('}', "}}")}};
}

/// From the top of the repository or else of the current folder, since a code host knows no absolute path.
QString uriOf(const SourceFile &file, const Repository &repository)
{
    const QString relative =
        QDir(repository.top().isEmpty() ? fileIdentity(".") : repository.top()).relativeFilePath(file.identity);
    return relative.startsWith("../") ? QUrl::fromLocalFile(file.identity).toString(QUrl::FullyEncoded)
                                      : QString(QUrl::toPercentEncoding(relative, "/"));
}

QJsonArray locationsOf(const Snapshot &snapshot, Place place, const Repository &repository)
{
    const SourceText &text = snapshot.text(place.file);
    const auto columnAt = [&](int offset) {
        const std::string_view before = text.text({text.lineStartAt(offset), offset});
        return 1 + characterCount(before) - int(before.starts_with(byteOrderMark));
    };
    const QJsonObject region{{"startLine", text.lineNumberAt(place.range.begin)},
                             {"startColumn", columnAt(place.range.begin)},
                             {"endLine", text.lineNumberAt(place.range.end)},
                             {"endColumn", columnAt(place.range.end)}};
    const QJsonObject file{{"uri", uriOf(snapshot.sources.files[place.file], repository)}};
    return {QJsonObject{{"physicalLocation", QJsonObject{{"artifactLocation", file}, {"region", region}}}}};
}

QJsonObject ruleOf(const Finding &finding)
{
    const QString id = finding.ruleId();
    const QString help = Tr::tr("%1 Basis: %2. lsbedit's manual has an example under %3 in rules.md.")
                             .arg(finding.ruleDescription(), basisLabel(finding.basis()), id);
    return {{"id", id},
            {"shortDescription", messageOf(capitalised(QString(id).replace('-', ' ')))},
            {"fullDescription", messageOf(finding.ruleDescription())},
            {"help", messageOf(help)},
            {"properties", QJsonObject{{"basis", toText(spelling(finding.basis()))}}}};
}

/// The files whose text the finding's message may quote.
std::set<int> filesBehind(const Finding &finding)
{
    std::set<int> files{finding.place.file, finding.related.file};
    for (const Entry *entry : {finding.subject.entry, finding.other.entry}) {
        for (const Value &value : entry ? std::span(entry->values) : std::span<const Value>())
            files.insert(value.line.file);
    }
    files.erase(-1);
    return files;
}

} // namespace

const Repository &SarifLog::repositoryOf(const Snapshot &snapshot)
{
    const QString folder = QFileInfo(absolutePath(snapshot.path(0))).path();
    if (!m_repositories.contains(folder))
        m_repositories[folder] = Repository::around(folder);
    return m_repositories[folder];
}

void SarifLog::add(const Snapshot &snapshot, const Finding &finding)
{
    const Repository &repository = repositoryOf(snapshot);
    const auto isOutside = [&](int file) {
        return !repository.top().isEmpty() && snapshot.path(file) != "-"
               && !repository.holds(snapshot.sources.files[file].identity);
    };
    const bool isWithheld = std::ranges::any_of(filesBehind(finding), isOutside);
    Place place = finding.place;
    if (const std::vector<int> &origin = snapshot.sources.files[place.file].origin;
        isOutside(place.file) && !origin.empty())
        place = snapshot.placeOf(snapshot.lineAt(0, origin.front()));
    const QString id = finding.ruleId();
    const QString message = isWithheld ? Tr::tr("This concerns a file outside the repository, which is not quoted "
                                                "here. Run check without --sarif to read it.")
                                       : finding.message();
    const QString gist =
        uriOf(snapshot.sources.files[place.file], repository) + (isWithheld ? id : gistOf(snapshot, finding));
    const QString hash = QCryptographicHash::hash(gist.toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
    m_rules[id] = ruleOf(finding);
    QJsonObject result{{"ruleId", id},
                       {"level", toText(spelling(finding.severity))},
                       {"message", messageOf(message)},
                       {"locations", locationsOf(snapshot, place, repository)},
                       {"partialFingerprints", QJsonObject{{"primaryLocationLineHash",
                                                            hash + ':' + QString::number(++m_fingerprints[hash])}}}};
    if (finding.related.isValid() && !isOutside(finding.related.file))
        result["relatedLocations"] = locationsOf(snapshot, finding.related, repository);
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
