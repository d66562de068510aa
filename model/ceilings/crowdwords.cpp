#include "model/ceilings/crowdwords.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/queries/timewords.h"

namespace lsb {

namespace {

constexpr int mostNamed = 8;

/// %1 is the sentence so far, and %2 the names.
const char *phraseFor(Domain domain)
{
    switch (domain) {
    case Domain::Queue: return QT_TRANSLATE_NOOP("Tr", "%1 in %2");
    case Domain::Host: return QT_TRANSLATE_NOOP("Tr", "%1 on %2");
    case Domain::Project: return QT_TRANSLATE_NOOP("Tr", "%1, project: %2");
    case Domain::LicProject: return QT_TRANSLATE_NOOP("Tr", "%1, licence project: %2");
    default: return QT_TRANSLATE_NOOP("Tr", "%1, application: %2");
    }
}

QString everyoneOf(Domain domain)
{
    switch (domain) {
    case Domain::User: return Tr::tr("every user");
    case Domain::Queue: return Tr::tr("every queue");
    case Domain::Host: return Tr::tr("every host");
    default: return Tr::tr("any");
    }
}

} // namespace

bool CrowdWords::isClosed(int position) const
{
    const Domain domain = m_survey.by()[position];
    const auto knowsAll = [domain](const Snapshot *side) { return side->cluster->complete.contains(domain); };
    return (domain == Domain::Queue || domain == Domain::App) && std::ranges::all_of(m_survey.sides(), knowsAll);
}

bool CrowdWords::isVoid(const Crowd &crowd) const
{
    for (int position = 0; position < std::ssize(crowd); ++position) {
        if (isClosed(position) && crowd[position] == std::vector{0}
            && m_survey.classes()[position].membersOf(0).size() == 1)
            return true;
    }
    return false;
}

const std::vector<int> &CrowdWords::membersOf(int position, const NameSpace::Group &group)
{
    const auto [known, isNew] = m_groupMembers[position].try_emplace(&group);
    if (isNew) {
        known->second = m_survey.classes()[position].population().membersOf(int(m_survey.sides().size()) - 1, group);
        std::ranges::sort(known->second);
    }
    return known->second;
}

std::vector<int> CrowdWords::othersThan(int position, const std::vector<int> &members) const
{
    std::vector<int> others;
    const auto all = std::views::iota(1, m_survey.classes()[position].population().size());
    std::ranges::set_difference(all, members, std::back_inserter(others));
    return others;
}

QStringList CrowdWords::cover(int position, const std::vector<int> &members)
{
    const Population &population = m_survey.classes()[position].population();
    const NameSpace &space = m_survey.sides().back()->cluster->spaceOf(population.domain());
    std::set<const NameSpace::Group *> near;
    for (const int member : members | std::views::take(hasGroups(population.domain()) ? members.size() : 0)) {
        for (const std::string_view name : space.groupsAbove(population.nameOf(member)))
            near.insert(space.group(name));
    }
    std::vector<const NameSpace::Group *> groups(near.begin(), near.end());
    std::ranges::stable_sort(groups, std::greater(),
                             [&](const auto *group) { return membersOf(position, *group).size(); });
    const auto nameOf = [&](int member) { return toText(population.nameOf(member)); };
    QStringList parts;
    std::set<int> left(members.begin(), members.end());
    for (const NameSpace::Group *group : groups) {
        const std::vector<int> &own = membersOf(position, *group);
        const std::size_t mostMissing = std::min<std::size_t>(3, own.size() / 4);
        if (own.size() > members.size() + mostMissing || group->members.sure != group->members.possible
            || group->members.sure.testBit(NameSpace::stranger))
            continue;
        std::vector<int> missing;
        std::ranges::set_difference(own, members, std::back_inserter(missing));
        const auto gain = std::ranges::count_if(own, [&](int member) { return left.contains(member); });
        if (missing.size() > mostMissing || gain < 2 + 2 * std::ssize(missing))
            continue;
        QStringList names;
        std::ranges::transform(missing, std::back_inserter(names), nameOf);
        parts << (names.isEmpty() ? toText(group->name)
                                  : Tr::tr("%1 (without %2)").arg(toText(group->name), names.join(", ")));
        for (const int member : own)
            left.erase(member);
    }
    std::ranges::transform(left, std::back_inserter(parts), nameOf);
    return parts;
}

QString CrowdWords::describe(int position, const std::vector<int> &members)
{
    if (members.front() != Population::stranger)
        return listText(cover(position, members), mostNamed);
    const std::vector<int> others = othersThan(position, members);
    const std::vector<int> known(members.begin() + 1, members.end());
    QString everyone = everyoneOf(m_survey.by()[position]);
    if (others.empty())
        return everyone;
    const QStringList excepted = cover(position, others);
    QStringList named = cover(position, known);
    if (!isClosed(position) || named.isEmpty())
        named.prepend(Tr::tr("anyone unlisted"));
    return named.size() <= excepted.size() ? listText(named, mostNamed)
                                           : Tr::tr("%1 except %2").arg(everyone, listText(excepted, mostNamed));
}

QString CrowdWords::describe(const Crowd &crowd)
{
    const auto users = std::ranges::find(m_survey.by(), Domain::User);
    QString text = Tr::tr("all users together");
    if (users != m_survey.by().end()) {
        const int position = int(users - m_survey.by().begin());
        const std::vector<int> members = m_survey.classes()[position].membersOf(crowd[position]);
        text = describe(position, members);
        if (members.size() > 2 && members.front() != Population::stranger)
            text += ' ' + Tr::tr("(%n user(s))", nullptr, int(members.size()));
    }
    for (int position = 0; position < std::ssize(crowd); ++position) {
        if (const Domain domain = m_survey.by()[position]; domain != Domain::User)
            text = Tr::tr(phraseFor(domain))
                       .arg(text, describe(position, m_survey.classes()[position].membersOf(crowd[position])));
    }
    return text;
}

QString domainLabel(Domain domain)
{
    return std::ranges::find(keysOf(SectionKind::Limit), domain, &KeySpec::domain)->label();
}

QString describeCeiling(const Bound *cap)
{
    if (!cap)
        return Tr::tr("no ceiling");
    return cap->isPersonal() ? describeAmount(*cap) : Tr::tr("%1, shared").arg(describeAmount(*cap));
}

QString describe(const Ceiling &ceiling)
{
    if (ceiling.isBarred)
        return Tr::tr("barred from the queue");
    QString text = describeCeiling(ceiling.cap);
    if (ceiling.cap)
        text = Tr::tr("%1, by %2").arg(text, inQuotes(ceiling.cap->title()));
    return ceiling.isCertain ? text : text + " (" + Tr::tr("uncertain") + ')';
}

} // namespace lsb
