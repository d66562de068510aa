#include "model/words/clusterwords.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/rules/rule.h"

namespace lsb {

QString describeGap(const Cluster::File &file)
{
    const auto inPart = [&](const QString &reason) {
        return Tr::tr("read in part: at %1 there is %2").arg(file.location, reason);
    };
    switch (file.gap) {
    case Cluster::Gap::None: break;
    case Cluster::Gap::Unreadable: return Tr::tr("cannot be read");
    case Cluster::Gap::StrayText: return inPart(Tr::tr("text outside a section"));
    case Cluster::Gap::UnreadInclude: return inPart(Tr::tr("an #INCLUDE that was not read"));
    case Cluster::Gap::Placeholder: return inPart(Tr::tr("a template placeholder"));
    case Cluster::Gap::OpenParenthesis: return inPart(Tr::tr("a parenthesis that is never closed"));
    case Cluster::Gap::MergeConflict: return inPart(Tr::tr("a merge conflict"));
    case Cluster::Gap::UnpairedDirective: return inPart(Tr::tr("an #if block that is not whole"));
    case Cluster::Gap::MissingColumn:
        return inPart(Tr::tr("a table without the column %1").arg(toText(file.missingColumn)));
    case Cluster::Gap::LineEnds: return Tr::tr("not read, because its lines end in a lone CR");
    case Cluster::Gap::PastLimit: return Tr::tr("past a limit on size or nesting");
    case Cluster::Gap::SeveralClusters:
        return Tr::tr(
            "not read, because it holds several clusters. Choose the configdir of one as the cluster's folder");
    case Cluster::Gap::BadRange: return Tr::tr("a host range is malformed, or past the limit of a million names");
    }
    return {};
}

QString liveCopyNotice(const Cluster &cluster)
{
    return cluster.liveCopy.isEmpty() ? QString() : Tr::tr(ruleSpec(Rule::LiveCopy).message).arg(cluster.liveCopy);
}

QStringList caveatsOf(const Snapshot &snapshot)
{
    QStringList sentences;
    const Cluster &cluster = *snapshot.cluster;
    if (!cluster.complete.contains(Domain::Queue) || !cluster.users.groupsComplete || !cluster.hosts.groupsComplete)
        sentences << Tr::tr(
            "Not all of lsb.queues, lsb.users and lsb.hosts were read, and their slot limits may hold as well.");
    // To LSF an expectation is a comment.
    const auto misleadsLsf = [](const Finding &finding) {
        return finding.severity == Severity::Error && finding.rule != Rule::BadExpectation
               && !(finding.subject.entry && finding.subject.entry->isExpectation());
    };
    if (std::ranges::any_of(snapshot.findings, misleadsLsf))
        sentences << Tr::tr("The file has errors, so LSF may read it differently.");
    if (!snapshot.tree.unreadLines.empty())
        sentences << Tr::tr("An included file was not read, and may hold further limits.");
    return sentences;
}

} // namespace lsb
