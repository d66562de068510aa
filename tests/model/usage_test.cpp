#include "model/answers/useanswers.h"
#include "tests/support/lab.h"
#include "tests/support/testing.h"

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
