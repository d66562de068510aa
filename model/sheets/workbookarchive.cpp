#include "model/sheets/workbookarchive.h"

#include "model/base/tr.h"

#include <QRegularExpression>

#include <array>
#include <zip.h>

namespace lsb {

namespace {

QString damaged()
{
    return Tr::tr("The workbook is damaged or cut off. Save it again.");
}

} // namespace

WorkbookArchive::WorkbookArchive(const QByteArray &bytes)
{
    zip_source_t *source = zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr);
    if (zip_t *opened = source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr) {
        m_zip.reset(opened, zip_discard);
        return;
    }
    zip_source_free(source);
    m_book.error = damaged();
}

bool WorkbookArchive::has(const QString &part) const
{
    return m_zip && zip_name_locate(m_zip.get(), part.toUtf8().constData(), ZIP_FL_NOCASE) >= 0;
}

QByteArray WorkbookArchive::unpacked(const QString &part)
{
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> file(
        zip_fopen(m_zip.get(), part.toUtf8().constData(), ZIP_FL_NOCASE), zip_fclose);
    QByteArray bytes;
    std::array<char, 65536> chunk{};
    // The size that the archive states may be a lie.
    for (zip_int64_t size = 1; size > 0 && m_book.error.isEmpty();) {
        size = file ? zip_fread(file.get(), chunk.data(), chunk.size()) : -1;
        m_unpacked += std::max<zip_int64_t>(size, 0);
        if (size < 0)
            m_book.error = damaged();
        else if (m_unpacked > largestUnpackedWorkbook)
            passLimit(
                Tr::tr("The workbook unpacks to more than the limit of %1 MiB.").arg(largestUnpackedWorkbook >> 20));
        else
            bytes.append(chunk.data(), size);
    }
    return bytes;
}

void WorkbookArchive::refuse(const QString &reason)
{
    if (m_book.error.isEmpty())
        m_book.error = reason;
}

void WorkbookArchive::passLimit(const QString &reason)
{
    m_book.isPastLimit |= m_book.error.isEmpty();
    refuse(reason);
}

/// First, since the readers skip whole elements, and each open one takes memory.
void WorkbookArchive::checkShape(const QByteArray &bytes)
{
    constexpr int mostDepth = 100;
    QXmlStreamReader xml(bytes);
    for (int depth = 0; !xml.atEnd() && m_book.error.isEmpty();) {
        // No workbook has one, and its entities could unfold without limit.
        if (xml.readNext() == QXmlStreamReader::DTD)
            xml.raiseError();
        depth += int(xml.isStartElement()) - int(xml.isEndElement());
        if (depth > mostDepth)
            passLimit(Tr::tr("The workbook's XML is nested deeper than the limit of %1.").arg(mostDepth));
    }
    if (xml.hasError())
        refuse(damaged());
}

void WorkbookArchive::readPart(const QString &part, const std::function<void(QXmlStreamReader &)> &visit)
{
    const QByteArray bytes = m_book.error.isEmpty() ? unpacked(part) : QByteArray();
    checkShape(bytes);
    QXmlStreamReader xml(bytes);
    while (!xml.atEnd() && m_book.error.isEmpty()) {
        if (xml.readNext() == QXmlStreamReader::StartElement)
            visit(xml);
    }
    if (xml.hasError())
        refuse(damaged());
}

void WorkbookArchive::hideRows(Workbook::Run rows)
{
    if (!m_book.pages.empty())
        m_book.pages.back().hiddenRows.push_back(rows);
}

void WorkbookArchive::hideColumns(Workbook::Run columns)
{
    if (!m_book.pages.empty())
        m_book.pages.back().hiddenColumns.push_back(columns);
}

void WorkbookArchive::merge(Workbook::Run rows, Workbook::Run columns)
{
    if (m_book.pages.empty() || rows.begin < 0 || columns.begin < 0)
        return refuse(damaged());
    Grid &grid = m_book.pages.back().rows;
    const QString text = grid.value(rows.begin).value(columns.begin);
    // Rows below the last that has a cell of its own would only repeat it.
    for (qint64 row = rows.begin; row < std::min<qint64>(rows.end, grid.size()); ++row) {
        const qint64 end = std::min<qint64>(columns.end, grid[row].size());
        if (!countCells(std::max<qint64>(1, end - columns.begin)))
            return;
        for (qint64 column = columns.begin; column < end; ++column)
            grid[row][column].clear();
        if (row == rows.begin || !std::ranges::all_of(grid[row], &QString::isEmpty))
            setCell(row, columns.begin, text);
    }
}

bool WorkbookArchive::countCells(qint64 cells)
{
    m_cells += cells;
    if (m_cells > mostWorkbookCells)
        passLimit(Tr::tr("The workbook has more cells than the limit of %L1.").arg(mostWorkbookCells));
    return m_book.error.isEmpty();
}

bool WorkbookArchive::setCell(qint64 row, qint64 column, const QString &text)
{
    if (m_book.pages.empty() || row < 0 || column < 0)
        m_book.error = damaged();
    if (!m_book.error.isEmpty() || text.isEmpty())
        return m_book.error.isEmpty();
    Grid &rows = m_book.pages.back().rows;
    const qint64 newRows = std::max<qint64>(0, row + 1 - rows.size());
    if (!countCells(newRows + std::max<qint64>(1, column + 1 - rows.value(row).size())))
        return false;
    rows.resize(std::max<qint64>(rows.size(), row + 1));
    rows[row].resize(std::max<qint64>(rows[row].size(), column + 1));
    rows[row][column] = text;
    return true;
}

QString numberText(double number)
{
    static const QRegularExpression lastZeros(R"(\.?0+$)");
    const QString text = QString::number(number, 'f', 9).remove(lastZeros);
    return text.section('.', 1).size() == 3 ? text + '0' : text;
}

} // namespace lsb
