#include "model/words/allocationwords.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/structure/timewords.h"

#include <QLocale>

namespace lsb {

namespace {

constexpr std::size_t mostClassesNamed = 8;

QString number(qint64 value)
{
    return QLocale().toString(value);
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

QStringList describeThresholds(const Distribution &distribution)
{
    QStringList lines;
    const std::optional<SizeRange> over = overcommittedSizes(distribution);
    if (!over)
        lines << Tr::tr("The pool is not overcommitted at any size.");
    else if (over->last < largestPool)
        lines << Tr::tr("The pool is overcommitted at size %1 and below.").arg(number(over->last));
    else
        lines << (over->first == 0 ? Tr::tr("The pool is overcommitted at every size.")
                                   : Tr::tr("The pool is overcommitted from size %1 up.").arg(number(over->first)));
    for (std::size_t i = 0; i < std::min(distribution.shares.size(), mostClassesNamed * 3); ++i) {
        const qint64 size = largestSizeWithNothing(distribution, i).value_or(0);
        const QString name = toText(distribution.shares[i].name);
        if (size == largestPool)
            lines << Tr::tr("%1 may end up with nothing at any size.").arg(name);
        else if (size > 0)
            lines << Tr::tr("%1 first gets nothing when the pool shrinks to %2.").arg(name, number(size));
    }
    return lines;
}

QString percentText(qint64 part, qint64 whole)
{
    return whole == 0 ? QString() : QLocale().toString(100.0 * double(part) / double(whole), 'f', 1) + '%';
}

} // namespace lsb
