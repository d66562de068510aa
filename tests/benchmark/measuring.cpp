#include "tests/benchmark/measuring.h"

#include <QCoreApplication>
#include <QFile>
#include <QProcess>

#include <algorithm>
#include <cmath>

namespace lsb {

double millisecondsSince(Clock::time_point start)
{
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

double percentile(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values[std::lround(share * double(values.size() - 1))];
}

void paint()
{
    for (int round = 0; round < 3; ++round)
        QCoreApplication::processEvents();
}

double peakMegabytes()
{
    QFile status("/proc/self/status");
    return status.open(QIODevice::ReadOnly)
               ? QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024
               : 0;
}

void report(const char *name, double value)
{
    std::printf("%s %f\n", name, value);
}

Figures measure(const QStringList &arguments, int runs)
{
    QMap<QString, std::vector<double>> all;
    for (int run = 0; run < runs; ++run) {
        QProcess child;
        child.start(QCoreApplication::applicationFilePath(), arguments);
        if (!child.waitForFinished(-1) || child.exitCode() != 0)
            qFatal("the measurement failed: %s", child.readAllStandardError().constData());
        for (const QString &line : QString(child.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts))
            all[line.section(' ', 0, 0)].push_back(line.section(' ', 1).toDouble());
    }
    Figures medians;
    for (const auto &[name, values] : all.asKeyValueRange())
        medians[name] = percentile(values, 0.5);
    return medians;
}

Figures measureProgram(const QStringList &command)
{
    // These runs are short, so noise weighs more.
    constexpr int runs = 7;
    return measure(QStringList{"program"} + command, runs);
}

Figures measureCommand(const QStringList &arguments)
{
    return measureProgram(QStringList{QCoreApplication::applicationDirPath() + "/lsbedit-cli"} + arguments);
}

Folder::Folder(const QMap<QString, QByteArray> &files)
{
    for (const auto &[name, bytes] : files.asKeyValueRange()) {
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) < 0)
            qFatal("cannot write %s", qPrintable(file.fileName()));
    }
}

} // namespace lsb
