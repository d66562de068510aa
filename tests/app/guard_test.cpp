#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace lsb {

namespace {

constexpr const char *faulty = "Begin Limit\nNAME = each\nQUEUES = short\nSLOTS\t= x7 # \033[2J\nEnd Limit\n";

} // namespace

class GuardTest : public QObject
{
    Q_OBJECT

private slots:
    void sarifHoldsEachFindingAndEachFailure()
    {
        const Folder folder;
        folder.write("a b/lsb.resources", faulty);
        const Outcome outcome = inShell(folder, "lsbedit-cli check --sarif \"$PWD/a b/lsb.resources\" absent");
        QCOMPARE(outcome.exit, 2);
        const QJsonDocument log = QJsonDocument::fromJson(outcome.out.toUtf8());
        QCOMPARE(log["version"].toString(), "2.1.0");
        const QJsonValue run = log["runs"][0];
        QCOMPARE(run["invocations"][0]["executionSuccessful"], QJsonValue(false));
        QCOMPARE(run["tool"]["driver"]["rules"][0]["id"].toString(), "bad-number");
        QCOMPARE(run["results"][0]["level"].toString(), "error");
        const QJsonValue place = run["results"][0]["locations"][0]["physicalLocation"];
        QCOMPARE(place["artifactLocation"]["uri"].toString(), "a%20b/lsb.resources");
        QCOMPARE(place["region"].toObject(),
                 (QJsonObject{{"startLine", 4}, {"startColumn", 9}, {"endLine", 4}, {"endColumn", 11}}));
        QCOMPARE(runCli({"check", "--sarif", "--json", "-"}).exit, 2);
    }

    void sarifDoublesBraces()
    {
        const Outcome outcome = runCli({"check", "--sarif", "-"}, "Begin Limit\nNAME = a\nSLOTS = ${N}\nEnd Limit\n");
        const QJsonValue results = QJsonDocument::fromJson(outcome.out.toUtf8())["runs"][0]["results"];
        QVERIFY2(QJsonDocument(results.toArray()).toJson().contains("${{N}}"), qPrintable(outcome.out));
    }

    void onlyATerminalGetsColourAndTheLine()
    {
        const Folder folder;
        folder.write("f", faulty);
        const QString shown = inShell(folder, "script -qec 'lsbedit-cli check f' /dev/null").out;
        QVERIFY2(shown.startsWith("f:4:9: \033[1;31merror\033[0m: ") && !shown.contains("\033[2J"), qPrintable(shown));
        const QString plain = inShell(folder, "NO_COLOR=1 script -qec 'lsbedit-cli check f' /dev/null").out;
        QVERIFY2(plain.endsWith("    4 | SLOTS\t= x7 # \uFFFD[2J\r\n      |      \t  ^^\r\n"), qPrintable(plain));
        const QString piped = inShell(folder, "lsbedit-cli check f").out;
        QVERIFY(piped.count('\n') == 1 && !piped.contains('\033'));
    }

    void bashCompletes_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("offers");
        for (const auto &[words, offers] : std::initializer_list<std::pair<const char *, const char *>>{
                 {"ex", "explain export"},
                 {"--lang de ch", "check"},
                 {"check --s", "--sarif --strict"},
                 {"show --s", ""},
                 {"set --allow w", "widening"},
                 {"check ''", ""},
                 {"check --lang =", "en de"},
                 {"fix f --rule unit-s", "unit-suffix"},
                 {"set f Li", "Limit"},
                 {"set f Limit ''", "each"},
                 {"set f Limit each JOBS = 4 PER_U", "PER_USER="},
                 {"set f Limit each JOBS =", ""},
                 {"set absent Limit ''", ""},
                 {"rename f q", "queue"},
                 {"rename f queue s", "short"},
                 {"explain f --queue = s", "short"},
                 {"explain odd --queue a", "a\\;b"}})
            QTest::newRow(words) << words << offers;
    }

    void bashCompletes()
    {
        QFETCH(QString, words);
        QFETCH(QString, offers);
        const Folder folder;
        folder.write("f", faulty);
        folder.write("odd", QByteArray(faulty).replace("short", "a;b"));
        const QString line = "source \"$SOURCE/packaging/completion.bash\"; COMP_WORDS=(lsbedit-cli " + words
                             + "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _lsbedit_cli; echo \"${COMPREPLY[*]}\"";
        QCOMPARE(inShell(folder, line).out, offers + '\n');
    }

    void preCommitRunsBothHooks()
    {
        const Folder folder;
        const QString commit = "git add . && git commit -qm state";
        folder.write("hooks/.pre-commit-hooks.yaml", contentOf(SOURCE_DIR "/.pre-commit-hooks.yaml"));
        folder.write("site/conf/lsb.resources", "#INCLUDE \"" + folder.write("site/teams", "").toUtf8() + "\"\n");
        for (const QString name : {"hooks", "site"})
            QCOMPARE(inShell(folder, "cd " + name + " && git init -q && " + commit).exit, 0);
        const auto attempt = [&](const QString &hook) {
            const Outcome outcome = inShell(folder, "cd site && git add . && pre-commit try-repo ../hooks " + hook);
            return std::pair(outcome.exit, outcome.out.contains("[bad-number]"));
        };
        folder.write("site/teams", faulty);
        QCOMPARE(attempt("lsbedit-check"), std::pair(1, true));
        QCOMPARE(attempt("lsbedit-check-all"), std::pair(1, true));
        QCOMPARE(inShell(folder, "cd site && " + commit).exit, 0);
        folder.write("site/README", "unrelated");
        QCOMPARE(attempt("lsbedit-check"), std::pair(0, false));
        folder.write("site/conf/lsb.resources", faulty);
        QCOMPARE(attempt("lsbedit-check"), std::pair(1, true));
    }

    void setupAsksAptWhatItOffers_data()
    {
        QTest::addColumn<QByteArray>("offers");
        QTest::addColumn<QString>("said");
        QTest::newRow("all") << QByteArray("*) v=6.8.2+dfsg-9") << "libkf6syntaxhighlighting-dev\n";
        QTest::newRow("no KF6") << QByteArray("libkf6*) v='(none)';; *) v=6.4.2") << "Save KDE's release 5.116.0 as";
        QTest::newRow("old Qt") << QByteArray("*) v=6.2.4+dfsg-2") << "does not offer Qt 6.4 or later. Install the RPM";
        QTest::newRow("a gap") << QByteArray("libdtl-dev) exit;; *) v=6.8")
                               << "does not offer libdtl-dev. Install the RPM";
    }

    void setupAsksAptWhatItOffers()
    {
        QFETCH(QByteArray, offers);
        QFETCH(QString, said);
        const Folder folder;
        folder.write("packaging/setup.sh", contentOf(SOURCE_DIR "/packaging/setup.sh"));
        folder.write("bin/apt-cache", "#!/bin/sh\ncase $2 in " + offers + ";; esac\necho \"  Candidate: $v\"\n");
        folder.write("bin/apt-get", "#!/bin/sh\n");
        folder.write("bin/dpkg-query", "#!/bin/sh\n");
        folder.write("bin/id", "#!/bin/sh\necho 0\n");
        const Outcome outcome =
            inShell(folder, "chmod +x bin/*; PATH=$PWD/bin:$PATH; source packaging/setup.sh; install_dependencies");
        QVERIFY2(outcome.errors.contains(said), qPrintable(outcome.errors));
    }

    void sarifFitsTheRepositoryAndQuotesNothingFromOutside()
    {
        const Folder folder;
        folder.write("secret", "token hunter2\n");
        folder.write("site/conf/lsb.resources", "Begin Limit\nNAME SLOTS\n#INCLUDE \"../../secret\"\nEnd Limit\n");
        const Outcome outcome =
            inShell(folder, "cd site && git init -q && cd conf && lsbedit-cli check --sarif lsb.resources");
        QCOMPARE(outcome.exit, 1);
        QVERIFY2(!outcome.out.contains("hunter2"), qPrintable(outcome.out));
        const QJsonValue run = QJsonDocument::fromJson(outcome.out.toUtf8())["runs"][0];
        QVERIFY(outcome.out.contains("bad-number"));
        for (const QJsonValue result : run["results"].toArray()) {
            QCOMPARE(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"].toString(),
                     "conf/lsb.resources");
            QVERIFY(!result["partialFingerprints"]["primaryLocationLineHash"].toString().isEmpty());
        }
        for (const char *field : {"shortDescription", "fullDescription", "help"})
            QVERIFY(!run["tool"]["driver"]["rules"][0][field]["text"].toString().isEmpty());
    }

    void aPatchAppliesInTheRepositorysRoot()
    {
        const Folder folder;
        const QByteArray old = "Begin Limit\nNAME = a\nSLOTS = 1\nEnd Limit\n";
        folder.write("lsb.resources", old);
        const QString path = folder.write("my conf/lsb.resources", old);
        QCOMPARE(
            inShell(folder,
                    "git init -q && (cd my* && lsbedit-cli set lsb.resources Limit a SLOTS=2 --dry-run) | git apply")
                .exit,
            0);
        QCOMPARE(contentOf(path), QByteArray(old).replace('1', '2'));
        QCOMPARE(contentOf(folder.filePath("lsb.resources")), old);
    }

    void theDocumentedJobPostsWithAnOldCurl()
    {
        const Folder folder;
        folder.write(
            "job", QString(contentOf(SOURCE_DIR "/docs/guard.md")).section("```sh\n", 1).section("```", 0, 0).toUtf8());
        folder.write("bin/curl", "#!/bin/sh\ncase \"$*\" in *--json*) exit 2;; esac\ncat >posted\n");
        folder.write("conf/lsb.resources", "Begin Limit\nNAME = a\nPER_USER = all\nSLOTS = 7\nEnd Limit\n");
        const Outcome outcome = inShell(
            folder, "chmod +x bin/*; git init -q && git add . && git commit -qm state && sed -i s/7/3/ conf/* && "
                    "PATH=$PWD/bin:$PATH BASE=HEAD TOKEN=t COMMENTS_URL=none sh job");
        QVERIFY2(outcome.exit == 0, qPrintable(outcome.errors));
        QVERIFY(QJsonDocument::fromJson(contentOf(folder.filePath("posted")))["body"].toString().contains("7 → 3"));
    }
};

const bool guardTest = registerTest<GuardTest>(__FILE__);

} // namespace lsb

#include "guard_test.moc"
