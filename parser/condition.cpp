#include "parser/condition.h"

#include "parser/text.h"

#include <algorithm>

namespace lsb {

Condition::Condition(std::string_view text) : m_text(text), m_rest(text)
{
    if (!parseOr(0) || !trimmed(m_rest).empty()) {
        m_faults = {{m_tooDeep ? Syntax::TooDeep : Syntax::BadCondition, text}};
        return;
    }
    for (const WindowList &term : m_terms)
        m_faults.insert(m_faults.end(), term.faults.begin(), term.faults.end());
    m_valid = std::ranges::all_of(m_terms, &WindowList::complete);
    if (m_valid)
        m_activity = Activity([this](int offset) { return minutes(offset); },
                              std::ranges::any_of(m_terms, &WindowList::isZoned));
}

bool Condition::take(std::string_view token)
{
    m_rest = trimmed(m_rest);
    if (!startsWithWord(m_rest, token))
        return false;
    m_rest.remove_prefix(token.size());
    return true;
}

bool Condition::parseOr(int depth)
{
    bool parsed = parseAnd(depth);
    while (parsed && take("||")) {
        parsed = parseAnd(depth);
        m_steps.push_back(Step::Or);
    }
    return parsed;
}

bool Condition::parseAnd(int depth)
{
    bool parsed = parseOperand(depth);
    while (parsed && take("&&")) {
        parsed = parseOperand(depth);
        m_steps.push_back(Step::And);
    }
    return parsed;
}

bool Condition::parseOperand(int depth)
{
    bool negated = false;
    while (take("!"))
        negated = !negated;
    bool parsed = false;
    if (take("(")) {
        m_tooDeep = depth >= maximumNesting;
        parsed = !m_tooDeep && parseOr(depth + 1) && take(")");
    } else {
        parsed = parseTerm();
    }
    if (negated)
        m_steps.push_back(Step::Not);
    return parsed;
}

bool Condition::parseTerm()
{
    if (!take("time") || !take("("))
        return false;
    const std::size_t close = m_rest.find(')');
    if (close == std::string_view::npos || trimmed(m_rest.substr(0, close)).empty())
        return false;
    m_terms.push_back(parseWindows(m_rest.substr(0, close)));
    m_steps.push_back(Step::Term);
    m_rest.remove_prefix(close + 1);
    return true;
}

WeekSet Condition::minutes(int clusterOffset) const
{

    std::vector<WeekSet> stack;
    auto term = m_terms.begin();
    for (const Step step : m_steps) {
        if (step == Step::Term) {
            stack.push_back((term++)->minutes(clusterOffset));
        } else if (step == Step::Not) {
            stack.back() = ~stack.back();
        } else {
            const WeekSet right = std::move(stack.back());
            stack.pop_back();
            stack.back() = step == Step::And ? stack.back() & right : stack.back() | right;
        }
    }
    return stack.back();
}

} // namespace lsb
