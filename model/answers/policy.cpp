#include "model/answers/policy.h"

#include "model/answers/audience.h"
#include "model/answers/slottables.h"
#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/config/guarantees.h"
#include "model/pools/allocation.h"
#include "model/pools/poolhosts.h"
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
          m_audience(m_model, user), m_words(m_names), m_slots(m_model, m_audience, week, budget)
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
        add({.level = 2,
             .heading = Tr::tr("Guarantees"),
             .items = sentencesOf(SectionKind::Pool, &PolicyWriter::addGuarantees)});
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

    QString hostsOf(const Entry &entry, const WeekSet &phase) const
    {
        const std::string_view hosts = textOf(entry, Key::Hosts, phase);
        return hosts.empty() ? Tr::tr("all hosts") : namesText(hosts, Tr::tr("all hosts"));
    }

    void addGuarantees(const Entry &pool, const WeekSet &phase, QStringList &sentences)
    {
        const PoolType type = parsePoolType(textOf(pool, Key::Type, phase)).value_or(PoolType());
        const Distribution distribution = Distribution::parse(textOf(pool, Key::Distribution, phase));
        const auto counted = m_sizes.find(pool.id);
        const std::optional<qint64> size =
            counted != m_sizes.end() && counted->second.isCertain() ? counted->second.size : std::nullopt;
        const Allocation allocation = Allocation::of(distribution, size.value_or(0));
        const QString place = type.unit == PoolUnit::Resource ? toText(type.resource) : hostsOf(pool, phase);
        for (std::size_t index = 0; index < distribution.shares.size(); ++index) {
            const Share &share = distribution.shares[index];
            const NameSet *owners = m_model.ownersOf(share.name).value_or(JobSet())[Domain::User];
            const NameSet *shown = owners ? m_audience.shown(owners->text) : nullptr;
            if (owners && !shown)
                continue;
            const QString who =
                toText(share.name) + (shown ? " (" + namesText(shown->text, Tr::tr("all users")) + ')' : QString());
            const QString amount = size || !share.amount.isPercent()
                                       ? describeUnits(type, allocation.parts[index].total())
                                       : toText(share.text);
            sentences
                << Tr::tr("The service class %1 is guaranteed %2 of %3, %4.").arg(who, amount, place, whenText(phase));
        }
    }

    void addRight(const Entry &right, const WeekSet &phase, QStringList &sentences)
    {
        const std::string_view users = textOf(right, Key::Users, phase);
        if (const NameSet *shown = m_audience.shown(users.empty() ? "all" : users))
            sentences << Tr::tr("Reservations on %1 are open to %2, %3.")
                             .arg(hostsOf(right, phase), namesText(shown->text, Tr::tr("all users")),
                                  whenText(windowsOf(right, phase)));
    }

    void addSleep(const Entry &policy, const WeekSet &phase, QStringList &sentences)
    {
        const QString idle = durationText(wholeNumber(textOf(policy, Key::MinIdleTime, phase)).value_or(0));
        const bool waits =
            !textOf(policy, Key::MinIdleTime, phase).empty() && !textOf(policy, Key::TimeWindow, phase).empty();
        sentences << Tr::tr("Idle hosts among %1 go to sleep, %2.")
                             .arg(hostsOf(policy, phase), whenText(windowsOf(policy, phase)))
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
    std::unordered_map<EntryId, CountedSize> m_sizes = countPools(m_snapshot, {});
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
