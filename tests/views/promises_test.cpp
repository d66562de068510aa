#include "tests/support/desk.h"
#include "tests/support/formfilling.h"
#include "tests/support/lab.h"
#include "views/common/segmented.h"
#include "views/text/texteditor.h"

#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QTest>

namespace lsb {
namespace {

QByteArray quota(int slotCount)
{
    return limitNamed("team", "USERS = optics\nSLOTS = " + QByteArray::number(slotCount) + '\n');
}

void selectLastRow(Desk &desk)
{
    desk.selectRow(desk.find<QTableView>("outline")->model()->rowCount() - 1);
}

void pickFromMenu(Desk &desk, const QString &button, Qt::Key key)
{
    desk.expect([key](QWidget *menu) { QTest::keyClick(menu, key); });
    desk.click(desk.find(button));
}

} // namespace

class PromisesTest : public QObject
{
    Q_OBJECT

private slots:
    void anExpectationIsAddedAndFilledInItsForm()
    {
        Desk desk(quota(60), labCluster());
        desk.pick("addExpectation");
        Desk::type("optics");
        Desk::press("Return");
        desk.fill(desk.field("AMOUNT"), "70");
        desk.fill(desk.field("REMARK"), "CHG-1");
        QCOMPARE(desk.bytes(), quota(60) + "\n# lsbedit: expect USERS=optics SLOTS >= 70  # CHG-1\n");
        QCOMPARE(ruleIds(desk.session().snapshot()), QStringList{"broken-expectation"});
        desk.choose(desk.find<QComboBox>({}, desk.field("RELATION")), 1);
        desk.choose(desk.find<Segmented>("counting", desk.field("USERS")), 1);
        desk.choose(desk.find<QComboBox>({}, desk.field("MEASURE")),
                    desk.find<QComboBox>({}, desk.field("MEASURE"))->findData("JOBS"));
        QCOMPARE(desk.bytes(), quota(60) + "\n# lsbedit: expect PER_USER=optics JOBS <= 70  # CHG-1\n");
        QCOMPARE(ruleIds(desk.session().snapshot()), QStringList());
        desk.trigger("delete");
        QCOMPARE(desk.bytes(), quota(60));
    }

    void eachConsumerAndTheTimesGoIntoTheLine()
    {
        for (const KeySpec &key : keysOf(SectionKind::Expectation)) {
            if (!key.isConsumer() && key.key != Key::TimeWindow)
                continue;
            Desk desk("# lsbedit: expect SLOTS >= 1\n");
            selectLastRow(desk);
            enterValue(desk, key, key.isConsumer() ? "ada ben" : "8:00-18:00");
            const QByteArray statement =
                key.isConsumer() ? key.name().toUtf8() + "=(ada ben) SLOTS >= 1" : "SLOTS >= 1 during 8:00-18:00";
            QCOMPARE(desk.bytes(), "# lsbedit: expect " + statement + '\n');
        }
    }

    void anAnswerAndACellAreKept()
    {
        Desk desk(quota(60), labCluster());
        Desk::press("Ctrl+5");
        desk.settle();
        auto *matrix = desk.find<QTableView>("matrix");
        desk.reach(matrix);
        matrix->setCurrentIndex(matrix->model()->index(0, 0));
        pickFromMenu(desk, "keepCell", Qt::Key_M);
        QCOMPARE(desk.bytes(), quota(60) + "\n# lsbedit: expect PER_USER=optics SLOTS <= 60\n");
        Desk::press("Ctrl+5");
        for (const char *name : {"optics", "short"})
            desk.fill(desk.find("job"), name);
        desk.settle();
        pickFromMenu(desk, "keepAnswer", Qt::Key_L);
        QVERIFY(desk.bytes().endsWith("<= 60\n# lsbedit: expect USERS=optics QUEUES=short SLOTS >= 60\n"));
    }

    void aBreakIsToldAndFixed()
    {
        const QByteArray expectation = "# lsbedit: expect USERS=optics SLOTS >= 60\n";
        Desk desk(quota(60) + expectation, labCluster());
        desk.enterText();
        desk.text()->find("60");
        Desk::type("50");
        desk.settle();
        Desk::press("Ctrl+R");
        QVERIFY(desk.tableNamed("impact").contains("is now broken"));
        Desk::press("Escape");
        selectLastRow(desk);
        desk.settle();
        desk.expect([&](QWidget *dialog) { desk.click(desk.find("apply", dialog)); });
        desk.click(desk.find<QToolButton>("fix"));
        QCOMPARE(desk.bytes(), quota(60) + expectation);
    }

    void aStudentGetsMoreWithNoOtherFile()
    {
        const QByteArray file = limitNamed("students", "PER_USER = students\nSLOTS = 8\n");
        Desk desk(file);
        desk.expect([&](QWidget *dialog) {
            desk.fill(desk.find("user", dialog), "mia", false);
            desk.fill(desk.find("amount", dialog), "16", false);
            auto *groups = dialog->findChild<QListWidget *>("groups");
            QTRY_VERIFY(groups->isVisible());
            QVERIFY(!desk.find("apply", dialog)->isEnabled());
            desk.reach(groups);
            groups->setCurrentRow(0);
            Desk::press("Space");
            QTRY_VERIFY(desk.find<QLabel>("conclusion", dialog)->text().contains("becomes 16 slots"));
            desk.click(desk.find("apply", dialog));
        });
        desk.trigger("task-grant");
        QVERIFY(desk.bytes().contains("PER_USER = students ~mia\n")
                && desk.bytes().contains("PER_USER = mia\nSLOTS = 16\n"));

        Desk::press("Ctrl+2");
        desk.settle();
        QCOMPARE(desk.find<QTableView>("LimitTable")->model()->rowCount(), 1);
        const QByteArray lastDay = desk.session().today().addDays(28).toString(Qt::ISODate).toUtf8();
        desk.expect([&](QWidget *dialog) { desk.click(desk.find("apply", dialog)); });
        desk.click(desk.find("extendGrant"));
        QTRY_COMPARE(desk.bytes().count(lastDay), 2);
        desk.click(desk.find("endGrant"));
        QTRY_COMPARE(desk.bytes(), file);
    }

    void aSharedLimitIsRaisedOnlyOnRequest()
    {
        Desk desk(quota(60), labCluster());
        desk.expect([&](QWidget *dialog) {
            desk.fill(desk.find("user", dialog), "a", false);
            desk.fill(desk.find("amount", dialog), "90", false);
            auto *shared = dialog->findChild<QCheckBox *>("raiseShared");
            QTRY_VERIFY(shared->isVisible());
            QVERIFY(!desk.find("apply", dialog)->isEnabled());
            desk.reach(shared);
            if (!shared->isChecked())
                Desk::press("Space");
            desk.click(desk.find("apply", dialog));
        });
        desk.trigger("task-grant");
        QVERIFY(desk.bytes().contains("raises SLOTS 60 to 90\nSLOTS = 90\n"));
    }

    void theOverviewCountsAndCleansUp()
    {
        const QByteArray each = limitNamed("each", "PER_USER = all\nSLOTS = 10\n");
        Desk desk(each + quota(200), labCluster());
        Desk::press("Ctrl+2");
        QTRY_COMPARE(desk.shownIn("idleCount"), "1 limit");
        QCOMPARE(desk.shownIn("clusterSize"), "400 slots");
        QCOMPARE(desk.shownIn("quotaSumDetail"), "50% of the cluster · laser has none");
        QVERIFY(tableText(*desk.find<QTableView>("LimitTable")).contains("never binds"));
        desk.expect([&](QWidget *dialog) {
            QTRY_VERIFY(dialog->findChild<QLabel *>("conclusion")->text().startsWith("Proved"));
            desk.click(desk.find("apply", dialog));
        });
        desk.click(desk.find("cleanUpCard"));
        QCOMPARE(desk.bytes(), each);
        QTRY_COMPARE(desk.shownIn("idleCount"), "0 limits");
    }
};

const bool promisesTest = registerTest<PromisesTest>(__FILE__);

} // namespace lsb

#include "promises_test.moc"
