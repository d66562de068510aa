#include "model/ask/assist/assistance.h"
#include "model/ask/assist/uses.h"
#include "model/ask/explanationwords.h"
#include "model/base/codec.h"
#include "model/compare/meaningdiff.h"
#include "model/pools/poolhosts.h"
#include "model/rules/analysis.h"
#include "model/rules/capwords.h"
#include "model/rules/rule.h"
#include "model/words/clusterwords.h"
#include "model/words/diffwords.h"
#include "tests/support/largefile.h"
#include "tests/support/testing.h"

namespace lsb {

namespace {

using Files = QMap<QString, QByteArray>;

QByteArray section(const QByteArray &name, const QByteArray &lines)
{
    return "Begin " + name + '\n' + lines + "End " + name + '\n';
}

QByteArray limits(const QByteArray &lines)
{
    return section("Limit", lines);
}

QByteArray groups(const QByteArray &name, const QByteArray &rows)
{
    return section(name, "GROUP_NAME GROUP_MEMBER\n" + rows);
}

QByteArray pool(const QByteArray &name, const QByteArray &lines)
{
    return section("GuaranteedResourcePool", "NAME = " + name + "\nTYPE = slots\nDISTRIBUTION = [a,1]\n" + lines);
}

SnapshotPointer inCluster(const QByteArray &bytes, const Files &files)
{
    const Folder folder;
    for (const auto &[name, content] : files.asKeyValueRange())
        folder.write(name, content);
    return analysed(bytes, folder.filePath("lsb.resources"));
}

QString answers(const SnapshotPointer &snapshot, const std::map<Domain, std::string> &names)
{
    QString letters;
    const Explanation explanation(snapshot, {names, {}});
    for (const Explanation::Verdict &verdict : explanation.verdicts())
        letters += QLatin1Char("n?y"[int(verdict.applies)]);
    return letters;
}

QString changes(const QByteArray &before, const QByteArray &after)
{
    QStringList lines;
    for (const MeaningChange &change : compareMeaning(*analysed(before), *analysed(after), 0))
        lines << describe(change);
    return lines.join('\n');
}

} // namespace

class ClusterTest : public QObject
{
    Q_OBJECT

private slots:
    void groupsThatContainEachOtherHoldTheSame()
    {
        const SnapshotPointer snapshot =
            inCluster(limits("USERS SLOTS\na 1\nb 1\nc 1\n"),
                      {{"lsb.users", groups("UserGroup", "a (b ada)\nb (a ben)\nc (c all ~a)\n")}});
        QCOMPARE(answers(snapshot, {{Domain::User, "ada"}}), "yyn");
        QCOMPARE(answers(snapshot, {{Domain::User, "zoe"}}), "nny");
        QCOMPARE(describeGroup(*snapshot, Domain::User, "b"), "The group b holds: ada and ben");
        QCOMPARE(usesOf(*snapshot, "ben").size(), 2U);
    }

    void hostsMatchRangesPatternsCaseAndDomain()
    {
        const SnapshotPointer snapshot =
            inCluster(limits("HOSTS SLOTS\nrange 1\ncloud 1\n(all ~range) 1\nallremote 1\n"),
                      {{"lsb.hosts", groups("HostGroup", "range (r[1-2]n[08-10,3])\ncloud (vm*)\n")},
                       {"lsf.conf", "LSF_STRIP_DOMAIN=.a.example:.b.example\n"}});
        QCOMPARE(answers(snapshot, {{Domain::Host, "R2N09.b.example"}}), "ynnn");
        QCOMPARE(answers(snapshot, {{Domain::Host, "r2n9"}}), "nnyn");
        QCOMPARE(answers(snapshot, {{Domain::Host, "vm17"}}), "nyyn");
        QCOMPARE(answers(snapshot, {{Domain::Host, "x@west"}}), "nnny");
        QCOMPARE(answers(snapshot, {}), "????");
    }

    void whatTheFilesDoNotSettleIsNotGuessed()
    {
        const SnapshotPointer snapshot =
            inCluster(limits("USERS SLOTS\ng 1\n(all ~g) 1\n") + limits("HOSTS SLOTS\nn[1-2] 1\n"),
                      {{"lsb.users", groups("UserGroup", "#if time(8-18)\ng (ada ben)\n#else\ng (ben cy)\n#endif\n")},
                       {"lsb.hosts", ""}});
        QCOMPARE(answers(snapshot, {{Domain::User, "ada"}, {Domain::Host, "n1"}}), "???");
        QCOMPARE(answers(snapshot, {{Domain::User, "ben"}}), "yn?");
        QCOMPARE(answers(snapshot, {{Domain::User, "zoe"}}), "ny?");
    }

    void aHugeRangeIsNotExpanded()
    {
        const SnapshotPointer snapshot =
            inCluster(limits("HOSTS SLOTS\nbig 1\n"),
                      {{"lsb.hosts", groups("HostGroup", "big (n[1-999999999999])\n")}, {"lsf.cluster.c", ""}});
        QCOMPARE(answers(snapshot, {{Domain::Host, "n5"}}), "?");
        QVERIFY(describeGap(snapshot->cluster->files.back()).contains("million"));
    }

    void aBrokenFileCostsOnlyItsOwnNames()
    {
        const QByteArray file = limits("QUEUES APPS SLOTS\nx y 1\n");
        for (const QByteArray &broken :
             {QByteArray("\0\1", 2), QByteArray("QUEUE_NAME = x\nEnd Queue\n"), QByteArray("#INCLUDE \"/no/such\"\n")})
            QCOMPARE(ruleIds(*inCluster(file, {{"lsb.queues", broken}, {"lsb.applications", ""}})),
                     QStringList{"unknown-application"});
    }

    void rulesSeeThroughGroupsAndUnits()
    {
        const Files files{{"lsb.users", groups("UserGroup", "rtl (ada)\nchip (rtl)\nany (all)\n")},
                          {"lsf.conf", "LSF_UNIT_FOR_LIMITS=\"GB\"\n"}};
        QCOMPARE(ruleIds(*inCluster(limits("PER_USER SLOTS\nchip 5\nada 50\nzoe 50\n"), files)),
                 QStringList{"unreachable-limit"});
        QCOMPARE(ruleIds(*inCluster(limits("USERS ELIGIBLE_PEND_JOBS\nany 5\n"), files)),
                 QStringList{"eligible-with-all"});
        const SnapshotPointer snapshot = inCluster(limits("USERS MEM TMP\nada 1TB 1GB\n"), files);
        QCOMPARE(snapshot->findings[0].correction, "1024");
        QCOMPARE(snapshot->findings[1].correction, "1024");
        QVERIFY(knownNames(*snapshot, Domain::User).contains("chip"));
    }

    void aLargeClusterGivesNoFalseFinding()
    {
        QCOMPARE(ruleIds(*inCluster(largeFile(2000), largeCluster())), QStringList());
    }

    void poolsTakeHostsInOrder()
    {
        const SnapshotPointer snapshot = inCluster(
            pool("one", "HOSTS = n1 n2\n") + pool("two", "RES_SELECT = fast\n"),
            {{"lsb.hosts", section("Host", "HOST_NAME MXJ\nn[1-3] 8\nn4 !\nBIG 64\n")},
             {"lsf.cluster.c", section("Host", "HOSTNAME type server\nn[1-4] X 1\nn5 BIG 1\nclient BIG 0\n")}});
        const auto sizeOf = [&](std::string_view name, std::string_view report) {
            return countPools(*snapshot, HostReport::parse(report), std::nullopt).at(&named(*snapshot, name));
        };
        QCOMPARE(sizeOf("one", "").size, 16);
        QCOMPARE(sizeOf("two", "").size, 72);
        QVERIFY(sizeOf("two", "").explanation().contains("RES_SELECT") && sizeOf("two", "").hostsWithoutSlots == 1);
        const std::string_view report = "$ bhosts -w\r\nHOST_NAME STATUS JL/U MAX NJOBS\r\nn1 closed_Full - 4 4\r\nn2 "
                                        "closed_Adm - 4 0\r\nn3 unavail - 1 0\r\nnew ok - 10 0\r\n";
        QCOMPARE(sizeOf("one", report).size, 4);
        QCOMPARE(sizeOf("two", report).size, 10);
        QVERIFY(HostReport::parse("n1 ok - 4\n").error.contains("header"));
    }

    void changesAreToldByMeaning()
    {
        QCOMPARE(changes(example(), example().replace("800 ", "1200")),
                 "regress_cap: SLOTS 800 to 1200, Mon 08:00 to Fri 18:00");
        QCOMPARE(
            changes(limits("NAME = a\nusers=x  y # c\nSLOTS = 08\n"), limits("SLOTS NAME USERS JOBS\n8 a (y x) -\n")),
            "");
        QCOMPARE(changes(limits("NAME = a\n#if time(8-18)\nJOBS = 1\n#else\nJOBS = 2\n#endif\n"),
                         limits("NAME JOBS\n#if time(18-8)\na 2\n#else\na 1\n#endif\n")),
                 "");
        QCOMPARE(changes(limits("USERS SLOTS\nx 1\ny 2\n"), limits("USERS SLOTS\ny 3\nz 1\n")),
                 "(y): SLOTS 2 to 3\n(z): added to Limit (SLOTS = 1, USERS = z)\n(x): removed from Limit (SLOTS = 1, "
                 "USERS = x)");
        QCOMPARE(changes(limits("USERS JOBS_PER_SCHED_CYCLE\nx 1\n"), limits("USERS ELIGIBLE_PEND_JOBS\nx 1\n")), "");
        QCOMPARE(changes(pool("a", "") + pool("b", ""), pool("b", "") + pool("a", "")),
                 "The order of pools changes from a b to b a");
        QCOMPARE(changes(limits("NAME MEM\na 1\n"), limits("NAME MEM\na 1%\n")),
                 "a: MEM 1 to 1%\na: LSF would now ignore this entry");
    }

    void directivesThatCannotBeFollowedStillCount()
    {
        const QByteArray limit = limits("NAME SLOTS\na 1\n");
        QCOMPARE(changes("#INCLUDE \"/no/a\"\n", "#INCLUDE \"/no/b\"\n"),
                 "Gone, or no longer faulty: #INCLUDE \"/no/a\"\nNow faulty, or not readable here: #INCLUDE \"/no/b\"");
        QCOMPARE(changes("#INCLUDE \"/no/a\"\n", "\n#INCLUDE  \"/no/a\" # why\n"), "");
        QCOMPARE(changes(limit, limit + "#endif\n"), "Now faulty, or not readable here: #endif");
        QCOMPARE(changes(pool("a", "RES_SELECT = type==X\n"), pool("a", "RES_SELECT = type == X\n")), "");
    }

    void theDiffCommandExitsWithOneOnChanges()
    {
        const Folder folder;
        const QString old = folder.write("old", limits("NAME SLOTS\na 1\n"));
        QCOMPARE(runCli({"diff", old, old}).exit, 0);
        const Outcome outcome = runCli({"diff", "--json", old, "-"}, limits("NAME SLOTS\na 2\n"));
        QCOMPARE(outcome.exit, 1);
        QCOMPARE(
            outcome.out,
            R"({"changes":[{"key":"SLOTS","kind":"value","name":"a","new":"2","old":"1","section":"Limit","when":null}]})"
            "\n");
    }

    void theUsualTreeGivesItsCapsWithFileAndLine()
    {
        const Folder folder;
        folder.write("conf/lsf.cluster.x", section("Host", "HOSTNAME\noak1\n"));
        const QString queues =
            folder.write("conf/lsbatch/x/configdir/lsb.queues", section("Queue", "QUEUE_NAME = q\nUJOB_LIMIT = 5\n"));
        const SnapshotPointer snapshot = analysed(limits("NAME PER_USER QUEUES SLOTS\nmore kim q 9\n"),
                                                  folder.filePath("conf/lsbatch/x/configdir/lsb.resources"));
        const Explanation explanation(snapshot, {{{Domain::User, "kim"}, {Domain::Queue, "q"}}, {}});
        const Ceiling &ceiling = explanation.answers().at(0).ceiling;
        QCOMPARE(ceiling.amount, 5);
        QCOMPARE(pathOf(*ceiling.by.at(0)), queues);
        QCOMPARE(lineOf(*ceiling.by.at(0)), 3);
        QVERIFY(!ceiling.isCertain);
    }

    void aSiblingThatWasReadInPartSaysWhereAndWhy()
    {
        const SnapshotPointer snapshot =
            inCluster("", {{"lsb.users", "# teams\n" + section("UserGroup", "GROUP_NAME WHO\nwet (kim)\n")}});
        QCOMPARE(describeGap(snapshot->cluster->files.front()),
                 "read in part: at lsb.users:3 there is a table without the column GROUP_MEMBER");
    }

    void anotherNumberedHostIsNoFix()
    {
        const SnapshotPointer snapshot =
            inCluster(limits("HOSTS SLOTS\nnode17 1\n"),
                      {{"lsb.hosts", ""}, {"lsf.cluster.c", section("Host", "HOSTNAME\nnode18\n")}});
        QCOMPARE(ruleIds(*snapshot), QStringList{"unknown-host"});
        QVERIFY(!snapshot->findings.front().correction);
    }

    void onlyAUsageRowIsExcusedItsResourceWhileUnfinished()
    {
        const auto severityOf = [](const QByteArray &file) {
            const SnapshotPointer read =
                inCluster(file, {{"lsf.shared", section("Resource", "RESOURCENAME TYPE\nvcs Numeric\n")}});
            const SnapshotPointer snapshot = analyse(
                {.source = {read->path(0), file}, .cluster = read->cluster, .unfinished = read->entries.back().id});
            const auto found = std::ranges::find(snapshot->findings, Rule::UnknownResource, &Finding::rule);
            return found == snapshot->findings.end() ? Severity::None : found->severity;
        };
        QCOMPARE(severityOf(section("ReservationUsage", "RESOURCE METHOD\nresource_1 PER_JOB\n")), Severity::Note);
        QCOMPARE(severityOf(limits("NAME = a\nRESOURCE = [vsc,1]\n")), Severity::Warning);
    }

    void aNameThatWasCutShortIsCompleted()
    {
        const SnapshotPointer snapshot =
            inCluster(limits("HOSTS SLOTS\nhg_big 1\n"),
                      {{"lsb.hosts", section("HostGroup", "GROUP_NAME GROUP_MEMBER\nhg_sim (n)\nhg_bigmem (n)\n")},
                       {"lsf.cluster.c", section("Host", "HOSTNAME\nn\n")}});
        QVERIFY2(snapshot->findings.front().message().contains("hg_bigmem"),
                 qPrintable(snapshot->findings.front().message()));
    }
};

const bool clusterTest = registerTest<ClusterTest>(__FILE__);

} // namespace lsb

#include "cluster_test.moc"
