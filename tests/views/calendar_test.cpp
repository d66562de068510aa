#include "tests/support/desk.h"
#include "tests/support/lab.h"
#include "views/calendar/calendarpage.h"
#include "views/calendar/weekpainter.h"
#include "views/calendar/weekview.h"

#include <QAccessible>
#include <QDialog>
#include <QInputDialog>
#include <QScrollBar>

namespace lsb {

namespace {

QByteArray policy(const QByteArray &windows)
{
    return "Begin PowerPolicy\nNAME = p\n" + (windows.isEmpty() ? "" : "TIME_WINDOW = " + windows + '\n')
           + "End PowerPolicy\n";
}

QByteArray timed(const QByteArray &condition)
{
    return "Begin Limit\nNAME = a\n#if " + condition + " # why\nSLOTS = 1\n#else\nSLOTS = 2\n#endif\nEnd Limit\n";
}

/// The calendar of a cluster on UTC, whose week starts on Monday.
class Calendar : public Desk
{
public:
    explicit Calendar(const QByteArray &bytes) : Desk(bytes)
    {
        press("Ctrl+3");
        settle();
        view()->setFocus();
    }

    WeekView *view() { return find<WeekView>(); }

    /// Days count from Monday as 0.
    QPoint at(int day, double hour, int lane = 0)
    {
        const WeekLayout &week = view()->week();
        const int minute = day * minutesPerDay + int(hour * 60);
        return view()->toViewport({week.scale().xOf(minute), week.rectOf(week.lanes().at(lane), 0).center().y()});
    }

    /// Days count as in at().
    void showDay(int day)
    {
        choose(find<Segmented>("span"), 1);
        find<CalendarPage>()->showDate(view()->week().dateAt(day * minutesPerDay));
    }

    void click(QPoint point) { QTest::mouseClick(view()->viewport(), Qt::LeftButton, {}, point); }

    QByteArray drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mousePress(view()->viewport(), Qt::LeftButton, modifiers, from);
        QTest::mouseMove(view()->viewport(), to);
        QTest::mouseRelease(view()->viewport(), Qt::LeftButton, modifiers, to);
        return bytes();
    }
};

} // namespace

class CalendarTest : public QObject
{
    Q_OBJECT

private slots:
    void aDrawnPeriodIsRepeatedOnWorkdays()
    {
        Calendar desk(policy(""));
        desk.answer("Change anyway");
        QCOMPARE(desk.drag(desk.at(0, 8), desk.at(0, 18)), policy("1:8:00-1:18:00"));
        desk.Desk::click(desk.find("repeatOnWorkdays"));
        QCOMPARE(desk.bytes(), policy("1:8:00-1:18:00 2:8:00-2:18:00 3:8:00-3:18:00 4:8:00-4:18:00 5:8:00-5:18:00"));
        QCOMPARE(desk.workspace().undoStack()->count(), 2);
    }

    void aDrawnNightIsRepeatedEveryDay()
    {
        Calendar desk(policy(""));
        desk.answer("Change anyway");
        QCOMPARE(desk.drag(desk.at(0, 22), desk.at(1, 6)), policy("1:22:00-2:6:00"));
        desk.Desk::click(desk.find("repeatDaily"));
        QCOMPARE(desk.bytes(), policy("22:00-6:00"));
    }

    void movingAndResizingKeepZoneAndSpelling()
    {
        Calendar desk(policy("08-12 CET"));
        QCOMPARE(desk.drag(desk.at(2, 9), desk.at(2, 10)), policy("09-13 CET"));
        desk.showDay(2);
        QCOMPARE(desk.drag(desk.at(2, 11.9), desk.at(2, 13.4)), policy("09:00-14:30 CET"));
        desk.choose(desk.find<Segmented>("span"), 0);
        QCOMPARE(desk.drag(desk.at(5, 20), desk.at(5, 22)), policy("09:00-14:30 CET 6:21:00-6:23:00 CET"));
        QCOMPARE(desk.drag(desk.at(5, 21), desk.at(6, 21)), policy("09:00-14:30 CET 0:21:00-0:23:00 CET"));
    }

    void anEdgeMovesByOneHourThoughTheHandIsAPixelOff()
    {
        Calendar desk(policy("8-18"));
        QCOMPARE(desk.drag(desk.at(1, 18), desk.at(1, 18) + QPoint(6, 0)), policy("8-19"));
        QCOMPARE(desk.drag(desk.at(1, 8), desk.at(1, 8) - QPoint(4, 0)), policy("7-19"));
    }

    void controlSplitsOneDayOff()
    {
        Calendar desk(policy("22-6"));
        QCOMPARE(desk.drag(desk.at(2, 3), desk.at(2, 4), Qt::ControlModifier),
                 policy("1:22:00-2:6:00 2:23:00-3:7:00 3:22:00-4:6:00 4:22:00-5:6:00 5:22:00-6:6:00 6:22:00-0:6:00 "
                        "0:22:00-1:6:00"));
    }

    void theKeyboardDoesItAll()
    {
        Calendar desk(timed("time(1:8:00-1:9:00)") + timed("time(1:8:00-1:9:00)"));
        desk.session().select(desk.session().snapshot().entries.back().id);
        for (const char *keys : {"Right", "Ctrl+Down", "Ctrl+Right", "Shift+Right", "Ctrl+Shift+Left"})
            Desk::press(keys);
        QCOMPARE(desk.bytes(), timed("time(1:8:00-1:9:00)") + timed("time(2:8:00-2:9:30)"));
        QCOMPARE(desk.workspace().undoStack()->count(), 4);
        desk.click(desk.at(3, 12, 1));
        Desk::press("Ins");
        QVERIFY(desk.bytes().endsWith(timed("time(2:8:00-2:9:30 4:12:00-4:13:00)")));
        Desk::press("Del");
        QVERIFY(desk.bytes().endsWith(timed("time(2:8:00-2:9:30)")));
        Desk::press("Del");
        QVERIFY(desk.bytes().endsWith(timed("time(2:8:00-2:9:30)")));
        desk.click(desk.at(1, 9, 1));
        desk.answer("Cancel");
        Desk::press("Del");
        QVERIFY(desk.bytes().endsWith(timed("time(2:8:00-2:9:30)")));
        QVERIFY(desk.asked().contains("loses the values that it has at other times"));
    }

    void aDerivedBlockLeadsToItsCondition()
    {
        Calendar desk(timed("time(8-18) && !time(12-13)"));
        desk.expect([&](QWidget *dialog) {
            QCOMPARE(desk.find<QLineEdit>("condition", dialog)->text(), "time(8-18) && !time(12-13)");
            desk.fill(desk.find("condition", dialog), "time(9-17)", false);
            Desk::press("Return");
        });
        desk.click(desk.at(0, 10));
        QTest::mouseDClick(desk.view()->viewport(), Qt::LeftButton, {}, desk.at(0, 10));
        QCOMPARE(desk.bytes(), timed("time(9-17)"));
    }

    void theZoneMovesZonedWindowsOnly()
    {
        Calendar desk(policy("1:8:00-1:9:00 UTC") + policy("1:8:00-1:9:00"));
        desk.find<CalendarPage>()->showDate({2026, 7, 14});
        desk.expect([](QWidget *dialog) {
            qobject_cast<QInputDialog *>(dialog)->setTextValue("Europe/Berlin");
            Desk::press("Return");
        });
        desk.Desk::click(desk.find("zone"));
        const QAccessibleInterface *list = QAccessible::queryAccessibleInterface(desk.view());
        QCOMPARE(list->childCount(), 2);
        QVERIFY(
            list->child(0)->text(QAccessible::Name).startsWith("Power policy p: idle hosts sleep, Mon 10:00 to 11:00"));
        QVERIFY(list->child(1)->text(QAccessible::Name).contains("Mon 08:00 to 09:00"));
        Preferences().setClusterZone(QTimeZone::utc());
    }

    void exportsPngAndPdf()
    {
        Calendar desk(example());
        QCOMPARE(QImage::fromData(pictureOfWeek(desk.view()->week(), "title", false)).width(), 2240);
        QVERIFY(pictureOfWeek(desk.view()->week(), "title", true).startsWith("%PDF"));
    }

    void aStrayDragDoesNotSwitchALimitOff()
    {
        const QByteArray file = "Begin Limit\nNAME = always\nSLOTS = 1\nEnd Limit\n" + policy("1-2");
        Calendar desk(file);
        desk.expect([](QWidget *) { Desk::press("Return"); });
        const auto &lanes = desk.view()->week().lanes();
        const int lane = int(std::ranges::find(lanes, QString("always"), &WeekLayout::Lane::name) - lanes.begin());
        QCOMPARE(desk.drag(desk.at(1, 10, lane), desk.at(1, 12, lane)), file);
    }

    void theFirstDragOnAnotherEntryMovesIt()
    {
        Calendar desk(timed("time(1-2)") + policy("8-18"));
        QCOMPARE(desk.drag(desk.at(1, 12, 1), desk.at(1, 18, 1)), timed("time(1-2)") + policy("14-0"));
        QCOMPARE(desk.session().selectedEntry()->name, "p");
    }

    void theFirstDragOutlivesTheEndOfANewEntry()
    {
        Calendar desk(timed("time(8-18)"));
        desk.pick("task-night_sleep");
        desk.fill(desk.field("HOSTS"), "h");
        Desk::press("Ctrl+3");
        desk.settle();
        QTest::mousePress(desk.view()->viewport(), Qt::LeftButton, {}, desk.at(1, 8));
        desk.settle();
        QTest::mouseRelease(desk.view()->viewport(), Qt::LeftButton, {}, desk.at(1, 9));
        QVERIFY2(desk.bytes().startsWith(timed("time(9-18)")), desk.bytes());
    }

    void aDragOnTheLastRowStartsALimitForThoseHours()
    {
        Calendar desk("");
        desk.expect([](QWidget *) { Desk::press("Return"); });
        desk.drag(desk.at(0, 20), desk.at(1, 6));
        Desk::type("50\n");
        QCOMPARE(desk.bytes(),
                 "#if time(20:00-6:00)\n" + limitNamed("user_slots_1", "PER_USER = all\nSLOTS = 50\n") + "#endif\n");
    }

    void mondayToFridayMovesAsOneAndOverlapsMerge()
    {
        Calendar desk(policy("1:8:00-1:9:00 2:8:00-2:9:00 6:1:00-6:2:00"));
        QCOMPARE(desk.drag(desk.at(1, 8.5), desk.at(1, 10.5)), policy("1:10:00-1:11:00 2:10:00-2:11:00 6:1:00-6:2:00"));
        QCOMPARE(desk.drag(desk.at(5, 5), desk.at(5, 1.5)), policy("1:10:00-1:11:00 2:10:00-2:11:00 6:1:00-6:5:00"));
        desk.Desk::click(desk.find("removePeriod"));
        QCOMPARE(desk.bytes(), policy("1:10:00-1:11:00 2:10:00-2:11:00"));
    }

    void aDragGoesToTheEntryOfItsRowAndNoRowMoves()
    {
        Calendar desk(timed("time(8-18)") + policy("1-2"));
        const QPoint from = desk.at(2, 12, 1);
        desk.session().select(desk.session().snapshot().entries.front().id);
        desk.click(from);
        QCOMPARE(desk.at(2, 12, 1), from);
        QCOMPARE(desk.drag(from, desk.at(2, 14, 1)), timed("time(8-18)") + policy("1-2 3:12:00-3:14:00"));
        QCOMPARE(desk.at(2, 12, 1), from);
    }

    void theWeekHasHalfTheWindowAndWholeNames()
    {
        Calendar desk(example());
        const QSize week = desk.view()->size();
        QVERIFY(2 * week.width() * week.height() >= desk.window().width() * desk.window().height());
        for (const WeekLayout::Lane &lane : desk.view()->week().lanes())
            QVERIFY(desk.view()->fontMetrics().horizontalAdvance(lane.name) < desk.view()->week().titleWidth());
    }

    void theWeekRowTakesADragToo()
    {
        Calendar desk(policy("2:8:00-2:20:00"));
        QCOMPARE(desk.drag(desk.at(1, 14), desk.at(3, 16)), policy("4:10:00-4:22:00"));
        QCOMPARE(desk.drag(desk.at(5, 0), desk.at(6, 12)), policy("4:10:00-4:22:00 6:0:00-0:12:00"));
    }

    void equalSchedulesFoldUntilTheirNameIsClicked()
    {
        const QByteArray file = policy("1-2") + timed("time(8-18)").replace("= a", "= b\nUSERS = b")
                                + timed("time(8-18)").replace("= a", "= c\nUSERS = c") + timed("time(8:00-18:00)");
        Calendar desk(file);
        QCOMPARE(desk.view()->week().lanes().size(), 3U);
        desk.click({60, desk.at(0, 0, 1).y()});
        QCOMPARE(desk.view()->week().lanes().size(), 6U);
        QCOMPARE(desk.bytes(), file);
    }

    void aTimedEntryThatIsLeftOutIsNotShownAsHoldingAllWeek()
    {
        Calendar desk(limitNamed("own", "USERS = ada\nSLOTS = 9\n") + "#if time(20-6)\n"
                      + limitNamed("night", "QUEUES = q\nSLOTS = 4\n") + "#endif\n");
        const auto hasLane = [&](const QString &name) {
            return std::ranges::count(desk.view()->week().lanes(), name, &WeekLayout::Lane::name) > 0;
        };
        QVERIFY(hasLane("own") && hasLane("night"));
        desk.fill(desk.find("filter"), "own", false);
        desk.session().select(named(desk.session().snapshot(), "night").id);
        desk.settle();
        QVERIFY(!hasLane("night"));
    }

    void theCursorStepsFromChangeToChange()
    {
        Calendar desk(timed("time(5:8:00-5:18:00)"));
        desk.click(desk.at(4, 12));
        Desk::press(".");
        QCOMPARE(desk.shownIn("moment"), "Changes on Fri 18:00");
        QVERIFY(desk.tableNamed("changes").contains("1 slot → 2 slots"));
        desk.fill(desk.find("whose"), "ada");
        desk.settle();
        QVERIFY(desk.view()->week().lanes().front().description.contains("Most: 2 slots"));
    }
};

const bool calendarTest = registerTest<CalendarTest>(__FILE__);

} // namespace lsb

#include "calendar_test.moc"
