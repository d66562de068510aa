#include "model/pools/allocation.h"
#include "tests/support/randomfiles.h"
#include "tests/support/testing.h"

namespace lsb {

namespace {

Distribution randomDistribution(Dice &dice)
{
    QByteArray text;
    for (int count = dice.below(6); count >= 0; --count)
        text += "[c" + QByteArray::number(count) + ',' + QByteArray::number(dice.below(dice.oneIn(2) ? 30 : 101))
                + (dice.oneIn(4) ? "]" : "%]");
    return Distribution::parse(viewOf(text));
}

} // namespace

class AllocationTest : public QObject
{
    Q_OBJECT

private slots:
    void totalsAddUpAndExtrasGoToTheFirst()
    {
        for (unsigned seed = 0; seed < 5000; ++seed) {
            Dice dice(seed);
            const Distribution distribution = randomDistribution(dice);
            const qint64 size = dice.below(dice.oneIn(2) ? 200 : 1'000'000'001);
            const Allocation allocation = Allocation::of(distribution, size);
            qint64 total = 0;
            qint64 percents = 0;
            qint64 fixed = 0;
            qint64 mostExtra = 1;
            for (std::size_t i = 0; i < distribution.shares.size(); ++i) {
                const Amount &amount = distribution.shares[i].amount;
                const Allocation::Part &part = allocation.parts[i];
                QCOMPARE(part.base, amount.isPercent() ? amount.whole * size / 100 : amount.whole);
                QVERIFY(part.extra >= 0 && part.extra <= (amount.isPercent() ? mostExtra : 0));
                mostExtra = amount.isPercent() ? part.extra : mostExtra;
                (amount.isPercent() ? percents : fixed) += amount.whole;
                total += part.total();
            }
            QCOMPARE(total, percents * size / 100 + fixed);
            QCOMPARE(total, allocation.guaranteed);
            QCOMPARE(total + allocation.unguaranteed() - allocation.overcommitted(), size);
        }
    }

    void theCommandNamesTheFault()
    {
        for (const auto &[size, list, cause] :
             {std::tuple("-1", "[a,1]", "-1"), std::tuple("1e3", "[a,1]", "1e3"),
              std::tuple("9", "[a,1] [b 2]", "[b 2]"), std::tuple("9", "[a,120%]", "over 100%"),
              std::tuple("9", "", "no shares")}) {
            const Outcome outcome = runCli({"distribute", "--size", size, list});
            QCOMPARE(outcome.exit, 2);
            QVERIFY2(outcome.errors.contains(cause), qPrintable(outcome.errors));
        }
        QCOMPARE(
            runCli({"distribute", "[a,33.3%] [b,1000000000]", "--json", "--size", "1000000000"}).out,
            R"({"classes":[{"base":333000000,"extra":0,"name":"a","total":333000000},{"base":1000000000,"extra":0,"name":"b","total":1000000000}],"guaranteed":1333000000,"overcommitted":333000000,"size":1000000000})"
            "\n");
    }
};

const bool allocationTest = registerTest<AllocationTest>(__FILE__);

} // namespace lsb

#include "allocation_test.moc"
