#include "model/queries/explanation.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/cluster/namesets.h"
#include "model/queries/sentence.h"
#include "model/queries/timewords.h"
#include "parser/cells.h"

#include <QFileInfo>

namespace lsb {

namespace {

bool isConsumer(const Value *value)
{
    return value->spec && value->spec->isConsumer() && !cellContent(value->text).empty();
}

bool isResource(const Value *value)
{
    return value->spec && value->spec->isResource();
}

const KeySpec &sharedKeyOf(Domain domain)
{
    return *std::ranges::find(keysOf(SectionKind::Limit), domain, &KeySpec::domain);
}

} // namespace

Explanation::Explanation(SnapshotPointer snapshot, Job job) : m_snapshot(std::move(snapshot)), m_job(std::move(job))
{
    const NameSpace &hosts = m_snapshot->cluster->hosts;
    if (m_job.names.contains(Domain::Host) && hosts.hasPatterns() && !hosts.knows(m_job.names[Domain::Host])) {
        m_hosts = hosts;
        m_hosts->addMember(m_job.names[Domain::Host]);
        m_hosts->resolve();
    }
    for (const Entry &limit : m_snapshot->liveEntries(SectionKind::Limit)) {
        const Applies known = limit.incomplete || limit.broken ? Applies::Unknown : Applies::Yes;
        Verdict &verdict = m_verdicts.emplace_back(
            Verdict{&limit, known, limit.valuesAt(m_job.moment.minuteOfWeek, m_job.moment.utcOffset)});
        std::erase_if(verdict.values, [&](const Value *value) { return !holdsNow(value->inForce); });
        if (dismissal(verdict))
            verdict.applies = Applies::No;
        for (const Value *consumer : verdict.values | std::views::filter(isConsumer))
            verdict.applies = std::min(verdict.applies, match(*consumer).applies);
    }
}

bool Explanation::holdsNow(const Activity &activity) const
{
    return activity.minutes(m_job.moment.utcOffset).contains(m_job.moment.minuteOfWeek);
}

const char *Explanation::dismissal(const Verdict &verdict) const
{
    const Entry &limit = *verdict.limit;
    if (!holdsNow(limit.activity))
        return QT_TRANSLATE_NOOP("Tr", "It is not active at this time.");
    if (holdsNow(limit.ignored))
        return QT_TRANSLATE_NOOP("Tr", "LSF ignores this limit.");
    return limit.incomplete || limit.broken || std::ranges::any_of(verdict.values, isResource)
               ? nullptr
               : QT_TRANSLATE_NOOP("Tr", "It caps nothing at this time.");
}

Explanation::Match Explanation::matchWord(Domain domain, std::string_view word, std::string_view name) const
{
    const NameSpace &space = domain == Domain::Host && m_hosts ? *m_hosts : m_snapshot->cluster->spaceOf(domain);
    const bool remote = domain == Domain::Host && contains(name, "@");
    const auto verdict = [&](bool holds, const char *reason) {
        return Match{holds ? Applies::Yes : Applies::No, reason, word};
    };
    if (word == "all")
        return verdict(!remote, QT_TRANSLATE_NOOP("Tr", "%3 covers all."));
    if (domain == Domain::Host && (word == "allremote" || word.starts_with("all@")))
        return verdict(remote && (word == "allremote" || name.ends_with(word.substr(3))),
                       QT_TRANSLATE_NOOP("Tr", "%1 is in %2."));
    if (!hasGroups(domain) || space.keyOf(word) == space.keyOf(name))
        return verdict(hasGroups(domain) || word == name, QT_TRANSLATE_NOOP("Tr", "%3 names %1."));
    if (const NameSpace::Group *group = space.group(word)) {
        const int id = space.idOf(name);
        if (remote && group->holdsRemote)
            return {Applies::Unknown, QT_TRANSLATE_NOOP("Tr", "The files do not settle who is in %2."), word};
        if (group->members.sure.testBit(id) || !group->members.possible.testBit(id))
            return verdict(group->members.sure.testBit(id) && !remote, QT_TRANSLATE_NOOP("Tr", "%1 is in %2."));
        return {Applies::Unknown, QT_TRANSLATE_NOOP("Tr", "The files do not settle who is in %2."), word};
    }
    if (domain == Domain::Host && containsAny(word, "*["))
        return {Applies::Unknown, QT_TRANSLATE_NOOP("Tr", "%2 is a pattern, which LSF may not expand in a limit."),
                word};
    return isSingle(*m_snapshot->cluster, domain, word)
               ? verdict(false, nullptr)
               : Match{Applies::Unknown, QT_TRANSLATE_NOOP("Tr", "%2 may be a group in a file that was not read."),
                       word};
}

Explanation::Match Explanation::match(const Value &consumer) const
{
    const Domain domain = consumer.spec->domain;
    if (!consumer.isValid())
        return {Applies::Unknown, QT_TRANSLATE_NOOP("Tr", "The value of %3 cannot be read.")};
    const std::vector<ListedName> list = parseNames(consumer.text);
    const auto name = m_job.names.find(domain);
    if (name == m_job.names.end()) {
        // A job need not have an application or a licence project.
        const bool everyJob = std::ranges::count(list, "all", &ListedName::text) > 0
                              && std::ranges::none_of(list, &ListedName::isExcluded) && domain != Domain::App
                              && domain != Domain::LicProject;
        return everyJob
                   ? Match{Applies::Yes, QT_TRANSLATE_NOOP("Tr", "%3 covers all.")}
                   : Match{Applies::Unknown, QT_TRANSLATE_NOOP("Tr", "It depends on %3, for which you gave nothing.")};
    }
    Match in{Applies::No, QT_TRANSLATE_NOOP("Tr", "%3 does not cover %1.")};
    Match out = in;
    for (const ListedName &listed : list) {
        Match &best = listed.isExcluded() ? out : in;
        if (const Match found = matchWord(domain, listed.name, name->second); found.applies > best.applies)
            best = found;
    }
    if (out.applies == Applies::Yes)
        return {Applies::No, QT_TRANSLATE_NOOP("Tr", "~%2 excludes %1."), out.word};
    return out.applies == Applies::Unknown && in.applies == Applies::Yes ? out : in;
}

QString Explanation::answerText(Applies applies)
{
    switch (applies) {
    case Applies::Yes: return Tr::tr("applies");
    case Applies::No: return Tr::tr("does not apply");
    case Applies::Unknown: return Tr::tr("cannot tell");
    }
    Q_UNREACHABLE();
}

QString Explanation::reason(const Verdict &verdict) const
{
    if (const char *why = dismissal(verdict))
        return Tr::tr(why);
    QStringList reasons;
    for (const Value *consumer : verdict.values | std::views::filter(isConsumer)) {
        const Match found = match(*consumer);
        const auto name = m_job.names.find(consumer->spec->domain);
        if (found.applies == verdict.applies)
            reasons << filledIn(Tr::tr(found.reason), {name == m_job.names.end() ? QString() : toText(name->second),
                                                       toText(found.word), consumer->spec->name()});
    }
    if ((verdict.limit->incomplete || verdict.limit->broken) && verdict.applies == Applies::Unknown)
        reasons << Tr::tr("Some of its lines were not read.");
    return reasons.isEmpty() ? Tr::tr("It holds for the whole cluster.") : reasons.join(' ');
}

QString Explanation::amounts(const Verdict &verdict) const
{
    QStringList all;
    for (const Value *value : verdict.values | std::views::filter(isResource))
        all << describeAmount(*m_snapshot, *value);
    return listText(all);
}

QString Explanation::counter(const Verdict &verdict)
{
    QStringList each;
    bool personal = false;
    for (const Value *consumer : verdict.values | std::views::filter(isConsumer)) {
        if (consumer->key() == Key::PerUser)
            personal = true;
        else if (consumer->spec->role == Role::EachConsumer)
            each << consumer->spec->name();
    }
    const QString whose = personal ? Tr::tr("personal") : Tr::tr("shared");
    return each.isEmpty() ? whose : whose + " (" + each.join(", ") + ')';
}

QStringList Explanation::tightest() const
{
    struct Least {
        std::pair<std::int64_t, std::int64_t> size;
        QString text;
    };

    // Percentages and ! cannot be compared with numbers, so each is a resource of its own.
    std::map<std::string, std::map<Applies, Least>> least;
    for (const Verdict &verdict : m_verdicts) {
        if (verdict.applies == Applies::No)
            continue;
        const auto offer = [&](std::string_view resource, std::string_view number, const QString &text) {
            const std::optional<Amount> amount = parseAmount(number);
            if (!amount)
                return;
            const Least own{amount->magnitude(),
                            text + " – " + m_snapshot->title(*verdict.limit) + ", " + counter(verdict)};
            Least &best = least[std::string(resource).append(amount->isCpuCount ? "!" : amount->suffix)]
                              .try_emplace(verdict.applies, own)
                              .first->second;
            if (own.size < best.size)
                best = own;
        };
        for (const Value *value : verdict.values | std::views::filter(isResource)) {
            if (value->spec->kind != ValueKind::Resources)
                offer(value->keyName(), value->text, describeAmount(*m_snapshot, *value));
            for (const Pair &pair : parsePairs(value->text).pairs)
                offer(pair.name, pair.amount, toText(pair.amount) + ' ' + toText(pair.name));
        }
    }
    QStringList lines;
    QStringList possible;
    for (const auto &[resource, found] : least) {
        const bool sure = found.contains(Applies::Yes);
        if (sure)
            lines << Tr::tr("Tightest: %1").arg(found.at(Applies::Yes).text);
        if (found.contains(Applies::Unknown)
            && (!sure || found.at(Applies::Unknown).size < found.at(Applies::Yes).size))
            possible << Tr::tr("Possibly: %1").arg(found.at(Applies::Unknown).text);
    }
    lines += possible;
    return lines.isEmpty() ? QStringList{Tr::tr("No limit in this file applies.")} : lines;
}

QString Explanation::caveat() const
{
    QStringList sentences{Tr::tr(
        "This says nothing about current use. Slot limits in lsb.queues, lsb.users and lsb.hosts may hold as well.")};
    if (m_snapshot->count(Severity::Error) > 0)
        sentences << Tr::tr("The file has errors, so LSF may read it differently.");
    if (std::ranges::count(m_snapshot->sources.includeLines, IncludeLine::Outcome::Unreadable, &IncludeLine::outcome)
        > 0)
        sentences << Tr::tr("An included file was not read, and may hold further limits.");
    return sentences.join(' ');
}

QString Explanation::asText() const
{
    QStringList given;
    for (const auto &[domain, name] : m_job.names)
        given << sharedKeyOf(domain).label() + ": " + toText(name);
    QStringList lines{(given << weekTimeText(m_job.moment.minuteOfWeek)).join(", "), {}};
    for (const Applies applies : {Applies::Yes, Applies::Unknown}) {
        for (const Verdict &verdict : m_verdicts) {
            if (verdict.applies != applies)
                continue;
            lines << QString("%1 (%2:%3): %4")
                         .arg(m_snapshot->title(*verdict.limit),
                              QFileInfo(m_snapshot->path(verdict.limit->first.file)).fileName(),
                              QString::number(m_snapshot->lineNumber(verdict.limit->first)), answerText(applies));
            lines << "    " + amounts(verdict) + ", " + counter(verdict) + ". " + reason(verdict);
        }
    }
    return (lines << QString() << tightest() << QString() << caveat()).join('\n');
}

} // namespace lsb
