#include "model/base/codec.h"
#include "model/ceilings/matrix.h"
#include "model/ceilings/report.h"
#include "model/queries/explanation.h"
#include "tests/support/randomclusters.h"

#include <QTest>

namespace lsb {

namespace {

using Names = std::map<Domain, std::string>;
/// The amount or -1, whether it is certain, and whether the job is barred.
using Answer = std::tuple<qint64, bool, bool>;

ClusterWeek summerWeek()
{
    return {QDate(2026, 7, 14), QTimeZone::utc(), Qt::Sunday};
}

/// The first minute of each part of the week in which nothing changes.
std::vector<int> someMinutes()
{
    std::vector<int> minutes;
    for (const int day : {1, 3, 5}) {
        for (const int hour : {0, 6, 12, 18})
            minutes.push_back(day * minutesPerDay + hour * 60);
    }
    return minutes;
}

std::vector<Domain> someKinds(unsigned seed)
{
    using enum Domain;
    return std::vector<std::vector<Domain>>{
        {User, Queue}, {User, Queue}, {Host, User}, {Queue}, {Project, Queue, Host}}[seed % 5];
}

std::vector<Names> allQuestions(const Survey &survey)
{
    std::map<Domain, std::vector<std::string>> names{{Domain::User, {"ann", "bo", "cy", "dee", "guest", "nobody"}},
                                                     {Domain::Queue, {"fast", "slow", "gone"}},
                                                     {Domain::Host, {"n1", "n2", "n3", "x7"}},
                                                     {Domain::Project, {"p", "other"}}};
    // A pattern holds some of the hosts that no file names, so one of those cannot speak for the rest.
    if (std::ranges::any_of(survey.sides(), [](const auto &side) { return side->cluster->hosts.hasPatterns(); }))
        names[Domain::Host].pop_back();
    std::vector<Names> questions(1);
    for (const Domain kind : survey.by()) {
        for (const Names &shorter : std::exchange(questions, {})) {
            for (const std::string &name : names.at(kind))
                questions.emplace_back(shorter)[kind] = name;
        }
    }
    return questions;
}

/// Asks Explain about one job and minute.
Answer counted(const SnapshotPointer &snapshot, const Names &names, int minute)
{
    const Explanation explanation(snapshot, {names, {minute, 0}});
    auto caps = explanation.capsByResource();
    for (const char *resource : {"SLOTS", "SLOTS!"})
        std::erase_if(caps[resource], [&](const auto &cap) {
            return explanation.countsPartOnly(cap) || explanation.waitsForName(cap);
        });
    const auto &counting = caps["SLOTS"];
    const bool isBarred = !explanation.bars().empty();
    const auto sure = std::ranges::find(counting, Applies::Yes, &Explanation::Tightest::applies);
    if (sure == counting.end())
        return {-1, counting.empty() && caps["SLOTS!"].empty(), isBarred};
    return {sure->amount.whole,
            sure->isCertain && caps["SLOTS!"].empty() && counting.front().amount.whole == sure->amount.whole, isBarred};
}

qint64 amountOf(const Ceiling &ceiling)
{
    return ceiling.cap ? ceiling.cap->amount.whole : -1;
}

bool holds(const Survey &survey, const Crowd &crowd, const Names &names)
{
    for (std::size_t position = 0; position < crowd.size(); ++position) {
        const Population &population = survey.classes()[position].population();
        int member = population.size() - 1;
        while (member > Population::stranger && !sameWord(population.nameOf(member), names.at(survey.by()[position])))
            --member;
        if (std::ranges::count(crowd[position], survey.classes()[position].classOf(member)) == 0)
            return false;
    }
    return true;
}

QByteArray story(unsigned seed, const Names &names, int minute, const Files &files)
{
    QByteArray text = "seed " + QByteArray::number(seed) + ", minute " + QByteArray::number(minute);
    for (const std::string &name : names | std::views::values)
        text += ' ' + QByteArray::fromStdString(name);
    return text + '\n' + files.values().join();
}

QByteArray limit(const QByteArray &name, const QByteArray &lines)
{
    return "Begin Limit\nNAME = " + name + '\n' + lines + "End Limit\n";
}

Files lab(const QByteArray &resources)
{
    return {
        {"lsb.resources", resources},
        {"lsb.hosts", "Begin HostGroup\nGROUP_NAME GROUP_MEMBER\nrack (n1 n2)\nEnd HostGroup\n"},
        {"lsb.users", "Begin UserGroup\nGROUP_NAME GROUP_MEMBER\noptics (a b c d e)\nlaser (f g)\nEnd UserGroup\n"},
        {"lsb.queues", "Begin Queue\nQUEUE_NAME = regress\nEnd Queue\nBegin Queue\nQUEUE_NAME = short\nEnd Queue\n"}};
}

QString reportOn(const Files &old, const Files &fresh)
{
    const SnapshotPointer before = analysedWithCluster(old);
    const SnapshotPointer after = analysedWithCluster(fresh);
    return Report::of(Impact(before, after, {Domain::User, Domain::Queue}, summerWeek()),
                      compareMeaning(*before, *after, 0, Renames::Recognised))
        .text();
}

} // namespace

class CeilingsTest : public QObject
{
    Q_OBJECT

private slots:
    void ceilingsEqualAPlainCountOfEveryJob()
    {
        std::set<Answer> seen;
        for (unsigned seed = 0; seed < 250; ++seed) {
            Dice dice(seed);
            const Files files = randomCluster(dice);
            const SnapshotPointer snapshot = analysedWithCluster(files);
            const Survey survey({snapshot}, someKinds(seed), summerWeek());
            const int moment = someMinutes()[seed % 12];
            const bool isOneMinute = seed % 3 == 0;
            const Ceilings ceilings(survey, "SLOTS",
                                    isOneMinute ? WeekSet({{moment, moment + 1}}) : WeekSet::wholeWeek());
            for (const Names &names : allQuestions(survey)) {
                const auto isOwn = [&](const Tile &tile) { return holds(survey, tile.crowd, names); };
                QCOMPARE(std::ranges::count_if(ceilings.tiles, isOwn), 1);
                const CeilingTimes &times = ceilings.results[std::ranges::find_if(ceilings.tiles, isOwn)->result];
                for (const int minute : isOneMinute ? std::vector{moment} : someMinutes()) {
                    const Ceiling &ceiling = ceilingAt(times, minute);
                    const Answer answer(amountOf(ceiling), ceiling.isCertain, ceiling.isBarred);
                    QVERIFY2(answer == counted(snapshot, names, minute), story(seed, names, minute, files));
                    seen.insert(answer);
                }
            }
        }
        QVERIFY(seen.size() > 25);
    }

    void theImpactIsEveryQuestionAndMinuteThatDiffers()
    {
        int differing = 0;
        for (unsigned seed = 0; seed < 200; ++seed) {
            Dice dice(seed);
            const Files old = randomCluster(dice);
            const Files fresh = changedCluster(old, dice);
            const SnapshotPointer before = analysedWithCluster(old);
            const SnapshotPointer after = analysedWithCluster(fresh);
            const Impact impact(before, after, someKinds(seed), summerWeek());
            QVERIFY(!Report::of(impact, compareMeaning(*before, *after, 0, Renames::Recognised)).text().isEmpty());
            for (const Names &names : allQuestions(*impact.survey)) {
                for (const int minute : someMinutes()) {
                    const auto [was, wasCertain, wasBarred] = counted(before, names, minute);
                    const auto [is, isCertain, isBarred] = counted(after, names, minute);
                    const auto isOwn = [&](const CeilingChange &change) {
                        return change.during.contains(minute) && holds(*impact.survey, change.crowd, names);
                    };
                    QVERIFY2(std::ranges::count_if(impact.changes, isOwn) == int(was != is),
                             story(seed, names, minute, old) + "=>\n" + fresh.values().join());
                    QCOMPARE(std::ranges::count_if(impact.access, isOwn), int(wasBarred != isBarred));
                    if (was == is)
                        continue;
                    const CeilingChange &change = *std::ranges::find_if(impact.changes, isOwn);
                    QCOMPARE(amountOf(change.before), was);
                    QCOMPARE(amountOf(change.after), is);
                    QCOMPARE(change.isCertain(), wasCertain && isCertain);
                    ++differing;
                }
            }
        }
        QVERIFY(differing > 2000);
    }

    void eachCellOfTheMatrixIsWhatExplainSays()
    {
        for (unsigned seed = 0; seed < 80; ++seed) {
            Dice dice(seed);
            const SnapshotPointer snapshot = analysedWithCluster(randomCluster(dice));
            const Domain across = seed % 2 == 0 ? Domain::Queue : Domain::Project;
            const Matrix matrix(snapshot, across, "SLOTS", summerWeek());
            const int minute = someMinutes()[seed % 12];
            for (const Matrix::Line &row : matrix.rows()) {
                for (const Matrix::Line &part : row.parts.empty() ? std::span(&row, 1) : row.parts) {
                    for (const Matrix::Line &column : matrix.columns()) {
                        const Ceiling shown = matrix.cell(part, column, minute).lowest;
                        const Names names{{Domain::User, part.example.toStdString()},
                                          {across, column.example.toStdString()}};
                        QCOMPARE(Answer(amountOf(shown), shown.isCertain, shown.isBarred),
                                 counted(snapshot, names, minute));
                    }
                }
            }
        }
    }

    void theReportSaysWhoIsHit_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("line");
        const auto add = [](const char *title, const QByteArray &file, const QByteArray &from, const QByteArray &to,
                            const char *line) { QTest::newRow(title) << file << from << to << line; };
        const QByteArray each = limit("each", "PER_USER = all\nSLOTS = 40\n");
        add("a window",
            limit("o",
                  "PER_USER = optics\nQUEUES = regress\n#if time(8-18)\nSLOTS = 160\n#else\nSLOTS = 480\n#endif\n"),
            "8-18", "8-20", "- optics (5 users) in regress, daily 18:00 to 20:00: 480 → 160 slots – “o”");
        add("the last cap", each, "all", "all ~f", "! f in every queue: 40 slots → no ceiling");
        add("zero", each, "40", "0", "! every user in every queue: 40 → 0 slots");
        add("a group but one", limit("x", "PER_USER = optics ~c\nJOBS = 4\n"), "4", "9",
            "optics (without c) (4 users) in every queue: 4 → 9 jobs");
        add("covered", each + limit("x", "PER_USER = a\nSLOTS = 70\n"), "70", "60",
            "x: SLOTS 70 to 60 – Still capped by “each” at 40 slots.\n");
        add("shared", each + limit("x", "USERS = optics\nSLOTS = 800\n"), "800", "900",
            "It matters once 20 members run at once.");
        add("hosts", each + limit("x", "HOSTS = rack\nSLOTS = 30\n"), "30", "20",
            "every user in every queue on rack: 30 → 20 slots, shared");
        add("projects", limit("x", "PROJECTS = p\nRESOURCE = [lic,3]\n"), "3", "2", "project: p: 3 → 2 lic, shared");
        add("a name", each, "each", "every", "Only its name changes.");
        add("a counter", each, "PER_USER", "USERS", "The amount stays, but other jobs share its counter.");
        add("a percentage", limit("x", "PER_HOST = all\nMEM = 90%\n"), "90", "80", "relative to each host's size");
        add("a comment", each, "40", "40 # more", "Nobody is hit.");
        add("a finding", each, "SLOTS", "SLOT", "New findings\n- each: ");
        add("a guarantee",
            "Begin GuaranteedResourcePool\nNAME = p\nTYPE = slots\nDISTRIBUTION = [s,40%] [t,10%]\nEnd "
            "GuaranteedResourcePool\n",
            " [t,10%]", "", "! Guarantee of t in pool p: 10% → no guarantee");
        add("a right", "Begin ResourceReservation\nNAME = r\nUSERS = a b\nEnd ResourceReservation\n", "a b", "b c",
            "r, Users: no longer a; now also c");
    }

    void theReportSaysWhoIsHit()
    {
        QFETCH(QByteArray, file);
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, line);
        const QString report = reportOn(lab(file), lab(QByteArray(file).replace(from, to))) + '\n';
        QVERIFY2(report.contains(line), qPrintable(report));
    }

    void changesInTheOtherFilesAreTold()
    {
        Files fresh = lab("");
        fresh["lsb.queues"].replace("short\n", "short\nUSERS = all ~laser\n");
        fresh["lsb.hosts"] += "Begin Host\nHOST_NAME MXJ\nn1 8\nEnd Host\n";
        const QString report = reportOn(lab(""), fresh);
        QVERIFY2(report.contains("! laser in short: now barred") && report.contains("on n1: no ceiling → 8 slots"),
                 qPrintable(report));
    }

    void aClockChangeMovesTheMinutes()
    {
        const QByteArray file = limit("x", "#if time(8:00-9:00 UTC)\nSLOTS = 1\n#else\nSLOTS = 5\n#endif\n");
        const ClusterWeek week(QDate(2026, 3, 28), QTimeZone("Europe/Berlin"), Qt::Saturday);
        const Impact impact(analysed(file), analysed(QByteArray(file).replace("= 1", "= 2")), {Domain::User}, week);
        QCOMPARE(impact.changes.size(), 1U);
        QCOMPARE(impact.changes.front().during.spans().front().begin, 10 * 60);
        QCOMPARE(impact.changes.front().during.spans().back().begin, 6 * minutesPerDay + 9 * 60);
    }

    void aPatternLeavesUnnamedHostsUncertain()
    {
        Files files = lab(limit("x", "PER_HOST = wild\nSLOTS = 2\n"));
        files["lsb.hosts"].replace("End", "wild (n*)\nEnd");
        const SnapshotPointer snapshot = analysedWithCluster(files);
        const Survey survey({snapshot}, {Domain::Host}, summerWeek());
        const Ceilings ceilings(survey, "SLOTS", WeekSet::wholeWeek());
        QVERIFY(ceilings.tiles.size() > 1);
        for (const Tile &tile : ceilings.tiles)
            QCOMPARE(ceilingAt(ceilings.results[tile.result], 0).isCertain,
                     !holds(survey, tile.crowd, {{Domain::Host, "x7"}}));
    }
};

const bool ceilingsTest = registerTest<CeilingsTest>(__FILE__);

} // namespace lsb

#include "ceilings_test.moc"
