#include "model/rules/rule.h"
#include "model/store/filewriter.h"
#include "model/store/statefolder.h"
#include "model/workspace/poolsizes.h"
#include "tests/support/desk.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPushButton>
#include <QSplitter>
#include <QTabWidget>

namespace lsb {

namespace {

/// Where the configuration lay when the releases wrote the fixtures.
constexpr const char *releasedFolder = "/srv/lsf/conf";

QByteArray fixture(const QString &name, const QString &release = "1.0")
{
    return contentOf(SOURCE_DIR "/tests/release/" + release + '/' + name);
}

/// Returns the path of lsb.resources.
QString writeConfigurationOf2(const Folder &folder, const QString &root)
{
    for (const QString name : {"pools", "lsb.users"})
        folder.write(name, fixture("conf/" + name, "2.0"));
    return folder.write("lsb.resources", fixture("conf/" + root, "2.0"));
}

/// Below the state folder.
QString copyOf(const QString &file)
{
    const QByteArray hash = QCryptographicHash::hash(file.toUtf8(), QCryptographicHash::Sha256);
    return "previous/" + QFileInfo(file).fileName() + '-' + QString(hash.toHex().left(16));
}

void put(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    QVERIFY(QDir().mkpath(QFileInfo(path).path()) && file.open(QIODevice::WriteOnly));
    QCOMPARE(file.write(bytes), bytes.size());
}

/// Each key with the type of its value, such as "findings.line:number".
QStringList keysIn(const QJsonValue &value, const QString &path = {})
{
    if (value.isArray())
        return keysIn(value.toArray().first(), path);
    if (!value.isObject()) {
        const QMap<QJsonValue::Type, QString> types{{QJsonValue::Null, "null"},
                                                    {QJsonValue::Bool, "bool"},
                                                    {QJsonValue::Double, "number"},
                                                    {QJsonValue::String, "string"}};
        return {path.mid(1) + ':' + types[value.type()]};
    }
    QStringList keys;
    for (const QString &key : value.toObject().keys())
        keys << keysIn(value[key], path + '.' + key);
    return keys;
}

QStringList argumentsIn(const Folder &folder, const QString &command)
{
    const QByteArray limit = "Begin Limit\nNAME = a\nUSERS = ada\nSLOTS = 1\nEnd Limit\n";
    const QMap<QString, QByteArray> files{{"GOOD", limit},
                                          {"OTHER", QByteArray(limit).replace("= 1", "= 2")},
                                          {"WARNING", QByteArray(limit).replace("SLOTS = 1", "MEM = 1GB")},
                                          {"ERROR", QByteArray(limit).replace("= 1", "= x")},
                                          {"BINARY", QByteArray(2, '\0')}};
    QStringList arguments = command.split(' ');
    for (QString &argument : arguments) {
        if (files.contains(argument))
            argument = folder.write(argument, files[argument]);
    }
    return arguments;
}

} // namespace

/// What scripts and users of earlier releases depend on. Add to this; never change or remove a line.
class ReleaseTest : public QObject
{
    Q_OBJECT

private slots:
    void exitCodesStay_data()
    {
        QTest::addColumn<int>("exit");
        const QMap<int, QStringList> commands{
            {0,
             {"--help", "--version", "check GOOD WARNING", "check --strict GOOD --no-cluster --lang de",
              "show GOOD --at 2026-07-14T18:45 --zone Europe/Berlin --map /a=/b --cluster /", "show ERROR",
              "set GOOD Limit a SLOTS=2 --line 4", "set GOOD Limit a SLOTS=1",
              "set GOOD Limit a USERS= --allow widening", "set GOOD Limit a SLOTS= --allow errors",
              "set GOOD Limit a MEM=80% --allow errors", "set GOOD Limit a USERS= PER_USER=ada",
              "distribute --size 10 [a,50%]", "diff GOOD GOOD",
              "explain GOOD --user u --queue q --host h --project p --app a --lic-project l"}},
            {1,
             {"check ERROR GOOD", "check --strict WARNING", "check BINARY", "set GOOD Limit b SLOTS=2",
              "set GOOD Limit a SLOTS=x", "set GOOD Limit a NAME=", "set GOOD Limit a SLOT=1",
              "set GOOD Limits a SLOTS=1", "diff GOOD OTHER"}},
            {2,
             {"nonsense", "check", "check /no/such GOOD", "show BINARY", "show GOOD --strict", "set - Limit a SLOTS=1",
              "set GOOD Limit a SLOTS", "distribute [a,1]", "distribute --size 1 a", "diff GOOD"}}};
        for (const auto &[exit, all] : commands.asKeyValueRange()) {
            for (const QString &command : all)
                QTest::newRow(qPrintable(command)) << exit;
        }
    }

    void exitCodesStay()
    {
        const Folder folder;
        QTEST(runCli(argumentsIn(folder, QTest::currentDataTag())).exit, "exit");
    }

    void jsonKeysStay_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::newRow("check ERROR") << "findings.file:string findings.line:number findings.column:number "
                                        "findings.severity:string findings.rule:string findings.message:string";
        QTest::newRow("show GOOD") << "entries.section:string entries.name:string entries.file:string "
                                      "entries.line:number entries.ignored:bool entries.values.SLOTS:string";
        QTest::newRow("set GOOD Limit a SLOTS=2") << "changed:bool";
        QTest::newRow("distribute --size 10 [a,50%]")
            << "size:number guaranteed:number overcommitted:number classes.name:string classes.base:number "
               "classes.extra:number classes.total:number";
        QTest::newRow("explain GOOD --user ada")
            << "limits.name:string limits.file:string limits.line:number limits.applies:string limits.reason:string "
               "limits.values.SLOTS:string";
        QTest::newRow("diff GOOD OTHER") << "changes.kind:string changes.section:string changes.name:string "
                                            "changes.key:string changes.old:string changes.new:string "
                                            "changes.when:null";
    }

    void jsonKeysStay()
    {
        QFETCH(const QString, keys);
        const Folder folder;
        const Outcome outcome = runCli(argumentsIn(folder, QTest::currentDataTag()) << "--json");
        const QStringList found = keysIn(QJsonDocument::fromJson(outcome.out.toUtf8()).object());
        for (const QString &key : keys.split(' '))
            QVERIFY2(found.contains(key), qPrintable(key));
    }

    void ruleIdsStay()
    {
        const QByteArrayList ids = fixture("rule-ids").trimmed().split('\n');
        QCOMPARE(ids.size(), 128);
        for (const QByteArray &id : ids)
            QVERIFY2(findRule(viewOf(id)), id.constData());
    }

    void aDraftWithAnIncludeIsRestored()
    {
        const Folder folder;
        const QString path = folder.write("lsb.resources", fixture("conf/lsb.resources"));
        const QString pools = folder.write("pools", fixture("conf/pools"));
        const QString name = "drafts/b1b320c396ea452681c51627f1cb1ee4.json";
        put(stateFolder() + '/' + name, fixture(name).replace(releasedFolder, folder.path().toUtf8()));
        Desk desk("");
        desk.click(desk.find<QPushButton>({}, desk.find("draft")));
        desk.trigger("save");
        QCOMPARE(contentOf(path), fixture("conf/lsb.resources").replace("= 8", "= 16").replace("Gr", "\xF6 Gr"));
        QCOMPARE(contentOf(pools), fixture("conf/pools").replace("= 8", "= 16"));
    }

    void anInterruptedSaveIsRestored()
    {
        const Folder folder;
        const QString path = folder.write("lsb.resources", fixture("conf/lsb.resources.cut-off"));
        folder.write("pools", fixture("conf/pools"));
        const QString copy = stateFolder() + '/' + copyOf(QFileInfo(path).canonicalFilePath());
        for (const char *suffix : {"", ".writing"})
            put(copy + suffix, fixture(copyOf(releasedFolder + QString("/lsb.resources")) + suffix));
        QVERIFY(runCli({"check", path}).errors.contains(copy));
        Desk desk("");
        desk.window().files().open(path);
        desk.settle();
        desk.click(desk.find<QPushButton>({}, desk.find("interrupted")));
        desk.trigger("save");
        QCOMPARE(contentOf(path), fixture("conf/lsb.resources"));
    }

    void aDraftOfRelease2IsRestored()
    {
        const Folder folder;
        const QString path = writeConfigurationOf2(folder, "lsb.resources");
        const QString name = "drafts/6305a4e183754480a5a1425da363e17d.json";
        put(stateFolder() + '/' + name, fixture(name, "2.0").replace(releasedFolder, folder.path().toUtf8()));
        Desk desk("");
        desk.click(desk.find<QPushButton>({}, desk.find("draft")));
        desk.trigger("save");
        QCOMPARE(contentOf(path), fixture("conf/lsb.resources", "2.0").replace("= 10\n", "= 100\n"));
        QCOMPARE(contentOf(folder.filePath("pools")), fixture("conf/pools", "2.0").replace(",8]", ",80]"));
    }

    /// It was killed between the two files, while it renamed ada to eve.
    void aJournalOfRelease2IsTakenBack()
    {
        const Folder folder;
        for (const QString name : {"lsb.resources", "team"}) {
            const QString path = QFileInfo(folder.write(name, fixture("split/" + name, "2.0"))).canonicalFilePath();
            const QString journal = '.' + name + ".lsbedit-journal";
            folder.write(journal, fixture("split/" + journal, "2.0"));
            put(stateFolder() + '/' + copyOf(path), fixture(copyOf("/srv/lsf/split/" + name), "2.0"));
        }
        const QString path = folder.filePath("lsb.resources");
        QCOMPARE(runCli({"set", path, "Limit", "a", "SLOTS=2"}).exit, 0);
        QCOMPARE(contentOf(path), fixture("split/lsb.resources", "2.0").replace("eve", "ada").replace("= 1", "= 2"));
        QCOMPARE(contentOf(folder.filePath("team")), fixture("split/team", "2.0"));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), (QStringList{"lsb.resources", "team"}));
    }

    void eachCommentOfRelease2KeepsItsMeaning()
    {
        const Folder folder;
        const QString path = writeConfigurationOf2(folder, "lsb.resources.commented");
        QCOMPARE(runCli({"check", "--strict", path, "--at", "2027-01-18T12:00"}).exit, 0);
        QCOMPARE(runCli({"check", path, "--at", "2027-01-19T12:00"}).out.count("[expired]"), 2);
        QCOMPARE(runCli({"fix", path, "--rule", "expired", "--at", "2027-03-01T12:00"}).exit, 0);
        QCOMPARE(contentOf(path), fixture("conf/lsb.resources", "2.0")
                                      .replace("SLOTS = 50", "# lsbedit: allow unreachable-limit\nSLOTS = 50"));
    }

    void anExceptionOfRelease2IsRevoked()
    {
        const Folder folder;
        const QString path = writeConfigurationOf2(folder, "lsb.resources.commented");
        QCOMPARE(runCli({"revoke", path, "--user", "ada"}).exit, 0);
        QVERIFY(!contentOf(path).contains("ada"));
        QVERIFY(contentOf(path).contains("SLOTS = 120"));
    }

    // These two come last, since they change the settings.
    void theSettingsOfRelease2Open()
    {
        put(qEnvironmentVariable("XDG_CONFIG_HOME") + "/lsbedit/lsbedit.ini", fixture("lsbedit.ini", "2.0"));
        const QString path = releasedFolder + QString("/lsb.resources");
        Preferences preferences;
        QCOMPARE(preferences.colours(), "dark");
        QCOMPARE(preferences.recentFiles(), QStringList{path});
        QCOMPARE(preferences.clusterChoice(path).unit, parseMemoryUnit("GB"));
        const SnapshotPointer pools = analysed(fixture("conf/pools", "2.0"));
        const PoolSizes sizes(preferences, path, *pools, Moment());
        QCOMPARE(sizes.of(sizes.poolOf(named(*pools, "farm"))).size, 93);
        MainWindow window;
        QCOMPARE(window.workbench().currentView(), Workbench::Distribution);
    }

    void everySettingOpens()
    {
        put(qEnvironmentVariable("XDG_CONFIG_HOME") + "/lsbedit/lsbedit.ini", fixture("lsbedit.ini"));
        const QString path = releasedFolder + QString("/lsb.resources");
        Preferences preferences;
        QCOMPARE(preferences.language(), "de");
        QCOMPARE(preferences.colours(), "dark");
        QCOMPARE(preferences.clusterZone().id(), "Asia/Tokyo");
        QCOMPARE(preferences.recentFiles(), (QStringList{path, "/srv/lsf/alone"}));
        QCOMPARE(preferences.mappings(),
                 (std::vector<PathMapping>{{"/opt/lsf/conf", releasedFolder}, {"/opt/site", "/srv/site, old"}}));
        QCOMPARE(preferences.clusterChoice(path).folder, "/srv/lsf/other");
        QVERIFY(preferences.clusterChoice(path).enabled && !preferences.clusterChoice("/srv/lsf/alone").enabled);

        const SnapshotPointer pools = analysed(fixture("conf/pools"));
        const PoolSizes sizes(preferences, path, *pools, Moment());
        const PoolSize farm = sizes.of(sizes.poolOf(named(*pools, "farm")));
        QCOMPARE(farm.size, 93);
        QCOMPARE(farm.counted.value().size, 12);
        QCOMPARE(sizes.of(sizes.poolOf(named(*pools, "boxes"))).size, 30);

        for (const char *part : {"across", "down"})
            QVERIFY(QSplitter().restoreState(preferences.layout(part)));
        MainWindow window;
        QCOMPARE(window.size(), QSize(780, 560));
        QCOMPARE(window.workbench().currentView(), Workbench::Distribution);
    }
};

const bool releaseTest = registerTest<ReleaseTest>(__FILE__);

} // namespace lsb

#include "release_test.moc"
