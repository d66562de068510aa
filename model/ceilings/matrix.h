#pragma once

#include "model/base/csv.h"
#include "model/ceilings/ceilings.h"

namespace lsb {

/// The ceilings of one resource for the whole week: groups of users, by the names of one other kind. Immutable.
class Matrix
{
public:
    /// A row or a column.
    struct Line {
        QString label;
        /// One class for each way in which its members differ.
        std::vector<int> classes;
        /// One of its names, for a question to Explain.
        QString example;
        /// How many users it has, or 0 if that is open.
        int count = 0;
        /// Of a row whose members differ: a row for those who are alike.
        std::vector<Line> parts = {};
    };

    struct Cell {
        /// The same unless the members differ. The barred do not count, unless all are.
        Ceiling lowest;
        Ceiling highest;
        bool isCertain = true;
        bool barsSome = false;
        /// The week has other values.
        bool varies = false;

        bool isBarred() const { return lowest.isBarred; }
        bool isShared() const { return lowest.cap && !lowest.cap->isPersonal(); }
        /// "160", "40–400", "∞". Without marks.
        QString amountText() const;
    };

    Matrix(SnapshotPointer snapshot, Domain across, std::string resource, const ClusterWeek &week);

    const Survey &survey() const { return m_survey; }
    const std::string &resource() const { return m_resource; }
    const std::vector<Line> &rows() const { return m_rows; }
    const std::vector<Line> &columns() const { return m_columns; }
    Cell cell(const Line &row, const Line &column, int minute) const;
    /// All that there is to say about a cell, a line for each part of the week.
    QStringList describe(const Line &row, const Line &column, int minute) const;
    /// With headings, and the parts of each row below it.
    Grid grid(int minute) const;

private:
    const CeilingTimes &timesOf(int userClass, int otherClass) const;
    void makeRows();
    void makeColumns();

    Survey m_survey;
    std::string m_resource;
    Ceilings m_ceilings;
    /// By the user's class, and then the other's.
    std::vector<std::vector<int>> m_results;
    std::vector<Line> m_rows;
    std::vector<Line> m_columns;
};

} // namespace lsb
