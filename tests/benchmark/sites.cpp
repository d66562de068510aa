#include "tests/benchmark/sites.h"

#include "tests/benchmark/measuring.h"
#include "tests/support/overlappingsite.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

#include <cstdio>

namespace lsb {

namespace {

struct Row {
    QString title;
    double target;
    /// A command's arguments, with the names of files behind @. Or the name of one of the tour's figures.
    QString what;
    /// Its output grows faster than the site, so its growth is taken for each line.
    bool printsMore = false;
    /// The `what` of the row that serves as its unit, if any.
    QString base = {};
};

const std::vector<Row> commandRows{
    {"`check`", 3, "check @lsb.resources"},
    {"`show`", 3, "show @lsb.resources"},
    {"`export`", 3, "export @lsb.resources"},
    {"`set`", 3, "set --dry-run @lsb.resources Limit user_default SLOTS=600"},
    {"`add`", 10, "add --dry-run @lsb.resources Limit NAME=more USERS=team0 QUEUES=q1 JOBS=9"},
    {"`delete`", 10, "delete --dry-run @lsb.resources Limit day7"},
    {"`diff` of the quota sheet", 10, "diff @lsb.resources @quotas"},
    {"`import` of the quota sheet", 10, "import --dry-run @lsb.resources @quota.csv"},
    {"`explain` of a department", 10, "explain @lsb.resources --user dept0"},
    {"`usage`", 10, "usage @lsb.resources @jobs.json"},
    {"`policy --user`", 10, "policy @lsb.resources --user user7"},
    {"`impact` of a cut for each user", 10, "impact @lsb.resources @eachuser"},
    {"`impact` of a cut for each user and host", 10, "impact @lsb.resources @eachhost"},
    {"`impact` of a cut for a team", 10, "impact @lsb.resources @team"},
    {"`rename` of a queue", 10, "rename --dry-run @lsb.resources queue q1 fresh"},
    {"`retire` of a queue", 10, "retire --dry-run --delete-emptied @lsb.resources queue q1"},
    {"`grant`", 10, "grant --dry-run @lsb.resources --user GRANTEE SLOTS=810 --until 2099-01-31 --raise-shared"},
    {"`take` of a limit", 10, "take --dry-run @lsb.resources Limit user_default --from @eachuser"},
    {"`check` with 100 expectations, to `check`", 2, "check @expecting", false, "check @lsb.resources"},
    {"`clean`", 40, "clean --dry-run @lsb.resources"},
    {"`policy`", 40, "policy @lsb.resources", true},
    {"`ceilings` by user and queue", 40, "ceilings @lsb.resources", true},
    {"`ceilings` by group and queue", 40, "ceilings --by group,queue @lsb.resources", true},
    {"`ceilings` by user", 40, "ceilings --by user @lsb.resources"},
    {"`ceilings` by group", 40, "ceilings --by group @lsb.resources"},
    {"`ceilings` by queue", 40, "ceilings --by queue @lsb.resources"},
    {"`ceilings` by host", 40, "ceilings --by host @lsb.resources"},
    {"`ceilings` by project", 40, "ceilings --by project @lsb.resources"},
    {"`impact` of the quota sheet", 40, "impact @lsb.resources @quotas"},
    {"`impact --html` of the quota sheet", 40, "impact --html @lsb.resources @quotas"},
    {"`fix` of `unreachable-limit`", 40, "fix --dry-run --rule unreachable-limit @lsb.resources"},
};

const std::vector<Row> windowRows{
    {"Opening, until the findings are painted", 5, "opening"},
    {"A letter to fresh findings", 2, "letter"},
    {"The same with 100 expectations, to that", 2, "letter-expecting", false, "letter"},
    {"A typed amount to its effect", 3, "amount"},
    {"The matrix's first screen", 5, "matrix"},
};

/// Of teams, departments and all users, in both directions.
QByteArray hundredExpectations()
{
    QString lines;
    for (int number = 0; number < 20; ++number) {
        lines += QString("# lsbedit: expect USERS=team%1 SLOTS >= 100\n# lsbedit: expect PER_USER=team%1 SLOTS <= 900\n"
                         "# lsbedit: expect USERS=dept%1 QUEUES=q%1 SLOTS >= 200 during 18:00-8:00\n# lsbedit: expect "
                         "USERS=dept%1 SLOTS <= 20000\n"
                         "# lsbedit: expect PER_USER=all QUEUES=q%1 SLOTS <= 1000\n")
                     .arg(number);
    }
    return lines.toUtf8();
}

/// With the other versions that the rows compare.
QMap<QString, QByteArray> filesOf(const OverlappingSite &site)
{
    QMap<QString, QByteArray> files = site.files();
    const QString text = files["lsb.resources"];
    const auto withFirst = [&](const QString &pattern, const QString &replacement) {
        const QRegularExpressionMatch match = QRegularExpression(pattern).match(text);
        return QString(text).replace(match.capturedStart(), match.capturedLength(), replacement).toUtf8();
    };
    files["eachuser"] = withFirst("SLOTS = 800", "SLOTS = 600");
    files["eachhost"] = withFirst("SLOTS = 48", "SLOTS = 30");
    files["team"] = withFirst(R"(grp_team0 team0 \d+)", "grp_team0 team0 300");
    files["quotas"] = files["lsb.resources"];
    files["expecting"] = files["lsb.resources"] + hundredExpectations();
    return files;
}

/// For GRANTEE, the first user whom the command does not refuse: no grant lifts the MAX_JOBS that some have.
QStringList withGrantee(const QStringList &arguments)
{
    constexpr int mostTries = 50;
    for (int number = 0; number < mostTries; ++number) {
        QStringList tried = QStringList(arguments).replaceInStrings("GRANTEE", QString("user%1").arg(number));
        QProcess program;
        program.start(command({}).back(), tried);
        if (program.waitForFinished(-1) && program.exitCode() == 0)
            return tried;
    }
    qFatal("nobody can have a grant");
}

QStringList argumentsOf(const Row &row, const Folder &folder)
{
    const QStringList arguments = row.what.split(' ').replaceInStrings("@", folder.path({}) + '/');
    return arguments.contains("GRANTEE") ? withGrantee(arguments) : arguments;
}

/// Runs the command once more, to see that it has come to an end of its own. Returns how many lines it prints.
double checkOutput(const QStringList &arguments)
{
    QProcess program;
    program.start(command({}).back(), arguments + QStringList{"--lang", "en"});
    program.waitForFinished(-1);
    const QByteArray output = program.readAllStandardOutput();
    if (output.isEmpty() || output.contains("overlap so much") || output.contains("overlap too much"))
        qFatal("%s has printed nothing, or reached the budget", qPrintable(arguments.join(' ')));
    return double(output.count('\n'));
}

struct SiteFigures {
    double unit;
    /// Time, memory and lines, in the order of commandRows.
    std::vector<Figures> commands;
    Figures window;

    double timeOf(const QString &what) const
    {
        const auto row = std::ranges::find(commandRows, what, &Row::what);
        return row == commandRows.end() ? window[what] : commands[row - commandRows.begin()]["time"];
    }
};

SiteFigures measureSite(const OverlappingSite &site, int rounds)
{
    QMap<QString, QByteArray> files = filesOf(site);
    const Folder folder(files);
    measureInTurn({command({"import", folder.path("quotas"), folder.path("quota.csv")})}, 1);
    QMap<QString, QByteArray> expecting = files;
    expecting["lsb.resources"] = files["expecting"];
    const Folder withExpectations(expecting);
    files.remove("lsb.serviceclasses");
    const Folder withoutClasses(files);

    std::vector<QStringList> all;
    all.reserve(commandRows.size() + 3);
    for (const Row &row : commandRows)
        all.push_back(command(argumentsOf(row, folder)));
    all.push_back(command({"check", withoutClasses.root()}));
    all.push_back({"tour", withExpectations.path({}), "short"});
    all.push_back({"tour", folder.path({}), "short"});
    SiteFigures figures{0, measureInTurn(all, rounds), {}};
    figures.window = figures.commands.back();
    figures.commands.pop_back();
    figures.window["letter-expecting"] = figures.commands.back()["letter"];
    figures.commands.pop_back();
    if (site.scale == 1) {
        Figures whole = measureInTurn({{"tour", folder.path({}), "whole"}}, 1).front();
        whole.insert(figures.window);
        figures.window = whole;
    }
    figures.unit = figures.commands.back()["time"];
    figures.commands.pop_back();
    for (std::size_t index = 0; index < commandRows.size(); ++index)
        figures.commands[index]["lines"] = checkOutput(argumentsOf(commandRows[index], folder));
    return figures;
}

QString judged(double figure, double target)
{
    return QString::number(figure, 'f', 1) + (figure > target ? ", **missed**" : "");
}

class SiteTable
{
public:
    explicit SiteTable(const QList<unsigned> &seeds)
    {
        for (const unsigned seed : seeds) {
            for (const bool hasLargeTotals : {true, false})
                m_sites.push_back(measureSite({1, seed, hasLargeTotals}, 3));
        }
        m_tenfold = measureSite({10, seeds.front()}, 1);
    }

    void print() const
    {
        std::puts("| Measure | Time | Units | At most | Memory | Growth of time | Growth of memory |");
        std::puts("|---|---|---|---|---|---|---|");
        printRow("The unit", {}, [](const SiteFigures &site) { return site.unit; });
        std::puts("| | |");
        for (std::size_t index = 0; index < commandRows.size(); ++index)
            printCommand(index);
        for (const Row &row : windowRows) {
            printRow(row);
            std::printf("| %s | |\n",
                        qPrintable(judged(m_tenfold.window[row.what] / first().window[row.what], growth)));
        }
        const auto longestHold = [](const SiteFigures &site) { return site.window[longestHoldOf(site)]; };
        const SiteFigures &worst = *std::ranges::max_element(m_sites, {}, longestHold);
        printRow("The GUI thread's longest hold (" + longestHoldOf(worst).mid(5) + ')', 1, longestHold);
        std::puts("| | |");
    }

private:
    static constexpr double growth = 15;
    static constexpr double mostMegabytes = 500;

    const SiteFigures &first() const { return m_sites.front(); }

    static QString longestHoldOf(const SiteFigures &site)
    {
        return std::ranges::max(site.window.keys().filter("held-"), {},
                                [&](const QString &name) { return site.window[name]; });
    }

    /// The first cells, for the site with the highest ratio.
    void printRow(const QString &title, std::optional<double> target,
                  const std::function<double(const SiteFigures &)> &timeOf, const QString &base = {}) const
    {
        const auto unitsOf = [&](const SiteFigures &site) {
            return timeOf(site) / (base.isEmpty() ? site.unit : site.timeOf(base));
        };
        const SiteFigures &worst = *std::ranges::max_element(m_sites, {}, unitsOf);
        std::printf("| %s | %.0f ms | %s | %s | ", qPrintable(title), timeOf(worst),
                    qPrintable(judged(unitsOf(worst), target.value_or(1))),
                    qPrintable(target ? QString::number(*target) : QString()));
    }

    void printRow(const Row &row) const
    {
        printRow(row.title, row.target, [&row](const SiteFigures &site) { return site.timeOf(row.what); }, row.base);
    }

    void printCommand(std::size_t index) const
    {
        const Row &row = commandRows[index];
        printRow(row);
        double memory = 0;
        for (const SiteFigures &site : m_sites)
            memory = std::max(memory, site.commands[index]["memory"]);
        const auto growthOf = [&](const char *name) {
            return m_tenfold.commands[index][name] / first().commands[index][name];
        };
        const double surplus = row.printsMore ? std::max(1.0, growthOf("lines") / 10) : 1;
        std::printf("%.0f MB%s | %s | %s |\n", memory, memory > mostMegabytes ? ", **missed**" : "",
                    qPrintable(judged(growthOf("time") / surplus, growth)),
                    qPrintable(judged(growthOf("memory"), growth)));
    }

    std::vector<SiteFigures> m_sites;
    SiteFigures m_tenfold{};
};

} // namespace

void writeSite(const QString &folder, double scale, unsigned seed)
{
    QDir().mkpath(folder);
    writeFiles(folder, OverlappingSite{scale, seed}.files());
}

void compareSites(const QList<unsigned> &seeds)
{
    SiteTable(seeds).print();
}

} // namespace lsb
