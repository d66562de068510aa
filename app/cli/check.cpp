#include "app/cli/commands.h"
#include "app/cli/sarif.h"
#include "app/cli/terminal.h"
#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/queries/baseline.h"
#include "model/queries/findingchanges.h"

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

/// All of them, or with --rev the new ones.
std::vector<const Finding *> findingsToReport(const Invocation &call, const AnalysisRequest &request,
                                              const Snapshot &snapshot)
{
    if (call.has("rev")) {
        const Baseline baseline = Baseline::atRevision(request, call.clusterChoice(), call.value("rev"));
        if (baseline.snapshot)
            return findingsOnlyIn(snapshot, *baseline.snapshot);
        if (!baseline.isAbsent)
            throw Failure(Exit::Trouble, baseline.error);
    }
    std::vector<const Finding *> all;
    std::ranges::transform(snapshot.findings, std::back_inserter(all), [](const Finding &finding) { return &finding; });
    return all;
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
    for (const QString &path : call.operands(1, -1)) {
        try {
            const auto [request, snapshot] = call.read(path);
            keepUntilNext(snapshot);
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
