#include "model/sheets/csv.h"

#include "model/base/tr.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <csv.h>

namespace lsb {

namespace {

bool startsFormula(QStringView text)
{
    return !text.isEmpty() && QStringView(u"=+-@'").contains(text.front());
}

struct Reading {
    Grid rows;
    QStringList cells;
    /// The first with a cell that has several lines and a quote.
    int suspectRow = 0;
};

void takeCell(void *bytes, std::size_t size, void *context)
{
    auto *reading = static_cast<Reading *>(context);
    const QString text = QString::fromUtf8(static_cast<const char *>(bytes), qsizetype(size));
    if (reading->suspectRow == 0 && text.contains('\n') && text.contains('"'))
        reading->suspectRow = int(reading->rows.size()) + 1;
    reading->cells << cellOf(text);
}

void takeRow(int /*terminator*/, void *context)
{
    auto *reading = static_cast<Reading *>(context);
    reading->rows << std::exchange(reading->cells, {});
}

/// False if it stops early, or ends within quotes.
bool parse(const QByteArray &bytes, char separator, unsigned char options, Reading &reading)
{
    csv_parser parser{};
    csv_init(&parser, options);
    csv_set_delim(&parser, separator);
    // Its default would skip the tab between two empty cells.
    csv_set_space_func(&parser, [](unsigned char character) { return int(character == ' '); });
    bool isWhole =
        csv_parse(&parser, bytes.constData(), bytes.size(), takeCell, takeRow, &reading) == std::size_t(bytes.size());
    csv_set_opts(&parser, options | CSV_STRICT | CSV_STRICT_FINI);
    isWhole &= csv_fini(&parser, takeCell, takeRow, &reading) == 0;
    csv_free(&parser);
    return isWhole;
}

} // namespace

QString sheetText(const QByteArray &bytes)
{
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8)).decode(bytes);
}

QString asCellText(QString text)
{
    static const QRegularExpression control(R"(\p{Cc})");
    return std::move(text).simplified().replace(control, QChar(QChar::ReplacementCharacter));
}

QString cellOf(const QString &written)
{
    const QString text = written.simplified();
    if (text == "-")
        return (written.startsWith('-') ? "-" : " -") + QString(written.endsWith('-') ? "" : " ");
    return text.mid(text.startsWith('\'') && startsFormula(text.mid(1)) ? 1 : 0);
}

Csv readCsv(const QString &text, char separator)
{
    // libcsv trims blanks, but not no-break spaces.
    const QByteArray bytes = text.toUtf8().replace("\r\n", "\n").replace(" -", "\u00A0-").replace("- ", "-\u00A0");
    Reading reading;
    if (!parse(bytes, separator, CSV_REPALL_NL, reading))
        return {reading.rows, int(reading.rows.size()) + 1};
    Reading strict;
    const bool isSwallowed = reading.suspectRow > 0 && !parse(bytes, separator, CSV_REPALL_NL | CSV_STRICT, strict);
    return {reading.rows, isSwallowed ? reading.suspectRow : 0};
}

QString unclosedQuoteText(int row)
{
    return Tr::tr("Row %1 opens a quote that never closes, and so swallows the rows below it.").arg(row);
}

QString writeCsv(const Grid &rows, char separator)
{
    static const QRegularExpression special(R"([",;])");
    QString text;
    for (QStringList cells : rows) {
        for (QString &cell : cells) {
            cell = asCellText(cell);
            if (startsFormula(cell))
                cell.prepend('\'');
            if (!cell.contains(special))
                continue;
            const QByteArray plain = cell.toUtf8();
            QByteArray quoted(2 * plain.size() + 2, 0);
            quoted.resize(qsizetype(csv_write(quoted.data(), quoted.size(), plain.constData(), plain.size())));
            cell = QString::fromUtf8(quoted);
        }
        text += cells.join(separator) + '\n';
    }
    return text;
}

} // namespace lsb
