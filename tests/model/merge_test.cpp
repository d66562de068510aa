#include "model/base/merge.h"
#include "tests/support/randomfiles.h"

namespace lsb {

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
};

const bool mergeTest = registerTest<MergeTest>(__FILE__);

} // namespace lsb

#include "merge_test.moc"
