#include "model/ask/policy/textpage.h"

#include "model/base/language.h"

#include <QRegularExpression>

namespace lsb {

namespace {

constexpr auto styleSheet = R"(
:root { color-scheme: light dark }
body { font: 1rem/1.45 system-ui, sans-serif; max-width: 52rem; margin: 0 auto; padding: 0 1rem 2rem; overflow-wrap: break-word }
h1 { font-size: 1.6rem; margin-bottom: 0 }
h2 { margin-top: 2.5rem; border-bottom: 2px solid #8888 }
h2 { break-after: avoid }
table { border-collapse: collapse; width: 100% }
tr { break-inside: avoid }
th, td { text-align: left; vertical-align: top; padding: .3rem .5rem .3rem 0; border-bottom: 1px solid #8885 }
th, small { font-size: .85rem; opacity: .8 }
ul { padding-left: 1.2rem }
@media print {
  body { font-size: 8pt; line-height: 1.3; max-width: none; columns: 2 }
  h1, table:has(th:nth-child(4)) { column-span: all }
  h2 { margin: .8rem 0 .2rem; font-size: 1.3em }
  table { break-inside: avoid-column }
  p, ul { margin: .2rem 0 }
  th, small { font-size: 1em }
  th, td { padding: .05rem .5rem .05rem 0 }
}
)";

QString tagged(const QString &tag, const QString &text)
{
    return text.isEmpty() ? QString() : '<' + tag + '>' + text.toHtmlEscaped() + "</" + tag + ">\n";
}

/// The lines after the first are details.
QString cellHtml(const QString &text)
{
    const QString details = text.section('\n', 1).toHtmlEscaped().replace('\n', "<br>");
    return text.section('\n', 0, 0).toHtmlEscaped()
           + (details.isEmpty() ? QString() : "<br><small>" + details + "</small>");
}

QString tableHtml(const QList<QStringList> &rows, const QString &attributes)
{
    QString html;
    for (const QStringList &row : rows) {
        const bool isHead = &row == &rows.front();
        html += "<tr>";
        for (const QString &cell : row)
            html += isHead ? "<th align=left>" + cellHtml(cell) + "</th>" : "<td>" + cellHtml(cell) + "</td>";
        html += "</tr>\n";
    }
    return rows.isEmpty() ? html : "<table" + attributes + ">\n" + html + "</table>\n";
}

QString bodyOf(const TextPage &page, const QString &tableAttributes)
{
    QString html = tagged("h1", page.title) + tagged("p", page.subtitle);
    for (const QString &paragraph : page.introduction)
        html += tagged("p", paragraph);
    for (const TextPage::Section &section : page.sections) {
        html += tagged("h2", section.heading) + tagged("p", section.introduction)
                + tableHtml(section.table, tableAttributes);
        QString items;
        for (const QString &item : section.items)
            items += tagged("li", item);
        html += items.isEmpty() ? items : "<ul>\n" + items + "</ul>\n";
    }
    return html;
}

QString inMarkdown(QString text)
{
    static const QRegularExpression markup(R"(([\\`*_\[\]<>|#&~!@$]|^[-+]|(?<=^\d)[.)]|:(?=//)|(?<=www)\.))");
    return text.replace(markup, R"(\\1)").replace('\n', "; ");
}

} // namespace

QString TextPage::html() const
{
    return "<!DOCTYPE html>\n<html lang=\"" + currentLanguage() + "\">\n<head>\n<meta charset=\"utf-8\">\n"
           + "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n" + tagged("title", title)
           + "<style>" + styleSheet + "</style>\n</head>\n<body>\n" + bodyOf(*this, {}) + "</body>\n</html>\n";
}

QString TextPage::simpleHtml() const
{
    return bodyOf(*this, " width=100% cellpadding=3 border=0.5 style='border-collapse:collapse; border-color:gray'");
}

QString TextPage::markdown() const
{
    QStringList blocks{"# " + inMarkdown(title), inMarkdown(subtitle)};
    std::ranges::transform(introduction, std::back_inserter(blocks), inMarkdown);
    for (const Section &section : sections) {
        blocks << "## " + inMarkdown(section.heading) << inMarkdown(section.introduction);
        QStringList rows;
        for (QStringList row : section.table) {
            std::ranges::transform(row, row.begin(), inMarkdown);
            rows << "| " + row.join(" | ") + " |";
            if (rows.size() == 1)
                rows << QString("|---").repeated(row.size()) + '|';
        }
        QStringList items;
        for (const QString &item : section.items)
            items << "- " + inMarkdown(item);
        blocks << rows.join('\n') << items.join('\n');
    }
    blocks.removeAll({});
    return blocks.join("\n\n") + '\n';
}

} // namespace lsb
