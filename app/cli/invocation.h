#pragma once

#include "model/compare/meaningdiff.h"
#include "model/edit/text/aim.h"
#include "model/history/baseline.h"
#include "model/limits/cap.h"
#include "model/limits/clusterweek.h"
#include "model/rules/analysis.h"
#include "model/store/filelock.h"
#include "model/use/usage.h"

#include <QCommandLineParser>
#include <QJsonArray>
#include <QJsonObject>

#include <exception>

namespace lsb {

enum class Exit { Fine = 0, Negative = 1, Trouble = 2 };

/// Ends a command with a message on standard error.
struct Failure : std::exception {
    Failure(Exit exit, QString message) : exit(exit), message(std::move(message)) {}

    Exit exit;
    QString message;
};

struct Input {
    AnalysisRequest request;
    SnapshotPointer snapshot;
};

/// The options and operands that follow a command.
class Invocation
{
public:
    Invocation(const QCommandLineParser &parser, bool needsAllFindings)
        : m_parser(parser), m_needsAllFindings(needsAllFindings)
    {
    }

    bool has(const QString &option) const { return m_parser.isSet(option); }
    QString value(const QString &option) const { return m_parser.value(option); }
    QStringList values(const QString &option) const { return m_parser.values(option); }
    /// Fails unless there are that many. -1 is no upper bound.
    QStringList operands(int least, int most) const;
    Moment moment() const;
    /// Of the same time. It starts on Sunday.
    ClusterWeek week() const;
    /// The kinds that --by names. Groups count as users.
    std::vector<Domain> kinds(bool mayBeGroups = false) const;
    QDate today() const;
    /// What --until names. Invalid without it, and for "never".
    QDate lastDay() const;
    /// What --until says about a value that takes the place of a temporary one.
    Ending ending() const;
    ClusterChoice clusterChoice() const;
    /// Analyses the file, or standard input for a dash. Fails on input past a limit. A caller that has locked the file
    /// must pass its lock, and only for such a caller is a save that was cut off taken back.
    Input read(const QString &path, const FileLock *held = nullptr) const;
    /// Also fails if it is not even text: an empty answer would mislead.
    SnapshotPointer readText(const QString &path) const;

    /// The same for OLD and NEW, or for a file at --rev and now.
    std::pair<Baseline, SnapshotPointer> readBothSides() const;
    /// The one that --from or --rev names.
    SnapshotPointer readOtherVersion(const Snapshot &present) const;
    /// Of the listing in this file, at the time of the call.
    UsagePointer readUsage(const QString &path, const SnapshotPointer &snapshot) const;

private:
    QTimeZone zone() const;

    Input analyse(const QString &path) const;
    std::vector<PathMapping> mappings() const;

    const QCommandLineParser &m_parser;
    bool m_needsAllFindings;
};

/// As options and JSON call the kinds of consumer.
const std::vector<std::pair<QString, Domain>> &consumerNames();
/// Null for no ceiling. Memory is in the snapshot's unit.
QJsonValue toJson(const Snapshot &snapshot, std::string_view resource, double amount);
/// The name, file and line of each.
QJsonArray toJson(const std::vector<const Cap *> &caps);
QJsonObject toJson(const MeaningChange &change);
/// Null for an empty text.
QJsonValue unlessEmpty(const QString &text);
/// Fails unless a kind of section has this name.
SectionKind sectionNamed(const QString &name);
/// FILE:LINE
QString locationOf(const Snapshot &snapshot, LineRef line);
/// Its name, file and line, and these values.
QJsonObject toJson(const Snapshot &snapshot, const Entry &entry, const std::vector<const Value *> &values);
/// Control characters from a file become visible, so that they cannot drive the terminal.
void print(const QString &line);
void print(const QJsonObject &object);
/// As they are, unless a terminal reads them.
void printBytes(const QByteArray &bytes);
void complain(const QString &message);

} // namespace lsb
