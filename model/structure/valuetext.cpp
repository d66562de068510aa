#include "model/structure/valuetext.h"

#include "model/base/tr.h"
#include "parser/condition.h"

namespace lsb {

namespace {

std::string spellPackage(const PoolType &type, std::string_view oldText)
{
    const std::string count(type.packageSlots);
    const std::string memory(type.packageMemory);
    const PoolType old = parsePoolType(oldText).value_or(PoolType());
    const bool hasBoth = !count.empty() && !memory.empty();
    if (hasBoth && !old.packageSlots.empty() && !old.packageMemory.empty()) {
        if (old.packageSlots.data() < old.packageMemory.data())
            return respelled(oldText, {old.packageSlots, old.packageMemory}, {count, memory});
        return respelled(oldText, {old.packageMemory, old.packageSlots}, {memory, count});
    }
    std::vector<std::string> parts;
    if (!count.empty())
        parts.push_back("slots=" + count);
    if (!memory.empty())
        parts.push_back("mem=" + memory);
    return "package[" + joined(parts, ":") + ']';
}

} // namespace

std::string respelled(std::string_view text, const std::vector<std::string_view> &oldItems,
                      const std::vector<std::string> &newItems)
{
    if (oldItems.empty() || newItems.empty())
        return joined(newItems);
    std::string result(text.begin(), oldItems.front().begin());
    for (std::size_t i = 0; i < newItems.size(); ++i) {
        if (i > 0)
            result += i < oldItems.size() ? std::string_view(oldItems[i - 1].end(), oldItems[i].begin()) : " ";
        result += newItems[i];
    }
    return result.append(oldItems.back().end(), text.end());
}

std::string PairParts::text(std::string_view oldItem) const
{
    if (isEmpty())
        return {};
    if (oldItem.empty())
        return '[' + name + ',' + amount + ']';
    const Pair old = parsePairs(oldItem).pairs.front();
    return respelled(oldItem, {old.name, old.amount}, {name, amount});
}

QString PairParts::objection(ValueKind kind) const
{
    if (isEmpty())
        return {};

    const std::optional<Amount> parsed = parseAmount(amount);
    const bool isShare = kind == ValueKind::Distribution;
    if (name.empty() || !parsed || !(parsed->isPlain() || (isShare && parsed->isPercent())))
        return Tr::tr("Each row needs a name and a whole number.");
    if (containsAny(name, " \t[],"))
        return Tr::tr("A name cannot hold blanks, commas or brackets.");
    return {};
}

std::string spellPoolType(const PoolType &type, std::string_view oldText)
{
    const std::optional<PoolType> old = parsePoolType(oldText);
    const bool sameUnit = old && old->unit == type.unit;
    switch (type.unit) {
    case PoolUnit::Slots: return std::string(sameUnit ? oldText : "slots");
    case PoolUnit::Hosts: return std::string(sameUnit ? oldText : "hosts");
    case PoolUnit::Package: return spellPackage(type, oldText);
    case PoolUnit::Resource: break;
    }
    const std::string resource(type.resource);
    return sameUnit ? respelled(oldText, {old->resource}, {resource}) : "resource[" + resource + ']';
}

std::optional<LoanParts> LoanParts::of(std::string_view text)
{
    const LoanPolicy policy = parseLoanPolicy(text);
    if (!policy.malformed.empty() || policy.find(LoanWord::Retain) || (!text.empty() && !policy.find(LoanWord::Queues)))
        return std::nullopt;
    const auto argument = [&](LoanWord word) {
        return std::string(policy.find(word) ? policy.find(word)->argument : "");
    };
    return LoanParts{argument(LoanWord::Queues), argument(LoanWord::Duration), argument(LoanWord::IdleBuffer),
                     policy.find(LoanWord::CloseOnDemand) != nullptr};
}

/// Nothing if the clause is not wanted.
std::optional<std::string> LoanParts::argumentOf(LoanWord word) const
{
    const auto unlessEmpty = [](const std::string &part) { return part.empty() ? std::nullopt : std::optional(part); };
    switch (word) {
    case LoanWord::Queues: return unlessEmpty(queues);
    case LoanWord::Duration: return unlessEmpty(duration);
    case LoanWord::IdleBuffer:
    case LoanWord::Retain: return unlessEmpty(buffer);
    case LoanWord::CloseOnDemand: break;
    }
    return closesOnDemand ? std::optional<std::string>("") : std::nullopt;
}

std::string LoanParts::text(std::string_view oldText) const
{
    if (queues.empty())
        return {};
    const LoanPolicy old = parseLoanPolicy(oldText);
    std::vector<std::string_view> before;
    std::vector<std::string> clauses;
    for (const LoanClause &clause : old.clauses) {
        before.push_back(clause.text);
        if (const auto argument = argumentOf(clause.word))
            clauses.push_back(argument->empty() ? std::string(clause.text)
                                                : respelled(clause.text, {clause.argument}, {*argument}));
    }
    for (const LoanWord word : {LoanWord::Queues, LoanWord::CloseOnDemand, LoanWord::Duration, LoanWord::IdleBuffer}) {
        if (const auto argument = argumentOf(word); argument && !old.find(word))
            clauses.push_back(std::string(spelling(word)) + (argument->empty() ? "" : '[' + *argument + ']'));
    }
    return respelled(oldText, before, clauses);
}

std::optional<WindowsCondition> WindowsCondition::of(std::string_view text)
{
    const bool isNegated = text.starts_with('!');
    const Condition inner(text.substr(isNegated ? 1 : 0));
    if (!inner.isSimple())
        return std::nullopt;
    const std::vector<TimeWindow> &all = inner.terms().front().windows;
    return WindowsCondition{std::string(spanning(all.front().text, all.back().wholeText())), isNegated};
}

std::string spellCondition(const WindowsCondition &condition)
{
    return (condition.isNegated ? "!time(" : "time(") + condition.windows + ')';
}

std::pair<QString, QString> sectionFrame(const QString &name)
{
    return {"Begin " + name, "End " + name};
}

std::string_view amountIn(const Value &value, std::string_view resource)
{
    if (!value.isResource())
        return {};
    if (value.spec->kind != ValueKind::Resources)
        return value.keyName() == resource ? value.text : "";
    const std::vector<Pair> pairs = parsePairs(value.text).pairs;
    const auto own = std::ranges::find(pairs, resource, &Pair::name);
    return own == pairs.end() ? "" : own->amount;
}

std::string withAmount(const Value &value, std::string_view resource, std::int64_t amount)
{
    return respelled(value.text, {amountIn(value, resource)}, {std::to_string(amount)});
}

} // namespace lsb
