#include "model/queries/explanation.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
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

bool Explanation::Verdict::isPartlyUnread() const
{
    const auto isUnread = [](const Value *value) {
        return !value->spec || (value->isResource() && !value->isValid() && value->isFilled());
    };
    return limit->incomplete || limit->broken || std::ranges::any_of(values, isUnread);
}

Explanation::Explanation(SnapshotPointer snapshot, Job job)
    : m_snapshot(std::move(snapshot)), m_matcher(*m_snapshot->cluster, std::move(job))
{
    const Moment &moment = m_matcher.job().moment;
    for (const Entry &limit : m_snapshot->liveEntries(SectionKind::Limit)) {
        std::vector<const Value *> read = limit.valuesAt(moment.minuteOfWeek, moment.utcOffset);
        Verdict &verdict = m_verdicts.emplace_back(Verdict::at(limit, moment, std::move(read)));
        Applies ifGroups = verdict.applies;
        bool assumes = false;
        for (const Value *consumer : verdict.values | std::views::filter(isConsumer)) {
            const JobMatcher::Match found = match(*consumer);
            verdict.applies = std::min(verdict.applies, found.applies);
            ifGroups = std::min(ifGroups, found.takesNameForUser ? Applies::Unknown : found.applies);
            assumes |= found.takesNameForUser;
        }
        m_takesNameForUser |= assumes && ifGroups != Applies::No;
    }
    for (const Domain domain : {Domain::Queue, Domain::User, Domain::Host})
        findOtherCaps(domain);
    findReplacements();
    findBars();
}

Explanation::Verdict Explanation::Verdict::at(const Entry &limit, Moment moment, std::vector<const Value *> read)
{
    Verdict verdict{&limit, Applies::Yes, std::move(read)};
    std::erase_if(verdict.values, [&](const Value *value) { return !moment.isIn(value->inForce); });
    if (verdict.dismissal(moment))
        verdict.applies = Applies::No;
    else if (verdict.isPartlyUnread() || limit.activity.isUnknown())
        verdict.applies = Applies::Unknown;
    return verdict;
}

const char *Explanation::Verdict::dismissal(Moment moment) const
{
    if (!moment.isIn(limit->activity))
        return QT_TRANSLATE_NOOP("Tr", "It is not active at this time.");
    if (moment.isIn(limit->ignored))
        return QT_TRANSLATE_NOOP("Tr", "LSF ignores this limit.");
    return isPartlyUnread() || std::ranges::any_of(values, isResource)
               ? nullptr
               : QT_TRANSLATE_NOOP("Tr", "It caps nothing at this time.");
}

JobMatcher::Match Explanation::match(const Value &consumer) const
{
    if (!consumer.isValid())
        return {Applies::Unknown, QT_TRANSLATE_NOOP("Tr", "The value of %3 cannot be read.")};
    return m_matcher.match(consumer.spec->domain, consumer.text);
}

Domain Explanation::missingFor(const Verdict &verdict) const
{
    Domain missing = Domain::None;
    for (const Value *consumer : verdict.values | std::views::filter(isConsumer)) {
        const Domain domain = consumer->spec->domain;
        if (m_matcher.nameOf(domain).empty() && match(*consumer).applies == Applies::Unknown)
            missing = std::max(missing, domain);
    }
    return missing;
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
    if (const char *why = verdict.dismissal(m_matcher.job().moment))
        return Tr::tr(why);
    QStringList reasons;
    for (const Value *consumer : verdict.values | std::views::filter(isConsumer)) {
        const JobMatcher::Match found = match(*consumer);
        const auto name = m_matcher.job().names.find(consumer->spec->domain);
        if (found.applies == verdict.applies)
            reasons << filledIn(Tr::tr(found.reason),
                                {name == m_matcher.job().names.end() ? QString() : toText(name->second),
                                 toText(found.word), consumer->spec->name()});
    }
    if ((verdict.isPartlyUnread() || verdict.limit->activity.isUnknown()) && verdict.applies == Applies::Unknown)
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

QString Explanation::caveat() const
{
    QStringList sentences{Tr::tr("This says nothing about current use.")};
    const Cluster &cluster = *m_snapshot->cluster;

    if (otherCapsToShow().size() < m_otherCaps.size())
        sentences << Tr::tr("Name the queue, user and host to see all caps of the other files.");
    if (m_takesNameForUser)
        sentences << Tr::tr("A name that no file lists is taken for one user, and not for a UNIX group.");
    const auto hasSize = [](const Verdict &verdict) {
        const auto isSize = [](const Value *value) {
            return value->spec && value->spec->kind == ValueKind::Memory && !value->text.ends_with('%');
        };
        return verdict.applies != Applies::No && std::ranges::any_of(verdict.values, isSize);
    };
    if (!cluster.unit && std::ranges::any_of(m_verdicts, hasSize))
        sentences << Tr::tr("Memory is assumed to be counted in MB.");
    return (sentences + caveatsOf(*m_snapshot)).join(' ');
}

QString Explanation::asText() const
{
    QStringList given;
    for (const auto &[domain, name] : m_matcher.job().names)
        given << sharedKeyOf(domain).label() + ": " + toText(name);
    QStringList lines{(given << weekTimeText(m_matcher.job().moment.minuteOfWeek)).join(", "), {}};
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
    for (const OtherCap *other : otherCapsToShow()) {
        lines << QString("%1 (%2): %3").arg(other->title(), other->location(), answerText(*other));
        lines << "    " + other->amountText() + ", " + other->counter() + ". " + reason(*other);
    }
    return (lines << QString() << tightest() << QString() << caveat()).join('\n');
}

QStringList caveatsOf(const Snapshot &snapshot)
{
    QStringList sentences;
    const Cluster &cluster = *snapshot.cluster;
    if (!cluster.complete.contains(Domain::Queue) || !cluster.users.groupsComplete || !cluster.hosts.groupsComplete)
        sentences << Tr::tr(
            "Not all of lsb.queues, lsb.users and lsb.hosts were read, and their slot limits may hold as well.");
    if (snapshot.count(Severity::Error) > 0)
        sentences << Tr::tr("The file has errors, so LSF may read it differently.");
    if (std::ranges::count(snapshot.sources.includeLines, IncludeLine::Outcome::Unreadable, &IncludeLine::outcome) > 0)
        sentences << Tr::tr("An included file was not read, and may hold further limits.");
    return sentences;
}

} // namespace lsb
