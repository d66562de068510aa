#include "model/ask/review.h"

#include "model/base/tr.h"
#include "model/compare/findingchanges.h"
#include "model/words/capwords.h"
#include "model/words/clusterwords.h"

#include <QFileInfo>

namespace lsb {

Review Review::of(const Impact &impact, const Baseline &baseline, const Impact::Options &options)
{
    const Snapshot &after = impact.snapshot(1);
    Review review{impact.effects(options), {}, caveatsOf(after)};
    for (const QString &doubt : baseline.doubts())
        review.effects.push_back(
            {.verdict = Effect::Verdict::Unknown, .title = Tr::tr("Unread file"), .summary = doubt});
    std::ranges::stable_sort(review.effects, {}, &Effect::verdict);
    for (const Finding *finding : findingsOnlyIn(after, impact.snapshot(0))) {
        const QString where = finding->subject.entry ? after.title(*finding->subject.entry) + ": " : QString();
        if (finding->severity != Severity::Note)
            review.findings << where + finding->message();
    }
    const auto isZoned = [](const Cap &cap) { return cap.during.isZoned(); };
    if (impact.week().isZoneGuessed() && std::ranges::any_of(impact.limits(1).caps(), isZoned)
        && !review.effects.empty())
        review.caveats << guessedZoneText();
    if (options.usage)
        review.caveats << Tr::tr("Current use is by a listing that is %1.")
                              .arg(options.usage->listing().ageText(QDateTime::currentDateTime()));
    if (!after.cluster->liveCopy.isEmpty())
        review.caveats.prepend(liveCopyNotice(*after.cluster));
    return review;
}

bool Review::isWithoutEffect() const
{
    return std::ranges::all_of(effects, [](const Effect &effect) { return effect.verdict == Effect::Verdict::None; });
}

QString Review::text() const
{
    QStringList lines{tallyOf(effects)};
    std::ranges::transform(effects, std::back_inserter(lines), &Effect::text);
    if (!findings.isEmpty())
        lines << QString() << Tr::tr("%n new finding(s)", nullptr, int(findings.size())) << findings;
    if (!caveats.isEmpty())
        lines << QString() << caveats.join(' ');
    return lines.join('\n');
}

QString Review::html(const QString &title) const
{
    QString page = QString("<h2>%1</h2><p><b>%2</b></p><table cellpadding=3 cellspacing=0 width=100%>")
                       .arg(title.toHtmlEscaped(), tallyOf(effects).toHtmlEscaped());
    for (const Effect &effect : effects) {
        const QString lines = (QStringList(effect.summary) + effect.furtherRows).join('\n');
        page +=
            QString("<tr><td>%1</td><td><b>%2</b></td><td>%3</td></tr>")
                .arg(markOf(effect.verdict), effect.title.toHtmlEscaped(), lines.toHtmlEscaped().replace('\n', "<br>"));
    }
    page += "</table>";
    if (!findings.isEmpty())
        page += "<p><b>" + Tr::tr("%n new finding(s)", nullptr, int(findings.size())).toHtmlEscaped() + "</b></p>";
    for (const QString &paragraph : findings + caveats)
        page += "<p>" + paragraph.toHtmlEscaped() + "</p>";
    return page;
}

} // namespace lsb
