#include "tests/support/desk.h"
#include "tests/support/lab.h"
#include "tests/support/testing.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QSpinBox>

namespace lsb {

namespace {

QByteArray pool(const QByteArray &type, const QByteArray &shares)
{
    return "Begin GuaranteedResourcePool\nNAME = p\nTYPE = " + type + "\nDISTRIBUTION = " + shares
           + "\nLOAN_POLICIES = QUEUES[all] IDLE_BUFFER[10%]\nEnd GuaranteedResourcePool\n";
}

QString totals(Desk &desk)
{
    desk.settle();
    const QAbstractItemModel *model = desk.find<QTableView>("shares")->model();
    QStringList all;
    for (int row = 0; row < model->rowCount(); ++row)
        all << model->index(row, 2).data().toString();
    return all.join('/');
}

QString overview(Desk &desk)
{
    desk.find("overview")->setFocus();
    Desk::press("Ctrl+C");
    return QApplication::clipboard()->text().section('\n', 1);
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
        QCOMPARE(totals(desk), "28/10/27/28");
        QVERIFY(desk.find<QLabel>("loan")->text().contains("10% (9 slots)"));
        QCOMPARE(desk.bytes(), file);

        auto *table = desk.find<QTableView>("shares");
        const auto at = [&](int row) { return table->visualRect(table->model()->index(row, 0)).center(); };
        QTest::mousePress(table->viewport(), Qt::LeftButton, {}, at(2));
        QTest::mouseRelease(table->viewport(), Qt::LeftButton, {}, at(1));
        QCOMPARE(desk.bytes(), pool("slots", "[a,30%] [c,30%] \\\n  [b, 10%]"));
        QCOMPARE(totals(desk), "28/28/9/28");
        Desk::press("Ctrl+Down");
        QCOMPARE(desk.bytes(), file);

        desk.window().files().open(desk.path());
        QCOMPARE(desk.find<QSpinBox>("size")->value(), 93);
        desk.find("overview")->setFocus();
        Desk::press("Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), "Guarantee pool\tSize\ta\tb\tc\np\t93 slots\t28\t10\t27\n");
    }

    void packagesAreCountedPerHost()
    {
        Desk desk(pool("package[slots=4:mem=1000]", "[a,50%] [b,20]"));
        Desk::press("Ctrl+4");
        desk.fill(desk.find("hosts"), "10");
        desk.fill(desk.find("slots"), "18");
        desk.fill(desk.find("memory"), "3500");
        QCOMPARE(totals(desk), "15/20/5");
        QCOMPARE(desk.find<QLabel>("problem")->text(), "Overcommitted by 5 packages.");
        desk.fill(desk.find("size"), "1000000000");
        QCOMPARE(totals(desk), "500,000,000/20/499,999,980");
    }

    void hostsSharesAndLimitsAreThoseOfOneTime()
    {
        const QByteArray day = "HOSTS = rack\nDISTRIBUTION = [s,25%] [t,10%]\n";
        const QByteArray limit = limitNamed("team", "USERS = optics\n" + byDay("SLOTS = 60\n", "SLOTS = 300\n"));
        Desk desk(poolNamed("p", byDay(day, "HOSTS = all\nDISTRIBUTION = [s,50%] [t,5%]\n")) + limit, labCluster());
        Desk::press("Ctrl+4");
        QWidget *page = desk.find("distribution");
        desk.fill(desk.find("moment", page), "12:00");
        QCOMPARE(totals(desk), "50/20/130");

        desk.find("branch", page)->setFocus();
        Desk::press("Down");
        QCOMPARE(desk.find<QLineEdit>("moment", page)->text(), "18:00");
        QCOMPARE(totals(desk), "200/20/180");
        QVERIFY(!tableText(*desk.find<QTableView>("shares")).contains("team"));
        QVERIFY(overview(desk).endsWith("\t400 slots\t200\t20\n"));
        desk.find<QTableView>("shares")->setFocus();
        desk.find<QTableView>("shares")->selectRow(0);
        Desk::press("Ctrl+Down");
        QCOMPARE(desk.bytes(), poolNamed("p", byDay(day, "HOSTS = all\nDISTRIBUTION = [t,5%] [s,50%]\n")) + limit);

        desk.fill(desk.find("moment", page), "8:00");
        QCOMPARE(desk.find<QComboBox>("branch", page)->currentIndex(), 0);
        QCOMPARE(totals(desk), "50/20/130");
    }

    void aSizeThatHangsOnTheZoneIsUncertainUntilThatIsNamed()
    {
        const QByteArray hosts = byDay("HOSTS = rack\n", "HOSTS = all\n").replace("18:00", "18:00 UTC");
        Desk desk(poolNamed("p", hosts + "DISTRIBUTION = [s,50%]\n"), labCluster());
        Desk::press("Ctrl+4");
        desk.fill(desk.find("moment", desk.find("distribution")), "22:00");
        QCOMPARE(overview(desk), "p\t200 slots (uncertain)\t≈ 100\n");
        desk.session().setClusterZone(QTimeZone::utc());
        QCOMPARE(overview(desk), "p\t400 slots\t200\n");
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
        QVERIFY(overview(desk).endsWith("\tNot at this time\t\nrest\t300 slots\t150\nTotal\tslots\t160\n"));

        desk.select("night");
        QCOMPARE(desk.find<QLineEdit>("moment", page)->text(), "18:00");
        QVERIFY(overview(desk).endsWith("\t200 slots\t70\nrest\t200 slots\t100\nTotal\tslots\t170\n"));

        desk.fill(desk.find("moment", page), "9:00");
        QCOMPARE(desk.find<QLabel>("problem")->text(), "This pool does not hold at the chosen time.");
        QVERIFY(!page->findChild<QTableView *>("shares")->isVisible());
    }
};

const bool distributionTest = registerTest<DistributionTest>(__FILE__);

} // namespace lsb

#include "distribution_test.moc"
