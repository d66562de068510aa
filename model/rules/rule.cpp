#include "model/rules/rule.h"

namespace lsb {

const RuleSpec &ruleSpec(Rule rule)
{
    return allRules()[std::size_t(rule)];
}

const RuleSpec *findRule(std::string_view id)
{
    const auto rules = allRules();
    const auto spec = std::ranges::find(rules, id, &RuleSpec::id);
    return spec == rules.end() ? nullptr : &*spec;
}

std::string_view nearestRuleId(std::string_view id)
{
    std::vector<std::string_view> ids;
    std::ranges::transform(allRules(), std::back_inserter(ids), &RuleSpec::id);
    return nearestWord(id, ids);
}

Rule ruleFor(Syntax fault)
{
    switch (fault) {
    case Syntax::MissingEnd: return Rule::MissingEnd;
    case Syntax::MisspeltEnd: return Rule::MisspeltEnd;
    case Syntax::SwallowedEnd: return Rule::SwallowedEnd;
    case Syntax::StrayEnd: return Rule::StrayEnd;
    case Syntax::WrongEndName: return Rule::WrongEndName;
    case Syntax::TextOutsideSection: return Rule::TextOutsideSection;
    case Syntax::TextAfterBegin: return Rule::TextAfterBegin;
    case Syntax::MergeConflict: return Rule::MergeConflict;
    case Syntax::MissingHash: return Rule::MissingHash;
    case Syntax::BlockCrossesSection: return Rule::BlockCrossesSection;
    case Syntax::MissingEndif: return Rule::MissingEndif;
    case Syntax::StrayDirective: return Rule::StrayDirective;
    case Syntax::BranchAfterElse: return Rule::BranchAfterElse;
    case Syntax::TextAfterDirective: return Rule::TextAfterDirective;
    case Syntax::BadCondition: return Rule::BadCondition;
    case Syntax::BadWindow: return Rule::BadWindow;
    case Syntax::WindowOutOfRange: return Rule::WindowOutOfRange;
    case Syntax::WindowFormsDiffer: return Rule::WindowFormsDiffer;
    case Syntax::WindowBlanks: return Rule::WindowBlanks;
    case Syntax::WindowZonesMixed: return Rule::WindowZonesMixed;
    case Syntax::WindowsOverlap: return Rule::WindowsOverlap;
    case Syntax::WindowNeverOpen: return Rule::WindowNeverOpen;
    case Syntax::WindowBackwards: return Rule::WindowBackwards;
    case Syntax::WindowDaySeven: return Rule::WindowDaySeven;
    case Syntax::WindowWrapper: return Rule::WindowWrapper;
    case Syntax::UnknownZone: return Rule::UnknownZone;
    case Syntax::AmbiguousZone: return Rule::AmbiguousZone;
    case Syntax::TooDeep: break;
    }
    return Rule::BadCondition;
}

} // namespace lsb
