#include "app/cli/commands.h"
#include "app/commonoptions.h"
#include "model/base/tr.h"

#include <csignal>

namespace lsb {

namespace {

struct Command {
    QString name;
    QString operands;
    QString summary;
    /// Beyond those that every command takes.
    QStringList options;
    Exit (*run)(const Invocation &);
};

std::vector<Command> allCommands()
{
    return {
        {"check", Tr::tr("FILE..."), Tr::tr("Report what is wrong. - is standard input."), {"strict"}, runCheck},
        {"show", Tr::tr("FILE"), Tr::tr("List the entries that are active at a time."), {}, runShow},
        {"set",
         Tr::tr("FILE SECTION NAME KEY=VALUE..."),
         Tr::tr("Change values and save. KEY= clears a key."),
         {"line", "shared"},
         runSet},
        {"distribute",
         Tr::tr("--size N DISTRIBUTION"),
         Tr::tr("Work out what each service class gets of a pool."),
         {"size"},
         runDistribute},
        {"explain",
         Tr::tr("FILE"),
         Tr::tr("List the limits on a job. Each of its options may be left out."),
         {"user", "queue", "host", "project", "app", "lic-project"},
         runExplain},
        {"diff",
         Tr::tr("OLD NEW"),
         Tr::tr("List the changes of meaning. Layout and comments do not count."),
         {},
         runDiff},
    };
}

void describe(QCommandLineParser &parser, const std::vector<Command> &commands)
{
    QString text = Tr::tr("Checks, reads and edits the lsb.resources file of an IBM LSF cluster.") + '\n';
    for (const Command &command : commands)
        text += "\n  " + command.name + ' ' + command.operands + "\n      " + command.summary;
    parser.setApplicationDescription(
        text + "\n\n"
        + Tr::tr(
            "Exit status: 0 fine; 1 errors found, edit refused or files differ; 2 bad usage or unreadable input."));
    parser.addPositionalArgument(Tr::tr("COMMAND"), Tr::tr("One of the commands above, with its arguments."));
    addCommonOptions(parser);
    parser.addOptions({
        {"json", Tr::tr("Print one JSON object.")},
        {"at", Tr::tr("The cluster's time, such as 2026-07-14T18:45. Default: now."), Tr::tr("TIME")},
        {"zone", Tr::tr("The cluster's time zone, such as Europe/Berlin."), Tr::tr("ZONE")},
        {"map", Tr::tr("Where included paths lie on this machine. May be repeated."), Tr::tr("FROM=TO")},
        {"cluster", Tr::tr("Where the rest of the configuration is. Default: found from the file's folder."),
         Tr::tr("DIR")},
        {"no-cluster", Tr::tr("Do not read the rest of the configuration.")},
        {"user", Tr::tr("explain: the job's user."), "U"},
        {"queue", Tr::tr("explain: its queue."), "Q"},
        {"host", Tr::tr("explain: its host."), "H"},
        {"project", Tr::tr("explain: its project."), "P"},
        {"app", Tr::tr("explain: its application profile."), "A"},
        {"lic-project", Tr::tr("explain: its licence project."), "L"},
        {"size", Tr::tr("distribute: the size of the pool."), "N"},
        {"strict", Tr::tr("check: fail on warnings too.")},
        {"line", Tr::tr("set: pick an unnamed row (NAME -) or one #if branch."), "N"},
        {"shared", Tr::tr("set: also change the other entries that have the line.")},
    });
}

Exit dispatch(const QCommandLineParser &parser, const std::vector<Command> &commands)
{
    const QString name = parser.positionalArguments().value(0);
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command == commands.end())
        throw Failure(Exit::Trouble, name.isEmpty() ? Tr::tr("No command given. See --help.")
                                                    : Tr::tr("Unknown command \"%1\". See --help.").arg(name));
    for (const Command &other : commands) {
        for (const QString &option : other.options) {
            if (parser.isSet(option) && !command->options.contains(option))
                throw Failure(Exit::Trouble, Tr::tr("%1 does not take --%2.").arg(name, option));
        }
    }
    const Invocation call(parser);
    if (call.has("at") || call.has("zone"))
        call.moment();
    return command->run(call);
}

int run()
{
    prepareApplication("lsbedit-cli", {});
    const std::vector<Command> commands = allCommands();
    QCommandLineParser parser;
    describe(parser, commands);
    if (const auto exit = parseArguments(parser))
        return *exit;
    try {
        return int(dispatch(parser, commands));
    } catch (const Failure &failure) {
        complain(failure.message);
        return int(failure.exit);
    }
}

} // namespace

} // namespace lsb

int main(int argc, char **argv)
{
    // Without this, a file size limit would kill us in the middle of a save instead of failing it.
    std::signal(SIGXFSZ, SIG_IGN);
    const QCoreApplication application(argc, argv);
    return lsb::afterFlushing(lsb::run());
}
