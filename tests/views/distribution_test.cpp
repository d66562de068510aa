#include "tests/support/desk.h"

#include <QApplication>
#include <QClipboard>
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
};

const bool distributionTest = registerTest<DistributionTest>(__FILE__);

} // namespace lsb

#include "distribution_test.moc"
