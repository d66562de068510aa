#include "model/compare/expectationchanges.h"

#include "model/structure/expectationline.h"
#include "parser/text.h"

#include <map>
#include <ranges>

namespace lsb {

std::string gistOf(const Snapshot &snapshot, const Entry &expectation)
{
    if (expectation.broken)
        return simplified(statementOf(snapshot.line(expectation.first)));
    std::map<const KeySpec *, std::string> values;
    for (const Value &value : expectation.values)
        values[value.spec] = simplified(value.text);
    return spellExpectation(values);
}

std::vector<ExpectationChange> expectationChangesOf(const Snapshot &before, const Snapshot &after)
{
    std::multimap<std::string, const Entry *> old;
    for (const Entry &entry : before.entries | std::views::filter(&Entry::isExpectation))
        old.emplace(gistOf(before, entry), &entry);
    std::vector<ExpectationChange> changes;
    for (const Entry &entry : after.entries | std::views::filter(&Entry::isExpectation)) {
        const auto same = old.extract(gistOf(after, entry));
        if (!same || before.standingOf(*same.mapped()) != after.standingOf(entry))
            changes.push_back({{same ? same.mapped() : nullptr, &entry}});
    }
    for (const Entry *gone : old | std::views::values)
        changes.push_back({{gone, nullptr}});
    return changes;
}

} // namespace lsb
