#pragma once

#include "app/cli/invocation.h"

#include <QCommandLineParser>

namespace lsb {

struct Command {
    QString name;
    QString operands;
    QString summary;
    /// What follows the name in an example.
    QString example;
    /// Beyond those that every command takes.
    QStringList options;
    Exit (*run)(const Invocation &);
    /// It tells or mends findings. The others do not wait for those that need ceilings.
    bool needsAllFindings = false;
};

std::vector<Command> allCommands();
QList<QCommandLineOption> optionsOf(const Command &command);
/// Gives the parser every option. Its help speaks of the command with this name, or of all if there is none.
void describe(QCommandLineParser &parser, const std::vector<Command> &commands, const QString &name);

} // namespace lsb
