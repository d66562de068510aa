#include "model/base/workbook.h"

#include "model/base/tr.h"
#include "model/base/workbookarchive.h"

namespace lsb {

namespace {

bool isCompoundFile(const QByteArray &bytes)
{
    return bytes.startsWith("\xD0\xCF\x11\xE0");
}

} // namespace

bool Workbook::isOne(const QByteArray &bytes)
{
    return bytes.startsWith("PK\x03\x04") || isCompoundFile(bytes);
}

Workbook Workbook::read(const QByteArray &bytes)
{
    if (isCompoundFile(bytes))
        return {{}, Tr::tr("This is an old .xls file, or a workbook with a password. Save it as .xlsx without one.")};
    WorkbookArchive archive(bytes);
    if (archive.has("xl/workbook.xml"))
        readXlsx(archive);
    else if (archive.has("content.xml"))
        readOds(archive);
    Workbook book = std::move(archive).result();
    if (book.pages.empty() && book.error.isEmpty())
        book.error = Tr::tr("This archive is no workbook. Give an .xlsx, .ods or CSV file.");
    return book;
}

} // namespace lsb
