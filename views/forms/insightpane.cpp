#include "views/forms/insightpane.h"

#include "model/ask/calendar/oddities.h"
#include "model/ask/review.h"
#include "model/ask/useanswers.h"
#include "model/base/tr.h"
#include "model/rules/capwords.h"
#include "model/structure/timewords.h"
#include "views/common/decorations.h"
#include "views/common/effecttables.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"

namespace lsb {

namespace {

std::optional<ReviewLine> lineAbout(const Entry &entry, const Impact &impact, const Budget &budget)
{
    const Version version = entry.commentedOut ? Version::Before : Version::After;
    const auto isOwn = [&](const Versions<EntryId> &ids) { return ids[version] == entry.id; };
    for (ReviewLine &line : reviewLinesOf(impact, {.budget = budget, .only = entry.id})) {
        if (std::ranges::any_of(line.entries, isOwn))
            return std::move(line);
    }
    return std::nullopt;
}

/// How much is in use, as a number and a meter. Empty where the listing does not tell.
std::vector<Cell> useCells(const Usage::Counter *counter)
{
    if (!counter || !counter->used)
        return {};
    const QString used = (counter->isCertain ? "" : "≥ ") + countText(*counter->used);
    return {{used, counter->isFull() ? Tone::Tighter : Tone::Plain}, {.fill = counter->fill()}};
}

TableRow rowOfHolder(const Surroundings::Holder &holder, const Usage *usage)
{
    const QString who = holder.when.isEmpty() ? holder.who : holder.who + ", " + holder.when;
    TableRow row{
        .cells = {{holder.title, holder.entry == 0 ? Tone::Plain : Tone::Accent}, {who, Tone::Faint}, {holder.amount}},
        .target = holder.entry};
    // The fullest counter of a limit with several may be one of other jobs, or of another time.
    const bool isTold = usage && holder.isShared && holder.when.isEmpty();
    if (const Usage::Counter *counter = isTold ? usage->fullestOf(holder.entry) : nullptr;
        counter && counter->cap->resource == holder.resource)
        std::ranges::copy(useCells(counter), std::back_inserter(row.cells));
    return row;
}

} // namespace

InsightPane::InsightPane(Session &session)
    : m_session(session), m_verdict(new TonedLabel("verdict", Type::Body, Weight::Strong)),
      m_outcome(new TonedLabel("effect")), m_rows(new Table("effectRows", Tr::tr("Effect"))),
      m_slips(new TonedLabel("slips")), m_caption(captionLabel(Tr::tr("What holds these jobs"))),
      m_holders(new Table("surroundings", m_caption->text()))
{
    m_verdict->setContentsMargins(m_caption->contentsMargins());
    m_slips->setContentsMargins(m_caption->contentsMargins());
    setLayout(spaced(column(m_verdict, m_outcome, m_rows, m_slips, m_caption, m_holders), space::tight));
    connect(&session.use(), &UseTracker::changed, this, &InsightPane::render);
    connect(m_holders, &Table::followed, this, [&session](EntryId id) { session.select(id); }, Qt::QueuedConnection);
    render();
}

void InsightPane::present(const Entry &entry)
{
    const bool isSame = std::exchange(m_entry, entry.id) == entry.id;
    start();
    if (isSame)
        return;
    m_effect.reset();
    m_surroundings = {};
    m_oddities.clear();

    render();
}

void InsightPane::start()
{
    m_job.start([this, id = m_entry, before = m_session.changes().saved(), after = m_session.workspace().snapshot(),
                 week = m_session.thisWeek()](const std::stop_token &stop) {
        const Budget budget(stop);
        std::optional<ReviewLine> own;
        Surroundings surroundings;
        QStringList oddities;
        const Entry *entry = after->entry(id);
        if (entry && !(id == after->unfinished && entry->isIgnored())) {
            const std::optional<Impact> impact =
                before == after ? std::nullopt : std::make_optional<Impact>(before, after, week);
            if (impact)
                own = lineAbout(*entry, *impact, budget);
            if (entry->kind == SectionKind::Limit)
                surroundings =
                    impact ? Surroundings::of(impact->limits(Version::After), after->pools, *entry, week, budget)
                           : Surroundings::of(LimitModel(*after), after->pools, *entry, week, budget);
            oddities = odditiesOf(after, *entry, week);
        }
        return [this, own, surroundings, oddities] {
            m_effect = own;
            m_surroundings = surroundings;
            m_oddities = oddities;
            render();
        };
    });
}

void InsightPane::showEffect()
{
    ReviewLine line = m_effect.value_or(ReviewLine());
    if (const Usage *usage = m_session.use().current())
        addUse(line, *usage);
    const QString follows = (line.hit + ' ' + line.outcome).trimmed();
    m_verdict->present(m_effect ? verdictText(line.verdict) : QString(), toneOf(line.verdict));
    m_outcome->present(follows.isEmpty() ? line.change : follows);
    constexpr int mostRows = 5;
    presentRows(*m_rows, line, mostRows);

    QStringList slips = m_oddities;
    for (const Surroundings::Line &cut : m_surroundings.guarantees)
        slips << cut.title + ": " + cut.text + '.';
    for (QString &slip : slips)
        slip.prepend(QStringLiteral("⚠ "));
    m_slips->present(slips.join('\n'), Tone::Warning);
}

void InsightPane::showHolders()
{
    const Usage *usage = m_session.use().usage().get();
    const Entry *entry = m_session.snapshot().entry(m_entry);
    TableRows rows;
    if (usage && entry && entry->isLive() && entry->kind == SectionKind::Limit) {
        const Usage::Counter *counter = usage->fullestOf(m_entry);
        const bool isTold = counter && counter->used;
        TableRow &own =
            rows.emplace_back(TableRow{{{Tr::tr("This limit"), Tone::Plain, Weight::Strong},
                                        {isTold ? usage->whoOf(*counter) : usage->textFor(*entry), Tone::Faint},
                                        {isTold ? amountText(*counter->cap) : QString()}}});
        std::ranges::copy(useCells(counter), std::back_inserter(own.cells));
    }

    constexpr std::size_t fewRows = 5;
    const std::vector<Surroundings::Holder> &holders = m_surroundings.alsoHeldBy;
    const std::size_t shown = holders.size() <= fewRows + 1 ? holders.size() : fewRows;
    TableRow more = TableRow::note(Tr::tr("%n more", nullptr, int(holders.size() - shown)));
    for (std::size_t index = 0; index < holders.size(); ++index)
        (index < shown ? rows : more.children).push_back(rowOfHolder(holders[index], usage));
    if (!more.children.empty())
        rows.push_back(std::move(more));
    if (m_surroundings.partial > 0)
        rows.push_back(TableRow::note(
            Tr::tr("%Ln other limit(s) hold only some of these jobs.", nullptr, m_surroundings.partial)));

    using enum TableColumn::Kind;
    TableColumns columns{{Tr::tr("Limit")}, {Tr::tr("Counts"), Prose}, {Tr::tr("At most"), Number}};
    if (usage)
        columns.insert(columns.end(), {{Tr::tr("In use"), Number}, {{}, Meter}});
    if (holders.empty() && !usage)
        columns = TableColumns(1);
    m_caption->setVisible(!rows.empty());
    m_holders->setVisible(!rows.empty());
    m_holders->present(std::move(columns), std::move(rows));
}

void InsightPane::render()
{
    showEffect();
    showHolders();
}

} // namespace lsb
