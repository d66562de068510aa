#include "model/ask/explanationwords.h"

#include "model/ask/assist/assistance.h"
#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/rules/capwords.h"
#include "model/structure/timewords.h"
#include "model/words/clusterwords.h"
#include "model/words/sentence.h"

namespace lsb {

namespace {

QString doubtAbout(const NameSet &word, Domain kind, const NameSet &asked)
{
    const QString text = toText(word.text);
    if (word.isSettled && asked.namesGroup && asked.isSettled)
        return Tr::tr("%2 covers only some of the group %1.").arg(toText(asked.text), text);
    if (word.isSettled && asked.namesGroup)
        return Tr::tr("%2 may cover only some of the group %1.").arg(toText(asked.text), text);
    if (word.namesGroup || word.isSettled)
        return Tr::tr("The files do not settle who is in %1. It takes a group that lists its members at all times, and "
                      "stands above those that use it.")
            .arg(word.isSettled ? toText(asked.text) : text);
    if (kind == Domain::Host && containsAny(word.text, "*["))
        return Tr::tr("%1 is a pattern, which LSF may not expand in a limit. Spell it out to settle that.").arg(text);
    if (word.text.ends_with('/'))
        return Tr::tr("%1 is a UNIX group, whose members no file lists.").arg(text);
    return Tr::tr("%1 may be a group in a file that was not read.").arg(text);
}

/// How the list stands to the job's name, by the word that decides it.
QString reasonOfList(const Explanation &explanation, const Value &list, Applies applies)
{
    const Domain kind = list.spec->domain;
    const NameSet *asked = explanation.jobs()[kind];
    if (!list.isValid())
        return Tr::tr("The value of %1 cannot be read.").arg(list.spec->name());
    if (!asked && applies == Applies::Yes && kind == Domain::Host && !namesAll(parseNames(list.text)))
        return Tr::tr("%1 covers all the hosts that the job may use.").arg(list.spec->name());
    if (!asked)
        return applies == Applies::Yes ? Tr::tr("%1 covers all.").arg(list.spec->name()) : requestFor(kind);
    const QString name = toText(asked->text);
    for (const ListedName &listed : parseNames(list.text)) {
        const NameSet &word = *explanation.limits().names().list(*explanation.snapshot().cluster, kind, listed.name);
        const Applies holds = word.holds(*asked);
        if (applies == Applies::No && holds == Applies::Yes && listed.isExcluded())
            return Tr::tr("~%2 excludes %1.").arg(name, toText(listed.name));
        if (applies == Applies::Unknown && holds == Applies::Unknown)
            return doubtAbout(word, kind, *asked);
        if (applies != Applies::Yes || holds != Applies::Yes || listed.isExcluded())
            continue;
        if (word.namesAll)
            return Tr::tr("%1 covers all.").arg(list.spec->name());
        return word.namesGroup && word.text != asked->text ? Tr::tr("%1 is in %2.").arg(name, toText(listed.name))
                                                           : Tr::tr("%1 names %2.").arg(list.spec->name(), name);
    }
    if (applies == Applies::Unknown && !explanation.snapshot().cluster->groupChoosers.empty())
        return Tr::tr("With ENFORCE_ONE_UG_LIMITS, %1 can choose another group with bsub -G.").arg(name);
    return (applies == Applies::No ? Tr::tr("%1 does not cover %2.") : Tr::tr("%1 may cover %2 only in part."))
        .arg(list.spec->name(), name);
}

/// The question names a group, and all that is open about the cap is that it leaves out some members.
bool countsOnlySome(const Explanation &explanation, const Cap &cap)
{
    const auto isSettled = [](const NameSet *set) { return !set || set->isSettled; };
    return explanation.appliesOf({.jobs = cap.jobs}) == Applies::Unknown && explanation.missingFor(cap) == Domain::None
           && std::ranges::all_of(cap.jobs, isSettled) && std::ranges::all_of(explanation.jobs(), isSettled);
}

/// The names that could be UNIX groups of the asked user, and so change the answer.
QStringList namesTakenForUsers(const Explanation &explanation)
{
    const NameSpace &users = explanation.snapshot().cluster->users;
    const NameSet *asked = explanation.jobs()[Domain::User];
    if (!asked || !users.groupsComplete)
        return {};
    std::vector<std::string_view> lists;
    for (const Explanation::Verdict &verdict : explanation.verdicts()) {
        if (verdict.cap && verdict.cap->jobs[Domain::User])
            lists.push_back(verdict.cap->jobs[Domain::User]->text);
    }
    for (const Cap *bar : explanation.bars()) {
        if (bar->slotCap->kind == Domain::User)
            lists.emplace_back(bar->slotCap->admitted);
    }
    QStringList names;
    for (const std::string_view list : lists) {
        for (const ListedName &word : parseNames(list)) {
            if (word.name != "all" && word.name != asked->text && !word.name.ends_with('/') && !users.knows(word.name))
                names << toText(word.name);
        }
    }
    names.removeDuplicates();
    return names;
}

QStringList conclusionsOf(const Explanation &explanation)
{
    QStringList lines;
    for (const Explanation::Answer &answer : explanation.answers()) {
        if (const QString headline = headlineOf(answer); !headline.isEmpty())
            lines << resourceLabel(answer.resource) + ": " + headline;
    }
    if (!explanation.isAllRead())
        lines << Tr::tr("Cannot tell: a limit that was not fully read may apply.");
    if (lines.isEmpty())
        lines << Tr::tr("No limit that was read applies.");
    QStringList bars;
    if (explanation.opensAt())
        bars << barHeadline(explanation);
    for (const Cap *bar : explanation.bars())
        bars << barText(*bar);
    return unknownNamesOf(explanation) + bars + lines;
}

} // namespace

QString answerText(Applies applies)
{
    if (applies == Applies::Unknown)
        return Tr::tr("cannot tell");
    return applies == Applies::Yes ? Tr::tr("applies") : Tr::tr("does not apply");
}

QString reasonFor(const Explanation &explanation, const Explanation::Verdict &verdict)
{
    const Moment &moment = explanation.job().moment;
    if (verdict.cap)
        return reasonFor(explanation, *verdict.cap);
    if (!moment.isIn(verdict.limit->activity))
        return Tr::tr("It is not active at this time.");
    return moment.isIn(verdict.limit->ignored) ? Tr::tr("LSF ignores this limit.")
                                               : Tr::tr("It caps nothing at this time.");
}

QString reasonFor(const Explanation &explanation, const Cap &cap)
{
    const Applies applies = explanation.appliesOf({.jobs = cap.jobs});
    if (cap.trust == Cap::Trust::Replaced)
        return Tr::tr("%1 has the same scope, and holds in its place.").arg(explanation.snapshot().title(*cap.rival));
    if (!cap.limit && countsOnlySome(explanation, cap))
        return Tr::tr("It counts only some of these jobs.");
    if (!cap.limit && applies != Applies::Yes) {
        const Domain missing = explanation.missingFor(cap);
        return missing == Domain::None ? Tr::tr("The files do not settle whether this row is the one for the job.")
                                       : requestFor(missing);
    }
    if (!cap.limit)
        return cap.trust == Cap::Trust::Certain ? Tr::tr("It holds beside the limits of this file.") : doubtText(cap);
    QStringList reasons;
    for (const Value &value : cap.limit->values) {
        const bool counts =
            value.isConsumer() && value.isFilled() && explanation.job().moment.isIn(value.inForce & value.activity);
        if (counts && explanation.appliesOf({.jobs = cap.jobs}, value.spec->domain) == applies)
            reasons << reasonOfList(explanation, value, applies);
    }
    if (reasons.isEmpty())
        reasons << Tr::tr("It holds for the whole cluster.");
    if (applies != Applies::No && cap.trust != Cap::Trust::Certain && cap.text != "!")
        reasons << doubtText(cap);
    return reasons.join(' ');
}

QString amountsText(const Explanation &explanation, const Explanation::Verdict &verdict)
{
    QStringList all;
    for (const Value *value : verdict.values | std::views::filter(&Value::isResource))
        all << describeAmount(explanation.snapshot(), *value);
    return listText(all);
}

QString headlineOf(const Explanation::Answer &answer)
{
    const Ceiling &ceiling = answer.ceiling;
    if (ceiling.exists())
        return describe(ceiling, answer.resource);
    const auto first = std::ranges::find(answer.caps, Domain::None, &Explanation::Hold::missing);
    if (first == answer.caps.end())
        return {};
    // A counter for each host holds a job back, but is no answer to how much all such jobs may use.
    if (first->applies == Applies::Yes)
        return Tr::tr("No ceiling, but %1, %2").arg(amountText(*first->cap), counterText(*first->cap));
    return Tr::tr("Possibly: %1").arg(amountText(*first->cap));
}

QString barText(const Cap &bar)
{
    const QString key = toText(bar.slotCap->origin.key);
    if (bar.slotCap->kind == Domain::None)
        return Tr::tr("No job starts at this time, because of %1 (%2).").arg(titleOf(bar), locationOf(bar));
    if (key == "USERS")
        return Tr::tr(
                   "The queue bars this user by its USERS (%1). The cluster's administrators may submit all the same.")
            .arg(locationOf(bar));
    if (key == "HOSTS")
        return Tr::tr("The queue bars this host by its HOSTS (%1).").arg(locationOf(bar));
    return Tr::tr("This user has no share in %1 (%2).").arg(titleOf(bar), locationOf(bar));
}

QString barHeadline(const Explanation &explanation)
{
    const std::optional<int> minute = explanation.opensAt();
    if (!minute)
        return explanation.bars().empty() ? QString() : Tr::tr("The queue does not take this job");
    const int now = explanation.job().moment.minuteOfWeek;
    const bool isToday = *minute > now && *minute / minutesPerDay == now / minutesPerDay;
    return isToday ? Tr::tr("Starts at %1 at the earliest").arg(clockText(*minute % minutesPerDay))
                   : Tr::tr("Starts on %1 at the earliest").arg(weekTimeText(*minute));
}

QStringList unknownNamesOf(const Explanation &explanation)
{
    const Cluster &cluster = *explanation.snapshot().cluster;
    QStringList sentences;
    for (const auto &[kind, name] : explanation.job().names) {
        if (!cluster.complete.contains(kind) || cluster.knows(kind, name) || contains(name, "@"))
            continue;
        if (kind == Domain::Queue)
            sentences << Tr::tr("The cluster has no queue %1.").arg(toText(name));
        else if (kind == Domain::App)
            sentences << Tr::tr("The cluster has no application profile %1.").arg(toText(name));
        else if (cluster.hosts.isAmbiguous(name))
            sentences << Tr::tr("Several hosts begin with %1.").arg(toText(name));
        else
            sentences << Tr::tr("The cluster's files list no host %1.").arg(toText(name));
    }
    return sentences;
}

QString caveatOf(const Explanation &explanation)
{
    QStringList sentences;
    const auto waits = [](const Explanation::Hold &hold) { return hold.missing != Domain::None; };
    if (std::ranges::any_of(explanation.otherCaps(), waits))
        sentences << Tr::tr("Name the queue, user and host to see all caps of the other files.");
    if (const NameSet *user = explanation.jobs()[Domain::User])
        sentences << unknownUserNotice(explanation.snapshot(), user->text);
    sentences.removeAll({});
    if (const QStringList names = namesTakenForUsers(explanation); !names.isEmpty())
        sentences << Tr::tr("A name that no file lists is taken for one user, and not for a UNIX group: %1.")
                         .arg(listText(names, 3));
    if (const Cap *forwarding = explanation.forwarding())
        sentences << Tr::tr("The queue %1 runs jobs in other clusters, whose hosts and limits are not known here.")
                         .arg(toText(forwarding->subject));
    if (!explanation.snapshot().cluster->unit
        && std::ranges::any_of(explanation.answers(), isMemory, &Explanation::Answer::resource))
        sentences << Tr::tr("Memory is assumed to be counted in MB.");
    if (explanation.hangsOnGuessedZone())
        sentences << guessedZoneText();
    return (sentences + caveatsOf(explanation.snapshot())).join(' ');
}

QString asText(const Explanation &explanation)
{
    const Snapshot &snapshot = explanation.snapshot();
    QStringList given;
    for (const auto &[kind, name] : explanation.job().names)
        given << domainLabel(kind) + ": " + toText(name);
    QStringList lines{(given << weekTimeText(explanation.job().moment.minuteOfWeek)).join(", "), {}};
    lines << conclusionsOf(explanation) << QString();
    for (const Applies applies : {Applies::Yes, Applies::Unknown}) {
        for (const Explanation::Verdict &verdict : explanation.verdicts()) {
            if (verdict.applies != applies)
                continue;
            lines << QString("%1 (%2): %3")
                         .arg(snapshot.title(*verdict.limit), snapshot.location(verdict.limit->first),
                              answerText(applies));
            lines << "    " + amountsText(explanation, verdict) + ", " + counterText(*verdict.cap) + ". "
                         + reasonFor(explanation, verdict);
        }
    }
    std::vector<const Cap *> partial;
    for (const Explanation::Hold &other : explanation.otherCaps()) {
        const Cap &cap = *other.cap;
        if (other.missing != Domain::None)
            continue;
        if (cap.trust != Cap::Trust::Replaced && countsOnlySome(explanation, cap)) {
            partial.push_back(&cap);
            continue;
        }
        lines << QString("%1 (%2): %3")
                     .arg(titleOf(cap), locationOf(cap),
                          cap.trust == Cap::Trust::Replaced ? Tr::tr("replaced") : answerText(other.applies));
        lines << "    " + amountText(cap) + ", " + counterText(cap) + ". " + reasonFor(explanation, cap);
    }
    if (!partial.empty())
        lines << Tr::tr("On only some of these jobs: %1.").arg(sourcesText(partial));
    return (lines << QString() << caveatOf(explanation)).join('\n').trimmed();
}

} // namespace lsb
