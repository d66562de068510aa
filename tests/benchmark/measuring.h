#pragma once

#include <QMap>
#include <QStringList>
#include <QTemporaryDir>

#include <chrono>
#include <vector>

namespace lsb {

using Clock = std::chrono::steady_clock;
using Figures = QMap<QString, double>;

double millisecondsSince(Clock::time_point start);
double percentile(std::vector<double> values, double share);
/// Lets all layouts and paints that are due happen.
void paint();
double peakMegabytes();
/// Hands a figure to measure(). The name must be one word.
void report(const char *name, double value);
/// Runs this program anew for each run, so that memory and caches start fresh. Gives the median of each figure.
Figures measure(const QStringList &arguments, int runs = 3);
/// The time and memory of another program.
Figures measureProgram(const QStringList &command);
/// The same for lsbedit-cli.
Figures measureCommand(const QStringList &arguments);

/// A temporary folder with these files.
class Folder
{
public:
    explicit Folder(const QMap<QString, QByteArray> &files);

    QString path(const QString &name) const { return m_folder.filePath(name); }
    QString root() const { return path("lsb.resources"); }

private:
    QTemporaryDir m_folder;
};

} // namespace lsb
