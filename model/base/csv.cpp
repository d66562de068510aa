#include "model/base/csv.h"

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
};

void takeCell(void *bytes, std::size_t size, void *reading)
{
    const QString text = QString::fromUtf8(static_cast<const char *>(bytes), qsizetype(size)).simplified();
    const bool isGuarded = text.startsWith('\'') && startsFormula(text.mid(1));
    static_cast<Reading *>(reading)->cells << text.mid(isGuarded ? 1 : 0);
}

void takeRow(int /*terminator*/, void *context)
{
    auto *reading = static_cast<Reading *>(context);
    reading->rows << std::exchange(reading->cells, {});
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

Grid readCsv(const QString &text, char separator)
{
    const QByteArray bytes = text.toUtf8().replace("\r\n", "\n");
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, separator);
    // Its default would skip the tab between two empty cells.
    csv_set_space_func(&parser, [](unsigned char character) { return int(character == ' '); });
    Reading reading;
    csv_parse(&parser, bytes.constData(), bytes.size(), takeCell, takeRow, &reading);
    csv_fini(&parser, takeCell, takeRow, &reading);
    csv_free(&parser);
    return reading.rows;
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
