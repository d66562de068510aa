#include "model/compare/judgement.h"

#include "model/compare/causes.h"
#include "model/compare/ceilingrows.h"
#include "model/compare/effects.h"

namespace lsb {

namespace {

/// Among equal verdicts, a drop to zero and the loss of a last ceiling come first.
bool isDrastic(const Facts &facts)
{
    return std::ranges::any_of(allOf<CeilingMoved>(facts), [](const CeilingMoved *row) {
        return row->ceiling.after == 0 || row->ceiling.after == unlimited;
    });
}

/// A faulty line may be what all other changes follow from.
bool isSlip(const Cause &cause)
{
    return std::ranges::any_of(allOf<Unjudged>(cause.facts), [](const Unjudged *fact) {
        return fact->what == Unjudged::What::StrayLine || fact->what == Unjudged::What::SectionBounds;
    });
}

template <typename Judged>
void sortWorstFirst(std::vector<Judged> &items)
{
    std::vector<std::tuple<Verdict, bool, std::size_t>> ranks;
    ranks.reserve(items.size());
    for (const Judged &item : items)
        ranks.emplace_back(item.verdict(), !isDrastic(item.facts), ranks.size());
    std::ranges::sort(ranks);
    std::vector<Judged> sorted;
    sorted.reserve(items.size());
    for (const auto &[verdict, isMild, position] : ranks)
        sorted.push_back(std::move(items[position]));
    items = std::move(sorted);
}

} // namespace

Judgement Judgement::of(const Impact &impact)
{
    return of(impact, {});
}

Judgement Judgement::of(const Impact &impact, const Impact::Options &options)
{
    Ceilings ceilings = comparingCeilings(impact, impact.week(), options.budget);
    std::vector<Effect> effects = capEffectsOf(impact, options, ceilings);
    std::ranges::move(sectionEffectsOf(impact, options), std::back_inserter(effects));
    std::ranges::move(unjudgedEffectsOf(impact, options, effects), std::back_inserter(effects));
    sortWorstFirst(effects);
    std::vector<Cause> causes = causesOf(impact, effects, ceilings);
    sortWorstFirst(causes);
    std::ranges::stable_partition(causes, isSlip);
    return {std::move(effects), std::move(causes)};
}

} // namespace lsb
