#include "model/edit/batch/sheet.h"
#include "model/sheets/workbook.h"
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
QByteArray ods(const QString &rows, const QString &styles = {})
{
    const Folder folder;
    const QString head = R"(<office:document-content xmlns:office="o" xmlns:table="t" xmlns:text="x" xmlns:style="s">)"
                         + styles + R"(<table:table table:name="Quota">)";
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

/// The same archive with a text replaced in the names and the contents of all its parts.
QByteArray replacedIn(const QByteArray &book, const QString &old, const QString &fresh)
{
    const Folder folder;
    const QString script = "import sys, zipfile\n_, a, b, old, new = sys.argv\n"
                           "with zipfile.ZipFile(a) as a, zipfile.ZipFile(b, 'w') as b:\n for name in a.namelist():\n"
                           "  b.writestr(name.replace(old, new), a.read(name).decode().replace(old, new))";
    runProgram("/usr/bin/python3", {"-c", script, folder.write("a", book), folder.filePath("b"), old, fresh});
    return contentOf(folder.filePath("b"));
}

constexpr auto quotas =
    "Begin Limit\nNAME PROJECTS QUEUES SLOTS MEM\nps p short 1 1\npl p long 2 1\nl - long 500 1\nEnd Limit\n";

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
                     (Grid{{"0310", "0310", "29%", "1050", "64GB", "#FORMAT", "1.1250", "#DATE", "0"},
                           {},
                           {"", "#FORMULA", "#FORMULA", "altair"}}));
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

    void aWorkbookIsImportedAsItShows_data()
    {
        QTest::addColumn<QByteArray>("book");
        // The rows that change, or nothing for a refusal.
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<QString>("said");
        const auto add = [](const char *title, const QByteArray &book, const QStringList &rows, const char *said) {
            QTest::newRow(title) << book << rows << said;
        };
        const QString named = "page.write_row(0, 0, ['NAME', 'SLOTS', 'MEM']); page.write(1, 0, 'ps')\n";
        const auto inFormat = [&](int column, const QString &format) {
            return xlsx(named + QString("page.write(1, %1, 64, book.add_format(%2))").arg(column).arg(format));
        };
        const QByteArray formula = xlsx(named + "page.write_formula(1, 1, '=2*3', None, 6)");
        add("never calculated", formula, {}, "cell B2 has not been calculated");
        add("calculated", replacedIn(formula, R"(fullCalcOnLoad="1")", ""), {"ps p short 6 1"}, "");
        add("merged",
            xlsx("page.write_row(0, 0, ['PROJECTS', 'QUEUES', 'SLOTS']); page.merge_range('A2:A3', 'p')\n"
                 "page.write_column(1, 1, ['short', 'long']); page.merge_range('C2:C3', 9)"),
            {"ps p short 9 1", "pl p long 9 1"}, "");
        add("a unit in an accounting format", inFormat(2, R"({'num_format': '_-* #,##0\\ "G"_-;\\-* 0'})"),
            {"ps p short 1 65536"}, "");
        add("text that is no unit", inFormat(1, R"({'num_format': '0" k"'})"), {}, "64k");
        add("a unit that hangs on the size", inFormat(2, R"({'num_format': '[>9]0"GB";0"MB"'})"), {},
            "format of cell C2");
        add("a date of another edition", inFormat(1, "{'num_format': 31}"), {}, "Cell B2 shows a date");
        add("struck out", inFormat(1, "{'font_strikeout': True}"), {}, "Cell B2 is struck out");
        add("a footnote", xlsx(named + "page.write_rich_string(1, 1, '200', book.add_format({'font_script': 1}), '1')"),
            {}, "Cell B2 has raised");
        const QString two = named + "page.write_row(1, 1, [7, 8]); page.write_row(2, 0, ['pl', 9, 9])\n";
        add("a hidden row", xlsx(two + "page.set_row(2, None, None, {'hidden': True})"), {"ps p short 7 8"},
            "Hidden rows are left out: 3.");
        add("a hidden amount", xlsx(two + "page.set_column(1, 1, None, None, {'hidden': True})"),
            {"ps p short 1 8", "pl p long 2 9"}, "Hidden columns are left out: B.");
        add("only hidden amounts", xlsx(two + "page.set_column(1, 2, None, None, {'hidden': True})"), {},
            "are hidden: B and C");
        add("hidden names", xlsx(two + "page.set_column(0, 0, None, None, {'hidden': True})"), {},
            "Column A is hidden");
        add("a hidden sheet", xlsx(two + "book.add_worksheet('Notes').activate(); page.hide()"), {},
            "Only a hidden sheet");
        add("a part of another name", replacedIn(xlsx(two), "workbook.xml", "workbook2.xml"),
            {"ps p short 7 8", "pl p long 9 9"}, "");
        add("binary", replacedIn(xlsx(two), "workbook.xml", "workbook.bin"), {}, ".xlsb");

        const auto text = [](const QString &content, const QString &attributes = {}) {
            return cell(attributes, "<text:p>" + content + "</text:p>");
        };
        const auto row = [](const QString &cells, const QString &attributes = {}) {
            return "<table:table-row " + attributes + '>' + cells + "</table:table-row>";
        };
        const QString head = "'" + row(text("PROJECTS") + text("QUEUES") + text("MEM"));
        const QString first =
            row(text("p", R"(table:number-rows-spanned="2")") + text("short")
                + text("64 G", R"(office:value-type="float" office:value="64" table:style-name="c")"));
        const QString second = "<table:covered-table-cell/>" + text("long") + text("5");
        add("merged in .ods", ods(head + first + row(second) + "'"), {"ps p short 1 65536", "pl p long 2 5"}, "");
        add("filtered in .ods", ods(head + first + row(second, R"(table:visibility="filter")") + "'"),
            {"ps p short 1 65536"}, "Hidden rows");
        add("struck out in .ods",
            ods(head + first + "'", R"(<style:style style:name="c"><style:text-properties )"
                                    R"(style:text-line-through-style="solid"/></style:style>)"),
            {}, "Cell C2 is struck out");
    }

    void aWorkbookIsImportedAsItShows()
    {
        QFETCH(QByteArray, book);
        QFETCH(QStringList, rows);
        QFETCH(QString, said);
        const Folder folder;
        const QString path = folder.write("lsb.resources", quotas);
        const Outcome outcome = runCli({"import", path, folder.write("book", book), "--unit", "MB"});
        QVERIFY2(outcome.errors.contains(said), qPrintable(outcome.errors));
        QCOMPARE(outcome.exit == 0, !rows.isEmpty());
        QStringList changed = QString(contentOf(path)).split('\n');
        changed.removeIf([](const QString &line) { return QString(quotas).split('\n').contains(line); });
        QCOMPARE(changed, rows);
    }

    void anEscapedUnderscoreIsDecoded()
    {
        QCOMPARE(Workbook::read(xlsx("page.write(0, 0, 'a_x0041_b')")).pages.at(0).rows, (Grid{{"a_x0041_b"}}));
    }

    void whatIsPastALimitOrDamagedIsRefused()
    {
        QVERIFY(Workbook::read(ods("' ' * 70_000_000")).error.contains("64 MiB"));
        const QString many = R"('<table:table-row table:number-rows-repeated="1000000">)"
                             + cell(R"(table:number-columns-repeated="16000")", "<text:p>x</text:p>")
                             + "</table:table-row>'";
        QVERIFY(Workbook::read(ods(many)).error.contains("more cells"));
        QVERIFY(Workbook::read(ods("'<a>' * 3_000_000")).error.contains("nested deeper"));
        const Folder folder;
        QCOMPARE(runCli({"import", folder.write("f", ""), folder.write("many.ods", ods(many))}).exit, 2);
        QVERIFY(Workbook::read(replacedIn(ods("'<encryption-data/>'"), "content.xml", "META-INF/manifest.xml"))
                    .error.contains("password"));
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
