#include "views/calendar/weeklayout.h"

#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "model/words/entrysummary.h"
#include "model/words/reviewline.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace lsb {

WeekLayout::WeekLayout(std::shared_ptr<const Schedule> schedule, Choices choices)
    : m_schedule(std::move(schedule)), m_choices(std::move(choices)), m_byDay(m_choices.mode == WeekMode::Days)
{
    findLanes();
    const int length = m_byDay ? minutesPerDay : minutesPerWeek;
    for (int begin = 0; begin < minutesPerWeek; begin += length) {
        for (int lane = 0; lane < std::ssize(m_lanes); ++lane)
            addBand(lane, {begin, begin + length});
    }
}

WeekLayout WeekLayout::spelledOut() const
{
    return {m_schedule, {.mode = m_choices.mode, .ceilings = m_choices.ceilings, .spellsOut = true}};
}

void WeekLayout::findLanes()
{
    for (const WeekCeilings::Row &row : m_choices.ceilings) {
        Lane &lane = m_lanes.emplace_back(Lane{.kind = Lane::Kind::Ceiling,
                                               .name = row.name,
                                               .detail = Tr::tr("Ceiling of slots"),
                                               .caption = row.summary});
        for (const WeekCeilings::Step &step : row.steps) {
            for (const Span &span :
                 step.during.isWholeWeek()
                     ? std::vector<Span>{{m_schedule->week().origin(), m_schedule->week().origin() + minutesPerWeek}}
                     : step.during.stretches())
                lane.stripes.push_back({span, step.shade, step.label, step.description});
        }
    }
    std::map<int, std::vector<const Timetable *>> folds;
    const auto mayFold = [this](const Timetable &timetable) {
        const auto clashes = [this](int block) { return m_schedule->blocks()[block].clash != 0; };
        return !m_choices.spellsOut && timetable.oddity.isEmpty() && std::ranges::none_of(timetable.blocks, clashes);
    };
    for (const Timetable &timetable : m_schedule->timetables() | std::views::filter(mayFold))
        folds[timetable.pattern].push_back(&timetable);
    for (const Timetable &timetable : m_schedule->timetables()) {
        if (!mayFold(timetable) || folds[timetable.pattern].size() == 1)
            addEntry(timetable, false);
        else if (folds[timetable.pattern].front() == &timetable)
            addFold(folds[timetable.pattern]);
    }
    const Entry *guest = m_schedule->snapshot().entry(m_choices.guest);
    if (guest && guest->isLive() && std::ranges::count(m_schedule->blocks(), guest, &TimeBlock::entry) == 0)
        m_lanes.push_back({Lane::Kind::Entry, m_schedule->nameOf(*guest), {guest}});
}

void WeekLayout::addEntry(const Timetable &timetable, bool isInFold)
{
    const QString summary = m_choices.spellsOut ? m_schedule->summaryOf(timetable) + ". " : QString();
    m_lanes.push_back({.kind = Lane::Kind::Entry,
                       .name = timetable.name,
                       .entries = timetable.entries,
                       .blocks = timetable.blocks,
                       .detail = m_choices.spellsOut ? scopeOf(*timetable.entries.front()) : QString(),
                       .caption = summary + timetable.oddity,
                       .isOdd = !timetable.oddity.isEmpty(),
                       .oddMinutes = timetable.oddMinutes,
                       .isInFold = isInFold});
}

void WeekLayout::addFold(const std::vector<const Timetable *> &members)
{
    Lane fold{.kind = Lane::Kind::Fold, .detail = describeMinutes(m_schedule->mainMinutesOf(*members.front()))};
    QStringList names;
    for (const Timetable *member : members) {
        std::ranges::copy(member->entries, std::back_inserter(fold.entries));
        names << member->name;
    }
    fold.name = names.size() == 2 ? names.join(", ")
                                  : Tr::tr("%1 and %n more", nullptr, int(names.size()) - 1).arg(names.front());
    fold.isUnfolded = std::ranges::any_of(
        fold.entries, [this](const Entry *entry) { return m_choices.unfolded.contains(entry->id); });
    for (const int index : members.front()->blocks) {
        const TimeBlock &block = m_schedule->blocks()[index];
        const std::array<QString, 4> marks{QString(), markOf(Verdict::Tighter), markOf(Verdict::Looser), QString()};
        fold.stripes.push_back(
            {block.span, block.shade, marks[int(block.shade)], listText(names, 20) + '\n' + describeSpan(block.span)});
    }
    m_lanes.push_back(fold);
    for (const Timetable *member : members | std::views::take(fold.isUnfolded ? members.size() : 0))
        addEntry(*member, true);
}

void WeekLayout::addBand(int lane, Span time)
{
    Band &band = m_bands.emplace_back(Band{lane, time});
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
    constexpr int symbols = 66;
    int widest = metrics.averageCharWidth() * (m_byDay ? 10 : 26);
    for (const Lane &lane : m_lanes)
        widest = std::max(widest, metrics.horizontalAdvance(lane.name));
    m_dayWidth = m_byDay ? metrics.horizontalAdvance("Wed 30") + 12 : 0;
    m_titleWidth = std::min(widest + (m_byDay ? m_dayWidth + 36 : symbols), room.width() * 2 / 5);
    m_width = std::max(1, (room.width() - m_titleWidth - 1) << zoom);

    const int line = metrics.height();
    const int share = room.height() / std::max(1, int(m_bands.size()));
    const int dayTrack = m_byDay ? std::clamp(share, line + 3, 2 * line) : line + 8;
    int top = 0;
    for (Band &band : m_bands) {
        band.top = top;
        const QString &caption = m_lanes[band.lane].caption;
        const QRect captionRoom(0, 0, room.width() - m_titleWidth - captionIndent - 6, 4 * line);
        band.captionHeight = 0;
        if (!m_byDay && !caption.isEmpty())
            band.captionHeight =
                (captionRoom & metrics.boundingRect(captionRoom, Qt::TextWordWrap, caption.left(1000))).height() + 2;
        band.height = std::max(band.tracks * dayTrack, m_byDay ? 0 : 2 * line + 8) + band.captionHeight;
        top += band.height;
    }
}

QRectF WeekLayout::rectOf(const Band &band, const Piece &piece) const
{
    const int margin = !m_byDay && band.tracks == 1 ? 4 : 2;
    const int track = (band.height - band.captionHeight) / band.tracks;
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
        return std::pair(band.lane != day.lane, std::abs(band.top + band.height / 2.0 - y));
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

const WeekLayout::Stripe *WeekLayout::stripeAt(QPointF point) const
{
    const Band *band = bandAt(point.y());
    for (const Stripe &stripe : band ? std::span(m_lanes[band->lane].stripes) : std::span<const Stripe>()) {
        if (std::ranges::any_of(piecesIn(*band, stripe.span),
                                [&](const Piece &piece) { return rectOf(*band, piece).contains(point); }))
            return &stripe;
    }
    return nullptr;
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
