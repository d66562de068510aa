#include "model/queries/sentence.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/queries/timewords.h"

#include <array>
#include <set>

namespace lsb {

// Each phrase wraps the text so far through a placeholder, so a translation can put it anywhere.

namespace {

/// The values that hold in one branch.
struct Reading {
    const Snapshot &snapshot;
    std::vector<const Value *> values;

    const Value *find(Key key) const
    {
        const auto found =
            std::find_if(values.rbegin(), values.rend(), [&](const Value *v) { return v->key() == key; });
        return found == values.rend() ? nullptr : *found;
    }

    std::string_view text(Key key) const { return find(key) ? find(key)->text : std::string_view(); }
};

QString namesText(std::string_view list, const QString &everything)
{
    QStringList included;
    QStringList excluded;
    for (const ListedName &listed : parseNames(list))
        (listed.isExcluded() ? excluded : included) << toText(listed.name);
    const QString names = list.empty() || included.contains("all") ? everything : listText(included);
    return excluded.isEmpty() ? names : Tr::tr("%1 except %2").arg(names, listText(excluded));
}

bool namesAll(std::string_view list)
{
    return list.empty() || std::ranges::count(parseNames(list), "all", &ListedName::text) > 0;
}

int pluralOf(qint64 count)
{
    return int(std::min<qint64>(count, largestNumber));
}

struct ScopeWords {
    Key shared;
    Key each;
    const char *one;
    const char *together;
    const char *apiece;
    const char *allTogether;
    const char *allApiece;
};

QString withScope(QString text, const Reading &reading)
{
    static constexpr auto scopes = std::to_array<ScopeWords>({
        {Key::Queues, Key::PerQueue, QT_TRANSLATE_NOOP("Tr", "%1 in queue %2"),
         QT_TRANSLATE_NOOP("Tr", "%1 across the queues %2"), QT_TRANSLATE_NOOP("Tr", "%1 in each of the queues %2"),
         QT_TRANSLATE_NOOP("Tr", "%1 across all queues"), QT_TRANSLATE_NOOP("Tr", "%1 in each queue")},
        {Key::Hosts, Key::PerHost, QT_TRANSLATE_NOOP("Tr", "%1 on %2"), QT_TRANSLATE_NOOP("Tr", "%1 across %2"),
         QT_TRANSLATE_NOOP("Tr", "%1 on each host of %2"), QT_TRANSLATE_NOOP("Tr", "%1 across all hosts"),
         QT_TRANSLATE_NOOP("Tr", "%1 on each host")},
        {Key::Projects, Key::PerProject, QT_TRANSLATE_NOOP("Tr", "%1 for project %2"),
         QT_TRANSLATE_NOOP("Tr", "%1 across the projects %2"),
         QT_TRANSLATE_NOOP("Tr", "%1 for each of the projects %2"), QT_TRANSLATE_NOOP("Tr", "%1 across all projects"),
         QT_TRANSLATE_NOOP("Tr", "%1 for each project")},
        {Key::LicProjects, Key::PerLicProject, QT_TRANSLATE_NOOP("Tr", "%1 for licence project %2"),
         QT_TRANSLATE_NOOP("Tr", "%1 across the licence projects %2"),
         QT_TRANSLATE_NOOP("Tr", "%1 for each of the licence projects %2"),
         QT_TRANSLATE_NOOP("Tr", "%1 across all licence projects"),
         QT_TRANSLATE_NOOP("Tr", "%1 for each licence project")},
        {Key::Apps, Key::PerApp, QT_TRANSLATE_NOOP("Tr", "%1 with application %2"),
         QT_TRANSLATE_NOOP("Tr", "%1 across the applications %2"),
         QT_TRANSLATE_NOOP("Tr", "%1 with each of the applications %2"),
         QT_TRANSLATE_NOOP("Tr", "%1 across all applications"), QT_TRANSLATE_NOOP("Tr", "%1 with each application")},
    });
    for (const ScopeWords &scope : scopes) {
        const bool each = reading.find(scope.each);
        const std::string_view list = reading.text(each ? scope.each : scope.shared);
        if (list.empty())
            continue;
        const bool one = words(list).size() == 1 && !(each && scope.each == Key::PerHost);
        if (namesAll(list))
            text = namesText(list, Tr::tr(each ? scope.allApiece : scope.allTogether).arg(text));
        else
            text = Tr::tr(one ? scope.one : each ? scope.apiece : scope.together).arg(text, namesText(list, {}));
    }
    return text;
}

QString describeLimit(const Reading &reading)
{
    QStringList amounts;
    for (const Value *value : reading.values) {
        if (value->spec && value->spec->isResource() && value->state != Value::State::Missing)
            amounts << describeAmount(reading.snapshot, *value);
    }
    if (amounts.isEmpty())
        return Tr::tr("This sets no limit");
    const QString what = withScope(listText(amounts), reading);
    if (const std::string_view users = reading.text(Key::PerUser); !users.empty())
        return namesAll(users) ? Tr::tr("%1 may use %2", "one subject").arg(namesText(users, Tr::tr("Each user")), what)
                               : Tr::tr("Each user in %1 may use %2").arg(namesText(users, {}), what);
    const std::string_view users = reading.text(Key::Users);
    return namesAll(users) ? Tr::tr("%1 may together use %2").arg(namesText(users, Tr::tr("All users")), what)
                           : Tr::tr("The jobs of %1 may together use %2").arg(namesText(users, {}), what);
}

QString describePool(const Reading &reading)
{
    const std::optional<PoolType> type = parsePoolType(reading.text(Key::Type));
    QStringList shares;
    for (const Pair &share : parsePairs(reading.text(Key::Distribution)).pairs)
        shares << Tr::tr("%1 to %2", "an amount to a service class").arg(toText(share.amount), toText(share.name));
    if (!type || shares.isEmpty())
        return Tr::tr("This pool guarantees nothing yet");
    if (type->unit == PoolUnit::Resource)
        return Tr::tr("Of the %1 licences, this pool guarantees %2").arg(toText(type->resource), listText(shares));
    QString hosts = namesText(reading.text(Key::Hosts), Tr::tr("all hosts", "after 'on' or 'of'"));
    if (reading.find(Key::ResSelect))
        hosts = Tr::tr("%1 where %2").arg(hosts, toText(simplified(reading.text(Key::ResSelect))));
    if (type->unit == PoolUnit::Slots)
        return Tr::tr("Of the slots on %1, this pool guarantees %2").arg(hosts, listText(shares));
    return (type->unit == PoolUnit::Hosts ? Tr::tr("Of %1, counted in whole hosts, this pool guarantees %2")
                                          : Tr::tr("Of the packages on %1, this pool guarantees %2"))
        .arg(hosts, listText(shares));
}

QString withWindows(const QString &text, const Reading &reading)
{
    const QString times = reading.find(Key::TimeWindow)
                              ? describeWindows(parseWindowValue(reading.text(Key::TimeWindow)))
                              : Tr::tr("at any time");
    return times.isEmpty() ? text : Tr::tr("%1, %2", "a statement and its time").arg(text, times);
}

QString describeReservation(const Reading &reading)
{
    const std::string_view users = reading.text(Key::Users);
    const QString hosts = namesText(reading.text(Key::Hosts), Tr::tr("all hosts"));
    return withWindows(namesAll(users) ? Tr::tr("%1 may reserve %2").arg(namesText(users, Tr::tr("All users")), hosts)
                                       : Tr::tr("The users in %1 may reserve %2").arg(namesText(users, {}), hosts),
                       reading);
}

QString describePowerPolicy(const Reading &reading)
{
    const QString hosts = namesText(reading.text(Key::Hosts),
                                    reading.find(Key::Hosts) ? Tr::tr("all hosts") : Tr::tr("all remaining hosts"));
    const qint64 idle = reading.find(Key::TimeWindow) ? wholeNumber(reading.text(Key::MinIdleTime)).value_or(0) : 0;
    return withWindows(idle > 0 ? Tr::tr("LSF suspends %1 after %2 of idling").arg(hosts, durationText(idle))
                                : Tr::tr("LSF suspends %1 when idle").arg(hosts),
                       reading);
}

QString describeUsage(const Reading &reading)
{
    const std::string_view method = reading.text(Key::Method);
    const QString counted = (sameWord(method, "PER_JOB")    ? Tr::tr("A request for %1 counts once per job")
                             : sameWord(method, "PER_HOST") ? Tr::tr("A request for %1 counts on each host of a job")
                             : method.empty() ? Tr::tr("A request for %1 counts as the cluster's default says")
                                              : Tr::tr("A request for %1 counts for each task of a job"))
                                .arg(toText(reading.text(Key::Resource)));
    return sameWord(reading.text(Key::Reserve), "Y") ? Tr::tr("%1, and a pending job holds on to it").arg(counted)
                                                     : counted;
}

QString describeReading(SectionKind kind, const Reading &reading)
{
    switch (kind) {
    case SectionKind::Limit: return describeLimit(reading);
    case SectionKind::Pool: return describePool(reading);
    case SectionKind::Reservation: return describeReservation(reading);
    case SectionKind::Usage: return describeUsage(reading);
    default: return describePowerPolicy(reading);
    }
}

/// The innermost branches that set values, with their siblings.
std::set<int> leafBranches(const Tree &tree, const Entry &entry)
{
    std::set<int> leaves;
    for (const Value &value : entry.values) {
        if (value.branch > entry.branch && !leaves.contains(value.branch))
            std::ranges::copy(tree.blocks[tree.branches[value.branch].block].branches,
                              std::inserter(leaves, leaves.end()));
    }
    for (const int branch : std::set(leaves))
        leaves.erase(tree.branches[branch].parent);
    return leaves.empty() ? std::set{entry.branch} : leaves;
}

/// What holds when none of these branches does, as behind an #if without #else.
std::optional<Reading> readingOutside(const Snapshot &snapshot, const Entry &entry, const std::set<int> &branches)
{
    Activity rest = entry.activity;
    for (const int branch : branches)
        rest = rest & ~snapshot.tree.branches[branch].activity;
    if (rest.occurs() == Overlap::Never)
        return std::nullopt;
    Reading reading{snapshot, {}};
    for (const Value &value : entry.values) {
        if (rest.exceeds(value.activity) == Overlap::Never)
            reading.values.push_back(&value);
    }
    return reading;
}

} // namespace

QString describeAmount(const Snapshot &snapshot, const Value &value)
{
    const std::optional<Amount> amount = parseAmount(value.text);
    const QString written = toText(simplified(value.text.substr(0, 200)));
    if (value.spec->kind == ValueKind::Resources && value.isValid()) {
        QStringList parts;
        for (const Pair &pair : parsePairs(value.text).pairs)
            parts << toText(pair.amount) + ' ' + toText(pair.name);
        return listText(parts);
    }
    if (!amount || !value.isValid())
        return value.spec->name() + " = " + written;
    if (amount->isCpuCount)
        return Tr::tr("as many slots as there are CPUs");
    const QString size = amount->isPlain() ? memoryText(amount->whole, snapshot.unitOf(value.key())) : written;
    switch (value.key()) {
    case Key::Slots: return Tr::tr("%n slot(s)", nullptr, pluralOf(amount->whole));
    case Key::Jobs: return Tr::tr("%n job(s)", nullptr, pluralOf(amount->whole));
    case Key::Mem: return Tr::tr("%1 of memory").arg(size);
    case Key::Swp: return Tr::tr("%1 of swap space").arg(size);
    case Key::Tmp: return Tr::tr("%1 of temporary space").arg(size);
    case Key::SlotsPerProcessor:
        return written == "1" ? Tr::tr("one slot per CPU") : Tr::tr("%1 slots per CPU").arg(written);
    default: return Tr::tr("%n pending job(s) per scheduling cycle", nullptr, pluralOf(amount->whole));
    }
}

QString describeUnits(const PoolType &type, qint64 count)
{
    switch (type.unit) {
    case PoolUnit::Slots: return Tr::tr("%n slot(s)", nullptr, pluralOf(count));
    case PoolUnit::Hosts: return Tr::tr("%n host(s)", nullptr, pluralOf(count));
    case PoolUnit::Package: return Tr::tr("%n package(s)", nullptr, pluralOf(count));
    default: return Tr::tr("%n licence(s)", nullptr, pluralOf(count));
    }
}

QString describeLoan(std::string_view text, const PoolType &type, std::optional<qint64> size)
{
    const LoanPolicy policy = parseLoanPolicy(text);
    const LoanClause *queues = policy.find(LoanWord::Queues);
    if (!policy.malformed.empty())
        return Tr::tr("The loan policies cannot be read.");
    if (!queues)
        return Tr::tr("Idle guarantees are not lent to other jobs.");
    std::vector<std::string> names;
    QStringList exempt;
    for (const std::string_view word : words(queues->argument)) {
        names.emplace_back(word.substr(word.starts_with('!') ? 1 : 0));
        if (word.starts_with('!'))
            exempt << toText(names.back());
    }
    QStringList sentences{
        Tr::tr("Jobs from %1 may borrow idle guarantees.").arg(namesText(joined(names), Tr::tr("any queue")))};
    if (const LoanClause *duration = policy.find(LoanWord::Duration))
        sentences
            << Tr::tr("They may run for at most %1.").arg(durationText(wholeNumber(duration->argument).value_or(0)));
    if (const LoanClause *buffer =
            policy.find(LoanWord::IdleBuffer) ? policy.find(LoanWord::IdleBuffer) : policy.find(LoanWord::Retain)) {
        const Amount amount = parseAmount(buffer->argument).value_or(Amount());
        QString kept = amount.isPercent() ? toText(buffer->argument) : describeUnits(type, amount.whole);
        if (amount.isPercent() && size)
            kept += " (" + describeUnits(type, amount.percentOf(*size)) + ')';
        sentences << Tr::tr("A buffer of %1 stays idle.").arg(kept);
    }
    if (!exempt.isEmpty() && sentences.size() > 1)
        sentences << Tr::tr("That does not hold for %1.").arg(listText(exempt));
    if (policy.find(LoanWord::CloseOnDemand))
        sentences << Tr::tr("Lending stops while jobs with a guarantee wait.");
    return sentences.join(' ');
}

QStringList describeEntry(const Snapshot &snapshot, const Entry &entry)
{
    if (entry.kind == SectionKind::Unknown || entry.commentedOut || entry.broken)
        return {};
    if (entry.shape == Shape::Table || !sectionSpec(entry.kind).isCurrent())
        return {sectionSpec(entry.kind).help()};
    constexpr int mostSentences = 4;
    const Tree &tree = snapshot.tree;
    const std::set<int> leaves = leafBranches(tree, entry);
    QStringList sentences;
    for (const int branch : leaves | std::views::take(mostSentences)) {
        Reading reading{snapshot, {}};
        for (const Value &value : entry.values) {
            // A value from another block counts if it holds whenever this branch does.
            if (tree.encloses(value.branch, branch)
                || (!value.activity.isUnknown() && tree.branches[branch].activity.occurs() != Overlap::Never
                    && tree.branches[branch].activity.exceeds(value.activity) == Overlap::Never))
                reading.values.push_back(&value);
        }
        const QString statement = describeReading(entry.kind, reading);
        sentences
            << (branch == rootBranch
                    ? statement
                    : Tr::tr("%1, %2", "a statement and its time").arg(statement, describeBranchPath(tree, branch)))
                   + '.';
    }
    if (std::ssize(leaves) > mostSentences)
        sentences << Tr::tr("%n more branch(es) below.", nullptr, int(leaves.size()) - mostSentences);
    else if (const auto rest = readingOutside(snapshot, entry, leaves))
        sentences << Tr::tr("%1, %2", "a statement and its time")
                             .arg(describeReading(entry.kind, *rest), Tr::tr("at all other times"))
                         + '.';
    return sentences;
}

} // namespace lsb
