#include "model/pools/selection.h"

#include "model/pools/hostreport.h"
#include "parser/syntaxfault.h"

namespace lsb {

namespace {

Applies answerOf(bool holds)
{
    return holds ? Applies::Yes : Applies::No;
}

class Evaluation
{
public:
    Evaluation(std::string_view text, std::string_view name, const HostFacts &host, const SelectionContext &context)
        : m_rest(text), m_name(name), m_host(host), m_context(context)
    {
    }

    Applies run()
    {
        const Applies result = either(0);
        return m_isUnderstood && trimmed(m_rest).empty() ? result : Applies::Unknown;
    }

private:
    bool take(std::string_view token)
    {
        m_rest = trimmed(m_rest);
        const bool found = m_rest.starts_with(token);
        m_rest.remove_prefix(found ? token.size() : 0);
        return found;
    }

    std::string_view takeWord()
    {
        const bool isQuoted = take("\"") || take("'");
        const auto isInWord = [](char c) { return isLetter(c) || isDigit(c) || c == '_' || c == '.' || c == '-'; };
        const std::string_view word(m_rest.begin(), std::ranges::find_if_not(m_rest, isInWord));
        m_rest.remove_prefix(word.size());
        m_isUnderstood &= !word.empty() && (!isQuoted || take("\"") || take("'"));
        return word;
    }

    Applies either(int depth)
    {
        Applies result = both(depth);
        while (take("||"))
            result = std::max(result, both(depth));
        return result;
    }

    Applies both(int depth)
    {
        Applies result = term(depth);
        while (take("&&"))
            result = std::min(result, term(depth));
        return result;
    }

    Applies term(int depth)
    {
        m_isUnderstood &= depth < maximumNesting;
        if (!m_isUnderstood)
            return Applies::Unknown;
        if (take("!")) {
            const Applies inner = term(depth + 1);
            return inner == Applies::Unknown ? inner : answerOf(inner == Applies::No);
        }
        const bool isSection = take("select[");
        if (isSection || take("(")) {
            const Applies inner = either(depth + 1);
            m_isUnderstood &= take(isSection ? "]" : ")");
            return inner;
        }
        const std::string_view attribute = takeWord();
        for (const std::string_view relation : {"==", "!=", "<=", ">=", "=", "<", ">"}) {
            if (take(relation))
                return compare(attribute, relation, takeWord());
        }
        return has(attribute);
    }

    /// Its word in the host's list, which is the name alone or name=value. A ! before it marks it as exclusive.
    std::string_view listed(std::string_view resource) const
    {
        for (std::string_view word : words(m_host.resources ? std::string_view(*m_host.resources) : "")) {
            word.remove_prefix(int(word.starts_with('!')));
            if (word.substr(0, word.find('=')) == resource)
                return word;
        }
        return {};
    }

    Applies has(std::string_view resource) const
    {
        if (listed(resource) == resource)
            return Applies::Yes;
        return m_host.resources && m_context.booleans.contains(resource) ? Applies::No : Applies::Unknown;
    }

    /// Empty if it is not known.
    std::string valueOf(std::string_view attribute) const
    {
        if (attribute == "type" || attribute == "model")
            return attribute == "type" ? m_host.type : m_host.model;
        if (attribute == "hname")
            return std::string(m_name);
        if (attribute == "ncpus")
            return m_host.cpus ? std::to_string(*m_host.cpus) : "";
        const std::string_view word = listed(attribute);
        return std::string(word.substr(std::min(word.size(), attribute.size() + 1)));
    }

    static Applies holds(std::strong_ordering order, std::string_view relation)
    {
        if (relation == "!=")
            return answerOf(order != 0);
        if (order == 0)
            return answerOf(relation.ends_with('='));
        return answerOf(relation.starts_with(order < 0 ? '<' : '>'));
    }

    Applies compare(std::string_view attribute, std::string_view relation, std::string_view wanted) const
    {
        if (attribute == "maxmem") {
            const std::optional<std::int64_t> size = kilobytesIn(wanted, m_context.unit);
            return size && m_host.kilobytes ? holds(*m_host.kilobytes <=> *size, relation) : Applies::Unknown;
        }
        if (attribute == "type" && wanted == "any")
            return holds(std::strong_ordering::equal, relation);
        const std::string own = valueOf(attribute);
        const std::optional<Amount> number = parseAmount(own);
        const std::optional<Amount> other = parseAmount(wanted);
        if (number && other && number->suffix.empty() && other->suffix.empty())
            return holds(number->magnitude() <=> other->magnitude(), relation);
        if (own.empty() || wanted == "local" || containsAny(relation, "<>"))
            return Applies::Unknown;
        return answerOf(sameWord(own, wanted) != (relation == "!="));
    }

    std::string_view m_rest;
    std::string_view m_name;
    const HostFacts &m_host;
    const SelectionContext &m_context;
    bool m_isUnderstood = true;
};

} // namespace

Applies selects(std::string_view selection, std::string_view name, const HostFacts &host,
                const SelectionContext &context)
{
    return Evaluation(selection, name, host, context).run();
}

} // namespace lsb
