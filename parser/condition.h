#pragma once

#include "parser/activity.h"
#include "parser/timewindow.h"

namespace lsb {

/// What follows #if or #elif: time( ) terms combined with !, && and ||.
class Condition
{
public:
    explicit Condition(std::string_view text);

    std::string_view text() const { return m_text; }
    const SyntaxFaults &faults() const { return m_faults; }
    bool isValid() const { return m_valid; }
    /// One time( ) and nothing else, so that its windows are the condition.
    bool isSimple() const { return m_valid && m_steps.size() == 1; }
    /// The windows of each time( ), in the order written.
    const std::vector<WindowList> &terms() const { return m_terms; }

    const Activity &activity() const { return m_activity; }

private:
    enum class Step { Term, Not, And, Or };

    bool parseOr(int depth);
    bool parseAnd(int depth);
    bool parseOperand(int depth);
    bool parseTerm();
    bool take(std::string_view token);
    WeekSet minutes(int clusterOffset) const;

    std::string_view m_text;
    std::string_view m_rest;
    /// In postfix order.
    std::vector<Step> m_steps;
    std::vector<WindowList> m_terms;
    SyntaxFaults m_faults;
    Activity m_activity = Activity::unknown();
    bool m_valid = false;
    bool m_tooDeep = false;
};

} // namespace lsb
