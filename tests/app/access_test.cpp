#include "model/base/language.h"
#include "tests/support/desk.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QHeaderView>
#include <QMenuBar>
#include <QScrollBar>

namespace lsb {

namespace {

/// The texts whose mnemonic another one has too.
QStringList clashes(const QStringList &texts)
{
    QStringList found;
    QSet<QKeySequence> taken;
    for (const QString &text : texts) {
        const QKeySequence key = QKeySequence::mnemonic(text);
        if (!key.isEmpty() && taken.contains(key))
            found << text;
        taken << key;
    }
    return found;
}

QStringList textsOf(const QList<QAction *> &actions)
{
    QStringList texts;
    for (const QAction *action : actions)
        texts << action->text();
    return texts;
}

void checkWhatIsShown(MainWindow &window)
{
    QStringList mnemonics = textsOf(window.menuBar()->actions());
    for (QWidget *widget : window.findChildren<QWidget *>()) {
        if (!widget->isVisible())
            continue;
        if (const auto *label = qobject_cast<QLabel *>(widget); label && label->buddy())
            mnemonics << label->text();
        if (const auto *button = qobject_cast<QAbstractButton *>(widget))
            mnemonics << button->text();
        if (!(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy())
            continue;
        const QString name = widget->accessibleName()
                             + (qobject_cast<QAbstractButton *>(widget)
                                    ? QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name)
                                    : QString());
        QVERIFY2(!name.isEmpty(), qPrintable(widget->metaObject()->className() + (' ' + widget->objectName())));
    }
    QCOMPARE(clashes(mnemonics), QStringList());
    QVERIFY2(window.minimumSizeHint().width() <= 1024 && window.minimumSizeHint().height() <= 600,
             "it fits a small screen");
}

} // namespace

class AccessTest : public QObject
{
    Q_OBJECT

private slots:
    void controlsHaveNamesAndKeysDoNotClash_data()
    {
        QTest::addColumn<QString>("language");
        for (const QString &code : availableLanguages())
            QTest::newRow(qPrintable(code)) << code;
    }

    void controlsHaveNamesAndKeysDoNotClash()
    {
        QFETCH(QString, language);
        setLanguage(language);
        Desk desk(example());
        QStackedWidget &views = desk.window().workbench().views();
        const SnapshotPointer snapshot = desk.workspace().snapshot();
        for (int view = 0; view < views.count(); ++view) {
            views.setCurrentIndex(view);
            for (const Entry &entry : snapshot->entries) {
                desk.session().select(entry.id);
                desk.settle();
                checkWhatIsShown(desk.window());
            }
        }
        for (const QWidget *widget : desk.window().findChildren<QWidget *>()) {
            if (qobject_cast<const QMenu *>(widget) || widget->contextMenuPolicy() == Qt::ActionsContextMenu)
                QCOMPARE(clashes(textsOf(widget->actions())).join(", "), "");
        }
        QSet<QKeySequence> taken;
        for (const QAction *action : desk.window().findChildren<QAction *>()) {
            for (const QKeySequence &key :
                 action->shortcutContext() == Qt::WindowShortcut ? action->shortcuts() : QList<QKeySequence>()) {
                QVERIFY2(!taken.contains(key), qPrintable(key.toString()));
                taken << key;
            }
        }
    }

    void aLimitIsRaisedNotedAndSavedByKeyboardAlone()
    {
        setLanguage("en");
        Desk desk(example());
        Desk::press("Ctrl+L");
        Desk::type("everyone\n\n");
        Desk::type("120");
        Desk::press("Alt+C");
        Desk::type("ticket 4711");
        Desk::press("Ctrl+R");
        desk.settle();
        Desk::press("Return");
        desk.settle();
        QCOMPARE(contentOf(desk.path()), example().replace("everyone   (all ~mara)  normal   100",
                                                           "# ticket 4711\neveryone   (all ~mara)  normal   120"));
    }
};

const bool accessTest = registerTest<AccessTest>(__FILE__);

} // namespace lsb

#include "access_test.moc"
