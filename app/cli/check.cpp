#include "app/cli/commands.h"
#include "model/base/codec.h"

#include <QJsonArray>

namespace lsb {

namespace {

QJsonObject toJson(const Snapshot &snapshot, const Finding &finding)
{
    return {
        {"file", snapshot.path(finding.place.file)},      {"line", finding.line},     {"column", finding.column},
        {"severity", toText(spelling(finding.severity))}, {"rule", finding.ruleId()}, {"message", finding.message()},
        {"basis", toText(spelling(finding.basis()))}};
}

} // namespace

Exit runCheck(const Invocation &call)
{
    const Severity failing = call.has("strict") ? Severity::Warning : Severity::Error;
    const bool json = call.has("json");
    Exit exit = Exit::Fine;
    QJsonArray found;
    for (const QString &path : call.operands(1, -1)) {
        try {
            const SnapshotPointer snapshot = analyseOrFail(call.request(path));
            for (const Finding &finding : snapshot->findings) {
                if (finding.severity <= failing)
                    exit = std::max(exit, Exit::Negative);
                if (json)
                    found << toJson(*snapshot, finding);
                else
                    print(finding.report(snapshot->path(finding.place.file)));
            }
        } catch (const Failure &failure) {
            // The other files are still worth checking.
            complain(failure.message);
            exit = failure.exit;
        }
    }
    if (json)
        print(QJsonObject{{"findings", found}});
    return exit;
}

} // namespace lsb
