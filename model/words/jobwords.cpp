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
    const Cluster &cluster = *m_names.clusters().back();
    Groups &groups = m_groups[kind].emplace();
    for (const NameSpace::Group &group :
         hasGroups(kind) ? cluster.spaceOf(kind).groups() : std::span<const NameSpace::Group>()) {
        if (!group.members.possible.testBit(NameSpace::stranger))
            groups.bySize.push_back(m_names.list(cluster, kind, group.name));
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

QString JobWords::sentenceOf(const ByKind<std::optional<Listing>> &listings, Kinds each, int mostNamed)
{
    QString text = Tr::tr("all users together");
    if (const std::optional<Listing> &users = listings[Domain::User]) {
        const bool isEach = (each & bitOf(Domain::User)) != 0;
        text = textOf(*users, isEach ? Tr::tr("each user") : Tr::tr("all users"), mostNamed);
        if (!users->isOne && !(isEach && users->isAll))
            text = (isEach ? Tr::tr("each user in %1") : Tr::tr("%1 together")).arg(text);
    }
    for (const Domain kind : consumerKinds | std::views::drop(1)) {
        const std::optional<Listing> &listing = listings[kind];
        if (!listing)
            continue;
        const Phrases &phrases = phrasesOf(kind, (each & bitOf(kind)) != 0 && !listing->isOne);
        const bool isOneWord = listing->included.size() == 1 && listing->excluded.isEmpty();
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
    return {sentenceOf(listings, counters.each, mostNamedInLine),
            sentenceOf(listings, counters.each, mostNamedInDetails)};
}

QString JobWords::describe(const JobSet &jobs, Kinds each)
{
    ByKind<std::optional<Listing>> listings;
    for (const Domain kind : consumerKinds) {
        if (jobs[kind])
            listings[kind] = listingOf(kind, jobs[kind]->parts(), jobs[kind]);
    }
    return sentenceOf(listings, each, mostNamedInLine);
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
