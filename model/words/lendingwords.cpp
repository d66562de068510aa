#include "model/words/lendingwords.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/rules/capwords.h"
#include "model/schema/units.h"
#include "model/structure/timewords.h"
#include "model/words/sentence.h"

namespace lsb {

namespace {

QString bufferText(const Lending &lending, const PoolType &type, std::optional<qint64> size = std::nullopt)
{
    const Amount amount = lending.bufferAmount();
    if (!amount.isPercent())
        return describeUnits(type, amount.whole);
    const QString percent = toText(lending.buffer);
    return size ? percent + " (" + describeUnits(type, amount.percentOf(*size)) + ')' : percent;
}

QString exemptText(const Lending &lending)
{
    QStringList names;
    for (const std::string_view queue : lending.exempt)
        names << inQuotes(toText(queue));
    return listText(names);
}

QString describeBuffer(const LendingChanged &fact, const QString &when)
{
    QString text = Tr::tr("The buffer that stays idle for the owners is %1, not %2, %3.");
    if (fact.direction == Verdict::Looser)
        text = Tr::tr("Owners keep a buffer of %1, not %2, %3, so borrowers get less.");
    else if (fact.direction == Verdict::Tighter)
        text = Tr::tr("Owners keep a buffer of only %1, not %2, %3, so borrowers get more.");
    return text.arg(bufferText(fact.lending.after, fact.type), bufferText(fact.lending.before, fact.type), when);
}

QString describeWait(const Versions<Lending> &lending, const QString &when)
{
    const auto [before, after] = lending;
    if (!after.lends())
        return Tr::tr("Owners no longer wait for what was lent, %1.").arg(when);
    if (!after.longestMinutes)
        return Tr::tr("Owners may now wait any time for what was lent, %1.").arg(when);
    const QString longest = durationText(*after.longestMinutes);
    if (!before.lends())
        return Tr::tr("Owners may now wait %1 for what was lent, %2.").arg(longest, when);
    if (!before.longestMinutes)
        return Tr::tr("Owners now wait at most %1 for what was lent, %2.").arg(longest, when);
    return Tr::tr("Owners may wait %1 for what was lent, not %2, %3.")
        .arg(longest, durationText(*before.longestMinutes), when);
}

} // namespace

QString describe(const Lending &lending, const PoolType &type, std::optional<qint64> size)
{
    if (!lending.isRead)
        return Tr::tr("The loan policies cannot be read.");
    if (!lending.lends())
        return Tr::tr("Idle guarantees are not lent to other jobs.");
    QStringList sentences{
        Tr::tr("Jobs from %1 may borrow idle guarantees.").arg(namesText(lending.borrowers, Tr::tr("any queue")))};
    if (lending.longestMinutes)
        sentences << Tr::tr("They may run for at most %1.").arg(durationText(*lending.longestMinutes));
    if (!lending.buffer.empty())
        sentences << Tr::tr("A buffer of %1 stays idle.").arg(bufferText(lending, type, size));
    if (!lending.exempt.empty() && sentences.size() > 1)
        sentences << Tr::tr("That does not hold for %1.").arg(exemptText(lending));
    if (lending.closesOnDemand)
        sentences << Tr::tr("Lending stops while jobs with a guarantee wait.");
    return sentences.join(' ');
}

QString describeBorrowers(const Lending &lending)
{
    if (!lending.lends())
        return {};
    const QString queues = namesText(lending.borrowers, Tr::tr("any queue"));
    if (!lending.longestMinutes || !lending.exempt.empty())
        return Tr::tr("Jobs from %1 may borrow what is idle.").arg(queues);
    return Tr::tr("Jobs from %1 that run for at most %2 may borrow what is idle.")
        .arg(queues, durationText(*lending.longestMinutes));
}

QString describe(const LendingChanged &fact, JobWords &words)
{
    const Lending &after = fact.lending.after;
    const QString when = timePhrase(fact.during);
    switch (fact.term) {
        using enum LendingChanged::Term;
    case Wait: return describeWait(fact.lending, when);
    case Borrowers:
        if (!after.lends())
            return Tr::tr("No job may borrow any more, %1.").arg(when);
        return (fact.direction == Verdict::Looser ? Tr::tr("Borrowing is new for jobs from %1, %2.")
                                                  : Tr::tr("Jobs from %1 may no longer borrow, %2."))
            .arg(words.describe(Domain::Queue, fact.queues, Tr::tr("any queue")), when);
    case Buffer: return describeBuffer(fact, when);
    case ClosingOnDemand:
        return (after.closesOnDemand ? Tr::tr("Lending now stops while an owner waits, %1.")
                                     : Tr::tr("Lending no longer stops while an owner waits, %1."))
            .arg(when);
    case Exemptions:
        return after.exempt.empty()
                   ? Tr::tr("The terms of a loan now hold for all queues, %1.").arg(when)
                   : Tr::tr("The terms of a loan now hold for all queues but %1, %2.").arg(exemptText(after), when);
    }
    Q_UNREACHABLE();
}

} // namespace lsb
