#include "model/pools/poolhosts.h"
#include "tests/support/testing.h"

namespace lsb {

namespace {

constexpr std::string_view hardware = "HOST_NAME type model cpuf ncpus maxmem maxswp server RESOURCES\n"
                                      "a X86 Old 1.0 8 30.7G 1G Yes (mg)\n"
                                      "b X86 New 2.0 32 256G 1G Yes (fast disks=4)\n"
                                      "c ARM New 2.0 64 875M - Yes (fast)\n"
                                      "d UNKNOWN UNKNOWN_ 1.0 - - - No ()\n";

QByteArray pool(const QByteArray &name, const QByteArray &lines)
{
    return "Begin GuaranteedResourcePool\nNAME = " + name + "\nDISTRIBUTION = [x,1]\n" + lines
           + "End GuaranteedResourcePool\n";
}

CountedSize counted(const QByteArray &pools, std::string_view report)
{
    const SnapshotPointer snapshot = analysed(pools);
    return countPools(*snapshot, HostReport::parse(report), std::nullopt).at(&snapshot->entries.back());
}

} // namespace

class PoolHostsTest : public QObject
{
    Q_OBJECT

private slots:
    void aSelectionIsEvaluatedOrUncertain_data()
    {
        QTest::addColumn<int>("size");
        QTest::addColumn<bool>("certain");
        QTest::newRow("fast") << 96 << true;
        QTest::newRow("!fast") << 8 << true;
        QTest::newRow("type==X86 && (model != Old || mg)") << 40 << true;
        QTest::newRow("select[ncpus>=32 && maxmem>1000]") << 32 << true;
        QTest::newRow("maxmem < 31G") << 72 << true;
        QTest::newRow("type==any") << 104 << true;
        QTest::newRow("fast && disks>2") << 96 << false;
        QTest::newRow("r1m < 2 && type=ARM") << 64 << false;
        QTest::newRow("defined(x)") << 104 << false;
    }

    void aSelectionIsEvaluatedOrUncertain()
    {
        const CountedSize size =
            counted(pool("p", "TYPE = slots\nRES_SELECT = " + QByteArray(QTest::currentDataTag()) + '\n'), hardware);
        QTEST(int(size.size.value()), "size");
        QTEST(size.isCertain(), "certain");
    }

    void packagesNeedSlotsAndMemoryOfEachHost()
    {
        QCOMPARE(counted(pool("p", "TYPE = package[slots=2:mem=10GB]\n"), hardware).size, 3 + 16);
        QCOMPARE(counted(pool("p", "TYPE = package[mem=10240]\n"), hardware).size, 3 + 25);
    }

    void hostsGoToTheFirstPoolOrToNone()
    {
        const CountedSize second = counted(pool("one", "TYPE = hosts\nRES_SELECT = type==ARM\n")
                                               + pool("two", "TYPE = slots\nRES_SELECT = fast\n"),
                                           hardware);
        QCOMPARE(second.hostLists(),
                 (QStringList{"In this pool (1): b", "Lost to an earlier pool (1): c", "In no pool (1): a"}));
    }

    void hostsThatChangeWithTheTimeLeaveSizesUncertain()
    {
        const QByteArray timed = pool("one", "TYPE = slots\n#if time(8-18)\nHOSTS = a\n#else\nHOSTS = b\n#endif\n");
        QVERIFY(!counted(timed, hardware).isCertain());
        QVERIFY(!counted(timed + pool("two", "TYPE = slots\nHOSTS = b\n"), hardware).isCertain());
        QVERIFY(counted(timed + pool("two", "TYPE = slots\nHOSTS = c\n"), hardware).isCertain());
    }

    void onlyOpenAndFullHostsCount()
    {
        const std::string states =
            "HOST_NAME STATUS JL/U MAX\na ok - 10\nb closed_LIM - 10\nc closed_Wind - 10\ne closed_Busy - 3\n";
        QCOMPARE(counted(pool("p", "TYPE = slots\n"), states).size, 13);
        QCOMPARE(
            counted(pool("p", "TYPE = slots\nRES_SELECT = mg || fast\nHOSTS = a b\n"), states + std::string(hardware))
                .size,
            10);
    }

    void aCondensedGroupIsRefused()
    {
        const Folder folder;
        folder.write("lsb.hosts", "Begin HostGroup\nGROUP_NAME GROUP_MEMBER\nrack (a b)\nEnd HostGroup\n");
        const SnapshotPointer snapshot = analysed("", folder.filePath("lsb.resources"));
        QVERIFY(HostReport::parse("HOST_NAME STATUS MAX\nrack ok 20\n", *snapshot->cluster).error.contains("-X"));
    }

    void numberedHostsAreListedAsRanges()
    {
        const std::string_view states =
            "HOST_NAME STATUS MAX\nr1n09.x ok 1\nr1n10.x ok 1\nr1n12.x ok 1\ng9 ok 1\ng10 ok 1\nbig ok 1\n";
        QCOMPARE(counted(pool("p", "TYPE = slots\n"), states).hostLists().front(),
                 "In this pool (6): r1n[09-10].x, r1n12.x, g[9-10] and big");
    }

    void aResourceThatSoundsLikeACommandDropsNoHost()
    {
        const HostReport report = HostReport::parse(
            "me@head> lshosts -w\nHOST_NAME type ncpus RESOURCES\ndb1 X86 8 (dbhosts)\nlabhosts2 X86 8 ()\n");
        QCOMPARE(report.hardware.size(), 2U);
    }
};

const bool poolHostsTest = registerTest<PoolHostsTest>(__FILE__);

} // namespace lsb

#include "poolhosts_test.moc"
