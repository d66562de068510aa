#include "tests/support/desk.h"
#include "tests/support/lab.h"
#include "tests/support/testing.h"

#include <QTest>

namespace lsb {

namespace {

/// A limit that is raised, renamed, sent to an include and changed on a branch, in a file that moves.
constexpr auto story = R"(set -e; git init -q -b main
c() { git add -A; git commit -q -m "$1"; }
mkdir old; printf 'Begin Limit\nNAME = a\nUSERS = x\nSLOTS = 1\nEnd Limit\n' >old/lsb.resources; c born
sed -i 's/= 1/= 2/' old/lsb.resources; c raised
sed -i 's/= 2/=   2 # why/' old/lsb.resources; c tidied
git mv old conf; c moved
cd conf; sed -i 's/= a/= b/' lsb.resources; c renamed
mv lsb.resources team; echo '#INCLUDE "team"' >lsb.resources; c included
git checkout -q -b side; sed -i 's/ 2 / 3 /' team; c '<b>side</b>'
git checkout -q main; echo '# note' >>lsb.resources; c noted; git merge -q --no-edit side
git mv team crew; sed -i s/team/crew/ lsb.resources; c 'include moved'
)";

} // namespace

class HistoryTest : public QObject
{
    Q_OBJECT

private slots:
    void itFollowsMovesIncludesRenamesAndMerges()
    {
        const Folder folder;
        QCOMPARE(inShell(folder, story).exit, 0);
        const QString state = "find .git -type f -printf '%p %T@\\n' | sort | md5sum";
        const QString before = inShell(folder, state).out;
        const Outcome outcome = inShell(folder, "lsbedit-cli history conf/lsb.resources Limit b --json | jq -r "
                                                "'.commits[] | .subject + \" \" + .changes[0].kind'");
        QCOMPARE(outcome.out + outcome.errors, "<b>side</b> value\nrenamed renamed\nraised value\nborn added\n");
        QCOMPARE(inShell(folder, state).out, before);
        QCOMPARE(inShell(folder, "lsbedit-cli history conf/lsb.resources Limit nothing").exit, 1);
    }

    void itTellsWhatAMergeDidItself_data()
    {
        QTest::addColumn<QString>("branches");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("told");
        QTest::newRow("undone") << "git checkout -qb side; e s/=.1/=\\ 2/ raised; git checkout -q main; e '$a#' noted;"
                                   "git merge -qs ours side -m merged"
                                << "a" << "merged 1, raised 2, born ";
        QTest::newRow("renamed here, changed there")
            << "git checkout -qb side; git checkout -q main; e s/=.a/=\\ b/ renamed; git checkout -q side;"
               "e s/=.1/=\\ 2/ raised; git checkout -q main; git merge -q side -m merged"
            << "b" << "raised 2, renamed b, born ";
        // Between the branches' ends, the name leads to another entry. So the change is told where it reached this one.
        QTest::newRow("renamed there, and the name used again")
            << "git checkout -qb side; e s/=.a/=\\ b/ renamed; e '1iBegin Limit\\nNAME = a\\nJOBS = 7\\nEnd Limit' "
               "other;"
               "git checkout -q main; e s/=.1/=\\ 2/ raised; git merge -q side -m merged"
            << "b" << "merged 2, renamed b, born ";
        QTest::newRow("a conflict")
            << "git checkout -qb side; e s/=.1/=\\ 2/ two; git checkout -q main; e s/=.1/=\\ 3/ three;"
               "git merge -q -X ours side -m merged"
            << "a" << "merged 3, three 3, two 2, born ";
    }

    void itTellsWhatAMergeDidItself()
    {
        QFETCH(QString, branches);
        QFETCH(QString, name);
        QFETCH(QString, told);
        const Folder folder;
        folder.write("f", limitNamed("a", "USERS = x\nQUEUES = q\nSLOTS = 1\n"));
        const Outcome outcome = inShell(
            folder,
            "set -e; git init -qb main; t=1700000000; c() { export GIT_COMMITTER_DATE=$((++t)); git commit -qam $1; };"
            "e() { sed -i \"$1\" f; c $2; }; git add f; c born; { "
                + branches + "; } >&2; lsbedit-cli history f Limit " + name
                + R"( --json | jq -j '[.commits[] | .subject + " " + (.changes[0] | if .kind == "added" then "" else .new end)] | join(", ")')");
        QVERIFY2(outcome.out == told, qPrintable(outcome.out + '\n' + outcome.errors));
    }

    void aShallowCloneClaimsNoBirth()
    {
        const Folder folder;
        inShell(folder, story);
        const Outcome outcome = inShell(
            folder, "git clone -q --depth 2 file://$PWD part; lsbedit-cli history part/conf/lsb.resources Limit b");
        QCOMPARE(outcome.out, "");
        QVERIFY2(outcome.errors.contains("shallow"), qPrintable(outcome.errors));
    }

    void whatGitCannotGiveIsNamed_data()
    {
        QTest::addColumn<QString>("trouble");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a partial clone")
            << "git config uploadpack.allowFilter true; git clone -q --filter=blob:none file://$PWD thin; cd thin"
            << "cannot give the files";
        QTest::newRow("a filter")
            << "git config filter.x.smudge \"touch $PWD/ran; cat\"; echo '* filter=x' >.gitattributes"
            << "through a filter";
        QTest::newRow("a missing commit") << "rm -f .git/objects/$(git rev-parse HEAD~3 | sed 's|..|&/|')"
                                          << "cannot list the commits";
        QTest::newRow("a repository that git refuses") << "export GIT_TEST_ASSUME_DIFFERENT_OWNER=1"
                                                       << "cannot open the repository";
        QTest::newRow("no git") << "PATH=$(dirname $(command -v lsbedit-cli))" << "not installed";
    }

    void whatGitCannotGiveIsNamed()
    {
        QFETCH(QString, trouble);
        QFETCH(QString, cause);
        const Folder folder;
        inShell(folder, story);
        const Outcome outcome = inShell(folder, trouble + "; lsbedit-cli history conf/lsb.resources Limit b");
        QVERIFY2(outcome.errors.contains(cause), qPrintable(outcome.errors));
        QVERIFY2(!outcome.out.contains("born"), qPrintable(outcome.out));
        QVERIFY(!QFile::exists(folder.filePath("ran")));
    }

    void theFormListsItAndShowsACommitOnAClick()
    {
        const Folder folder;
        inShell(folder, story);
        Desk desk(limitNamed("a", "SLOTS = 1\n"));
        QCOMPARE(runCli({"history", desk.path(), "Limit", "a"}).exit, 2);
        const auto *history = desk.window().findChild<Table *>("history");
        QVERIFY(!history->isVisible());
        desk.window().files().open(folder.filePath("conf/lsb.resources"));
        desk.select("b");
        QTRY_VERIFY(history->isVisible() && history->text().contains("1 more"));
        QVERIFY(history->text().contains("SLOTS 2 to 3") && history->text().contains("<b>side"));
        inShell(folder, "sed -i 's/ 3 / 77 /' conf/crew; git commit -qam later");
        QTRY_VERIFY(history->text().contains("SLOTS 3 to 77") && history->text().contains("2 more"));
        desk.find("history")->setFocus();
        for (const char *key : {"Home", "Down", "Return"})
            Desk::press(key);
        const QString review = desk.tableNamed("impact");
        QVERIFY2(review.contains("2 → 3 slots") && !review.contains("77"), qPrintable(review));
    }
};

const bool historyTest = registerTest<HistoryTest>(__FILE__);

} // namespace lsb

#include "history_test.moc"
