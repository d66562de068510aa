#pragma once

#include "model/limits/ceilingtable.h"

namespace lsb {

/// The minutes of the week in which each ceiling holds.
using CeilingTimes = std::map<Ceiling, WeekSet>;

const Ceiling &ceilingAt(const CeilingTimes &times, int minute);

/// The answers of a table by user and by the names of one other kind, so that they can be looked up. Names with the
/// same tiles share a row or a column. It outlives the table.
class CeilingGrid
{
public:
    /// The table must have an answer for each name of `across`, and may have one for each user.
    CeilingGrid(const CeilingTable &table, Domain across);

    int rowCount() const { return m_users.count; }
    int columnCount() const { return m_others.count; }
    int rowOf(int user) const { return m_users.lineOf(user); }
    int columnOf(int other) const { return m_others.lineOf(other); }
    /// The same for cells with the same answers.
    int numberAt(int row, int column) const { return m_cells[row * m_others.count + column]; }
    const CeilingTimes &timesOf(int user, int other) const { return m_times[numberAt(rowOf(user), columnOf(other))]; }

private:
    struct Side {
        Side(const CeilingTable &table, Domain kind);
        int lineOf(int id) const { return classes ? lines[classes->classOf(id)] : 0; }

        /// Null where the jobs of all names are counted together.
        std::shared_ptr<const NameClasses> classes;
        /// For each class.
        std::vector<int> lines;
        int count = 1;
    };

    Side m_users;
    Side m_others;
    std::vector<int> m_cells;
    Numbering<CeilingTimes> m_times;
};

} // namespace lsb
