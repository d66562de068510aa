#include "tests/support/desk.h"
#include "tests/support/lab.h"
#include "tests/support/testing.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QComboBox>
#include <QSpinBox>

namespace lsb {

namespace {

QByteArray pool(const QByteArray &type, const QByteArray &shares)
{
    return "Begin GuaranteedResourcePool\nNAME = p\nTYPE = " + type + "\nDISTRIBUTION = " + shares
           + "\nLOAN_POLICIES = QUEUES[all] IDLE_BUFFER[10%]\nEnd GuaranteedResourcePool\n";
}

/// What each class gets, and their sum.
QString totals(Desk &desk)
{
    constexpr int gets = 6;
    desk.settle();
    QStringList all;
    for (const TableRow &row : desk.find<Table>("shares")->rows())
        all << row.cells[gets].text;
    return all.join('/');
}

/// Each class with its guarantee in all pools, and where that comes from.
QString overview(Desk &desk)
{
    desk.settle();
    QStringList all;
    for (const TableRow &row : desk.find<Table>("classes")->rows())
        all << row.cells[0].text + ": " + row.cells[1].text + " from " + row.cells.back().text;
    return all.join("; ");
}

QByteArray byDay(const QByteArray &day, const QByteArray &night)
{
    return "#if time(8:00-18:00)\n" + day + "#else\n" + night + "#endif\n";
}

} // namespace

class DistributionTest : public QObject
{
    Q_OBJECT

private slots:
    void draggingAClassMovesTheExtras()
    {
        const QByteArray file = pool("slots", "[a,30%] [b, 10%] \\\n  [c,30%]");
        Desk desk(file);
        Desk::press("Ctrl+4");
        desk.fill(desk.find("size"), "93");
        QCOMPARE(totals(desk), "28/10/27/65");
        QVERIFY(desk.tableNamed("shares").contains("30%\t27.9\t27\t+1\t28"));
        QVERIFY(desk.tableNamed("shares").contains("70%\t65.1\t63\t+2\t65"));
        QVERIFY(desk.find<QLabel>("loan")->text().contains("10% (9 slots)"));
        QCOMPARE(desk.bytes(), file);

        auto *table = desk.find<Table>("shares");
        const auto at = [&](int row) { return table->visualRect(table->model()->index(row, 0)).center(); };
        QTest::mousePress(table->viewport(), Qt::LeftButton, {}, at(2));
        QTest::mouseRelease(table->viewport(), Qt::LeftButton, {}, at(1));
        QCOMPARE(desk.bytes(), pool("slots", "[a,30%] [c,30%] \\\n  [b, 10%]"));
        QCOMPARE(totals(desk), "28/28/9/65");
        Desk::press("Ctrl+Down");
        QCOMPARE(desk.bytes(), file);

        desk.window().files().open(desk.path());
        QCOMPARE(desk.find<QSpinBox>("size")->value(), 93);
        QCOMPARE(overview(desk), "a: 28 slots from p 28; b: 10 slots from p 10; c: 27 slots from p 27");
    }

    void aShareIsTypedInItsRowOrDraggedOnTheBar()
    {
        Desk desk(pool("slots", "[a, 30%] [b,20%] [c,5]"));
        Desk::press("Ctrl+4");
        desk.fill(desk.find("size"), "100");
        desk.find("shares")->setFocus();
        Desk::press("Home");
        Desk::type("40\n");
        QCOMPARE(desk.bytes(), pool("slots", "[a, 40%] [b,20%] [c,5]"));

        QWidget *bar = desk.find("shareBar");
        const auto at = [bar](int units) {
            return QPoint((bar->width() - space::tight) * units / 100, bar->height() / 2);
        };
        QTest::mousePress(bar, Qt::LeftButton, {}, at(40));
        QTest::mouseMove(bar, at(50));
        QCOMPARE(totals(desk), "50/10/5/65");
        QTest::mouseRelease(bar, Qt::LeftButton, {}, at(50));
        QCOMPARE(desk.bytes(), pool("slots", "[a, 50%] [b,10%] [c,5]"));
        QCOMPARE(desk.workspace().undoStack()->count(), 2);
    }

    void packagesAreCountedPerHost()
    {
        Desk desk(pool("package[slots=4:mem=1000]", "[a,50%] [b,20]"));
        Desk::press("Ctrl+4");
        desk.fill(desk.find("hosts"), "10");
        desk.fill(desk.find("slots"), "18");
        desk.fill(desk.find("memory"), "3500");
        QCOMPARE(totals(desk), "15/20/35");
        QVERIFY(desk.shownIn("lead").startsWith("Overcommitted by 5 packages"));
        desk.fill(desk.find("size"), "1000000000");
        QCOMPARE(totals(desk), "500,000,000/20/500,000,020");
    }

    void hostsSharesAndLimitsAreThoseOfOneTime()
    {
        const QByteArray day = "HOSTS = rack\nDISTRIBUTION = [s,25%] [t,10%]\n";
        const QByteArray limit = limitNamed("team", "USERS = optics\n" + byDay("SLOTS = 60\n", "SLOTS = 300\n"));
        Desk desk(poolNamed("p", byDay(day, "HOSTS = all\nDISTRIBUTION = [s,50%] [t,5%]\n")) + limit, labCluster());
        Desk::press("Ctrl+4");
        QWidget *page = desk.find("distribution");
        desk.fill(desk.find("moment", page), "12:00");
        QCOMPARE(totals(desk), "50/20/70");

        desk.find("branch", page)->setFocus();
        Desk::press("Down");
        QCOMPARE(desk.find<QLineEdit>("moment", page)->text(), "18:00");
        QCOMPARE(totals(desk), "200/20/220");
        QVERIFY(!desk.tableNamed("shares").contains("team"));
        QCOMPARE(overview(desk), "s: 200 slots from p 200; t: 20 slots from p 20");
        desk.find<Table>("shares")->setFocus();
        Desk::press("Home");
        Desk::press("Ctrl+Down");
        QCOMPARE(desk.bytes(), poolNamed("p", byDay(day, "HOSTS = all\nDISTRIBUTION = [t,5%] [s,50%]\n")) + limit);

        desk.fill(desk.find("moment", page), "8:00");
        QCOMPARE(desk.find<QComboBox>("branch", page)->currentIndex(), 0);
        QCOMPARE(totals(desk), "50/20/70");
    }

    void aSizeThatHangsOnTheZoneIsUncertainUntilThatIsNamed()
    {
        const QByteArray hosts = byDay("HOSTS = rack\n", "HOSTS = all\n").replace("18:00", "18:00 UTC");
        Desk desk(poolNamed("p", hosts + "DISTRIBUTION = [s,50%]\n"), labCluster());
        Desk::press("Ctrl+4");
        desk.fill(desk.find("moment", desk.find("distribution")), "22:00");
        QCOMPARE(overview(desk), "s: ≈ 100 slots from p 100");
        desk.session().setClusterZone(QTimeZone::utc());
        QCOMPARE(overview(desk), "s: 200 slots from p 200");
    }

    void poolsOfOtherTimesAreNotAddedUp()
    {
        Desk desk(byDay(poolNamed("day", "HOSTS = n1\nDISTRIBUTION = [s,10]\n"),
                        poolNamed("night", "HOSTS = rack\nDISTRIBUTION = [s,70]\n"))
                      + poolNamed("rest", "DISTRIBUTION = [s,50%]\n"),
                  labCluster());
        desk.select("day");
        Desk::press("Ctrl+4");
        QWidget *page = desk.find("distribution");
        desk.fill(desk.find("moment", page), "12:00");
        QCOMPARE(overview(desk), "s: 160 slots from day 10, rest 150");

        desk.select("night");
        QCOMPARE(desk.find<QLineEdit>("moment", page)->text(), "18:00");
        QCOMPARE(overview(desk), "s: 170 slots from night 70, rest 100");

        desk.fill(desk.find("moment", page), "9:00");
        QCOMPARE(desk.shownIn("lead"), "This pool does not hold at the chosen time.");
        QVERIFY(!page->findChild<Table *>("shares")->isVisible());
    }
};

const bool distributionTest = registerTest<DistributionTest>(__FILE__);

} // namespace lsb

#include "distribution_test.moc"
