#include "tests/support/desk.h"
#include "tests/support/lab.h"
#include "views/common/decorations.h"

#include <QLabel>
#include <QLineEdit>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QTableView>

namespace lsb {

/// Steps at which newcomers go wrong, unless the window takes care.
class StumblesTest : public QObject
{
    Q_OBJECT

private slots:
    void aNightLimitIsOneClickAndAnEmptiedElseGoes()
    {
        Desk desk(limitNamed("a", "USERS = u\nSLOTS = 48\n"));
        desk.choose(desk.find<Segmented>("timing"), 1);
        QCOMPARE(desk.bytes(), "#if time(20:00-6:00)\n" + limitNamed("a", "USERS = u\nSLOTS = 48\n") + "#endif\n");

        Desk varying(limitNamed("a", "USERS = u\n#if time(20-6)\nSLOTS = 48\n#else\nSLOTS = 48\n#endif\n"));
        varying.workspace().intents().setAsker([](const Question &) { return Question::Answer::Proceed; });
        varying.fill(varying.find("SLOTS/1"), "");
        QCOMPARE(varying.bytes(), limitNamed("a", "USERS = u\n#if time(20-6)\nSLOTS = 48\n#endif\n"));
    }

    void otherHoursAreOneClickAwayAndDrawnAsTheyAreTyped()
    {
        const QByteArray limit = limitNamed("a", "USERS = u\nSLOTS = 48\n");
        Desk desk("#if time(20-6)\n" + limit + "#endif\n");
        QString drawn;
        desk.expect([&](QWidget *dialog) {
            desk.fill(desk.find("from", dialog), "22", false);
            drawn = desk.find("weekChart", dialog)->accessibleDescription();
            Desk::press("Return");
        });
        desk.click(desk.find("entryTimes"));
        QCOMPARE(drawn, "daily 22:00 to 06:00");
        QCOMPARE(desk.bytes(), "#if time(22-6)\n" + limit + "#endif\n");
    }

    void aNewFormOpensAtItsTop()
    {
        Desk desk(poolNamed("p", "DISTRIBUTION = [a,1] [b,1] [c,1] [d,1] [e,1] [f,1] [g,1] [h,1]\n"));
        const QScrollBar *bar = desk.find<QScrollArea>({}, desk.find("form"))->verticalScrollBar();
        desk.find("comment")->setFocus();
        QVERIFY(bar->value() > 0);
        desk.pick("addGuaranteedResourcePool");
        QCOMPARE(bar->value(), 0);
    }

    void aNameIsExcludedByTheLinkInSight()
    {
        Desk desk(limitNamed("a", "PER_USER = all\nSLOTS = 4\n"));
        desk.click(desk.find("except", desk.field("USERS")));
        Desk::type("ada\n");
        QCOMPARE(desk.bytes(), limitNamed("a", "PER_USER = all ~ada\nSLOTS = 4\n"));
    }

    void aNewEntryDoesNotShowTheEffectOfAnother()
    {
        Desk desk(limitNamed("a", "USERS = u\nSLOTS = 4\n"));
        desk.fill(desk.field("SLOTS"), "2");
        QTRY_VERIFY(desk.shownIn("verdict").contains("Tighter"));
        desk.pick("addLimit");
        QCOMPARE(desk.shownIn("verdict"), "");
    }

    void fillingWhatWasMissingMovesNoField()
    {
        Desk desk("");
        desk.pick("task-user_slots");
        const auto placeOfComment = [&] { return desk.find("comment")->mapToGlobal(QPoint()); };
        const QPoint before = placeOfComment();
        desk.fill(desk.field("SLOTS"), "4");
        QTRY_VERIFY(desk.shownIn("verdict").contains("Tighter"));
        QCOMPARE(placeOfComment(), before);
    }

    void anEndDateOnAnExclusionDoesNotEndTheLimit()
    {
        Desk desk(limitNamed("a", "# lsbedit: until 2099-01-01 then PER_USER = all # now PER_USER = all ~ada\n"
                                  "PER_USER = all ~ada\nSLOTS = 4\n"));
        Desk::press("Ctrl+2");
        desk.settle();
        const QString overview = tableText(*desk.find<QTableView>("LimitTable"));
        QVERIFY2(overview.contains("all again after 1 Jan 2099"), qPrintable(overview));
    }

    void aLicenceIsCountedOnceForEachJobFromAdd()
    {
        Desk desk("");
        desk.pick("task-resource");
        Desk::type("matlab\n");
        QCOMPARE(desk.bytes().simplified(),
                 "Begin ReservationUsage RESOURCE METHOD matlab PER_JOB End ReservationUsage");
    }

    void aSectionAddsUpOnlyWhatCanBeAdded()
    {
        const QByteArray quotas =
            limitNamed("a", "USERS = a\nSLOTS = 30\n") + limitNamed("b", "USERS = b\nSLOTS = 12\n");
        const QByteArray personal =
            limitNamed("c", "USERS = c\nSLOTS = 5\n") + limitNamed("d", "PER_USER = d\nSLOTS = 7\n");
        Desk desk("# ---- quotas ----\n" + quotas + "# ---- personal ----\n" + personal);
        Desk::press("Ctrl+2");
        desk.settle();
        const QStringList rows = tableText(*desk.find<QTableView>("LimitTable")).split('\n');
        QVERIFY2(rows.filter("quotas").value(0).contains("42 slots"), qPrintable(rows.join('\n')));
        QVERIFY(!rows.filter("personal").at(0).contains("slots"));
    }

    void theOverviewShadesOnlyTheRowThatIsSelected()
    {
        Desk desk(limitNamed("a", "USERS = a\nSLOTS = 3\n") + limitNamed("b", "USERS = b\nSLOTS = 4\n"));
        Desk::press("Ctrl+2");
        desk.settle();
        const auto *table = desk.find<QTableView>("LimitTable");
        const auto shadeOf = [&](int row) {
            const QPoint corner = table->visualRect(table->model()->index(row, 1)).topRight() + QPoint(-2, 2);
            return table->screen()
                ->grabWindow(desk.window().winId())
                .toImage()
                .pixelColor(table->viewport()->mapTo(&desk.window(), corner));
        };
        QTRY_VERIFY(shadeOf(0) != colours().page);
        Desk::press("Down");
        QTRY_VERIFY(shadeOf(0) == colours().page && shadeOf(1) != colours().page);
    }

    void aDesktopOfHighContrastKeepsItsColours()
    {
        QPalette stark(Qt::black, Qt::black);
        stark.setColor(QPalette::Base, Qt::black);
        stark.setColor(QPalette::Text, Qt::yellow);
        stark.setColor(QPalette::WindowText, Qt::white);
        QVERIFY(isOfHighContrast(stark) && !isOfHighContrast(ownPalette(true)) && !isOfHighContrast(ownPalette(false)));
        QCOMPARE(Colours::of(stark).text, QColor(Qt::yellow));
        for (const QPalette &palette : {stark, ownPalette(true), ownPalette(false)}) {
            const Colours all = Colours::of(palette);
            for (int tone = 0; tone <= int(Tone::Error); ++tone) {
                QVERIFY(contrast(all.ink(Tone(tone)), all.page) >= 4.5);
                QVERIFY(contrast(all.ink(Tone(tone), true), all.selection) >= 4.5 || all.onSelection);
            }
        }
    }
};

const bool stumblesTest = registerTest<StumblesTest>(__FILE__);

} // namespace lsb

#include "stumbles_test.moc"
