#include "model/sheets/workbook.h"

#include "model/base/tr.h"
#include "model/sheets/workbookarchive.h"

namespace lsb {

namespace {

bool isCompoundFile(const QByteArray &bytes)
{
    return bytes.startsWith("\xD0\xCF\x11\xE0");
}

std::set<int> numbersIn(std::vector<Workbook::Run> runs, qint64 count)
{
    std::ranges::sort(runs, {}, &Workbook::Run::begin);
    std::set<int> numbers;
    qint64 next = 0;
    for (const Workbook::Run &run : runs) {
        for (next = std::max(next, run.begin); next < std::min(run.end, count); ++next)
            numbers.insert(int(next));
    }
    return numbers;
}

} // namespace

QString columnName(int column)
{
    constexpr int letters = 26;
    const QString last(QChar('A' + column % letters));
    return column < letters ? last : columnName(column / letters - 1) + last;
}

QString objectionToCell(const QString &text, int row, int column)
{
    if (!text.startsWith('#'))
        return {};
    const QString cell = columnName(column) + QString::number(row + 1);
    if (text == cellFault::date)
        return Tr::tr("Cell %1 shows a date or a time.").arg(cell);
    if (text == cellFault::formula)
        return Tr::tr("The formula in cell %1 has not been calculated. Open the workbook in a spreadsheet program, "
                      "recalculate it, and save it.")
            .arg(cell);
    if (text == cellFault::format)
        return Tr::tr("The format of cell %1 shows another number than the cell holds. Give it a plain format.")
            .arg(cell);
    if (text == cellFault::struckOut)
        return Tr::tr("Cell %1 is struck out. Clear it, or take the line away.").arg(cell);
    if (text == cellFault::footnote)
        return Tr::tr("Cell %1 has raised or lowered text, such as the mark of a footnote. Remove that.").arg(cell);
    return Tr::tr("Cell %1 has %2 in place of a value.").arg(cell, text);
}

std::set<int> Workbook::Page::hiddenRowNumbers() const
{
    return numbersIn(hiddenRows, rows.size());
}

std::set<int> Workbook::Page::hiddenColumnNumbers(qsizetype count) const
{
    return numbersIn(hiddenColumns, count);
}

bool Workbook::isOne(const QByteArray &bytes)
{
    return bytes.startsWith("PK\x03\x04") || isCompoundFile(bytes);
}

Workbook Workbook::read(const QByteArray &bytes)
{
    if (isCompoundFile(bytes))
        return {{}, Tr::tr("This is an old .xls file, or a workbook with a password. Save it as .xlsx without one.")};
    WorkbookArchive archive(bytes);
    if (archive.has("content.xml") || archive.has("META-INF/manifest.xml"))
        readOds(archive);
    else if (archive.has("_rels/.rels"))
        readXlsx(archive);
    Workbook book = std::move(archive).result();
    if (book.pages.empty() && book.error.isEmpty())
        book.error = Tr::tr("This archive is no workbook. Give an .xlsx, .ods or CSV file.");
    return book;
}

} // namespace lsb
