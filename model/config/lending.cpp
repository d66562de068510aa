#include "model/config/lending.h"

#include <algorithm>

namespace lsb {

Lending Lending::of(std::string_view loanPolicies)
{
    const LoanPolicy policy = parseLoanPolicy(loanPolicies);
    const LoanClause *queues = policy.find(LoanWord::Queues);
    Lending lending{.isRead = policy.malformed.empty()};
    if (!lending.isRead || !queues)
        return lending;
    std::vector<std::string> names;
    for (std::string_view word : words(queues->argument)) {
        if (word.starts_with('!')) {
            word.remove_prefix(1);
            lending.exempt.push_back(word);
        }
        names.emplace_back(word);
    }
    std::ranges::sort(lending.exempt);
    lending.borrowers = joined(names);
    for (const LoanClause &clause : policy.clauses) {
        if (clause.word == LoanWord::Duration)
            lending.longestMinutes = wholeNumber(trimmed(clause.argument));
        if (clause.word == LoanWord::IdleBuffer || clause.word == LoanWord::Retain)
            lending.buffer = trimmed(clause.argument);
        lending.closesOnDemand |= clause.word == LoanWord::CloseOnDemand;
    }
    return lending;
}

} // namespace lsb
