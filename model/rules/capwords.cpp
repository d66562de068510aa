#include "model/rules/capwords.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/structure/timewords.h"

#include <QFileInfo>

namespace lsb {

QString countText(qint64 count)
{
    return QLocale().toString(count);
}

QString numberText(std::string_view resource, double amount)
{
    constexpr double largest = 1e18;
    if (amount >= largest)
        return QStringLiteral("∞");
    if (isMemory(resource))
        return amount == 0 ? QStringLiteral("0") : memoryText(std::int64_t(amount), MemoryUnit::KB);
    return QLocale().toString(amount, 'f', QLocale::FloatingPointShortest) + (resource.ends_with('%') ? "%" : "");
}

QString amountText(std::string_view resource, double amount)
{
    if (amount == unlimited)
        return Tr::tr("no limit");
    const KeySpec *key = keyOfResource(resource);
    if (resource == "ngpus_physical")
        return Tr::tr("%n GPU(s)", nullptr, int(std::min(amount, double(largestNumber))));
    if (!key)
        return numberText(resource, amount) + ' ' + toText(resource);
    if (amount == 1 && key->phrases.forOne && !isMemory(resource) && !resource.ends_with('%'))
        return Tr::tr(key->phrases.forOne);
    if (!contains(key->phrases.usual, "%n"))
        return Tr::tr(key->phrases.usual).arg(numberText(resource, amount));
    const int count = int(std::min(amount, double(largestNumber)));
    return Tr::tr(key->phrases.usual, nullptr, count).replace(QString::number(count), numberText(resource, amount));
}

QString arrowText(const QString &before, const QString &after)
{
    return before + QStringLiteral(" → ") + after;
}

QString resourceLabel(std::string_view resource)
{
    const KeySpec *key = keyOfResource(resource);
    return key ? key->label() + (resource.ends_with('%') ? " (%)" : "") : toText(resource);
}

QString domainLabel(Domain kind)
{
    return std::ranges::find(keysOf(SectionKind::Limit), kind, &KeySpec::domain)->label();
}

QString whenText(const WeekSet &minutes)
{
    return minutes.isWholeWeek() ? Tr::tr("always", "at all hours of the week") : describeMinutes(minutes);
}

QString timePhrase(const WeekSet &minutes)
{
    // Behind "now" or "no longer", "except" would read as a ban.
    if (const std::optional<Span> pause = onlyBreakOf(minutes))
        return Tr::tr("outside %1", "at all times but these").arg(describeSpan(*pause));
    return minutes.isWholeWeek() ? QString() : describeMinutes(minutes);
}

QString timeSuffix(const WeekSet &minutes)
{
    return minutes.isWholeWeek() ? QString() : ", " + whenText(minutes);
}

QString titleOf(const Cap &cap)
{
    if (cap.limit)
        return cap.files->title(*cap.limit);
    if (!cap.slotCap)
        return cap.files ? toText(simplified(cap.text)) : toText(cap.subject);
    const bool isEachMember = cap.row->domain == Domain::User && cap.row->rank == CapRow::Rank::EachMember;
    const QString title =
        Tr::tr("%1 of %2").arg(toText(cap.slotCap->origin.key), toText(cap.row->subject) + (isEachMember ? "@" : ""));
    return cap.subject == cap.row->subject ? title : Tr::tr("%1 for the group %2").arg(title, toText(cap.subject));
}

QString locationOf(const Cap &cap)
{
    return QFileInfo(pathOf(cap)).fileName() + ':' + QString::number(lineOf(cap));
}

QString amountText(const Cap &cap)
{
    if (cap.type != Cap::Type::Unread)
        return amountText(cap.resource, cap.amount);
    if (!cap.value && !cap.slotCap)
        return QStringLiteral("?");
    const std::string_view key = cap.value ? cap.value->keyName() : cap.slotCap->origin.key;
    return toText(key) + " = " + toText(simplified(cap.text.substr(0, 60)));
}

QString counterText(const Cap &cap)
{
    QStringList each;
    for (const KeySpec &key : keysOf(SectionKind::Limit)) {
        const bool isSplit = key.role == Role::EachConsumer && key.domain != Domain::User && cap.countsEach(key.domain);
        if (isSplit && !cap.jobs[key.domain]->isOne())
            each << key.name();
    }
    const QString whose = (cap.singleKinds() & bitOf(Domain::User)) != 0 ? Tr::tr("personal") : Tr::tr("shared");
    return each.isEmpty() ? whose : whose + " (" + each.join(", ") + ')';
}

QString doubtText(const Cap &cap)
{
    if (cap.trust == Cap::Trust::Certain)
        return {};
    if (cap.type == Cap::Type::Unread || (cap.limit && cap.trust == Cap::Trust::Possible))
        return Tr::tr("Some of its lines were not read.");
    if (cap.limit)
        return cap.value->spec->kind == ValueKind::Memory && !wholeNumber(cap.text) && !isRelative(cap.resource)
                   ? Tr::tr("LSF may not take its unit. Write a plain number to settle that.")
                   : Tr::tr("It may not hold until lsb.modules loads schmod_limit.");
    if (cap.row && cap.row->isGuess)
        return Tr::tr("LSF detects the host's type or model, so the files do not settle which row holds. Name both in "
                      "lsf.cluster to settle that.");
    if (cap.row && cap.row->repetition != CapRow::Repetition::None)
        return Tr::tr("%1 is defined twice, and the first probably holds. Remove one to settle that.")
            .arg(toText(cap.row->subject));
    return cap.rival ? Tr::tr("A looser limit has the same counter. IBM does not say which of the two holds.")
                     : Tr::tr("Some of its lines were not read.");
}

QString sourcesText(const std::vector<const Cap *> &caps, int mostNamed)
{
    QStringList titles;
    for (const Cap *cap : caps)
        titles << (cap->slotCap
                       ? Tr::tr("%1 in %2", "a key and its file").arg(titleOf(*cap), QFileInfo(pathOf(*cap)).fileName())
                       : inQuotes(titleOf(*cap)));
    titles.removeDuplicates();
    return listText(titles, mostNamed);
}

QString describe(const Ceiling &ceiling, std::string_view resource)
{
    QString text = amountText(resource, ceiling.amount);
    if (ceiling.isBarred())
        text = Tr::tr("barred by %1").arg(sourcesText(ceiling.by));
    else if (ceiling.isHostSize)
        text = Tr::tr("%1, by each host's MXJ in lsb.hosts").arg(text);
    else if (ceiling.exists())
        text = Tr::tr("%1, by %2").arg(text, sourcesText(ceiling.by));
    if (ceiling.isBound && ceiling.most <= ceiling.amount)
        return Tr::tr("%1 (only an upper bound: the limits overlap too much to work it out)").arg(text);
    if (ceiling.most <= ceiling.amount)
        return ceiling.isCertain ? text : text + " (" + Tr::tr("uncertain") + ')';
    return ceiling.most < unlimited
               ? Tr::tr("%1 (uncertain: it may be up to %2)").arg(text, amountText(resource, ceiling.most))
               : Tr::tr("%1 (uncertain: there may be no limit)").arg(text);
}

QString cellText(const Ceiling &ceiling, std::string_view resource)
{
    if (ceiling.isBarred())
        return Tr::tr("barred");
    return ceiling.exists() ? numberText(resource, ceiling.amount) : Tr::tr("no limit");
}

QString withDoubt(const Ceiling &ceiling, const QString &amount)
{
    if (ceiling.most > ceiling.amount)
        return amount + '?';
    if (ceiling.isCertain || ceiling.amount == 0)
        return amount;
    return ceiling.exists() ? QStringLiteral("≤ ") + amount : Tr::tr("cannot tell");
}

QString guessedZoneText()
{
    return Tr::tr(
        "This hangs on the cluster's time zone, which is taken to be this machine's. Name the zone to be sure.");
}

} // namespace lsb
