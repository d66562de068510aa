#include "views/calendar/weeklayout.h"

#include "model/base/tr.h"
#include "model/rules/capwords.h"
#include "model/structure/timewords.h"
#include "model/structure/valueplaces.h"
#include "model/words/entrysummary.h"

#include <QFontMetrics>

namespace lsb {
namespace {

/// The time that is left over where a limit has no amount is drawn as no limit, and is no piece of its own.
bool isLeftOver(const TimeBlock &block)
{
    return block.shade == Shade::Empty && block.source != TimeBlock::Source::Window;
}

bool hasAmount(const TimeBlock &block)
{
    return !block.capped.resource.empty();
}

} // namespace

WeekLayout::WeekLayout(std::shared_ptr<const Schedule> schedule, Choices choices)
    : m_schedule(std::move(schedule)), m_choices(std::move(choices)),
      m_scale{.origin = m_schedule->week().origin(), .shown = m_choices.shown}
{
    findLanes();
    for (Lane &lane : m_lanes)
        cutPieces(lane);
}

WeekLayout WeekLayout::forPaper() const
{
    return {m_schedule, {.shown = m_choices.shown, .ceilings = m_choices.ceilings, .isForPaper = true}};
}

QString WeekLayout::title() const
{
    const QLocale locale;
    const QDate first = dateAt(m_scale.shown.begin);
    const QDate last = dateAt(m_scale.shown.end - 1);
    const QString whole = Tr::tr("d MMMM yyyy", "the format of a date");
    if (first == last)
        return locale.dayName(first.dayOfWeek()) + ", " + locale.toString(first, whole);
    if (first.month() == last.month())
        return locale.toString(first, Tr::tr("d", "the format of a day of the month")) + QStringLiteral("–")
               + locale.toString(last, whole);
    return dateText(first) + QStringLiteral(" – ") + dateText(last);
}

void WeekLayout::findLanes()
{
    for (const WeekCeilings::Row &row : m_choices.ceilings)
        m_lanes.push_back({.kind = Lane::Kind::Ceiling,
                           .name = row.name,
                           .detail = row.summary,
                           .description = row.summary,
                           .tracks = std::vector<Track>{{row.steps}},
                           .isChart = true});

    const auto mayFold = [this](const Timetable &timetable) {
        const auto clashes = [this](int block) { return m_schedule->blocks()[block].clash != 0; };
        return !m_choices.isForPaper && timetable.oddity.isEmpty() && std::ranges::none_of(timetable.blocks, clashes);
    };
    std::map<const Entry *, Timetables> turns;
    std::map<int, Timetables> folds;
    for (const Timetable &timetable : m_schedule->timetables()) {
        if (timetable.turnsWith)
            turns[timetable.turnsWith].push_back(&timetable);
        else if (mayFold(timetable))
            folds[timetable.pattern].push_back(&timetable);
    }
    // Fewer take no more room than their fold.
    constexpr std::size_t fewestFolded = 3;
    for (const Timetable &timetable : m_schedule->timetables()) {
        if (timetable.turnsWith) {
            if (turns[timetable.turnsWith].front() == &timetable)
                m_lanes.push_back(laneOf(turns[timetable.turnsWith]));
        } else if (!mayFold(timetable) || folds[timetable.pattern].size() < fewestFolded) {
            m_lanes.push_back(laneOf({&timetable}));
        } else if (folds[timetable.pattern].front() == &timetable) {
            addFold(folds[timetable.pattern]);
        }
    }
    if (m_choices.isForPaper)
        return;
    addGuest();
    m_lanes.push_back({.kind = Lane::Kind::New, .name = Tr::tr("New limit")});
}

WeekLayout::Lane WeekLayout::laneOf(const Timetables &turns) const
{
    Lane lane{Lane::Kind::Entry, {}};
    QStringList names;
    QStringList remarks;
    for (const Timetable *timetable : turns) {
        names << timetable->name;
        remarks << timetable->remarks;
        std::ranges::copy(timetable->entries, std::back_inserter(lane.entries));
        std::ranges::copy(timetable->blocks, std::back_inserter(lane.blocks));
        lane.oddMinutes = lane.oddMinutes | timetable->oddMinutes;
        if (!timetable->briefOddity.isEmpty())
            lane.detail = timetable->briefOddity;
    }
    remarks.removeDuplicates();
    const auto selected = std::ranges::find(lane.entries, m_choices.selected, &Entry::id);
    lane.shown = selected == lane.entries.end() ? lane.entries.front() : *selected;
    lane.name = names.join(", ");
    lane.description = remarks.join('\n');
    lane.isOdd = !lane.detail.isEmpty();
    if (!lane.isOdd)
        lane.detail = lane.shown->kind == SectionKind::Limit ? scopeOf(*lane.shown)
                                                             : briefOf(m_schedule->snapshot(), *lane.shown);
    if (m_choices.isForPaper && !lane.isOdd)
        lane.detail = timesOf(m_schedule->snapshot(), *lane.shown) + QStringLiteral(" · ") + lane.detail;
    return lane;
}

void WeekLayout::addFold(const Timetables &members)
{
    const auto holds = [](const std::set<EntryId> &ids) {
        return [ids](const Timetable *member) {
            return std::ranges::any_of(member->entries, [&ids](const Entry *entry) { return ids.contains(entry->id); });
        };
    };
    const auto selected = std::ranges::find_if(members, holds({m_choices.selected}));
    const Timetable *shown = selected == members.end() ? members.front() : *selected;
    Lane fold = laneOf({shown});
    fold.kind = Lane::Kind::Fold;
    fold.name = Tr::tr("%1 and %n more", nullptr, int(members.size()) - 1).arg(members.front()->name);
    fold.detail = Tr::tr("shown: %1").arg(shown->name);
    fold.isUnfolded = std::ranges::any_of(members, holds(m_choices.unfolded));
    fold.entries.clear();
    for (const Timetable *member : members)
        std::ranges::copy(member->entries, std::back_inserter(fold.entries));
    if (!fold.isUnfolded)
        return m_lanes.push_back(std::move(fold));

    m_lanes.push_back({.kind = fold.kind, .name = fold.name, .entries = fold.entries, .isUnfolded = true});
    for (const Timetable *member : members)
        m_lanes.emplace_back(laneOf({member})).isInFold = true;
}

void WeekLayout::addGuest()
{
    const Entry *guest = m_schedule->snapshot().entry(m_choices.guest);
    // One with times has no blocks while it is filtered out, and does not hold all week for that.
    if (!guest || !guest->isLive() || dependsOnTime(*guest)
        || std::ranges::count(m_schedule->blocks(), guest, &TimeBlock::entry) > 0)
        return;
    const QString label = Tr::tr("%1, all week").arg(amountsOf(m_schedule->snapshot(), *guest));
    m_lanes.push_back(
        {.kind = Lane::Kind::Entry,
         .name = m_schedule->nameOf(*guest),
         .detail = scopeOf(*guest),
         .entries = {guest},
         .shown = guest,
         .tracks = std::vector<Track>{{.stretches = {{WeekSet::wholeWeek(), label, guest->isIgnored()}}}}});
}

void WeekLayout::cutPieces(Lane &lane) const
{
    const std::vector<TimeBlock> &blocks = m_schedule->blocks();
    const auto groupOf = [this](const TimeBlock &block) {
        return block.isPolicy ? -2 : m_schedule->snapshot().tree.branches[block.branch].block;
    };
    std::map<int, std::vector<Span>> spansOfGroups;
    for (const int index : lane.blocks) {
        lane.isChart |= hasAmount(blocks[index]);
        if (!isLeftOver(blocks[index]))
            spansOfGroups[groupOf(blocks[index])].push_back(blocks[index].span);
    }
    std::vector<WeekSet> taken;
    std::map<int, int> trackOfGroup;
    for (const auto &[group, spans] : spansOfGroups) {
        const WeekSet own(spans);
        auto track = std::ranges::find_if(taken, [&own](const WeekSet &minutes) { return !minutes.intersects(own); });
        if (track == taken.end())
            track = taken.emplace(track);
        *track = *track | own;
        trackOfGroup[group] = int(track - taken.begin());
    }
    lane.trackCount = std::max(1, int(taken.size()));
    for (const int index : lane.blocks) {
        const TimeBlock &block = blocks[index];
        if (isLeftOver(block))
            continue;
        for (const Span &part : m_scale.partsOf(block.span)) {
            const bool openLeft = wrapToWeek(m_scale.origin + part.begin - block.span.begin) != 0;
            const bool openRight = wrapToWeek(m_scale.origin + part.end - block.span.end) != 0;
            lane.pieces.push_back({index, trackOfGroup[groupOf(block)], part, openLeft, openRight});
        }
    }
}

const std::vector<WeekLayout::Track> &WeekLayout::tracksOf(const Lane &lane) const
{
    if (lane.tracks)
        return *lane.tracks;
    std::vector<Track> &tracks = lane.tracks.emplace(lane.trackCount);
    for (const Piece &piece : lane.pieces) {
        const TimeBlock &block = m_schedule->blocks()[piece.block];
        Track &track = tracks[piece.track];
        const WeekSet during({block.span});
        if (hasAmount(block)) {
            const QString label = numberText(block.capped.resource, block.capped.amount);
            const auto step = std::ranges::find(track.steps, label, &WeekStep::label);
            if (step == track.steps.end())
                track.steps.push_back({during, block.capped.amount, label});
            else
                step->during = step->during | during;
        } else if (block.shade != Shade::Empty && std::ranges::count(track.stretches, during, &Stretch::during) == 0) {
            track.stretches.push_back(
                {during, lane.blocks.size() > 1 && block.isPolicy ? QString() : m_schedule->whatHolds(block),
                 block.isIgnored});
        }
    }
    // With several tracks, another may cap what one leaves open.
    if (lane.isChart && tracks.size() == 1) {
        WeekSet open = WeekSet::wholeWeek();
        for (const int index : lane.blocks) {
            if (const TimeBlock &block = m_schedule->blocks()[index]; block.shade != Shade::Empty)
                open = open - WeekSet({block.span});
        }
        const auto capsAnyway = [](const Entry *entry) {
            return std::ranges::any_of(
                entry->values, [](const Value &value) { return value.isResource() && value.branch == rootBranch; });
        };
        if (!open.isEmpty() && lane.oddMinutes.isEmpty() && !capsAnyway(lane.shown))
            tracks.front().steps.push_back({open, unlimited, numberText(slotsResource, unlimited)});
    }
    return tracks;
}

int WeekLayout::rulerHeight()
{
    return 2 * space::line() + space::gap + 2;
}

void WeekLayout::fit(QSize room)
{
    const QFontMetrics metrics(fontOf(Type::Body, Weight::Strong));
    int widest = space::letters(m_choices.isForPaper ? 30 : 22);
    int charts = 0;
    int others = 0;
    const int low = 2 * space::line() + space::gap;
    const auto heightOfOther = [&](const Lane &lane) {
        if (lane.isUnfolded)
            return space::row() + space::tight;
        return std::max(lane.isOdd || m_choices.isForPaper ? low + space::line() : low,
                        lane.trackCount * space::row() + space::gap);
    };
    for (const Lane &lane : m_lanes) {
        widest = std::max(widest, metrics.horizontalAdvance(lane.name)
                                      + (lane.kind == Lane::Kind::Entry && !lane.isInFold ? 0 : space::icon));
        charts += lane.isChart ? lane.trackCount : 0;
        others += lane.isChart ? 0 : heightOfOther(lane);
    }
    m_scale.left = std::min(widest + space::block, room.width() / 4);
    m_scale.width = std::max(1.0, room.width() - m_scale.left);

    const int ofChart =
        std::clamp((room.height() - others) / std::max(1, charts), 3 * space::line() + space::gap, 7 * space::line());
    int top = 0;
    for (Lane &lane : m_lanes) {
        lane.top = top;
        lane.height = lane.isChart ? lane.trackCount * ofChart : heightOfOther(lane);
        top += lane.height;
    }
}

QRectF WeekLayout::rectOf(const Lane &lane, int track) const
{
    const int height = (lane.height - space::tight) / lane.trackCount;
    return {m_scale.left, double(lane.top + 2 + track * height), m_scale.width, double(height - 2)};
}

const WeekLayout::Lane *WeekLayout::laneAt(double y) const
{
    const auto next = std::ranges::upper_bound(m_lanes, int(y), {}, &Lane::top);
    return m_lanes.empty() ? nullptr : &*(next == m_lanes.begin() ? next : next - 1);
}

int WeekLayout::trackAt(const Lane &lane, double y)
{
    return std::clamp(int(y - lane.top) * lane.trackCount / lane.height, 0, lane.trackCount - 1);
}

const WeekLayout::Piece *WeekLayout::pieceAt(QPointF point) const
{
    const Lane *lane = laneAt(point.y());
    if (!lane)
        return nullptr;
    const double minute = m_scale.minuteAt(point.x());
    const Piece *found = nullptr;
    for (const Piece &piece : lane->pieces) {
        const bool isThere =
            piece.track == trackAt(*lane, point.y()) && minute >= piece.time.begin && minute < piece.time.end;
        if (isThere && (!found || m_schedule->blocks()[piece.block].source == TimeBlock::Source::Window))
            found = &piece;
    }
    return found;
}

QRectF WeekLayout::rectOfBlock(int block) const
{
    QRectF found;
    for (const Lane &lane : m_lanes) {
        for (const Piece &piece : lane.pieces) {
            if (piece.block == block && (!piece.openLeft || found.isEmpty()))
                found = rectOf(lane, piece);
        }
    }
    return found;
}

} // namespace lsb
