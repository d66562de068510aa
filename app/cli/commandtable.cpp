#include "app/cli/commandtable.h"

#include "app/cli/commands.h"
#include "app/commonoptions.h"
#include "model/base/tr.h"

#include <algorithm>

namespace lsb {

namespace {

QList<QCommandLineOption> sharedOptions()
{
    return {
        {"json", Tr::tr("Print one JSON object.")},
        {"at", Tr::tr("The cluster's time, such as 2026-07-14T18:45. Default: now."), Tr::tr("TIME")},
        {"zone", Tr::tr("The cluster's time zone, such as Europe/Berlin."), Tr::tr("ZONE")},
        {"map", Tr::tr("Where included paths lie on this machine. May be repeated."), Tr::tr("FROM=TO")},
        {"cluster", Tr::tr("Where the rest of the configuration is. Default: found from the file's folder."),
         Tr::tr("DIR")},
        {"no-cluster", Tr::tr("Do not read the rest of the configuration.")},
        {"unit", Tr::tr("The cluster's unit of memory, such as GB, where lsf.conf was not found."), Tr::tr("UNIT")},
    };
}

QList<QCommandLineOption> ownOptions()
{
    return {
        {"user", Tr::tr("The user whose jobs, page or grant it is."), "U"},
        {"queue", Tr::tr("The queue of the jobs."), "Q"},
        {"host", Tr::tr("Its host."), "H"},
        {"project", Tr::tr("Its project."), "P"},
        {"app", Tr::tr("Its application profile."), "A"},
        {"lic-project", Tr::tr("Its licence project."), "L"},
        {"jobs", Tr::tr("The output of bjobs, for current use. - is standard input."), Tr::tr("JOBS")},
        {"job", Tr::tr("A pending job of that listing, in place of its names."), "ID"},
        {"markdown", Tr::tr("Print Markdown.")},
        {"without", Tr::tr("Leave out a section of the page, such as projects. May be repeated."), Tr::tr("SECTION")},
        {"intro", Tr::tr("A file of plain text for the top of the page, such as whom to ask."), Tr::tr("FILE")},
        {"until",
         Tr::tr("The last day of the change, such as 2027-03-31. After it, fix --rule expired takes it back. With "
                "never, a value that had a last day becomes permanent."),
         Tr::tr("DATE")},
        {"by", Tr::tr("The kinds of consumer to ask for, or group. Default: user,queue."), Tr::tr("KINDS")},
        {"resource", Tr::tr("A key or a shared resource. Default: SLOTS."), "R"},
        {"csv", Tr::tr("Print CSV.")},
        {"rev", Tr::tr("The other version is the state at this git revision."), "REV"},
        {"from", Tr::tr("The other version is this file."), Tr::tr("FILE")},
        {"html", Tr::tr("Print the change record, as one HTML page.")},
        {"ticket", Tr::tr("The ticket that the record names."), Tr::tr("TEXT")},
        {"author", Tr::tr("The author that the record names. Default: you."), "NAME"},
        {"sarif", Tr::tr("Print SARIF 2.1.0.")},
        {"size", Tr::tr("The size of the pool."), "N"},
        {"strict", Tr::tr("Fail on warnings too.")},
        {"changed", Tr::tr("Check each lsb.resources of the repository that reads one of the files.")},
        {"line", Tr::tr("Pick an unnamed row (NAME -) or one #if branch."), "N"},
        {"allow", Tr::tr("Overrule a refusal: errors, widening, managed, unread or merging. May be repeated."),
         Tr::tr("WORD")},
        {"shared", Tr::tr("Also change the other entries that have the line.")},
        {"dry-run", Tr::tr("Print a unified diff, and write nothing.")},
        {"after", Tr::tr("Put new entries behind this one. For a sheet, only its table counts."), "NAME"},
        {"sheet", Tr::tr("The sheet of a workbook. Default: the only one with a header that fits."), "NAME"},
        {"add", Tr::tr("Add a limit for each row that fits none.")},
        {"delete-emptied", Tr::tr("Delete the entries in which nobody would be left.")},
        {"raise-shared", Tr::tr("Also raise the shared limits in the way, until the same day.")},
        {"member-of", Tr::tr("A group that the user is in, where no file tells that. May be repeated."),
         Tr::tr("GROUP")},
        {"reason", Tr::tr("Why the change is made."), Tr::tr("TEXT")},
        {"rule", Tr::tr("Fix the findings of this rule. May be repeated."), "ID"},
    };
}

QString overviewOf(const std::vector<Command> &commands)
{
    QString text = Tr::tr("Checks, reads and edits the lsb.resources file of an IBM LSF cluster.") + '\n';
    for (const Command &command : commands)
        text += "\n  " + command.name + ' ' + command.operands + "\n      " + command.summary;
    return text + "\n\n" + Tr::tr("COMMAND --help lists a command's own options, with an example.");
}

} // namespace

std::vector<Command> allCommands()
{
    const auto editing = [](QStringList options) { return options << "allow" << "shared" << "dry-run"; };
    return {
        {"check",
         Tr::tr("FILE..."),
         Tr::tr("Report what is wrong; with --rev, only what is new. - is standard input."),
         "--strict --rev HEAD lsb.resources",
         {"strict", "rev", "sarif", "changed"},
         runCheck,
         true},
        {"show",
         Tr::tr("FILE"),
         Tr::tr("List the entries that are active at a time."),
         "lsb.resources --at 2026-07-14T18:45",
         {},
         runShow},
        {"explain",
         Tr::tr("FILE"),
         Tr::tr("List the limits on a job. Each of its options may be left out."),
         "lsb.resources --user ada --queue short",
         {"user", "queue", "host", "project", "app", "lic-project", "jobs", "job"},
         runExplain},
        {"ceilings",
         Tr::tr("FILE"),
         Tr::tr("List the most that each user may use in each queue."),
         "lsb.resources --by user,project --resource JOBS",
         {"by", "resource", "csv"},
         runCeilings},
        {"impact",
         Tr::tr("OLD NEW"),
         Tr::tr("Say of each change whether it is tighter or looser, for whom and when."),
         "--rev HEAD lsb.resources",
         {"rev", "jobs", "html", "ticket", "reason", "author"},
         runImpact,
         true},
        {"diff",
         Tr::tr("OLD NEW"),
         Tr::tr("List the changes of meaning. Layout and comments do not count."),
         "lsb.resources.old lsb.resources",
         {"rev"},
         runDiff},
        {"usage",
         Tr::tr("FILE JOBS"),
         Tr::tr("Say how full each counter is, by the output of bjobs."),
         "lsb.resources <(bjobs -u all -w)",
         {},
         runUsage},
        {"history",
         Tr::tr("FILE SECTION NAME"),
         Tr::tr("List the commits that changed an entry's meaning."),
         "lsb.resources Limit everyone",
         {},
         runHistory},
        {"policy",
         Tr::tr("FILE"),
         Tr::tr("Print one HTML page for the cluster's users, or for one of them."),
         "lsb.resources --lang de > policy.html",
         {"user", "markdown", "without", "intro"},
         runPolicy},
        {"distribute",
         Tr::tr("--size N DISTRIBUTION"),
         Tr::tr("Work out what each service class gets of a pool."),
         "--size 250 '[a,45%] [b,35%]'",
         {"size"},
         runDistribute},
        {"set", Tr::tr("FILE SECTION NAME KEY=VALUE..."), Tr::tr("Change values and save. KEY= clears a key."),
         "lsb.resources Limit everyone SLOTS=120", editing({"line", "until"}), runSet},
        {"add", Tr::tr("FILE SECTION KEY=VALUE..."), Tr::tr("Add an entry."),
         "lsb.resources Limit NAME=interns USERS=intern SLOTS=20", editing({"after", "until"}), runAdd},
        {"delete", Tr::tr("FILE SECTION NAME..."), Tr::tr("Remove entries with their comments."),
         "lsb.resources Limit tapeout desktops", editing({}), runDelete},
        {"rename", Tr::tr("FILE KIND OLD NEW"),
         Tr::tr("Rename a user, queue, host, project, app, lic-project, resource or class."),
         "lsb.resources queue short quick", editing({}), runRename},
        {"retire", Tr::tr("FILE KIND NAME"), Tr::tr("Take a name out of every list, without widening an entry."),
         "lsb.resources host bigmem --delete-emptied", editing({"delete-emptied"}), runRetire},
        {"grant", Tr::tr("FILE --user U KEY=AMOUNT --until DATE"),
         Tr::tr("Let one user have more until a day, and leave all others their own amounts."),
         "lsb.resources --user ada --queue short SLOTS=600 --until 2027-03-31",
         editing({"user", "queue", "until", "raise-shared", "member-of", "reason"}), runGrant},
        {"revoke", Tr::tr("FILE --user U"), Tr::tr("End a user's grants now."), "lsb.resources --user ada",
         editing({"user"}), runRevoke},
        {"take", Tr::tr("FILE SECTION NAME... --from OTHER"),
         Tr::tr("Make entries mean what they do in another file or revision."),
         "lsb.resources Limit everyone --rev HEAD~1", editing({"from", "rev"}), runTake},
        {"export", Tr::tr("FILE"), Tr::tr("Print the limits as CSV."), "lsb.resources > limits.csv", {}, runExport},
        {"import", Tr::tr("FILE SHEET"), Tr::tr("Set values from a sheet: .xlsx, .ods, CSV or TSV."),
         "lsb.resources quota.csv --add --dry-run", editing({"add", "after", "sheet", "until"}), runImport},
        {"clean", Tr::tr("FILE"), Tr::tr("Delete the limits that never bind, and exclusions that exclude nobody."),
         "lsb.resources --dry-run", editing({}), runClean},
        {"fix", Tr::tr("FILE"), Tr::tr("Apply the fixes that have one choice. Default: only those of spelling."),
         "lsb.resources --rule comma-in-list", editing({"rule"}), runFix, true},
    };
}

QList<QCommandLineOption> optionsOf(const Command &command)
{
    QList<QCommandLineOption> options = ownOptions();
    options.removeIf(
        [&](const QCommandLineOption &option) { return !command.options.contains(option.names().constFirst()); });
    return options + sharedOptions() + commonOptions();
}

void describe(QCommandLineParser &parser, const std::vector<Command> &commands, const QString &name)
{
    const auto command = std::ranges::find(commands, name, &Command::name);
    const bool isOne = command != commands.end();
    const QString about =
        isOne ? command->summary + "\n\n  lsbedit-cli " + name + ' ' + command->example : overviewOf(commands);
    parser.setApplicationDescription(
        about + "\n\n"
        + Tr::tr(
            "Exit status: 0 fine; 1 errors found, edit refused or files differ; 2 bad usage or unreadable input."));
    if (isOne)
        parser.addPositionalArgument(name, command->operands, name + ' ' + command->operands);
    else
        parser.addPositionalArgument(Tr::tr("COMMAND"), Tr::tr("One of the commands above, with its arguments."));
    for (QCommandLineOption option : ownOptions()) {
        if (!isOne || !command->options.contains(option.names().constFirst()))
            option.setFlags(QCommandLineOption::HiddenFromHelp);
        parser.addOption(option);
    }
    parser.addOptions(sharedOptions());
    parser.addOptions(commonOptions());
}

} // namespace lsb
