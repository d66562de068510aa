#include "model/structure/grants.h"

#include "model/base/codec.h"
#include "model/structure/structure.h"
#include "model/structure/valuetext.h"
#include "parser/text.h"
#include "parser/values.h"

namespace lsb {

namespace {

/// Takes words off the front of a text.
class WordReader
{
public:
    explicit WordReader(std::string_view text) : m_rest(text) {}

    std::string_view next()
    {
        const std::string_view word = firstWord(m_rest);
        m_rest = afterFirstWord(m_rest);
        return word;
    }

    bool skip(std::string_view word)
    {
        const bool isThere = firstWord(m_rest) == word;
        if (isThere)
            next();
        return isThere;
    }

    std::string_view rest() const { return m_rest; }

private:
    std::string_view m_rest;
};

bool readTerms(WordReader &words, GrantTerms &terms, GrantMark &mark)
{
    const std::string_view user = words.next();
    const std::optional<Assignment> amount = splitAssignment(words.next());
    const std::string_view queue = words.skip("in") ? words.next() : "";
    if (!amount || !wholeNumber(amount->value) || !words.skip("until"))
        return false;
    const std::string_view date = words.next();
    terms = {std::string(user), std::string(queue), std::string(amount->key), wholeNumber(amount->value).value_or(0),
             QDate::fromString(toText(date), Qt::ISODate)};
    if (terms.lastDay.isValid())
        mark.termsText = spanning(user, date);
    return terms.lastDay.isValid();
}

bool readDeed(WordReader &words, GrantDeed &deed)
{
    if (words.skip("excludes")) {
        deed.kind = GrantDeed::Kind::Excludes;
    } else if (words.skip("raises")) {
        deed.kind = GrantDeed::Kind::Raises;
        deed.resource = words.next();
        deed.from = words.next();
        deed.to = words.skip("to") ? wholeNumber(words.next()).value_or(0) : 0;
        if (deed.to == 0)
            return false;
    }
    constexpr std::string_view opening = "# was \"";
    std::string_view rest = words.rest();
    if (const std::size_t end = rest.find('"', opening.size());
        rest.starts_with(opening) && end != std::string_view::npos) {
        deed.layout = rest.substr(opening.size(), end - opening.size());
        rest = trimmed(rest.substr(end + 1));
    }
    if (rest.starts_with('#'))
        deed.reason = trimmed(rest.substr(1));
    return rest.empty() || rest.starts_with('#');
}

std::optional<std::pair<GrantTerms, GrantMark>> readGrantMark(const Line &line)
{
    WordReader words(line.kind == LineKind::Comment ? line.comment.substr(1) : "");
    std::pair<GrantTerms, GrantMark> read;
    if (words.skip("lsbedit:") && words.skip("grant") && readTerms(words, read.first, read.second)
        && readDeed(words, read.second))
        return read;
    return std::nullopt;
}

void findSubjectOf(GrantMark &mark, const Structure &structure)
{
    if (mark.kind == GrantDeed::Kind::Adds) {
        const Entry *section = structure.entryAt(mark.line);
        mark.entry = section && section->shape == Shape::Horizontal ? section : nullptr;
        return;
    }
    const auto isProse = [&](LineRef ref) {
        const Entry *owner = structure.entryAt(ref);
        return structure.line(ref).kind == LineKind::Comment && !(owner && owner->commentedOut);
    };
    LineRef target = mark.line;
    while (target.line + 1 < std::ssize(structure.text(target.file).lines()) && isProse(target))
        ++target.line;
    const Entry *entry = structure.entryAt(target);
    if (!entry || !entry->isLive())
        return;
    for (const Value &value : entry->values) {
        const bool fits = mark.kind == GrantDeed::Kind::Excludes
                              ? value.key() == Key::PerUser || value.key() == Key::Users
                              : !amountIn(value, mark.resource).empty();
        if (fits && value.line == target) {
            mark.entry = entry;
            mark.value = &value;
        }
    }
}

} // namespace

std::string GrantTerms::spell() const
{
    return user + ' ' + resource + '=' + std::to_string(amount) + (queue.empty() ? "" : " in " + queue) + " until "
           + lastDay.toString(Qt::ISODate).toStdString();
}

std::string GrantDeed::spell(const GrantTerms &terms) const
{
    std::string text = "# lsbedit: grant " + terms.spell();
    if (kind == Kind::Excludes)
        text += " excludes";
    if (kind == Kind::Raises)
        text += ' ' + joined({"raises", std::string(resource), std::string(from), "to", std::to_string(to)});
    if (!layout.empty())
        text += " # was \"" + std::string(layout) + '"';
    if (!reason.empty())
        text += " # " + std::string(reason);
    return text;
}

const Entry *Grant::mainEntry() const
{
    const auto rank = [](const GrantMark &mark) { return std::pair(!mark.entry, mark.kind != GrantDeed::Kind::Adds); };
    return std::ranges::min_element(marks, {}, rank)->entry;
}

bool Grant::touches(const Entry &entry) const
{
    return std::ranges::find(marks, &entry, &GrantMark::entry) != marks.end();
}

std::string_view Grant::reason() const
{
    return std::ranges::max_element(marks, {}, [](const GrantMark &mark) { return mark.reason.size(); })->reason;
}

bool isGrantMark(const Line &line)
{
    return readGrantMark(line).has_value();
}

std::vector<Grant> readGrants(const Structure &structure)
{
    std::vector<Grant> grants;
    for (const LineRef ref : structure.annotatedLines) {
        auto read = readGrantMark(structure.line(ref));
        if (!read)
            continue;
        auto &[terms, mark] = *read;
        mark.line = ref;
        findSubjectOf(mark, structure);
        const auto known = std::ranges::find(grants, terms, &Grant::terms);
        (known == grants.end() ? grants.emplace_back(Grant{terms}) : *known).marks.push_back(mark);
    }
    return grants;
}

const Grant *grantBehind(const Structure &structure, const Entry &entry)
{
    const auto addsIt = [&](const GrantMark &mark) {
        return mark.entry == &entry && mark.kind == GrantDeed::Kind::Adds;
    };
    const auto found = std::ranges::find_if(
        structure.grants, [&](const Grant &grant) { return std::ranges::any_of(grant.marks, addsIt); });
    return found == structure.grants.end() ? nullptr : &*found;
}

std::vector<std::pair<const Grant *, const GrantMark *>> grantMarksOn(const Structure &structure, const Value &value,
                                                                      GrantDeed::Kind kind)
{
    std::vector<std::pair<const Grant *, const GrantMark *>> found;
    for (const Grant &grant : structure.grants) {
        for (const GrantMark &mark : grant.marks) {
            if (mark.value == &value && mark.kind == kind)
                found.emplace_back(&grant, &mark);
        }
    }
    return found;
}

const GrantMark *raiseInForce(const Structure &structure, const Value &value, std::string_view resource)
{
    for (const auto &[grant, mark] : grantMarksOn(structure, value, GrantDeed::Kind::Raises)) {
        if (mark->resource == resource && wholeNumber(amountIn(value, resource)) == mark->to)
            return mark;
    }
    return nullptr;
}

} // namespace lsb
