#include "model/queries/clusterwords.h"

#include "model/base/tr.h"
#include "model/rules/rule.h"

namespace lsb {

QString describeGap(const Cluster::File &file)
{
    switch (file.gap) {
    case Cluster::Gap::None: break;
    case Cluster::Gap::Unreadable: return Tr::tr("cannot be read");
    case Cluster::Gap::ReadInPart: return Tr::tr("read in part");
    case Cluster::Gap::BadRange: return Tr::tr("a host range is malformed, or past the limit of a million names");
    }
    return {};
}

QString liveCopyNotice(const Cluster &cluster)
{
    return cluster.liveCopy.isEmpty() ? QString() : Tr::tr(ruleSpec(Rule::LiveCopy).message).arg(cluster.liveCopy);
}

} // namespace lsb
