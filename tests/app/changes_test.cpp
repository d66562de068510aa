#include "tests/support/desk.h"
#include "tests/support/lab.h"
#include "views/common/table.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QTest>
#include <QTextBlock>

namespace lsb {
namespace {

QByteArray quotas(const QByteArray &optics = "40", const QByteArray &laser = "20")
{
    return "Begin Limit\nNAME USERS SLOTS\no optics " + optics + "\nl laser " + laser + "\nEnd Limit\n";
}

/// Of the Review's row that holds the text.
void clickTick(Desk &desk, const QString &text)
{
    desk.settle();
    auto *table = desk.find<Table>("impact");
    const TableRows &rows = table->rows();
    const auto row = std::ranges::find_if(rows, [&](const TableRow &each) { return each.text().contains(text); });
    QVERIFY2(row != rows.end(), qPrintable(table->text()));
    const QRect rect = table->visualRect(table->model()->index(int(row - rows.begin()), 0));
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, QPoint(space::block, rect.top() + space::gap));
    QCoreApplication::processEvents();
    desk.settle();
}

Document *shownDocument(Desk &desk)
{
    return desk.window().workbench().text().currentDocument();
}

/// From the form of o, through the definition of its group.
void addToOptics(Desk &desk, const QString &user)
{
    desk.select("o");
    Desk::press("F12");
    Desk::press("End");
    Desk::press("Left");
    Desk::type(' ' + user);
    desk.settle();
}

} // namespace

class ChangesTest : public QObject
{
    Q_OBJECT

private slots:
    void anUntickedCauseIsTakenBackAndUndoBringsItAgain()
    {
        Desk desk(quotas());
        desk.select("o");
        desk.fill(desk.field("SLOTS"), "30");
        desk.select("l");
        desk.fill(desk.field("SLOTS"), "25");
        desk.trigger("review");
        clickTick(desk, "40 → 30");
        QCOMPARE(desk.bytes(), quotas("40", "25"));
        QVERIFY(!desk.tableNamed("impact").contains("30"));
        desk.trigger("undo");
        QCOMPARE(desk.bytes(), quotas("30", "25"));

        desk.find("impact")->setFocus();
        for (int left = 2; left > 0; --left) {
            desk.settle();
            Desk::press("Home");
            Desk::press("Space");
            QCoreApplication::processEvents();
        }
        QCOMPARE(desk.bytes(), quotas());
        QVERIFY(!desk.workspace().isModified());
    }

    void tickedCausesAreBroughtFromAnotherFile()
    {
        Desk desk(quotas());
        desk.session().review(desk.folder().write("test", limitNamed("o", "USERS = optics\nSLOTS = 50\n")
                                                              + limitNamed("l", "USERS = laser\nSLOTS = 10\n")));
        desk.settle();
        desk.click(desk.find("reverse"));
        clickTick(desk, "20 → 10");
        QCOMPARE(desk.bytes(), quotas());
        desk.click(desk.find("bring"));
        QCOMPARE(desk.bytes(), quotas("40", "10"));
        QVERIFY(desk.tableNamed("impact").contains("40 → 50") && !desk.tableNamed("impact").contains("laser"));
    }

    void allCausesAreTickedAtOnce()
    {
        Desk desk(quotas());
        desk.session().review(desk.folder().write("test", quotas("50", "10")));
        desk.settle();
        desk.click(desk.find("reverse"));
        desk.click(desk.find("tickAll"));
        desk.click(desk.find("bring"));
        QCOMPARE(desk.bytes(), quotas("50", "10"));
    }

    void aLineOfHistoryIsTakenBack()
    {
        Desk desk(quotas());
        inShell(desk.folder(),
                "git init -q . && git add . && git commit -qm first && sed -i 's/40/45/; s/20/21/' lsb.resources && "
                "git commit -qam mistake && sed -i 's/o optics/o crew/' lsb.resources && git commit -qam later");
        desk.window().files().open(desk.path());
        desk.select("o");
        auto *history = desk.window().findChild<Table *>("history");
        QTRY_VERIFY(history->isVisible() && history->rows().size() == 3);
        QTest::mouseClick(history->viewport(), Qt::LeftButton, {},
                          history->visualRect(history->model()->index(1, 2)).center());
        QTRY_COMPARE(desk.bytes(), quotas("40", "21").replace("optics", "crew"));
    }

    void aPastedEntryReplacesItsNamesakeOrJoinsIt()
    {
        Desk desk(quotas());
        QApplication::clipboard()->setText(limitNamed("l", "USERS = laser\nSLOTS = 7\n"));
        desk.answer("Replace");
        desk.trigger("pasteEntries");
        QCOMPARE(desk.bytes(), quotas("40", "7"));
        desk.trigger("undo");
        desk.answer("Keep both");
        desk.trigger("pasteEntries");
        QVERIFY(desk.bytes().startsWith(quotas()) && desk.bytes().contains("SLOTS = 7"));
    }

    void whatIsTypedInAnotherFileCountsAtOnceAndIsSavedWithTheRest()
    {
        Desk desk(quotas(), labCluster());
        desk.select("l");
        desk.fill(desk.field("SLOTS"), "25");
        addToOptics(desk, "zoe");
        QCOMPARE(shownDocument(desk)->displayName(), "lsb.users");
        QVERIFY(desk.shownIn("otherFileNotice").contains("does not check"));
        QVERIFY(desk.session().snapshot().cluster->users.knows("zoe"));
        QTRY_COMPARE(desk.session().changes().count(), 2);
        desk.trigger("review");
        QVERIFY2(desk.tableNamed("impact").contains("zoe joins"), qPrintable(desk.tableNamed("impact")));

        const QString users = desk.folder().filePath("lsb.users");
        QCOMPARE(contentOf(users), labCluster()["lsb.users"]);
        desk.trigger("save");
        QCOMPARE(contentOf(users), labCluster()["lsb.users"].replace("d e)", "d e zoe)"));
        QCOMPARE(contentOf(desk.path()), quotas("40", "25"));
        QVERIFY(!desk.workspace().isModified());
    }

    void itIsUndoneAndUntickedLikeAnyChange()
    {
        Desk desk(quotas(), labCluster());
        addToOptics(desk, "zoe");
        desk.trigger("review");
        clickTick(desk, "zoe");
        QVERIFY(!desk.workspace().isModified() && !desk.session().snapshot().cluster->users.knows("zoe"));
        desk.trigger("undo");
        desk.settle();
        QVERIFY(desk.session().snapshot().cluster->users.knows("zoe"));
    }

    void itComesBackFromTheDraft()
    {
        Desk desk(quotas(), labCluster());
        addToOptics(desk, "zoe");
        desk.window().files().drafts().flush();
        const QFileInfo stored = QDir(draftsFolder()).entryInfoList({"*.json"}, QDir::Files, QDir::Time).value(0);
        const Draft draft = Draft::fromJson(contentOf(stored.filePath())).value();
        desk.answer("Discard");
        QVERIFY(desk.window().files().restoreDraft(draft));
        desk.settle();
        QVERIFY(desk.workspace().isModified() && desk.session().snapshot().cluster->users.knows("zoe"));
    }

    void aSaveThatOneFileRefusesWritesNone()
    {
        Desk desk(quotas(), labCluster());
        addToOptics(desk, "zoe");
        desk.select("l");
        desk.fill(desk.field("SLOTS"), "25");
        const QString users = desk.folder().write("lsb.users", labCluster()["lsb.users"] + "# theirs\n");
        desk.answer("Cancel");
        desk.trigger("save");
        QCOMPARE(contentOf(desk.path()), quotas());
        QVERIFY(!contentOf(users).contains("zoe"));
    }

    void theHintNamesWhatTheSavedFilesNeed()
    {
        Desk desk(quotas(), labCluster());
        desk.enterText();
        auto *files = desk.find<QComboBox>("files");
        desk.choose(files, files->findText("lsf.cluster.c"));
        desk.enterText();
        Desk::type("# ours");
        Desk::press("Return");
        desk.trigger("save");
        desk.click(desk.find("copyCommands"));
        QVERIFY(QApplication::clipboard()->text().endsWith("lsadmin reconfig && badmin ckconfig && badmin mbdrestart"));
    }

    void aQueueInTheTextLeadsToItsDefinition()
    {
        Desk desk(limitNamed("q", "QUEUES = regress short\nSLOTS = 5\n"), labCluster());
        desk.window().workbench().text().goToLine(3);
        Desk::press("End");
        Desk::press("F12");
        QCOMPARE(shownDocument(desk)->displayName(), "lsb.queues");
        QCOMPARE(desk.text()->textCursor().block().text(), "QUEUE_NAME = short");
    }

    void whatARenameLeavesToDoLeadsToItsLine()
    {
        Desk desk(quotas(), labCluster());
        desk.trigger("findUses");
        auto *uses = desk.find("uses");
        desk.find<QLineEdit>({}, uses)->setText("optics");
        auto *list = desk.find<QTableView>({}, uses);
        QCOMPARE(list->model()->rowCount(), 3);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(list->model()->index(2, 0)).center());
        QCOMPARE(shownDocument(desk)->displayName(), "lsb.serviceclasses");
        QCOMPARE(desk.text()->textCursor().selectedText(), "optics");
    }

    void aLineThatChangesBehindAnotherFileGetsItsColours()
    {
        Desk desk(quotas(), labCluster());
        desk.enterText();
        desk.select("o");
        Desk::press("F12");
        desk.fill(desk.field("SLOTS"), "4000");
        desk.select("l");
        const QTextBlock row = desk.text()->document()->findBlockByNumber(2);
        QCOMPARE(row.text(), "o optics 4000");
        QCOMPARE(row.layout()->formats().constLast().length, 4);
    }

    void theTicketIsNotedOnceAndIsInTheRecord()
    {
        Desk desk(quotas());
        desk.select("l");
        desk.fill(desk.field("SLOTS"), "25");
        desk.trigger("review");
        desk.fill(desk.find("ticket"), "CHG-7", false);
        desk.fill(desk.find("recordReason"), "A <new> tool", false);
        for (const auto &[key, name] : {std::pair(Qt::Key_H, "r.html"), std::pair(Qt::Key_P, "r.pdf")}) {
            const QString path = desk.folder().filePath(name);
            desk.settle();
            desk.expect([&desk, key, path](QWidget *menu) {
                desk.expect([path](QWidget *dialog) {
                    dialog->findChild<QLineEdit *>("fileNameEdit")->setText(path);
                    static_cast<QDialog *>(dialog)->accept();
                });
                QTest::keyClick(menu, key);
            });
            desk.click(desk.find("changeRecord"));
            QTRY_VERIFY(QFile::exists(path));
        }
        const QByteArray html = contentOf(desk.folder().filePath("r.html"));
        QVERIFY(html.contains("+l laser 25  # CHG-7") && html.contains("A &lt;new&gt; tool"));
        QVERIFY(contentOf(desk.folder().filePath("r.pdf")).startsWith("%PDF"));
        desk.trigger("save");
        QCOMPARE(contentOf(desk.path()), quotas("40", "25  # CHG-7"));

        Desk::press("Ctrl+1");
        desk.select("o");
        desk.fill(desk.field("SLOTS"), "41");
        desk.trigger("save");
        QCOMPARE(contentOf(desk.path()), quotas("41", "25  # CHG-7"));
    }
};

const bool changesTest = registerTest<ChangesTest>(__FILE__);

} // namespace lsb

#include "changes_test.moc"
