#pragma once

#include "model/limits/budget.h"

#include <span>
#include <vector>

class ClpSimplex;

namespace lsb {

/// The largest total of some columns, where those of each row must stay within its capacity together. It can grow
/// between solutions. COIN-OR Clp does the work.
class Programme
{
public:
    /// The optimum should be within a few powers of ten of the magnitude.
    explicit Programme(double magnitude);
    ~Programme();

    /// Returns its number.
    int addRow(double capacity);
    void addColumn(std::span<const int> rows);
    /// False if the budget ran out first.
    bool solve(const Budget &budget);

    double amountOf(int column) const;
    /// By how much the optimum would grow with the row's capacity.
    double priceOf(int row) const;

private:
    void passOnAdditions();

    std::unique_ptr<ClpSimplex> m_solver;
    /// Clp's tolerances are absolute, so it gets amounts in this unit.
    double m_unit;
    std::vector<double> m_newCapacities;
    std::vector<int> m_newStarts{0};
    std::vector<int> m_newRowsOfColumns;
};

} // namespace lsb
