#include "tests/support/desk.h"

#include "views/forms/formgroups.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QProgressDialog>
#include <QTimer>

namespace lsb {

Desk::Desk(const QByteArray &bytes, const QMap<QString, QByteArray> &otherFiles)
{
    for (const auto &[name, content] : otherFiles.asKeyValueRange())
        m_folder.write(name, content);
    for (QAbstractItemModel *model : m_window.findChildren<QAbstractItemModel *>()) {
        if (qobject_cast<QAbstractTableModel *>(model) || qobject_cast<TableModel *>(model))
            new QAbstractItemModelTester(model, model);
    }
    m_window.showNormal();
    m_window.resize(1366, 768);
    m_window.files().open(m_folder.write("lsb.resources", bytes));
    m_window.workbench().views().setCurrentIndex(Workbench::Form);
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
    if (!QTest::qWaitFor([this] { return workspace().isCurrent() && !LatestJob::isAnyBusy(); }, 60'000))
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

void Desk::enterText()
{
    m_window.workbench().showText();
    text()->setFocus();
    settle();
}

QString Desk::shownIn(const QString &name)
{
    for (const QLabel *label : m_window.findChildren<QLabel *>(name)) {
        if (label->isVisible())
            return label->text();
    }
    return {};
}

QString Desk::tableNamed(const QString &name, QWidget *within)
{
    settle();
    return find<Table>(name, within)->text();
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

void Desk::selectRow(int row)
{
    auto *outline = find<QTableView>("outline");
    if (!m_keyboardAlone)
        QTest::mouseClick(outline->viewport(), Qt::LeftButton, {},
                          outline->visualRect(outline->model()->index(row, 0)).center());
    reach(outline);
    while (m_keyboardAlone && outline->currentIndex().row() != row)
        press(outline->currentIndex().row() < row ? "Down" : "Up");
    settle();
}

QWidget *Desk::field(const QString &name)
{
    const KeySpec *key = findKey(session().selectedEntry()->kind, name.section('/', 0, 0).toStdString());
    const auto shown = [&] { return std::ranges::any_of(m_window.findChildren<QWidget *>(name), &QWidget::isVisible); };
    if (!shown())
        click(find("more" + QString::number(int(groupOf(*key)))));
    return find(name);
}

void Desk::reach(QWidget *widget)
{
    activate();
    if (!m_keyboardAlone)
        return widget->setFocus();
    constexpr int mostStops = 200;
    for (int stops = 0; !widget->hasFocus(); ++stops) {
        if (stops > mostStops)
            qFatal("Tab leads to a %s, and not to '%s'", QApplication::focusWidget()->metaObject()->className(),
                   qPrintable(widget->objectName() + widget->accessibleName()));
        press("Tab");
    }
}

/// Later releases of Qt take a click in a menu only after the pointer has moved there.
static void travelAndClick(QMenu *menu, QPoint target)
{
    for (int left = 8; left >= 0; --left)
        QTest::mouseMove(menu->windowHandle(), target - QPoint(left, 0));
    QTest::mouseClick(menu->windowHandle(), Qt::LeftButton, {}, target);
}

void Desk::pick(const QString &action)
{
    auto *wanted = m_window.findChild<QAction *>(action);
    QAction *add = m_window.workbench().entryActions().add;
    QAction *entry = m_window.menuBar()->actions().at(2);
    QList<QAction *> path{wanted};
    if (add->menu()->actions().contains(wanted))
        path.prepend(add);
    if (m_keyboardAlone)
        press(QKeySequence::mnemonic(entry->text()).toString());
    else
        QTest::mouseClick(m_window.menuBar(), Qt::LeftButton, {}, m_window.menuBar()->actionGeometry(entry).center());
    QMenu *menu = entry->menu();
    for (QAction *step : path) {
        if (!QTest::qWaitFor([menu] { return menu->isVisible(); }))
            qFatal("the menu '%s' did not open", qPrintable(menu->title()));
        while (m_keyboardAlone && menu->activeAction() != step)
            QTest::keyClick(menu, Qt::Key_Down);
        if (m_keyboardAlone)
            QTest::keyClick(menu, Qt::Key_Return);
        else
            travelAndClick(menu, menu->actionGeometry(step).center());
        menu = step->menu();
    }
    settle();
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
    reach(field);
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
    reach(box);
    // One step from the item beside it, so that only the wanted one is ever chosen.
    box->setCurrentIndex(index > 0 ? index - 1 : 1);
    QTest::keyClick(box, index > 0 ? Qt::Key_Down : Qt::Key_Up);
    settle();
}

void Desk::choose(Segmented *choice, int index)
{
    if (!m_keyboardAlone)
        return click(choice->segment(index));
    reach(choice);
    while (choice->current() != index)
        press(choice->current() < index ? "Right" : "Left");
    settle();
}

void Desk::click(QWidget *widget)
{
    if (m_keyboardAlone) {
        reach(widget);
        press("Space");
    } else {
        QTest::mouseClick(widget, Qt::LeftButton, {}, QPoint(8, widget->height() / 2));
    }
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
        if (!open || qobject_cast<QProgressDialog *>(open))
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
        m_asked = box ? box->text()
                      : find<QLabel>("question", dialog)->text() + '\n' + find<Table>("effects", dialog)->text();
        for (QAbstractButton *each : dialog->findChild<QDialogButtonBox *>()->buttons()) {
            if (each->text().remove('&') == button)
                return QTest::mouseClick(each, Qt::LeftButton);
        }
        qFatal("no button '%s' for: %s", qPrintable(button), qPrintable(m_asked));
    });
}

QString tableText(const QTableView &view)
{
    const QAbstractItemModel &model = *view.model();
    QString text;
    for (int line = -1; line < model.rowCount(); ++line) {
        QStringList cells;
        for (int cell = 0; cell < model.columnCount(); ++cell) {
            if (!view.isColumnHidden(cell))
                cells
                    << (line < 0 ? model.headerData(cell, Qt::Horizontal) : model.index(line, cell).data()).toString();
        }
        text += cells.join('\t') + '\n';
    }
    return Codec::reveal(text);
}

} // namespace lsb
