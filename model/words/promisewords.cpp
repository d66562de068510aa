#include "model/words/promisewords.h"

#include "model/base/tr.h"
#include "model/compare/expectationchanges.h"
#include "model/compare/grantchanges.h"
#include "model/rules/proofwords.h"
#include "model/structure/timewords.h"
#include "model/words/entrysummary.h"
#include "model/words/grantwords.h"

namespace lsb {

namespace {

using Kind = PromiseLine::Kind;

QString reasonOf(const Snapshot &snapshot, const Entry &expectation)
{
    for (const Mark &mark : snapshot.marksOf(expectation)) {
        if (mark.finding->proof)
            return describe(*mark.finding->proof);
    }
    return {};
}

PromiseLine lineOf(const ExpectationChange &change, const Snapshot &before, const Snapshot &after)
{
    if (!change.entry.after)
        return {Kind::InDoubt,
                Tr::tr("The expectation %1 is gone.").arg(inQuotes(shortTitleOf(before, *change.entry.before)))};
    const Entry &entry = *change.entry.after;
    const auto line = [&](Kind kind, const QString &ofNew, const QString &ofOld) {
        const QString sentence = (change.entry.before ? ofOld : ofNew).arg(inQuotes(shortTitleOf(after, entry)));
        return PromiseLine{kind, (sentence + ' ' + reasonOf(after, entry)).trimmed()};
    };
    switch (after.standingOf(entry)) {
    case Standing::Holds:
        if (change.entry.before)
            return line(Kind::Mended, {}, Tr::tr("The expectation %1 now holds."));
        return line(Kind::Reworded, Tr::tr("The expectation %1 is new, and holds."), {});
    case Standing::Unproved:
        return line(Kind::InDoubt, Tr::tr("The expectation %1 is new, and cannot be proved."),
                    Tr::tr("The expectation %1 can now be neither proved nor refuted."));
    case Standing::Broken:
        return line(Kind::Broken, Tr::tr("The expectation %1 is new, and broken."),
                    Tr::tr("The expectation %1 is now broken."));
    case Standing::Unreadable: break;
    }
    const QString unreadable = Tr::tr("The expectation %1 is not understood, and guards nothing.");
    return line(Kind::Broken, unreadable, unreadable);
}

} // namespace

std::vector<PromiseLine> promiseLinesOf(const Snapshot &before, const Snapshot &after)
{
    std::vector<PromiseLine> lines;
    for (const ExpectationChange &change : expectationChangesOf(before, after)) {
        PromiseLine &line = lines.emplace_back(lineOf(change, before, after));
        const auto [old, fresh] = change.entry;
        if (!old || !fresh)
            line.written.entries = {old ? Written::keyOf(before, *old) : Written::keyOf(after, *fresh)};
    }
    for (const auto &[old, grant] : grantChangesOf(before, after)) {
        if (old && grant && old->terms.amount == grant->terms.amount)
            lines.push_back({Kind::Reworded, Tr::tr("%1: %2, and no longer until %3.")
                                                 .arg(titleOf(grant->terms), describe(after, grant->terms),
                                                      dateText(old->terms.lastDay))});
    }
    std::ranges::stable_sort(lines, {}, &PromiseLine::kind);
    return lines;
}

} // namespace lsb
