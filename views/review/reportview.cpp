#include "views/review/reportview.h"

#include "model/base/tr.h"
#include "views/common/decorations.h"

namespace lsb {

namespace {

/// The copy for a ticket has those beyond this.
constexpr int mostShown = 200;

QString inked(const QString &text, const QColor &ink)
{
    return QString("<span style='color:%1'>%2</span>").arg(ink.name(), text.toHtmlEscaped());
}

QString rowOf(const Report::Line &line, const QPalette &palette)
{
    const QColor paper = palette.base().color();
    const QColor plain = palette.text().color();
    const std::array marks{"⚠", "▼", "▲", "•"};
    const std::array inks{colourOf(Severity::Error), colourOf(Severity::Warning), QColor(30, 140, 70), plain};
    const QColor ink = readable(inks[int(line.tone)], paper);
    const QString mark = "<td width=18>" + inked(marks[int(line.tone)], ink) + "</td>";
    const QString subject = line.subject.toHtmlEscaped();
    const QString remark = inked(line.remark, readable(mixed(plain, paper, 0.6F), paper));
    if (line.outcome.isEmpty())
        return "<tr>" + mark + "<td colspan=3>" + subject + " &nbsp; " + remark + "</td></tr>";
    return "<tr>" + mark + "<td>" + subject + "</td><td width=23%><b>" + inked(line.outcome, ink)
           + "</b></td><td width=17%>" + remark + "</td></tr>";
}

} // namespace

ReportView::ReportView()
{
    setObjectName("impact");
    setAccessibleName(Tr::tr("Who is hit"));
    setTabChangesFocus(true);
    document()->setDocumentMargin(8);
}

void ReportView::present(const Report &report)
{
    QString html;
    for (const Report::Part &part : report.parts) {
        html += QString("<tr><td colspan=4 style='padding-top:%1px'><big><b>").arg(html.isEmpty() ? 0 : 10);
        html += part.heading.toHtmlEscaped() + "</b></big></td></tr>";
        for (const Report::Line &line : part.lines | std::views::take(mostShown))
            html += rowOf(line, palette());
        if (const int more = int(part.lines.size()) - mostShown; more > 0)
            html += rowOf({Report::Tone::Plain, Tr::tr("%n more, which the copy for a ticket has.", nullptr, more)},
                          palette());
    }
    html = html.isEmpty() ? "<big>" + Report::nothingText().toHtmlEscaped() + "</big>"
                          : "<table width=100% cellspacing=0 cellpadding=2>" + html + "</table>";
    if (!report.caveats.isEmpty())
        html += "<p><i>" + report.caveats.join(' ').toHtmlEscaped() + "</i></p>";
    setHtml(html);
}

} // namespace lsb
