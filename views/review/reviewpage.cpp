#include "views/review/reviewpage.h"

#include "model/base/tr.h"
#include "views/common/decorations.h"
#include "views/common/parts.h"

#include <QFileInfo>
#include <QScrollBar>

namespace lsb {

namespace {

/// Of changes, it shows so many at a time. More would take too long to lay out.
constexpr int mostShown = 100;

/// A page of changes has no room for more rows of each, until one is unfolded.
constexpr int mostRowsFolded = 8;

QString linesOf(const QStringList &texts, int most = mostShown)
{
    QStringList lines;
    for (const QString &text : texts.mid(0, most))
        lines << text.toHtmlEscaped();
    if (texts.size() > most)
        lines << Tr::tr("And %n more like these.", nullptr, int(texts.size()) - most);
    return lines.join("<br>");
}

} // namespace

ReviewPage::ReviewPage()
{
    setObjectName("impact");
    setAccessibleName(Tr::tr("Effects of the changes"));
    setOpenLinks(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(10);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl &link) {
        const int position = link.path().toInt();
        if (link.scheme() == "page") {
            m_first = position;
            return render();
        }
        if (!m_unfolded.insert(position).second)
            m_unfolded.erase(position);
        const int scrolled = verticalScrollBar()->value();
        render();
        verticalScrollBar()->setValue(scrolled);
    });
}

void ReviewPage::present(const Review &review)
{
    m_review = review;
    m_first = 0;
    m_unfolded.clear();
    render();
}

QString ReviewPage::rowOf(int position) const
{
    const Effect &effect = m_review.effects[position];
    const QColor ink = colourOf(effect.verdict, palette());
    const QColor faint = colourOf(Effect::Verdict::None, palette());
    const bool isUnfolded = m_unfolded.contains(position);
    const QString shade = position % 2 == 0 ? QString() : " bgcolor=" + palette().alternateBase().color().name();
    const QString link = QString("<a href='%1' style='text-decoration:none'>").arg(position);
    QString text = inked(effect.summary, effect.verdict == Effect::Verdict::None ? faint : palette().text().color());
    if (isUnfolded) {
        const QStringList place{QFileInfo(effect.path).fileName() + ':' + QString::number(effect.line)};
        const QStringList details = effect.changes + effect.details + (effect.line > 0 ? place : QStringList());
        text += QString("<br><span style='color:%1'>%2</span>").arg(faint.name(), linesOf(details));
    } else if (!effect.furtherRows.isEmpty()) {
        text += "<br>" + linesOf(effect.furtherRows, mostRowsFolded);
    }
    return "<tr" + shade + "><td width=18>" + inked(markOf(effect.verdict), ink) + "</td><td><b>"
           + inked(effect.title.left(60), ink) + "</b>&nbsp;&nbsp;</td><td width=80%>" + text
           + "</td><td style='white-space:nowrap'>" + link
           + inked(isUnfolded ? Tr::tr("less") : Tr::tr("more"), palette().link().color()) + "</a></td></tr>";
}

QString ReviewPage::pagerOf() const
{
    const int count = int(m_review.effects.size());
    const int end = std::min(count, m_first + mostShown);
    if (count <= mostShown)
        return {};
    QStringList parts{Tr::tr("Changes %L1 to %L2 of %L3").arg(m_first + 1).arg(end).arg(count)};
    if (m_first > 0)
        parts << linked(Tr::tr("Previous page"), "page:" + QString::number(m_first - mostShown));
    if (end < count)
        parts << linked(Tr::tr("Next page"), "page:" + QString::number(end));
    return "<p>" + parts.join(" &nbsp; ") + "</p>";
}

void ReviewPage::render()
{
    const int end = std::min(int(m_review.effects.size()), m_first + mostShown);
    QString html = "<p><big><b>" + tallyOf(m_review.effects).toHtmlEscaped() + "</b></big></p>" + pagerOf()
                   + "<table width=100% cellspacing=0 cellpadding=3>";
    for (int position = m_first; position < end; ++position)
        html += rowOf(position);
    html += "</table>" + pagerOf();
    if (!m_review.findings.isEmpty())
        html += "<p><b>" + Tr::tr("%n new finding(s)", nullptr, int(m_review.findings.size())) + "</b><br>"
                + linesOf(m_review.findings) + "</p>";
    if (!m_review.caveats.isEmpty())
        html += "<p><i>" + m_review.caveats.join(' ').toHtmlEscaped() + "</i></p>";
    setHtml(html);
}

} // namespace lsb
