#include "model/words/diffwords.h"

#include "model/base/tr.h"
#include "model/structure/timewords.h"

namespace lsb {

QString describeWithinEntry(const MeaningChange &change)
{
    const auto shown = [](const std::optional<QString> &value) {
        return value ? value->left(300) : Tr::tr("(not set)");
    };
    const QString before = shown(change.before);
    const QString after = shown(change.after);
    QString what;
    switch (change.kind) {
        using enum MeaningChange::Kind;
    case Value: what = Tr::tr("%1 %2 to %3", "a key and its two values").arg(change.key, before, after); break;
    case Added: what = Tr::tr("added to %1 (%2)").arg(change.section, after); break;
    case Removed: what = Tr::tr("removed from %1 (%2)").arg(change.section, before); break;
    case PoolOrder: what = Tr::tr("The order of pools changes from %1 to %2").arg(before, after); break;
    case Directive:
        what = change.after ? Tr::tr("Now faulty, or not readable here: %1").arg(after)
                            : Tr::tr("Gone, or no longer faulty: %1").arg(before);
        break;
    case Unknown: what = *change.after; break;
    case Renamed: what = Tr::tr("%1: renamed to %2").arg(before, after); break;
    case Ignored: what = Tr::tr("LSF would now ignore this entry"); break;
    case NoLongerIgnored: what = Tr::tr("LSF would no longer ignore this entry"); break;
    }
    return change.during ? Tr::tr("%1, %2", "a statement and its time").arg(what, timeOf(change)) : what;
}

QString describe(const MeaningChange &change)
{
    const bool hasOwnSubject = change.title.isEmpty() || change.kind == MeaningChange::Kind::Renamed;
    return (hasOwnSubject ? QString() : change.title + ": ") + describeWithinEntry(change);
}

QString timeOf(const MeaningChange &change)
{
    if (!change.during)
        return {};
    return change.during->isEmpty() ? Tr::tr("in another time zone or season") : describeMinutes(*change.during);
}

QString unrecordedText(const QString &path)
{
    return Tr::tr("%1 could not be taken from the revision, so a change in it cannot be told.").arg(path);
}

} // namespace lsb
