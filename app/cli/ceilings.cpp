#include "app/cli/commands.h"
#include "model/base/codec.h"
#include "model/base/csv.h"
#include "model/base/tr.h"
#include "model/ceilings/crowdwords.h"
#include "model/ceilings/report.h"
#include "model/queries/explanation.h"
#include "model/queries/timewords.h"

#include <QJsonArray>

#include <future>

namespace lsb {

namespace {

QString optionNameOf(Domain domain)
{
    return std::ranges::find(consumerNames(), domain, &std::pair<QString, Domain>::second)->first;
}

QStringList namesOf(const NameClasses &classes, const std::vector<int> &numbers)
{
    QStringList names;
    for (const int member : classes.membersOf(numbers))
        names << toText(classes.population().nameOf(member));
    names.sort();
    return names;
}

QJsonObject toJson(const Survey &survey, const Crowd &crowd)
{
    QJsonObject lists;
    for (std::size_t position = 0; position < crowd.size(); ++position)
        lists[optionNameOf(survey.by()[position])] =
            QJsonArray::fromStringList(namesOf(survey.classes()[position], crowd[position]));
    return lists;
}

QJsonValue amountOf(const Ceiling &ceiling)
{
    return ceiling.cap ? lsb::toJson(ceiling.cap->amount) : QJsonValue();
}

QJsonObject toJson(const Survey &survey, const Crowd &crowd, const Ceiling &ceiling)
{
    const Bound *cap = ceiling.cap;
    QJsonObject row = toJson(survey, crowd);
    row["amount"] = amountOf(ceiling);
    row["name"] = cap ? cap->title() : QJsonValue();
    row["file"] = cap ? cap->path() : QJsonValue();
    row["line"] = cap ? cap->line() : QJsonValue();
    row["personal"] = cap && cap->isPersonal();
    row["certain"] = ceiling.isCertain;
    row["barred"] = ceiling.isBarred;
    return row;
}

QJsonObject toJson(const Survey &survey, const CeilingChange &change)
{
    QJsonArray minutes;
    for (const Span &span : change.during.spans())
        minutes << QJsonArray{span.begin, span.end};
    QJsonObject row = toJson(survey, change.crowd);
    row["minutes"] = minutes;
    row["when"] = describeMinutes(change.during);
    row["barred"] = change.after.isBarred;
    if (change.resource.empty())
        return row;
    row["resource"] = toText(change.resource);
    row["old"] = amountOf(change.before);
    row["new"] = amountOf(change.after);
    row["certain"] = change.isCertain();
    row["name"] = change.cause().title();
    return row;
}

QString resourceOf(const Invocation &call, const Survey &survey)
{
    const std::string asked =
        call.has("resource") ? call.value("resource").toStdString() : std::string(slotsResource());
    const std::vector<std::string_view> bounded = survey.resources();
    if (std::ranges::count(bounded, asked) > 0)
        return toText(asked);
    const KeySpec *key = findKey(SectionKind::Limit, upperCased(asked));
    if (key && (!key->isResource() || !isAmount(key->kind) || key->kind == ValueKind::SlotsPerCpu))
        throw Failure(Exit::Trouble,
                      Tr::tr("%1 has no ceilings. Name a key such as SLOTS, or a shared resource.").arg(key->name()));
    if (!key)
        complain(Tr::tr("No limit names the resource %1.").arg(toText(asked)));
    return key ? key->name() : toText(asked);
}

void printSheet(const Survey &survey, const QJsonArray &rows)
{
    QStringList keys;
    std::ranges::transform(survey.by(), std::back_inserter(keys), optionNameOf);
    keys += {"amount", "name", "file", "line", "personal", "certain", "barred"};
    Grid grid{keys};
    for (const auto &row : rows) {
        QStringList &cells = grid.emplace_back();
        for (const QString &key : keys) {
            const QJsonValue value = row.toObject().value(key);
            cells << (value.isArray() ? value.toVariant().toStringList().join(' ') : value.toVariant().toString());
        }
    }
    printBytes(writeCsv(grid).toUtf8());
}

void printWords(const Survey &survey, const Ceilings &ceilings, int minute)
{
    CrowdWords words(survey);
    for (const Tile &tile : ceilings.tiles) {
        const Ceiling &ceiling = ceilingAt(ceilings.results[tile.result], minute);
        if (!ceiling.isBarred && !words.isVoid(tile.crowd))
            print(words.describe(tile.crowd) + ": " + describe(ceiling));
    }
    // Without a resource, no cap splits those who are barred.
    const Ceilings bars(survey, {}, WeekSet({{minute, minute + 1}}));
    for (const Tile &tile : bars.tiles) {
        if (const Ceiling &ceiling = ceilingAt(bars.results[tile.result], minute); ceiling.isBarred)
            print(words.describe(tile.crowd) + ": " + describe(ceiling));
    }
    if (const QStringList caveats = caveatsOf(*survey.sides().front()); !caveats.isEmpty())
        print('\n' + caveats.join(' '));
}

} // namespace

Exit runCeilings(const Invocation &call)
{
    if (call.has("csv") && call.has("json"))
        throw Failure(Exit::Trouble, Tr::tr("Choose one of --%1 and --%2.").arg("csv", "json"));
    const std::vector<Domain> kinds = call.kinds();
    const Survey survey({call.readText(call.operands(1, 1).front())}, kinds, call.week());
    const int minute = call.moment().minuteOfWeek;
    const Ceilings ceilings(survey, resourceOf(call, survey).toStdString(), WeekSet({{minute, minute + 1}}));
    if (!call.has("json") && !call.has("csv")) {
        printWords(survey, ceilings, minute);
        return Exit::Fine;
    }
    QJsonArray rows;
    for (const Tile &tile : ceilings.tiles)
        rows << toJson(survey, tile.crowd, ceilingAt(ceilings.results[tile.result], minute));
    if (call.has("json"))
        print(QJsonObject{{"ceilings", rows}});
    else
        printSheet(survey, rows);
    return Exit::Fine;
}

Exit runImpact(const Invocation &call)
{
    const std::vector<Domain> kinds = call.kinds();
    const auto [baseline, after] = call.readBothSides();
    const SnapshotPointer &before = baseline.snapshot;
    std::ranges::for_each(baseline.doubts(), complain);
    auto comparing =
        std::async(compareMeaning, std::cref(*before), std::cref(*after), call.moment().utcOffset, Renames::Recognised);
    const Impact impact(before, after, kinds, call.week());
    const std::vector<MeaningChange> changes = comparing.get();
    const Exit exit = impact.changes.empty() && baseline.unrecorded.isEmpty() ? Exit::Fine : Exit::Negative;
    if (!call.has("json")) {
        print(Report::of(impact, changes).text());
        return exit;
    }
    const auto rowsOf = [&](const std::vector<CeilingChange> &all) {
        QJsonArray rows;
        for (const CeilingChange &change : all)
            rows << toJson(*impact.survey, change);
        return rows;
    };
    QJsonArray others;
    for (const QuietChange &change : quietChangesOf(impact, changes))
        others << QJsonObject{
            {"name", change.title}, {"changes", QJsonArray::fromStringList(change.changes)}, {"reason", change.reason}};
    print(QJsonObject{{"impacts", rowsOf(impact.changes)}, {"others", others}, {"access", rowsOf(impact.access)}});
    return exit;
}

} // namespace lsb
