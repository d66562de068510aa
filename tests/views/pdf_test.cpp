#include "tests/support/testing.h"
#include "views/common/pdf.h"

#include <QAbstractTextDocumentLayout>
#include <QTextBlock>
#include <QTextTable>

namespace lsb {

class PdfTest : public QObject
{
    Q_OBJECT

private slots:
    void eachHeadingIsOnThePageOfItsWholeTable()
    {
        constexpr int height = 500;
        QString html;
        for (int group = 0; group < 30; ++group)
            html += "<h3>group</h3><table>" + QString("<tr><td>a</td></tr>").repeated(3 + group % 7) + "</table>";
        QTextDocument document;
        document.setHtml(html + "<p>end</p>");
        paginate(document, {400, height});
        const QAbstractTextDocumentLayout &layout = *document.documentLayout();
        const int pages = document.pageCount();
        const QList<QTextFrame *> tables = document.rootFrame()->childFrames();
        QCOMPARE(tables.size(), 30);
        for (QTextFrame *table : tables) {
            const QTextBlock heading = table->firstCursorPosition().block().previous();
            QCOMPARE(heading.layout()->lineCount(), 1);
            QCOMPARE(int(layout.blockBoundingRect(heading).top() / height),
                     int(layout.frameBoundingRect(table).bottom() / height));
        }
        QCOMPARE(int(layout.blockBoundingRect(document.lastBlock()).top() / height), pages - 1);
    }
};

const bool pdfTest = registerTest<PdfTest>(__FILE__);

} // namespace lsb

#include "pdf_test.moc"
