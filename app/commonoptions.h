#pragma once

#include <QCommandLineParser>

namespace lsb {

/// Names the application, and switches to the language that --lang asks for, or else to `fallback`.
/// Comes before the parser is set up, so that the help is in that language too. From then on, running out of memory is
/// a message and exit code 2.
void prepareApplication(const QString &name, const QString &fallback);
/// --help, --version and --lang.
QList<QCommandLineOption> commonOptions();
/// Parses the arguments. Returns the exit code if that is all there was to do: help, version or bad usage.
std::optional<int> parseArguments(QCommandLineParser &parser);

/// The exit code, or 2 and a message if the output could not be written.
int afterFlushing(int exit);

} // namespace lsb
