#include "views/common/pdf.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextTable>

#include <cmath>

namespace lsb {

namespace {

/// Those that would be parted from their first paragraph, or from the end of their table.
std::vector<QTextBlock> strandedHeadings(const QTextDocument &document, double pageHeight)
{
    const QAbstractTextDocumentLayout &layout = *document.documentLayout();
    std::vector<QTextBlock> headings;
    double pageTop = 0;
    for (QTextBlock block = document.begin(); block.next().isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 0)
            continue;
        QTextTable *table = QTextCursor(block.next()).currentTable();
        const double top = layout.blockBoundingRect(block).top();
        const double bottom =
            (table ? layout.frameBoundingRect(table) : layout.blockBoundingRect(block.next())).bottom();
        pageTop += std::floor((top - pageTop) / pageHeight) * pageHeight;
        // Margins and whole lines leave some of each page unused.
        constexpr double usable = 0.95;
        if (bottom - pageTop > usable * pageHeight && bottom - top < usable * pageHeight) {
            headings.push_back(block);
            pageTop = top;
        }
    }
    return headings;
}

} // namespace

void paginate(QTextDocument &document, QSizeF page)
{
    document.setTextWidth(page.width());
    QTextBlockFormat format;
    format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
    for (const QTextBlock &heading : strandedHeadings(document, page.height()))
        QTextCursor(heading).mergeBlockFormat(format);
    // Last, since Qt loses text when a page break is put into pages that it has laid out.
    document.setPageSize(page);
}

QByteArray pdfOf(const QString &html, const std::stop_token &stop)
{
    constexpr int footHeight = 30;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(96);
    writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {20, 18, 20, 10}, QPageLayout::Millimeter});
    const QRectF page(0, 0, writer.width(), writer.height() - footHeight);
    QTextDocument document;
    document.documentLayout()->setPaintDevice(&writer);
    document.setDefaultFont(QFont(QApplication::font().family(), 9));
    document.setHtml(html);
    paginate(document, page.size());

    QPainter painter(&writer);
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, Qt::black);
    for (int number = 0; number < document.pageCount() && !stop.stop_requested(); ++number) {
        if (number > 0)
            writer.newPage();
        painter.setFont(document.defaultFont());
        painter.drawText(page.adjusted(0, 0, 0, footHeight), Qt::AlignRight | Qt::AlignBottom,
                         QString("%1 / %2").arg(number + 1).arg(document.pageCount()));
        context.clip = page.translated(0, number * page.height());
        painter.save();
        painter.setClipRect(page);
        painter.translate(-context.clip.topLeft());
        document.documentLayout()->draw(&painter, context);
        painter.restore();
    }
    painter.end();
    return buffer.data();
}

} // namespace lsb
