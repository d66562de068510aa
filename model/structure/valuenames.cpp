#include "model/structure/valuenames.h"

#include "parser/values.h"

namespace lsb {

namespace {

std::vector<std::string_view> borrowersIn(std::string_view text)
{
    const LoanPolicy policy = parseLoanPolicy(text);
    const LoanClause *queues = policy.find(LoanWord::Queues);
    std::vector<std::string_view> names = words(queues ? queues->argument : std::string_view());
    for (std::string_view &name : names) {
        if (name.starts_with('!') || name.starts_with('~'))
            name.remove_prefix(1);
    }
    return names;
}

} // namespace

std::vector<std::string_view> namesIn(const Value &value)
{
    std::vector<std::string_view> names;
    if (!value.spec || !value.isValid())
        return names;
    switch (value.spec->kind) {
    case ValueKind::Names:
        std::ranges::transform(parseNames(value.text), std::back_inserter(names), &ListedName::name);
        break;
    case ValueKind::Resources:
    case ValueKind::Distribution:
        std::ranges::transform(parsePairs(value.text).pairs, std::back_inserter(names), &Pair::name);
        break;
    case ValueKind::ResourceName: names = {value.text}; break;
    case ValueKind::Measure:
        if (!findKey(SectionKind::Limit, value.text))
            names = {value.text};
        break;
    case ValueKind::PoolType: names = {parsePoolType(value.text).value_or(PoolType()).resource}; break;
    case ValueKind::Loan: names = borrowersIn(value.text); break;
    case ValueKind::Name:
    case ValueKind::Count:
    case ValueKind::Slots:
    case ValueKind::SlotsPerCpu:
    case ValueKind::Memory:
    case ValueKind::Minutes:
    case ValueKind::YesNo:
    case ValueKind::Requirement:
    case ValueKind::Windows:
    case ValueKind::Method:
    case ValueKind::Relation:
    case ValueKind::Prose:
    case ValueKind::Unchecked: break;
    }
    std::erase_if(names, [](std::string_view name) { return name.empty() || name == "all"; });
    return names;
}

} // namespace lsb
