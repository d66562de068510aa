#pragma once

#include "model/ask/assist/jobnames.h"
#include "model/ask/ceilinggrid.h"
#include "model/rules/snapshot.h"
#include "model/sheets/csv.h"

#include <deque>

namespace lsb {

/// The ceilings of one resource for the whole week: groups of users, by the names of one other kind. Immutable.
class Matrix
{
public:
    enum class Counting { EachUser, GroupTogether };
    /// Whether a matrix of queues begins with a column for all of them together.
    enum class Total { Without, With };

    /// A row or a column.
    struct Line {
        QString label;
        /// One of its names. They all have the same answers, unless it has parts.
        int id = 0;
        /// A name for a question to Explain.
        QString example;
        /// How many users it has, or 0 if that is open.
        int count = 0;
        int sheet = 0;
        /// Of a row whose members differ: a row for those who are alike, the most first.
        std::vector<Line> parts = {};
        /// The column of all queues together.
        bool isTotal = false;
        /// Those whom it stands for, where no one word does. Nothing for a line of all others.
        QList<int> ids = {};
        /// The group or the queue that it is.
        std::string word = {};
    };

    struct Cell {
        /// Of a row with parts, that of the most members.
        Ceiling ceiling;
        bool variesByTime = false;
        bool variesByMember = false;
    };

    static constexpr std::size_t allGroups = std::numeric_limits<std::size_t>::max();

    /// With `mostGroups`, a cluster that has more gets only the rows of the first, which come sooner.
    Matrix(SnapshotPointer snapshot, Domain across, std::string resource, Counting counting, const ClusterWeek &week,
           const Budget &budget = {}, std::size_t mostGroups = allGroups, Total total = Total::Without);

    const LimitModel &limits() const { return m_limits; }
    Domain across() const { return m_across; }
    const std::string &resource() const { return m_resource; }
    const std::vector<Line> &rows() const { return m_rows; }
    const std::vector<Line> &columns() const { return m_columns; }
    bool isPartial() const { return m_isPartial; }
    bool dependsOnZone() const { return m_dependsOnZone; }

    /// The row must have no parts.
    const CeilingTimes &timesOf(const Line &row, const Line &column) const;
    Cell cell(const Line &row, const Line &column, int minute) const;
    /// All that there is to say about a cell, a line for each part of the week or of the group.
    QStringList describe(const Line &row, const Line &column, int minute) const;
    /// The jobs of a cell, as the lists of a limit would name them, and the kinds that it counts one by one.
    std::pair<JobNames, Kinds> listsOf(const Line &row, const Line &column) const;
    /// With headings, and the parts of each row in its place.
    Grid grid(int minute) const;

private:
    void addSheet(Ceilings &ceilings, CeilingQuestion question);
    const NameSet *membersOf(const NameSpace::Group &group) const;
    const NameSet *membersOfAllGroups() const;
    void makeRowsOfMembers();
    void makeColumns();
    std::string listOf(Domain kind, const Line &line, const std::vector<Line> &all) const;

    SnapshotPointer m_snapshot;
    LimitModel m_limits;
    Domain m_across;
    std::string m_resource;
    Counting m_counting;
    /// Those that have a row.
    std::span<const NameSpace::Group> m_groups;
    bool m_isPartial;
    bool m_hasTotal;
    std::deque<CeilingGrid> m_sheets;
    /// One for each sheet, if there is a column for the total.
    std::deque<CeilingGrid> m_totals;
    std::vector<Line> m_rows;
    std::vector<Line> m_columns;
    bool m_dependsOnZone = false;
};

/// One for each queue, in the order of their names. Where the cluster may have others, the last stands for those.
std::vector<Matrix::Line> queueColumnsOf(const LimitModel &limits);

} // namespace lsb
