#include "views/common/pdf.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextTable>

namespace lsb {

namespace {

/// Starts a page at each heading that would be parted from its first paragraph, or from the end of its table.
void keepHeadingsWithText(QTextDocument &document)
{
    const QAbstractTextDocumentLayout &layout = *document.documentLayout();
    const double height = document.pageSize().height();
    for (QTextBlock block = document.begin(); block.next().isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 0)
            continue;
        const QTextTable *table = QTextCursor(block.next()).currentTable();
        const double top = layout.blockBoundingRect(block).top();
        const double bottom =
            layout.blockBoundingRect(table ? table->lastCursorPosition().block() : block.next()).bottom();
        if (int(top / height) == int(bottom / height) || bottom - top > height)
            continue;
        QTextBlockFormat format;
        format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
        QTextCursor(block).mergeBlockFormat(format);
    }
}

} // namespace

QByteArray pdfOf(const QString &html)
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
    document.setPageSize(page.size());
    document.setHtml(html);
    keepHeadingsWithText(document);

    QPainter painter(&writer);
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, Qt::black);
    for (int number = 0; number < document.pageCount(); ++number) {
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
