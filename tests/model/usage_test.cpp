#include "model/ask/useanswers.h"
#include "tests/support/lab.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringEncoder>
#include <QTest>

namespace lsb {

namespace {

ListingPointer listingOf(const Snapshot &snapshot, const QByteArray &bytes)
{
    return std::make_shared<const JobListing>(JobListing::parse(bytes, {}, *snapshot.cluster));
}

/// Those of the file's own limits.
QStringList countersOf(const Files &files, const QByteArray &listing)
{
    const SnapshotPointer snapshot = analysedWithCluster(files);
    const Usage usage(snapshot, listingOf(*snapshot, listing), {});
    QStringList lines;
    for (const Usage::Counter &counter : usage.counters()) {
        if (counter.cap->limit)
            lines << describe(usage, counter);
    }
    return lines;
}

/// What explain prints for job 1.
QString explained(const Files &files, const QByteArray &listing, const QString &options = {})
{
    const Folder folder;
    for (const auto &[name, bytes] : files.asKeyValueRange())
        folder.write(name, bytes);
    folder.write("jobs", listing);
    const Outcome outcome =
        inShell(folder, "lsbedit-cli explain lsb.resources --jobs jobs --job 1 --at 2026-07-14T12:00 " + options);
    return outcome.out + outcome.errors;
}

constexpr auto oneRecord =
    R"({"COMMAND":"bjobs","JOBS":1,"RECORDS":[{"JOBID":"1","STAT":"RUN","USER":"a","QUEUE":"q","PROJ_NAME":"p","APPLICATION":"","EXEC_HOST":"2*n1","SLOTS":"2"}]})";

} // namespace

class UsageTest : public QObject
{
    Q_OBJECT

private slots:
    void aBadListingNamesItsCauseAndTheCommand_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray json = oneRecord;
        const QByteArray head = plainListing({});
        QTest::newRow("empty") << QByteArray() << "not a listing";
        QTest::newRow("bhosts") << QByteArray("HOST_NAME STATUS JL/U MAX\nn1 ok - 4\n") << "not a listing";
        QTest::newRow("other JSON") << QByteArray(R"({"COMMAND":"bhosts","RECORDS":[]})") << "not a listing";
        QTest::newRow("half JSON") << json.left(90) << "cut off";
        QTest::newRow("JSON without its end") << json.chopped(1) << "cut off";
        QTest::newRow("a slip") << QByteArray(json).replace("\"1\",", "\"1\",\n,") << "mistake in its line 2";
        QTest::newRow("a lost record") << QByteArray(json).replace(":1,", ":2,") << "cut off";
        QTest::newRow("other fields") << QByteArray(json).replace("EXEC_HOST", "FROM_HOST")
                                      << "lacks the field EXEC_HOST";
        QTest::newRow("half a row") << plainListing({"a RUN q n1"}).chopped(9) << "cut off";
        QTest::newRow("further hosts") << plainListing({"a RUN q n1"}) + "                    n2\n" << "without -w";
        QTest::newRow("a short name")
            << head + "1       annabel RUN   q          login       n1          sleep      Jul 14 09:12\n"
            << "without -w";
        QTest::newRow("no hosts") << plainListing({"a RUN q -"}) << "hosts of job 1";
    }

    void aBadListingNamesItsCauseAndTheCommand()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        const SnapshotPointer snapshot = analysedWithCluster(
            {{"lsb.resources", ""},
             {"lsb.users", "Begin UserGroup\nGROUP_NAME GROUP_MEMBER\ng (annabelle)\nEnd UserGroup\n"}});
        const QString error = listingOf(*snapshot, bytes)->error;
        QVERIFY2(error.contains(cause) && error.contains(listingCommand), qPrintable(error));
    }

    void aListingReadsAlikeHoweverItWasSaved()
    {
        const Files files = lab(limitNamed("team", "USERS = optics\nSLOTS = 4\n"));
        for (const QByteArray &clean : {QByteArray(oneRecord), plainListing({"a RUN q n1:n1"})}) {
            const QByteArray wide =
                QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(clean));
            for (const QByteArray &bytes :
                 QByteArrayList{clean, "\xEF\xBB\xBF" + clean, QByteArray(clean).replace("\n", "\r\n"), wide,
                                "$ bjobs\n" + clean + "\nme@login:~$ "})
                QCOMPARE(countersOf(files, bytes), QStringList("team – optics together: 2 of 4 slots"));
        }
    }

    void pastItsLimitAListingIsRefused()
    {
        const QByteArray bytes(JobListing::mostBytes + 1, Qt::Uninitialized);
        QVERIFY(JobListing::parse(bytes, {}, *noCluster()).error.contains("1,000,000 jobs"));
    }

    void whatAListingLacksIsNeverZero()
    {
        const QByteArray listing = plainListing({"a RUN q n1"});
        QCOMPARE(countersOf(lab(limitNamed("p", "PROJECTS = x\nSLOTS = 4\n") + limitNamed("m", "USERS = a\nMEM = 4\n")),
                            listing),
                 QStringList("p – all users together for project x: cannot tell, of 4 slots"));
        QCOMPARE(countersOf({{"lsb.resources", limitNamed("t", "USERS = a optics\nSLOTS = 4\n")}}, listing),
                 QStringList("t – a and optics together: at least 1 of 4 slots"));
    }

    void aJobWaitsWhereTooLittleIsFreeOnAllItsHosts_data()
    {
        QTest::addColumn<QByteArray>("limits");
        QTest::addColumn<QByteArray>("size");
        QTest::addColumn<QString>("waits");
        const QByteArray perHost = limitNamed("each", "PER_HOST = all\nSLOTS = 10\n");
        const QByteArray rack = limitNamed("rack", "HOSTS = rack\nSLOTS = 12\n");
        QTest::newRow("enough in sum") << perHost << QByteArray("28") << "";
        QTest::newRow("too little in sum") << perHost << QByteArray("29") << "each 29 28";
        QTest::newRow("other hosts have room") << rack << QByteArray("200") << "";
        QTest::newRow("a rack and the sizes of the rest") << rack << QByteArray("201") << "rack 201 0";
        QTest::newRow("two limits share the hosts") << perHost + rack << QByteArray("21") << "rack 21 0";
        QTest::newRow("jobs on some hosts") << limitNamed("j", "PER_HOST = all\nJOBS = 1\n") << QByteArray("200") << "";
        QTest::newRow("a range") << limitNamed("u", "USERS = a b\nSLOTS = 18\n") << QByteArray("6,16") << "";
        QTest::newRow("a shared counter")
            << limitNamed("u", "USERS = a b\nSLOTS = 18\n") << QByteArray("16") << "u 16 6";
    }

    void aJobWaitsWhereTooLittleIsFreeOnAllItsHosts()
    {
        QFETCH(const QByteArray, limits);
        QFETCH(const QByteArray, size);
        QFETCH(const QString, waits);
        const QByteArray listing = jsonListing({"a PEND short - " + size, "b RUN short 10*n1:2*n2 12"});
        const QString json = explained(lab(limits), listing, "--json");
        const QJsonValue found = QJsonDocument::fromJson(json.toUtf8())["waits"];
        QVERIFY2(found.isArray(), qPrintable(json));
        QStringList texts;
        for (const QJsonValue wait : found.toArray())
            texts << QString("%1 %2 %3")
                         .arg(wait["name"].toString())
                         .arg(wait["needs"].toInt())
                         .arg(wait["free"].toInt());
        QCOMPARE(texts.join(", "), waits);
    }

    void noCounterIsSaidOnlyWhereAllAreKnown_data()
    {
        QTest::addColumn<Files>("files");
        QTest::addColumn<bool>("isInDoubt");
        QTest::newRow("room") << lab(limitNamed("u", "USERS = a b\nSLOTS = 4\n")) << false;
        QTest::newRow("a queue of others") << lab(limitNamed("q", "QUEUES = long\nSLOTS = 1\n")) << false;
        QTest::newRow("a project that the listing lacks") << lab(limitNamed("p", "PROJECTS = x\nSLOTS = 1\n")) << true;
        QTest::newRow("a group whose members are not known")
            << Files{{"lsb.resources", limitNamed("g", "USERS = b optics\nSLOTS = 2\n")}} << true;
        QTest::newRow("use that is a lower bound")
            << Files{{"lsb.resources", limitNamed("g", "USERS = a optics\nSLOTS = 2\n")}} << true;
    }

    void noCounterIsSaidOnlyWhereAllAreKnown()
    {
        QFETCH(const Files, files);
        QFETCH(const bool, isInDoubt);
        const QString text = explained(files, plainListing({"a PEND short -", "b RUN short 2*n1"}));
        QVERIFY2(text.contains("Cannot tell whether a counter") == isInDoubt, qPrintable(text));
        QVERIFY2(text.contains("No counter of slots") != isInDoubt, qPrintable(text));
    }

    void onManyHostsAllOfThemCount()
    {
        Files files = lab(limitNamed("each", "PER_HOST = all\nSLOTS = 2\n"));
        files["lsf.cluster.c"].replace("n[1-4]", "n[1-500]");
        for (const QByteArray size : {"1", "999"})
            QVERIFY(
                explained(files, jsonListing({"a PEND short - " + size, "b RUN short n7 1"})).startsWith("No counter"));
        QVERIFY(explained(files, jsonListing({"a PEND short - 1000", "b RUN short n7 1"}))
                    .contains("999 free on all its hosts"));
    }

    void theAnswerLeadsWithWhatHoldsTheJobAndQuotesLsf()
    {
        Files files = lab(limitNamed("u", "USERS = a b\nSLOTS = 18\n"));
        const QByteArray listing = jsonListing({"a PEND short - 16", "b RUN short 12*n1 12"});
        const QString text = explained(files, listing);
        QVERIFY2(
            text.startsWith("Too little is free: u (16 slots wanted, 6 free)\nLSF's own reason: <b>Limit</b> reached;"),
            qPrintable(text));
        files["lsb.queues"] = "Begin Queue\nQUEUE_NAME = short\nRUN_WINDOW = 19:00-7:00\nEnd Queue\n";
        QVERIFY(explained(files, listing).startsWith("Starts at 19:00"));
        files = lab({});
        files["lsb.hosts"] = "Begin Host\nHOST_NAME DISPATCH_WINDOW\nn1 (20:00-7:00)\ndefault (22:00-7:00)\nEnd Host\n";
        QVERIFY(explained(files, listing).startsWith("Starts at 20:00"));
    }

    void aCounterInTwoPiecesOfACapIsListedOnce()
    {
        Files files = lab(limitNamed("z", "PER_USER = zoe\nSLOTS = 50\n"));
        files["lsb.users"] = "Begin User\nUSER_NAME MAX_JOBS\ndefault 8\nEnd User\n";
        const SnapshotPointer snapshot = analysedWithCluster(files);
        const Usage usage(snapshot, listingOf(*snapshot, plainListing({"ada RUN q 3*n1"})), {});
        const auto isOfUsers = [](const Usage::Counter &counter) { return counter.cap->amount == 8; };
        QCOMPARE(std::ranges::count_if(usage.counters(), isOfUsers), 1);
        QCOMPARE(std::ranges::find_if(usage.counters(), isOfUsers)->text(), "3 of 8 slots");
    }

    void aCondensedGroupCountsOnlyForWhatHoldsAllOfIt()
    {
        const Files files = lab(
            limitNamed("whole", "HOSTS = n1 n2 n3\nSLOTS = 9\n") + limitNamed("half", "HOSTS = n1\nSLOTS = 9\n")
            + limitNamed("each", "PER_HOST = all\nSLOTS = 9\n") + limitNamed("apart", "PER_HOST = n4\nSLOTS = 9\n"));
        QStringList told;
        for (const QString &line : countersOf(files, plainListing({"a RUN q 4*rack:n4"})))
            told << line.section(' ', 0, 0) + line.section(':', -1);
        QCOMPARE(told.join(';'),
                 "whole 4 of 9 slots;apart 1 of 9 slots;half cannot tell, of 9 slots;each cannot tell, of 9 slots");
    }

    void aBarSaysWhomItSparesAndWhatItAssumes()
    {
        Files files = lab({});
        files["lsb.queues"] = "Begin Queue\nQUEUE_NAME = short\nUSERS = staff\nHOSTS = rack\nEnd Queue\n";
        const QString byUser = explained(files, jsonListing({"a PEND short - 1"}));
        QVERIFY2(byUser.contains("administrators") && byUser.contains("not for a UNIX group: staff."),
                 qPrintable(byUser));
        const QString byHost = explained(files, jsonListing({"staff PEND short - 1"}), "--host n3");
        QVERIFY2(byHost.contains("by its HOSTS") && !byHost.contains("administrators"), qPrintable(byHost));
    }

    void theCountersEqualAPlainCount()
    {
        const SnapshotPointer snapshot =
            analysedWithCluster(lab(limitNamed("each", "PER_USER = optics ~c\nHOSTS = rack\nSLOTS = 9\nJOBS = 9\n")));
        for (unsigned seed = 0; seed < 50; ++seed) {
            std::mt19937 dice(seed);
            QByteArrayList jobs;
            std::map<std::pair<QString, std::string_view>, qint64> wanted;
            for (int count = 0; count < 20; ++count) {
                const QByteArray user(1, char('a' + dice() % 7));
                const bool runs = dice() % 3 != 0;
                const std::array hosts{1 + dice() % 4, 1 + dice() % 4};
                jobs << user + (runs ? " SSUSP" : " DONE") + " q 2*n" + QByteArray::number(hosts[0]) + ":n"
                            + QByteArray::number(hosts[1]);
                const int inRack = 2 * int(hosts[0] < 3) + int(hosts[1] < 3);
                if (!runs || inRack == 0 || !QByteArray("abde").contains(user))
                    continue;
                wanted[{user, slotsResource}] += inRack;
                ++wanted[{user, jobsResource}];
            }
            const Usage usage(snapshot, listingOf(*snapshot, plainListing(jobs)), {});
            std::map<std::pair<QString, std::string_view>, qint64> found;
            for (const Usage::Counter &counter : usage.counters()) {
                if (counter.cap->limit)
                    found[{usage.whoOf(counter).left(1), counter.cap->resource}] = counter.used.value_or(-1);
            }
            QCOMPARE(found, wanted);
        }
    }

    void theCommandsTellWhatIsFullAndWhoWouldBeOver()
    {
        const Folder folder;
        const QByteArray file =
            limitNamed("each", "PER_USER = all\nSLOTS = 8\n") + limitNamed("team", "USERS = optics\nSLOTS = 10\n");
        const Files files = lab(file);
        for (const auto &[name, bytes] : files.asKeyValueRange())
            folder.write(name, bytes);
        folder.write("jobs", plainListing({"a RUN q 7*n1", "b RUN q 3*n2", "c PEND q -"}));
        folder.write("new", QByteArray(file).replace("= 8", "= 5"));
        QVERIFY(inShell(folder, "lsbedit-cli explain lsb.resources --jobs jobs --job 3")
                    .out.startsWith("Full: team (10 of 10 slots)"));
        QCOMPARE(
            inShell(folder, "lsbedit-cli explain lsb.resources --jobs jobs --user b --json | jq -c '[.limits[].used]'")
                .out,
            "[3,10]\n");
        const Outcome impact = inShell(folder, "lsbedit-cli impact lsb.resources new --jobs - <jobs");
        QVERIFY2(impact.out.contains("Over it at once: a (7 of 5 slots)."), qPrintable(impact.out));
        QCOMPARE(inShell(folder,
                         "lsbedit-cli impact lsb.resources new --jobs jobs --json | jq '.effects[0].amounts[0].used'")
                     .out,
                 "7\n");
        QCOMPARE(inShell(folder, "lsbedit-cli usage lsb.resources lsb.users").exit, 2);
    }
};

const bool usageTest = registerTest<UsageTest>(__FILE__);

} // namespace lsb

#include "usage_test.moc"
