#include "model/ask/matrix.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/rules/capwords.h"
#include "model/structure/timewords.h"
#include "model/words/jobwords.h"

namespace lsb {

namespace {

/// The ids sorted by their kind, in the order in which the kinds come.
std::vector<QList<int>> byKind(const std::vector<int> &ids, const std::function<int(int)> &kindOf)
{
    std::vector<QList<int>> sets;
    Numbering<int> positions;
    for (const int id : ids) {
        const int position = positions.numberOf(kindOf(id));
        sets.resize(std::max<std::size_t>(sets.size(), position + 1));
        sets[position] << id;
    }
    return sets;
}

/// A number for each row or column, which is the same for those with the same answers.
std::vector<int> kindsOfLines(int count, int length, const std::function<int(int line, int position)> &answerAt)
{
    Numbering<std::vector<int>> numbering;
    std::vector<int> kinds(count);
    for (int line = 0; line < count; ++line) {
        std::vector<int> answers(length);
        for (int position = 0; position < length; ++position)
            answers[position] = answerAt(line, position);
        kinds[line] = numbering.numberOf(std::move(answers));
    }
    return kinds;
}

} // namespace

Matrix::Matrix(SnapshotPointer snapshot, Domain across, std::string resource, Counting counting,
               const ClusterWeek &week, const Budget &budget, std::size_t mostGroups, Total total)
    : m_snapshot(std::move(snapshot)), m_limits(*m_snapshot), m_across(across), m_resource(std::move(resource)),
      m_counting(counting), m_groups(m_snapshot->cluster->users.groups()), m_isPartial(m_groups.size() > mostGroups),
      m_hasTotal(total == Total::With && across == Domain::Queue)
{
    if (m_isPartial)
        m_groups = m_groups.first(mostGroups);
    // Where no queue is known, the one column stands for them all.
    m_hasTotal = m_hasTotal && !m_limits.names().knownAmong(Domain::Queue, Names::all()).empty();
    CeilingQuestion question{.each = bitOf(across), .resource = m_resource, .presumed = bitOf(across)};
    question.joinHostsOfOneSize();
    Ceilings ceilings(ceilingViews(m_limits), week, budget);
    if (counting == Counting::EachUser) {
        question.each |= bitOf(Domain::User);
        question.jobs[Domain::User] = m_isPartial ? membersOfAllGroups() : nullptr;
        addSheet(ceilings, question);
        makeRowsOfMembers();
    } else {
        for (const NameSpace::Group &group : m_groups) {
            const NameSet *members = question.jobs[Domain::User] = membersOf(group);
            if (members->listed.isEmpty() || budget.isStopped())
                continue;
            m_rows.push_back({toText(group.name), 0, toText(group.name),
                              members->listed.isOpen() ? 0 : int(members->listed.ids().size()), int(m_sheets.size())});
            m_rows.back().word = group.name;
            addSheet(ceilings, question);
        }
        if (!m_isPartial) {
            question.jobs[Domain::User] = nullptr;
            m_rows.push_back({.label = Tr::tr("all users"), .sheet = int(m_sheets.size())});
            addSheet(ceilings, question);
        }
    }
    makeColumns();
}

const NameSet *Matrix::membersOf(const NameSpace::Group &group) const
{
    return m_limits.names().list(*m_snapshot->cluster, Domain::User, group.name);
}

const NameSet *Matrix::membersOfAllGroups() const
{
    std::vector<const Names *> members;
    for (const NameSpace::Group &group : m_groups)
        members.push_back(&membersOf(group)->listed);
    return m_limits.names().kept(NameSet::of(Names::unionOf(members)));
}

void Matrix::addSheet(Ceilings &ceilings, CeilingQuestion question)
{
    const CeilingTable table(ceilings, question);
    m_dependsOnZone |= table.dependsOnZone();
    m_sheets.emplace_back(table, m_across);
    if (!m_hasTotal)
        return;
    question.each &= ~bitOf(m_across);
    question.presumed = 0;
    m_totals.emplace_back(CeilingTable(ceilings, question), m_across);
}

void Matrix::makeRowsOfMembers()
{
    const CeilingGrid &sheet = m_sheets.front();
    const auto answerAt = [&](int row, int column) { return sheet.numberAt(row, column); };
    const std::vector<int> kindOfRow = kindsOfLines(sheet.rowCount(), sheet.columnCount(), answerAt);
    Numbering<std::pair<int, int>> withTotals;
    const auto kindOf = [&](int id) {
        const int total = m_hasTotal ? m_totals.front().numberAt(m_totals.front().rowOf(id), 0) : 0;
        return withTotals.numberOf({kindOfRow[sheet.rowOf(id)], total});
    };

    NameTable &names = m_limits.names();
    JobWords words(names);
    const auto lineOf = [&](const QList<int> &ids, const QString &label) {
        return Line{.label = label,
                    .id = ids.back(),
                    .example = toText(names.nameOf(Domain::User, ids.back())),
                    .count = int(ids.size()),
                    .ids = ids};
    };
    std::unordered_set<int> grouped;
    for (const NameSpace::Group &group : m_groups) {
        const std::vector<int> members = names.knownAmong(Domain::User, membersOf(group)->listed);
        if (members.empty())
            continue;
        grouped.insert(members.begin(), members.end());
        std::vector<QList<int>> sets = byKind(members, kindOf);
        std::ranges::stable_sort(sets, std::greater(), &QList<int>::size);
        Line &row = m_rows.emplace_back(lineOf(sets.front(), toText(group.name)));
        row.count = int(members.size());
        row.word = group.name;
        for (const QList<int> &alike : sets | std::views::take(sets.size() > 1 ? sets.size() : 0))
            row.parts.push_back(lineOf(alike, words.describe(Domain::User, Names(alike))));
    }
    if (m_isPartial)
        return;
    std::vector<int> loners{0};
    std::ranges::copy_if(names.knownAmong(Domain::User, Names::all()), std::back_inserter(loners),
                         [&](int id) { return !grouped.contains(id); });
    const std::vector<QList<int>> sets = byKind(loners, kindOf);
    for (const QList<int> &alike : sets | std::views::drop(1))
        m_rows.push_back(lineOf(alike, words.describe(Domain::User, Names(alike))));
    m_rows.push_back({m_rows.empty() ? Tr::tr("all users") : Tr::tr("all others"), 0, "*"});
}

std::vector<Matrix::Line> queueColumnsOf(const LimitModel &limits)
{
    const NameTable &names = limits.names();
    const Cluster &cluster = *limits.meaning().cluster;
    const bool isClosed = cluster.complete.contains(Domain::Queue);
    std::vector<Matrix::Line> columns;
    for (const int id : names.knownAmong(Domain::Queue, Names::all())) {
        const std::string_view name = names.nameOf(Domain::Queue, id);
        if (!isClosed || cluster.knows(Domain::Queue, name))
            columns.push_back({.label = toText(name), .id = id, .example = toText(name), .word = std::string(name)});
    }
    std::ranges::sort(columns, {}, &Matrix::Line::label);
    if (!isClosed)
        columns.push_back({columns.empty() ? Tr::tr("all queues") : Tr::tr("all others"), 0, "*"});
    return columns;
}

void Matrix::makeColumns()
{
    // People look for a queue by its name, and for the others by what sets them apart.
    if (m_across == Domain::Queue) {
        m_columns = queueColumnsOf(m_limits);
        if (m_hasTotal)
            m_columns.insert(m_columns.begin(), {.label = Tr::tr("all queues"), .isTotal = true});
        return;
    }
    NameTable &names = m_limits.names();
    const auto lineOf = [&](int id, const QString &label) {
        return Line{label, id, toText(names.nameOf(m_across, id))};
    };
    std::vector<int> ids = names.knownAmong(m_across, Names::all());
    ids.insert(ids.begin(), 0);
    std::unordered_map<int, int> kinds;
    for (const CeilingGrid &sheet : m_sheets) {
        const auto answerAt = [&](int column, int row) { return sheet.numberAt(row, column); };
        const std::vector<int> kindOfColumn = kindsOfLines(sheet.columnCount(), sheet.rowCount(), answerAt);
        Numbering<std::pair<int, int>> finer;
        for (const int id : ids)
            kinds[id] = finer.numberOf({kinds[id], kindOfColumn[sheet.columnOf(id)]});
    }
    JobWords words(names);
    const std::vector<QList<int>> sets = byKind(ids, [&](int id) { return kinds[id]; });
    for (const QList<int> &alike : sets | std::views::drop(1))
        m_columns.emplace_back(lineOf(alike.front(), words.describe(m_across, Names(alike)))).ids = alike;
    m_columns.push_back(lineOf(0, m_columns.empty() ? words.describe(m_across, Names::all()) : Tr::tr("all others")));
}

const CeilingTimes &Matrix::timesOf(const Line &row, const Line &column) const
{
    return (column.isTotal ? m_totals : m_sheets)[row.sheet].timesOf(row.id, column.id);
}

Matrix::Cell Matrix::cell(const Line &row, const Line &column, int minute) const
{
    const CeilingTimes &times = timesOf(row, column);
    Cell cell{ceilingAt(times, minute)};
    cell.variesByTime = std::ranges::any_of(times | std::views::keys,
                                            [&](const Ceiling &other) { return other.amount != cell.ceiling.amount; });
    cell.variesByMember = std::ranges::any_of(row.parts, [&](const Line &part) {
        return ceilingAt(timesOf(part, column), minute).amount != cell.ceiling.amount;
    });
    return cell;
}

QStringList Matrix::describe(const Line &row, const Line &column, int minute) const
{
    QStringList lines;
    if (cell(row, column, minute).variesByMember) {
        for (const Line &part : row.parts)
            lines << part.label + ": " + lsb::describe(ceilingAt(timesOf(part, column), minute), m_resource);
        return lines;
    }
    for (const auto &[ceiling, during] : timesOf(row, column)) {
        const QString when = during.isWholeWeek() ? QString() : capitalised(describeMinutes(during)) + ": ";
        lines.insert(during.contains(minute) ? 0 : lines.size(), when + lsb::describe(ceiling, m_resource));
    }
    return lines;
}

std::string Matrix::listOf(Domain kind, const Line &line, const std::vector<Line> &all) const
{
    const auto wordsOf = [&](const Line &each) {
        if (!each.word.empty())
            return std::vector{each.word};
        std::vector<std::string> words;
        for (const int id : each.ids)
            words.emplace_back(m_limits.names().nameOf(kind, id));
        return words;
    };
    if (const std::vector<std::string> own = wordsOf(line); !own.empty())
        return joined(own);
    std::string others = "all";
    for (const Line &each : all) {
        for (const std::string &word : wordsOf(each))
            others += " ~" + word;
    }
    return others;
}

std::pair<JobNames, Kinds> Matrix::listsOf(const Line &row, const Line &column) const
{
    JobNames lists;
    Kinds each = m_counting == Counting::EachUser ? bitOf(Domain::User) : 0;
    if (each != 0 || !row.word.empty())
        lists[Domain::User] = listOf(Domain::User, row, m_rows);
    if (!column.isTotal)
        lists[m_across] = listOf(m_across, column, m_columns);
    if (!column.isTotal && column.word.empty())
        each |= bitOf(m_across);
    return {lists, each};
}

Grid Matrix::grid(int minute) const
{
    Grid grid{{Tr::tr("Group"), domainLabel(Domain::User)}};
    for (const Line &column : m_columns)
        grid.front() << column.label;
    for (const Line &row : m_rows) {
        for (const Line &part : row.parts.empty() ? std::span(&row, 1) : row.parts) {
            QStringList cells{row.label, part.label};
            for (const Line &column : m_columns) {
                const Ceiling &ceiling = ceilingAt(timesOf(part, column), minute);
                cells << cellText(ceiling, m_resource) + (ceiling.isCertain ? "" : " ?");
            }
            grid << cells;
        }
    }
    return grid;
}

} // namespace lsb
