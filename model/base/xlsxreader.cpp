#include "model/base/workbookarchive.h"

#include <QDir>
#include <QMap>
#include <QRegularExpression>

namespace lsb {

namespace {

/// By its local name, since the strict dialect has other namespaces.
QString attributeOf(const QXmlStreamReader &xml, QStringView name)
{
    for (const QXmlStreamAttribute &attribute : xml.attributes()) {
        if (attribute.name() == name)
            return attribute.value().toString();
    }
    return {};
}

/// The text of a string element, without its phonetic guides.
QString stringIn(QXmlStreamReader &xml)
{
    static const QRegularExpression escapedControl("_x00[01][0-9A-F]_");
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isStartElement() && xml.name() == u"t")
            text += xml.readElementText();
        else if (xml.isStartElement() && xml.name() == u"rPh")
            xml.skipCurrentElement();
        else
            depth += int(xml.isStartElement()) - int(xml.isEndElement());
    }
    return cellOf(text.replace(escapedControl, " "));
}

/// With all of the format that bears on its meaning: percent, a date, leading zeros, and a unit of memory.
QString formatted(double number, const QString &code)
{
    static const QRegularExpression literals(R"("[^"]*"|[\\_*].|\[[^\]]*\]|General)",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression date("[dmyhs]", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression unit(R"(([KMGTPE]i?B)\s*$)");
    const QString positive = code.section(';', 0, 0);
    const QString pattern = QString(positive).remove(literals).trimmed();
    if (pattern.contains(date))
        return "#DATE";
    if (pattern.contains('%'))
        return numberText(number * 100) + '%';
    const QString digits =
        numberText(number).rightJustified(pattern == QString(pattern.size(), '0') ? pattern.size() : 0, '0');
    // A comma at the end shows the number in thousands, and the unit belongs to those.
    return pattern.endsWith(',') ? digits : digits + unit.match(QString(positive).remove('"').remove('\\')).captured(1);
}

class XlsxReader
{
public:
    explicit XlsxReader(WorkbookArchive &archive) : m_archive(archive) {}

    void read()
    {
        QMap<QString, QString> parts;
        m_archive.readPart("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader &xml) {
            const QString target = attributeOf(xml, u"Target");
            const QString part = QDir::cleanPath(target.startsWith('/') ? target.mid(1) : "xl/" + target);
            parts[attributeOf(xml, u"Id")] = part;
            parts[attributeOf(xml, u"Type").section('/', -1)] = part;
        });
        if (parts.contains("sharedStrings"))
            readStrings(parts["sharedStrings"]);
        if (parts.contains("styles"))
            readFormats(parts["styles"]);
        m_archive.readPart("xl/workbook.xml", [&](QXmlStreamReader &xml) {
            if (xml.name() == u"sheet")
                readPage(attributeOf(xml, u"name"), parts.value(attributeOf(xml, u"id")));
        });
    }

private:
    void readStrings(const QString &part)
    {
        m_archive.readPart(part, [this](QXmlStreamReader &xml) {
            if (xml.name() == u"si")
                m_strings << stringIn(xml);
        });
    }

    void readFormats(const QString &part)
    {
        QMap<int, QString> codes{{9, "0%"}, {10, "0%"}};
        for (const int id : {14, 15, 16, 17, 18, 19, 20, 21, 22, 45, 46, 47})
            codes[id] = "d";
        m_archive.readPart(part, [&](QXmlStreamReader &xml) {
            if (xml.name() == u"numFmt")
                codes[attributeOf(xml, u"numFmtId").toInt()] = attributeOf(xml, u"formatCode");
            if (xml.name() != u"cellXfs")
                return;
            for (; xml.readNextStartElement(); xml.skipCurrentElement())
                m_formats << codes.value(attributeOf(xml, u"numFmtId").toInt());
        });
    }

    void readPage(const QString &name, const QString &part)
    {
        m_archive.addPage(name);
        qint64 row = -1;
        qint64 column = -1;
        m_archive.readPart(part, [&](QXmlStreamReader &xml) {
            const QString place = attributeOf(xml, u"r");
            if (xml.name() == u"row") {
                row = place.isEmpty() ? row + 1 : qint64(place.toInt()) - 1;
                column = -1;
            } else if (xml.name() == u"c") {
                column = place.isEmpty() ? column + 1 : columnOf(place);
                m_archive.setCell(row, column, cellIn(xml));
            }
        });
    }

    /// A1 is in column 0, and AA1 in column 26.
    static qint64 columnOf(const QString &place)
    {
        qint64 column = 0;
        for (const QChar letter : place.left(3))
            column = letter.isLetter() ? column * 26 + letter.toUpper().unicode() - 'A' + 1 : column;
        return column - 1;
    }

    QString cellIn(QXmlStreamReader &xml) const
    {
        const QString type = attributeOf(xml, u"t");
        const QString format = m_formats.value(attributeOf(xml, u"s").toInt());
        QString value;
        bool hasFormula = false;
        while (xml.readNextStartElement()) {
            hasFormula |= xml.name() == u"f";
            if (xml.name() == u"v")
                value = xml.readElementText();
            else if (xml.name() == u"is")
                value = stringIn(xml);
            else
                xml.skipCurrentElement();
        }
        if (value.isEmpty())
            return hasFormula && type != "str" ? "#FORMULA" : "";
        if (type == "s")
            return m_strings.value(value.toInt(), "#REF!");
        if (type == "b")
            return value == "0" ? "FALSE" : "TRUE";
        if (type == "d")
            return "#DATE";
        bool isNumber = false;
        const double number = value.toDouble(&isNumber);
        return isNumber && (type.isEmpty() || type == "n") ? formatted(number, format) : cellOf(value);
    }

    WorkbookArchive &m_archive;
    QStringList m_strings;
    QStringList m_formats;
};

} // namespace

void readXlsx(WorkbookArchive &archive)
{
    XlsxReader(archive).read();
}

} // namespace lsb
