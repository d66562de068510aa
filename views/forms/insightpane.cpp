#include "views/forms/insightpane.h"

#include "model/ask/calendar/oddities.h"
#include "model/ask/review.h"
#include "model/ask/useanswers.h"
#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "views/common/decorations.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"

#include <QPainter>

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

} // namespace

class InsightPane::FillBar : public QWidget
{
public:
    FillBar() { setFixedHeight(6); }

    void present(double fill)
    {
        m_fill = fill;
        setVisible(fill >= 0);
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        paintFill(painter, rect(), m_fill, palette());
    }

private:
    double m_fill = 0;
};

InsightPane::InsightPane(Session &session)
    : m_session(session), m_caption(captionLabel(Tr::tr("In effect"))), m_change(richLabel("effect")),
      m_use(plainLabel()), m_bar(new FillBar), m_others(richLabel("surroundings"))
{
    m_use->setObjectName("use");
    m_others->setAccessibleName(m_caption->text());
    m_change->setTextInteractionFlags(Qt::NoTextInteraction);
    m_change->setFocusPolicy(Qt::NoFocus);
    setLayout(column(m_caption, m_change, m_use, m_bar, m_others));
    connect(&session.use(), &UseTracker::changed, this, &InsightPane::render);
    connect(m_others, &QLabel::linkActivated, this, [this](const QString &target) {
        if (const EntryId id = target.toULongLong())
            return m_session.select(id);
        m_showsAll = true;
        render();
    });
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
    m_showsAll = false;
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

QString InsightPane::effectHtml() const
{
    if (!m_effect)
        return {};
    ReviewLine effect = *m_effect;
    if (const Usage *usage = m_session.use().current())
        addUse(effect, *usage);
    // The other verdicts name themselves in their sentence.
    const bool hasDirection =
        effect.verdict == Verdict::Tighter || effect.verdict == Verdict::Looser || effect.verdict == Verdict::Mixed;
    const QString verdict =
        markOf(effect.verdict) + (hasDirection ? ' ' + capitalised(labelOf(effect.verdict)) + ':' : QString());
    constexpr int mostRows = 4;
    return "<b>" + inked(verdict, colourOf(effect.verdict, palette())) + "</b> "
           + effect.brief(mostRows).join('\n').toHtmlEscaped().replace('\n', "<br>");
}

QString InsightPane::surroundingsHtml() const
{
    constexpr int fewLines = 4;
    const QColor faint = palette().placeholderText().color();
    QString rows;
    const auto addRow = [&](const QString &heading, const QString &html) {
        rows += "<tr><td style='white-space:nowrap; padding-right:12px'>" + inked(heading, faint) + "</td><td>" + html
                + "</td></tr>";
    };
    const auto htmlOf = [](const Surroundings::Line &line) {
        return (line.entry == 0 ? line.title.toHtmlEscaped() : linked(line.title, QString::number(line.entry)))
               + QStringLiteral(" – ") + line.text.toHtmlEscaped();
    };
    if (!m_oddities.isEmpty())
        addRow(Tr::tr("Check the times"), "<b>" + m_oddities.join(' ').toHtmlEscaped() + "</b>");
    for (const Surroundings::Line &line : m_surroundings.guarantees)
        addRow(&line == m_surroundings.guarantees.data() ? Tr::tr("Cuts into") : QString(), htmlOf(line));
    const std::vector<Surroundings::Line> &caps = m_surroundings.alsoHeldBy;
    const int shown = m_showsAll || std::ssize(caps) <= fewLines + 1 ? int(caps.size()) : fewLines;
    for (const Surroundings::Line &line : caps | std::views::take(shown))
        addRow(&line == caps.data() ? Tr::tr("Also held by") : QString(), htmlOf(line));
    if (shown < std::ssize(caps))
        addRow({}, linked(Tr::tr("%n more", nullptr, int(caps.size()) - shown), "more"));
    if (m_surroundings.partial > 0)
        addRow(caps.empty() ? Tr::tr("Also held by") : QString(),
               inked(Tr::tr("%n limit(s) on only some of these jobs", nullptr, m_surroundings.partial), faint));
    return rows.isEmpty() ? rows : "<table cellspacing=0 cellpadding=1>" + rows + "</table>";
}

void InsightPane::render()
{
    const UsagePointer &usage = m_session.use().usage();
    const Entry *entry = m_session.snapshot().entry(m_entry);
    const bool hasUse = usage && entry && entry->isLive() && entry->kind == SectionKind::Limit;
    const Usage::Counter *counter = hasUse ? usage->fullestOf(m_entry) : nullptr;
    QString use = hasUse ? Tr::tr("In use: %1").arg(usage->textFor(*entry)) : QString();
    if (counter && counter->used && counter->cap->each != 0)
        use += " (" + usage->whoOf(*counter) + ')';
    setOptionalText(m_use, use);
    m_bar->present(counter ? counter->fill() : -1);
    setOptionalText(m_change, effectHtml());
    setOptionalText(m_others, surroundingsHtml());
    m_caption->setVisible(hasUse || !m_change->isHidden() || !m_others->isHidden());
}

void InsightPane::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        render();
}

} // namespace lsb
