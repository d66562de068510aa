#include "model/base/workbookarchive.h"

#include <QRegularExpression>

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

/// What the cell shows, without its comment and drawings.
QString shownIn(QXmlStreamReader &xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isStartElement() && xml.prefix() != u"text") {
            xml.skipCurrentElement();
            continue;
        }
        const bool isBlank = xml.name() == u"s" || xml.name() == u"tab" || xml.name() == u"line-break";
        if (xml.isStartElement() && (isBlank || (xml.name() == u"p" && !text.isEmpty())))
            text += ' ';
        if (xml.isCharacters() && depth > 1)
            text += xml.text();
        depth += int(xml.isStartElement()) - int(xml.isEndElement());
    }
    return text;
}

QString cellIn(QXmlStreamReader &xml)
{
    static const QRegularExpression padded(R"(^0\d+$)");
    static const QRegularExpression withUnit(R"(^([\d.,' ]+?) ?([KMGTPE]i?B)$)");
    const QString type = qualifiedAttributeOf(xml, "office:value-type");
    const QString value = qualifiedAttributeOf(xml, "office:value");
    const bool isError = qualifiedAttributeOf(xml, "calcext:value-type") == "error";
    const bool hasFormula = xml.attributes().hasAttribute("table:formula");
    QString shown = cellOf(shownIn(xml));
    if (isError)
        return shown.startsWith('#') ? shown : '#' + shown;
    if (type == "date" || type == "time")
        return "#DATE";
    if (type == "percentage")
        return numberText(value.toDouble() * 100) + '%';
    if (type.isEmpty() && hasFormula && shown.isEmpty())
        return "#FORMULA";
    if ((type != "float" && type != "currency") || shown.contains(padded))
        return shown;
    const QRegularExpressionMatch match = withUnit.match(shown);
    // A format can show the number in thousands, and the unit belongs to those.
    const bool isScaled = match.captured(1).remove(QRegularExpression("\\D")).size()
                          < numberText(value.toDouble()).section('.', 0, 0).size();
    return numberText(value.toDouble()) + (isScaled ? QString() : match.captured(2));
}

} // namespace

void readOds(WorkbookArchive &archive)
{
    qint64 row = 0;
    qint64 rows = 0;
    qint64 column = 0;
    archive.readPart("content.xml", [&](QXmlStreamReader &xml) {
        if (xml.qualifiedName() == u"table:table") {
            archive.addPage(qualifiedAttributeOf(xml, "table:name"));
            row = 0;
            rows = 0;
        } else if (xml.name() == u"table-row") {
            row += std::exchange(rows, repeatsOf(xml, "table:number-rows-repeated"));
            column = 0;
        } else if (xml.name() == u"table-cell" || xml.name() == u"covered-table-cell") {
            const qint64 columns = repeatsOf(xml, "table:number-columns-repeated");
            const QString text = cellIn(xml);
            bool hasRoom = !text.isEmpty();
            for (qint64 cell = 0; hasRoom && cell < rows * columns; ++cell)
                hasRoom = archive.setCell(row + cell / columns, column + cell % columns, text);
            column += columns;
        }
    });
}

} // namespace lsb
