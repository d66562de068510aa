#include "views/explain/answerview.h"

#include "model/ask/explanationwords.h"
#include "model/base/tr.h"
#include "model/rules/capwords.h"
#include "model/structure/timewords.h"
#include "views/common/parts.h"
#include "views/common/weekchart.h"
#include "views/common/widgets.h"
#include "views/explain/captable.h"

namespace lsb {

AnswerView::AnswerView(QLayout *actions)
    : m_unknown(new TonedLabel("unknownNames")), m_waitsCaption(new TonedLabel({}, Type::Small)),
      m_waits(new TonedLabel("waits", Type::Title, Weight::Strong)), m_reasons(new TonedLabel("reasons")),
      m_waitingCard(new Card(spaced(column(m_waitsCaption, m_waits, m_reasons, Stretch()), space::tight))),
      m_ceilingCaption(new TonedLabel({}, Type::Small)),
      m_ceiling(new TonedLabel("ceiling", Type::Title, Weight::Strong)), m_heldBy(new TonedLabel("heldBy")),
      m_week(new WeekChart), m_caps(new Table("verdicts", Tr::tr("What holds these jobs"))),
      m_caveat(new TonedLabel("caveat"))
{
    auto *ceilingCard =
        new Card(spaced(column(m_ceilingCaption, m_ceiling, m_heldBy, Stretch(), m_week), space::tight));
    setLayout(column(m_unknown, spaced(row(wide(m_waitingCard), wide(ceilingCard)), space::gap + space::tight), actions,
                     captionLabel(m_caps->accessibleName()), m_caps, m_caveat));
    connect(m_caps, &Table::followed, this, &AnswerView::entryChosen);
}

void AnswerView::present(const Question &question)
{
    const Explanation &explanation = question.explanation;
    const QStringList unknown = unknownNamesOf(explanation);
    m_unknown->present(unknown.isEmpty() ? QString() : QStringLiteral("⚠ ") + unknown.join(' '), Tone::Warning);
    const std::optional<Pendency> pendency =
        question.usage ? std::optional(Pendency::of(explanation, *question.usage, question.job)) : std::nullopt;
    showWaiting(explanation, pendency);
    showCeiling(question);
    presentCaps(*m_caps, explanation, question.resource, question.usage, pendency ? &*pendency : nullptr);
    const QStringList caveats = (question.usage ? question.usage->caveats() : QStringList()) << caveatOf(explanation);
    m_caveat->present(caveats.join(' ').trimmed(), Tone::Faint);
}

void AnswerView::showWaiting(const Explanation &explanation, const std::optional<Pendency> &pendency)
{
    QString headline = barHeadline(explanation);
    QStringList reasons;
    for (const Cap *bar : explanation.bars())
        reasons << barText(*bar);
    const bool isCounterFull = pendency && !pendency->waiting.waits.empty();
    const bool waits = !headline.isEmpty() || isCounterFull;
    if (pendency && headline.isEmpty())
        headline = pendency->headline();
    else if (isCounterFull)
        reasons << pendency->headline() + '.';
    if (pendency)
        reasons << pendency->remarks();
    m_waitsCaption->present(waits ? Tr::tr("Why it waits") : Tr::tr("Current use"), Tone::Faint);
    m_waits->present(headline, waits ? Tone::Tighter : Tone::Plain);
    m_reasons->present(reasons.join(' '));
    m_waitingCard->setVisible(!headline.isEmpty());
}

void AnswerView::showCeiling(const Question &question)
{
    const Explanation &explanation = question.explanation;
    const auto answer = std::ranges::find(explanation.answers(), question.resource, &Explanation::Answer::resource);
    const bool isAnswered = answer != explanation.answers().end();
    const Ceiling ceiling = isAnswered ? answer->ceiling : Ceiling();
    QString detail = isAnswered ? headlineOf(*answer) : QString();
    QString figure = withDoubt(ceiling, amountText(question.resource, ceiling.amount));
    if (ceiling.exists() && ceiling.isCertain && !ceiling.isHostSize)
        detail = Tr::tr("Held by %1.").arg(sourcesText(ceiling.by));
    if (!ceiling.exists())
        figure = capitalised(ceiling.isCertain && explanation.isAllRead() ? amountText(question.resource, unlimited)
                                                                          : Tr::tr("cannot tell"));
    if (detail.isEmpty())
        detail = explanation.isAllRead() ? Tr::tr("No limit that was read applies.")
                                         : Tr::tr("Cannot tell: a limit that was not fully read may apply.");

    const QString when = weekTimeText(explanation.job().moment.minuteOfWeek);
    m_ceilingCaption->present(Tr::tr("The most that these jobs can use together, on %1").arg(when), Tone::Faint);
    m_ceiling->present(figure);
    m_heldBy->present(detail);
    m_week->present(question.week);
    m_week->setVisible(
        std::ranges::any_of(question.week, [](const WeekStep &step) { return step.amount < unlimited; }));
}

} // namespace lsb
