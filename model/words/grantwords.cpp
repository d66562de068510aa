#include "model/words/grantwords.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/rules/capwords.h"
#include "model/structure/timewords.h"
#include "model/structure/valuetext.h"

namespace lsb {

double amountOf(const Meaning &meaning, const GrantTerms &terms)
{
    return double(terms.amount)
           * (isMemory(terms.resource) ? kilobytesPer(meaning.unitOf(keyOfResource(terms.resource)->key)) : 1);
}

QString titleOf(const GrantTerms &terms)
{
    return Tr::tr("Grant for %1").arg(toText(terms.user));
}

QString describe(const Meaning &meaning, const GrantTerms &terms)
{
    const QString amount = amountText(terms.resource, amountOf(meaning, terms));
    if (terms.queue.empty())
        return Tr::tr("%1 until %2").arg(amount, dateText(terms.lastDay));
    return Tr::tr("%1 in queue %2 until %3").arg(amount, toText(terms.queue), dateText(terms.lastDay));
}

QString describe(const Meaning &meaning, const Grant &grant)
{
    const auto hasAmount = [&](const Value &value) {
        return wholeNumber(amountIn(value, grant.terms.resource)) >= grant.terms.amount
               || wholeNumber(amountIn(value, slotsResource)) >= grant.terms.amount;
    };
    const auto isIntact = [&](const GrantMark &mark) {
        return mark.entry && mark.kind != GrantDeed::Kind::Excludes
               && std::ranges::any_of(mark.entry->values, hasAmount);
    };
    QString text = describe(meaning, grant.terms);
    if (std::ranges::none_of(grant.marks, isIntact))
        text = Tr::tr("%1, but its limits have been changed since").arg(text);
    return grant.reason().empty() ? text : text + " (" + toText(grant.reason().substr(0, 200)) + ')';
}

} // namespace lsb
