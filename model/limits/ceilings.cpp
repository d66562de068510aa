#include "model/limits/ceilings.h"

namespace lsb {

std::vector<View> ceilingViews(const LimitModel &model)
{
    return {{&model, Reading::Likely}, {&model, Reading::Proved}, {&model, Reading::Lowest}};
}

Ceilings::Ceilings(std::vector<View> views, ClusterWeek week, Budget budget)
    : m_views(std::move(views)), m_week(std::move(week)), m_budget(std::move(budget))
{
}

/// A single question needs only the caps on its own jobs. Where one about other jobs follows, many do, and they share
/// an index of all caps.
Ceilings::Indexed &Ceilings::indexedFor(const CeilingQuestion &question)
{
    constexpr JobSet allJobs{};
    const CapChoice choice = CapChoice::of(question);
    Indexed &indexed = m_indexed[choice];
    if (!indexed.index)
        indexed = {std::make_shared<TermIndex>(m_views, m_week, choice, m_expectsMany ? allJobs : question.jobs)};
    else if (indexed.index->jobs() != question.jobs && indexed.index->jobs() != allJobs)
        indexed = {std::make_shared<TermIndex>(m_views, m_week, choice, allJobs)};
    return indexed;
}

Scope Ceilings::scopeOf(const CeilingQuestion &question)
{
    Indexed &indexed = indexedFor(question);
    Scope::Asked asked;
    for (const Domain kind : consumerKinds) {
        const NameSet &names = question.jobs[kind] ? *question.jobs[kind] : limits().names().any(kind);
        const auto known = indexed.asked.find(&names);
        if (known != indexed.asked.end()) {
            asked[kind] = known->second;
            continue;
        }
        asked[kind] = std::make_shared<AskedNames>(indexed.index->axis(kind), names);
        m_budget.spend(asked[kind]->parts().size());
        if (!names.listed.isFinite() || &names == indexed.index->jobs()[kind])
            indexed.asked[&names] = asked[kind];
    }
    return {indexed.index, std::move(asked), question, m_budget};
}

} // namespace lsb
