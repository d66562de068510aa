#include "model/ask/review.h"
#include "model/structure/timewords.h"
#include "tests/support/desk.h"
#include "tests/support/lab.h"
#include "tests/support/testing.h"
#include "views/common/widgets.h"

#include <QCheckBox>
#include <QClipboard>
#include <QDateEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTest>
#include <QTextBrowser>

namespace lsb {

namespace {

QByteArray team(const QByteArray &amount = "SLOTS = 300\n")
{
    return limitNamed("team", "USERS = optics\n" + amount);
}

void paste(Desk &desk, const QByteArrayList &jobs)
{
    QApplication::clipboard()->setText(plainListing(jobs));
    desk.trigger("pasteListing");
    QTRY_VERIFY(desk.session().use().current());
}

constexpr auto table = "Begin Limit\nNAME USERS SLOTS\none  a     1\ntwo  b     2\nEnd Limit\n";

} // namespace

class AnsweringTest : public QObject
{
    Q_OBJECT

private slots:
    void aCutShowsItsEffectAsItIsTyped()
    {
        Desk desk(team() + limitNamed("each", "PER_USER = all\nSLOTS = 90\n")
                      + poolNamed("p", "DISTRIBUTION = [s,200]\n"),
                  labCluster());
        QTRY_VERIFY(desk.tableNamed("surroundings").contains("each\teach user\t90 slots"));
        QCOMPARE(desk.shownIn("effect"), "");
        desk.fill(desk.field("SLOTS"), "150", false);
        QTRY_COMPARE(desk.shownIn("verdict"), "▼ Tighter");
        QCOMPARE(desk.tableNamed("effectRows"), "Who\tBefore\tAfter\noptics together\t300\t150 slots\n");
        QCOMPARE(desk.find<QLabel>("was")->text(), "was 300 slots");
        QVERIFY(desk.shownIn("slips").contains("s is guaranteed 200 slots, and cannot use 50 of them"));
        desk.trigger("save");
        QTRY_COMPARE(desk.shownIn("effect"), "");
        QCOMPARE(desk.find<QLabel>("was")->text(), "");
    }

    void aNewEntryAsksCalmlyUntilItIsLeft()
    {
        Desk desk(team());
        desk.pick("addGuaranteedResourcePool");
        desk.settle();
        QCOMPARE(desk.session().snapshot().count(Severity::Error), 0);
        QCOMPARE(desk.find("mark", desk.find("DISTRIBUTION"))->accessibleName(), "This is still needed.");
        QVERIFY(desk.find("HOSTS") && desk.find("LOAN_POLICIES"));
        desk.select("team");
        desk.settle();
        QVERIFY(desk.session().snapshot().count(Severity::Error) > 0);
    }

    void theFormCatchesUpWithTheTextBeforeItIsUsed()
    {
        Desk desk(team());
        desk.enterText();
        desk.text()->find("= 300");
        Desk::press("End");
        Desk::type("0");
        desk.settle();
        auto *field = desk.find<QLineEdit>({}, desk.find("SLOTS"));
        field->setFocus();
        QCOMPARE(field->text(), "3000");
    }

    void theAmountForNewTimesReplacesTheOldOne()
    {
        Desk desk(team());
        desk.field("SLOTS")->setFocus();
        Desk::press("Home");
        desk.expect([](QWidget *) { Desk::press("Return"); });
        desk.click(desk.find("time", desk.find("SLOTS")));
        desk.settle();
        Desk::type("20\n");
        QVERIFY2(desk.bytes().contains("SLOTS = 20\n#else\nSLOTS = 300\n"), desk.bytes());
    }

    void aMessageStandsBesideTheFieldsAndMarksItsOwn()
    {
        Desk desk(team("SLOTS = many\n"));
        QVERIFY(desk.shownIn("finding").contains("many"));
        QCOMPARE(desk.find("mark", desk.find("SLOTS"))->accessibleName(), severityLabel(Severity::Error));
        QCOMPARE(desk.find("mark", desk.find("USERS"))->accessibleName(), "");
    }

    void aTableIsEditedInItsGrid()
    {
        Desk desk(table + team());
        desk.selectRow(0);
        auto *grid = desk.find<QTableView>("LimitTable");
        QCOMPARE(grid->model()->rowCount(), 2);
        grid->setFocus();
        for (const char *key : {"Down", "Right", "Right"})
            Desk::press(key);
        Desk::type("7");
        Desk::press("Return");
        QCOMPARE(desk.bytes(), QByteArray(table).replace("2\n", "7\n") + team());
        QVERIFY(grid->isVisible());
    }

    void tabNeverTypesIntoTheText()
    {
        Desk desk(team());
        desk.enterText();
        desk.field("SLOTS")->setFocus();
        for (int count = 0; count < 40; ++count) {
            Desk::press("Tab");
            QVERIFY(!desk.text()->hasFocus());
        }
        QCOMPARE(desk.bytes(), team());
    }

    void aClickIntoAFieldIsNothingToUndo()
    {
        Desk desk(team());
        const auto *undo = desk.window().findChild<QAction *>("undo");
        desk.click(desk.find<QLineEdit>({}, desk.field("SLOTS")));
        QVERIFY(!undo->isEnabled());
        Desk::type("1");
        QVERIFY(undo->isEnabled());
    }

    void aWordForEverybodyOffersAll()
    {
        Desk desk(limitNamed("a", "QUEUES = q\nSLOTS = 1\n"));
        desk.fill(desk.field("USERS"), "All", false);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        Desk::press("Return");
        QCOMPARE(desk.bytes(), limitNamed("a", "QUEUES = q\nSLOTS = 1\nUSERS = all\n"));
    }

    void copiesStayTogetherAndCountAsEntries()
    {
        Desk desk(table);
        const Snapshot &snapshot = desk.session().snapshot();
        desk.session().select({named(snapshot, "one").id, named(snapshot, "two").id}, named(snapshot, "one").id);
        desk.expect([](QWidget *) { Desk::press("Return"); });
        desk.trigger("duplicate");
        QVERIFY2(QString(desk.bytes()).contains(QRegularExpression("\none .*\ntwo .*\none_.*\ntwo_")), desk.bytes());
        QTRY_COMPARE(desk.session().changes().count(), 2);
    }

    void oneFilterServesAllViews()
    {
        Desk desk(table + team());
        Desk::press("Ctrl+L");
        Desk::type("two");
        const auto cornerOfTabs = [&] {
            QTest::qWait(10);
            return desk.find("views")->mapToGlobal(QPoint());
        };
        const QPoint corner = cornerOfTabs();
        Desk::press("Ctrl+2");
        QCOMPARE(desk.find<QTableView>("LimitTable")->model()->rowCount(), 1);
        QVERIFY(desk.window().workbench().outline().isVisible());
        QCOMPARE(cornerOfTabs(), corner);
        Desk::press("Ctrl+1");
        QCOMPARE(cornerOfTabs(), corner);
    }

    void aGapShowsInTheForm()
    {
        const auto during = [](const QByteArray &hours) {
            return "PER_USER = all\n#if time(" + hours + ")\nSLOTS = 5\n#endif\n";
        };
        Desk desk(limitNamed("day", during("8-18")) + limitNamed("night", during("19-8")));
        QTRY_VERIFY(desk.shownIn("slips").contains("no amount daily 18:00 to 19:00"));
    }

    void onlyAFinishedLimitAsksBeforeItReplacesACap()
    {
        Files cluster = labCluster();
        cluster["lsb.users"] += "Begin User\nUSER_NAME MAX_JOBS\nf 10\nEnd User\n";
        Desk desk(limitNamed("old", "PER_USER = a\nSLOTS = 90\n"), cluster);
        desk.answer("Cancel");
        desk.fill(desk.field("USERS"), "f");
        QVERIFY2(desk.asked().contains("whether old holds in place of MAX_JOBS of f in lsb.users"),
                 qPrintable(desk.asked()));
        QVERIFY(desk.bytes().contains("PER_USER = a\n"));

        desk.trigger("task-user_slots");
        Desk::type("50");
        Desk::press("Tab");
        QVERIFY(desk.bytes().endsWith("PER_USER = all\nSLOTS = 50\nEnd Limit\n"));
    }

    void aRaiseGetsAnEndDateAndLosesItAgain()
    {
        Desk desk(team());
        const QByteArray day = desk.session().today().addDays(14).toString(Qt::ISODate).toUtf8();
        desk.fill(desk.field("SLOTS"), "800", false);
        desk.expect([&](QWidget *dialog) {
            QVERIFY(desk.find<QLabel>("outcome", dialog)->text().contains("then SLOTS = 300 again"));
            Desk::press("Return");
        });
        desk.click(desk.find("endDate"));
        QCOMPARE(desk.bytes(), team("# lsbedit: until " + day + " then SLOTS = 300 # now SLOTS = 800\nSLOTS = 800\n"));
        const Impact impact(desk.session().changes().saved(), desk.workspace().snapshot(), desk.session().thisWeek());
        QVERIFY(reviewLinesOf(impact, {}).front().change.endsWith(", then SLOTS = 300 again."));
        Desk::press("Ctrl+2");
        QVERIFY(desk.find<QLabel>("endingSoon")->text().contains("team"));
        Desk::press("Ctrl+1");
        desk.click(desk.find("permanent"));
        QCOMPARE(desk.bytes(), team("SLOTS = 800\n"));
    }

    void aNewValueForATemporaryOneSaysWhetherItEnds()
    {
        const auto raisedTo = [](const QByteArray &amount) {
            return team("# lsbedit: until 2099-01-01 then SLOTS = 30 # now SLOTS = " + amount + "\nSLOTS = " + amount
                        + '\n');
        };
        Desk desk(raisedTo("800"));
        desk.answer("It ends on the same day");
        desk.fill(desk.field("SLOTS"), "900");
        QCOMPARE(desk.bytes(), raisedTo("900"));
        desk.answer("It is permanent");
        desk.fill(desk.field("SLOTS"), "50");
        QCOMPARE(desk.bytes(), team("SLOTS = 50\n"));
        Desk::press("Ctrl+Z");
        QCOMPARE(desk.bytes(), raisedTo("900"));
        desk.fill(desk.field("SLOTS"), "30");
        QCOMPARE(desk.bytes(), team("SLOTS = 30\n"));
    }

    void deletingAnExceptionOffersToRemoveItsExclusion()
    {
        const QByteArray file = limitNamed("each", "PER_USER = all ~ben\nSLOTS = 100\n")
                                + limitNamed("vip", "PER_USER = ben\nSLOTS = 500\n");
        Desk desk(file);
        desk.select("vip");
        desk.answer("Remove the exclusion too");
        desk.trigger("delete");
        QCOMPARE(desk.bytes(), limitNamed("each", "PER_USER = all\nSLOTS = 100\n"));
        Desk::press("Ctrl+Z");
        QCOMPARE(desk.bytes(), file);
    }

    void anEndDateIsNoCommentAndOutlivesEditsOfThose()
    {
        const QByteArray mark = "# lsbedit: until 2099-01-01\n";
        const QByteArray limit = "Begin Limit\nNAME = a\nUSERS = x\nSLOTS = 1\nEnd Limit\n";
        Desk desk("\n# one\n" + mark + "# two\n" + limit);
        auto *comment = desk.find<QPlainTextEdit>("comment");
        QCOMPARE(comment->toPlainText(), "one\ntwo");
        desk.reach(comment);
        Desk::press("Ctrl+A");
        Desk::press("Backspace");
        Desk::press("Tab");
        QCOMPARE(desk.bytes(), '\n' + mark + limit);
        desk.reach(comment);
        Desk::type("three");
        Desk::press("Tab");
        QCOMPARE(desk.bytes(), '\n' + mark + "# three\n" + limit);
    }

    void aSaveEndsTheEffectInTheForm()
    {
        Desk desk(team());
        desk.fill(desk.field("SLOTS"), "800");
        const auto *effect = desk.window().findChild<QLabel *>("effect");
        QTRY_VERIFY(effect->isVisible());
        Desk::press("Ctrl+S");
        QTRY_VERIFY(!desk.workspace().isModified() && !effect->isVisible());
    }

    void aBatchEndsInOneUndoStep()
    {
        Desk desk(table);
        desk.selectRow(0);
        desk.expect([&](QWidget *dialog) {
            Desk::type("100");
            desk.find<QCheckBox>("ends", dialog)->click();
            Desk::press("Return");
        });
        desk.trigger("scale");
        QCOMPARE(desk.bytes().count("# lsbedit: until"), 2);
        QVERIFY2(desk.bytes().contains("then SLOTS = 2 # now SLOTS = 4\ntwo  b     4\n"), desk.bytes());
        desk.workspace().undo();
        QCOMPARE(desk.bytes(), table);
    }

    void aListingShowsWhoFillsWhatAndWhyAJobWaits()
    {
        Desk desk(team("SLOTS = 10\n") + limitNamed("memory", "USERS = a\nMEM = 5\n"), labCluster());
        paste(desk, {"a RUN short 7*n1", "b RUN short 3*n2", "c PEND short -"});
        QVERIFY(desk.find<QToolButton>("listing")->text().contains("2 running jobs, 0 minutes old"));
        QVERIFY(desk.tableNamed("surroundings").contains("This limit\toptics together\t10 slots\t10\t"));
        Desk::press("Ctrl+2");
        const QString overview = tableText(*desk.find<QTableView>("LimitTable"));
        QVERIFY2(overview.contains("\t10 of 10 slots\t") && overview.contains("\tnot in a listing\t"),
                 qPrintable(overview));
        Desk::press("Ctrl+5");
        desk.fill(desk.find("job"), "3");
        QCOMPARE(desk.shownIn("waits"), "Full: team (10 of 10 slots)");
        Desk::press("Ctrl+1");
        desk.fill(desk.field("SLOTS"), "8");
        QTRY_VERIFY(desk.shownIn("effect").contains("Over it at once: optics together (10 of 8 slots)."));
    }

    void aPendingJobShowsWhenItsWindowOpens()
    {
        Files files = labCluster();
        const int later = (QTime::currentTime().hour() + 3) % 24;
        files["lsb.queues"] = "Begin Queue\nQUEUE_NAME = short\nDISPATCH_WINDOW = " + QByteArray::number(later) + ":00-"
                              + QByteArray::number(later) + ":30\nEnd Queue\n";
        Desk desk(team(), files);
        paste(desk, {"c PEND short -"});
        Desk::press("Ctrl+5");
        desk.fill(desk.find("job"), "1");
        const QString headline = desk.shownIn("waits");
        QVERIFY2(headline.startsWith("Starts") && headline.contains(clockText(later * 60)), qPrintable(headline));
    }

    void aBareNumberHasTheUnitThatIsOnDisplay()
    {
        const auto withMemory = [](const QByteArray &amount) {
            return limitNamed("m", "PER_HOST = all\nMEM = " + amount + '\n');
        };
        Desk desk(withMemory("80%"), {{"lsf.conf", "LSF_UNIT_FOR_LIMITS=MB\n"}});
        for (const auto &[typed, written] :
             {std::pair("70", "70%"), {"4096", "4096"}, {"70", "71680"}, {"5%", "5%"}, {"6", "6%"}, {"64 MB", "64"}}) {
            desk.fill(desk.field("MEM"), typed);
            QCOMPARE(desk.bytes(), withMemory(written));
        }
    }

    void typingAfterASearchForAPoolChangesItsFirstShare()
    {
        Desk desk(team() + poolNamed("pool", "DISTRIBUTION = [s,50%] [t,4]\n"), labCluster());
        Desk::press("Ctrl+L");
        Desk::type("pool\n");
        desk.settle();
        Desk::type("\n");
        desk.settle();
        Desk::type("30%\n");
        QCOMPARE(desk.bytes(), team() + poolNamed("pool", "DISTRIBUTION = [s,30%] [t,4]\n"));
    }

    void anExceptionForAPendingJobWritesWhatItsPreviewShows()
    {
        Desk desk(limitNamed("each", "PER_USER = all\nSLOTS = 4\n"), labCluster());
        Desk::press("Ctrl+5");
        for (const char *name : {"zoe", "short", "p"})
            desk.fill(desk.find("job"), name);
        QStringList shown;
        desk.expect([&](QWidget *dialog) {
            Desk::type("90");
            const QAbstractItemModel *preview = desk.find<QTableView>("preview", dialog)->model();
            QTRY_VERIFY(preview->rowCount() > 0);
            for (int row = 1; row < preview->rowCount(); ++row)
                shown << preview->index(row, 0).data().toString();
            Desk::press("Return");
        });
        desk.click(desk.find("grant"));
        QVERIFY(!desk.bytes().contains("PROJECTS"));
        QStringList written;
        for (const Entry &entry : desk.session().snapshot().entries)
            written << toText(entry.name);
        QCOMPARE(shown, written);
        QCOMPARE(shown.size(), 3);
    }

    void aPinnedSizeSaysSoAndTheUnusablePartShows()
    {
        Desk desk(poolNamed("p", "DISTRIBUTION = [s,50%]\n") + team("SLOTS = 60\n"), labCluster());
        Desk::press("Ctrl+4");
        QVERIFY(desk.tableNamed("shares").contains("\t60\t⚠ 140 slots can lie idle, because of “team”"));
        desk.fill(desk.find("size"), "3000");
        QVERIFY(desk.find<QLabel>("origin")->text().contains("Counted, it is 400"));
        Desk::press("Ctrl+1");
        QVERIFY(desk.find<QLabel>("sum")->text().contains("3,000 slots (pinned; counted 400)"));
    }

    void thePolicyPageFollowsItsReader()
    {
        Desk desk(team(), labCluster());
        QString text;
        desk.expect([&](QWidget *dialog) {
            desk.fill(desk.find("reader", dialog), "zoe", false);
            QTRY_VERIFY(desk.find("html", dialog)->isEnabled());
            text = desk.find<QTextBrowser>("policy", dialog)->toPlainText();
            dialog->close();
        });
        desk.trigger("policy");
        QVERIFY2(text.startsWith("What zoe may use") && !text.contains("optics"), qPrintable(text));
    }

    void thePolicyPageRemembersWhomToAsk()
    {
        Desk desk(team(), labCluster());
        const auto shown = [&](QWidget *dialog) { return desk.find<QTextBrowser>("policy", dialog)->toPlainText(); };
        desk.expect([&](QWidget *dialog) {
            desk.fill(desk.find("contact", dialog), "Ask <the desk>.", false);
            QTRY_VERIFY(shown(dialog).contains("Ask <the desk>."));
            dialog->close();
        });
        desk.trigger("policy");
        desk.expect([&](QWidget *dialog) {
            QTRY_VERIFY(shown(dialog).contains("Ask <the desk>."));
            dialog->close();
        });
        desk.trigger("policy");
    }
};

const bool answeringTest = registerTest<AnsweringTest>(__FILE__);

} // namespace lsb

#include "answering_test.moc"
