#include "model/base/language.h"
#include "tests/support/desk.h"
#include "tests/support/lab.h"
#include "tests/support/largefile.h"
#include "views/calendar/weekview.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QScrollBar>

namespace lsb {

namespace {

void clickFix(Desk &desk, int row)
{
    auto *list = desk.find<QTableView>("problems");
    const QPoint point = list->visualRect(list->model()->index(row, FindingsModel::Repair)).center();
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, point);
    desk.settle();
}

QByteArray cap(const QByteArray &slotCount = "8")
{
    return "# Gr\xF6\xDF"
           "e\r\nBegin Limit\r\nNAME = cap\nUSERS = ada\r\nSLOTS\t=  "
           + slotCount + " # why\r\nJOBS = 2\r\nEnd Limit";
}

} // namespace

class WindowTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup()
    {
        setLanguage("en");
        Preferences().setLanguage({});
    }

    void formAndTextShareOneHistory()
    {
        Desk desk(cap());
        auto *field = desk.find<QLineEdit>({}, desk.field("SLOTS"));
        desk.fill(field, "1200");
        QCOMPARE(desk.bytes(), cap("1200"));
        QCOMPARE(desk.workspace().undoStack()->undoText(), "Set SLOTS");
        desk.window().workbench().text().goToLine(5);
        for (int i = 0; i < 9; ++i)
            Desk::press("Right");
        Desk::type("77");
        QCOMPARE(desk.bytes(), cap("771200"));
        QTRY_COMPARE(field->text(), "771200");
        Desk::press("Ctrl+Z");
        QCOMPARE(desk.bytes(), cap("1200"));
        field->setFocus();
        Desk::press("Ctrl+Z");
        QCOMPARE(desk.bytes(), cap());
        QCOMPARE(field->text(), "8");
        QVERIFY(!desk.window().isWindowModified());
    }

    void nothingIsLostWhileTheAnalysisLags()
    {
        Desk desk(cap());
        desk.workspace().setAnalysisHeld(true);
        desk.window().workbench().text().goToLine(2);
        Desk::type("Begin Limit\nNAME = cap\nEnd Limit\n");
        desk.fill(desk.find<QLineEdit>({}, desk.field("SLOTS")), "16", false);
        desk.fill(desk.find<QLineEdit>({}, desk.field("JOBS")), "3", false);
        QVERIFY(!desk.workspace().isCurrent());
        Desk::press("Ctrl+S");
        QCOMPARE(contentOf(desk.path()),
                 cap("16").replace("JOBS = 2", "JOBS = 3").insert(9, "Begin Limit\r\nNAME = cap\r\nEnd Limit\r\n"));
    }

    void oddBytesSurviveCutAndPaste()
    {
        const QByteArray odd = "# \xF6 \xC2\xA0 \xE2\x80\xA8 \r \xEF\x9E\x80\r\n# end";
        Desk desk(odd + "\r\n");
        desk.enterText();
        Desk::press("Ctrl+Shift+End");
        Desk::press("Shift+Left");
        Desk::press("Ctrl+X");
        QCOMPARE(desk.bytes(), "\r\n");
        Desk::press("Ctrl+V");
        Desk::press("Shift+Return");
        QCOMPARE(desk.bytes(), odd + "\r\n\r\n");
    }

    void theEncodingChangesOnlyTheDisplay()
    {
        Desk desk(cap());
        desk.enterText();
        desk.choose(desk.find<QComboBox>("encoding"), 1);
        QVERIFY(desk.text()->toPlainText().startsWith("# Größe"));
        desk.window().workbench().text().goToLine(1);
        Desk::press("End");
        Desk::type("ä€");
        QCOMPARE(desk.bytes(), cap().insert(7, '\xE4'));
    }

    void findReplaceToggleCommentAndFold()
    {
        Desk desk(cap());
        Desk::press("Ctrl+H");
        desk.fill(desk.find<QLineEdit>("find"), "limit");
        desk.fill(desk.find<QLineEdit>("replacement"), "LIMIT", false);
        desk.click(desk.find("replaceAll"));
        QCOMPARE(desk.bytes(), cap().replace("Limit", "LIMIT"));
        desk.window().workbench().text().goToLine(6);
        Desk::press("Ctrl+Z");
        desk.window().workbench().text().goToLine(6);
        Desk::press("Ctrl+/");
        QCOMPARE(desk.bytes(), cap().replace("JOBS", "# JOBS"));
        Desk::press("Ctrl+/");
        Desk::press("F9");
        QVERIFY(!desk.text()->document()->findBlockByNumber(3).isVisible());
        desk.window().workbench().text().goToLine(4);
        QVERIFY(desk.text()->document()->findBlockByNumber(3).isVisible());
        QCOMPARE(desk.bytes(), cap());
    }

    void directivesDoNotLookLikeComments()
    {
        Desk desk("#if time(1-2)\n# if so\n#endif\n");
        desk.enterText();
        const auto colour = [&](int line) {
            return desk.text()
                ->document()
                ->findBlockByNumber(line)
                .layout()
                ->formats()
                .value(0)
                .format.foreground()
                .color();
        };
        QVERIFY(colour(0) != colour(1));
        QCOMPARE(colour(0), colour(2));
    }

    void linesAreColouredAndMarkedHoweverTheyComeIntoView_data()
    {
        QTest::addColumn<QString>("way");
        for (const char *way : {"outline", "keys", "scroll bar"})
            QTest::newRow(way) << way;
    }

    void linesAreColouredAndMarkedHoweverTheyComeIntoView()
    {
        QFETCH(const QString, way);
        Desk desk("Begin Limit\nNAME = a\nUSERS = u\nSLOTS = 1\nEnd Limit\n" + QByteArray(300, '\n')
                  + "Begin Limit\nNAME = far\nUSERS = u\nSLOTS = x\nEnd Limit");
        desk.enterText();
        QVERIFY(desk.text()->extraSelections().isEmpty());
        if (way == "outline")
            desk.select("far");
        else if (way == "keys")
            QTest::keyClick(desk.text(), Qt::Key_End, Qt::ControlModifier);
        else
            QTest::keyClick(desk.text()->verticalScrollBar(), Qt::Key_End);
        QTRY_VERIFY(!desk.text()->document()->lastBlock().layout()->formats().isEmpty());
        QCOMPARE(desk.text()->extraSelections().size(), 1);
    }

    void theTextCompletesAKeyDuplicatesAndReplacesByKeyboard()
    {
        Desk desk("Begin Limit\nNAME = a\nSLOTS = 1\n\nEnd Limit\n");
        desk.window().workbench().text().goToLine(4);
        Desk::type("PER_Q");
        Desk::press("Ctrl+Space");
        QTRY_VERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QTest::keyClicks(desk.text(), "old");
        desk.settle();
        Desk::press("Ctrl+D");
        desk.settle();
        Desk::press("Ctrl+H");
        Desk::type("old");
        Desk::press("Tab");
        Desk::type("new");
        desk.click(desk.find("replaceAll"));
        QCOMPARE(desk.bytes(), "Begin Limit\nNAME = a\nSLOTS = 1\nPER_QUEUE = new\nEnd Limit\n\n"
                               "Begin Limit\nNAME = a_2\nSLOTS = 1\nPER_QUEUE = new\nEnd Limit\n");
    }

    void aViewOpensAtTheSelectedEntry()
    {
        Desk desk(largeFile(2000));
        Desk::press("Ctrl+L");
        Desk::type("team37_short\n");
        Desk::press("Ctrl+2");
        auto *table = desk.find<QTableView>("LimitTable");
        QTRY_VERIFY(table->viewport()->rect().contains(table->visualRect(table->currentIndex()).center()));
        QCOMPARE(table->currentIndex().siblingAtColumn(0).data(), "team37_short");
        Desk::press("Ctrl+3");
        const WeekView *view = desk.find<WeekView>();
        const auto showsSelection = [&](const WeekLayout::Lane &lane) {
            return lane.holds(desk.session().selection())
                   && view->viewport()->rect().contains(view->toViewport({1.0, lane.top + 1.0}));
        };
        QTRY_VERIFY(std::ranges::any_of(view->week().lanes(), showsSelection));
    }

    void anEditGoesToTheIncludedFile()
    {
        const QByteArray root = "#INCLUDE \"part\"\n";
        Desk desk(root, {{"part", cap()}});
        desk.enterText();
        Desk::press("F12");
        QCOMPARE(desk.window().workbench().text().currentDocument()->displayName(), "part");
        desk.select("cap");
        desk.fill(desk.find<QLineEdit>({}, desk.field("SLOTS")), "9");
        Desk::press("Ctrl+S");
        QCOMPARE(contentOf(desk.folder().filePath("part")), cap("9"));
        QCOMPARE(contentOf(desk.path()), root);
    }

    void closingAsksAboutUnsavedChanges()
    {
        Desk desk(cap());
        desk.fill(desk.find<QLineEdit>({}, desk.field("SLOTS")), "9", false);
        desk.answer("Cancel");
        QVERIFY(!desk.window().close());
        desk.answer("Save");
        QVERIFY(desk.window().close());
        QCOMPARE(contentOf(desk.path()), cap("9"));
    }

    void aDroppedFileOpensAndIsRemembered()
    {
        Desk desk(cap());
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(desk.folder().write("other", "# other\n"))});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&desk.window(), &enter);
        QApplication::sendEvent(&desk.window(), &drop);
        const auto otherWindow = [&] {
            return QApplication::activeWindow() == &desk.window()
                       ? nullptr
                       : qobject_cast<MainWindow *>(QApplication::activeWindow());
        };
        QTRY_VERIFY(otherWindow() && otherWindow()->windowTitle().startsWith("other"));
        QCOMPARE(otherWindow()->session().workspace().root()->bytes(), "# other\n");
        otherWindow()->close();
        QCOMPARE(desk.bytes(), cap());
        QCOMPARE(Preferences().recentFiles().mid(0, 2), (QStringList{desk.folder().filePath("other"), desk.path()}));
    }

    void theLanguageSwitchesWithoutLosingAnEdit()
    {
        Desk desk(cap());
        desk.fill(desk.find<QLineEdit>({}, desk.field("SLOTS")), "9", false);
        desk.trigger("language-de");
        QCOMPARE(desk.window().menuBar()->actions().front()->text(), "&Datei");
        QCOMPARE(desk.bytes(), cap("9"));
        QCOMPARE(desk.find<QLineEdit>({}, desk.field("SLOTS"))->text(), "9");
        QCOMPARE(Preferences().language(), "de");
        Desk::press("Ctrl+Z");
        QCOMPARE(desk.bytes(), cap());
    }

    void theOutlineFiltersAndKeepsItsSelection()
    {
        Desk desk(example());
        Desk::press("Ctrl+L");
        Desk::type("regress\n");
        QCOMPARE(desk.session().selectedEntry()->name, "regress_cap");
        const EntryId id = desk.session().selection();
        desk.fill(desk.find<QLineEdit>({}, desk.field("NAME")), "regress_top");
        QCOMPARE(desk.session().selection(), id);
        QCOMPARE(desk.find<QTableView>("outline")->currentIndex().data().toString(), "regress_top");
    }

    void theFindingsOnScreenAreCurrentWhereverOneComesOrGoes()
    {
        QByteArray file;
        for (int index = 0; index < 30; ++index)
            file += limitNamed("l" + QByteArray::number(index), "USERS = b\nSLOTS = 5\nJOBS = x\n");
        Desk desk(file);
        auto *list = desk.find<QTableView>("problems");
        const auto isCurrent = [&] {
            const QRect area(list->viewport()->mapTo(&desk.window(), QPoint()), list->viewport()->size());
            const QImage shown = list->screen()->grabWindow(desk.window().winId()).copy(area).toImage();
            return shown.convertToFormat(QImage::Format_RGB32)
                   == list->viewport()->grab().toImage().convertToFormat(QImage::Format_RGB32);
        };
        for (const int limit : {1, 29}) {
            desk.window().workbench().text().goToLine(6 * limit + 4);
            Desk::press("End");
            for (const auto &[key, findings] : {std::pair("X", 1 + 31), std::pair("Backspace", 1 + 30)}) {
                Desk::press(key);
                desk.settle();
                QCOMPARE(list->model()->rowCount(), findings);
                QTRY_VERIFY(isCurrent());
                QTRY_COMPARE(list->verticalScrollBar()->maximum() + list->verticalScrollBar()->pageStep(), findings);
            }
        }
    }

    void problemsAreLiveAndFixedFromPanelFieldAndText()
    {
        const QByteArray file = "Begin Limit\nNAME = a\nUSERS = b\nMEM = 1GB\nSWP = 2GB\nTMP = 3GB\nEnd Limit\n";
        Desk desk(file, {{"lsf.conf", ""}});
        desk.click(desk.find("warningCount"));
        const QAbstractItemModel *problems = desk.find<QTableView>("problems")->model();

        QCOMPARE(problems->rowCount(), 1 + 3);
        Desk::press("F8");
        QCOMPARE(desk.text()->textCursor().blockNumber(), 3);
        desk.find<QTableView>("problems")->setFocus();
        Desk::press("Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), runCli({"check", desk.path()}).out.section('\n', 0, 0));
        clickFix(desk, 1);
        desk.click(desk.find("fix", desk.find("form")));
        desk.window().workbench().text().goToLine(6);
        desk.expect([](QWidget *) { Desk::press("Return"); });
        Desk::press("Ctrl+.");
        QCOMPARE(desk.bytes(), QByteArray(file).replace("1GB", "1024").replace("2GB", "2048").replace("3GB", "3072"));
        QCOMPARE(desk.workspace().undoStack()->count(), 3);
        QCOMPARE(problems->rowCount(), 0);
        desk.window().workbench().text().goToLine(7);
        Desk::type("JOBS = x\n");
        desk.settle();
        QCOMPARE(problems->rowCount(), 1);
        desk.click(desk.find("errorCount"));
        QVERIFY(!desk.window().workbench().problems().isVisible());
    }

    void errorsLeadAndLikeWarningsAreOneRow()
    {
        QByteArray file;
        for (const QByteArray name : {"a", "b", "c", "d"})
            file += limitNamed(name, "USERS = x" + name + ", y\nSLOTS = 1\n");
        Desk desk(file + limitNamed("last", "USERS = z\nSLOTS = many\n"));
        auto *list = desk.find<QTableView>("problems");
        const auto &model = static_cast<const FindingsModel &>(*list->model());
        QCOMPARE(model.rowCount(), 2);
        QCOMPARE(model.findingAt(0).severity, Severity::Error);
        QCOMPARE(model.findingsAt(1).size(), 4U);
        list->setFocus();
        list->selectRow(1);
        Desk::press("Right");
        QCOMPARE(model.rowCount(), 2 + 4);
    }

    void theNextProblemFollowsTheOneThatWasFixed()
    {
        Desk desk("Begin Limit\nNAME = a\nUSERS = u\nMEM = 1GB\nSWP = 1GB\nTMP = 1GB\nEnd Limit\n", {{"lsf.conf", ""}});
        Desk::press("F8");
        Desk::press("F8");
        desk.expect([](QWidget *menu) { QTest::keyClick(menu, Qt::Key_Return); });
        Desk::press("Ctrl+.");
        QVERIFY(desk.bytes().contains("SWP = 1024\n"));
        Desk::press("F8");
        QCOMPARE(desk.text()->textCursor().block().text(), "TMP = 1GB");
    }

    void aMissingIncludeIsLocatedAndRemembered()
    {
        Desk desk("#INCLUDE \"/cluster/conf/part\"\n", {{"copy/part", cap()}});
        Desk::press("Ctrl+Shift+M");
        Desk::press("F8");
        desk.expect([&](QWidget *dialog) {
            static_cast<QFileDialog *>(dialog)->setDirectory(desk.folder().filePath("copy"));
            dialog->findChild<QLineEdit *>("fileNameEdit")->setText("part");
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        clickFix(desk, 0);
        QCOMPARE(desk.session().snapshot().entries.size(), 1U);
        QCOMPARE(Preferences().mappings(),
                 (std::vector<PathMapping>{{"/cluster/conf", desk.folder().filePath("copy")}}));
    }
};

const bool windowTest = registerTest<WindowTest>(__FILE__);

} // namespace lsb

#include "window_test.moc"
