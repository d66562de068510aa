#pragma once

#include "model/queries/allocation.h"

#include <QWidget>

namespace lsb {

/// Follows the names, so that a class keeps its colour when it is moved.
QColor classColour(const Distribution &distribution, int index);

/// A picture of an allocation. Screen readers get the same facts from the table and the texts beside it.
class AllocationPicture : public QWidget
{
public:
    void present(const Distribution &distribution, qint64 size);

protected:
    const Distribution &distribution() const { return m_distribution; }
    const Allocation &allocation() const { return m_allocation; }

private:
    Distribution m_distribution;
    Allocation m_allocation;
};

/// The pool as one bar: each class with its extra, then what is free or overcommitted.
class StackedBar : public AllocationPicture
{
public:
    StackedBar();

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
