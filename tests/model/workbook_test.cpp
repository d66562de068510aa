#include "model/base/workbook.h"
#include "model/edit/batch/sheet.h"
#include "tests/support/testing.h"

#include <QTest>

namespace lsb {

namespace {

/// Runs Python with `book` open as an .xlsx file, and `page` as its first sheet.
QByteArray xlsx(const QString &statements, const QString &options = "{}")
{
    const Folder folder;
    runProgram("/usr/bin/python3", {"-c",
                                    "import sys, xlsxwriter\nbook = xlsxwriter.Workbook(sys.argv[1], " + options
                                        + ")\npage = book.add_worksheet('Quota')\n" + statements + "\nbook.close()",
                                    folder.filePath("book")});
    return contentOf(folder.filePath("book"));
}

/// `rows` is an expression in Python.
QByteArray ods(const QString &rows)
{
    const Folder folder;
    const QString head =
        R"(<office:document-content xmlns:office="o" xmlns:table="t" xmlns:text="x"><table:table table:name="Quota">)";
    runProgram("/usr/bin/python3", {"-c",
                                    "import sys, zipfile\nwith zipfile.ZipFile(sys.argv[1], 'w', zipfile.ZIP_DEFLATED) "
                                    "as book:\n book.writestr('content.xml', '"
                                        + head + "' + " + rows + " + '</table:table></office:document-content>')",
                                    folder.filePath("book")});
    return contentOf(folder.filePath("book"));
}

QString cell(const QString &attributes, const QString &content)
{
    return "<table:table-cell " + attributes + '>' + content + "</table:table-cell>";
}

} // namespace

class WorkbookTest : public QObject
{
    Q_OBJECT

private slots:
    void anXlsxCellKeepsWhatItsFormatMeans()
    {
        const QString cells = R"(
page.write_string(0, 0, ' 0310 ')
formats = ['0000', '0%', '#,##0', '0" GB"', '0,"GB"', 'General', 'd-mmm', '_(* #,##0_);_(* (#,##0);_(* "-"_)']
for column, (number, code) in enumerate(zip([310, 0.29, 1050, 64, 64000, 1.125, 46000, 0], formats)):
    page.write_number(0, column + 1, number, book.add_format({'num_format': code}))
page.write_formula(2, 1, '=2*3', None, 6)
page.write_formula(2, 2, '=NA()', None, '#N/A')
page.write_rich_string(2, 3, 'al', book.add_format({'bold': True}), 'tair'))";
        // The second has its strings in the cells.
        for (const char *options : {"{}", "{'constant_memory': True}"})
            QCOMPARE(Workbook::read(xlsx(cells, options)).pages.at(0).rows,
                     (Grid{{"0310", "0310", "29%", "1050", "64GB", "64000", "1.1250", "#DATE", "0"},
                           {},
                           {"", "6", "#N/A", "altair"}}));
    }

    void anOdsCellKeepsWhatItsFormatMeans()
    {
        const QString number = R"(office:value-type="float" office:value="%1")";
        const QString row = cell(number.arg(310), "<text:p>0310</text:p>")
                            + cell(R"(office:value-type="percentage" office:value="0.29")", "<text:p>29 %</text:p>")
                            + cell(number.arg(1050) + R"( table:number-columns-repeated="2")", "<text:p>1.050</text:p>")
                            + cell(number.arg(64), "<text:p>64 GB</text:p>")
                            + cell(R"(office:value-type="string")",
                                   "<office:annotation><text:p>ask</text:p></office:annotation><text:p>a<text:s/"
                                   "><text:span>b</text:span></text:p>")
                            + cell(R"(table:number-columns-repeated="16380")", "");
        const QString rest =
            R"(<table:table-row table:number-rows-repeated="1048570">)" + cell("", "") + "</table:table-row>";
        QCOMPARE(Workbook::read(ods("'<table:table-row>" + row + "</table:table-row>" + rest + "'")).pages.at(0).rows,
                 (Grid{{"0310", "29%", "1050", "1050", "64GB", "a b"}}));
    }

    void whatIsPastALimitOrDamagedIsRefused()
    {
        QVERIFY(Workbook::read(ods("' ' * 70_000_000")).error.contains("64 MiB"));
        const QString many = R"('<table:table-row table:number-rows-repeated="1000000">)"
                             + cell(R"(table:number-columns-repeated="16000")", "<text:p>x</text:p>")
                             + "</table:table-row>'";
        QVERIFY(Workbook::read(ods(many)).error.contains("more cells"));
        QVERIFY(Workbook::read(xlsx("").chopped(100)).error.contains("damaged"));
        QVERIFY(Workbook::read("\xD0\xCF\x11\xE0").error.contains(".xls"));
    }

    void theOnlySheetThatFitsIsTakenOrTheNamedOne()
    {
        const Folder folder;
        const QString path = folder.write("lsb.resources", "Begin Limit\nPROJECTS SLOTS\np 1\nEnd Limit\n");
        const QString more = "more = book.add_worksheet('%1'); more.write_row(0, 0, ['Project', 'Slots']); "
                             "more.write_row(1, 0, ['p', %2])\n";
        const QString first = "page.write(0, 0, 'Read me')\n" + more.arg("Q1").arg(5);
        QCOMPARE(runCli({"import", path, folder.write("one.xlsx", xlsx(first))}).exit, 0);
        QVERIFY(contentOf(path).contains("p 5"));
        const QString two = folder.write("two.xlsx", xlsx(first + more.arg("Q2").arg(6)));
        QVERIFY(runCli({"import", path, two}).errors.contains("Q1, Q2"));
        QCOMPARE(runCli({"import", path, two, "--sheet", "Q2"}).exit, 0);
        QVERIFY(contentOf(path).contains("p 6"));
    }
};

const bool workbookTest = registerTest<WorkbookTest>(__FILE__);

} // namespace lsb

#include "workbook_test.moc"
