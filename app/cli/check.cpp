#include "app/cli/commands.h"
#include "app/cli/sarif.h"
#include "app/cli/terminal.h"
#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/compare/findingchanges.h"
#include "model/git/repository.h"
#include "model/history/baseline.h"

#include <QDir>
#include <QJsonArray>

#include <cstdio>

namespace lsb {

namespace {

QJsonObject toJson(const Snapshot &snapshot, const Finding &finding)
{
    return {
        {"file", snapshot.path(finding.place.file)},      {"line", finding.line},     {"column", finding.column},
        {"severity", toText(spelling(finding.severity))}, {"rule", finding.ruleId()}, {"message", finding.message()},
        {"basis", toText(spelling(finding.basis()))}};
}

/// All of them, or with --rev those that are not known to be old.
std::vector<const Finding *> findingsToReport(const Invocation &call, const AnalysisRequest &request,
                                              const Snapshot &snapshot)
{
    const Baseline baseline =
        call.has("rev") ? Baseline::atRevision(request, snapshot, call.clusterChoice(), call.value("rev")) : Baseline();
    if (!baseline.error.isEmpty() && !baseline.isIllegible)
        throw Failure(Exit::Trouble, baseline.error);
    const std::vector<const Finding *> fresh =
        baseline.snapshot ? findingsOnlyIn(snapshot, *baseline.snapshot) : std::vector<const Finding *>();
    std::vector<const Finding *> reported;
    for (const Finding &finding : snapshot.findings) {
        const bool isRecorded =
            baseline.snapshot && !baseline.unrecorded.contains(snapshot.sources.files[finding.place.file].identity);
        if (!isRecorded || finding.arisesWithoutEdit() || std::ranges::binary_search(fresh, &finding))
            reported.push_back(&finding);
    }
    return reported;
}

/// Each lsb.resources that git tracks around the current folder, and those among the files.
QStringList rootsAround(const QStringList &files)
{
    const Repository repository = Repository::around(".");
    if (repository.top().isEmpty())
        throw Failure(Exit::Trouble, Tr::tr("%1 is in no git repository.").arg(QDir::currentPath()));
    QStringList roots;
    const QByteArray tracked = repository.run({"ls-files", "-z", ":(glob)**/lsb.resources"}).output;
    for (const QString &path : QString::fromUtf8(tracked).split(QChar::Null, Qt::SkipEmptyParts))
        roots << QDir::current().relativeFilePath(repository.top() + '/' + path);
    for (const QString &path : files) {
        if (QFileInfo(path).fileName() == "lsb.resources")
            roots << QDir::current().relativeFilePath(path);
    }
    roots.removeDuplicates();
    return roots;
}

bool readsOneOf(const Snapshot &snapshot, const QStringList &files)
{
    QSet<QString> read;
    for (const Lookup &lookup : snapshot.sources.lookups)
        read << lookup.identity;
    for (const Cluster::File &file : snapshot.cluster->files)
        read << fileIdentity(file.path);
    return std::ranges::any_of(files, [&](const QString &file) { return read.contains(fileIdentity(file)); });
}

/// The last one is never freed: the end of the process does that faster.
void keepUntilNext(const SnapshotPointer &snapshot)
{
    static auto *kept = new SnapshotPointer;
    *kept = snapshot;
}

/// In the form that the options ask for.
class Output
{
public:
    explicit Output(const Invocation &call) : m_isJson(call.has("json")), m_isSarif(call.has("sarif"))
    {
        if (m_isJson && m_isSarif)
            throw Failure(Exit::Trouble, Tr::tr("Give either --json or --sarif."));
    }

    void add(const Snapshot &snapshot, const Finding &finding)
    {
        if (m_isJson)
            m_json << toJson(snapshot, finding);
        else if (m_isSarif)
            m_sarif.add(snapshot, finding);
        else if (isOutputATerminal())
            std::puts(illustrated(snapshot, finding).toUtf8().constData());
        else
            print(finding.report(snapshot.path(finding.place.file)));
    }

    void addFailure(const QString &message)
    {
        complain(message);
        m_sarif.addFailure(message);
    }

    void finish() const
    {
        if (m_isJson)
            print(QJsonObject{{"findings", m_json}});
        else if (m_isSarif)
            print(m_sarif.toJson());
    }

private:
    bool m_isJson;
    bool m_isSarif;
    QJsonArray m_json;
    SarifLog m_sarif;
};

} // namespace

Exit runCheck(const Invocation &call)
{
    const Severity failing = call.has("strict") ? Severity::Warning : Severity::Error;
    Exit exit = Exit::Fine;
    Output output(call);
    const QStringList files = call.operands(1, -1);
    for (const QString &path : call.has("changed") ? rootsAround(files) : files) {
        try {
            const auto [request, snapshot] = call.read(path);
            keepUntilNext(snapshot);
            if (call.has("changed") && !readsOneOf(*snapshot, files))
                continue;
            for (const Finding *finding : findingsToReport(call, request, *snapshot)) {
                if (finding->severity <= failing)
                    exit = std::max(exit, Exit::Negative);
                output.add(*snapshot, *finding);
            }
        } catch (const Failure &failure) {
            // The other files are still worth checking.
            output.addFailure(failure.message);
            exit = failure.exit;
        }
    }
    output.finish();
    return exit;
}

} // namespace lsb
