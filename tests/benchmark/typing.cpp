#include "tests/benchmark/typing.h"

#include "app/mainwindow.h"
#include "model/base/filereader.h"
#include "model/base/language.h"
#include "tests/benchmark/measuring.h"
#include "views/common/widgets.h"
#include "views/text/highlighter.h"

#include <KSyntaxHighlighting/SyntaxHighlighter>
#include <QApplication>
#include <QTest>

namespace lsb {

namespace {

double threadMilliseconds()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
}

constexpr int keystrokes = 400;

/// Types a word behind a number and takes it back again, so that an error comes and goes.
void typeLetter(QWidget *editor, int step)
{
    step % 10 < 5 ? QTest::keyClick(editor, 'x') : QTest::keyClick(editor, Qt::Key_Backspace);
}

void placeCursor(QPlainTextEdit &editor)
{
    editor.setTextCursor(editor.document()->find("SLOTS    = 40", editor.document()->characterCount() / 2));
    editor.moveCursor(QTextCursor::EndOfLine);
    editor.setFocus();
    paint();
}

void requireChange(bool hasChanged)
{
    if (!hasChanged)
        qFatal("a timed key did not change the document");
}

void measureEdits(Workspace &workspace, const char *name, const std::function<void(int)> &edit)
{
    std::vector<double> costs;
    std::vector<double> waits;
    for (int step = 0; step < keystrokes; ++step) {
        const QByteArray bytes = workspace.root()->bytes();
        const double before = threadMilliseconds();
        const auto start = Clock::now();
        edit(step);
        while (!workspace.isCurrent())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        paint();
        costs.push_back(threadMilliseconds() - before);
        waits.push_back(millisecondsSince(start));
        requireChange(workspace.snapshot()->text(0).bytes() != bytes);
    }
    report(name, percentile(costs, 0.99));
    report((QByteArray(name) + "-fresh").constData(), percentile(waits, 0.99));
}

} // namespace

void measureBare(const QString &path, bool colours, bool typing)
{
    QPlainTextEdit editor;
    editor.setFont(fixedFont());
    editor.setLineWrapMode(QPlainTextEdit::NoWrap);
    editor.resize(1366, 768);
    editor.show();
    const KSyntaxHighlighting::Definition definition = lsbDefinition();
    const KSyntaxHighlighting::Theme theme = themeFor(editor.palette());
    paint();
    const auto start = Clock::now();
    editor.setPlainText(QString::fromUtf8(readFile(path).bytes));
    if (colours) {
        auto *highlighter = new KSyntaxHighlighting::SyntaxHighlighter(editor.document());
        highlighter->setTheme(theme);
        // This highlights the whole text, once.
        highlighter->setDefinition(definition);
    }
    paint();
    report("open", millisecondsSince(start));
    report("memory", peakMegabytes());
    if (!typing)
        return;
    placeCursor(editor);
    std::vector<double> costs;
    for (int step = 0; step < keystrokes; ++step) {
        const int size = editor.document()->characterCount();
        const double before = threadMilliseconds();
        typeLetter(&editor, step);
        paint();
        costs.push_back(threadMilliseconds() - before);
        requireChange(editor.document()->characterCount() != size);
    }
    report("key", percentile(costs, 0.99));
}

void measureWindow(const QString &path, bool typing)
{
    setLanguage("en");
    MainWindow window;
    window.setWindowState(Qt::WindowNoState);
    window.show();
    paint();
    const auto start = Clock::now();
    window.files().open(path);
    paint();
    report("open", millisecondsSince(start));
    Workspace &workspace = window.session().workspace();
    window.workbench().showText();
    TextEditor *editor = window.workbench().text().editor();
    placeCursor(*editor);
    if (typing) {
        measureEdits(workspace, "key", [&](int step) { typeLetter(editor, step); });
        auto *field = window.findChild<QWidget *>("SLOTS")->findChild<QLineEdit *>();
        field->setFocus();
        measureEdits(workspace, "form",
                     [&](int step) { QTest::keyClick(field, step % 10 < 5 ? Qt::Key_Up : Qt::Key_Down); });
    } else {
        // During an edit, two snapshots are alive.
        typeLetter(editor, 0);
        workspace.drain();
    }
    report("memory", peakMegabytes());
    window.files().drafts().discard();
}

} // namespace lsb
