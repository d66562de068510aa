#include "model/limits/programme.h"

#include <ClpSimplex.hpp>
#include <cmath>

namespace lsb {

Programme::Programme(double magnitude)
    : m_solver(std::make_unique<ClpSimplex>()), m_unit(std::ldexp(1, std::max(0, std::ilogb(magnitude + 1) - 16)))
{
    m_solver->setLogLevel(0);
    // All coefficients are 1.
    m_solver->scaling(0);
    m_solver->setDualTolerance(1e-9);
}

Programme::~Programme() = default;

int Programme::addRow(double capacity)
{
    m_newCapacities.push_back(capacity / m_unit);
    return m_solver->numberRows() + int(m_newCapacities.size()) - 1;
}

void Programme::addColumn(std::span<const int> rows)
{
    m_newRowsOfColumns.insert(m_newRowsOfColumns.end(), rows.begin(), rows.end());
    m_newStarts.push_back(int(m_newRowsOfColumns.size()));
}

void Programme::passOnAdditions()
{
    const int firstRow = m_solver->numberRows();
    m_solver->resize(firstRow + int(m_newCapacities.size()), m_solver->numberColumns());
    for (int row = firstRow; const double capacity : std::exchange(m_newCapacities, {}))
        m_solver->setRowUpper(row++, capacity);

    const int columns = int(m_newStarts.size()) - 1;
    // Clp minimises.
    const std::vector<double> costs(columns, -1);
    const std::vector<double> ones(m_newRowsOfColumns.size(), 1);
    m_solver->addColumns(columns, nullptr, nullptr, costs.data(), m_newStarts.data(), m_newRowsOfColumns.data(),
                         ones.data());
    m_newStarts = {0};
    m_newRowsOfColumns.clear();
}

bool Programme::solve(const Budget &budget)
{
    // The budget is looked at between runs of this many.
    constexpr int iterations = 500;
    // What a run and an iteration take, in steps of the search.
    constexpr std::size_t stepsToStart = 5000;
    constexpr std::size_t rowsPerStep = 8;
    passOnAdditions();
    m_solver->setMaximumIterations(iterations);
    do {
        m_solver->primal();
        const std::size_t size = m_solver->numberRows() + m_solver->numberColumns();
        budget.spend(stepsToStart + (m_solver->numberIterations() + 100) * size / rowsPerStep);
    } while (m_solver->isIterationLimitReached() && !budget.isUsedUp());
    return m_solver->isProvenOptimal();
}

double Programme::amountOf(int column) const
{
    return std::max(0.0, m_solver->getColSolution()[column]) * m_unit;
}

double Programme::priceOf(int row) const
{
    constexpr double noise = 1e-10;
    const double price = -m_solver->getRowPrice()[row];
    return price > noise ? price : 0;
}

} // namespace lsb
