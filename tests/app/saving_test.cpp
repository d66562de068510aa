#include "model/store/interruption.h"
#include "model/store/statefolder.h"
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
    desk.fill(desk.find<QLineEdit>({}, desk.field("SLOTS")), text);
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
        desk.fill(desk.find<QLineEdit>({}, desk.field("SLOTS")), "77");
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
        desk.answer("Cancel");
        desk.trigger("undo");
        QVERIFY(desk.asked().contains("somebody else"));
        QCOMPARE(desk.bytes(), "# new\n\n" + cap("22"));
    }

    void aConflictOffersCompareReloadAndKeep()
    {
        Desk desk(cap("1"));
        setSlots(desk, "2");
        desk.folder().write("lsb.resources", cap("33"));
        desk.window().files().disk().check();
        choose(desk, "conflict", "Compare");
        desk.choose(desk.find<Segmented>("reviewForm"), 1);
        QTRY_VERIFY(desk.find<QPlainTextEdit>("lines")->toPlainText().contains("-SLOTS = 33\n+SLOTS = 2\n"));
        Desk::press("Esc");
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
        desk.trigger("review");
        Desk::press("Return");
        desk.settle();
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

    void aColleaguesChangeMergesAsOneUndoStep()
    {
        Desk desk(cap("1"));
        setSlots(desk, "2");
        desk.folder().write("lsb.resources", cap("1").replace("ada", "ben"));
        QTRY_VERIFY(desk.window().findChild<Banner *>("conflict")->isVisible());
        choose(desk, "conflict", "Merge");
        QCOMPARE(desk.bytes(), cap("2").replace("ada", "ben"));
        desk.answer("Undo it anyway");
        desk.trigger("undo");
        QCOMPARE(desk.bytes(), cap("2"));
        desk.workspace().redo();
        desk.trigger("save");
        QCOMPARE(contentOf(desk.path()), cap("2").replace("ada", "ben"));
    }

    void aRealConflictIsShownSideBySide()
    {
        Desk desk(cap("1"));
        setSlots(desk, "2");
        desk.folder().write("lsb.resources", "# theirs\n" + cap("3"));
        desk.window().files().disk().check();
        desk.expect([&](QWidget *dialog) {
            QCOMPARE(desk.find<QPlainTextEdit>("mine", dialog)->toPlainText(), "SLOTS = 2\n");
            QCOMPARE(desk.find<QPlainTextEdit>("theirs", dialog)->toPlainText(), "SLOTS = 3\n");
            QTest::mouseClick(desk.find<QPushButton>("mine", dialog), Qt::LeftButton);
        });
        choose(desk, "conflict", "Merge");
        QCOMPARE(desk.bytes(), "# theirs\n" + cap("2"));
    }

    void aTextPastALimitIsNeitherSavedNorCalledSound()
    {
        Desk desk(cap("1"));
        desk.workspace().replaceAll("paste", desk.workspace().root(), QByteArray("#if time(1-2)\n").repeated(70));
        desk.answer("OK");
        desk.trigger("save");
        QVERIFY(desk.asked().contains("64 levels"));
        QCOMPARE(contentOf(desk.path()), cap("1"));
        QCOMPARE(desk.find<QLabel>("counts")->text(), "Not checked");
    }

    void aFileThatGrowsPastTheLimitIsNoticed()
    {
        Desk desk(cap("1"));
        QVERIFY(QFile::resize(desk.path(), largestInput + 1));
        desk.answer("OK");
        desk.trigger("save");
        QVERIFY(desk.asked().contains("32 MiB"));
        QVERIFY(desk.find<Banner>("conflict")->text().contains("32 MiB"));
    }

    void inputThatCannotBeWrittenIsNamedOnSavingAndQuitting()
    {
        Desk desk(cap("1"));
        desk.fill(desk.find<QLineEdit>({}, desk.field("SLOTS")), "1,000", false);
        desk.answer("Cancel");
        desk.trigger("save");
        QVERIFY(desk.asked().contains("SLOTS"));
        QCOMPARE(desk.window().findChild<QLabel *>("saved")->text(), QString());
        desk.answer("Cancel");
        QVERIFY(!desk.window().close());
    }

    void anIncludeThatGoesWithItsDirectiveLeavesNoBanner()
    {
        Desk desk("#INCLUDE \"part\"\n", {{"part", cap("1")}});
        QFile::remove(desk.folder().filePath("part"));
        desk.window().files().disk().check();
        QVERIFY(desk.find<Banner>("conflict")->text().contains("part"));
        desk.folder().write("lsb.resources", cap("2"));
        desk.window().files().disk().check();
        desk.settle();
        QVERIFY(desk.window().findChild<Banner *>("conflict")->isHidden());
    }

    void anIncludeIsReadOnceItAppears()
    {
        Desk desk("#INCLUDE \"part\"\n");
        desk.folder().write("part", cap("1"));
        QTRY_COMPARE(desk.session().snapshot().entries.size(), 1U);
    }

    void anInterruptedSaveIsNamedUntilTheUserDecides()
    {
        Desk desk(cap("1"));
        QVERIFY(writePrivateFile(previousVersionPath(desk.path()), cap("7"))
                && markWriteInPlace(desk.path(), cap("8")));
        setSlots(desk, "2");
        desk.trigger("save");
        QCOMPARE(contentOf(previousVersionPath(desk.path())), cap("7"));
        choose(desk, "interrupted", "Keep the file as it is");
        QVERIFY(!wasInterrupted(desk.path()));
    }

    void whatWasEnteredForAnUntitledFileStaysWithIt()
    {
        const Folder folder;
        Session session;
        session.preferences().setOfFile({}, "poolSizes", 250);
        QVERIFY(session.workspace().saveAs(session.workspace().root(), folder.filePath("named")).ok());
        QCOMPARE(session.preferences().ofFile(folder.filePath("named"), "poolSizes").toInt(), 250);
        QVERIFY(session.preferences().ofFile({}, "poolSizes").isNull());
    }

    void aRestoredDraftUsesTheChosenCluster()
    {
        const Folder folder;
        const QString path = folder.write("own/lsb.resources", cap("1"));
        folder.write("conf/lsf.conf", "LSF_UNIT_FOR_LIMITS=GB\n");
        Desk desk("");
        desk.session().preferences().setClusterChoice(path, {true, folder.filePath("conf")});
        QVERIFY(desk.window().files().restoreDraft({path, {}, {{path, cap("1"), cap("2")}}}));
        QVERIFY(desk.session().snapshot().cluster->unit.has_value());
        desk.window().files().drafts().discard();
    }

    void aSecondRequestToCloseLeavesTheQuestionStanding()
    {
        Desk desk(cap("1"));
        setSlots(desk, "2");
        bool stands = false;
        desk.expect([&](QWidget *question) {
            QCloseEvent again;
            QApplication::sendEvent(desk.window().windowHandle(), &again);
            stands = !again.isAccepted() && desk.window().isVisible() && question->isVisible();
            QCOMPARE(QDir(draftsFolder()).entryList({"*.json"}).size(), 1);
            question->close();
        });
        QVERIFY(!desk.window().close());
        QVERIFY(stands);
    }
};

const bool savingTest = registerTest<SavingTest>(__FILE__);

} // namespace lsb

#include "saving_test.moc"
