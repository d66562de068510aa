#pragma once

#include "model/limits/limitmodel.h"
#include "model/limits/moment.h"
#include "model/pools/allocation.h"
#include "model/workspace/poolsizes.h"

#include <QWidget>

namespace lsb {

/// A distribution at one size, with what is needed to draw it.
struct PoolPicture {
    Distribution distribution;
    Allocation allocation;
    /// One for each share. A class has the same in every pool of the file.
    std::vector<QColor> colours;
    bool isGuess = false;
    /// What the owners of a share are proved unable to use, and the caps that say so. By the share's position.
    std::map<int, std::pair<qint64, QString>> unusable = {};

    static PoolPicture of(const Snapshot &snapshot, const Distribution &distribution, const PoolSize &size);
    void findUnusable(const LimitModel &limits, const PoolType &type, Moment moment);
    QString numberText(qint64 number) const { return amountText(number, isGuess); }
    static QString amountText(qint64 number, bool isGuess);
};

/// A picture of an allocation. Screen readers get the same facts from the table and the texts beside it.
class AllocationPicture : public QWidget
{
public:
    void present(const PoolPicture &pool);

protected:
    const Distribution &distribution() const { return m_pool.distribution; }
    const Allocation &allocation() const { return m_pool.allocation; }
    const PoolPicture &pool() const { return m_pool; }

private:
    PoolPicture m_pool;
};

/// The pool as one bar: each class, then what is free or overcommitted.
class StackedBar : public AllocationPicture
{
public:
    explicit StackedBar(int lines);

protected:
    void paintEvent(QPaintEvent *event) override;
};

/// Each class's total over the pool's size.
class SizeChart : public AllocationPicture
{
public:
    SizeChart();

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace lsb
