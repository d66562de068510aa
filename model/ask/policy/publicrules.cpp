#include "model/ask/policy/publicrules.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/rules/capwords.h"
#include "model/structure/timewords.h"
#include "model/words/jobwords.h"

namespace lsb {

namespace {

/// The list that a cap's users were written as.
std::string_view userListOf(const Cap &cap)
{
    if (!cap.row)
        return cap.jobs[Domain::User]->text;
    const bool isForAll =
        cap.row->domain != Domain::User || (cap.row->rank == CapRow::Rank::Default && cap.subject == cap.row->subject);
    return isForAll ? "all" : cap.subject;
}

/// The caps of lsb.hosts that say the same of different hosts become one.
std::vector<Cap> capsToTell(const LimitModel &limits)
{
    std::vector<Cap> caps;
    std::map<std::pair<double, const void *>, std::vector<const Cap *>> ofHosts;
    for (const Cap &cap : limits.caps()) {
        if ((cap.type != Cap::Type::Limit && cap.type != Cap::Type::Elsewhere) || cap.trust == Cap::Trust::Replaced)
            continue;
        if (cap.row && cap.row->domain == Domain::Host && cap.trust == Cap::Trust::Certain)
            ofHosts[{cap.amount, cap.during.identity()}].push_back(&cap);
        else
            caps.push_back(cap);
    }
    for (const std::vector<const Cap *> &alike : ofHosts | std::views::values) {
        std::vector<const Names *> hosts;
        std::ranges::transform(alike, std::back_inserter(hosts),
                               [](const Cap *cap) { return &cap->jobs[Domain::Host]->listed; });
        caps.emplace_back(*alike.front()).jobs[Domain::Host] = limits.names().kept(NameSet::of(Names::unionOf(hosts)));
    }
    return caps;
}

bool isOnOneProject(const Cap &cap)
{
    const auto isOther = [&](Domain kind) { return kind != Domain::Project && cap.jobs[kind]; };
    return cap.jobs[Domain::Project] && cap.jobs[Domain::Project]->isOne()
           && std::ranges::none_of(consumerKinds, isOther);
}

class Gatherer
{
public:
    Gatherer(const LimitModel &limits, Audience &audience, SlotTables &tables, const ClusterWeek &week)
        : m_limits(limits), m_audience(audience), m_tables(tables), m_week(week), m_words(limits.names())
    {
    }

    PublicRules gather() &&
    {
        for (const Cap &cap : capsToTell(m_limits))
            add(cap);
        m_rules.onGroups = sentencesOf(m_onGroups);
        m_rules.onAll = sentencesOf(m_onAll);
        m_rules.ifMember = sentencesOf(m_ifMember);
        if (!m_projects.empty())
            m_rules.projects << QStringList{Tr::tr("Project"), Tr::tr("All its jobs together")};
        for (const auto &[project, amounts] : m_projects)
            m_rules.projects << QStringList{project, amounts.join("; ")};
        m_rules.endDates.removeDuplicates();
        return std::move(m_rules);
    }

private:
    using AmountsByJobs = std::map<QString, QStringList>;

    static QStringList sentencesOf(const AmountsByJobs &amounts)
    {
        QStringList sentences;
        for (const auto &[who, texts] : amounts)
            sentences << who + ": " + texts.join("; ") + '.';
        return sentences;
    }

    void add(const Cap &cap)
    {
        const NameSet *users = cap.jobs[Domain::User];
        const Applies applies = users && m_audience.reader() ? users->holds(*m_audience.reader()) : Applies::Yes;
        JobSet jobs = cap.jobs;
        jobs[Domain::User] = users && applies != Applies::No ? m_audience.shown(userListOf(cap)) : nullptr;
        const NameSet *shown = jobs[Domain::User];
        if ((users && !shown) || (jobs[Domain::Queue] && m_tables.barsReaderFrom(*jobs[Domain::Queue])))
            return;
        // A login keeps its case.
        const bool startsWithName = shown && !shown->namesAll && (!cap.countsEach(Domain::User) || shown->isOne());
        const QString words = m_words.describe(jobs, cap.each);
        const QString who = startsWithName ? words : capitalised(words);
        noteEndOf(cap, who);
        if (m_tables.tell(cap, shown))
            return;
        AmountsByJobs *list = shown && !shown->namesAll ? &m_onGroups : &m_onAll;
        if (applies == Applies::Unknown)
            list = &m_ifMember;
        QStringList &amounts = isOnOneProject(cap)
                                   ? m_projects[m_words.describe(Domain::Project, jobs[Domain::Project]->listed)]
                                   : (*list)[who];
        if (const QString text = textOf(cap); !amounts.contains(text))
            amounts << text;
    }

    QString textOf(const Cap &cap)
    {
        const bool isCertain = cap.trust == Cap::Trust::Certain;
        m_rules.hasDoubt |= !isCertain;
        const bool isShared =
            cap.jobs[Domain::User] && !cap.countsEach(Domain::User) && m_audience.hidesMembers(userListOf(cap));
        return amountText(cap) + (isCertain ? "" : " ?") + timeSuffix(m_week.minutesOf(cap.during.orAlways()))
               + (isShared ? " (" + Tr::tr("shared with others") + ')' : QString());
    }

    void noteEndOf(const Cap &cap, const QString &who)
    {
        if (cap.files != &m_limits.meaning())
            return;
        const auto note = [&](QDate lastDay) {
            m_rules.endDates << Tr::tr("%1: the limit of %2 is meant to hold until %3.")
                                    .arg(who, amountText(cap), dateText(lastDay));
        };
        for (const EndDate &end : cap.files->endDatesOf(*cap.limit)) {
            if (end.holds() && (!end.then || (cap.value && end.key() == cap.value->spec)))
                note(end.lastDay);
        }
        for (const Grant &grant : cap.files->grants) {
            const auto setsIt = [&](const GrantMark &mark) {
                return mark.entry == cap.limit && (!mark.value || mark.value == cap.value);
            };
            if (std::ranges::any_of(grant.marks, setsIt))
                note(grant.terms.lastDay);
        }
    }

    const LimitModel &m_limits;
    Audience &m_audience;
    SlotTables &m_tables;
    const ClusterWeek &m_week;
    JobWords m_words;
    AmountsByJobs m_onGroups;
    AmountsByJobs m_onAll;
    AmountsByJobs m_ifMember;
    AmountsByJobs m_projects;
    PublicRules m_rules;
};

} // namespace

PublicRules PublicRules::of(const LimitModel &limits, Audience &audience, SlotTables &tables, const ClusterWeek &week)
{
    return Gatherer(limits, audience, tables, week).gather();
}

} // namespace lsb
