#include "tests/support/testing.h"

#include <QTest>

namespace lsb {

namespace {

constexpr const char *prelude =
    "set -e; cap() { printf 'Begin Limit\\nNAME = %s\\nPER_USER = all\\nSLOTS = %s\\nEnd Limit\\n' $1 $2; }; "
    "include() { echo \"#INCLUDE \\\"$1\\\"\"; }; commit() { git add -A; git commit -qm state; }; "
    "git init -q site; cd site; mkdir conf; file=conf/lsb.resources; rev=HEAD; ";

Outcome afterSteps(const QString &steps, const QString &command)
{
    return inShell(Folder(), prelude + steps + "; lsbedit-cli " + command + " --rev $rev $file");
}

} // namespace

class CheckoutTest : public QObject
{
    Q_OBJECT

private slots:
    void aRevisionIsWhatItsCheckoutWouldBe_data()
    {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("changes");
        const QString cut = "a: SLOTS 5 to 3\n";
        const QString added = "a: added to Limit (PER_USER = all, SLOTS = 3)\n";
        const QString submodule = "git init -q ../lib; (cd ../lib; cap a 5 >part; commit); git -c "
                                  "protocol.file.allow=always submodule -q add ../lib conf/lib; ";
        QTest::newRow("a link pointed elsewhere") << "cap a 5 >old; cap a 3 >new; ln -s ../old conf/part; include part "
                                                     ">$file; commit; ln -sf ../new conf/part"
                                                  << cut;
        QTest::newRow("a linked folder")
            << "mkdir x y; cap a 5 >x/p; cap a 3 >y/p; ln -s x now; include $PWD/now/p >$file; commit; ln -sfn y now"
            << cut;
        QTest::newRow("the file as a link")
            << "cap a 5 >old; cap a 3 >new; ln -s ../old $file; commit; ln -sf ../new $file" << cut;
        QTest::newRow("a link from outside")
            << "cap a 5 >$file; commit; cap a 3 >$file; ln -s site/$file ../link; file=../link" << cut;
        QTest::newRow("a submodule") << submodule + "include lib/part >$file; commit; cap a 3 >conf/lib/part" << cut;
        QTest::newRow("a submodule that is gone")
            << submodule + "include lib/part >$file; commit; git rm -qf conf/lib; cap a 3 >$file" << cut;
        QTest::newRow("an untracked include") << "include part >$file; commit; cap a 3 >conf/part" << added;
        QTest::newRow("a new file") << "touch other; commit; cap a 3 >$file" << added;
        QTest::newRow("a moved folder") << "include part >$file; cap a 5 >conf/part; commit; git mv conf etc; "
                                           "file=etc/lsb.resources; cap a 3 >etc/part"
                                        << cut;
        QTest::newRow("moved and rewritten")
            << "cap a 5 >$file; commit; mv conf etc; file=etc/lsb.resources; (seq -f '# %g' 99; cap a 3) >$file" << cut;
        QTest::newRow("a partial clone")
            << "include part >$file; cap a 5 >conf/part; commit; cap a 3 >conf/part; commit; git config "
               "uploadpack.allowFilter true; "
               "git clone -q --filter=blob:none file://$PWD ../thin; cd ../thin; rev=HEAD~1"
            << cut;
        QTest::newRow("a filter")
            << "git config filter.n.clean 'sed s/100/@N@/'; git config filter.n.smudge 'sed s/@N@/100/'; "
               "echo 'lsb.resources filter=n' >.gitattributes; cap a 100 >$file; commit"
            << "";
        QTest::newRow("git's folder outside")
            << "cap a 5 >$file; commit; mv .git ../kept; export GIT_DIR=../kept GIT_WORK_TREE=.; cap a 3 >$file" << cut;
        QTest::newRow("as in a hook") << "cap a 5 >$file; commit; export GIT_DIR=.git; cap a 3 >$file" << cut;
    }

    void aRevisionIsWhatItsCheckoutWouldBe()
    {
        QFETCH(const QString, steps);
        QFETCH(const QString, changes);
        const Outcome outcome = afterSteps(steps, "diff");
        QVERIFY2(outcome.out == changes, qPrintable(outcome.out + outcome.errors));
        QCOMPARE(outcome.exit, int(!changes.isEmpty()));
    }

    void whatNoRevisionHoldsIsNeverCalledUnchanged()
    {
        const QString steps = "cap a 5 >../part; include $PWD/../part >$file; commit; cap a x >../part";
        QVERIFY(afterSteps(steps, "diff").out.contains("could not be taken from the revision"));
        for (const char *command : {"diff", "impact", "check"})
            QCOMPARE(afterSteps(steps, command).exit, 1);
    }

    void aNewIncludeFromOutsideIsNotQuoted()
    {
        for (const char *command : {"diff", "impact"}) {
            const Outcome outcome =
                afterSteps("cap hunter2 5 >../part; touch $file; commit; include ../../part >$file", command);
            QVERIFY2(outcome.out.contains("#INCLUDE") && !outcome.out.contains("hunter2"), qPrintable(outcome.out));
        }
    }

    void oldFindingsStayOldAfterAMove()
    {
        QCOMPARE(afterSteps("cap a x >$file; commit; git mv conf etc; file=etc/lsb.resources", "check --strict").exit,
                 0);
    }

    void whatTimeOrBconfBroughtAboutIsNeverOld()
    {
        QVERIFY(afterSteps("(echo '# lsbedit: until 2020-01-01'; cap a 5) >$file; commit", "check")
                    .out.contains("[expired]"));
        const QString live =
            "mkdir -p ../live/lsbatch/c/configdir; cap a 5 | tee $file >../live/lsbatch/c/configdir/lsb.resources; "
            "echo LSF_LIVE_CONFDIR=$PWD/../live >conf/lsf.conf; commit";
        QCOMPARE(afterSteps(live, "check --strict").exit, 1);
    }
};

const bool checkoutTest = registerTest<CheckoutTest>(__FILE__);

} // namespace lsb

#include "checkout_test.moc"
