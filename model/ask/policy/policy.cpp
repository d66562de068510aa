#include "model/ask/policy/policy.h"

#include "model/ask/policy/audience.h"
#include "model/ask/policy/publicrules.h"
#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/config/guarantees.h"
#include "model/config/sections.h"
#include "model/rules/capwords.h"
#include "model/schema/units.h"
#include "model/structure/timewords.h"
#include "model/words/clusterwords.h"
#include "model/words/lendingwords.h"
#include "model/words/sentence.h"

namespace lsb {

namespace {

class PolicyWriter
{
public:
    PolicyWriter(const Snapshot &snapshot, const std::string &user, const ClusterWeek &week, const Budget &budget,
                 std::set<PolicyTopic> without)
        : m_snapshot(snapshot), m_week(week), m_model(snapshot), m_audience(m_model, user),
          m_slots(m_model, m_audience, week, budget), m_owners(ownersCeilings(m_model, week, budget)),
          m_without(std::move(without))
    {
    }

    std::vector<TextPage::Section> write() &&
    {
        using enum PolicyTopic;
        const PublicRules rules = PublicRules::of(m_model, m_audience, m_slots, m_week);
        addSlots();
        add(Limits, {.heading = m_audience.reader() ? Tr::tr("Limits on you and your groups")
                                                    : Tr::tr("Further limits on groups"),
                     .items = rules.onGroups});
        add(Limits, {.heading = Tr::tr("If you are in these groups"), .items = rules.ifMember});
        add(Limits, {.heading = Tr::tr("Limits on everybody"), .items = rules.onAll});
        add(Projects, {.heading = Tr::tr("Projects"), .table = rules.projects});
        add(Guarantees, {.heading = Tr::tr("Guarantees"), .items = guarantees()});
        add(Reservations, {.heading = Tr::tr("Reservation rights"), .items = rights()});
        add(Power, {.heading = Tr::tr("Sleeping hosts"), .items = sleepingHosts()});
        QStringList notes = caveatsOf(m_snapshot) + rules.endDates;
        if (rules.hasDoubt || m_slots.hasDoubt())
            notes.prepend(Tr::tr("A question mark follows an amount that is not certain."));
        if (m_audience.hidesPossibleGroups())
            notes.prepend(Tr::tr("This page is incomplete: without lsb.users, nothing tells groups from persons, so "
                                 "limits on such names are left out."));
        if (!m_audience.reader())
            notes << Tr::tr("Rules for single users are not on this page. Ask the administrators for your own page.");
        if (!notes.isEmpty())
            m_sections.push_back({.heading = Tr::tr("Notes"), .items = notes});
        return std::move(m_sections);
    }

private:
    void add(PolicyTopic topic, TextPage::Section section)
    {
        if (!m_without.contains(topic) && (!section.table.isEmpty() || !section.items.isEmpty()))
            m_sections.push_back(std::move(section));
    }

    void addSlots()
    {
        if (m_audience.reader())
            return add(PolicyTopic::Slots,
                       {Tr::tr("Your slots"), Tr::tr("The most slots that your running jobs may hold at once."),
                        m_slots.ofUser()});
        add(PolicyTopic::Slots, {Tr::tr("Slots for each user"),
                                 Tr::tr("The most slots that one user's running jobs may hold at once, unless a group "
                                        "below has other amounts."),
                                 m_slots.ofUser()});
        if (!m_without.contains(PolicyTopic::Groups))
            add(PolicyTopic::Groups,
                {Tr::tr("Slots by group"),
                 Tr::tr("Totals over all queues. In one queue, a member gets the lower of that total and the queue's "
                        "amount above, unless the last column names the queue."),
                 m_slots.ofGroups()});
    }

    static QString hostsText(std::string_view hosts)
    {
        return hosts.empty() ? Tr::tr("all hosts") : namesText(hosts, Tr::tr("all hosts"));
    }

    /// The class with those of its owners that the page may name. Empty if it may name none.
    QString classText(std::string_view name)
    {
        const NameSet *owners = m_model.ownersOf(name).value_or(JobSet())[Domain::User];
        if (!owners)
            return toText(name);
        const NameSet *shown = m_audience.shown(owners->text);
        return shown ? toText(name) + " (" + namesText(shown->text, Tr::tr("all users")) + ')' : QString();
    }

    QStringList guarantees()
    {
        struct Promise {
            QString who;
            QString amount;
            QString place;
            QString lending;

            bool operator==(const Promise &) const = default;
        };
        std::vector<std::pair<Promise, WeekSet>> promises;
        for (const WeekSet &phase : PoolPhases::of({&m_snapshot}, m_week).all) {
            const int minute = phase.spans().front().begin;
            for (const Pool &pool : m_snapshot.pools.at(Moment{minute, m_week.offsetAt(minute)})) {
                if (!pool.holds || !pool.type)
                    continue;
                const QString place =
                    pool.type->unit == PoolUnit::Resource ? toText(pool.type->resource) : hostsText(pool.hostList);
                for (const Pool::Share &share : pool.shares) {
                    const Promise promise{classText(share.written.name),
                                          pool.isCertain(share) ? describeUnits(*pool.type, *share.units)
                                                                : toText(share.written.amount),
                                          place, describeBorrowers(pool.lending)};
                    const auto known = std::ranges::find(promises, promise, &std::pair<Promise, WeekSet>::first);
                    if (known != promises.end())
                        known->second = known->second | phase;
                    else if (!promise.who.isEmpty())
                        promises.emplace_back(promise, phase);
                }
            }
        }
        QStringList sentences;
        for (const auto &[promise, during] : promises)
            sentences << withoutGaps(Tr::tr("The service class %1 is guaranteed %2 of %3, %4.")
                                         .arg(promise.who, promise.amount, promise.place, timePhrase(during))
                                     + ' ' + promise.lending)
                             .trimmed();
        return sentences + shortfalls();
    }

    QStringList shortfalls()
    {
        QStringList sentences;
        for (const Guarantee &guarantee : certainGuaranteesOf(m_snapshot.pools)) {
            const QString who = classText(guarantee.serviceClass);
            const std::optional<Shortfall> shortfall = who.isEmpty() ? std::nullopt : shortfallOf(m_owners, guarantee);
            if (!shortfall)
                continue;
            // A sum of the owners' own amounts could give somebody's exception away.
            const bool isPrivate =
                std::ranges::any_of(shortfall->by, [this](const Cap *cap) { return m_audience.isPersonal(*cap); });
            const QString guaranteed = amountText(guarantee.resource, double(guarantee.amount));
            sentences << withoutGaps(
                isPrivate ? Tr::tr("Limits keep %1 from using all of its %2, %3.")
                                .arg(who, guaranteed, timePhrase(shortfall->during))
                          : Tr::tr("Of its %2, limits let %1 use only %4, %3.")
                                .arg(who, guaranteed, timePhrase(shortfall->during), countText(shortfall->usable)));
        }
        return sentences;
    }

    QStringList rights()
    {
        QStringList sentences;
        for (const auto &[entry, right, during] : weekOf<ReservationRight>(m_snapshot, m_week)) {
            if (const NameSet *shown = m_audience.shown(right.users))
                sentences << withoutGaps(Tr::tr("Reservations on %1 are open to %2, %3.")
                                             .arg(hostsText(right.hosts), namesText(shown->text, Tr::tr("all users")),
                                                  timePhrase(minutesWithin(right.windows, during, m_week))));
        }
        sentences.removeDuplicates();
        return sentences;
    }

    QStringList sleepingHosts() const
    {
        QStringList sentences;
        for (const auto &[entry, policy, during] : weekOf<PowerPolicy>(m_snapshot, m_week)) {
            const QString when = timePhrase(minutesWithin(policy.windows, during, m_week));
            QString sentence =
                policy.hosts.empty()
                    ? Tr::tr("Idle compute hosts that no other rule here names go to sleep, %1.").arg(when)
                    : Tr::tr("Idle hosts among %1 go to sleep, %2.").arg(hostsText(policy.hosts), when);
            if (policy.idleMinutes > 0)
                sentence += ' ' + Tr::tr("They do so after %1 without a job.").arg(durationText(policy.idleMinutes));
            sentences << withoutGaps(sentence);
        }
        sentences.removeDuplicates();
        return sentences;
    }

    const Snapshot &m_snapshot;
    const ClusterWeek &m_week;
    LimitModel m_model;
    Audience m_audience;
    SlotTables m_slots;
    Ceilings m_owners;
    std::set<PolicyTopic> m_without;
    std::vector<TextPage::Section> m_sections;
};

} // namespace

TextPage policyPageOf(const SnapshotPointer &snapshot, const std::string &user, const ClusterWeek &week, QDate today,
                      const Budget &budget, const std::set<PolicyTopic> &without)
{
    const QString &cluster = snapshot->cluster->name;
    const QString title = user.empty() ? Tr::tr("Who may use what") : Tr::tr("What %1 may use").arg(toText(user));
    return {cluster.isEmpty() ? title : title + QStringLiteral(" – ") + cluster,
            week.isZoneGuessed() || !week.zone().isValid()
                ? Tr::tr("As of %1. Times are those of the cluster's clocks.").arg(dateText(today))
                : Tr::tr("As of %1. Times are in the zone %2.").arg(dateText(today), week.zone().id()),
            PolicyWriter(*snapshot, user, week, budget, without).write()};
}

QString objectionToReader(const Snapshot &snapshot, const std::string &user)
{
    const bool isOne =
        words(user).size() == 1 && user != "all" && !containsAny(user, "~/") && !snapshot.cluster->users.group(user);
    return isOne ? QString() : Tr::tr("A personal page is for one user. Groups are on the page for all.");
}

} // namespace lsb
