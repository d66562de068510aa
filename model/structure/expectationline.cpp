#include "model/structure/expectationline.h"

#include "model/base/tr.h"
#include "parser/cells.h"
#include "parser/timewindow.h"

namespace lsb {
namespace {

constexpr std::string_view ourName = "lsbedit";
constexpr std::string_view verb = "expect";

/// What follows our name and its colon, if the comment begins so.
std::optional<std::string_view> addressedText(std::string_view comment)
{
    const std::string_view text = withoutSeparators(comment.substr(std::min<std::size_t>(1, comment.size())));
    if (!startsWithWord(text, ourName))
        return std::nullopt;
    const std::string_view rest = withoutSeparators(text.substr(ourName.size()));
    return withoutSeparators(rest.substr(int(rest.starts_with(':'))));
}

bool meansToExpect(std::string_view comment)
{
    const std::optional<std::string_view> text = addressedText(comment);
    if (!text)
        return false;
    const std::string_view word = firstWord(*text);
    const bool hasColon = contains(comment.substr(0, word.data() - comment.data()), ":");
    return (hasColon && sameWord(word, verb)) || (editDistance(word, verb, 2) <= 2 && containsAny(*text, "<>="));
}

class StatementReader
{
public:
    StatementReader(const Line &line, Entry &entry) : m_line(line), m_entry(entry) {}

    /// Nothing if all is well.
    std::optional<Fault> read() &&
    {
        const std::string_view statement = statementOf(m_line);
        const std::size_t sign = statement.find_first_of("<>");
        if (!readVerb())
            return m_fault;
        if (sign == std::string_view::npos) {
            reject(
                statement.empty() ? trimmed(m_line.comment) : statement,
                QT_TRANSLATE_NOOP("Tr", "It needs a resource, >= or <= and an amount, as in USERS=sta SLOTS >= 1600."));
            return m_fault;
        }
        const std::size_t begin = statement.find_last_not_of('=', sign - 1) + 1;
        const std::size_t end = std::min(statement.find_first_not_of("<>=", sign), statement.size());
        const std::string_view relation = statement.substr(std::min(begin, sign), end - std::min(begin, sign));
        if (readHead(trimmed(statement.substr(0, relation.data() - statement.data())), relation)
            && readRelation(relation) && readTail(trimmed(statement.substr(end)), relation))
            readRemark(statement);
        return m_fault;
    }

private:
    bool reject(std::string_view where, const char *advice, std::string_view meant = {})
    {
        m_fault = {.kind = Fault::Kind::BadExpectation,
                   .line = m_entry.first,
                   .where = where,
                   .detail = meant,
                   .advice = advice};
        return false;
    }

    void add(const KeySpec *key, std::string_view keyText, std::string_view text)
    {
        m_entry.values.push_back(
            {.spec = key, .keyText = keyText, .text = text, .line = m_entry.first, .activity = {}});
    }

    void add(Key key, std::string_view text) { add(findKey(SectionKind::Expectation, key), text, text); }

    bool readVerb()
    {
        const std::string_view word = firstWord(addressedText(m_line.comment).value());
        const std::string_view opening = spanning(withoutSeparators(m_line.comment.substr(1)), word);
        return (sameWord(word, verb) && contains(opening, ":"))
               || reject(opening, QT_TRANSLATE_NOOP("Tr", "It begins with our name, a colon and the word expect."),
                         "lsbedit: expect");
    }

    bool readHead(std::string_view head, std::string_view relation)
    {
        const std::string_view measure = head.substr(head.find_last_of(" \t)") + 1);
        if (!isExpectable(measure))
            return reject(measure.empty() ? relation : measure,
                          QT_TRANSLATE_NOOP(
                              "Tr", "Before >= or <= stands SLOTS, JOBS, MEM, SWP, TMP or the name of a resource."));
        for (std::string_view rest = trimmed(head.substr(0, head.size() - measure.size())); !rest.empty();) {
            if (!readConsumer(rest))
                return false;
        }
        add(Key::Measure, measure);
        return true;
    }

    /// Takes it off the front of the text.
    bool readConsumer(std::string_view &text)
    {
        const std::optional<Assignment> assignment = splitAssignment(text);
        const std::string_view word = assignment && !assignment->key.empty() ? assignment->key : firstWord(text);
        const KeySpec *key = findKey(SectionKind::Expectation, word);
        if (!assignment || !key || !key->isConsumer()) {
            const KeySpec *meant = key ? nullptr : nearestKey(SectionKind::Expectation, word);
            return reject(word,
                          QT_TRANSLATE_NOOP(
                              "Tr", "Consumers are written as in a limit, such as USERS=sta or PER_QUEUE=(all ~long)."),
                          meant && meant->isConsumer() ? meant->spelling : "");
        }
        if (m_entry.find(key->key) || m_entry.find(key->twin()->key))
            return reject(word, QT_TRANSLATE_NOOP("Tr", "Each kind of consumer may stand once."));
        const std::string_view list = firstListIn(assignment->value);
        const std::string_view names = trimmed(withoutParentheses(list));
        const auto isKey = [](std::string_view name) {
            const KeySpec *other = findKey(SectionKind::Limit, name);
            return other && other->spelling == name;
        };
        if (names.empty() || names == "-" || containsAny(names, "()=") || std::ranges::any_of(words(names), isKey))
            return reject(list.empty() ? word : list,
                          QT_TRANSLATE_NOOP("Tr", "A consumer takes one name, or several in parentheses."));
        add(key, word, names);
        text = trimmed(assignment->value.substr(list.size()));
        return true;
    }

    /// In parentheses, or up to the key of the next consumer.
    static std::string_view firstListIn(std::string_view text)
    {
        if (text.starts_with('('))
            return text.substr(0, std::min(text.find(')'), text.size() - 1) + 1);
        const std::optional<Assignment> next = splitAssignment(text);
        return next ? trimmed(text.substr(0, next->key.find_last_of(" \t") + 1)) : text;
    }

    bool readRelation(std::string_view relation)
    {
        if (relation == atLeast || relation == atMost) {
            add(Key::Relation, relation);
            return true;
        }
        const std::string_view meant = contains(relation, ">") ? atLeast : atMost;
        return reject(relation, QT_TRANSLATE_NOOP("Tr", "Write >= for at least, and <= for at most."),
                      relation.size() == 2 && contains(relation, "=") ? meant : "");
    }

    bool readTail(std::string_view tail, std::string_view relation)
    {
        const std::string_view amount = firstWord(tail);
        if (!wholeNumber(amount))
            return reject(amount.empty() ? relation : amount,
                          QT_TRANSLATE_NOOP("Tr", "The amount is a whole number, without separators or a unit."));
        add(Key::Bound, amount);
        const std::string_view rest = afterFirstWord(tail);
        if (rest.empty())
            return true;
        const std::string_view windows = trimmed(withoutParentheses(afterFirstWord(rest)));
        if (!sameWord(firstWord(rest), "during") || windows.empty())
            return reject(
                rest, QT_TRANSLATE_NOOP(
                          "Tr", "Only times may follow the amount, as in during 18:00-8:00, and a remark behind a #."));
        const WindowList list = parseWindows(windows);
        if (!list.isValid() || list.minutes(0).isEmpty()
            || std::ranges::count(list.faults, Syntax::UnknownZone, &SyntaxFault::kind) > 0)
            return reject(
                windows,
                QT_TRANSLATE_NOOP("Tr", "Times are written as in TIME_WINDOW, such as 18:00-8:00 or 5:18:00-1:8:00."));
        add(Key::TimeWindow, windows);
        return true;
    }

    void readRemark(std::string_view statement)
    {
        const std::string_view rest =
            trimmed(m_line.comment.substr(statement.data() + statement.size() - m_line.comment.data()));
        if (const std::string_view remark = trimmed(rest.substr(std::min<std::size_t>(1, rest.size())));
            !remark.empty())
            add(Key::Description, remark);
    }

    const Line &m_line;
    Entry &m_entry;
    std::optional<Fault> m_fault;
};

} // namespace

bool isExpectation(const Line &line)
{
    return line.kind == LineKind::Comment && meansToExpect(line.comment);
}

bool isExpectable(std::string_view resource)
{
    if (const KeySpec *key = findKey(SectionKind::Limit, resource))
        return key->role == Role::Resource && isAmount(key->kind) && key->kind != ValueKind::SlotsPerCpu;
    return !resource.empty() && !containsAny(resource, "=~([]%,") && !wholeNumber(resource);
}

std::string_view statementOf(const Line &line)
{
    const std::string_view text = afterFirstWord(addressedText(line.comment).value());
    return trimmed(text.substr(0, text.find('#')));
}

std::vector<LooseEntry> expectationLines(const Structure &structure)
{
    std::vector<LooseEntry> found;
    const auto holdsOne = [&](LineRef ref) { return isExpectation(structure.line(ref)); };
    if (std::ranges::none_of(structure.annotatedLines, holdsOne))
        return found;
    const auto take = [&](LineRef ref, int sectionsBefore) {
        if (holdsOne(ref))
            found.push_back({{.kind = SectionKind::Expectation, .shape = Shape::Comment, .first = ref, .last = ref},
                             sectionsBefore});
    };
    for (int index = 0; index < std::ssize(structure.tree.sections); ++index) {
        for (const Statement &statement : structure.tree.sections[index].statements)
            take(statement.line, index + 1);
    }
    for (const auto &[comment, sectionsBefore] : structure.tree.looseComments)
        take(comment.line, sectionsBefore);
    return found;
}

void readExpectations(Structure &structure)
{
    for (Entry &entry : structure.entries | std::views::filter(&Entry::isExpectation)) {
        std::optional<Fault> fault = StatementReader(structure.line(entry.first), entry).read();
        if (!fault)
            continue;
        entry.broken = true;
        entry.values.clear();
        fault->entry = structure.indexOf(entry);
        structure.faults.push_back(*fault);
    }
    for (const LineRef ref : structure.annotatedLines) {
        const Line &line = structure.line(ref);
        if (line.kind != LineKind::Comment && meansToExpect(line.comment))
            structure.faults.push_back({.kind = Fault::Kind::BadExpectation,
                                        .line = ref,
                                        .where = trimmed(line.comment),
                                        .advice = QT_TRANSLATE_NOOP("Tr", "It needs a line of its own.")});
    }
}

std::string spellConsumer(const KeySpec &key, std::string_view list)
{
    const std::string names = simplified(withoutParentheses(list));
    return std::string(key.spelling) + '=' + (contains(names, " ") ? '(' + names + ')' : names);
}

std::string spellExpectation(const std::map<const KeySpec *, std::string> &values)
{
    const auto textOf = [&](Key key) {
        const auto value = values.find(findKey(SectionKind::Expectation, key));
        return value == values.end() ? std::string() : value->second;
    };
    std::vector<std::string> parts{"# lsbedit: expect"};
    for (const auto &[key, text] : values) {
        if (key->isConsumer())
            parts.push_back(spellConsumer(*key, text));
    }
    parts.insert(parts.end(), {textOf(Key::Measure), textOf(Key::Relation), textOf(Key::Bound)});
    if (const std::string windows = textOf(Key::TimeWindow); !windows.empty())
        parts.push_back("during " + windows);
    return joined(parts);
}

} // namespace lsb
