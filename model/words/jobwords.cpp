#include "model/words/jobwords.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "parser/values.h"

#include <set>

namespace lsb {

namespace {

constexpr int mostNamedInLine = 5;

std::size_t mostMissingOf(std::span<const int> members)
{
    return std::min<std::size_t>(3, members.size() / 4);
}

QString everyoneOf(Domain kind)
{
    switch (kind) {
    case Domain::User: return Tr::tr("every user");
    case Domain::Queue: return Tr::tr("every queue");
    case Domain::Host: return Tr::tr("every host");
    default: return Tr::tr("any");
    }
}

/// Some names of one kind, where they begin a phrase.
struct Subjects {
    QString one;
    QString together;
    QString each;
    QString allTogether;
    QString eachOfAll;
};

Subjects subjectsOf(Domain kind)
{
    switch (kind) {
    case Domain::Queue:
        return {Tr::tr("queue %1"), Tr::tr("queues %1 together"), Tr::tr("each of the queues %1"), Tr::tr("all queues"),
                Tr::tr("each queue", "as a subject")};
    case Domain::Host:
        return {"%1", Tr::tr("%1 together"), Tr::tr("each host of %1"), Tr::tr("all hosts"),
                Tr::tr("each host", "as a subject")};
    case Domain::Project:
        return {Tr::tr("project %1"), Tr::tr("projects %1 together"), Tr::tr("each of the projects %1"),
                Tr::tr("all projects"), Tr::tr("each project", "as a subject")};
    case Domain::LicProject:
        return {Tr::tr("licence project %1"), Tr::tr("licence projects %1 together"),
                Tr::tr("each of the licence projects %1"), Tr::tr("all licence projects"),
                Tr::tr("each licence project", "as a subject")};
    case Domain::App:
        return {Tr::tr("application %1"), Tr::tr("applications %1 together"), Tr::tr("each of the applications %1"),
                Tr::tr("all applications"), Tr::tr("each application", "as a subject")};
    default:
        return {"%1", Tr::tr("%1 together"), Tr::tr("each user in %1"), Tr::tr("all users"),
                Tr::tr("each user", "as a subject")};
    }
}

const Phrases &phrasesOf(Domain kind, bool isEach)
{
    const auto fits = [&](const KeySpec &key) {
        return key.domain == kind && key.role == (isEach ? Role::EachConsumer : Role::SharedConsumer);
    };
    return std::ranges::find_if(keysOf(SectionKind::Limit), fits)->phrases;
}

} // namespace

const JobWords::Groups &JobWords::groupsOf(Domain kind)
{
    if (m_groups[kind])
        return *m_groups[kind];
    Groups &groups = m_groups[kind].emplace();
    const Cluster &newest = *m_names.clusters().back();
    for (const ClusterPointer &cluster : m_names.clusters() | std::views::reverse) {
        if (!hasGroups(kind) || (cluster.get() == &newest && !groups.bySize.empty()))
            break;
        // A group that is gone still names those who were in it.
        for (const NameSpace::Group &group : cluster->spaceOf(kind).groups()) {
            const bool isCurrent = cluster.get() == &newest || !newest.spaceOf(kind).group(group.name);
            if (isCurrent && !group.members.possible.testBit(NameSpace::stranger))
                groups.bySize.push_back(m_names.list(*cluster, kind, group.name));
        }
    }
    std::ranges::stable_sort(groups.bySize, std::greater(),
                             [](const NameSet *group) { return group->listed.ids().size(); });
    for (int position = 0; position < std::ssize(groups.bySize); ++position) {
        const std::span<const int> members = groups.bySize[position]->listed.ids();
        // A group that lacks more than a few of the names does not stand for them.
        for (const int id : members.first(std::min(members.size(), mostMissingOf(members) + 1)))
            groups.byEarlyMember[id].push_back(position);
    }
    return groups;
}

QStringList JobWords::cover(Domain kind, const Names &names)
{
    if (names.ids().size() == 1)
        return {toText(m_names.nameOf(kind, names.ids().front()))};
    const Groups &groups = groupsOf(kind);
    std::set<int> candidates;
    for (const int id : names.ids()) {
        if (const auto positions = groups.byEarlyMember.find(id); positions != groups.byEarlyMember.end())
            candidates.insert(positions->second.begin(), positions->second.end());
    }
    const auto nameOf = [&](int id) { return toText(m_names.nameOf(kind, id)); };
    const auto isMissing = [&](int id) { return !names.contains(id); };
    QStringList parts;
    QSet<int> covered;
    const auto isLeft = [&](int id) { return !covered.contains(id) && names.contains(id); };
    for (const int position : candidates) {
        const NameSet *group = groups.bySize[position];
        const std::span<const int> own = group->listed.ids();
        const auto mostMissing = qsizetype(mostMissingOf(own));
        if (std::ssize(names.ids()) - covered.size() < 2)
            break;
        if (own.size() < 2 || own.size() > names.ids().size() + mostMissing)
            continue;
        const auto missingCount = std::ranges::count_if(own, isMissing);
        if (missingCount > mostMissing || std::ranges::count_if(own, isLeft) < 2 + 2 * missingCount)
            continue;
        QStringList missing;
        std::ranges::transform(own | std::views::filter(isMissing), std::back_inserter(missing), nameOf);
        parts << (missing.isEmpty() ? toText(group->text)
                                    : Tr::tr("%1 (without %2)").arg(toText(group->text), missing.join(", ")));
        for (const int id : own | std::views::filter(isLeft))
            covered << id;
    }
    for (const int id : names.ids()) {
        if (!covered.contains(id))
            parts << nameOf(id);
    }
    // A word that may be a user or a group has an id as each.
    if (names.isOpen())
        parts.removeDuplicates();
    return parts;
}

JobWords::Listing JobWords::listingOf(Domain kind, const Names &names, const NameSet *written)
{
    Listing listing{.isAll = names.hasAll(Names::One)};
    // The reader takes a group for what it holds now.
    const auto isCurrent = [&] {
        return !written->namesGroup
               || m_names.list(*m_names.clusters().back(), kind, written->text)->listed == written->listed;
    };
    if (written && !written->text.empty() && written->parts() == names && isCurrent()) {
        listing.isAll = written->namesAll;
        for (const ListedName &listed : parseNames(written->text))
            (listed.isExcluded() ? listing.excluded : listing.included) << toText(listed.name);
    } else if (listing.isAll) {
        listing.excluded = cover(kind, Names::of(names.ids()));
    } else {
        listing.included = cover(kind, Names::of(names.ids()));
        if (names.hasAll(Names::Outside))
            listing.included << (kind == Domain::Host ? QStringLiteral("allremote") : Tr::tr("none"));
    }
    if (listing.included.isEmpty() && !listing.isAll && !names.isEmpty())
        listing.included << Tr::tr("groups whose members no file lists");
    const auto isOne = [](int id) { return Names::sortOf(id) == Names::One; };
    listing.isOne = names.isFinite() && listing.included.size() == 1 && std::ranges::count_if(names.ids(), isOne) == 1;
    return listing;
}

QString JobWords::textOf(const Listing &listing, const QString &everything, int mostNamed)
{
    const QString included = listing.isAll ? everything : listText(listing.included, mostNamed);
    return listing.excluded.isEmpty() ? included
                                      : Tr::tr("%1 except %2").arg(included, listText(listing.excluded, mostNamed));
}

QString JobWords::describe(Domain kind, const Names &names)
{
    return textOf(listingOf(kind, names, nullptr), everyoneOf(kind), mostNamedInLine);
}

QString JobWords::describe(Domain kind, const Names &names, const QString &everything)
{
    return textOf(listingOf(kind, names, nullptr), everything, mostNamedInDetails);
}

JobWords::Subject JobWords::subjectOf(Domain kind, const Names &names)
{
    const Listing listing = listingOf(kind, names, nullptr);
    constexpr int many = 2;
    return {textOf(listing, subjectsOf(kind).allTogether, mostNamedInDetails),
            listing.isAll ? many : int(listing.included.size())};
}

bool JobWords::areSingle(Domain kind, const Names &names) const
{
    const auto isSingle = [&](int id) {
        return std::ranges::any_of(m_names.clusters(), [&](const ClusterPointer &cluster) {
            return cluster->spaceOf(kind).isSingle(m_names.nameOf(kind, id));
        });
    };
    return !names.isOpen() && (!hasGroups(kind) || std::ranges::all_of(names.ids(), isSingle));
}

QString JobWords::enumerate(Domain kind, const Names &names) const
{
    if (names.hasAll(Names::One))
        return everyoneOf(kind);
    const QStringList known = spellOut(kind, names);
    return known.isEmpty() ? Tr::tr("members that no file lists") : listText(known, mostNamedInDetails);
}

QString JobWords::subjectOf(Domain kind, const std::optional<Listing> &listing, bool isEach, int mostNamed)
{
    if (!listing)
        return Tr::tr("all users together");
    const Subjects subjects = subjectsOf(kind);
    const QString names = textOf(*listing, isEach ? subjects.eachOfAll : subjects.allTogether, mostNamed);
    if (listing->isAll)
        return isEach ? names : Tr::tr("%1 together").arg(names);
    if (listing->isOne)
        return subjects.one.arg(names);
    return (isEach ? subjects.each : subjects.together).arg(names);
}

QString JobWords::phraseOf(const ByKind<std::optional<Listing>> &listings, Domain first, Kinds each, int mostNamed)
{
    QString text = subjectOf(first, listings[first], (each & bitOf(first)) != 0, mostNamed);
    for (const Domain kind : std::ranges::subrange(std::ranges::find(consumerKinds, first) + 1, consumerKinds.end())) {
        const std::optional<Listing> &listing = listings[kind];
        if (!listing)
            continue;
        const Phrases &phrases = phrasesOf(kind, (each & bitOf(kind)) != 0 && !listing->isOne);
        const bool isOneWord = (listing->included.size() == 1 && listing->excluded.isEmpty())
                               || (kind == Domain::Host && first != Domain::User);
        text = listing->isAll
                   ? textOf(*listing, Tr::tr(phrases.forAll).arg(text), mostNamed)
                   : Tr::tr(isOneWord ? phrases.forOne : phrases.usual).arg(text, textOf(*listing, {}, mostNamed));
    }
    return text;
}

JobWords::Wordings JobWords::describe(const Counters &counters, const JobSet &written)
{
    ByKind<std::optional<Listing>> listings;
    for (const Domain kind : consumerKinds) {
        if (counters.names[kind])
            listings[kind] = listingOf(kind, *counters.names[kind], written[kind]);
    }
    const auto first = std::ranges::find_if(consumerKinds, [&](Domain kind) { return listings[kind].has_value(); });
    if (first == consumerKinds.end())
        return {Tr::tr("the whole cluster"), Tr::tr("the whole cluster")};
    return {phraseOf(listings, *first, counters.each, mostNamedInLine),
            phraseOf(listings, *first, counters.each, mostNamedInDetails)};
}

QString JobWords::describe(const JobSet &jobs, Kinds each)
{
    ByKind<std::optional<Listing>> listings;
    for (const Domain kind : consumerKinds) {
        if (jobs[kind])
            listings[kind] = listingOf(kind, jobs[kind]->parts(), jobs[kind]);
    }
    // A word that may be a group must not read as its total.
    if (std::optional<Listing> &users = listings[Domain::User]; users && (each & bitOf(Domain::User)) != 0)
        users->isOne &= jobs[Domain::User]->isOne();
    return phraseOf(listings, Domain::User, each, mostNamedInLine);
}

QString JobWords::describeChange(Domain kind, const Names &before, const Names &after)
{
    const auto textOf = [&](const Names &names) { return names.isEmpty() ? QString() : describe(kind, names); };
    const QString gone = textOf(before - after);
    const QString come = textOf(after - before);
    QStringList parts;
    // A group's unlisted members go by its name in both versions.
    if (!gone.isEmpty() && gone != come)
        parts << Tr::tr("no longer %1").arg(gone);
    if (!come.isEmpty() && gone != come)
        parts << Tr::tr("now also %1").arg(come);
    return parts.isEmpty() ? Tr::tr("other members") : parts.join("; ");
}

QStringList JobWords::spellOut(Domain kind, const Names &names) const
{
    QStringList all = names.hasAll(Names::One) ? QStringList("*") : QStringList();
    for (const int id : m_names.knownAmong(kind, names)) {
        const std::string_view name = m_names.nameOf(kind, id);
        // A version without the file of groups takes a group's name for a member's.
        const auto hasGroup = [&](const ClusterPointer &cluster) {
            return hasGroups(kind) && cluster->spaceOf(kind).group(name);
        };
        if (m_names.clusters().front() == m_names.clusters().back()
            || std::ranges::none_of(m_names.clusters(), hasGroup))
            all << toText(name);
    }
    all.sort();
    return all;
}

} // namespace lsb
