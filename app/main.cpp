#include "app/commonoptions.h"
#include "app/mainwindow.h"
#include "model/base/language.h"
#include "model/base/tr.h"

#include <QApplication>
#include <QRegularExpression>

#include <csignal>
#include <cstdio>

namespace lsb {

namespace {

struct Start {
    QString path;
    int line = 0;
    QString language;
    /// What to say if there turns out to be no display.
    QString withoutDisplay = {};
};

int refuse(const QString &message)
{
    std::fputs(("lsbedit: " + message + '\n').toUtf8().constData(), stderr);
    return 2;
}

/// Those that are not for QApplication.
std::vector<char *> ownArguments(std::span<char *> all)
{
    static const QRegularExpression forQt(
        "^--?(platform(theme|pluginpath)?|style(sheet)?|display|session|qwindow\\w+)(=|$)");
    std::vector<char *> own;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const QString argument = QString::fromLocal8Bit(all[i]);
        if (!argument.contains(forQt))
            own.push_back(all[i]);
        else if (!argument.contains('='))
            ++i;
    }
    return own;
}

/// Qt aborts if it finds no display, with advice to reinstall. Its warnings before that name the cause.
std::unique_ptr<QApplication> connectToDisplay(int &argc, char **argv, const QString &complaint)
{
    // Without Qt's plug-in for Wayland, its desktops still have XWayland.
    if (const QByteArray platform = qgetenv("QT_QPA_PLATFORM"); platform.startsWith("wayland"))
        qputenv("QT_QPA_PLATFORM", platform + ";xcb");
    static const QString advice = complaint;
    static QStringList warnings;
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &, const QString &text) {
            if (type == QtWarningMsg)
                warnings << text;
            if (type != QtFatalMsg)
                return;
            std::ranges::for_each(warnings, refuse);
            std::_Exit(refuse(advice));
        });
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(usual);
    return application;
}

/// Needs no display, so that --help works everywhere. Returns the exit code if there is no window to open.
std::optional<int> readCommandLine(std::vector<char *> arguments, Start &start)
{
    int count = int(arguments.size());
    const QCoreApplication application(count, arguments.data());
    prepareApplication("lsbedit", Preferences().language());
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Edits the lsb.resources file of an IBM LSF cluster."));
    parser.addPositionalArgument(Tr::tr("FILE"), Tr::tr("The file to open. Without one, the start page offers some."),
                                 '[' + Tr::tr("FILE") + ']');
    parser.addOptions(commonOptions());
    parser.addOption({"line", Tr::tr("Put the cursor on this line."), "N"});
    if (const auto exit = parseArguments(parser))
        return exit;
    start = {parser.positionalArguments().value(0), parser.value("line").toInt(), currentLanguage()};
    if (parser.positionalArguments().size() > 1)
        return refuse(Tr::tr("Unexpected argument \"%1\". See --help.").arg(parser.positionalArguments().at(1)));
    if (parser.isSet("line") && start.line < 1)
        return refuse(Tr::tr("--line takes a line number, not \"%1\".").arg(parser.value("line")));
    start.withoutDisplay =
        Tr::tr("There is no display to open a window on. Log in with ssh -X, or use the command line:\n  %1 --help")
            .arg(QCoreApplication::applicationDirPath() + "/lsbedit-cli");
    return std::nullopt;
}

int run(int argc, char **argv)
{
    Start start;
    if (const auto exit = readCommandLine(ownArguments({argv, std::size_t(argc)}), start))
        return *exit;
    const auto application = connectToDisplay(argc, argv, start.withoutDisplay);
    prepareApplication("lsbedit", start.language);
    QApplication::setDesktopFileName("lsbedit");
    MainWindow window;
    window.show();
    if (start.path.isEmpty() || !window.files().open(start.path))
        window.welcome();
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
