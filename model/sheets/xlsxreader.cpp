#include "model/base/tr.h"
#include "model/sheets/numberformat.h"
#include "model/sheets/workbookarchive.h"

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

bool isTrue(const QString &flag)
{
    return flag == "1" || flag == "true";
}

/// The cellFault that this property of a font makes of its text, or null.
const char *faultOfFont(const QXmlStreamReader &xml)
{
    const QString value = attributeOf(xml, u"val");
    if (xml.name() == u"strike" && (value.isEmpty() || isTrue(value)))
        return cellFault::struckOut;
    return xml.name() == u"vertAlign" && value != "baseline" ? cellFault::footnote : nullptr;
}

/// _x005F_ stands for an underscore.
QString unescaped(const QString &text)
{
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : escape.globalMatch(text)) {
        const QChar character(match.captured(1).toUShort(nullptr, 16));
        plain += text.mid(done, match.capturedStart() - done) + (character < ' ' ? QChar(' ') : character);
        done = match.capturedEnd();
    }
    return plain + text.mid(done);
}

/// The text of a string element, without its phonetic guides.
QString stringIn(QXmlStreamReader &xml)
{
    QString text;
    const char *fault = nullptr;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isStartElement() && !fault)
            fault = faultOfFont(xml);
        if (xml.isStartElement() && xml.name() == u"t")
            text += xml.readElementText();
        else if (xml.isStartElement() && xml.name() == u"rPh")
            xml.skipCurrentElement();
        else
            depth += int(xml.isStartElement()) - int(xml.isEndElement());
    }
    return fault ? QString(fault) : cellOf(unescaped(text));
}

class XlsxReader
{
public:
    explicit XlsxReader(WorkbookArchive &archive) : m_archive(archive) {}

    void read()
    {
        const QString book = partsOf({}).value("officeDocument");
        if (book.endsWith(".bin"))
            return m_archive.refuse(Tr::tr("This is a binary .xlsb workbook. Save it as .xlsx."));
        if (book.isEmpty() || !m_archive.has(relationsOf(book)))
            return;
        const QMap<QString, QString> parts = partsOf(book);
        if (parts.contains("sharedStrings"))
            readStrings(parts["sharedStrings"]);
        if (parts.contains("styles"))
            readStyles(parts["styles"]);
        m_archive.readPart(book, [this](QXmlStreamReader &xml) {
            if (xml.name() == u"calcPr")
                m_hasStaleResults =
                    isTrue(attributeOf(xml, u"fullCalcOnLoad")) || attributeOf(xml, u"calcOnSave") == "0";
        });
        m_archive.readPart(book, [&](QXmlStreamReader &xml) {
            if (xml.name() != u"sheet")
                return;
            m_archive.addPage(attributeOf(xml, u"name"), attributeOf(xml, u"state").endsWith("idden"));
            readPage(parts.value(attributeOf(xml, u"id")));
        });
    }

private:
    struct Style {
        QString format;
        const char *fault = nullptr;
    };

    static QString folderOf(const QString &part) { return part.left(part.lastIndexOf('/') + 1); }
    static QString relationsOf(const QString &part)
    {
        return folderOf(part) + "_rels/" + part.section('/', -1) + ".rels";
    }

    /// Those that this part names or, for none, the archive. By their ids, and by the last word of their types.
    QMap<QString, QString> partsOf(const QString &owner)
    {
        QMap<QString, QString> parts;
        m_archive.readPart(relationsOf(owner), [&](QXmlStreamReader &xml) {
            const QString target = attributeOf(xml, u"Target");
            const QString part = QDir::cleanPath(target.startsWith('/') ? target.mid(1) : folderOf(owner) + target);
            parts[attributeOf(xml, u"Id")] = part;
            parts[attributeOf(xml, u"Type").section('/', -1)] = part;
        });
        return parts;
    }

    void readStrings(const QString &part)
    {
        m_archive.readPart(part, [this](QXmlStreamReader &xml) {
            if (xml.name() == u"si")
                m_strings << stringIn(xml);
        });
    }

    void readStyles(const QString &part)
    {
        QMap<int, QString> codes;
        QList<const char *> faultsOfFonts;
        m_archive.readPart(part, [&](QXmlStreamReader &xml) {
            if (xml.name() == u"dxfs") {
                xml.skipCurrentElement();
            } else if (xml.name() == u"numFmt") {
                codes[attributeOf(xml, u"numFmtId").toInt()] = attributeOf(xml, u"formatCode");
            } else if (xml.name() == u"font") {
                faultsOfFonts << nullptr;
            } else if (const char *fault = faultOfFont(xml); fault && !faultsOfFonts.isEmpty()) {
                faultsOfFonts.back() = fault;
            } else if (xml.name() == u"cellXfs") {
                for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
                    const int format = attributeOf(xml, u"numFmtId").toInt();
                    m_styles.push_back({codes.value(format, builtInFormat(format)),
                                        faultsOfFonts.value(attributeOf(xml, u"fontId").toInt())});
                }
            }
        });
    }

    void readPage(const QString &part)
    {
        qint64 row = -1;
        qint64 column = -1;
        m_archive.readPart(part, [&](QXmlStreamReader &xml) {
            const QString place = attributeOf(xml, u"r");
            const bool isHidden = isTrue(attributeOf(xml, u"hidden"));
            if (xml.name() == u"row") {
                row = place.isEmpty() ? row + 1 : qint64(place.toInt()) - 1;
                column = -1;
                if (isHidden)
                    m_archive.hideRows({row, row + 1});
            } else if (xml.name() == u"c") {
                column = place.isEmpty() ? column + 1 : columnOf(place);
                m_archive.setCell(row, column, cellIn(xml));
            } else if (xml.name() == u"col" && isHidden) {
                m_archive.hideColumns({qint64(attributeOf(xml, u"min").toInt()) - 1, attributeOf(xml, u"max").toInt()});
            } else if (xml.name() == u"mergeCell") {
                const QStringList corners = attributeOf(xml, u"ref").split(':');
                m_archive.merge({rowOf(corners.front()), rowOf(corners.back()) + 1},
                                {columnOf(corners.front()), columnOf(corners.back()) + 1});
            }
        });
    }

    static qint64 rowOf(QString place)
    {
        return qint64(place.removeIf([](QChar each) { return each.isLetter(); }).toInt()) - 1;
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
        const Style style = m_styles.value(attributeOf(xml, u"s").toInt());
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
        if (hasFormula && (m_hasStaleResults || (value.isEmpty() && type != "str")))
            return cellFault::formula;
        if (value.isEmpty())
            return {};
        if (style.fault)
            return style.fault;
        if (type == "s")
            return m_strings.value(value.toInt(), "#REF!");
        if (type == "b")
            return value == "0" ? "FALSE" : "TRUE";
        if (type == "d")
            return cellFault::date;
        bool isNumber = false;
        const double number = value.toDouble(&isNumber);
        return isNumber && (type.isEmpty() || type == "n") ? formatted(number, style.format) : cellOf(value);
    }

    WorkbookArchive &m_archive;
    QStringList m_strings;
    QList<Style> m_styles;
    /// The program that wrote it has left the formulas for the next to calculate.
    bool m_hasStaleResults = false;
};

} // namespace

void readXlsx(WorkbookArchive &archive)
{
    XlsxReader(archive).read();
}

} // namespace lsb
