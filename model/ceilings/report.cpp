#include "model/ceilings/report.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/ceilings/crowdwords.h"
#include "model/queries/explanation.h"
#include "model/queries/findingchanges.h"
#include "model/queries/timewords.h"

#include <QSet>

namespace lsb {

namespace {

using Lines = std::vector<Report::Line>;
using Tone = Report::Tone;

QString arrow(const QString &before, const QString &after)
{
    return before + QStringLiteral(" → ") + after;
}

QString whoAndWhen(CrowdWords &words, const CeilingChange &change)
{
    const QString who = words.describe(change.crowd);
    return change.during.isWholeWeek()
               ? who
               : Tr::tr("%1, %2", "a statement and its time").arg(who, describeMinutes(change.during));
}

Report::Line lineOf(CrowdWords &words, const CeilingChange &change)
{
    const Bound *before = change.before.cap;
    const Bound *after = change.after.cap;
    const bool isAlike = before && after && before->isPersonal() == after->isPersonal();
    QStringList remarks{inQuotes(change.cause().title())};
    if (!change.isCertain())
        remarks << Tr::tr("uncertain");
    if (change.isBarred())
        remarks << Tr::tr("the queue bars them anyway");
    return {Tone(urgencyOf(change)), whoAndWhen(words, change),
            arrow(isAlike ? bareAmount(*before) : describeCeiling(before), describeCeiling(after)), remarks.join(", ")};
}

/// Only those whose cause needs just these kinds beyond `given`, if any are named.
void addCeilings(Lines &lines, const Impact &impact, Domains given = ~0U, Domains further = 0)
{
    CrowdWords words(*impact.survey);
    const auto counts = [&](const CeilingChange &change) {
        return (change.cause().needs & ~given) == further && !words.isVoid(change.crowd);
    };
    std::set<const void *> felt;
    for (const CeilingChange &change : impact.changes | std::views::filter(counts))
        felt.insert(change.isBarred() ? nullptr : change.cause().origin());
    for (const CeilingChange &change : impact.changes | std::views::filter(counts)) {
        if (!change.isBarred() || !felt.contains(change.cause().origin()))
            lines.push_back(lineOf(words, change));
    }
    for (const CeilingChange &change : impact.access | std::views::take(further == 0 ? impact.access.size() : 0)) {
        const bool isBarred = change.after.isBarred;
        lines.push_back({isBarred ? Tone::Alarm : Tone::Gain, whoAndWhen(words, change),
                         isBarred ? Tr::tr("now barred from the queue") : Tr::tr("no longer barred from the queue")});
    }
}

/// Adds the changes that show along further kinds, and takes their limits off the quiet ones.
void lookFurther(const Impact &impact, const std::vector<MeaningChange> &changes, Lines &hit,
                 std::vector<QuietChange> &quiet)
{
    const Survey &survey = *impact.survey;
    Domains given = 0;
    for (const Domain domain : survey.by())
        given |= bitOf(domain);
    std::set<Domains> lacked = kindsLackedBy(survey, changes);
    if (survey.sides().front()->cluster->digest != survey.sides().back()->cluster->digest
        && (given & bitOf(Domain::Host)) == 0)
        lacked.insert(bitOf(Domain::Host));
    for (const Domains further : lacked) {
        std::vector<Domain> by = survey.by();
        std::ranges::copy(domainsIn(further), std::back_inserter(by));
        const Impact closer(survey.snapshots().front(), survey.snapshots().back(), by, survey.week());
        addCeilings(hit, closer, given, further);
        QHash<QString, QString> reasons;
        for (const QuietChange &change : quietChangesOf(closer, changes))
            reasons[change.title] = change.reason;
        std::erase_if(quiet, [&](const QuietChange &change) {
            return change.needs == further && !reasons.contains(change.title);
        });
        for (QuietChange &change : quiet)
            change.reason = change.needs == further ? reasons[change.title] : change.reason;
    }
}

/// A line for each class whose share differs.
Lines sharesOf(const MeaningChange &change, const QString &when)
{
    std::map<QString, std::array<QString, 2>> shares;
    for (const int side : {0, 1}) {
        const std::string text = (side == 0 ? change.before : change.after).value_or("").toStdString();
        for (const Pair &pair : parsePairs(text).pairs)
            shares[toText(pair.name)][side] = toText(pair.amount);
    }
    Lines lines;
    const auto shown = [](const QString &share) { return share.isEmpty() ? Tr::tr("no guarantee") : share; };
    for (const auto &[name, share] : shares) {
        if (share[0] != share[1])
            lines.push_back({share[1].isEmpty() ? Tone::Alarm : Tone::Plain,
                             Tr::tr("Guarantee of %1 in pool %2").arg(name, change.title) + when,
                             arrow(shown(share[0]), shown(share[1]))});
    }
    return lines;
}

QString namesOutcome(const QString &before, const QString &after)
{
    const auto onlyIn = [](const QString &own, const QString &other) {
        QStringList names = own.split(' ');
        const QStringList others = other.split(' ');
        const QSet<QString> known(others.begin(), others.end());
        names.removeIf([&](const QString &name) { return known.contains(name); });
        return listText(names);
    };
    QStringList parts;
    if (const QString gone = onlyIn(before, after); !gone.isEmpty())
        parts << Tr::tr("no longer %1").arg(gone);
    if (const QString come = onlyIn(after, before); !come.isEmpty())
        parts << Tr::tr("now also %1").arg(come);
    return parts.join("; ");
}

Lines linesOf(const MeaningChange &change)
{
    const SectionKind kind = findSection(change.section.toStdString());
    const KeySpec *key = change.kind == MeaningChange::Kind::Value ? findKey(kind, change.key.toStdString()) : nullptr;
    if (!key || !key->untranslatedLabel)
        return {{change.kind == MeaningChange::Kind::Ignored ? Tone::Alarm : Tone::Plain, change.text()}};
    const QString when = change.when.isEmpty() ? QString() : ", " + change.when;
    if (Lines shares = key->kind == ValueKind::Distribution ? sharesOf(change, when) : Lines(); !shares.empty())
        return shares;
    const QString subject = QString("%1, %2").arg(change.title, key->label()) + when;
    const QString outcome =
        key->kind == ValueKind::Names && change.before && change.after
            ? namesOutcome(*change.before, *change.after)
            : arrow(change.before.value_or(key->defaultText()), change.after.value_or(key->defaultText()));
    return {{Tone::Plain, subject, outcome, sectionSpec(kind).label()}};
}

Lines otherSectionsOf(const Sides &sides, const std::vector<MeaningChange> &changes)
{
    Lines lines;
    const MemoryUnit oldUnit = sides.front()->unitOf(Key::Mem);
    if (const MemoryUnit unit = sides.back()->unitOf(Key::Mem); unit != oldUnit)
        lines.push_back({Tone::Alarm, Tr::tr("The unit of all amounts of memory"),
                         arrow(toText(spelling(oldUnit)), toText(spelling(unit)))});
    for (const MeaningChange &change : changes) {
        if (change.section != sectionSpec(SectionKind::Limit).name())
            std::ranges::move(linesOf(change), std::back_inserter(lines));
    }
    return lines;
}

Lines findingsOf(const Snapshot &own, const Snapshot &other, bool areNew)
{
    Lines lines;
    for (const Finding *finding : findingsOnlyIn(own, other)) {
        const Tone tone = std::array{Tone::Alarm, Tone::Loss, Tone::Plain}[int(finding->severity)];
        const QString where = finding->subject.entry ? own.title(*finding->subject.entry) + ": " : QString();
        lines.push_back(
            {areNew ? tone : Tone::Plain, where + finding->message(), {}, severityLabel(finding->severity)});
    }
    return lines;
}

} // namespace

Report Report::of(const Impact &impact, const std::vector<MeaningChange> &changes)
{
    const Sides &sides = impact.survey->sides();
    Lines hit;
    addCeilings(hit, impact);
    std::vector<QuietChange> quiet = quietChangesOf(impact, changes);
    lookFurther(impact, changes, hit, quiet);
    std::ranges::stable_sort(hit, {}, &Line::tone);
    Lines unmoved;
    for (const QuietChange &change : quiet)
        unmoved.push_back({Tone::Plain, change.changes.join("; "), {}, change.reason});
    Report report{{{Tr::tr("Who is hit"), hit},
                   {Tr::tr("Changes that move no ceiling"), unmoved},
                   {Tr::tr("Guarantees, reservation rights, power policies and more"), otherSectionsOf(sides, changes)},
                   {Tr::tr("New findings"), findingsOf(*sides.back(), *sides.front(), true)},
                   {Tr::tr("Findings that are gone"), findingsOf(*sides.front(), *sides.back(), false)}},
                  caveatsOf(*sides.back())};
    std::erase_if(report.parts, [](const Part &part) { return part.lines.empty(); });
    return report;
}

QString Report::nothingText()
{
    return Tr::tr("Nobody is hit. Layout and comments do not count.");
}

QString Report::text() const
{
    QStringList paragraphs;
    for (const Part &part : parts) {
        QString text = part.heading;
        for (const Line &line : part.lines) {
            text += (line.tone == Tone::Alarm ? "\n! " : "\n- ") + line.subject;
            text += line.outcome.isEmpty() ? QString() : ": " + line.outcome;
            text += line.remark.isEmpty() ? QString() : " – " + line.remark;
        }
        paragraphs << text;
    }
    if (parts.empty())
        paragraphs << nothingText();
    if (!caveats.isEmpty())
        paragraphs << caveats.join(' ');
    return paragraphs.join("\n\n");
}

} // namespace lsb
