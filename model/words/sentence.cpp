#include "model/words/sentence.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/schema/units.h"
#include "model/structure/timewords.h"

#include <array>
#include <map>
#include <set>

namespace lsb {

// Each phrase wraps the text so far through a placeholder, so a translation can put it anywhere.

namespace {

/// The values that hold in one branch.
struct BranchValues {
    const Snapshot &snapshot;
    SectionKind kind;
    std::vector<const Value *> values;

    const Value *find(const KeySpec *key) const
    {
        const auto found = std::ranges::find(values.rbegin(), values.rend(), key, &Value::spec);
        return !key || found == values.rend() ? nullptr : *found;
    }

    const Value *find(Key key) const { return find(findKey(kind, key)); }

    std::string_view text(Key key) const { return find(key) ? find(key)->text : std::string_view(); }
};

bool meansAll(std::string_view list)
{
    return list.empty() || namesAll(parseNames(list));
}

/// A phrase with %n, and its number as the language writes it.
QString grouped(QString phrase, qint64 count)
{
    return phrase.replace(QString::number(std::min<qint64>(count, largestNumber)), QLocale().toString(count));
}

int pluralOf(qint64 count)
{
    return int(std::min<qint64>(count, largestNumber));
}

QString withConsumer(const QString &text, const Value &consumer)
{
    const Phrases &phrases = consumer.spec->phrases;
    if (meansAll(consumer.text))
        return namesText(consumer.text, Tr::tr(phrases.forAll).arg(text));
    const char *phrase = words(consumer.text).size() == 1 ? phrases.forOne : phrases.usual;
    return Tr::tr(phrase).arg(text, namesText(consumer.text, {}));
}

QString withScope(QString text, const BranchValues &reading)
{
    for (const KeySpec &key : keysOf(SectionKind::Limit)) {
        if (key.role != Role::EachConsumer || key.domain == Domain::User)
            continue;
        const Value *consumer = reading.find(&key) ? reading.find(&key) : reading.find(key.twin());
        if (consumer && consumer->isFilled())
            text = withConsumer(text, *consumer);
    }
    return text;
}

bool isOmitted(const Value &value)
{
    return value.inForce.isNever() && !value.activity.isNever();
}

QString amountsText(const BranchValues &reading)
{
    QStringList amounts;
    for (const Value *value : reading.values) {
        if (value->isResource() && value->state != Value::State::Missing && !isOmitted(*value))
            amounts << describeAmount(reading.snapshot, *value);
    }
    return listText(amounts);
}

bool blocksAll(const BranchValues &reading)
{
    const auto isZero = [&](Key key) { return wholeNumber(reading.text(key)) == 0; };
    return isZero(Key::Slots) || isZero(Key::Jobs);
}

QString describeBlockade(const BranchValues &reading)
{
    const std::string_view users = reading.text(reading.find(Key::PerUser) ? Key::PerUser : Key::Users);
    if (users.empty() || withoutParentheses(users) == "all")
        return withScope(Tr::tr("No job may start"), reading);
    return withScope(Tr::tr("No job of %1 may start").arg(namesText(users, Tr::tr("any user"))), reading);
}

QString describeLimit(const BranchValues &reading)
{
    const QString amounts = amountsText(reading);
    if (amounts.isEmpty())
        return Tr::tr("This sets no limit");
    if (blocksAll(reading))
        return describeBlockade(reading);
    const QString what = withScope(amounts, reading);
    if (const std::string_view users = reading.text(Key::PerUser); !users.empty())
        return meansAll(users) ? Tr::tr("%1 may use %2", "one subject").arg(namesText(users, Tr::tr("Each user")), what)
                               : Tr::tr("Each user in %1 may use %2").arg(namesText(users, {}), what);
    const std::string_view users = reading.text(Key::Users);
    return meansAll(users) ? Tr::tr("%1 may together use %2").arg(namesText(users, Tr::tr("All users")), what)
                           : Tr::tr("The jobs of %1 may together use %2").arg(namesText(users, {}), what);
}

/// Whether the two say the same of the same jobs, but for the amounts.
bool differInAmounts(const BranchValues &a, const BranchValues &b)
{
    const auto consumers = std::views::filter(&Value::isConsumer);
    const bool saysAmounts = a.kind == SectionKind::Limit && !amountsText(a).isEmpty() && !blocksAll(a);
    return saysAmounts && std::ranges::equal(a.values | consumers, b.values | consumers);
}

QString describeShares(const BranchValues &reading)
{
    const std::optional<PoolType> type = parsePoolType(reading.text(Key::Type));
    QStringList shares;
    for (const Pair &share : parsePairs(reading.text(Key::Distribution)).pairs)
        shares << Tr::tr("%1 to %2", "an amount to a service class")
                      .arg(toText(share.amount), inQuotes(toText(share.name)));
    if (!type || shares.isEmpty())
        return Tr::tr("This pool guarantees nothing yet");
    if (type->unit == PoolUnit::Resource)
        return Tr::tr("Of the %1 licences, this pool guarantees %2")
            .arg(inQuotes(toText(type->resource)), listText(shares));
    QString hosts = namesText(reading.text(Key::Hosts), Tr::tr("all hosts", "after 'on' or 'of'"));
    if (reading.find(Key::ResSelect))
        hosts = Tr::tr("%1 where %2").arg(hosts, toText(simplified(reading.text(Key::ResSelect))));
    if (type->unit == PoolUnit::Slots)
        return Tr::tr("Of the slots on %1, this pool guarantees %2").arg(hosts, listText(shares));
    return (type->unit == PoolUnit::Hosts ? Tr::tr("Of %1, counted in whole hosts, this pool guarantees %2")
                                          : Tr::tr("Of the packages on %1, this pool guarantees %2"))
        .arg(hosts, listText(shares));
}

/// A ! frees a queue from the terms of a loan, and is no part of its name.
QString borrowersText(const LoanClause &queues)
{
    std::vector<std::string> names;
    for (const std::string_view word : words(queues.argument))
        names.emplace_back(word.substr(word.starts_with('!') ? 1 : 0));
    return namesText(joined(names), Tr::tr("any queue"));
}

QString describePool(const BranchValues &reading)
{
    const LoanPolicy policy = parseLoanPolicy(reading.text(Key::LoanPolicies));
    const LoanClause *queues = policy.malformed.empty() ? policy.find(LoanWord::Queues) : nullptr;
    QString shares = describeShares(reading);
    if (!queues)
        return shares;
    const LoanClause *duration = policy.find(LoanWord::Duration);
    if (const auto minutes = duration ? wholeNumber(trimmed(duration->argument)) : std::nullopt;
        minutes && !contains(queues->argument, "!"))
        return Tr::tr("%1. Jobs from %2 that run for at most %3 may borrow what is idle")
            .arg(shares, borrowersText(*queues), durationText(*minutes));
    return Tr::tr("%1. Jobs from %2 may borrow what is idle").arg(shares, borrowersText(*queues));
}

QString withWindows(const QString &text, const BranchValues &reading)
{
    const QString times = reading.find(Key::TimeWindow)
                              ? describeWindows(parseWindowValue(reading.text(Key::TimeWindow)))
                              : Tr::tr("at any time");
    return times.isEmpty() ? text : Tr::tr("%1, %2", "a statement and its time").arg(text, times);
}

QString describeReservation(const BranchValues &reading)
{
    const std::string_view users = reading.text(Key::Users);
    const QString hosts = namesText(reading.text(Key::Hosts), Tr::tr("all hosts"));
    return withWindows(meansAll(users) ? Tr::tr("%1 may reserve %2").arg(namesText(users, Tr::tr("All users")), hosts)
                                       : Tr::tr("The users in %1 may reserve %2").arg(namesText(users, {}), hosts),
                       reading);
}

QString describePowerPolicy(const BranchValues &reading)
{
    const QString hosts = namesText(reading.text(Key::Hosts),
                                    reading.find(Key::Hosts) ? Tr::tr("all hosts") : Tr::tr("all remaining hosts"));
    const qint64 idle = reading.find(Key::TimeWindow) ? wholeNumber(reading.text(Key::MinIdleTime)).value_or(0) : 0;
    return withWindows(idle > 0 ? Tr::tr("LSF suspends %1 after %2 of idling").arg(hosts, durationText(idle))
                                : Tr::tr("LSF suspends %1 when idle").arg(hosts),
                       reading);
}

QString methodPhrase(std::string_view method)
{
    if (sameWord(method, "PER_JOB"))
        return Tr::tr("A request for %1 counts once per job");
    if (sameWord(method, "PER_HOST"))
        return Tr::tr("A request for %1 counts on each host of a job");
    if (method.empty())
        return Tr::tr("A request for %1 counts as the cluster's default says");
    return Tr::tr("A request for %1 counts for each task of a job");
}

QString describeUsage(const BranchValues &reading)
{
    const QString counted = methodPhrase(reading.text(Key::Method)).arg(inQuotes(toText(reading.text(Key::Resource))));
    return sameWord(reading.text(Key::Reserve), "Y") ? Tr::tr("%1, and a pending job holds on to it").arg(counted)
                                                     : counted;
}

using Describer = QString (*)(const BranchValues &);

/// Null for a section that has no sentence of its own. Its help stands in for one.
Describer describerOf(SectionKind kind)
{
    static const std::map<SectionKind, Describer> describers{{SectionKind::Limit, describeLimit},
                                                             {SectionKind::Pool, describePool},
                                                             {SectionKind::Reservation, describeReservation},
                                                             {SectionKind::Usage, describeUsage},
                                                             {SectionKind::Power, describePowerPolicy}};
    return describers.contains(kind) ? describers.at(kind) : nullptr;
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
std::optional<BranchValues> readingOutside(const Snapshot &snapshot, const Entry &entry, const std::set<int> &branches)
{
    Activity rest = entry.activity;
    for (const int branch : branches)
        rest = rest & ~snapshot.tree.branches[branch].activity;
    if (rest.occurs() == Overlap::Never)
        return std::nullopt;
    BranchValues reading{snapshot, entry.kind, {}};
    for (const Value &value : entry.values) {
        if (rest.exceeds(value.activity) == Overlap::Never)
            reading.values.push_back(&value);
    }
    return reading;
}

} // namespace

QString namesText(std::string_view list, const QString &everything)
{
    QStringList included;
    QStringList excluded;
    for (const ListedName &listed : parseNames(list)) {
        QStringList &side = listed.isExcluded() ? excluded : included;
        side << inQuotes(toText(listed.name));
    }
    const QString names = meansAll(list) ? everything : listText(included);
    return excluded.isEmpty() ? names : Tr::tr("%1 except %2").arg(names, listText(excluded));
}

QString describeAmount(const Snapshot &snapshot, const Value &value)
{
    Q_ASSERT(value.isResource());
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
    const Phrases &phrases = value.spec->phrases;
    if (written == "1" && phrases.forOne)
        return Tr::tr(phrases.forOne);
    if (contains(phrases.usual, "%n"))
        return grouped(Tr::tr(phrases.usual, nullptr, pluralOf(amount->whole)), amount->whole);
    const bool isSize = value.spec->kind == ValueKind::Memory && amount->isPlain();
    return Tr::tr(phrases.usual).arg(isSize ? memoryText(amount->whole, snapshot.unitOf(value.key())) : written);
}

QString describeUnits(const PoolType &type, qint64 count)
{
    switch (type.unit) {
    case PoolUnit::Slots: return grouped(Tr::tr("%n slot(s)", nullptr, pluralOf(count)), count);
    case PoolUnit::Hosts: return grouped(Tr::tr("%n host(s)", nullptr, pluralOf(count)), count);
    case PoolUnit::Package: return grouped(Tr::tr("%n package(s)", nullptr, pluralOf(count)), count);
    case PoolUnit::Resource: return grouped(Tr::tr("%n licence(s)", nullptr, pluralOf(count)), count);
    }
    Q_UNREACHABLE();
}

QString describeLoan(std::string_view text, const PoolType &type, std::optional<qint64> size)
{
    const LoanPolicy policy = parseLoanPolicy(text);
    const LoanClause *queues = policy.find(LoanWord::Queues);
    if (!policy.malformed.empty())
        return Tr::tr("The loan policies cannot be read.");
    if (!queues)
        return Tr::tr("Idle guarantees are not lent to other jobs.");
    QStringList exempt;
    for (const std::string_view word : words(queues->argument)) {
        if (word.starts_with('!'))
            exempt << inQuotes(toText(word.substr(1)));
    }
    QStringList sentences{Tr::tr("Jobs from %1 may borrow idle guarantees.").arg(borrowersText(*queues))};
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
    const Describer describe = describerOf(entry.kind);
    if (entry.shape == Shape::Table || !describe)
        return {sectionSpec(entry.kind).help()};
    constexpr int mostSentences = 4;
    const Tree &tree = snapshot.tree;
    const std::set<int> leaves = leafBranches(tree, entry);
    QStringList sentences;
    std::optional<BranchValues> first;
    const auto add = [&](const BranchValues &reading, const QString &when) {
        if (first && differInAmounts(*first, reading)) {
            const QString amounts = amountsText(reading);
            sentences << capitalised(when) + ": " + (amounts.isEmpty() ? Tr::tr("no limit") : amounts) + '.';
            return;
        }
        const QString statement = describe(reading);
        sentences << (when.isEmpty() ? statement : Tr::tr("%1, %2", "a statement and its time").arg(statement, when))
                         + '.';
        first.emplace(reading);
    };
    for (const int branch : leaves | std::views::take(mostSentences)) {
        BranchValues reading{snapshot, entry.kind, {}};
        for (const Value &value : entry.values) {
            // A value from another block counts if it holds whenever this branch does.
            if (tree.encloses(value.branch, branch)
                || (!value.activity.isUnknown() && tree.branches[branch].activity.occurs() != Overlap::Never
                    && tree.branches[branch].activity.exceeds(value.activity) == Overlap::Never))
                reading.values.push_back(&value);
        }
        add(reading, describeBranchPath(tree, branch));
    }
    if (std::ssize(leaves) > mostSentences)
        sentences << Tr::tr("%n more branch(es) below.", nullptr, int(leaves.size()) - mostSentences);
    else if (const auto rest = readingOutside(snapshot, entry, leaves))
        add(*rest, Tr::tr("at all other times"));
    return sentences;
}

} // namespace lsb
