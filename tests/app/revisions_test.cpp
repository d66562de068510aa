#include "tests/support/desk.h"

#include <QClipboard>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>
#include <QTextDocumentFragment>

namespace lsb {

namespace {

QByteArray cap(const QByteArray &amount)
{
    return "Begin Limit\nNAME = each\nPER_USER = team\nSLOTS = " + amount + "\nEnd Limit\n";
}

QByteArray team(const QByteArray &members)
{
    return "Begin UserGroup\nGROUP_NAME GROUP_MEMBER\nteam (" + members + ")\nEnd UserGroup\n";
}

void commitAll(const Folder &folder)
{
    QCOMPARE(inShell(folder, "git init -q && git add . && git commit -qm state").exit, 0);
}

QByteArray rowsOf(const Outcome &outcome, const QString &list, const QStringList &keys)
{
    QJsonArray rows;
    for (const auto &row : QJsonDocument::fromJson(outcome.out.toUtf8())[list].toArray()) {
        for (const QString &key : keys)
            rows << row.toObject().value(key);
    }
    return QJsonDocument(rows).toJson(QJsonDocument::Compact).replace('"', '\'');
}

/// Each amount of each effect as its users, the old and the new ceiling.
QString amountsOf(const Outcome &outcome)
{
    QStringList rows;
    for (const QJsonValue effect : QJsonDocument::fromJson(outcome.out.toUtf8())["effects"].toArray()) {
        for (const QJsonValue amount : effect["amounts"].toArray()) {
            const QJsonArray row{amount["jobs"]["user"]["names"].toArray(), amount["old"], amount["new"]};
            rows << QJsonDocument(row).toJson(QJsonDocument::Compact).replace('"', '\'');
        }
    }
    return rows.join(' ');
}

} // namespace

class RevisionsTest : public QObject
{
    Q_OBJECT

private slots:
    void ceilingsComeAsJsonAndCsv()
    {
        const Folder folder;
        const QString path = folder.write("lsb.resources", cap("5"));
        folder.write("lsb.users", team("bo al"));
        QCOMPARE(rowsOf(runCli({"ceilings", path, "--json"}), "ceilings",
                        {"user", "queue", "amount", "line", "certain", "barred"}),
                 "[['*'],['*'],null,null,true,false,['al','bo'],['*'],5,4,true,false]");
        QVERIFY(runCli({"ceilings", path, "--csv", "--by", "user"})
                    .out.contains("al bo,5,each," + path + ",4,true,true,false"));
        QCOMPARE(runCli({"ceilings", path, "--by", "user,users"}).exit, 2);
        QCOMPARE(runCli({"ceilings", path, "--resource", "name"}).exit, 2);
    }

    void aRevisionHasItsOwnIncludesAndClusterFiles()
    {
        const Folder folder;
        const QString path =
            folder.write("conf/lsb.resources", "#INCLUDE \"" + folder.write("teams/a b", cap("5")).toUtf8() + "\"\n");
        folder.write("conf/lsb.users", team("al bo"));
        commitAll(folder);
        QCOMPARE(runCli({"impact", "--rev", "HEAD", path}).exit, 0);
        folder.write("teams/a b", cap("3"));
        folder.write("conf/lsb.users", team("al"));
        const QByteArray index = contentOf(folder.filePath(".git/index"));
        const Outcome impact = runCli({"impact", "--rev", "HEAD", path, "--json"});
        QCOMPARE(amountsOf(impact), "[['al'],5,3] [['bo'],5,null]");
        const QJsonValue first = QJsonDocument::fromJson(impact.out.toUtf8())["effects"][0]["amounts"][0];
        QCOMPARE(first["minutes"][0].toArray(), (QJsonArray{0, 10080}));
        QVERIFY(first["jobs"]["user"]["each"].toBool() && first["jobs"]["queue"].isUndefined());
        QCOMPARE(impact.exit, 1);
        QCOMPARE(impact.errors, "");
        QCOMPARE(runCli({"diff", "--rev", "HEAD", path}).out, "each: SLOTS 5 to 3\n");
        QCOMPARE(contentOf(folder.filePath(".git/index")), index);
        QVERIFY(runCli({"diff", folder.write("conf/old", contentOf(path)), path})
                    .errors.contains("teams/a b from the same place"));
    }

    void aDraftOutsideTheClusterBorrowsItsFiles()
    {
        const Folder cluster;
        const Folder outside;
        const QString path = cluster.write("lsb.resources", cap("5"));
        cluster.write("lsb.users", team("al bo"));
        const QString draft = outside.write("draft", cap("5"));
        QCOMPARE(runCli({"impact", path, draft}).exit, 0);
        QVERIFY(runCli({"impact", path, draft}).errors.contains("draft has no cluster files"));
        QCOMPARE(runCli({"impact", draft, path}).exit, 0);
        outside.write("draft", cap("3"));
        QCOMPARE(amountsOf(runCli({"impact", path, draft, "--json"})), "[['al','bo'],5,3]");
    }

    void aDeletedSiblingIsReadAndAnUntrackedOneIsNew()
    {
        const Folder folder;
        const QString path = folder.write("lsb.resources", cap("5"));
        const QString queues = folder.write("lsb.queues", "Begin Queue\nQUEUE_NAME = q\nQJOB_LIMIT = 2\nEnd Queue\n");
        commitAll(folder);
        folder.write("lsb.users", team("al"));
        QFile::remove(queues);
        const QString amounts = amountsOf(runCli({"impact", "--rev", "HEAD", path, "--json"}));
        QVERIFY2(amounts.contains("[[],2,null]"), qPrintable(amounts));
        const QString text = runCli({"impact", "--rev", "HEAD", path}).out;
        QVERIFY2(text.contains("? lsb.users") && text.contains("only one version tells the groups"), qPrintable(text));
    }

    void whatGitCannotGiveIsSaid()
    {
        const Folder folder;
        const QString path = folder.write("lsb.resources", cap("5"));
        const auto complaint = [](const QString &revision, const QString &file) {
            const Outcome outcome = runCli({"impact", "--rev=" + revision, file});
            return outcome.exit == 2 ? outcome.errors : QString();
        };
        QVERIFY(complaint("HEAD", path).contains("is in no git repository"));
        commitAll(folder);
        QVERIFY(complaint("v9", path).contains("has no revision"));
        QVERIFY(complaint("--all", path).contains("has no revision"));

        const QString cli = QCoreApplication::applicationDirPath() + "/lsbedit-cli";
        QVERIFY(runProgram("env", {"PATH=/nowhere", cli, "diff", "--rev", "HEAD", path})
                    .errors.contains("git is not installed"));
    }

    void changesAreCountedAsInTheReview()
    {
        Desk desk("Begin Limit\nNAME SLOTS JOBS\na 5 5\nb 5 5\nEnd Limit\n");
        desk.select("a");
        desk.fill(desk.field("SLOTS"), "4");
        desk.fill(desk.field("JOBS"), "4");
        QTRY_COMPARE(desk.session().changes().count(), 1);
        desk.select("b");
        desk.fill(desk.field("JOBS"), "4");
        QTRY_COMPARE(desk.session().changes().count(), 2);
    }

    void theReviewComparesWithTheSavedFileAndWithGit()
    {
        Desk desk(cap("5"), {{"lsb.users", team("al bo cy")}});
        commitAll(desk.folder());
        desk.fill(desk.field("SLOTS"), "4");
        Desk::press("Ctrl+S");
        desk.fill(desk.field("SLOTS"), "3");
        QTRY_VERIFY(desk.session().changes().isChanged(desk.workspace().root(), 3));
        QVERIFY(!desk.session().changes().isChanged(desk.workspace().root(), 4));
        desk.trigger("review");
        QStringList reports{desk.tableNamed("impact")};
        desk.choose(desk.find<QComboBox>("against"), 1);
        reports << desk.tableNamed("impact");
        desk.click(desk.find("copyReport"));
        desk.choose(desk.find<QComboBox>("against"), 2);
        desk.fill(desk.find("baseline"), "<b>old");
        reports << QTextDocumentFragment::fromHtml(desk.shownIn("tally")).toPlainText();
        QVERIFY2(reports.value(0).contains("4 → 3 slots.\tLess for each user in team (3 people)."),
                 qPrintable(reports.value(0)));
        QVERIFY(reports.value(1).contains("5 → 3 slots"));
        QVERIFY(reports.value(2).contains("has no revision \"<b>old\""));
        QVERIFY(QApplication::clipboard()->text().contains("5 → 3 slots")
                && QApplication::clipboard()->text().section("\n\n", 0, 0).count('\n') == 2);
        QCOMPARE(contentOf(desk.path()), cap("4"));
    }

    void checkReportsOnlyWhatTheRevisionLacked()
    {
        const Folder folder;
        const QByteArray old = "Begin Limit\nNAME = old\nUSERS = a\nMEM = 1GB\nEnd Limit\n";
        const QString path = folder.write("lsb.resources", old);
        const QString mended = folder.write("mended", QByteArray("\0\0", 2));
        commitAll(folder);
        const auto fresh = [](const QString &file) {
            const Outcome outcome = runCli({"check", "--strict", "--json", "--rev", "HEAD", file});
            return QByteArray::number(outcome.exit) + rowsOf(outcome, "findings", {"rule", "line"});
        };
        folder.write("lsb.resources", "# moved\n\n" + old);
        QCOMPARE(fresh(path), "0[]");
        folder.write("lsb.resources", QByteArray(old).replace("old", "new") + old);
        QCOMPARE(fresh(path), "1['unit-suffix',4]");
        QCOMPARE(fresh(folder.write("untracked", old)), "1['unit-suffix',4]");
        folder.write("mended", cap("5"));
        QCOMPARE(fresh(mended), "0[]");
        QCOMPARE(runCli({"check", "--rev", "v9", path}).exit, 2);
    }
};

const bool revisionsTest = registerTest<RevisionsTest>(__FILE__);

} // namespace lsb

#include "revisions_test.moc"
