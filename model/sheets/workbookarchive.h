#pragma once

#include "model/sheets/workbook.h"

#include <QXmlStreamReader>

#include <functional>
#include <memory>

struct zip;

namespace lsb {

/// What the readers of both formats share: the XML parts of the ZIP file, the limits, and the pages so far.
class WorkbookArchive
{
public:
    explicit WorkbookArchive(const QByteArray &bytes);

    bool has(const QString &part) const;
    /// Calls the function at the start of each element that it has not read past itself.
    void readPart(const QString &part, const std::function<void(QXmlStreamReader &)> &visit);

    /// The first reason stays.
    void refuse(const QString &reason);

    void addPage(const QString &name, bool isHidden) { m_book.pages.push_back({name, isHidden}); }
    // These are about the last page.
    void hideRows(Workbook::Run rows);
    void hideColumns(Workbook::Run columns);
    /// Puts the first cell into each row, and clears what it covers.
    void merge(Workbook::Run rows, Workbook::Run columns);
    /// Counted from 0. False once a limit is passed.
    bool setCell(qint64 row, qint64 column, const QString &text);

    Workbook result() &&
    {
        return m_book.error.isEmpty() ? std::move(m_book) : Workbook{{}, m_book.error, m_book.isPastLimit};
    }

private:
    QByteArray unpacked(const QString &part);
    void passLimit(const QString &reason);
    void checkShape(const QByteArray &bytes);
    bool countCells(qint64 cells);

    std::shared_ptr<zip> m_zip;
    Workbook m_book;
    qint64 m_unpacked = 0;
    qint64 m_cells = 0;
};

/// Without an exponent, and never with three decimals, which would be taken for thousands.
QString numberText(double number);

void readXlsx(WorkbookArchive &archive);
void readOds(WorkbookArchive &archive);

} // namespace lsb
