#include "model/ceilings/matrix.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/ceilings/crowdwords.h"
#include "model/queries/timewords.h"

namespace lsb {

namespace {

constexpr int users = 0;
constexpr int others = 1;

/// What a cell shows of a ceiling.
auto lookOf(const Ceiling &ceiling)
{
    const bool isOpen = !ceiling.isBarred;
    return std::tuple(ceiling.isBarred, isOpen ? ceiling.height() : Ceiling().height(),
                      isOpen && ceiling.cap && ceiling.cap->isPersonal(), isOpen && ceiling.isCertain);
}

/// Sorts the members by the kind that `kindOf` gives their class, in the order in which the kinds come.
std::vector<std::vector<int>> byKind(const NameClasses &classes, const std::vector<int> &members,
                                     const std::vector<int> &kindOf)
{
    std::vector<std::vector<int>> sets;
    Numbering<int> positions;
    for (const int member : members) {
        const int position = positions.numberOf(kindOf[classes.classOf(member)]);
        sets.resize(std::max<std::size_t>(sets.size(), position + 1));
        sets[position].push_back(member);
    }
    return sets;
}

/// For members that are alike.
Matrix::Line lineOf(const NameClasses &classes, const std::vector<int> &members, const QString &label)
{
    const bool isOpen = members.front() == Population::stranger;
    const int example = isOpen ? members.back() : members.front();
    return {label,
            {classes.classOf(example)},
            toText(classes.population().nameOf(example)),
            isOpen ? 0 : int(members.size())};
}

} // namespace

QString Matrix::Cell::amountText() const
{
    const auto textOf = [](const Ceiling &ceiling) {
        return ceiling.cap ? bareAmount(*ceiling.cap) : QStringLiteral("∞");
    };
    return lowest.height() == highest.height() ? textOf(lowest)
                                               : textOf(lowest) + QStringLiteral("–") + textOf(highest);
}

Matrix::Matrix(SnapshotPointer snapshot, Domain across, std::string resource, const ClusterWeek &week)
    : m_survey({std::move(snapshot)}, {Domain::User, across}, week), m_resource(std::move(resource)),
      m_ceilings(m_survey, m_resource, WeekSet::wholeWeek()),
      m_results(m_survey.classes()[users].size(), std::vector<int>(m_survey.classes()[others].size()))
{
    for (const Tile &tile : m_ceilings.tiles) {
        for (const int user : tile.crowd[users]) {
            for (const int other : tile.crowd[others])
                m_results[user][other] = tile.result;
        }
    }
    makeRows();
    makeColumns();
}

const CeilingTimes &Matrix::timesOf(int userClass, int otherClass) const
{
    return m_ceilings.results[m_results[userClass][otherClass]];
}

void Matrix::makeRows()
{
    const NameClasses &classes = m_survey.classes()[users];
    Numbering<std::vector<int>> kinds;
    std::vector<int> kindOf;
    kindOf.reserve(m_results.size());
    for (const std::vector<int> &results : m_results)
        kindOf.push_back(kinds.numberOf(results));
    CrowdWords words(m_survey);
    std::vector<bool> isInGroup(classes.population().size());
    for (const NameSpace::Group &group : m_survey.sides().front()->cluster->users.groups()) {
        const std::vector<int> &members = words.membersOf(users, group);
        if (members.empty())
            continue;
        Line &row = m_rows.emplace_back(lineOf(classes, members, toText(group.name)));
        for (const int member : members)
            isInGroup[member] = true;
        const std::vector<std::vector<int>> sets = byKind(classes, members, kindOf);
        if (sets.size() == 1)
            continue;
        row.classes.clear();
        for (const std::vector<int> &alike : sets) {
            row.parts.push_back(lineOf(classes, alike, words.describe(users, alike)));
            row.classes.push_back(row.parts.back().classes.front());
        }
    }
    std::vector<int> loners;
    std::ranges::copy_if(std::views::iota(0, int(isInGroup.size())), std::back_inserter(loners),
                         [&](int member) { return !isInGroup[member]; });
    const std::vector<std::vector<int>> sets = byKind(classes, loners, kindOf);
    for (const std::vector<int> &alike : sets | std::views::drop(1))
        m_rows.push_back(lineOf(classes, alike, words.describe(users, alike)));
    m_rows.push_back(lineOf(classes, sets.front(), m_rows.empty() ? Tr::tr("all users") : Tr::tr("all others")));
}

void Matrix::makeColumns()
{
    const NameClasses &classes = m_survey.classes()[others];
    const Population &population = classes.population();
    CrowdWords words(m_survey);
    // People look for a queue by its name, and for the others by what sets them apart.
    if (population.domain() == Domain::Queue) {
        for (int member = 1; member < population.size(); ++member)
            m_columns.push_back(lineOf(classes, {member}, toText(population.nameOf(member))));
        if (!words.isClosed(others) || m_columns.empty())
            m_columns.push_back(lineOf(classes, {Population::stranger}, Tr::tr("all others")));
        return;
    }
    Numbering<std::vector<int>> kinds;
    std::vector<int> kindOf;
    for (int other = 0; other < classes.size(); ++other) {
        std::vector<int> results;
        std::ranges::transform(m_results, std::back_inserter(results), [other](const auto &row) { return row[other]; });
        kindOf.push_back(kinds.numberOf(std::move(results)));
    }
    const auto all = std::views::iota(0, population.size());
    const std::vector<std::vector<int>> sets = byKind(classes, {all.begin(), all.end()}, kindOf);
    for (const std::vector<int> &alike : sets | std::views::drop(1))
        m_columns.push_back(lineOf(classes, alike, words.describe(others, alike)));
    m_columns.push_back(lineOf(classes, sets.front(), Tr::tr("all others")));
}

Matrix::Cell Matrix::cell(const Line &row, const Line &column, int minute) const
{
    std::vector<Ceiling> ceilings;
    Cell cell;
    for (const int user : row.classes) {
        const CeilingTimes &times = timesOf(user, column.classes.front());
        const Ceiling &now = ceilingAt(times, minute);
        const auto differs = [&](const Ceiling &other) { return lookOf(other) != lookOf(now); };
        cell.varies |= std::ranges::any_of(times | std::views::keys, differs);
        cell.isCertain &= now.isCertain || now.isBarred;
        cell.barsSome |= now.isBarred;
        ceilings.push_back(now);
    }
    if (!std::ranges::all_of(ceilings, &Ceiling::isBarred))
        std::erase_if(ceilings, std::mem_fn(&Ceiling::isBarred));
    cell.lowest = std::ranges::min(ceilings, {}, &Ceiling::height);
    cell.highest = std::ranges::max(ceilings, {}, &Ceiling::height);
    return cell;
}

QStringList Matrix::describe(const Line &row, const Line &column, int minute) const
{
    QStringList lines;
    for (const Line &part : row.parts)
        lines << part.label + ": "
                     + lsb::describe(ceilingAt(timesOf(part.classes.front(), column.classes.front()), minute));
    if (!row.parts.empty())
        return lines;
    for (const auto &[ceiling, during] : timesOf(row.classes.front(), column.classes.front())) {
        const QString when = during.isWholeWeek() ? QString() : capitalised(describeMinutes(during)) + ": ";
        lines.insert(during.contains(minute) ? 0 : lines.size(), when + lsb::describe(ceiling));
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
                const Cell found = cell(part, column, minute);
                QString text = found.lowest.cap ? found.amountText() : Tr::tr("no ceiling");
                text = found.isShared() ? Tr::tr("%1, shared").arg(text) : text;
                cells << (found.isBarred() ? Tr::tr("barred") : text + (found.isCertain ? "" : " ?"));
            }
            grid << cells;
        }
    }
    return grid;
}

} // namespace lsb
