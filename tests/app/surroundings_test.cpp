#include "tests/support/shapes.h"
#include "tests/support/testing.h"

namespace lsb {

namespace {

/// $cli and $window are our programs, and the folder is the current one.
Outcome shell(const Folder &folder, const QString &script)
{
    const QString start = "cd \"$1\"; cli=$2/lsbedit-cli; window=$2/lsbedit; ";
    return runProgram("bash", {"-c", start + script, "bash", folder.path(), QCoreApplication::applicationDirPath()});
}

constexpr const char *sound = "Begin Limit\nNAME = a\nUSERS = u\nSLOTS = 1\nEnd Limit\n";

} // namespace

/// The programs among pipes, links, full disks and other things of a real machine.
class SurroundingsTest : public QObject
{
    Q_OBJECT

private slots:
    void exitsAndSays_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("exit");
        QTest::addColumn<QString>("said");
        QTest::newRow("a pipe that pauses")
            << "(cat sound; sleep 0.3; echo 'End Limit') | $cli check -" << 1 << "-:6:1";
        QTest::newRow("a pipe without end") << "yes | $cli check -" << 2 << "32 MiB";
        QTest::newRow("a pipe by name") << "$cli diff sound <(sed s/1/2/ sound)" << 1 << "SLOTS 1 to 2";
        QTest::newRow("set on a pipe") << "$cli set <(cat sound) Limit a SLOTS=2" << 2 << "pipe";
        QTest::newRow("a full disk") << "$cli show --json sound >/dev/full" << 2 << "disk is full";
        QTest::newRow("a Latin-1 name") << "cp sound $'\\xF6'; $cli check $'\\xF6'; s=$?; rm $'\\xF6'; exit $s" << 2
                                        << "not UTF-8";
        QTest::newRow("an old zone") << "$cli show --zone Etc/GMT-2 sound" << 0 << "SLOTS";
        QTest::newRow("a misspelt zone") << "$cli show --zone Europe/Berln sound" << 2 << "Unknown time zone";
        QTest::newRow("too many lines") << "yes '' | head -2000001 | $cli check -" << 2 << "2,000,000";
// AddressSanitizer cannot start within such a limit.
#ifndef __SANITIZE_ADDRESS__
        QTest::newRow("too little memory")
            << "(head -1 sound; echo USERS SLOTS; yes 'a 5' | head -1900000) >big; ulimit -v 400000; $cli check big"
            << 2 << "not enough memory";
#endif
        QTest::newRow("a dead display") << "env -u QT_QPA_PLATFORM DISPLAY=nonsense $window" << 2 << "no display";
        QTest::newRow("options of Qt") << "$window -platform offscreen -style=fusion --version" << 0 << "lsbedit";
        QTest::newRow("a relative state folder")
            << "HOME=$PWD/home; mkdir home; XDG_STATE_HOME=here $cli set sound Limit a SLOTS=2; find . -name previous"
            << 0 << "./home/.local/state";
    }

    void exitsAndSays()
    {
        QFETCH(const QString, script);
        QFETCH(const QString, said);
        const Folder folder;
        folder.write("sound", sound);
        const Outcome outcome = shell(folder, script);
        QVERIFY2((outcome.out + outcome.errors).contains(said), qPrintable(outcome.out + outcome.errors));
        QTEST(outcome.exit, "exit");
    }

    void twoDotsBehindALinkLeadWhereTheSystemGoes()
    {
        const Folder folder;
        folder.write("real/conf/lsb.resources", "#INCLUDE \"../common/x\"\n");
        const QString real = folder.write("real/common/x", sound);
        const QString decoy = folder.write("site/common/x", sound);
        QCOMPARE(shell(folder, "ln -s ../real/conf site/conf; $cli set site/conf/lsb.resources Limit a SLOTS=2").exit,
                 0);
        QVERIFY(contentOf(real).contains("SLOTS = 2"));
        QCOMPARE(contentOf(decoy), sound);
    }

    void headersThatMultiplyRowsAreRefused()
    {
        QByteArray lines = "Begin Limit\n";
        for (int header = 0; header < 1000; ++header)
            lines += branchLine(header) + "USERS SLOTS X" + QByteArray::number(header) + '\n';
        const SnapshotPointer snapshot =
            analysed(lines + "#endif\n" + QByteArray("u 1 2\n").repeated(2001) + "End Limit\n");
        QVERIFY(snapshot->refusal.contains("2,000,000"));
    }

    void aGroupThatIsNestedTooDeepIsUnknown()
    {
        for (const auto &[depth, answer] :
             {std::pair(1000, "\"applies\":\"yes\""), std::pair(1001, "\"applies\":\"unknown\"")}) {
            const Folder folder;
            const QMap<QString, QByteArray> files = shaped("nested groups", depth);
            for (const auto &[name, bytes] : files.asKeyValueRange())
                folder.write(name, bytes);
            QVERIFY(runCli({"explain", "--json", "--user", "user0", folder.filePath("lsb.resources")})
                        .out.contains(answer));
        }
    }
};

const bool surroundingsTest = registerTest<SurroundingsTest>(__FILE__);

} // namespace lsb

#include "surroundings_test.moc"
