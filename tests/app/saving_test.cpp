#include "tests/support/desk.h"
#include "tests/support/largefile.h"
#include "views/common/banner.h"

#include <QApplication>
#include <QClipboard>
#include <QPushButton>

namespace lsb {

namespace {

QByteArray cap(const QByteArray &slotCount)
{
    return "Begin Limit\nNAME = cap\nUSERS = ada\nSLOTS = " + slotCount + "\nEnd Limit\n";
}

void setSlots(Desk &desk, const QString &text)
{
    desk.fill(desk.find<QLineEdit>({}, desk.find("SLOTS")), text);
}

void choose(Desk &desk, const QString &banner, const QString &text)
{
    desk.settle();
    const auto buttons = desk.find<Banner>(banner)->findChildren<QPushButton *>();
    desk.click(*std::ranges::find(buttons, text, &QPushButton::text));
}

} // namespace

class SavingTest : public QObject
{
    Q_OBJECT

private slots:
    void aReloadKeepsTheSelectionAndTheCursor_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto section = [](const QByteArray &name, const QByteArray &count) {
            return "Begin Limit\nNAME = " + name + "\nUSERS = " + name + "\nSLOTS = " + count + "\nEnd Limit\n";
        };
        const QByteArray head = "Begin Limit\nNAME USERS SLOTS\n";
        QTest::newRow("a row above") << head + "lim_a a 10\nEnd Limit\n" << head + "lim_0 z 1\nlim_a a 10\nEnd Limit\n";
        QTest::newRow("a section above") << section("lim_a", "10") << section("lim_0", "1") + section("lim_a", "10");
        QTest::newRow("both ends") << "# a\n" + section("lim_a", "10") + "# b\n"
                                   << "# c\n" + section("lim_a", "10") + "# d\n";
    }

    void aReloadKeepsTheSelectionAndTheCursor()
    {
        QFETCH(const QByteArray, before);
        QFETCH(QByteArray, after);
        Desk desk(before);
        desk.select("lim_a");
        desk.text()->moveCursorTo(int(before.indexOf("10\n")) + 1);
        desk.folder().write("lsb.resources", after);
        desk.window().files().disk().check();
        QCOMPARE(desk.bytes(), after);
        QCOMPARE(desk.text()->textCursor().position(), after.indexOf("10\n") + 1);
        desk.fill(desk.find<QLineEdit>({}, desk.find("SLOTS")), "77");
        QCOMPARE(desk.bytes(), after.replace("10\n", "77\n"));
    }
    void cleanup() { QDir(draftsFolder()).removeRecursively(); }

    void aCleanDocumentFollowsTheDisk()
    {
        Desk desk(cap("1"));
        const EntryId id = desk.session().selection();
        desk.folder().write("lsb.resources", "# new\n\n" + cap("22"));
        QTRY_COMPARE(desk.bytes(), "# new\n\n" + cap("22"));
        QVERIFY(!desk.workspace().isModified());
        QCOMPARE(desk.session().selection(), id);
        Desk::press("Ctrl+Z");
        QCOMPARE(desk.bytes(), cap("1"));
    }

    void aConflictOffersCompareReloadAndKeep()
    {
        Desk desk(cap("1"));
        setSlots(desk, "2");
        desk.folder().write("lsb.resources", cap("33"));
        desk.window().files().disk().check();
        desk.expect([](QWidget *dialog) {
            QVERIFY(dialog->findChild<QPlainTextEdit *>("lines")->toPlainText().contains("-SLOTS = 33\n+SLOTS = 2\n"));
            dialog->close();
        });
        choose(desk, "conflict", "Compare");
        choose(desk, "conflict", "Keep mine");
        Desk::press("Ctrl+S");
        QCOMPARE(contentOf(desk.path()), cap("2"));
        setSlots(desk, "4");
        desk.folder().write("lsb.resources", cap("55"));
        desk.window().files().disk().check();
        choose(desk, "conflict", "Reload");
        QCOMPARE(desk.bytes(), cap("55"));
    }

    void aLastMomentChangeIsNotOverwrittenUnasked()
    {
        Desk desk(cap("1"));
        setSlots(desk, "2");
        desk.folder().write("lsb.resources", cap("3"));
        desk.answer("Cancel");
        Desk::press("Ctrl+S");
        QCOMPARE(contentOf(desk.path()), cap("3"));
        desk.answer("Overwrite it");
        desk.trigger("save");
        QCOMPARE(contentOf(desk.path()), cap("2"));
    }

    void afterASaveComeTheCommandsAndTheWayBack()
    {
        Desk desk(cap("1"));
        setSlots(desk, "2");
        desk.expect([](QWidget *) { Desk::press("Return"); });
        desk.trigger("review");
        QCOMPARE(contentOf(desk.path()), cap("2"));
        desk.click(desk.find("copyCommands"));
        QCOMPARE(QApplication::clipboard()->text(), "badmin ckconfig && badmin reconfig");
        desk.trigger("restorePrevious");
        QCOMPARE(desk.bytes(), cap("1"));
        desk.workspace().replaceAll("break it", desk.workspace().root(), cap("x"));
        desk.trigger("save");
        QCOMPARE(desk.find<QLabel>("saved")->text(), "Saved with 1 error.");
    }

    void aReadOnlyFileSaysSo()
    {
        Desk desk(cap("1"));
        QFile::setPermissions(desk.path(), QFile::ReadOwner);
        desk.window().files().open(desk.path());
        desk.settle();
        QCOMPARE(desk.find<QPushButton>({}, desk.find("readOnly"))->text(), "Save as…");
    }

    void editsSurviveAnEndWithoutSaving()
    {
        const Folder folder;
        const QString path = folder.write("lsb.resources", cap("1"));
        {
            Desk lost("");
            lost.window().files().open(path);
            setSlots(lost, "2");
            QTRY_COMPARE(QDir(draftsFolder()).entryList({"*.json"}).size(), 1);
            QVERIFY2(orphanedDrafts().isEmpty(), "a running editor's draft is not offered");
        }
        folder.write("lsb.resources", cap("33"));
        Desk desk("");
        choose(desk, "draft", "Restore them");
        QCOMPARE(desk.bytes(), cap("2"));
        QVERIFY(orphanedDrafts().isEmpty());
        choose(desk, "conflict", "Keep mine");
        desk.trigger("save");
        QCOMPARE(contentOf(path), cap("2"));
        QTRY_VERIFY(QDir(draftsFolder()).entryList({"*.json"}).isEmpty());
    }

    void aLargeFileOpensCleanAndTakesAnEdit()
    {
        Desk desk(largeFile(2000));
        QCOMPARE(ruleIds(desk.session().snapshot()), QStringList());
        desk.select("team40_a");
        setSlots(desk, "7");
        QCOMPARE(desk.bytes(), largeFile(2000).replace("alpha40       100 ", "alpha40       7   "));
    }
};

const bool savingTest = registerTest<SavingTest>(__FILE__);

} // namespace lsb

#include "saving_test.moc"
