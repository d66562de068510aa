#include "views/calendar/weeklayout.h"

#include "model/queries/timewords.h"

#include <QLocale>

namespace lsb {

namespace {

/// The first track that is free at these times, or else a new one.
template <typename Tracks>
auto &freeTrack(Tracks &tracks, const WeekSet &minutes)
{
    // Beyond this, blocks are drawn over each other instead of taking quadratic time.
    constexpr std::size_t mostTracks = 100;
    auto track = std::ranges::find_if(tracks, [&](const auto &t) { return (t.taken & minutes).isEmpty(); });
    if (track == tracks.end()) {
        if (tracks.size() < mostTracks)
            tracks.emplace_back();
        track = tracks.end() - 1;
    }
    track->taken = track->taken | minutes;
    return *track;
}

} // namespace

WeekLayout::WeekLayout(std::shared_ptr<const Schedule> schedule, WeekMode mode) : m_schedule(std::move(schedule))
{
    const std::vector<Lane> all = lanes();
    m_byDay = mode != WeekMode::ByEntry && arrangeByDay(all, mode == WeekMode::ByDay ? 99 : 5);
    for (const Lane &lane : m_byDay ? std::span<const Lane>() : std::span(all)) {
        const Entry *entry = m_schedule->blocks()[lane.front().blocks.front()].entry;
        place(m_bands.emplace_back(Band{m_schedule->nameOf(*entry), entry, {0, minutesPerWeek}}), lane);
    }
}

/// One for each entry. Neighbours of the same name, as in #if and #else, share one.
std::vector<WeekLayout::Lane> WeekLayout::lanes() const
{
    std::vector<Lane> all;
    const Entry *previous = nullptr;
    for (int index = 0; index < std::ssize(m_schedule->blocks()); ++index) {
        const TimeBlock &block = m_schedule->blocks()[index];
        if (block.entry != previous
            && (!previous || previous->kind != block.entry->kind
                || m_schedule->nameOf(*previous) != m_schedule->nameOf(*block.entry)))
            all.emplace_back();
        previous = block.entry;
        freeTrack(all.back(), WeekSet({block.span})).blocks.push_back(index);
    }
    return all;
}

bool WeekLayout::arrangeByDay(const std::vector<Lane> &lanes, int mostTracks)
{
    Lane shared;
    for (const Track &track : lanes | std::views::join) {
        std::ranges::copy(track.blocks, std::back_inserter(freeTrack(shared, track.taken).blocks));
        if (std::ssize(shared) > mostTracks)
            return false;
    }
    for (int day = 0; day < 7; ++day) {
        const QDate date = m_schedule->week().firstDate().addDays(day);
        place(m_bands.emplace_back(Band{dayName(date.dayOfWeek() % 7) + ' ' + QString::number(date.day()),
                                        nullptr,
                                        {day * minutesPerDay, (day + 1) * minutesPerDay}}),
              shared);
    }
    return true;
}

void WeekLayout::place(Band &band, const Lane &tracks) const
{
    band.tracks = std::max(1, int(tracks.size()));
    for (int track = 0; track < std::ssize(tracks); ++track) {
        for (const int block : tracks[track].blocks)
            std::ranges::copy(piecesIn(band, m_schedule->blocks()[block].span, block, track),
                              std::back_inserter(band.pieces));
    }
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

void WeekLayout::fit(int titleWidth, int width, int height, int lineHeight)
{
    m_titleWidth = titleWidth;
    m_width = std::max(1, width);
    m_trackHeight = lineHeight + (m_byDay ? 0 : 3);
    m_gap = 4;
    if (m_byDay) {
        const int tracks = m_bands.front().tracks;
        m_trackHeight = std::clamp((height / 7 - m_gap) / tracks, lineHeight - 1, lineHeight + 8);
        m_gap = std::max(m_gap, height / 7 - tracks * m_trackHeight);
    }
    int top = 0;
    for (Band &band : m_bands)
        band.top = std::exchange(top, top + heightOf(band));
}

QRectF WeekLayout::rectOf(const Band &band, const Piece &piece) const
{
    return {xOf(piece.time.begin - band.time.begin), double(band.top + 2 + piece.track * m_trackHeight),
            std::max(2.0, piece.time.length() * pixelsPerMinute()), double(m_trackHeight - 1)};
}

const WeekLayout::Band *WeekLayout::bandAt(double y) const
{
    const auto next = std::ranges::upper_bound(m_bands, int(y), {}, &Band::top);
    return m_bands.empty() ? nullptr : &*(next == m_bands.begin() ? next : next - 1);
}

int WeekLayout::minuteInBand(double x) const
{
    return std::clamp(qRound((x - m_titleWidth) / pixelsPerMinute()), 0, bandMinutes());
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
    for (const Band &band : m_bands) {
        for (const Piece &piece : band.pieces) {
            if (piece.block == block && !piece.openLeft)
                return rectOf(band, piece);
        }
    }
    return {};
}

} // namespace lsb
