#include "model/words/factwords.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/rules/capwords.h"
#include "model/schema/units.h"
#include "model/structure/timewords.h"
#include "model/words/clusterwords.h"
#include "model/words/lendingwords.h"
#include "model/words/sentence.h"

namespace lsb {

namespace {

/// "short (RUNLIMIT, RES_REQ)" for each subject, and the keys of the whole cluster one by one.
QString keysText(const std::vector<UnjudgedKey> &keys)
{
    std::map<std::string, QStringList> bySubject;
    for (const UnjudgedKey &key : keys)
        bySubject[key.subject] << toText(key.key);
    QStringList parts;
    for (const auto &[subject, own] : bySubject)
        parts << (subject.empty() ? own : QStringList(toText(subject) + " (" + own.join(", ") + ')'));
    return listText(parts, mostNamedInDetails);
}

/// "“day” (160 slots, 480 slots) and “team” (750 slots)"
QString capsWithAmounts(const std::vector<const Cap *> &caps)
{
    QStringList sources;
    QHash<QString, QStringList> amounts;
    for (const Cap *cap : caps) {
        const QString source = sourcesText({cap});
        if (!amounts.contains(source))
            sources << source;
        if (const QString amount = amountText(*cap); !amounts[source].contains(amount))
            amounts[source] << amount;
    }
    for (QString &source : sources)
        source += " (" + amounts[source].join(", ") + ')';
    return listText(sources, mostNamedInDetails);
}

bool hasExceptions(const Names &names)
{
    return names.hasAll(Names::One) && !names.ids().empty();
}

/// How often a job of 16 tasks on 2 hosts is counted.
int timesCounted(Counting::Method method)
{
    if (method == Counting::Method::PerTask)
        return 16;
    return method == Counting::Method::PerHost ? 2 : 1;
}

class FactWriter
{
public:
    FactWriter(const Impact &impact, JobWords &words) : m_impact(impact), m_words(words) {}

    // These are rows, or are told together.
    QString operator()(const CeilingMoved & /*fact*/) const { return {}; }
    QString operator()(const TotalMoved & /*fact*/) const { return {}; }
    QString operator()(const ShareMoved & /*fact*/) const { return {}; }
    QString operator()(const SharingChanged & /*fact*/) const { return {}; }

    QString operator()(const ExclusionChanged &fact) const
    {
        const QString name = toText(fact.name);
        const QString list = namesText(includedWordsOf(*fact.cap->jobs[fact.kind]), Tr::tr("all"));
        const QString own = capsWithAmounts({fact.cap});
        const QString when = timePhrase(m_impact.week().minutesOf(fact.cap->during));
        if (!fact.substitute) {
            const QString text = fact.isExcluded ? Tr::tr("If %1 belongs to %2, %3 no longer holds for %1, %4.")
                                                 : Tr::tr("If %1 belongs to %2, %3 now holds for %1, %4.");
            return text.arg(name, list, own, when);
        }
        const QString other = capsWithAmounts({fact.substitute});
        return Tr::tr("If %1 belongs to %2, %3 now holds for %1 in place of %4, %5.")
            .arg(name, list, fact.isExcluded ? other : own, fact.isExcluded ? own : other, when);
    }

    QString operator()(const OutOfReach &fact) const
    {
        const QString amount = amountText(fact.resource, fact.reach.amount);
        switch (fact.because) {
            using enum OutOfReach::Because;
        case OfItself: return (*this)(Unmoved{Unmoved::Because::SameCeilings});
        case OfNewCaps:
            return Tr::tr("No effect: its jobs can reach only %1, because of %2.")
                .arg(amount, sourcesText(fact.reach.by));
        case OfOldCaps:
            return Tr::tr("No effect: its jobs can reach only %1 anyway, because of %2.")
                .arg(amount, sourcesText(fact.reach.by));
        }
        Q_UNREACHABLE();
    }

    QString operator()(const TakesOver &fact) const
    {
        return Tr::tr("It now holds jobs that %1 held before.").arg(sourcesText(fact.from));
    }

    QString operator()(const GuaranteeMoved &fact) const
    {
        const QString owner = toText(fact.serviceClass);
        const QString when = timePhrase(fact.during);
        if (!fact.by)
            return (fact.grows ? Tr::tr("The guarantee of %1 grows, %2.") : Tr::tr("The guarantee of %1 falls, %2."))
                .arg(owner, when);
        return (fact.grows ? Tr::tr("The guarantee of %1 grows by %2, %3.")
                           : Tr::tr("The guarantee of %1 falls by %2, %3."))
            .arg(owner, describeUnits(fact.type, *fact.by), when);
    }

    QString operator()(const GuaranteeUnused &fact) const
    {
        const Guarantee &guarantee = fact.unusable->guarantee;
        return Tr::tr("Limits can keep %1 to %2 of the %3 that it is guaranteed.")
            .arg(toText(guarantee.serviceClass), countText(fact.unusable->usable),
                 amountText(guarantee.resource, double(guarantee.amount)));
    }

    QString operator()(const HostsMoved &fact) const
    {
        auto [hosts, count] = m_words.subjectOf(Domain::Host, fact.hosts);
        if (!fact.hosts.isFinite())
            hosts = capitalised(hosts);
        const QString when = timePhrase(fact.during);
        if (!fact.pool.before)
            return Tr::tr("%1 now belong(s) to %2, %3.", nullptr, count).arg(hosts, titleOf(*fact.pool.after), when);
        if (!fact.pool.after)
            return Tr::tr("%1 no longer belong(s) to %2, %3.", nullptr, count)
                .arg(hosts, titleOf(*fact.pool.before), when);
        return Tr::tr("%1 move(s) from %2 to %3, %4.", nullptr, count)
            .arg(hosts, titleOf(*fact.pool.before), titleOf(*fact.pool.after), when);
    }

    QString operator()(const LendingChanged &fact) const { return describe(fact, m_words); }

    QString operator()(const RightMoved &fact) const
    {
        const auto [users, count] = m_words.subjectOf(Domain::User, fact.users);
        const QString text = fact.isGained ? Tr::tr("%1 may now reserve %2, %3.", nullptr, count)
                                           : Tr::tr("%1 may no longer reserve %2, %3.", nullptr, count);
        const QString hosts = m_words.describe(Domain::Host, fact.hosts, Tr::tr("all hosts"));
        // "All except ada may now" would read as a ban on her.
        if (fact.isGained && (hasExceptions(fact.users) || hasExceptions(fact.hosts)))
            return Tr::tr("The right to reserve %2, %3, is new for %1.").arg(users, hosts, whenText(fact.during));
        return text.arg(fact.users.hasAll(Names::One) ? capitalised(users) : users, hosts, timePhrase(fact.during));
    }

    QString operator()(const CountingChanged &fact) const
    {
        const QString resource = toText(fact.resource);
        constexpr auto unknown = Counting::Method::ClusterDefault;
        if (fact.method.before == unknown)
            return Tr::tr("Until now, the cluster's unknown default said how %1 counts, %2.")
                .arg(resource, timePhrase(fact.during));
        if (fact.method.after == unknown)
            return Tr::tr("From now on, the cluster's unknown default says how %1 counts, %2.")
                .arg(resource, timePhrase(fact.during));
        const QString example = Tr::tr("A job of 16 tasks on 2 hosts that asks for one %1 takes %2, not %3, %4.")
                                    .arg(resource, countText(timesCounted(fact.method.after)),
                                         countText(timesCounted(fact.method.before)), timePhrase(fact.during));
        if (fact.caps.empty())
            return example + ' ' + Tr::tr("No limit caps %1.").arg(resource);
        return example + ' ' + Tr::tr("That counts towards %1.").arg(sourcesText(fact.caps));
    }

    QString operator()(const MembersChanged &fact) const
    {
        if (!fact.key && fact.kind == Domain::User && fact.members.before.isFinite() && fact.members.after.isFinite()
            && fact.members.differ())
            return describeOwners(fact);
        const QString subject = fact.key ? Tr::tr("%1 of %2").arg(fact.key->label(), titleOf(*fact.entry))
                                         : Tr::tr("Owners of %1").arg(toText(fact.serviceClass));
        return subject + ": " + m_words.describeChange(fact.kind, fact.members.before, fact.members.after) + '.';
    }

    QString operator()(const MeaningMoved &fact) const
    {
        switch (fact.in) {
            using enum MeaningMoved::In;
        case Text: return describeAfterwards(*fact.entry);
        case Ineligibility: return Tr::tr("No ceiling moves, but other pending jobs may count as ineligible.");
        case MemoryUnit: return Tr::tr("The numbers in %1 mean another amount of memory.").arg(titleOf(*fact.entry));
        case HostAttributes: return Tr::tr("The filter of %1 may now take other hosts.").arg(titleOf(*fact.entry));
        case PoolOrder: return Tr::tr("Where two pools want the same hosts or licences, the earlier one gets them.");
        }
        Q_UNREACHABLE();
    }

    QString operator()(const Unmoved &fact) const
    {
        switch (fact.because) {
            using enum Unmoved::Because;
        case OnlyName: return Tr::tr("No effect: only its name changes.");
        case OnlyNameOrDescription: return Tr::tr("No effect: only its name or its description changes.");
        case NoAmountInForce: return Tr::tr("No effect: no amount that is in force changes.");
        case NoJobCanRun: return Tr::tr("No effect: it holds for no job that can run.");
        case Replaced:
            return fact.replacement ? Tr::tr("No effect: %1 holds in its place.").arg(titleOf(*fact.replacement))
                                    : Tr::tr("No effect: a limit holds in its place.");
        case SameMembers: return Tr::tr("No effect: its lists hold the same as before.");
        case SameHosts: return Tr::tr("No effect: each pool keeps its hosts.");
        case SameCeilings: return Tr::tr("No effect: everybody can use as much as before.");
        }
        Q_UNREACHABLE();
    }

    QString operator()(const Unjudged &fact) const
    {
        switch (fact.what) {
            using enum Unjudged::What;
        case Lines: return Tr::tr("Cannot tell: some of its lines were not understood.");
        case StrayLine:
        case UnrecordedFile: return Tr::tr("Cannot tell what that does.");
        case SectionBounds:
            return Tr::tr("Cannot tell: in one version a section does not end as it should, and LSF may read other "
                          "entries there.");
        case MissingGroups:
            return Tr::tr("Cannot tell what becomes of the rules on these names: only one version tells the groups.");
        case PastBudget:
            return Tr::tr("Cannot tell: the limits overlap so much that its ceilings were not worked out.");
        case GlobalCounter:
            return Tr::tr("Cannot tell: no ceiling moves here, but other clusters use up the same counter.");
        case PoolSize:
            return Tr::tr("Whether %1 gains or loses depends on the pool's size, which no file tells.")
                .arg(toText(fact.serviceClass));
        case PoolTimes:
            return Tr::tr(
                       "Cannot tell: the pools have more than %1 different schedules, and only that many were counted.")
                .arg(PoolPhases::most);
        case PartlyReadFile:
            return Tr::tr("Cannot tell: it has changed, and was not read whole (%1).").arg(describeGap(*fact.file));
        case HostSizes:
            return Tr::tr("Cannot tell for %1: in one version it is the number of CPUs, which no file tells.")
                .arg(m_words.describe(Domain::Host, fact.hosts));
        case Keys: return Tr::tr("Cannot tell what these changes do: %1.").arg(keysText(fact.keys));
        }
        Q_UNREACHABLE();
    }

    /// One for all the counters that the same names join, or leave.
    QStringList describeTogether(const std::vector<const SharingChanged *> &facts) const
    {
        std::vector<std::pair<const SharingChanged *, std::vector<const Cap *>>> alike;
        for (const SharingChanged *fact : facts) {
            const auto same = std::ranges::find_if(alike, [fact](const auto &known) {
                return known.first->joins == fact->joins && known.first->kind == fact->kind
                       && known.first->names == fact->names;
            });
            (same == alike.end() ? alike.emplace_back(fact, std::vector<const Cap *>()) : *same)
                .second.push_back(fact->cap);
        }
        QStringList sentences;
        for (const auto &[fact, caps] : alike) {
            auto [who, count] = m_words.subjectOf(fact->kind, fact->names);
            if (!hasGroups(fact->kind)) {
                Counters counters;
                counters.names[fact->kind] = fact->names;
                who = capitalised(m_words.describe(counters, {}).details);
            }
            const QString text = fact->joins ? Tr::tr("%1 now share(s) %2 with the others.", nullptr, count)
                                             : Tr::tr("%1 no longer count(s) towards %2.", nullptr, count);
            sentences << text.arg(who, capsWithAmounts(caps));
        }
        return sentences;
    }

private:
    static std::string includedWordsOf(const NameSet &set)
    {
        return joined(ListChange::between({}, set.text).included.after);
    }

    QString describeOwners(const MembersChanged &fact) const
    {
        const QString owner = toText(fact.serviceClass);
        QStringList sentences;
        if (const Names left = fact.members.before - fact.members.after; !left.isEmpty()) {
            const auto [who, count] = m_words.subjectOf(Domain::User, left);
            sentences << Tr::tr("%1 lose(s) the guarantee of %2.", nullptr, count).arg(who, owner);
        }
        if (const Names joined = fact.members.after - fact.members.before; !joined.isEmpty()) {
            const auto [who, count] = m_words.subjectOf(Domain::User, joined);
            sentences << Tr::tr("%1 now share(s) the guarantee of %2.", nullptr, count).arg(who, owner);
        }
        return sentences.join(' ');
    }

    /// The keys of a power policy say little to whoever signs.
    QString describeAfterwards(const EntryPair &pair) const
    {
        if (!pair.isInBoth() || pair.shown().kind != SectionKind::Power)
            return {};
        QStringList said;
        for (const Entry *entry : pair.entries.after)
            said << describeEntry(m_impact.snapshot(Version::After), *entry);
        return Tr::tr("From now on: %1").arg(said.join(' '));
    }

    QString titleOf(const EntryPair &pair) const { return inQuotes(m_impact.snapshotOf(pair).title(pair.shown())); }

    const Impact &m_impact;
    JobWords &m_words;
};

} // namespace

QStringList describe(const Facts &facts, const Impact &impact, JobWords &words)
{
    const FactWriter writer(impact, words);
    QStringList sentences = writer.describeTogether(allOf<SharingChanged>(facts));
    // Where hosts go is the reason for what the classes gain or lose.
    for (const HostsMoved *moved : allOf<HostsMoved>(facts))
        sentences << withoutGaps(writer(*moved));
    for (const Fact &fact : facts) {
        if (!std::holds_alternative<HostsMoved>(fact))
            sentences << withoutGaps(std::visit(writer, fact));
    }
    sentences.removeAll(QString());
    sentences.removeDuplicates();
    return sentences;
}

} // namespace lsb
