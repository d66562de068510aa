#include "model/answers/policy.h"

#include "model/answers/audience.h"
#include "model/answers/slottables.h"
#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/config/guarantees.h"
#include "model/queries/words/sentence.h"
#include "model/schema/units.h"
#include "model/structure/annotations.h"
#include "model/structure/timewords.h"
#include "model/wording/capwords.h"
#include "model/wording/jobwords.h"

namespace lsb {

namespace {

/// Stands for the reader's groups, and is no group's name.
constexpr std::string_view ofReader = " ";

class PolicyWriter
{
public:
    PolicyWriter(const Snapshot &snapshot, const std::string &user, const ClusterWeek &week, const Budget &budget)
        : m_snapshot(snapshot), m_cluster(*snapshot.cluster), m_week(week), m_model(snapshot), m_names(m_model.names()),
          m_audience(m_model, user), m_words(m_names), m_slots(m_model, m_audience, week, budget),
          m_owners(ownersCeilings(m_model, week, budget))
    {
    }

    std::vector<TextPage::Section> write() &&
    {
        gatherLimits();
        if (m_audience.reader())
            add({2, Tr::tr("Your slots"), Tr::tr("The most slots that your running jobs may hold at once."),
                 m_slots.ofUser(m_audience.reader()->listed.ids().front())});
        else
            addGroups();
        addLimits(Tr::tr("Limits on you and your groups"), ofReader);
        addLimits(Tr::tr("Further limits"), {});
        add({.level = 2, .heading = Tr::tr("Guarantees"), .items = guarantees()});
        add({.level = 2,
             .heading = Tr::tr("Reservation rights"),
             .items = sentencesOf(SectionKind::Reservation, &PolicyWriter::addRight)});
        add({.level = 2,
             .heading = Tr::tr("Sleeping hosts"),
             .items = sentencesOf(SectionKind::Power, &PolicyWriter::addSleep)});
        QStringList notes = caveatsOf(m_snapshot);
        if (m_hasDoubt || m_slots.hasDoubt())
            m_sections.front().introduction += ' ' + Tr::tr("A question mark follows an amount that is not certain.");
        notes << m_ends;
        if (!m_audience.reader())
            notes << Tr::tr("Rules for single users are not on this page. Ask the administrators for your own page.");
        add({.level = 2, .heading = Tr::tr("Notes"), .items = notes});
        return std::move(m_sections);
    }

private:
    void add(TextPage::Section section)
    {
        if (!section.table.isEmpty() || !section.items.isEmpty())
            m_sections.push_back(std::move(section));
    }

    void addLimits(const QString &heading, std::string_view group)
    {
        add({.level = 2, .heading = heading, .items = m_limits[group]});
    }

    void addGroups()
    {
        m_sections.push_back(
            {2, Tr::tr("Slots by group"), Tr::tr("The most slots that running jobs may hold at once.")});
        std::vector<const NameSpace::Group *> groups;
        for (const NameSpace::Group &group : m_cluster.users.groups())
            groups.push_back(&group);
        std::ranges::sort(groups, {}, &NameSpace::Group::name);
        for (const NameSpace::Group *group : groups)
            add({3, toText(group->name), {}, m_slots.ofGroup(group->name), m_limits[group->name]});
        add({3, groups.empty() ? Tr::tr("All users") : Tr::tr("All other users"), {}, m_slots.ofUser(0)});
    }

    QString marked(const QString &text, bool isCertain)
    {
        m_hasDoubt |= !isCertain;
        return isCertain ? text : text + " ?";
    }

    /// The limits that the tables do not hold, by the one group that they are about or else under no name.
    void gatherLimits()
    {
        std::map<std::string_view, std::map<QString, QStringList>> amounts;
        for (const Cap &cap : m_model.caps()) {
            const NameSet *users = cap.jobs[Domain::User];
            JobSet jobs = cap.jobs;
            jobs[Domain::User] = users ? m_audience.shown(users->text) : nullptr;
            const auto isSet = [&](Domain kind) { return jobs[kind] != nullptr; };
            const bool isOfSlots =
                cap.resource == slotsResource && std::ranges::none_of(consumerKinds | std::views::drop(2), isSet);
            const bool isInTable = isOfSlots && users && (!m_audience.reader() || cap.countsEach(Domain::User));
            if (cap.type != Cap::Type::Limit || (users && !jobs[Domain::User]))
                continue;
            const bool startsWithName = users && !jobs[Domain::User]->namesAll && !cap.countsEach(Domain::User);
            const QString words = m_words.describe(jobs, cap.each);
            const QString who = startsWithName ? words : capitalised(words);
            noteEndOf(cap, who);
            if (isInTable)
                continue;
            const bool isShared = users && !cap.countsEach(Domain::User) && m_audience.hidesMembers(users->text);

            const bool isOfOneGroup = users && !m_audience.reader() && m_cluster.users.group(jobs[Domain::User]->text);
            const std::string_view heading = m_audience.reader() && users && !users->namesAll ? ofReader : "";
            amounts[isOfOneGroup ? jobs[Domain::User]->text : heading][who]
                << marked(amountText(cap), cap.trust == Cap::Trust::Certain) + timeOf(cap.during)
                       + (isShared ? " (" + Tr::tr("shared with others") + ')' : QString());
        }
        for (const auto &[group, own] : amounts) {
            for (const auto &[who, texts] : own)
                m_limits[group] << who + ": " + texts.join("; ") + '.';
        }
    }

    void noteEndOf(const Cap &cap, const QString &who)
    {
        for (const EndDate &end :
             cap.limit &&cap.files == &m_snapshot ? m_snapshot.endDatesOf(*cap.limit) : std::span<const EndDate>()) {
            if (!end.holds() || (end.then && (!cap.value || end.key() != cap.value->spec)))
                continue;
            const QString note = Tr::tr("%1: the limit of %2 is meant to hold until %3.")
                                     .arg(who, amountText(cap), dateText(end.lastDay));
            if (!m_ends.contains(note))
                m_ends << note;
        }
    }

    QString timeOf(const Activity &during) const
    {
        const WeekSet minutes = m_week.minutesOf(during.orAlways());
        return minutes.isWholeWeek() ? QString() : ", " + describeMinutes(minutes);
    }

    QStringList sentencesOf(SectionKind kind,
                            void (PolicyWriter::*describe)(const Entry &, const WeekSet &, QStringList &))
    {
        QStringList sentences;
        for (const Entry &entry : m_snapshot.liveEntries(kind)) {
            // The times in which the same lines are in force.
            std::vector<WeekSet> phases{m_week.minutesOf(entry.activity.orAlways() & ~entry.ignored)};
            for (const Value &value : entry.values) {
                const WeekSet own = m_week.minutesOf(value.inForce.orAlways());
                for (const WeekSet &phase : std::exchange(phases, {}))
                    phases.insert(phases.end(), {phase & own, phase & ~own});
                std::erase_if(phases, std::mem_fn(&WeekSet::isEmpty));
            }
            for (const WeekSet &phase : entry.values.empty() ? std::vector<WeekSet>() : phases)
                (this->*describe)(entry, phase, sentences);
        }
        sentences.removeDuplicates();
        return sentences;
    }

    std::string_view textOf(const Entry &entry, Key key, const WeekSet &phase) const
    {
        for (const Value &value : entry.valuesOf(key)) {
            if (value.isFilled() && m_week.minutesOf(value.inForce.orAlways()).intersects(phase))
                return value.text;
        }
        return {};
    }

    WeekSet windowsOf(const Entry &entry, const WeekSet &phase) const
    {
        const std::string_view text = textOf(entry, Key::TimeWindow, phase);
        const WindowList list = text.empty() ? WindowList() : parseWindowValue(text);
        return text.empty() ? phase : phase & m_week.resolve([&](int offset) { return list.minutes(offset); });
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
                                          place};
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
            sentences << Tr::tr("The service class %1 is guaranteed %2 of %3, %4.")
                             .arg(promise.who, promise.amount, promise.place, whenText(during));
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
            sentences << (isPrivate
                              ? Tr::tr("Limits keep %1 from using all of its %2, %3.")
                                    .arg(who, guaranteed, whenText(shortfall->during))
                              : Tr::tr("Of its %2, limits let %1 use only %4, %3.")
                                    .arg(who, guaranteed, whenText(shortfall->during), countText(shortfall->usable)));
        }
        return sentences;
    }

    void addRight(const Entry &right, const WeekSet &phase, QStringList &sentences)
    {
        const std::string_view users = textOf(right, Key::Users, phase);
        if (const NameSet *shown = m_audience.shown(users.empty() ? "all" : users))
            sentences << Tr::tr("Reservations on %1 are open to %2, %3.")
                             .arg(hostsText(textOf(right, Key::Hosts, phase)),
                                  namesText(shown->text, Tr::tr("all users")), whenText(windowsOf(right, phase)));
    }

    void addSleep(const Entry &policy, const WeekSet &phase, QStringList &sentences)
    {
        const QString idle = durationText(wholeNumber(textOf(policy, Key::MinIdleTime, phase)).value_or(0));
        const bool waits =
            !textOf(policy, Key::MinIdleTime, phase).empty() && !textOf(policy, Key::TimeWindow, phase).empty();
        const std::string_view hosts = textOf(policy, Key::Hosts, phase);
        const QString when = whenText(windowsOf(policy, phase));
        sentences << (hosts.empty() ? Tr::tr("Idle hosts that no other rule here names go to sleep, %1.").arg(when)
                                    : Tr::tr("Idle hosts among %1 go to sleep, %2.").arg(hostsText(hosts), when))
                         + (waits ? ' ' + Tr::tr("They do so after %1 without a job.").arg(idle) : QString());
    }

    const Snapshot &m_snapshot;
    const Cluster &m_cluster;
    const ClusterWeek &m_week;
    LimitModel m_model;
    NameTable &m_names;
    Audience m_audience;
    JobWords m_words;
    SlotTables m_slots;
    Ceilings m_owners;
    std::map<std::string_view, QStringList> m_limits;
    std::vector<TextPage::Section> m_sections;
    QStringList m_ends;
    bool m_hasDoubt = false;
};

} // namespace

TextPage policyPageOf(const SnapshotPointer &snapshot, const std::string &user, const ClusterWeek &week, QDate today,
                      const Budget &budget)
{
    const QString &cluster = snapshot->cluster->name;
    const QString title = user.empty() ? Tr::tr("Who may use what") : Tr::tr("What %1 may use").arg(toText(user));
    return {cluster.isEmpty() ? title : title + QStringLiteral(" – ") + cluster,
            Tr::tr("As of %1. Times are those of the cluster's clocks.").arg(dateText(today)),
            PolicyWriter(*snapshot, user, week, budget).write()};
}

QString objectionToReader(const Snapshot &snapshot, const std::string &user)
{
    const bool isOne =
        words(user).size() == 1 && user != "all" && !containsAny(user, "~/") && !snapshot.cluster->users.group(user);
    return isOne ? QString() : Tr::tr("A personal page is for one user. Groups are on the page for all.");
}

} // namespace lsb
