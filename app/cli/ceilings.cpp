#include "app/cli/commands.h"
#include "app/cli/rows.h"
#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/rules/capwords.h"
#include "model/sheets/csv.h"
#include "model/words/clusterwords.h"

namespace lsb {

namespace {

std::string resourceOf(const Invocation &call, const LimitModel &limits)
{
    std::string asked = call.has("resource") ? call.value("resource").toStdString() : std::string(slotsResource);
    const std::vector<std::string_view> capped = limits.resources();
    if (std::ranges::count(capped, asked) > 0)
        return asked;
    const KeySpec *key = findKey(SectionKind::Limit, upperCased(asked));
    if (key && (!key->isResource() || !isAmount(key->kind)))
        throw Failure(Exit::Trouble,
                      Tr::tr("%1 has no ceilings. Name a key such as SLOTS, or a shared resource.").arg(key->name()));
    if (!key)
        complain(Tr::tr("No limit names the resource %1.").arg(toText(asked)));
    return key ? std::string(key->spelling) : asked;
}

/// Prints each row as it is made, in the form that the options ask for.
class RowPrinter
{
public:
    RowPrinter(const Invocation &call, const Snapshot &snapshot, const LimitModel &limits, std::vector<Domain> kinds,
               bool byGroup)
        : m_call(call), m_snapshot(snapshot), m_words(limits.names()), m_kinds(std::move(kinds))
    {
        for (const Domain kind : m_kinds)
            m_keys << (byGroup && kind == Domain::User ? "group" : optionNameOf(kind));
        m_keys += {"amount", "name", "file", "line", "personal", "certain", "barred"};
        if (byGroup)
            std::erase(m_kinds, Domain::User);
        if (call.has("json"))
            m_json.emplace("ceilings");
        else if (call.has("csv"))
            printBytes(writeCsv({m_keys}).toUtf8());
    }

    void add(const CeilingTable &table)
    {
        m_dependsOnZone |= table.dependsOnZone();
        for (const CeilingTable::Tile &tile : table.tiles()) {
            const Ceiling ceiling = table.ceilingOf(tile);
            const auto isAbsence = [](const Cap *cap) { return cap->type == Cap::Type::Absence; };
            if (m_json)
                m_json->add(rowOf(table, tile, ceiling));
            else if (m_call.has("csv"))
                printCells(rowOf(table, tile, ceiling));
            else if (!ceiling.exists() || !std::ranges::all_of(ceiling.by, isAbsence))
                print(m_words.describe(table.countersOf(tile), table.question().jobs).line + ": "
                      + describe(ceiling, table.question().resource));
        }
    }

    void finish()
    {
        if (m_json)
            m_json->finish();
        if (m_dependsOnZone && !m_call.has("zone"))
            complain(guessedZoneText());
        if (const QStringList caveats = caveatsOf(m_snapshot); !m_json && !m_call.has("csv") && !caveats.isEmpty())
            print('\n' + caveats.join(' '));
    }

private:
    QJsonObject rowOf(const CeilingTable &table, const CeilingTable::Tile &tile, const Ceiling &ceiling) const
    {
        QJsonObject row = namesOf(table, tile, m_kinds, m_words);
        if (const NameSet *group = table.question().jobs[Domain::User])
            row["group"] = QJsonArray{toText(group->text)};
        const QJsonArray by = toJson(ceiling.by);
        for (const QString key : {"name", "file", "line"})
            row[key] = by.isEmpty() ? QJsonValue() : by.first()[key];
        const auto isPersonal = [](const Cap *cap) { return (cap->singleKinds() & bitOf(Domain::User)) != 0; };
        row["amount"] = toJson(m_snapshot, table.question().resource, ceiling.amount);
        row["by"] = by;
        row["personal"] = ceiling.exists() && std::ranges::all_of(ceiling.by, isPersonal);
        row["certain"] = ceiling.isCertain;
        row["barred"] = ceiling.isBarred();
        return row;
    }

    void printCells(const QJsonObject &row) const
    {
        QStringList cells;
        for (const QString &key : m_keys)
            cells << (row[key].isArray() ? row[key].toVariant().toStringList().join(' ')
                                         : row[key].toVariant().toString());
        printBytes(writeCsv({cells}).toUtf8());
    }

    const Invocation &m_call;
    const Snapshot &m_snapshot;
    JobWords m_words;
    std::vector<Domain> m_kinds;
    QStringList m_keys;
    std::optional<JsonRows> m_json;
    bool m_dependsOnZone = false;
};

} // namespace

Exit runCeilings(const Invocation &call)
{
    if (call.has("csv") && call.has("json"))
        throw Failure(Exit::Trouble, Tr::tr("Choose one of --%1 and --%2.").arg("csv", "json"));
    const std::vector<Domain> kinds = call.kinds(true);
    const bool byGroup = call.values("by").join(',').contains("group");
    const SnapshotPointer snapshot = call.readText(call.operands(1, 1).front());
    const Cluster &cluster = *snapshot->cluster;
    const LimitModel limits(*snapshot);
    const std::string resource = resourceOf(call, limits);
    const int minute = call.moment().minuteOfWeek;
    CeilingQuestion question{.each = bitsOf(kinds), .resource = resource, .within = WeekSet({{minute, minute + 1}})};
    // Programs get a row for * even where the cluster has no further queue or host.
    if (call.has("json") || call.has("csv"))
        question.presumed = question.each;
    else
        question.joinHostsOfOneSize();

    RowPrinter printer(call, *snapshot, limits, kinds, byGroup);
    Ceilings ceilings(ceilingViews(limits), call.week());
    if (!byGroup)
        printer.add(CeilingTable(ceilings, question));
    question.each &= ~bitOf(Domain::User);
    for (const NameSpace::Group &group : byGroup ? cluster.users.groups() : std::span<const NameSpace::Group>()) {
        question.jobs[Domain::User] = limits.names().list(cluster, Domain::User, group.name);
        printer.add(CeilingTable(ceilings, question));
    }
    printer.finish();
    return Exit::Fine;
}

} // namespace lsb
