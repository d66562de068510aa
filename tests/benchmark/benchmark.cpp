#include "tests/benchmark/growth.h"
#include "tests/benchmark/measuring.h"
#include "tests/benchmark/sites.h"
#include "tests/benchmark/targets.h"
#include "tests/benchmark/tour.h"
#include "tests/benchmark/typing.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QProcess>
#include <QTemporaryDir>

#include <sys/resource.h>

namespace lsb {

namespace {

void runAndReport(const QStringList &command)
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

QList<unsigned> seedsIn(const QStringList &arguments)
{
    QList<unsigned> seeds;
    for (const QString &argument : arguments) {
        bool isNumber = false;
        seeds << argument.toUInt(&isNumber);
        if (!isNumber)
            qFatal("%s is no seed", qPrintable(argument));
    }
    return seeds.isEmpty() ? QList<unsigned>{11, 12} : seeds;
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
        return runAndReport(arguments.mid(1)), 0;
    const QApplication application(argc, argv);
    // The offscreen platform warns of each dialog.
    QLoggingCategory::setFilterRules("default.warning=false");
    const bool typing = arguments.value(2) == "typing";
    if (arguments.value(0) == "bare" || arguments.value(0) == "plain")
        measureBare(arguments.value(1), arguments.value(0) == "bare", typing);
    else if (arguments.value(0) == "window")
        measureWindow(arguments.value(1), typing);
    else if (arguments.value(0) == "views")
        measureViews(arguments.value(1));
    else if (arguments.value(0) == "growth")
        compareGrowth();
    else if (arguments.value(0) == "tour")
        measureTour(arguments.value(1), arguments.value(2) == "whole");
    else if (arguments.value(0) == "site")
        writeSite(arguments.value(1), arguments.value(2, "1").toDouble(), arguments.value(3, "1").toUInt());
    else if (arguments.value(0) == "lines")
        compareWithTargets();
    else
        compareSites(seedsIn(arguments));
    return 0;
}

} // namespace

} // namespace lsb

int main(int argc, char **argv)
{
    return lsb::run(argc, argv);
}
