#pragma once

#include "model/limits/scope.h"

#include <map>

namespace lsb {

/// The views from which a Ceiling is made.
std::vector<View> ceilingViews(const LimitModel &model);

/// What questions about ceilings share: their views, their week, their budget and an index of the caps. Each question
/// is a CeilingTable. For one thread.
class Ceilings
{
public:
    /// The models must share their names, and outlive it.
    Ceilings(std::vector<View> views, ClusterWeek week, Budget budget = {});

    const std::vector<View> &views() const { return m_views; }
    const LimitModel &limits() const { return *m_views.front().model; }
    const ClusterWeek &week() const { return m_week; }
    const Budget &budget() const { return m_budget; }

    /// Spares the index that the first question would get for itself.
    void expectManyQuestions() { m_expectsMany = true; }
    /// The question must outlive the scope.
    Scope scopeOf(const CeilingQuestion &question);

private:
    struct Indexed {
        std::shared_ptr<const TermIndex> index;
        /// For the few sets that come again and again: those that are not finite, and those that it was made for.
        std::map<const NameSet *, std::shared_ptr<const AskedNames>> asked = {};
    };

    Indexed &indexedFor(const CeilingQuestion &question);

    std::vector<View> m_views;
    ClusterWeek m_week;
    Budget m_budget;
    std::map<CapChoice, Indexed> m_indexed;
    bool m_expectsMany = false;
};

} // namespace lsb
