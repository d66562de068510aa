#include "views/calendar/weeklayout.h"

#include "model/structure/timewords.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace lsb {

WeekLayout::WeekLayout(std::shared_ptr<const Schedule> schedule, const Choices &choices)
    : m_schedule(std::move(schedule)), m_byDay(choices.mode == WeekMode::Days)
{
    findLanes(choices);
    const auto dayOf = [](int day) { return Span{day * minutesPerDay, (day + 1) * minutesPerDay}; };
    const int count = int(m_lanes.size());
    if (m_byDay) {
        for (int index = 0; index < 7 * count; ++index)
            addBand(Band::Kind::Day, index % count, dayOf(index / count));
        return;
    }
    for (int lane = 0; lane < count; ++lane) {
        addBand(Band::Kind::Week, lane, {0, minutesPerWeek});
        if (!m_lanes[lane].isUnfolded)
            continue;
        m_bands.push_back({Band::Kind::Hours, lane, dayOf(0)});
        for (int day = 0; day < 7; ++day)
            addBand(Band::Kind::Day, lane, dayOf(day));
    }
}

void WeekLayout::findLanes(const Choices &choices)
{
    std::map<const Entry *, std::vector<int>> blocksOf;
    for (int index = 0; index < std::ssize(m_schedule->blocks()); ++index)
        blocksOf[m_schedule->blocks()[index].entry].push_back(index);
    if (const Entry *guest = m_schedule->snapshot().entry(choices.guest); guest && guest->isLive())
        blocksOf.try_emplace(guest);
    std::map<std::tuple<SectionKind, int, QString>, std::size_t> laneOf;
    for (const auto &[entry, blocks] : blocksOf) {
        const QString name = m_schedule->nameOf(*entry);
        const int block = m_schedule->snapshot().tree.branches[entry->branch].block;
        const auto [known, isNew] = laneOf.try_emplace({entry->kind, block, name}, m_lanes.size());
        if (isNew || entry->branch == rootBranch) {
            known->second = m_lanes.size();
            m_lanes.push_back({name, {}});
        }
        Lane &lane = m_lanes[known->second];
        lane.entries.push_back(entry);
        lane.blocks.insert(lane.blocks.end(), blocks.begin(), blocks.end());
        lane.isUnfolded |= choices.unfolded.contains(entry->id);
    }
}

void WeekLayout::addBand(Band::Kind kind, int lane, Span time)
{
    Band &band = m_bands.emplace_back(Band{kind, lane, time});
    const auto groupOf = [this](int index) {
        const TimeBlock &block = m_schedule->blocks()[index];
        return block.isPolicy ? -2 : m_schedule->snapshot().tree.branches[block.branch].block;
    };
    std::map<int, int> trackOf;
    for (const int block : m_lanes[lane].blocks)
        trackOf.try_emplace(groupOf(block));
    int tracks = 0;
    for (int &track : trackOf | std::views::values)
        track = tracks++;
    band.tracks = std::max(1, tracks);
    for (const int block : m_lanes[lane].blocks)
        std::ranges::copy(piecesIn(band, m_schedule->blocks()[block].span, block, trackOf[groupOf(block)]),
                          std::back_inserter(band.pieces));
}

std::vector<WeekLayout::Piece> WeekLayout::piecesIn(const Band &band, Span span, int block, int track) const
{
    std::vector<Piece> pieces;
    const int start = wrapToWeek(span.begin - m_schedule->week().origin());
    for (const int begin : {start - minutesPerWeek, start}) {
        const Span time{std::max(begin, band.time.begin), std::min(begin + span.length(), band.time.end)};
        if (time.length() > 0)
            pieces.push_back({block, track, time, time.begin != begin, time.end != begin + span.length()});
    }
    return pieces;
}

QString WeekLayout::dayTitle(int minute) const
{
    const QDate date = m_schedule->week().firstDate().addDays(minute / minutesPerDay);
    return dayName(date.dayOfWeek() % 7) + ' ' + QString::number(date.day());
}

void WeekLayout::fit(const QFontMetrics &metrics, QSize room, int zoom)
{
    constexpr int symbols = 50;
    int widest = metrics.averageCharWidth() * (m_byDay ? 10 : 26);
    for (const Lane &lane : m_lanes)
        widest = std::max(widest, metrics.horizontalAdvance(lane.name));
    m_dayWidth = m_byDay ? metrics.horizontalAdvance("Wed 30") + 12 : 0;
    m_titleWidth = std::min(widest + (m_byDay ? m_dayWidth + 12 : symbols), room.width() * 2 / 5);
    m_width = std::max(1, (room.width() - m_titleWidth - 1) << zoom);

    const int line = metrics.height();
    const int share = room.height() / std::max(1, int(m_bands.size()));
    const int dayTrack = m_byDay ? std::clamp(share, line + 3, 2 * line) : line + 8;
    int top = 0;
    for (Band &band : m_bands) {
        band.top = top;
        band.height = band.kind == Band::Kind::Hours ? line + 4 : band.tracks * dayTrack;
        if (band.kind == Band::Kind::Week)
            band.height = std::max(band.height, 2 * line + 10);
        top += band.height;
    }
}

QRectF WeekLayout::rectOf(const Band &band, const Piece &piece) const
{
    const int margin = band.kind == Band::Kind::Week && band.tracks == 1 ? 7 : 2;
    const int track = band.height / band.tracks;
    return {xOf(band, piece.time.begin - band.time.begin), double(band.top + piece.track * track + margin),
            std::max(2.0, piece.time.length() * pixelsPerMinute(band)), double(track - 2 * margin)};
}

const WeekLayout::Band *WeekLayout::bandAt(double y) const
{
    const auto next = std::ranges::upper_bound(m_bands, int(y), {}, &Band::top);
    return m_bands.empty() ? nullptr : &*(next == m_bands.begin() ? next : next - 1);
}

const WeekLayout::Band &WeekLayout::dayNear(const Band &day, double y) const
{
    const auto distance = [&](const Band &band) {
        return std::pair(band.kind != Band::Kind::Day || band.lane != day.lane,
                         std::abs(band.top + band.height / 2.0 - y));
    };
    return *std::ranges::min_element(m_bands, {}, distance);
}

int WeekLayout::minuteIn(const Band &band, double x) const
{
    return std::clamp(qRound((x - m_titleWidth) / pixelsPerMinute(band)), 0, band.time.length());
}

const WeekLayout::Piece *WeekLayout::pieceAt(QPointF point) const
{
    const Band *band = bandAt(point.y());
    if (!band)
        return nullptr;
    const auto piece =
        std::ranges::find_if(band->pieces, [&](const Piece &p) { return rectOf(*band, p).contains(point); });
    return piece == band->pieces.end() ? nullptr : &*piece;
}

QRectF WeekLayout::rectOfBlock(int block) const
{
    QRectF found;
    for (const Band &band : m_bands) {
        for (const Piece &piece : band.pieces) {
            if (piece.block == block && !piece.openLeft)
                found = rectOf(band, piece);
        }
    }
    return found;
}

} // namespace lsb
