#include "views/review/reviewpage.h"

#include "model/base/tr.h"
#include "views/common/decorations.h"
#include "views/common/parts.h"

#include <QFileInfo>
#include <QScrollBar>

namespace lsb {

namespace {

/// Of changes, it shows so many at a time. More would take too long to lay out.
constexpr int mostShown = 50;

/// A page of changes has no room for more rows of each, until one is unfolded.
constexpr std::size_t mostRowsFolded = 12;

/// Fewer read better as sentences, and a table takes long to lay out.
constexpr std::size_t fewestRowsInTable = 3;

QString linesOf(const QStringList &texts)
{
    return texts.join('\n').toHtmlEscaped().replace('\n', "<br>");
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
    const ReviewLine &line = m_review.lines[position];
    const QColor ink = colourOf(line.verdict, palette());
    const QColor faint = colourOf(Verdict::None, palette());
    const bool isUnfolded = m_unfolded.contains(position);
    const QString shade = position % 2 == 0 ? QString() : " bgcolor=" + palette().alternateBase().color().name();
    QString text = inked(line.summary(), line.verdict == Verdict::None ? faint : palette().text().color());
    if (!line.notes.isEmpty())
        text += "<br>" + linesOf(line.notes);
    const std::span rows(line.rows);
    if (rows.size() >= fewestRowsInTable) {
        text += htmlOf(isUnfolded ? rows : rows.first(std::min(rows.size(), mostRowsFolded)));
    } else {
        for (const ReviewLine::Row &row : rows)
            text += "<br>" + row.text().toHtmlEscaped();
    }
    if (rows.size() > mostRowsFolded) {
        const QString label =
            isUnfolded ? Tr::tr("Show fewer rows") : Tr::tr("Show all %n row(s)", nullptr, int(rows.size()));
        text += linked(label, QString::number(position));
    }
    const QString place =
        line.line > 0 ? QFileInfo(line.path).fileName() + ':' + QString::number(line.line) : QString();
    return "<tr" + shade + "><td width=18>" + inked(markOf(line.verdict), ink) + "</td><td><b>"
           + inked(line.title.left(60), ink) + "</b><br>" + inked(place, faint) + "</td><td width=80%>" + text
           + "</td></tr>";
}

QString ReviewPage::pagerOf() const
{
    const int count = int(m_review.lines.size());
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
    const int end = std::min(int(m_review.lines.size()), m_first + mostShown);
    QString html = "<p><big><b>" + tallyOf(m_review.lines).toHtmlEscaped() + "</b></big></p>" + pagerOf()
                   + "<table width=100% cellspacing=0 cellpadding=3>";
    for (int position = m_first; position < end; ++position)
        html += rowOf(position);
    html += "</table>" + pagerOf();
    if (!m_review.findings.isEmpty())
        html += "<p><b>" + Tr::tr("%n new finding(s)", nullptr, int(m_review.findings.size())) + "</b><br>"
                + linesOf(m_review.findings.mid(0, mostShown)) + "</p>";
    if (m_review.findings.size() > mostShown)
        html += Tr::tr("And %n more like these.", nullptr, int(m_review.findings.size()) - mostShown);
    if (!m_review.caveats.isEmpty())
        html += "<p><i>" + m_review.caveats.join(' ').toHtmlEscaped() + "</i></p>";
    setHtml(html);
}

} // namespace lsb
