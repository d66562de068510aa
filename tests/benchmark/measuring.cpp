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

std::vector<Figures> measureInTurn(const std::vector<QStringList> &all, int rounds)
{
    std::vector<QMap<QString, std::vector<double>>> samples(all.size());
    for (std::size_t turn = 0; turn < rounds * all.size(); ++turn) {
        const std::size_t index = turn % all.size();
        QProcess child;
        child.start(QCoreApplication::applicationFilePath(), all[index]);
        if (!child.waitForFinished(-1) || child.exitCode() != 0)
            qFatal("the measurement failed: %s", child.readAllStandardError().constData());
        for (const QString &line : QString(child.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts))
            samples[index][line.section(' ', 0, 0)].push_back(line.section(' ', 1).toDouble());
    }
    std::vector<Figures> medians(all.size());
    for (std::size_t index = 0; index < all.size(); ++index) {
        for (const auto &[name, values] : samples[index].asKeyValueRange())
            medians[index][name] = percentile(values, 0.5);
    }
    return medians;
}

QStringList program(const QStringList &words)
{
    return QStringList{"program"} + words;
}

QStringList command(const QStringList &arguments)
{
    return program(QStringList{QCoreApplication::applicationDirPath() + "/lsbedit-cli"} + arguments);
}

std::vector<Figures> measurePrograms(const std::vector<QStringList> &all)
{
    constexpr int rounds = 21;
    return measureInTurn(all, rounds);
}

Folder::Folder(const QMap<QString, QByteArray> &files)
{
    writeFiles(m_folder.path(), files);
}

void writeFiles(const QString &folder, const QMap<QString, QByteArray> &files)
{
    for (const auto &[name, bytes] : files.asKeyValueRange()) {
        QFile file(folder + '/' + name);
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) < 0)
            qFatal("cannot write %s", qPrintable(file.fileName()));
    }
}

} // namespace lsb
