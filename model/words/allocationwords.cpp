#include "model/words/allocationwords.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "model/words/sentence.h"

#include <QLocale>

namespace lsb {

namespace {

constexpr std::size_t mostClassesNamed = 8;

QString number(qint64 value)
{
    return QLocale().toString(value);
}

double writtenOf(const Amount &amount)
{
    return double(amount.whole) + double(amount.fraction) / Amount::scale;
}

QString unroundedText(double value)
{
    constexpr int digits = 15;
    return QLocale().toString(value, 'g', digits);
}

} // namespace

QStringList describeCalculation(const Distribution &distribution, const Allocation &allocation)
{
    QStringList floors;
    QStringList extras;
    for (std::size_t i = 0; i < distribution.shares.size(); ++i) {
        const Share &share = distribution.shares[i];
        if (share.amount.isPercent())
            floors << QString("%1 × %2 → %3")
                          .arg(toText(share.text), number(allocation.size), number(allocation.parts[i].base));
        if (allocation.parts[i].extra > 0)
            extras << toText(share.name);
    }
    QStringList steps;
    if (floors.isEmpty()) {
        steps << Tr::tr("Each class gets its fixed number, %1 in all.").arg(number(allocation.guaranteed));
    } else {
        const Amount sum = distribution.percents();
        const qint64 together = sum.percentOf(allocation.size);
        steps << Tr::tr("1. Each percentage is rounded down: %1.").arg(listText(floors, mostClassesNamed));
        steps << Tr::tr("2. Together they are due %1 × %2 → %3, which leaves a remainder of %4.")
                     .arg(QLocale().toString(double(sum.whole) + double(sum.fraction) / Amount::scale, 'g', 12) + '%',
                          number(allocation.size), number(together), number(allocation.remainder));
        if (!extras.isEmpty())
            steps << Tr::tr("3. It goes one each to the first percentages, in the order written: %1.")
                         .arg(listText(extras, mostClassesNamed));
    }
    return steps + assumptionsBehind(distribution, allocation);
}

QStringList assumptionsBehind(const Distribution &distribution, const Allocation &allocation)
{
    QStringList steps;
    if (distribution.isMixed())
        steps << Tr::tr(
            "Our assumption: IBM does not say how numbers and percentages mix. We take percentages of the whole pool.");
    if (allocation.overcommitted() > 0)
        steps << Tr::tr("Our assumption: IBM does not say what happens to guarantees beyond the pool's size. We do not "
                        "scale them down.");
    if (distribution.percents().fraction > 0
        || std::ranges::any_of(distribution.shares, [](const Share &s) { return s.amount.fraction > 0; }))
        steps << Tr::tr("Our assumption: LSF reads the fraction in a percentage.");
    return steps;
}

QString describeGuaranteed(const Allocation &allocation, const PoolType &type)
{
    const QString guaranteed = number(allocation.guaranteed);
    const QString size = describeUnits(type, allocation.size);
    if (allocation.overcommitted() > 0)
        return Tr::tr("Overcommitted by %3: the shares come to %1, and the pool has %2.")
            .arg(guaranteed, number(allocation.size), describeUnits(type, allocation.overcommitted()));
    if (allocation.unguaranteed() == 0)
        return Tr::tr("The whole pool is guaranteed: %1.").arg(size);
    return Tr::tr("The pool has %2. %1 of them are guaranteed, and %3 are not.")
        .arg(guaranteed, size, number(allocation.unguaranteed()));
}

QString describeRounding(const Distribution &distribution, const Allocation &allocation, const PoolType &type)
{
    QStringList names;
    for (std::size_t i = 0; i < allocation.parts.size(); ++i) {
        if (allocation.parts[i].extra > 0)
            names << toText(distribution.shares[i].name);
    }
    if (names.isEmpty())
        return Tr::tr("Rounding leaves nothing over.");
    const QString left = describeUnits(type, names.size());
    if (names.size() == 1)
        return Tr::tr("Rounding leaves %1, for %2, whose percentage stands first.").arg(left, names.front());
    return Tr::tr("Rounding leaves %1, one each for %2, whose percentages stand first.")
        .arg(left, listText(names, mostClassesNamed));
}

QString exactText(const Amount &share, qint64 size)
{
    return unroundedText(share.isPercent() ? writtenOf(share) * double(size) / 100 : writtenOf(share));
}

QString sumOfSharesText(const Distribution &distribution)
{
    QStringList parts;
    if (distribution.percents().exceeds(0))
        parts << exactText(distribution.percents(), 100) + '%';
    if (distribution.fixedTotal() > 0 || parts.isEmpty())
        parts << number(distribution.fixedTotal());
    return parts.join(" + ");
}

QString exactSumText(const Distribution &distribution, qint64 size)
{
    return unroundedText(writtenOf(distribution.percents()) / 100 * double(size) + double(distribution.fixedTotal()));
}

} // namespace lsb
