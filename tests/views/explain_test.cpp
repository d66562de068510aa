#include "tests/support/desk.h"
#include "views/explain/matrixmodel.h"
#include "views/problems/fixmenu.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QSpinBox>

namespace lsb {

class ExplainTest : public QObject
{
    Q_OBJECT

private slots:
    void theExampleExplainsAJob()
    {
        Desk desk("");
        desk.window().files().openExample();
        desk.settle();
        QCOMPARE(ruleIds(desk.session().snapshot()), QStringList());
        QCOMPARE(desk.find<QToolButton>("cluster")->text(), "heron: 8 files");
        Desk::press("Ctrl+5");
        desk.fill(desk.find("job"), "ada");
        desk.fill(desk.find("job"), "short");

        desk.fill(desk.find("job"), "n07");
        desk.fill(desk.find("moment"), "14");
        desk.click(desk.find("copyAnswer"));
        const QString answer = QApplication::clipboard()->text();
        QVERIFY2(answer.contains("40 slots, personal. ada is in chip.")
                     && answer.contains("Slots: 40 slots, by “short_per_user”"),
                 qPrintable(answer));
    }

    void poolSizesComeFromTheFilesOrFromBhosts()
    {
        Desk desk("");
        desk.window().files().openExample();
        desk.settle();
        desk.select("farm");
        Desk::press("Ctrl+4");
        QCOMPARE(desk.find<QSpinBox>("size")->value(), 31 * 48);
        desk.expect([](QWidget *dialog) {
            dialog->findChild<QPlainTextEdit *>("report")->setPlainText(
                "HOST_NAME STATUS JL/U MAX\nn01 ok - 93\nn02 unreach - 48\n");
            dialog->findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Ok)->click();
        });
        desk.click(desk.find("hostsOfPool"));
        QCOMPARE(desk.find<QSpinBox>("size")->value(), 93);
        QVERIFY(desk.find<QLabel>("origin")->text().contains("bhosts"));
    }

    void usesAreFoundThroughGroups()
    {
        Desk desk("");
        desk.window().files().openExample();
        desk.settle();
        desk.trigger("findUses");
        QWidget *uses = desk.find("uses");
        QTest::keyClicks(desk.find<QLineEdit>({}, uses), "olga");
        auto *list = desk.find<QTableView>({}, uses);
        QCOMPARE(list->model()->rowCount(), 2);
        QVERIFY(list->model()->index(1, 3).data().toString().startsWith("lsb.users:"));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, {10, 10});
        QVERIFY(uses->isVisible());
        QCOMPARE(desk.session().selectedEntry()->name, "training");
    }

    void aChangedSiblingAndALiveCopyAreNoticed()
    {
        const QByteArray file = "Begin Limit\nNAME = a\nQUEUES = q\nSLOTS = 1\nEnd Limit\n";
        Desk desk(file, {{"lsb.queues", ""}, {"lsf.conf", "LSF_LIVE_CONFDIR=live\n"}});
        QCOMPARE(ruleIds(desk.session().snapshot()), QStringList{"unknown-queue"});
        QCOMPARE(desk.find<QToolButton>("unit")->text(), "Memory in MB");
        desk.folder().write("lsb.queues", "Begin Queue\nQUEUE_NAME = q\nEnd Queue\n");
        const QString copy =
            desk.folder().write("live/lsbatch/c/configdir/lsb.resources", QByteArray(file).replace("= 1", "= 2"));
        QTRY_COMPARE(ruleIds(desk.session().snapshot()), QStringList{"live-copy"});
        desk.settle();
        desk.click(desk.find("liveCopy")->findChildren<QPushButton *>().front());
        QVERIFY(desk.tableNamed("impact").contains("2 → 1 slot"));
        desk.click(desk.find("liveCopy")->findChildren<QPushButton *>().back());
        QCOMPARE(desk.workspace().root()->path(), copy);
        QCOMPARE(ruleIds(desk.session().snapshot()), QStringList());
        QCOMPARE(desk.session().snapshot().cluster->files.size(), 2U);
    }

    void theCapsOfOtherFilesAndTheirBarsAreShown()
    {
        Desk desk("", {{"lsb.queues", "Begin Queue\nQUEUE_NAME = q\nQJOB_LIMIT = 20\nUSERS = kim\nEnd Queue\n"},
                       {"lsb.users", ""}});
        Desk::press("Ctrl+5");
        desk.fill(desk.find("job"), "lou");
        desk.fill(desk.find("job"), "q");
        QVERIFY(desk.shownIn("reasons").startsWith("The queue bars this user by its USERS (lsb.queues:4)."));
        desk.click(desk.find("allCeilings"));
        desk.fill(desk.find("job"), "kim");
        desk.fill(desk.find("job"), "q");
        QCOMPARE(desk.shownIn("ceiling"), "20 slots");
        QCOMPARE(desk.shownIn("heldBy"), "Held by QJOB_LIMIT of q in lsb.queues.");
    }

    void aFindingOpensItsRule()
    {
        Desk desk("Begin Limit\nNAME = a\nUSERS = u\nSLOTS = 1\nSLOTS = 2\nEnd Limit\n");
        Desk::press("F8");
        QString basis;
        QString example;
        desk.expect([&](QWidget *dialog) {
            basis = desk.find<QLabel>("basis", dialog)->text();
            example = desk.find<QPlainTextEdit>("right", dialog)->toPlainText();
            dialog->close();
        });
        const Finding &finding = desk.session().snapshot().findings.front();
        remediesFor(desk.session(), finding, &desk.window()).back().run();
        QVERIFY(basis.contains("open relatives"));
        QCOMPARE(example, "Begin Limit\nNAME = a\n#if time(8-18)\nSLOTS = 1\n#else\nSLOTS = 2\n#endif\nEnd Limit");
    }

    void oneAnswerLeadsAndWhatWaitsForAHostIsFolded()
    {
        Desk desk("");
        desk.window().files().openExample();
        desk.settle();
        Desk::press("Ctrl+5");
        desk.fill(desk.find("job"), "mara");
        desk.fill(desk.find("job"), "normal");
        QCOMPARE(desk.shownIn("ceiling"), "500 slots");
        QCOMPARE(desk.shownIn("heldBy"), "Held by “tapeout”.");
        const TableRows &rows = desk.find<Table>("verdicts")->rows();
        QCOMPARE(rows.front().kind, TableRow::Kind::Marked);
        const auto waiting =
            std::ranges::find(rows, QString("2 more limits may apply. Enter a host."), &TableRow::text);
        QVERIFY(waiting != rows.end() && !waiting->isUnfolded);
    }

    void theMatrixUnfoldsExplainsAndGrantsAnException()
    {
        const QByteArray file = "Begin Limit\nNAME = each\nPER_USER = all ~bo\nSLOTS = 40\nEnd Limit\n\n"
                                "Begin Limit\nNAME = host\nPER_HOST = all\nSLOTS = 2\nEnd Limit\n";
        Desk desk(file, {{"lsb.users", "Begin UserGroup\nGROUP_NAME GROUP_MEMBER\nteam (al bo)\nEnd UserGroup\n"},
                         {"lsb.queues", "Begin Queue\nQUEUE_NAME = q\nEnd Queue\nBegin Queue\nQUEUE_NAME = r\nUSERS = "
                                        "team\nQJOB_LIMIT = 7\nEnd Queue\n"}});
        Desk::press("Ctrl+5");
        auto *table = desk.find<QTableView>("matrix");
        const QAbstractItemModelTester tester(table->model());
        const auto cells = [table] {
            QStringList texts;
            for (int cell = 0; cell < 3 * table->model()->rowCount(); ++cell)
                texts << table->model()->index(cell / 3, cell % 3).data().toString();
            return texts.join('|');
        };
        const auto clickCell = [table](int row) {
            QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                              table->visualRect(table->model()->index(row, 1)).center());
        };
        QTRY_COMPARE(cells(), "40|40|7|40|40|");
        QVERIFY(table->model()->index(0, 1).data(MatrixModel::VariesRole).toBool());
        QVERIFY(!table->model()->index(0, 2).data(MatrixModel::VariesRole).toBool());
        clickCell(0);
        QCOMPARE(cells(), "40|40|7|40|40|7|no limit|no limit|7|40|40|");
        clickCell(1);
        desk.settle();
        QCOMPARE(desk.shownIn("ceiling"), "40 slots");

        desk.expect([&](QWidget *dialog) {
            Desk::type("90");
            desk.fill(desk.find("reason", dialog), "CHG-1");
        });
        desk.click(desk.find("grant"));
        QVERIFY(desk.bytes().contains("PER_USER = all ~bo ~al\n")
                && desk.bytes().contains(" # CHG-1\nNAME = grant_al\n"));
        desk.click(desk.find("allCeilings"));
        QTRY_COMPARE(cells(), "90|90|7|90|90|7|no limit|no limit|7|40|40|");
        desk.choose(desk.find<Segmented>("matrixCounting"), 1);
        QTRY_COMPARE(cells(), "no limit|no limit|7|no limit|no limit|7");
        desk.select("grant_al");
        desk.trigger("delete");
        QCOMPARE(desk.bytes(), file);
    }
};

const bool explainTest = registerTest<ExplainTest>(__FILE__);

} // namespace lsb

#include "explain_test.moc"
