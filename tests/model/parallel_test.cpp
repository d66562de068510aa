#include "model/base/parallel.h"
#include "tests/support/testing.h"

#include <QTest>

#include <numeric>
#include <thread>

namespace lsb {

class ParallelTest : public QObject
{
    Q_OBJECT

private slots:
    void runsAreJoinedInOrder_data()
    {
        QTest::addColumn<int>("count");
        for (const int count : {0, 1, 200, 201, 6'399, 100'003})
            QTest::addRow("%d", count) << count;
    }

    void runsAreJoinedInOrder()
    {
        QFETCH(const int, count);
        const auto numbersIn = [](std::size_t begin, std::size_t end) {
            std::vector<std::size_t> numbers(end - begin);
            std::iota(numbers.begin(), numbers.end(), begin);
            return numbers;
        };
        const auto slowAtFirst = [&](std::size_t begin, std::size_t end) {
            std::this_thread::sleep_for(std::chrono::milliseconds(begin == 0 ? 20 : 0));
            return numbersIn(begin, end);
        };
        std::vector<std::size_t> all;
        inRuns(count, slowAtFirst,
               [&](const std::vector<std::size_t> &run) { all.insert(all.end(), run.begin(), run.end()); });
        QVERIFY(all == numbersIn(0, count));
    }

    void aLimitGetsOneFindingWhereverARunEnds()
    {
        constexpr int limits = 401;
        QByteArray file = "Begin Limit\nNAME = top\nSLOTS = 1\nJOBS = 1\nMEM = 1\nEnd Limit\n";
        for (int number = 0; number < limits; ++number)
            file += QString("Begin Limit\nNAME = l%1\nPROJECTS = p%1\nSLOTS = 2\nJOBS = 2\nMEM = 2\nEnd Limit\n")
                        .arg(number)
                        .toUtf8();
        QCOMPARE(ruleIds(*analysed(file)).count("unreachable-limit"), limits);
    }
};

const bool parallelTest = registerTest<ParallelTest>(__FILE__);

} // namespace lsb

#include "parallel_test.moc"
