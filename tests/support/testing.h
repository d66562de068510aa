#pragma once

#include "model/edit/gate/gate.h"
#include "model/edit/text/plan.h"
#include "model/rules/analysis.h"

#include <QMap>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace lsb {

/// Makes a test class known under its file's name.
bool registerTest(const char *file, QObject *(*create)());

template <typename Test>
bool registerTest(const char *file)
{
    return registerTest(file, []() -> QObject * { return new Test; });
}

SnapshotPointer analysed(const QByteArray &bytes, const QString &path = "/nowhere/lsb.resources");
/// Stops the test program if there is none.
const Entry &named(const Snapshot &snapshot, std::string_view name);
/// The files by name, with lsb.resources as the root. They lie in /nowhere.
using Files = QMap<QString, QByteArray>;
SnapshotPointer analysed(const Files &files);
/// The same from a folder that is gone afterwards, with the files of the cluster among them.
SnapshotPointer analysedWithCluster(const Files &files);
Ruling judged(const Snapshot &snapshot, const Plan &plan);
/// The root file after the plan has passed the gate, or "refused".
QByteArray after(const Snapshot &snapshot, const Plan &plan);
/// The ids of the findings that are at least this grave.
QStringList ruleIds(const Snapshot &snapshot, Severity least = Severity::Warning);
QByteArray contentOf(const QString &path);
QByteArray example();

struct Outcome {
    int exit;
    QString out;
    QString errors;
};

Outcome runProgram(const QString &program, const QStringList &arguments, const QByteArray &input = {});
Outcome runCli(const QStringList &arguments, const QByteArray &input = {});

class Folder : public QTemporaryDir
{
public:
    /// Returns the file's path.
    QString write(const QString &name, const QByteArray &bytes) const;
};

/// Runs a line of bash in the folder, with our programs on the PATH and a name for git.
Outcome inShell(const Folder &folder, const QString &line);

} // namespace lsb
