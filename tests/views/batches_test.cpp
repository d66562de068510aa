#include "tests/support/desk.h"
#include "views/batch/batchmodel.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>

namespace lsb {

namespace {

QByteArray table(const QByteArray &rows)
{
    return "Begin Limit\nNAME PROJECTS SLOTS\n" + rows + "End Limit\n";
}

QByteArray limit(const QByteArray &name, const QByteArray &lines)
{
    return "Begin Limit\nNAME = " + name + '\n' + lines + "End Limit\n";
}

/// Works the next batch dialog, and applies it.
void inDialog(Desk &desk, const std::function<void(QWidget *)> &work = {})
{
    desk.expect([&desk, work](QWidget *dialog) {
        QAbstractItemModel *model = desk.find<QTableView>("preview", dialog)->model();
        new QAbstractItemModelTester(model, model);
        if (work)
            work(dialog);
        QTest::mouseClick(desk.find("apply", dialog), Qt::LeftButton);
        if (dialog->isVisible())
            qFatal("the batch was not carried out");
    });
}

void toggleTick(Desk &desk, QWidget *dialog, int row)
{
    auto *preview = desk.find<QTableView>("preview", dialog);
    QTest::mouseClick(preview->viewport(), Qt::LeftButton, {},
                      {10, preview->visualRect(preview->model()->index(row, 0)).center().y()});
}

QString effectIn(Desk &desk, QWidget *dialog, int row)
{
    return desk.find<QTableView>("preview", dialog)->model()->index(row, BatchModel::Outcome).data().toString();
}

} // namespace

class BatchesTest : public QObject
{
    Q_OBJECT

private slots:
    void aSelectionIsScaledWithANoteAsOneStepAcrossFiles()
    {
        const QByteArray file = table("p_a a 100\np_b b 200 # old\np_c c 300\n") + "#INCLUDE \"part\"\n";
        Desk desk(file, {{"part", '\n' + limit("far", "SLOTS = 10\n")}});
        desk.select("p_a");
        Desk::press("Ctrl+A");
        inDialog(desk, [&](QWidget *dialog) {
            toggleTick(desk, dialog, 2);
            desk.fill(desk.find("percent", dialog), "20", false);
            desk.fill(desk.find("note", dialog), "CHG-1", false);
        });
        desk.click(desk.find("scale", desk.find("form")));
        QCOMPARE(desk.bytes(),
                 table("p_a a 120  # CHG-1\np_b b 240 # old, CHG-1\np_c c 300\n") + "#INCLUDE \"part\"\n");
        QCOMPARE(desk.workspace().documents().back()->bytes(), "\n# CHG-1\n" + limit("far", "SLOTS = 12\n"));
        desk.workspace().undo();
        QVERIFY(!desk.workspace().isModified());
    }

    void severalEntriesMoveAndAreCopiedForAnotherName()
    {
        Desk desk(table("p_a a 1\nx_b b 2\ny_b b 3\n"));
        desk.select("x_b");
        Desk::press("Shift+Down");
        Desk::press("Ctrl+Shift+Up");
        QCOMPARE(desk.bytes(), table("x_b b 2\ny_b b 3\np_a a 1\n"));
        inDialog(desk, [&](QWidget *dialog) {
            Desk::type("new");
            QTRY_VERIFY(effectIn(desk, dialog, 0).contains("project new: no limit → 2 slots"));
        });
        Desk::press("Ctrl+D");
        QCOMPARE(desk.bytes(), table("x_b b 2\ny_b b 3\nx_new new 2\ny_new new 3\np_a a 1\n"));
    }

    void rangesGoToASpreadsheetAndBack()
    {
        Desk desk(table("p_a a 100\np_b b 200\n"));
        Desk::press("Ctrl+2");
        for (const char *keys : {"Right", "Right", "Shift+Down", "Ctrl+C"})
            Desk::press(keys);
        QCOMPARE(QApplication::clipboard()->text(), "100\n200\n");
        QCOMPARE(desk.find<QLabel>("selectionSum")->text(), "Sum: Slots 300");
        QApplication::clipboard()->setText("1200,00\r\n7\r\n");
        inDialog(desk);
        Desk::press("Ctrl+V");
        QCOMPARE(desk.bytes(), table("p_a a 1200\np_b b 7\n"));
    }

    void aNewRowOfASheetWaitsForItsTick()
    {
        Desk desk(table("p_a a 1\np_b b 2\n"));
        QApplication::clipboard()->setText("Project\tSlots\na\t5\nc\t6\ntypo\t7\n");
        inDialog(desk, [&](QWidget *dialog) {
            QVERIFY(desk.find<QPlainTextEdit>("remarks", dialog)->toPlainText().contains("stay as they are: p_b."));
            toggleTick(desk, dialog, 1);
            QTRY_VERIFY(effectIn(desk, dialog, 1).endsWith("project c: no limit → 6 slots."));
            QCOMPARE(effectIn(desk, dialog, 2), "");
        });
        desk.trigger("importClipboard");
        QCOMPARE(desk.bytes(), table("p_a a 5\np_b b 2\np_c c 6\n"));
    }

    void anUnknownHeadingOfASheetIsAskedAbout()
    {
        Desk desk(table("p_a a 1\n"));
        QApplication::clipboard()->setText("Vorhaben\tSlots\na\t5\n");
        desk.expect([&](QWidget *question) {
            const QList<QAbstractButton *> buttons = qobject_cast<QMessageBox *>(question)->buttons();
            QTest::mouseClick(*std::ranges::find(buttons, QString("Projects"), &QAbstractButton::text), Qt::LeftButton);
            inDialog(desk);
        });
        desk.trigger("importClipboard");
        QCOMPARE(desk.bytes(), table("p_a a 5\n"));
    }

    void newRowsWithoutNamesShowTheirOwnEffects()
    {
        Desk desk("Begin Limit\nPROJECTS SLOTS\na 1\nEnd Limit\n");
        QApplication::clipboard()->setText("Project\tSlots\nc\t6\nd\t7\n");
        inDialog(desk, [&](QWidget *dialog) {
            toggleTick(desk, dialog, 0);
            toggleTick(desk, dialog, 1);
            QTRY_VERIFY(effectIn(desk, dialog, 1).contains("project d: no limit → 7 slots"));
            QVERIFY(effectIn(desk, dialog, 0).contains("project c: no limit → 6 slots"));
        });
        desk.trigger("importClipboard");
        QCOMPARE(desk.bytes(), "Begin Limit\nPROJECTS SLOTS\na 1\nc 6\nd 7\nEnd Limit\n");
    }

    void aQueueIsRenamedButNoGroupOfItsName()
    {
        Desk desk(limit("gpu", "USERS = gpu\nQUEUES = gpu\nSLOTS = 1\n"));
        desk.window().workbench().text().goToLine(4);
        Desk::press("End");
        Desk::press("Shift+F12");
        inDialog(desk, [](QWidget *) { Desk::type("accel"); });
        QTest::mouseClick(desk.find("rename", desk.find("uses")), Qt::LeftButton);
        QCOMPARE(desk.bytes(), limit("gpu", "USERS = gpu\nQUEUES = accel\nSLOTS = 1\n"));
    }

    void aChangedScheduleIsOfferedToItsLikes()
    {
        const auto file = [](const QByteArray &a, const QByteArray &b, const QByteArray &c) {
            return "Begin PowerPolicy\nNAME = p\nHOSTS = h\nTIME_WINDOW = " + a + "\nEnd PowerPolicy\n"
                   + limit("x", "#if time(" + b + ")\nSLOTS = 1\n#else\nSLOTS = 2\n#endif\n") + "#if time(" + c + ")\n"
                   + limit("y", "SLOTS = 1\n") + "#endif\n";
        };
        Desk desk(file("8-18", "08:00-18:00", "8-17"));
        desk.fill(desk.find("to"), "19");
        desk.fill(desk.find("from"), "7");
        inDialog(desk);
        desk.click(desk.find("retime"));
        QCOMPARE(desk.bytes(), file("7-19", "7-19", "8-17"));
    }

    void allFindingsOfARuleAreFixed()
    {
        Desk desk(limit("a", "USERS = u, v, w\nQUEUES = q, r\nSLOTS = 1\n") + limit("b", "USERS = x, y\nSLOTS = 1\n"));
        inDialog(desk);
        BatchCommands(desk.session(), &desk.window()).fixAll("comma-in-list");
        QCOMPARE(desk.bytes(),
                 limit("a", "USERS = u v w\nQUEUES = q r\nSLOTS = 1\n") + limit("b", "USERS = x y\nSLOTS = 1\n"));
        QCOMPARE(desk.workspace().undoStack()->count(), 1);
    }

    void replaceTakesGroupsASelectionAndIncludes()
    {
        Desk desk("# r1\n# r2\n# r3\n#INCLUDE \"part\"\n", {{"part", "# r4\n"}});
        desk.enterText();
        desk.window().workbench().text().goToLine(2);
        Desk::press("Shift+Down");
        Desk::press("Ctrl+H");
        desk.click(desk.find("regular"));
        desk.fill(desk.find<QLineEdit>("find"), "r(\\d)", false);
        desk.fill(desk.find<QLineEdit>("replacement"), "rack\\1", false);
        desk.click(desk.find("replaceAll"));
        QVERIFY(desk.bytes().startsWith("# r1\n# rack2\n# r3\n"));
        desk.choose(desk.find<QComboBox>("scope"), 2);
        desk.click(desk.find("replaceAll"));
        QVERIFY(desk.bytes().startsWith("# rack1\n# rack2\n# rack3\n"));
        QCOMPARE(desk.workspace().documents().back()->bytes(), "# rack4\n");
    }
};

const bool batchesTest = registerTest<BatchesTest>(__FILE__);

} // namespace lsb

#include "batches_test.moc"
