#include "model/answers/matrix.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "model/wording/capwords.h"
#include "model/wording/jobwords.h"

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

} // namespace

Matrix::Matrix(SnapshotPointer snapshot, Domain across, std::string resource, Counting counting,
               const ClusterWeek &week, std::stop_token stop)
    : m_snapshot(std::move(snapshot)), m_limits(*m_snapshot), m_across(across), m_resource(std::move(resource))
{
    CeilingQuestion question{
        .each = bitOf(across), .resource = m_resource, .presumed = bitOf(across), .stop = std::move(stop)};
    if (counting == Counting::EachUser) {
        question.each |= bitOf(Domain::User);
        addSheet(question, week);
        makeRowsOfMembers();
    } else {
        const Cluster &cluster = *m_snapshot->cluster;
        for (const NameSpace::Group &group : cluster.users.groups()) {
            const NameSet *members = question.jobs[Domain::User] =
                m_limits.names().list(cluster, Domain::User, group.name);
            if (members->listed.isEmpty())
                continue;
            m_rows.push_back({toText(group.name), 0, toText(group.name),
                              members->listed.isOpen() ? 0 : int(members->listed.ids().size()), int(m_sheets.size())});
            addSheet(question, week);
        }
        question.jobs[Domain::User] = nullptr;
        m_rows.push_back({.label = Tr::tr("all users"), .sheet = int(m_sheets.size())});
        addSheet(question, week);
    }
    makeColumns();
}

void Matrix::addSheet(const CeilingQuestion &question, const ClusterWeek &week)
{
    const CeilingTable table(ceilingViews(m_limits), question, week);
    m_dependsOnZone |= table.dependsOnZone();
    const bool isEach = (question.each & bitOf(Domain::User)) != 0;
    Sheet &sheet = m_sheets.emplace_back(
        Sheet{isEach ? table.classesOf(Domain::User) : NameClasses(Names::all(), {}), table.classesOf(m_across)});
    // Each cell first gets a chain of the tiles that hold it. Cells with the same tiles share their chain.
    struct Link {
        int before;
        const CeilingTable::Tile *tile;
    };
    std::vector<Link> links(1);
    sheet.results.assign(sheet.users.size(), std::vector<int>(sheet.others.size()));
    for (const CeilingTable::Tile &tile : table.tiles()) {
        std::map<int, int> extended;
        for (const int user : isEach ? *tile.classes.front() : Classes{0}) {
            for (const int other : *tile.classes[int(m_across) - 1]) {
                int &chain = sheet.results[user][other];
                const auto [longer, isNew] = extended.try_emplace(chain, int(links.size()));
                if (isNew)
                    links.push_back({chain, &tile});
                chain = longer->second;
            }
        }
    }
    std::map<int, int> timesOfChain;
    for (int &result : sheet.results | std::views::join) {
        const auto [known, isNew] = timesOfChain.try_emplace(result);
        Times times;
        for (int link = isNew ? result : 0; link != 0; link = links[link].before) {
            WeekSet &minutes = times[table.ceilingOf(*links[link].tile)];
            minutes = minutes | table.minutesOf(*links[link].tile);
        }
        if (isNew)
            known->second = m_times.numberOf(std::move(times));
        result = known->second;
    }
}

void Matrix::makeRowsOfMembers()
{
    const Sheet &sheet = m_sheets.front();
    Numbering<std::vector<int>> kinds;
    std::vector<int> kindOfClass;
    std::ranges::transform(sheet.results, std::back_inserter(kindOfClass),
                           [&](const auto &row) { return kinds.numberOf(row); });
    const auto kindOf = [&](int id) { return kindOfClass[sheet.users.classOf(id)]; };

    NameTable &names = m_limits.names();
    JobWords words(names);
    const auto lineOf = [&](const QList<int> &ids, const QString &label) {
        return Line{label, ids.back(), toText(names.nameOf(Domain::User, ids.back())), int(ids.size())};
    };
    std::unordered_set<int> grouped;
    for (const NameSpace::Group &group : m_snapshot->cluster->users.groups()) {
        const std::vector<int> members =
            names.knownAmong(Domain::User, names.list(*m_snapshot->cluster, Domain::User, group.name)->listed);
        if (members.empty())
            continue;
        grouped.insert(members.begin(), members.end());
        std::vector<QList<int>> sets = byKind(members, kindOf);
        std::ranges::stable_sort(sets, std::greater(), &QList<int>::size);
        Line &row = m_rows.emplace_back(lineOf(sets.front(), toText(group.name)));
        row.count = int(members.size());
        for (const QList<int> &alike : sets | std::views::take(sets.size() > 1 ? sets.size() : 0))
            row.parts.push_back(lineOf(alike, words.describe(Domain::User, Names(alike))));
    }
    std::vector<int> loners{0};
    std::ranges::copy_if(names.knownAmong(Domain::User, Names::all()), std::back_inserter(loners),
                         [&](int id) { return !grouped.contains(id); });
    const std::vector<QList<int>> sets = byKind(loners, kindOf);
    for (const QList<int> &alike : sets | std::views::drop(1))
        m_rows.push_back(lineOf(alike, words.describe(Domain::User, Names(alike))));
    m_rows.push_back({m_rows.empty() ? Tr::tr("all users") : Tr::tr("all others"), 0, "*"});
}

void Matrix::makeColumns()
{
    NameTable &names = m_limits.names();
    const Cluster &cluster = *m_snapshot->cluster;
    const auto lineOf = [&](int id, const QString &label) {
        return Line{label, id, toText(names.nameOf(m_across, id))};
    };
    std::vector<int> ids = names.knownAmong(m_across, Names::all());
    // People look for a queue by its name, and for the others by what sets them apart.
    if (m_across == Domain::Queue) {
        const bool isClosed = cluster.complete.contains(m_across);
        for (const int id : ids) {
            if (!isClosed || cluster.knows(m_across, names.nameOf(m_across, id)))
                m_columns.push_back(lineOf(id, toText(names.nameOf(m_across, id))));
        }
        std::ranges::sort(m_columns, {}, &Line::label);
        if (!isClosed)
            m_columns.push_back(lineOf(0, m_columns.empty() ? Tr::tr("all queues") : Tr::tr("all others")));
        return;
    }
    ids.insert(ids.begin(), 0);
    std::unordered_map<int, int> kinds;
    for (const Sheet &sheet : m_sheets) {
        Numbering<std::vector<int>> columns;
        std::vector<int> columnOfClass;
        for (int other = 0; other < sheet.others.size(); ++other) {
            std::vector<int> results;
            std::ranges::transform(sheet.results, std::back_inserter(results),
                                   [other](const auto &row) { return row[other]; });
            columnOfClass.push_back(columns.numberOf(std::move(results)));
        }
        Numbering<std::pair<int, int>> finer;
        for (const int id : ids)
            kinds[id] = finer.numberOf({kinds[id], columnOfClass[sheet.others.classOf(id)]});
    }
    JobWords words(names);
    const std::vector<QList<int>> sets = byKind(ids, [&](int id) { return kinds[id]; });
    for (const QList<int> &alike : sets | std::views::drop(1))
        m_columns.push_back(lineOf(alike.front(), words.describe(m_across, Names(alike))));
    m_columns.push_back(lineOf(0, m_columns.empty() ? words.describe(m_across, Names::all()) : Tr::tr("all others")));
}

const Ceiling &Matrix::ceilingAt(const Times &times, int minute)
{
    static const Ceiling none;
    const auto found = std::ranges::find_if(times, [minute](const auto &pair) { return pair.second.contains(minute); });
    return found == times.end() ? none : found->first;
}

const Matrix::Times &Matrix::timesOf(const Line &row, const Line &column) const
{
    const Sheet &sheet = m_sheets[row.sheet];
    return m_times[sheet.results[sheet.users.classOf(row.id)][sheet.others.classOf(column.id)]];
}

Matrix::Cell Matrix::cell(const Line &row, const Line &column, int minute) const
{
    const Times &times = timesOf(row, column);
    Cell cell{ceilingAt(times, minute)};
    cell.variesByTime = std::ranges::any_of(times | std::views::keys,
                                            [&](const Ceiling &other) { return other.amount != cell.ceiling.amount; });
    cell.variesByMember = std::ranges::any_of(row.parts, [&](const Line &part) {
        return ceilingAt(timesOf(part, column), minute).amount != cell.ceiling.amount;
    });
    return cell;
}

QString Matrix::textOf(const Ceiling &ceiling) const
{
    if (ceiling.isBarred())
        return Tr::tr("barred");
    return ceiling.exists() ? numberText(m_resource, ceiling.amount) : Tr::tr("unlimited");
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
                cells << textOf(ceiling) + (ceiling.isCertain ? "" : " ?");
            }
            grid << cells;
        }
    }
    return grid;
}

} // namespace lsb
