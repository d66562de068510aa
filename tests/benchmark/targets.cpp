#include "tests/benchmark/targets.h"

#include "model/ask/review.h"
#include "model/cluster/clusterfiles.h"
#include "model/rules/analysis.h"
#include "tests/benchmark/measuring.h"
#include "tests/support/largefile.h"
#include "tests/support/shapes.h"

#include <QLocale>

#include <cstdio>
#include <optional>
#include <random>

namespace lsb {

namespace {

constexpr std::optional<double> noTarget;
constexpr double tenfoldTarget = 12;

void printRow(const QString &title, double ours, double baseline, const char *unit, std::optional<double> target)
{
    const double ratio = ours / baseline;
    QString verdict = target ? QString::number(*target) : "none";
    if (target && ratio > *target)
        verdict += ", **missed**";
    std::printf("| %s | %.1f %s | %.1f %s | %.2f | %s |\n", qPrintable(title), ours, unit, baseline, unit, ratio,
                qPrintable(verdict));
    std::fflush(stdout);
}

QMap<QString, QByteArray> inCluster(QMap<QString, QByteArray> files, int users = largeClusterUsers)
{
    files.insert(largeCluster(users));
    return files;
}

struct Runs {
    Figures bare;
    Figures plain;
    Figures window;
    Figures check;
    Figures checkAlone;
    Figures mawk;
    Figures twoMawks;
};

Runs runsOn(const QMap<QString, QByteArray> &files, const QString &activity)
{
    const Folder folder(inCluster(files));
    // The baselines know no includes, so they get the same lines in one file.
    const Folder whole({{"lsb.resources", files.values().join()}});
    const std::vector<Figures> windows = measureInTurn(
        {{"bare", whole.root(), activity}, {"plain", whole.root(), activity}, {"window", folder.root(), activity}},
        activity == "typing" ? 7 : 3);
    const std::vector<Figures> programs =
        measurePrograms({command({"check", "--strict", folder.root()}), command({"check", "--strict", whole.root()}),
                         program({"mawk", "{n+=NF}", whole.root()}),
                         program({"sh", "-c", R"(mawk "$0" "$1" & mawk "$0" "$1"; wait)", "{n+=NF}", whole.root()})});
    return {windows[0], windows[1], windows[2], programs[0], programs[1], programs[2], programs[3]};
}

void printGrowth(int lines, const Runs &large, const Runs &small)
{
    const auto title = [&](const char *what) {
        return QString("%1, %2 lines to a tenth of that").arg(what, QLocale(QLocale::English).toString(lines));
    };
    printRow(title("Opening time"), large.window["open"], small.window["open"], "ms", tenfoldTarget);
    printRow(title("Window's memory"), large.window["memory"], small.window["memory"], "MB", tenfoldTarget);
    printRow(title("`check` time"), large.check["time"], small.check["time"], "ms", tenfoldTarget);
    printRow(title("`check` memory"), large.check["memory"], small.check["memory"], "MB", tenfoldTarget);
}

/// With one amount lowered in the middle.
QByteArray withOneEdit(QByteArray file)
{
    const QByteArray amount = "SLOTS    = 40";
    return file.replace(file.indexOf(amount, file.size() / 2), amount.size(), "SLOTS    = 30");
}

double effectTime()
{
    const QByteArray file = largeFile(20'000);
    const Folder folder(inCluster({{"lsb.resources", file}}));
    AnalysisRequest request{.source = {folder.root(), file}};
    const SnapshotPointer before = analyseWithNewCluster(request, {});
    request.source.bytes = withOneEdit(file);
    const SnapshotPointer after = analyse(request);
    std::vector<double> times;
    for (int run = 0; run < 7; ++run) {
        const auto start = Clock::now();
        if (reviewLinesOf(Impact(before, after, ClusterWeek(Moment())), {}).size() != 1)
            qFatal("The edit has no effect of its own");
        times.push_back(millisecondsSince(start));
    }
    return percentile(times, 0.5);
}

void compareWindowAndCheck()
{
    const Runs small = runsOn({{"lsb.resources", largeFile(2'000)}}, "opening");
    const Runs medium = runsOn({{"lsb.resources", largeFile(20'000)}}, "typing");
    const Runs large = runsOn({{"lsb.resources", largeFile(200'000)}}, "opening");
    printRow("Open 20,000 lines, to bare's load", medium.window["open"], medium.bare["open"], "ms", 1);
    printRow("Open 200,000 lines, to bare's load", large.window["open"], large.bare["open"], "ms", 1);
    printRow("The same, to plain's load", large.window["open"], large.plain["open"], "ms", noTarget);
    printRow("GUI thread for a letter, to bare's", medium.window["key"], medium.bare["key"], "ms", 3);
    printRow("The same, to plain's", medium.window["key"], medium.plain["key"], "ms", noTarget);
    printRow("GUI thread for a form edit, to bare's letter", medium.window["form"], medium.bare["key"], "ms", 12);
    printRow("Letter to fresh findings, to bare's load", medium.window["key-fresh"], medium.bare["open"], "ms", 0.12);
    printRow("The effect of one edited value, to a letter's fresh findings", effectTime(), medium.window["key-fresh"],
             "ms", 2);
    printRow("`check` of 200,000 lines with the cluster, to mawk", large.check["time"], large.mawk["time"], "ms",
             noTarget);
    printRow("The same without a cluster", large.checkAlone["time"], large.mawk["time"], "ms", noTarget);
    printRow("The machine: two of mawk at once, to one", large.twoMawks["time"], large.mawk["time"], "ms", noTarget);
    printRow("Window's memory at 200,000 lines, to bare's", large.window["memory"], large.bare["memory"], "MB", 1.5);
    printRow("The same, to plain's", large.window["memory"], large.plain["memory"], "MB", noTarget);
    printGrowth(20'000, medium, small);
    printGrowth(200'000, large, medium);
}

void compareScattered()
{
    const Runs medium = runsOn(scatteredFiles(20'000), "typing");
    const Runs large = runsOn(scatteredFiles(200'000), "opening");
    printRow("Scattered: letter to fresh findings, to bare's load", medium.window["key-fresh"], medium.bare["open"],
             "ms", noTarget);
    printRow("Scattered: `check` of 200,000 lines, to mawk", large.check["time"], large.mawk["time"], "ms", noTarget);
    printRow("Scattered: the same, to a tenth of the lines", large.check["time"], medium.check["time"], "ms",
             tenfoldTarget);
}

/// The times of check, ceilings and the impact of one edit.
Figures answersFor(int users)
{
    const QByteArray file = largeFile(20'000);
    const Folder folder(inCluster({{"lsb.resources", file}, {"edited", withOneEdit(file)}}, users));
    const std::vector<Figures> all =
        measurePrograms({command({"check", folder.root()}), command({"ceilings", folder.root()}),
                         command({"impact", folder.root(), folder.path("edited")})});
    return {{"check", all[0]["time"]}, {"ceilings", all[1]["time"]}, {"impact", all[2]["time"]}};
}

void compareAnswers()
{
    const Figures usual = answersFor(largeClusterUsers);
    const Figures crowded = answersFor(10 * largeClusterUsers);
    for (const QString name : {"ceilings", "impact"}) {
        printRow('`' + name + "` of 20,000 lines, to `check`", usual[name], usual["check"], "ms", 5);
        printRow("The same with ten times the users, to that", crowded[name], usual[name], "ms", 14);
    }
}

void compareCrowdedSites(const QString &title, bool hasOwnLimits, double target)
{
    const auto figuresFor = [hasOwnLimits](int users) {
        QMap<QString, QByteArray> files = crowdedSite(users, hasOwnLimits);
        files["edited"] = QByteArray(files["lsb.resources"]).replace("SLOTS = 48", "SLOTS = 32");
        const Folder folder(files);
        const std::vector<Figures> both = measurePrograms(
            {command({"check", folder.root()}), command({"impact", folder.root(), folder.path("edited")})});
        return std::pair(both[0], both[1]);
    };
    const auto [check, impact] = figuresFor(5'000);
    printRow(title + ": `impact` of a cut for each user and host, to `check`", impact["time"], check["time"], "ms",
             target);
    printRow("Its memory, to 300 MB", impact["memory"], 300, "MB", 1);
    printRow("Its time with ten times the users, to that", figuresFor(50'000).second["time"], impact["time"], "ms", 14);
}

/// Two in three run, on the large cluster's hosts.
QByteArray listingOf(int jobs)
{
    const Folder folder(inCluster({{"lsb.resources", {}}}));
    const ClusterPointer cluster = loadCluster(folder.root(), {}, {});
    const std::vector<std::string_view> queues = cluster->namesOf(Domain::Queue);
    std::minstd_rand dice(jobs);
    const auto anyOf = [&](const NameSpace &space) { return space.nameOf(1 + int(dice() % (space.size() - 1))); };
    std::string text = "JOBID USER STAT QUEUE FROM_HOST EXEC_HOST JOB_NAME SUBMIT_TIME\n";
    for (int id = 1; id <= jobs; ++id) {
        const bool runs = id % 3 != 0;
        text += joined({std::to_string(id), anyOf(cluster->users), runs ? "RUN" : "PEND",
                        std::string(queues[dice() % queues.size()]), "login", runs ? "2*" + anyOf(cluster->hosts) : "-",
                        "sim Jul 14 09:12\n"});
    }
    return QByteArray::fromStdString(text);
}

void compareUsage()
{
    const Folder folder(
        inCluster({{"lsb.resources", largeFile(20'000)}, {"few", listingOf(20'000)}, {"many", listingOf(200'000)}}));
    const std::vector<Figures> all =
        measurePrograms({command({"usage", folder.root(), folder.path("many")}),
                         command({"usage", folder.root(), folder.path("few")}), command({"check", folder.root()})});
    printRow("`usage` of 200,000 jobs, to `check` of 20,000 lines", all[0]["time"], all[2]["time"], "ms", 10);
    printRow("The same, to a tenth of the jobs", all[0]["time"], all[1]["time"], "ms", tenfoldTarget);
}

/// Of renaming a queue that each of this many limits names.
double batchTime(int limits)
{
    QByteArray file;
    for (int i = 0; i < limits; ++i)
        file +=
            QString("Begin Limit\nNAME = l%1\nPER_USER = u%1\nQUEUES = old\nSLOTS = 4\nEnd Limit\n").arg(i).toUtf8();
    const Folder folder({{"lsb.resources", file}});
    return measurePrograms({command({"rename", "--dry-run", folder.root(), "queue", "old", "new"})})[0]["time"];
}

} // namespace

void compareWithTargets()
{
    std::puts("| Measure | lsbedit | Baseline | Ratio | At most |\n|---|---|---|---|---|");
    compareWindowAndCheck();
    compareScattered();
    compareAnswers();
    compareUsage();
    compareCrowdedSites("Teams", false, 5);
    compareCrowdedSites("Own limits", true, 10);
    printRow("A batch over 10,000 entries, to one over 1,000", batchTime(10'000), batchTime(1'000), "ms",
             tenfoldTarget);
}

} // namespace lsb
