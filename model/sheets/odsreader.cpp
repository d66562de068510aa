#include "model/base/tr.h"
#include "model/sheets/workbookarchive.h"

#include <QHash>
#include <QRegularExpression>

#include <map>

namespace lsb {

namespace {

QString qualifiedAttributeOf(const QXmlStreamReader &xml, const QString &name)
{
    return xml.attributes().value(name).toString();
}

qint64 repeatsOf(const QXmlStreamReader &xml, const QString &name)
{
    return std::max(1, qualifiedAttributeOf(xml, name).toInt());
}

bool isCollapsed(const QXmlStreamReader &xml)
{
    const QString visibility = qualifiedAttributeOf(xml, "table:visibility");
    return visibility == "collapse" || visibility == "filter";
}

/// The number with the text that is shown around it.
QString numberAsShown(double number, const QString &shown)
{
    static const QRegularExpression padded(R"(^0\d+$)");
    static const QRegularExpression parts(R"(^(\D*)(\d(?:[\d.,'’ ]*\d)?(?:E[+-]\d+)?)(\D*)$)");
    static const QRegularExpression filler(R"(\D)");
    QString plain = numberText(number);
    const QRegularExpressionMatch match = parts.match(shown);
    // Accounting formats show 0 as a dash, and a column that is too narrow shows ###.
    if (!match.hasMatch())
        return number == 0 || shown.isEmpty() || shown.startsWith('#') ? plain : QString(cellFault::format);
    const QString digits = match.captured(2);
    if (number < 0)
        return plain;
    const bool isScaled =
        !digits.contains('E') && QString(digits).remove(filler).size() < plain.section('.', 0, 0).size();
    if (isScaled)
        return cellFault::format;
    return match.captured(1).trimmed() + (digits.contains(padded) ? digits : plain) + match.captured(3).trimmed();
}

class OdsReader
{
public:
    explicit OdsReader(WorkbookArchive &archive) : m_archive(archive) {}

    void read()
    {
        if (m_archive.has("META-INF/manifest.xml"))
            m_archive.readPart("META-INF/manifest.xml", [this](QXmlStreamReader &xml) {
                if (xml.name() == u"encryption-data")
                    m_archive.refuse(Tr::tr("This workbook has a password. Save it without one."));
            });
        if (m_archive.has("styles.xml"))
            m_archive.readPart("styles.xml", [this](QXmlStreamReader &xml) { readStyle(xml); });
        m_archive.readPart("content.xml", [this](QXmlStreamReader &xml) {
            readStyle(xml);
            readContent(xml);
        });
        mergeCells();
    }

private:
    struct Style {
        /// The cellFault that it makes of its text.
        const char *fault = nullptr;
        bool isHidden = false;
    };

    void readStyle(const QXmlStreamReader &xml)
    {
        if (xml.qualifiedName() == u"style:style") {
            m_style = qualifiedAttributeOf(xml, "style:name");
            m_styles.insert(m_style, styleOf(xml, "style:parent-style-name"));
        } else if (xml.name() == u"table-properties") {
            m_styles[m_style].isHidden = qualifiedAttributeOf(xml, "table:display") == "false";
        } else if (xml.name() == u"text-properties") {
            const QString line = qualifiedAttributeOf(xml, "style:text-line-through-style");
            const QString position = qualifiedAttributeOf(xml, "style:text-position");
            if (!line.isEmpty())
                m_styles[m_style].fault = line == "none" ? nullptr : cellFault::struckOut;
            if (!position.isEmpty() && !position.startsWith("0%"))
                m_styles[m_style].fault = cellFault::footnote;
        } else if (xml.prefix() == u"number" || xml.name() == u"default-style") {
            // The properties within these are no named style's.
            m_style = "?";
        }
    }

    Style styleOf(const QXmlStreamReader &xml, const QString &attribute) const
    {
        return m_styles.value(qualifiedAttributeOf(xml, attribute));
    }

    void readContent(QXmlStreamReader &xml)
    {
        if (xml.qualifiedName() == u"table:table") {
            mergeCells();
            m_archive.addPage(qualifiedAttributeOf(xml, "table:name"), styleOf(xml, "table:style-name").isHidden);
            m_rows = {0, 0};
            m_columnStyles.clear();
        } else if (xml.name() == u"table-column") {
            const qint64 begin = m_columnStyles.empty() ? 0 : m_columnStyles.rbegin()->first;
            const qint64 end = begin + repeatsOf(xml, "table:number-columns-repeated");
            m_columnStyles[end] = qualifiedAttributeOf(xml, "table:default-cell-style-name");
            if (isCollapsed(xml))
                m_archive.hideColumns({begin, end});
        } else if (xml.name() == u"table-row") {
            m_rows = {m_rows.end, m_rows.end + repeatsOf(xml, "table:number-rows-repeated")};
            m_rowStyle = qualifiedAttributeOf(xml, "table:default-cell-style-name");
            m_column = 0;
            if (isCollapsed(xml))
                m_archive.hideRows(m_rows);
        } else if (xml.name() == u"table-cell" || xml.name() == u"covered-table-cell") {
            readCell(xml);
        }
    }

    void readCell(QXmlStreamReader &xml)
    {
        const qint64 columns = repeatsOf(xml, "table:number-columns-repeated");
        const qint64 height = repeatsOf(xml, "table:number-rows-spanned");
        const qint64 width = repeatsOf(xml, "table:number-columns-spanned");
        if (height > 1 || width > 1)
            m_merged.push_back({{m_rows.begin, m_rows.begin + height}, {m_column, m_column + width}});
        const QString text = cellIn(xml);
        const qint64 cells = (m_rows.end - m_rows.begin) * columns;
        bool hasRoom = !text.isEmpty();
        for (qint64 cell = 0; hasRoom && cell < cells; ++cell)
            hasRoom = m_archive.setCell(m_rows.begin + cell / columns, m_column + cell % columns, text);
        m_column += columns;
    }

    void mergeCells()
    {
        for (const auto &[rows, columns] : std::exchange(m_merged, {}))
            m_archive.merge(rows, columns);
    }

    const char *faultOfCellStyle(const QXmlStreamReader &xml) const
    {
        QString name = qualifiedAttributeOf(xml, "table:style-name");
        if (name.isEmpty())
            name = m_rowStyle;
        if (const auto column = m_columnStyles.upper_bound(m_column); name.isEmpty() && column != m_columnStyles.end())
            name = column->second;
        return m_styles.value(name).fault;
    }

    /// What the cell shows, without its comment and drawings.
    QString shownIn(QXmlStreamReader &xml) const
    {
        QString text;
        const char *fault = faultOfCellStyle(xml);
        for (int depth = 1; depth > 0 && !xml.atEnd();) {
            xml.readNext();
            if (xml.isStartElement() && xml.prefix() != u"text") {
                xml.skipCurrentElement();
                continue;
            }
            if (xml.isStartElement() && !fault)
                fault = styleOf(xml, "text:style-name").fault;
            const bool isBlank = xml.name() == u"s" || xml.name() == u"tab" || xml.name() == u"line-break";
            if (xml.isStartElement() && (isBlank || (xml.name() == u"p" && !text.isEmpty())))
                text += ' ';
            if (xml.isCharacters() && depth > 1)
                text += xml.text();
            depth += int(xml.isStartElement()) - int(xml.isEndElement());
        }
        return fault && !text.isEmpty() ? QString(fault) : cellOf(text);
    }

    QString cellIn(QXmlStreamReader &xml) const
    {
        const QString type = qualifiedAttributeOf(xml, "office:value-type");
        const double number = qualifiedAttributeOf(xml, "office:value").toDouble();
        const bool isError = qualifiedAttributeOf(xml, "calcext:value-type") == "error";
        const bool hasFormula = xml.attributes().hasAttribute("table:formula");
        QString shown = shownIn(xml);
        if (shown == cellFault::struckOut || shown == cellFault::footnote)
            return shown;
        if (isError)
            return shown.startsWith('#') ? shown : '#' + shown;
        if (type == "date" || type == "time")
            return cellFault::date;
        if (type == "percentage")
            return numberText(number * 100) + '%';
        if (type.isEmpty() && hasFormula && shown.isEmpty())
            return cellFault::formula;
        return type == "float" || type == "currency" ? numberAsShown(number, shown) : shown;
    }

    WorkbookArchive &m_archive;
    QHash<QString, Style> m_styles;
    /// The one whose properties are being read.
    QString m_style;
    /// By the end of their columns.
    std::map<qint64, QString> m_columnStyles;
    QString m_rowStyle;
    Workbook::Run m_rows{0, 0};
    qint64 m_column = 0;
    /// The rows and the columns of each merged cell of the last page.
    std::vector<std::pair<Workbook::Run, Workbook::Run>> m_merged;
};

} // namespace

void readOds(WorkbookArchive &archive)
{
    OdsReader(archive).read();
}

} // namespace lsb
