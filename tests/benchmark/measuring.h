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
/// Hands a figure to measureInTurn(). The name must be one word.
void report(const char *name, double value);
/// Runs this program anew with each list of arguments, so that memory and caches start fresh. They take turns, so that
/// a slow spell of the machine hits them alike. Gives the median of each one's figures.
std::vector<Figures> measureInTurn(const std::vector<QStringList> &all, int rounds);
/// The arguments that measure the time and memory of another program.
QStringList program(const QStringList &words);
/// The same for lsbedit-cli.
QStringList command(const QStringList &arguments);
/// These are short, so noise weighs more and they get more rounds.
std::vector<Figures> measurePrograms(const std::vector<QStringList> &all);

void writeFiles(const QString &folder, const QMap<QString, QByteArray> &files);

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
