#include "app/cli/commands.h"
#include "app/cli/rows.h"
#include "model/ask/review.h"
#include "model/base/codec.h"
#include "model/words/capwords.h"

namespace lsb {

namespace {

QJsonArray toJson(const WeekSet &during)
{
    QJsonArray minutes;
    for (const Span &span : during.spans())
        minutes << QJsonArray{span.begin, span.end};
    return minutes;
}

QJsonObject toJson(const NameTable &table, const Counters &counters)
{
    QJsonObject kinds;
    for (const Domain kind : consumerKinds) {
        const std::optional<Names> &names = counters.names[kind];
        if (!names)
            continue;
        QStringList listed;
        QStringList excepted;
        for (const int id : names->ids()) {
            // Beside all names, the unlisted members of a group add nobody.
            if (!names->contains(id) || !names->hasAll(Names::One))
                (names->contains(id) ? listed : excepted) << toText(table.nameOf(kind, id));
        }
        if (names->hasAll(Names::One))
            listed << "*";
        for (QStringList *list : {&listed, &excepted}) {
            list->sort();
            list->removeDuplicates();
        }
        kinds[optionNameOf(kind)] = QJsonObject{{"names", QJsonArray::fromStringList(listed)},
                                                {"except", QJsonArray::fromStringList(excepted)},
                                                {"each", counters.countsEach(kind)}};
    }
    return kinds;
}

QJsonObject toJson(const Impact &impact, const Effect &effect)
{
    const Snapshot &snapshot = impact.snapshot(1);
    QJsonArray amounts;
    for (const Effect::Amount &amount : effect.amounts) {
        QJsonObject row{{"resource", toText(amount.resource)},
                        {"old", lsb::toJson(snapshot, amount.resource, amount.before)},
                        {"new", lsb::toJson(snapshot, amount.resource, amount.after)},
                        {"when", whenText(amount.during)},
                        {"minutes", toJson(amount.during)},
                        {"who", amount.who},
                        {"jobs", toJson(impact.limits(1).names(), amount.counters)},
                        {"certain", amount.isCertain}};
        if (amount.used)
            row["used"] = *amount.used;
        amounts << row;
    }
    return {{"section", unlessEmpty(effect.section)},
            {"name", unlessEmpty(effect.name)},
            {"file", unlessEmpty(effect.path)},
            {"line", effect.line > 0 ? effect.line : QJsonValue()},
            {"verdict", spelling(effect.verdict)},
            {"summary", effect.summary},
            {"amounts", amounts},
            {"over", QJsonArray::fromStringList(effect.over)}};
}

} // namespace

Exit runImpact(const Invocation &call)
{
    const auto [baseline, after] = call.readBothSides();
    const Impact impact(baseline.snapshot, after, call.week());
    const Impact::Options options{.usage = call.has("jobs") ? call.readUsage(call.value("jobs"), after) : nullptr};
    const Review review = Review::of(impact, baseline, options);
    const Exit exit = review.isWithoutEffect() ? Exit::Fine : Exit::Negative;
    if (!call.has("json")) {
        print(review.text());
        return exit;
    }
    QJsonArray effects;
    for (const Effect &effect : review.effects)
        effects << toJson(impact, effect);
    print(QJsonObject{{"effects", effects}});
    return exit;
}

} // namespace lsb
