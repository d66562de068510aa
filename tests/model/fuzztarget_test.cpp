#include "tests/fuzz/target.h"
#include "tests/support/randomclusters.h"
#include "tests/support/randomfiles.h"
#include "tests/support/testing.h"

namespace lsb {

/// The fuzzer's checks on seeded inputs, so that they also run without clang. An input that it finds belongs here.
class FuzzTargetTest : public QObject
{
    Q_OBJECT

private slots:
    void everyEditIsSoundOnRandomFiles()
    {
        for (unsigned seed = 0; seed < 600; ++seed) {
            Dice dice(seed);
            QByteArray input;
            for (int choice = 0; choice < 3; ++choice)
                input += char(dice.below(256));
            input += dice.pick({"7", "a b", "time(1-2)", "#", "(", ""}) + '\n';
            input += seed % 3 == 0 ? example() : seed % 3 == 1 ? untidyFile(dice) : hostileBytes(dice);
            QVERIFY2(holdsFor(input), qPrintable("seed " + QString::number(seed)));
        }
    }

    void clustersAndSheetsAreReadWhateverIsDamaged()
    {
        for (unsigned seed = 0; seed < 300; ++seed) {
            Dice dice(seed);
            const Files files = randomCluster(dice);
            QByteArray input = "abcann\n";
            for (const char *name : {"lsb.resources", "lsb.users", "lsb.hosts", "lsb.queues"})
                input += files[name] + '\f';
            input += "Name;Users;Memory (GB);Slots\nl1;ann;1,5;\"1.200\"\nTotal;;; - \n";
            input.insert(dice.below(input.size()), hostileBytes(dice).left(12));
            QVERIFY2(holdsFor(input), qPrintable("seed " + QString::number(seed)));
        }
    }
};

const bool fuzzTargetTest = registerTest<FuzzTargetTest>(__FILE__);

} // namespace lsb

#include "fuzztarget_test.moc"
