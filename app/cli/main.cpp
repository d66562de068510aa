#include "app/cli/commands.h"
#include "app/cli/commandtable.h"
#include "app/cli/completion.h"
#include "app/commonoptions.h"
#include "model/base/tr.h"

#include <csignal>

namespace lsb {

namespace {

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
    const Invocation call(parser, command->needsAllFindings);
    if (call.has("at") || call.has("zone"))
        call.moment();
    return command->run(call);
}

int run()
{
    prepareApplication("lsbedit-cli", {});
    const std::vector<Command> commands = allCommands();
    if (QCoreApplication::arguments().value(1) == "--complete") {
        for (const QString &word : completionsFor(commands, QCoreApplication::arguments().mid(2)))
            print(word);
        return 0;
    }
    // The command's name may stand behind options, so it takes a first reading to find it.
    QCommandLineParser first;
    describe(first, commands, {});
    first.parse(QCoreApplication::arguments());
    QCommandLineParser parser;
    describe(parser, commands, first.positionalArguments().value(0));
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
