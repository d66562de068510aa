#include "model/cluster/clusterfiles.h"
#include "tests/support/desk.h"

#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QTest>
#include <QTextBrowser>

namespace lsb {

namespace {

QByteArray limit(const QByteArray &name, const QByteArray &lines = "USERS = u\nSLOTS = 1\n")
{
    return "Begin Limit\nNAME = " + name + '\n' + lines + "End Limit\n";
}

QStringList outlineOf(Desk &desk)
{
    desk.settle();
    const QAbstractItemModel *model = desk.find<QTableView>("outline")->model();
    QStringList titles;
    for (int row = 0; row < model->rowCount(); ++row)
        titles << model->index(row, 0).data().toString();
    return titles;
}

} // namespace

class FrameTest : public QObject
{
    Q_OBJECT

private slots:
    void theTextIsRememberedForEachViewAndComesForALine()
    {
        Desk desk(example());
        QVERIFY(!desk.text()->isVisible());
        Desk::press("Ctrl+E");
        QVERIFY(desk.text()->isVisible());
        Desk::press("Ctrl+3");
        QVERIFY(!desk.text()->isVisible());
        Desk::press("Ctrl+F");
        QVERIFY(desk.text()->isVisible());
        Desk::press("Ctrl+2");
        QVERIFY(!desk.text()->isVisible());
        Desk::press("Ctrl+3");
        QVERIFY(desk.text()->isVisible());
    }

    void theProblemsStayOneLineDuringTyping()
    {
        Desk desk(limit("a"), {{"lsf.conf", ""}});
        desk.enterText();
        const QRect before = desk.text()->geometry();
        QCOMPARE(desk.find<QLabel>("counts")->text(), "No findings");
        desk.window().workbench().text().goToLine(4);
        Desk::type("MEM = 1GB\n");
        desk.settle();
        QCOMPARE(desk.text()->geometry(), before);
        QVERIFY(!desk.window().workbench().problems().isVisible());
        QVERIFY(desk.find<QLabel>("nearest")->text().startsWith("Line 4: "));
        desk.click(desk.find("nearestFix"));
        QVERIFY(desk.bytes().contains("MEM = 1024\n"));
    }

    void bannersAreHeadingsThatOutliveTheirEntries()
    {
        const QByteArray banner = "##########\n# QUOTAS\n##########\n";
        Desk desk(limit("a") + '\n' + banner + "# CHG-7\n" + limit("b") + "# ---- old ones ----\n" + limit("c"));
        QCOMPARE(outlineOf(desk), (QStringList{"a", "QUOTAS", "b", "old ones", "c"}));
        desk.fill(desk.find("filter"), "chg-7", false);
        QVERIFY(outlineOf(desk).endsWith("b") && outlineOf(desk).contains("QUOTAS"));
        desk.select("b");
        Desk::press("Del");
        QCOMPARE(desk.bytes(), limit("a") + '\n' + banner + "# ---- old ones ----\n" + limit("c"));
        QCOMPARE(desk.session().selectedEntry()->name, "c");
    }

    void entriesAreCopiedToAnotherWindow()
    {
        Desk source("#if time(8-18)\n#else\nBegin Limit\nNAME SLOTS\n# why\na 1\nb 2\nc 3\nEnd Limit\n#endif\n");
        source.select("a");
        Desk::press("Shift+Down");
        Desk::press("Ctrl+C");
        Desk target(limit("a").replace("\n", "\r\n"));
        target.select("a");
        target.answer("Keep both");
        Desk::press("Ctrl+V");
        QByteArray expected =
            limit("a") + "\n#if !time(8-18)\nBegin Limit\nNAME SLOTS\n# why\na_2 1\nb 2\nEnd Limit\n#endif\n";
        QCOMPARE(target.bytes(), expected.replace("\n", "\r\n"));
    }

    void theOverviewFitsAndEditsSeveralValuesInOneCell()
    {
        Desk desk(example());
        desk.select("short_per_user");
        Desk::press("Ctrl+2");
        desk.settle();
        auto *table = desk.find<QTableView>("LimitTable");
        QCOMPARE(table->horizontalScrollBar()->maximum(), 0);
        for (const char *typed : {"chip / short gui\n", "50/200\n"}) {
            Desk::press("Right");
            Desk::press("F2");
            Desk::type(typed);
            desk.settle();
        }
        QCOMPARE(desk.bytes(), example()
                                   .replace("chip ~intern\nQUEUES   = short", "chip\nQUEUES   = short gui")
                                   .replace("= 40\n", "= 50\n")
                                   .replace("= 160\n", "= 200\n"));
        QCOMPARE(table->currentIndex().data(), "50 / 200 slots");
    }

    void theReviewCountsChangesAndKnowsARename()
    {
        Desk desk(limit("a") + '\n' + limit("b", "SLOTS = 2\n"));
        desk.fill(desk.find<QLineEdit>({}, desk.field("NAME")), "first");
        QTRY_COMPARE(desk.window().findChild<QAction *>("review")->iconText(), "Review 1 change");
        desk.trigger("review");
        QVERIFY(desk.shownIn("reviewTitle").startsWith("1 change to"));
        const QString meaning = desk.tableNamed("impact");
        QVERIFY2(meaning.contains("No effect") && meaning.contains("only its name changes"), qPrintable(meaning));
    }

    void laterStartsOfferTheFileOfThisMachine()
    {
        const Folder folder;
        const QString own = folder.write("batch/c1/configdir/lsb.resources", limit("own"));
        folder.write("conf/lsf.conf", "LSB_CONFDIR=" + folder.filePath("batch").toUtf8() + '\n');
        qputenv("LSF_ENVDIR", folder.filePath("conf").toUtf8());
        {
            MainWindow first;
            first.show();
            first.welcome();
            QVERIFY(first.files().isExample() && first.findChild<QWidget *>("exampleNotice")->isVisible());
            first.close();
        }
        MainWindow later;
        later.show();
        later.welcome();
        const auto buttonForOwn = [&]() -> QToolButton * {
            const auto all = later.findChild<QWidget *>("start")->findChildren<QToolButton *>();
            const auto found = std::ranges::find(all, own, &QWidget::accessibleName);
            return found == all.end() ? nullptr : *found;
        };
        QTRY_VERIFY(buttonForOwn());
        QTest::mouseClick(buttonForOwn(), Qt::LeftButton);
        QCOMPARE(later.session().workspace().root()->path(), own);
        QVERIFY(later.workbench().isVisible());
        QVERIFY2(later.windowTitle().contains("c1/configdir –"), qPrintable(later.windowTitle()));
    }

    void theGuideIsBuiltIn()
    {
        Desk desk("");
        Desk::press("F1");
        const QString text = desk.find<QTextBrowser>({}, desk.find("guide"))->toPlainText();
        QVERIFY(text.contains("Ctrl+L") && !text.contains("]("));
    }
};

const bool frameTest = registerTest<FrameTest>(__FILE__);

} // namespace lsb

#include "frame_test.moc"
