#include "model/base/merge.h"
#include "model/edit/gate/entrymerge.h"
#include "tests/support/randomfiles.h"

namespace lsb {

namespace {

QByteArray twin(const QByteArray &name, const QByteArray &more = "SLOTS = 10\n")
{
    return "Begin Limit\nNAME = " + name + "\nQUEUES = short\nJOBS = 4\nMEM = 9\n" + more + "End Limit\n";
}

Merge byEntries(const QByteArray &base, const QByteArray &mine, const QByteArray &theirs)
{
    return mergeEntries({{"/nowhere/lsb.resources", mine}}, "/nowhere/lsb.resources", base, mine, theirs);
}

} // namespace

class MergeTest : public QObject
{
    Q_OBJECT

private slots:
    void combinesOrNamesTheConflict_data()
    {
        QTest::addColumn<QByteArray>("mine");
        QTest::addColumn<QByteArray>("theirs");
        QTest::addColumn<QByteArray>("withMine");
        QTest::addColumn<QByteArray>("withTheirs");
        const auto row = [](const char *name, const QByteArray &mine, const QByteArray &theirs,
                            const QByteArray &merged, const QByteArray &other = {}) {
            QTest::newRow(name) << mine << theirs << merged << (other.isNull() ? merged : other);
        };
        row("neighbours", "A\nb\nc\n", "a\nB\nc\n", "A\nB\nc\n");
        row("the same change", "a\nB\nc\n", "a\nB\nc\nd\n", "a\nB\nc\nd\n");
        row("a line before a changed one", "a\nB\nc\n", "a\nx\nb\nc\n", "a\nx\nB\nc\n");
        row("one line", "A\nb\nc1\n", "a\nb\nc2\n", "A\nb\nc1\n", "A\nb\nc2\n");
        row("deleted and changed", "a\nc\n", "a\nB\nc\n", "a\nc\n", "a\nB\nc\n");
        row("added in one place", "a\nb\nc\nx\n", "a\nb\nc\ny\n", "a\nb\nc\nx\n", "a\nb\nc\ny\n");
        row("added behind an open line", "a\nb\nc", "a\nb\nc\nd\n", "a\nb\nc", "a\nb\nc\nd\n");
    }

    void combinesOrNamesTheConflict()
    {
        QFETCH(const QByteArray, mine);
        QFETCH(const QByteArray, theirs);
        const Merge merge("a\nb\nc\n", mine, theirs);
        QTEST(merge.result(std::vector(merge.conflicts().size(), Merge::Side::Mine)), "withMine");
        QTEST(merge.result(std::vector(merge.conflicts().size(), Merge::Side::Theirs)), "withTheirs");
    }

    void aChangeOnOneSideIsTakenWhole()
    {
        for (unsigned seed = 0; seed < 500; ++seed) {
            Dice dice(seed);
            const QByteArray base = hostileBytes(dice);
            const QByteArray changed = hostileBytes(dice);
            for (const Merge &merge :
                 {Merge(base, base, changed), Merge(base, changed, base), Merge(base, changed, changed)}) {
                QVERIFY(merge.conflicts().empty());
                QCOMPARE(merge.result(), changed);
            }
        }
    }

    void aValueNeverLandsInATwinOfItsEntry()
    {
        const QByteArray base = twin("a") + twin("b") + "# far\n# away\n" + twin("c");
        const QByteArray mine = twin("b") + twin("a") + "# far\n# away\n" + twin("c");
        const QByteArray theirs = twin("a", "SLOTS = 500\n") + twin("b") + "# far\n# away\n" + twin("c", "SLOTS = 7\n");
        QVERIFY(Merge(base, mine, theirs).conflicts().empty());
        const Merge merge = byEntries(base, mine, theirs);
        QCOMPARE(merge.conflicts().size(), 1U);
        QCOMPARE(merge.result({Merge::Side::Theirs}), theirs);
        QCOMPARE(merge.result({Merge::Side::Mine}),
                 twin("b") + twin("a") + "# far\n# away\n" + twin("c", "SLOTS = 7\n"));
    }

    void linesThatClashOnlyInMeaningAreAConflict()
    {
        const QByteArray base = twin("a");
        QCOMPARE(byEntries(base, twin("a", "USERS = u\nSLOTS = 10\n"), twin("a", "SLOTS = 10\nPER_USER = all\n"))
                     .conflicts()
                     .size(),
                 1U);
        QCOMPARE(
            byEntries(base, twin("a", "SWP = 1\nSLOTS = 10\n"), twin("a", "SLOTS = 10\nSWP = 2\n")).conflicts().size(),
            1U);
    }

    void aRenameAndANewValueCombine()
    {
        const Merge merge = byEntries(twin("a"), twin("z"), twin("a", "SLOTS = 3\n"));
        QVERIFY(merge.conflicts().empty());
        QCOMPARE(merge.result(), twin("z", "SLOTS = 3\n"));
    }
};

const bool mergeTest = registerTest<MergeTest>(__FILE__);

} // namespace lsb

#include "merge_test.moc"
