#include "app/cli/commands.h"
#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/words/allocationwords.h"

#include <QJsonArray>

namespace lsb {

Exit runDistribute(const Invocation &call)
{
    const Distribution distribution = Distribution::parse(call.operands(1, -1).join(' ').toStdString());
    const std::optional<qint64> size = wholeNumber(call.value("size").toStdString());
    if (!call.has("size"))
        throw Failure(Exit::Trouble, Tr::tr("distribute needs the pool's size: --size N."));
    if (!size || *size > largestPool)
        throw Failure(Exit::Trouble, Tr::tr("--size takes a whole number from 0 to %1, not \"%2\".")
                                         .arg(QString::number(largestPool), call.value("size")));
    if (!distribution.error.isEmpty())
        throw Failure(Exit::Trouble, distribution.error);

    const Allocation allocation = Allocation::of(distribution, *size);
    QJsonArray classes;
    for (std::size_t i = 0; i < allocation.parts.size(); ++i) {
        const Allocation::Part &part = allocation.parts[i];
        const QString name = toText(distribution.shares[i].name);
        classes << QJsonObject{{"name", name}, {"base", part.base}, {"extra", part.extra}, {"total", part.total()}};
        if (!call.has("json"))
            print(name + '\t' + QString::number(part.total())
                  + (part.extra > 0 ? QString("\t(%1 + 1)").arg(part.base) : QString()));
    }
    if (call.has("json")) {
        print(QJsonObject{{"size", *size},
                          {"guaranteed", allocation.guaranteed},
                          {"overcommitted", allocation.overcommitted()},
                          {"classes", classes}});
        return Exit::Fine;
    }
    print('\n' + Tr::tr("Guaranteed: %1 of %2.").arg(allocation.guaranteed).arg(*size));
    if (allocation.overcommitted() > 0)
        print(Tr::tr("Overcommitted by %1.").arg(allocation.overcommitted()));
    print(describeCalculation(distribution, allocation).join('\n'));
    return Exit::Fine;
}

} // namespace lsb
