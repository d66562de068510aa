#include "app/commonoptions.h"
#include "app/mainwindow.h"
#include "model/base/language.h"
#include "model/base/tr.h"

#include <QApplication>

#include <csignal>
#include <cstdio>

namespace lsb {

namespace {

struct Start {
    QString path;
    int line = 0;
    QString language;
};

int refuse(const QString &message)
{
    std::fputs(("lsbedit: " + message + '\n').toUtf8().constData(), stderr);
    return 2;
}

/// Needs no display, so that --help works everywhere. Returns the exit code if there is no window to open.
std::optional<int> readCommandLine(int argc, char **argv, Start &start)
{
    const QCoreApplication application(argc, argv);
    prepareApplication("lsbedit", Preferences().language());
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Edits the lsb.resources file of an IBM LSF cluster."));
    parser.addPositionalArgument(Tr::tr("FILE"), Tr::tr("The file to open. Default: a scratch copy of an example."),
                                 '[' + Tr::tr("FILE") + ']');
    addCommonOptions(parser);
    parser.addOption({"line", Tr::tr("Put the cursor on this line."), "N"});
    if (const auto exit = parseArguments(parser))
        return exit;
    start = {parser.positionalArguments().value(0), parser.value("line").toInt(), currentLanguage()};
    if (parser.positionalArguments().size() > 1)
        return refuse(Tr::tr("Unexpected argument \"%1\". See --help.").arg(parser.positionalArguments().at(1)));
    if (parser.isSet("line") && start.line < 1)
        return refuse(Tr::tr("--line takes a line number, not \"%1\".").arg(parser.value("line")));
    const auto isSet = [](const char *variable) { return !qEnvironmentVariableIsEmpty(variable); };
    if (!isSet("DISPLAY") && !isSet("WAYLAND_DISPLAY") && !isSet("QT_QPA_PLATFORM"))
        return refuse(
            Tr::tr("There is no display to open a window on. Log in with ssh -X, or use the command line:\n  %1 --help")
                .arg(QCoreApplication::applicationDirPath() + "/lsbedit-cli"));
    return std::nullopt;
}

int run(int argc, char **argv)
{
    Start start;
    if (const auto exit = readCommandLine(argc, argv, start))
        return *exit;
    const QApplication application(argc, argv);
    prepareApplication("lsbedit", start.language);
    QApplication::setDesktopFileName("lsbedit");
    MainWindow window;
    window.show();
    if (start.path.isEmpty())
        window.files().openExample();
    else
        window.files().open(start.path);
    if (start.line > 0)
        window.workbench().text().goToLine(start.line);
    return QApplication::exec();
}

} // namespace

} // namespace lsb

int main(int argc, char **argv)
{
    // Without this, a file size limit would kill us in the middle of a save instead of failing it.
    std::signal(SIGXFSZ, SIG_IGN);
    return lsb::run(argc, argv);
}
