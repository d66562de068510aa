#include "model/words/sentence.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/config/sections.h"
#include "model/rules/capwords.h"
#include "model/rules/proofwords.h"
#include "model/schema/units.h"
#include "model/structure/timewords.h"
#include "model/words/lendingwords.h"

#include <map>
#include <set>

namespace lsb {

// Each sentence is one template with a place for its time. Each phrase of a scope wraps the text so far through a
// placeholder, so a translation can put it anywhere.

namespace {

/// What holds in one branch.
struct BranchValues {
    const Snapshot &snapshot;
    Settings settings;
    /// Empty for all week.
    QString when;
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

QString withScope(QString text, const Limit &limit)
{
    for (const Domain kind : consumerKinds | std::views::drop(1)) {
        if (limit.consumers[kind])
            text = withConsumer(text, *limit.consumers[kind]);
    }
    return text;
}

QString amountsText(const Snapshot &snapshot, const Limit &limit)
{
    QStringList amounts;
    for (const Value *value : limit.amounts)
        amounts << describeAmount(snapshot, *value);
    return listText(amounts);
}

std::string_view usersOf(const Limit &limit)
{
    return limit.consumers[Domain::User] ? limit.consumers[Domain::User]->text : std::string_view();
}

int includedCountOf(std::string_view list)
{
    return int(std::ranges::count_if(parseNames(list), std::not_fn(&ListedName::isExcluded)));
}

/// What the files tell about the names that a list includes.
enum class UserWords { Logins, Groups, Unsettled };

UserWords sortOfUsers(const NameSpace &users, std::string_view list)
{
    std::set<UserWords> sorts;
    for (const ListedName &listed : parseNames(list)) {
        if (listed.isExcluded())
            continue;
        if (users.group(listed.name) || listed.name.ends_with('/'))
            sorts.insert(UserWords::Groups);
        else
            sorts.insert(users.isSingle(listed.name) ? UserWords::Logins : UserWords::Unsettled);
    }
    return sorts.size() == 1 ? *sorts.begin() : UserWords::Unsettled;
}

QString describeBlockade(const Limit &limit, const QString &when)
{
    const std::string_view users = usersOf(limit);
    const QString job = users.empty() || withoutParentheses(users) == "all"
                            ? Tr::tr("job", "behind 'No'")
                            : Tr::tr("job of %1", "behind 'No'").arg(namesText(users, Tr::tr("any user")));
    return Tr::tr("No %1 may start, %2.").arg(withScope(job, limit), when);
}

/// With places for the users, the amounts and the time.
QString templateFor(const Limit &limit, const NameSpace &space)
{
    const std::string_view users = usersOf(limit);
    const bool isEach = limit.countsEach(Domain::User);
    if (meansAll(users))
        return isEach ? Tr::tr("%1 may use at most %2, %3.") : Tr::tr("%1 may together use at most %2, %3.");
    const UserWords sort = sortOfUsers(space, users);
    if (sort == UserWords::Logins && includedCountOf(users) == 1)
        return Tr::tr("%1 may use at most %2, %3.");
    if (!isEach)
        return Tr::tr("The jobs of %1 may together use at most %2, %3.");
    if (sort == UserWords::Groups)
        return Tr::tr("Each member of %1 may use at most %2, %3.");
    // One word may be a login as well as a group.
    return words(users).size() == 1 ? Tr::tr("%1 may use, per user, at most %2, %3.")
                                    : Tr::tr("Each user in %1 may use at most %2, %3.");
}

QString describeLimit(const BranchValues &branch)
{
    const Limit limit = Limit::of(branch.settings);
    if (limit.amounts.empty())
        return Tr::tr("This sets no limit, %1.").arg(branch.when);
    if (limit.stopsJobs)
        return describeBlockade(limit, branch.when);
    const QString everybody = limit.countsEach(Domain::User) ? Tr::tr("Each user") : Tr::tr("All users");
    return templateFor(limit, branch.snapshot.cluster->users)
        .arg(namesText(usersOf(limit), everybody), withScope(amountsText(branch.snapshot, limit), limit), branch.when);
}

/// Whether the two say the same of the same jobs, but for the amounts.
bool differInAmounts(const Settings &a, const Settings &b)
{
    if (a.kind != SectionKind::Limit)
        return false;
    const Limit first = Limit::of(a);
    return !first.amounts.empty() && !first.stopsJobs && std::ranges::equal(first.consumers, Limit::of(b).consumers);
}

QString describeShares(const BranchValues &branch)
{
    const Settings &settings = branch.settings;
    const std::optional<PoolType> type = parsePoolType(settings.text(Key::Type));
    QStringList parts;
    for (const Pair &share : parsePairs(settings.text(Key::Distribution)).pairs)
        parts << Tr::tr("%1 to %2", "an amount to a service class")
                     .arg(toText(share.amount), inQuotes(toText(share.name)));
    if (!type || parts.isEmpty())
        return Tr::tr("This pool guarantees nothing yet, %1.").arg(branch.when);
    const QString shares = listText(parts);
    QString hosts = namesText(settings.text(Key::Hosts), Tr::tr("all hosts", "after 'on' or 'of'"));
    if (settings.find(Key::ResSelect))
        hosts = Tr::tr("%1 where %2").arg(hosts, toText(simplified(settings.text(Key::ResSelect))));
    switch (type->unit) {
    case PoolUnit::Slots:
        return Tr::tr("Of the slots on %1, this pool guarantees %2, %3.").arg(hosts, shares, branch.when);
    case PoolUnit::Hosts:
        return Tr::tr("Of %1, counted in whole hosts, this pool guarantees %2, %3.").arg(hosts, shares, branch.when);
    case PoolUnit::Package:
        return Tr::tr("Of the packages on %1, this pool guarantees %2, %3.").arg(hosts, shares, branch.when);
    case PoolUnit::Resource:
        return Tr::tr("Of the %1 licences, this pool guarantees %2, %3.")
            .arg(inQuotes(toText(type->resource)), shares, branch.when);
    }
    Q_UNREACHABLE();
}

QString describePool(const BranchValues &branch)
{
    const QString borrowers = describeBorrowers(Lending::of(branch.settings.text(Key::LoanPolicies)));
    return (describeShares(branch) + ' ' + borrowers).trimmed();
}

QString timesWithin(const std::optional<WindowList> &windows, const QString &branch)
{
    const QString own = windows ? describeWindows(*windows) : QString();
    if (own.isEmpty() || branch.isEmpty())
        return own + branch;
    return Tr::tr("%1, and within that %2").arg(branch, own);
}

QString describeReservation(const BranchValues &branch)
{
    const ReservationRight right = ReservationRight::of(branch.settings);
    constexpr int many = 2;
    return Tr::tr("%1 may reserve %2, %3.", nullptr, meansAll(right.users) ? many : includedCountOf(right.users))
        .arg(namesText(right.users, Tr::tr("All users")), namesText(right.hosts, Tr::tr("all hosts")),
             timesWithin(right.windows, branch.when));
}

QString describePowerPolicy(const BranchValues &branch)
{
    const PowerPolicy policy = PowerPolicy::of(branch.settings);
    const QString hosts =
        namesText(policy.hosts, policy.hosts.empty() ? Tr::tr("all remaining hosts") : Tr::tr("all hosts"));
    const QString when = timesWithin(policy.windows, branch.when);
    if (policy.idleMinutes == 0)
        return Tr::tr("LSF suspends %1 when idle, %2.").arg(hosts, when);
    return Tr::tr("LSF suspends %1 after %2 of idling, %3.").arg(hosts, durationText(policy.idleMinutes), when);
}

QString templateFor(Counting::Method method)
{
    switch (method) {
        using enum Counting::Method;
    case PerJob: return Tr::tr("A request for %1 counts once per job, %2.");
    case PerHost: return Tr::tr("A request for %1 counts on each host of a job, %2.");
    case PerTask: return Tr::tr("A request for %1 counts for each task of a job, %2.");
    case ClusterDefault: return Tr::tr("A request for %1 counts as the cluster's default says, %2.");
    }
    Q_UNREACHABLE();
}

QString describeUsage(const BranchValues &branch)
{
    const Counting counting = Counting::of(branch.settings);
    const QString resource = inQuotes(toText(counting.resource));
    const QString counted = templateFor(counting.method).arg(resource, branch.when);
    return counting.isHeldWhilePending ? counted + ' ' + Tr::tr("A pending job holds on to %1.").arg(resource)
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
std::optional<Settings> settingsOutside(const Snapshot &snapshot, const Entry &entry, const std::set<int> &branches)
{
    Activity rest = entry.activity;
    for (const int branch : branches)
        rest = rest & ~snapshot.tree.branches[branch].activity;
    if (rest.occurs() == Overlap::Never)
        return std::nullopt;
    Settings settings{entry.kind};
    for (const Value &value : entry.values) {
        if (rest.exceeds(value.activity) == Overlap::Never)
            settings.values.push_back(&value);
    }
    return settings;
}

Settings settingsIn(const Tree &tree, const Entry &entry, int branch)
{
    const Activity &during = tree.branches[branch].activity;
    Settings settings{entry.kind};
    for (const Value &value : entry.values) {
        // A value from another block counts if it holds whenever this branch does.
        const bool holdsMeanwhile =
            !value.activity.isUnknown() && !during.isNever() && during.exceeds(value.activity) == Overlap::Never;
        if (tree.encloses(value.branch, branch) || holdsMeanwhile)
            settings.values.push_back(&value);
    }
    return settings;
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
            parts << amountText(pair.name, double(wholeNumber(pair.amount).value_or(0)));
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
    if (value.spec->kind == ValueKind::SlotsPerCpu)
        return amountText(slotsPerCpuResource, double(amount->whole) + double(amount->fraction) / Amount::scale);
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

QStringList describeEntry(const Snapshot &snapshot, const Entry &entry)
{
    if (entry.kind == SectionKind::Unknown || entry.commentedOut || entry.broken)
        return {};
    if (entry.isExpectation()) {
        QStringList sentences{sentenceOf(Expectation::of(snapshot, entry))};
        if (snapshot.standingOf(entry) == Standing::Holds)
            sentences << Tr::tr("That holds.");
        return sentences;
    }
    const Describer describe = describerOf(entry.kind);
    if (entry.shape == Shape::Table || !describe)
        return {sectionSpec(entry.kind).help()};
    constexpr int mostSentences = 4;
    const Tree &tree = snapshot.tree;
    const std::set<int> leaves = leafBranches(tree, entry);
    QStringList sentences;
    std::optional<Settings> first;
    const auto add = [&](const Settings &settings, const QString &when) {
        if (first && differInAmounts(*first, settings)) {
            const QString amounts = amountsText(snapshot, Limit::of(settings));
            sentences << capitalised(when) + ": " + (amounts.isEmpty() ? Tr::tr("no limit") : amounts) + '.';
            return;
        }
        sentences << withoutGaps(describe({snapshot, settings, when}));
        first = settings;
    };
    for (const int branch : leaves | std::views::take(mostSentences))
        add(settingsIn(tree, entry, branch), describeBranchPath(tree, branch));
    if (std::ssize(leaves) > mostSentences)
        sentences << Tr::tr("%n more branch(es) below.", nullptr, int(leaves.size()) - mostSentences);
    else if (const auto rest = settingsOutside(snapshot, entry, leaves))
        add(*rest, Tr::tr("at all other times"));
    return sentences;
}

} // namespace lsb
