#include "tests/support/desk.h"
#include "tests/support/randomfiles.h"

#include <QAbstractButton>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMessageBox>
#include <QRegularExpression>
#include <QTimer>

namespace lsb {

namespace {

/// Answers questions by chance, and closes every other dialog and menu.
void dismissWhatIsOpen(Dice &dice)
{
    auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
    const bool isQuestion = qobject_cast<QMessageBox *>(dialog) || (dialog && dialog->findChild<QWidget *>("question"));
    const auto *buttons = isQuestion ? dialog->findChild<QDialogButtonBox *>() : nullptr;
    if (QWidget *popup = QApplication::activePopupWidget())
        popup->close();
    else if (isQuestion)
        buttons->buttons()[dice.below(buttons->buttons().size())]->click();
    else if (dialog)
        dialog->reject();
}

void useMouse(QWidget &area, Dice &dice)
{
    const QPoint point(dice.below(area.width()), dice.below(area.height()));
    const QPointer<QWidget> target = area.childAt(point);
    if (!target || !target->isEnabled())
        return;
    const QPoint from = target->mapFrom(&area, point);
    const QPoint to = dice.oneIn(4) ? from + QPoint(dice.below(120), dice.below(40)) : from;
    QTest::mousePress(target, Qt::LeftButton, {}, from);
    if (target && to != from)
        QTest::mouseMove(target, to);
    if (target)
        QTest::mouseRelease(target, Qt::LeftButton, {}, to);
    if (target && dice.oneIn(3))
        QTest::mouseDClick(target, Qt::LeftButton, {}, from);
}

void useKeyboard(Dice &dice)
{
    if (!QApplication::focusWidget())
        return;
    if (dice.oneIn(3))
        return Desk::type(dice.pick({"7", "x", "0", "~"}));
    Desk::press(dice.pick(
        {"Return",       "Return",       "Tab",          "Esc",           "Del",      "Backspace", "Up",
         "Down",         "Left",         "Right",        "Space",         "Ins",      "F2",        "F6",
         "F8",           "Ctrl+Z",       "Ctrl+Y",       "Ctrl+D",        "Ctrl+.",   "Ctrl+/",    "Ctrl+Shift+R",
         "Ctrl+Shift+N", "Ctrl+Shift+K", "Ctrl+Shift+D", "Ctrl+Shift+Up", "Ctrl+Down"}));
}

} // namespace

class RandomWalkTest : public QObject
{
    Q_OBJECT

private slots:
    void raisesNoWarningAndIsUndoneWhole_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < 12; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void raisesNoWarningAndIsUndoneWhole()
    {
        QFETCH(const int, seed);
        // The offscreen platform names each thing that it lacks.
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
        Dice dice(seed);
        Dice answers(seed);
        Desk desk(example());
        QTimer usher;
        connect(&usher, &QTimer::timeout, &usher, [&answers] { dismissWhatIsOpen(answers); });
        usher.start(1);
        Workbench &bench = desk.window().workbench();
        for (int step = 0; step < 400; ++step) {
            if (step % 40 == 0)
                bench.showView(step / 40 % bench.views().count());
            if (dice.oneIn(2))
                useKeyboard(dice);
            else if (dice.oneIn(5))
                useMouse(bench, dice);
            else
                useMouse(*bench.views().currentWidget(), dice);
            // People do not always wait for the window.
            if (!dice.oneIn(4))
                desk.settle();
        }
        desk.settle();
        desk.workspace().drain();
        QVERIFY(desk.workspace().undoStack()->count() > 0);
        while (desk.workspace().undoStack()->canUndo())
            desk.workspace().undo();
        QCOMPARE(desk.bytes(), example());
    }
};

const bool randomWalkTest = registerTest<RandomWalkTest>(__FILE__);

} // namespace lsb

#include "randomwalk_test.moc"
