#include "model/rules/rule.h"

#include "model/tr.h"

#include <array>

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

Rule ruleFor(Fault fault)
{
    switch (fault) {
    case Fault::MissingEnd: return Rule::MissingEnd;
    case Fault::MisspeltEnd: return Rule::MisspeltEnd;
    case Fault::SwallowedEnd: return Rule::SwallowedEnd;
    case Fault::StrayEnd: return Rule::StrayEnd;
    case Fault::WrongEndName: return Rule::WrongEndName;
    case Fault::TextOutsideSection: return Rule::TextOutsideSection;
    case Fault::BlockCrossesSection: return Rule::BlockCrossesSection;
    case Fault::MissingEndif: return Rule::MissingEndif;
    case Fault::StrayDirective: return Rule::StrayDirective;
    case Fault::BranchAfterElse: return Rule::BranchAfterElse;
    case Fault::TextAfterDirective: return Rule::TextAfterDirective;
    case Fault::BadCondition: return Rule::BadCondition;
    case Fault::BadWindow: return Rule::BadWindow;
    case Fault::WindowOutOfRange: return Rule::WindowOutOfRange;
    case Fault::WindowFormsDiffer: return Rule::WindowFormsDiffer;
    case Fault::WindowBlanks: return Rule::WindowBlanks;
    case Fault::WindowZonesMixed: return Rule::WindowZonesMixed;
    case Fault::WindowsOverlap: return Rule::WindowsOverlap;
    case Fault::WindowNeverOpen: return Rule::WindowNeverOpen;
    case Fault::WindowBackwards: return Rule::WindowBackwards;
    case Fault::WindowDaySeven: return Rule::WindowDaySeven;
    case Fault::WindowWrapper: return Rule::WindowWrapper;
    case Fault::UnknownZone: return Rule::UnknownZone;
    case Fault::AmbiguousZone: return Rule::AmbiguousZone;
    case Fault::TooDeep: break;
    }
    return Rule::BadCondition;
}

std::string_view spelling(Severity severity)
{
    return std::array<std::string_view, 4>{"error", "warning", "note", ""}[std::size_t(severity)];
}

QString severityLabel(Severity severity)
{
    return std::array{Tr::tr("error"), Tr::tr("warning"), Tr::tr("note"), QString()}[std::size_t(severity)];
}

} // namespace lsb
