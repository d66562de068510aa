#include "model/compare/findingchanges.h"

#include "model/base/codec.h"
#include "model/config/guarantees.h"

namespace lsb {

QString gistOf(const Snapshot &snapshot, const Finding &finding)
{
    // It stands at the class's largest share, and so moves when the shares do.
    if (finding.unusable)
        return finding.ruleId() + '\n' + toText(finding.unusable->guarantee.serviceClass) + '\n'
               + toText(finding.unusable->guarantee.resource);
    const auto [entry, value] = finding.subject;
    QStringList parts{finding.ruleId(), entry ? snapshot.title(*entry) : QString(),
                      value ? toText(value->keyName()) : QString()};
    // A limit that is out of reach stays so when its amount changes.
    const bool isAboutNumber =
        value && value->spec && isAmount(value->spec->kind) && finding.severity != Severity::Error;
    if (!isAboutNumber && finding.place.isValid())
        parts << toText(simplified(snapshot.text(finding.place.file).text(finding.place.range)));
    if (finding.other.entry)
        parts << snapshot.title(*finding.other.entry);
    return parts.join('\n');
}

std::vector<const Finding *> findingsOnlyIn(const Snapshot &own, const Snapshot &other)
{
    QHash<QString, int> counts;
    for (const Finding &finding : other.findings)
        ++counts[gistOf(other, finding)];
    std::vector<const Finding *> only;
    for (const Finding &finding : own.findings) {
        if (--counts[gistOf(own, finding)] < 0)
            only.push_back(&finding);
    }
    return only;
}

} // namespace lsb
