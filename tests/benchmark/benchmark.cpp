#include "app/mainwindow.h"
#include "model/base/filereader.h"
#include "model/base/language.h"
#include "tests/benchmark/growth.h"
#include "tests/benchmark/measuring.h"
#include "tests/support/largefile.h"
#include "views/common/widgets.h"
#include "views/text/highlighter.h"

#include <KSyntaxHighlighting/SyntaxHighlighter>
#include <QApplication>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <cmath>
#include <cstdio>
#include <sys/resource.h>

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

/// A QPlainTextEdit with our definition and nothing else.
void measureBare(const QString &path, bool typing)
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
    KSyntaxHighlighting::SyntaxHighlighter highlighter(editor.document());
    highlighter.setTheme(theme);
    // This highlights the whole text, once.
    highlighter.setDefinition(definition);
    paint();
    report("open", millisecondsSince(start));
    report("memory", peakMegabytes());
    if (!typing)
        return;
    placeCursor(editor);
    std::vector<double> costs;
    for (int step = 0; step < keystrokes; ++step) {
        const double before = threadMilliseconds();
        typeLetter(&editor, step);
        paint();
        costs.push_back(threadMilliseconds() - before);
    }
    report("key", percentile(costs, 0.99));
}

void measureEdits(Workspace &workspace, const char *name, const std::function<void(int)> &edit)
{
    std::vector<double> costs;
    std::vector<double> waits;
    for (int step = 0; step < keystrokes; ++step) {
        const double before = threadMilliseconds();
        const auto start = Clock::now();
        edit(step);
        while (!workspace.isCurrent())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        paint();
        costs.push_back(threadMilliseconds() - before);
        waits.push_back(millisecondsSince(start));
    }
    report(name, percentile(costs, 0.99));
    report((QByteArray(name) + "-fresh").constData(), percentile(waits, 0.99));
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

void measureProgram(const QStringList &command)
{
    QProcess program;
    program.setStandardOutputFile(QProcess::nullDevice());
    const auto start = Clock::now();
    program.start(command.front(), command.mid(1));
    if (!program.waitForFinished(-1) || program.exitStatus() != QProcess::NormalExit || program.exitCode() > 1)
        qFatal("%s failed", qPrintable(command.front()));
    report("time", millisecondsSince(start));
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    report("memory", double(usage.ru_maxrss) / 1024);
}

void printRow(const char *title, double ours, double baseline, const char *unit, double target)
{
    std::printf("| %s | %.1f %s | %.1f %s | %.2f | %g%s |\n", title, ours, unit, baseline, unit, ours / baseline,
                target, ours / baseline > target ? ", **missed**" : "");
}

void compareAll(const QTemporaryDir &folder)
{
    const QMap<QString, QByteArray> cluster = largeCluster();
    for (const auto &[name, bytes] : cluster.asKeyValueRange())
        write(folder.filePath(name), bytes);
    const QString path = folder.filePath("lsb.resources");
    std::map<int, Figures> bare;
    std::map<int, Figures> window;
    std::map<int, Figures> check;
    Figures mawk;
    for (const int lines : {2'000, 20'000, 200'000}) {
        write(path, largeFile(lines));
        const QString typing = lines == 20'000 ? "typing" : "opening";
        bare[lines] = measure({"bare", path, typing});
        window[lines] = measure({"window", path, typing});
        check[lines] =
            measure({"program", QCoreApplication::applicationDirPath() + "/lsbedit-cli", "check", "--strict", path});
        mawk = measure({"program", "mawk", "{n+=NF}", path});
    }
    std::puts("| Measure | lsbedit | Baseline | Ratio | At most |\n|---|---|---|---|---|");
    printRow("Open 20,000 lines, to bare's load and highlight", window[20'000]["open"], bare[20'000]["open"], "ms", 1);
    printRow("Open 200,000 lines, to the same", window[200'000]["open"], bare[200'000]["open"], "ms", 1);
    printRow("GUI thread for a letter, to bare's letter", window[20'000]["key"], bare[20'000]["key"], "ms", 12);
    printRow("GUI thread for a form edit, to bare's letter", window[20'000]["form"], bare[20'000]["key"], "ms", 12);
    printRow("Letter to fresh findings, to bare's load and highlight", window[20'000]["key-fresh"],
             bare[20'000]["open"], "ms", 1);
    printRow("`check` of 200,000 lines, to mawk", check[200'000]["time"], mawk["time"], "ms", 15);
    printRow("Window's peak memory at 200,000 lines, to bare's", window[200'000]["memory"], bare[200'000]["memory"],
             "MB", 2);
    for (const int lines : {20'000, 200'000}) {
        const auto title = [&](const char *what) {
            return QString("%1, %2 lines to a tenth of that")
                .arg(what, QLocale(QLocale::English).toString(lines))
                .toUtf8();
        };
        printRow(title("Opening time").constData(), window[lines]["open"], window[lines / 10]["open"], "ms", 14);
        printRow(title("Window's memory").constData(), window[lines]["memory"], window[lines / 10]["memory"], "MB", 14);
        printRow(title("`check` time").constData(), check[lines]["time"], check[lines / 10]["time"], "ms", 14);
        printRow(title("`check` memory").constData(), check[lines]["memory"], check[lines / 10]["memory"], "MB", 14);
    }
}

int run(int argc, char **argv)
{
    const QTemporaryDir folder;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char *variable : {"XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, folder.path().toUtf8());
    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments << argv[i];
    // A child's peak memory starts at its parent's, so this parent stays small.
    if (arguments.value(0) == "program")
        return measureProgram(arguments.mid(1)), 0;
    const QApplication application(argc, argv);
    if (arguments.value(0) == "bare")
        measureBare(arguments.value(1), arguments.value(2) == "typing");
    else if (arguments.value(0) == "window")
        measureWindow(arguments.value(1), arguments.value(2) == "typing");

    else if (arguments.value(0) == "views")
        measureViews(arguments.value(1));
    else if (arguments.value(0) == "growth")
        compareGrowth();
    else
        compareAll(folder);
    return 0;
}

} // namespace

} // namespace lsb

int main(int argc, char **argv)
{
    return lsb::run(argc, argv);
}
