#include "tests/support/desk.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QDialog>
#include <QMessageBox>
#include <QTimer>

namespace lsb {

Desk::Desk(const QByteArray &bytes, const QMap<QString, QByteArray> &otherFiles)
{
    for (const auto &[name, content] : otherFiles.asKeyValueRange())
        m_folder.write(name, content);
    for (QAbstractTableModel *model : m_window.findChildren<QAbstractTableModel *>())
        new QAbstractItemModelTester(model, model);
    m_window.show();
    m_window.files().open(m_folder.write("lsb.resources", bytes));
    m_window.workbench().tabs().setCurrentIndex(0);
    settle();
}

Desk::~Desk()
{
    if (workspace().root()->path() == path())
        m_window.files().drafts().discard();
}

void Desk::activate()
{
    if (QApplication::activeModalWidget() || QApplication::activeWindow() == &m_window)
        return;
    m_window.activateWindow();
    if (!QTest::qWaitFor([this] { return QApplication::activeWindow() == &m_window; }))
        qFatal("the window did not become active");
}

void Desk::settle()
{
    QApplication::processEvents();
    if (!QTest::qWaitFor([this] { return workspace().isCurrent(); }, 60'000))
        qFatal("the analysis did not finish");
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QApplication::processEvents();
    activate();
}

QByteArray Desk::bytes()
{
    settle();
    return workspace().root()->bytes();
}

void Desk::select(std::string_view name)
{
    settle();
    auto *outline = find<QTableView>("outline");
    const QModelIndex index = outline->model()->index(
        static_cast<OutlineModel *>(outline->model())->rowOf(named(session().snapshot(), name).id), 0);
    outline->scrollTo(index);
    QTest::mouseClick(outline->viewport(), Qt::LeftButton, {}, outline->visualRect(index).center());
    QApplication::processEvents();
}

void Desk::press(const QString &keys)
{
    QTest::keySequence(QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                         : QApplication::focusWidget(),
                       QKeySequence(keys));
}

void Desk::type(const QString &text)
{
    for (const QChar character : text) {
        if (character == '\n')
            press("Return");
        else
            QTest::sendKeyEvent(QTest::Click, QApplication::focusWidget(), Qt::Key_unknown, QString(character), {});
    }
}

void Desk::fill(QWidget *field, const QString &text, bool enter)
{
    activate();
    field->setFocus();
    press("Ctrl+A");
    if (text.isEmpty())
        press("Backspace");
    type(text);
    if (!enter)
        return;
    press("Return");
    settle();
}

void Desk::choose(QComboBox *box, int index)
{
    box->setFocus();
    // One step from the item beside it, so that only the wanted one is ever chosen.
    box->setCurrentIndex(index > 0 ? index - 1 : 1);
    QTest::keyClick(box, index > 0 ? Qt::Key_Down : Qt::Key_Up);
    settle();
}

void Desk::click(QWidget *widget)
{
    QTest::mouseClick(widget, Qt::LeftButton, {}, QPoint(8, widget->height() / 2));
    settle();
}

void Desk::trigger(const QString &action)
{
    m_window.findChild<QAction *>(action)->trigger();
    settle();
}

void Desk::expect(const std::function<void(QWidget *)> &handle)
{
    auto *watch = new QTimer(&m_window);
    QObject::connect(watch, &QTimer::timeout, watch, [watch, handle] {
        QWidget *open = QApplication::activeModalWidget() ? QApplication::activeModalWidget()
                                                          : qobject_cast<QMenu *>(QApplication::activePopupWidget());
        if (!open)
            return;
        watch->stop();
        if (open->isModal() && !QTest::qWaitFor([open] { return QApplication::activeWindow() == open; }))
            qFatal("the dialog did not become active");
        handle(open);
    });
    watch->start(1);
}

void Desk::answer(const QString &button)
{
    expect([this, button](QWidget *dialog) {
        const auto *box = qobject_cast<QMessageBox *>(dialog);
        m_asked = box->text();
        for (QAbstractButton *each : box->buttons()) {
            if (each->text().remove('&') == button)
                return QTest::mouseClick(each, Qt::LeftButton);
        }
        qFatal("no button '%s' for: %s", qPrintable(button), qPrintable(m_asked));
    });
}

} // namespace lsb
