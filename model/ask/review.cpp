#include "model/ask/review.h"

#include "model/ask/useanswers.h"
#include "model/base/tr.h"
#include "model/compare/findingchanges.h"
#include "model/rules/capwords.h"
#include "model/words/causewords.h"
#include "model/words/clusterwords.h"

namespace lsb {

std::vector<ReviewLine> reviewLinesOf(const Impact &impact, const Impact::Options &options, const Usage *usage)
{
    const Judgement judgement = Judgement::of(impact, options);
    std::vector<ReviewLine> lines = CauseWords(impact, judgement).lines();
    if (usage)
        std::ranges::for_each(lines, [usage](ReviewLine &line) { addUse(line, *usage); });
    return lines;
}

Review Review::of(const Impact &impact, const Impact::Options &options, const Usage *usage)
{
    const Snapshot &after = impact.snapshot(Version::After);
    const Snapshot &before = impact.snapshot(Version::Before);
    Review review{reviewLinesOf(impact, options, usage), promiseLinesOf(before, after), {}, caveatsOf(after)};
    for (const Finding *finding : findingsOnlyIn(after, before)) {
        const QString where = finding->subject.entry ? after.title(*finding->subject.entry) + ": " : QString();
        if (finding->severity != Severity::Note && !finding->proof)
            review.findings << where + finding->message();
    }
    const auto isZoned = [](const Cap &cap) { return cap.during.isZoned(); };
    if (impact.week().isZoneGuessed() && std::ranges::any_of(impact.limits(Version::After).caps(), isZoned)
        && !review.lines.empty())
        review.caveats << guessedZoneText();
    const auto isOnUnknownUsers = [](const Cap &cap) {
        return cap.jobs[Domain::User] && !cap.jobs[Domain::User]->isSettled;
    };
    const auto hasRows = [](const ReviewLine &line) { return !line.rows.empty(); };
    if (std::ranges::any_of(impact.limits(Version::After).caps(), isOnUnknownUsers)
        && std::ranges::any_of(review.lines, hasRows))
        review.caveats << Tr::tr(
            "The members of some groups are not known. Whoever belongs to one is held by its limits as well.");
    if (usage)
        review.caveats << Tr::tr("Current use is by a listing that is %1.")
                              .arg(usage->listing().ageText(QDateTime::currentDateTime()));
    if (!after.cluster->liveCopy.isEmpty())
        review.caveats.prepend(liveCopyNotice(*after.cluster));
    return review;
}

bool Review::isWithoutEffect() const
{
    return std::ranges::all_of(lines, [](const ReviewLine &line) { return line.verdict == Verdict::None; });
}

QString Review::tally() const
{
    return lines.empty() && !promises.empty() ? Tr::tr("Nothing changes for LSF.") : tallyOf(lines);
}

QString Review::text() const
{
    QStringList texts{tally()};
    std::ranges::transform(lines, std::back_inserter(texts), &ReviewLine::text);
    if (!promises.empty())
        texts << QString();
    std::ranges::transform(promises, std::back_inserter(texts), &PromiseLine::text);
    if (!findings.isEmpty())
        texts << QString() << Tr::tr("%n new finding(s)", nullptr, int(findings.size())) << findings;
    if (!caveats.isEmpty())
        texts << QString() << caveats.join(' ');
    return texts.join('\n');
}

QString htmlOf(std::span<const ReviewLine::Row> rows)
{
    if (rows.empty())
        return {};
    const auto cellsOf = [](const QString &tag, const ReviewLine::Row &row) {
        const auto cell = [&](const QString &text, const char *attributes) {
            return '<' + tag + ' ' + attributes + '>' + text.toHtmlEscaped() + "</" + tag + '>';
        };
        constexpr const char *number = "align=right style='white-space:nowrap'";
        return "<tr>" + cell(row.who, "align=left") + cell(row.when, "align=left") + cell(row.before, number)
               + cell(row.after, number) + cell(row.remark, "align=left") + "</tr>";
    };
    QString html = "<table cellspacing=0 cellpadding=4>"
                   + cellsOf("th", {Tr::tr("Who"), Tr::tr("When"), Tr::tr("Before"), Tr::tr("After")});
    for (ReviewLine::Row row : rows) {
        if (row.when.isEmpty())
            row.when = whenText(WeekSet::wholeWeek());
        html += cellsOf("td", row);
    }
    return html + "</table>";
}

} // namespace lsb
