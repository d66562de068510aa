#include "model/meaning/validity.h"

#include "model/base/codec.h"
#include "model/schema/units.h"
#include "parser/cells.h"
#include "parser/timewindow.h"

namespace lsb {

namespace {

using Kind = Fault::Kind;

class ValueReader
{
public:
    ValueReader(const Structure &structure, const Entry &entry, Value &value, std::vector<Fault> &faults)
        : m_structure(structure), m_faults(faults), m_entry(entry), m_value(value), m_text(value.text)
    {
    }

    void read()
    {
        const KeySpec &key = *m_value.spec;
        if (isGarbled())
            m_value.state = Value::State::Invalid;
        else if (key.kind == ValueKind::Prose || key.kind == ValueKind::Unchecked)
            return;
        else if (hasPlaceholder(m_text))
            leaveUnread(Kind::Placeholder);
        else if (!m_value.isFilled() && (key.role != Role::Required || key.kind == ValueKind::Name))
            leaveUnread(Kind::DashValue);
        else
            readByKind();
    }

private:
    void record(Kind kind, std::string_view where, std::string_view detail)
    {
        const int index = int(&m_value - m_entry.values.data());
        m_faults.push_back({kind, m_value.line, where, m_structure.indexOf(m_entry), index, detail});
    }

    void reject(Kind kind, std::string_view where, std::string_view detail = {})
    {
        record(kind, where, detail);
        m_value.state = Value::State::Invalid;
    }

    void leaveUnread(Kind kind)
    {
        record(kind, m_text, {});
        m_value.state = Value::State::Unread;
    }

    /// In a row, only the cell that holds the odd character is.
    bool isGarbled() const
    {
        return m_structure.garbledLines.contains(m_value.line) && (m_entry.shape != Shape::Row || !isAscii(m_text));
    }

    void readByKind()
    {
        switch (m_value.spec->kind) {
        case ValueKind::Name: return readName();
        case ValueKind::Names: return readNames();
        case ValueKind::Count:
        case ValueKind::Slots:
        case ValueKind::SlotsPerCpu:
        case ValueKind::Memory:
        case ValueKind::Minutes: return readAmount();
        case ValueKind::Resources: return readResources();
        case ValueKind::ResourceName: return readReservedResource();
        case ValueKind::YesNo:
        case ValueKind::Method: return readChoice();
        case ValueKind::PoolType: return readPoolType();
        case ValueKind::Distribution: return readDistribution();
        case ValueKind::Loan: return readLoanPolicy();
        case ValueKind::Windows: return readWindows();
        case ValueKind::Requirement:
        case ValueKind::Measure:
        case ValueKind::Relation:
        case ValueKind::Prose:
        case ValueKind::Unchecked: return;
        }
    }

    void readName()
    {
        const SectionSpec &section = sectionSpec(m_entry.kind);
        if (section.longestName == 0)
            return;
        if (!std::ranges::all_of(m_text, [&](char c) { return isNameCharacter(section, c); }))
            reject(Kind::NameCharacters, m_text);
        else if (std::ssize(m_text) > section.longestName)
            reject(Kind::NameTooLong, m_text);
    }

    void readNames()
    {
        const Domain domain = m_value.spec->domain;
        if (startsWithWord(m_text, "PER(") || startsWithWord(m_text, "SHARED("))
            leaveUnread(Kind::DialectSyntax);
        else if (domain == Domain::Project || domain == Domain::LicProject)
            readProjects();
        else if (domain == Domain::Host && m_entry.kind == SectionKind::Reservation)
            readReservableHosts();
    }

    void readProjects()
    {
        constexpr int longestProject = 511;
        if (std::ssize(m_text) <= longestProject)
            return;
        for (const ListedName &listed : parseNames(m_text)) {
            if (!contains(listed.name, ",") && characterCount(listed.name) > longestProject)
                return reject(Kind::ProjectNameTooLong, listed.text);
        }
    }

    void readReservableHosts()
    {
        for (const ListedName &listed : parseNames(m_text)) {
            if (listed.isExcluded() && isRemoteHost(listed.name) && !contains(listed.name, ","))
                return reject(Kind::RemoteExclusion, listed.text);
        }
    }

    void readAmount()
    {
        const ValueKind kind = m_value.spec->kind;
        if (isValidAmount(kind, m_text))
            return;
        // The reference neither allows nor forbids a unit, so we take it at its word.
        const std::optional<Amount> amount = parseAmount(m_text);
        if (amount && kind == ValueKind::Memory && parseMemoryUnit(amount->suffix))
            return;
        const bool hasTimes = m_text.starts_with('[') && contains(m_text, "-");
        reject(hasTimes ? Kind::DialectValue : Kind::BadNumber, m_text);
    }

    void readResourceName(std::string_view name)
    {
        const std::size_t forbidden = name.find_first_of(":.()[+*/!&|<>@= \t");
        if (forbidden != std::string_view::npos)
            reject(Kind::ResourceNameCharacters, name, name.substr(forbidden, 1));
    }

    void readResources()
    {
        const PairList list = parsePairs(m_text);
        for (const Pair &pair : list.pairs) {
            if (!wholeNumber(pair.amount))
                return reject(Kind::BadResourceList, pair.text);
        }
        if (!list.malformed.empty())
            return reject(Kind::BadResourceList, list.malformed);
        if (m_entry.shape == Shape::Row && !isParenthesised())
            reject(Kind::ResourceCellParentheses, m_text);
        for (const Pair &pair : list.pairs)
            readResourceName(pair.name);
    }

    bool isParenthesised() const
    {
        const std::string_view code = m_structure.line(m_value.line).code;
        return trimmed(code.substr(0, m_text.data() - code.data())).ends_with('(');
    }

    void readReservedResource()
    {
        readResourceName(m_text);
        if (isBuiltInResource(m_text) && m_text != "mem" && m_text != "swp" && m_text != "tmp")
            reject(Kind::BuiltInReserved, m_text);
    }

    void readChoice()
    {
        const ValueKind kind = m_value.spec->kind;
        const bool isOldMethod = kind == ValueKind::Method && sameWord(m_text, "PER_SLOT");
        const auto isChosen = [&](const Choice &choice) { return sameWord(choice.spelling, m_text); };
        if (!isOldMethod && std::ranges::none_of(choicesOf(kind), isChosen))
            reject(Kind::BadChoice, m_text);
    }

    void readPoolType()
    {
        const std::optional<PoolType> type = parsePoolType(m_text);
        const std::string_view unit = type ? parseAmount(type->packageMemory).value_or(Amount()).suffix : "";
        if (!type || (!unit.empty() && !parseMemoryUnit(unit)))
            reject(Kind::BadPoolType, m_text);
    }

    void readDistribution()
    {
        const PairList list = parsePairs(m_text);
        for (const Pair &share : list.pairs) {
            const std::optional<Amount> amount = parseAmount(share.amount);
            if (!amount || !(amount->isPlain() || amount->isPercent()))
                return reject(Kind::BadDistribution, share.text);
            if (amount->isPercent() && amount->exceeds(100))
                reject(Kind::ShareOver100, share.amount, share.name);
        }
        if (!list.malformed.empty())
            reject(Kind::BadDistribution, list.malformed);
    }

    void readLoanPolicy()
    {
        const LoanPolicy policy = parseLoanPolicy(m_text);
        if (!policy.malformed.empty())
            reject(Kind::BadLoanPolicy, policy.malformed);
        else if (!policy.find(LoanWord::Queues))
            reject(Kind::LoanWithoutQueues, m_text);
    }

    /// The parser has the faults of a list of windows.
    void readWindows()
    {
        if (!parseWindowValue(m_text).isValid())
            m_value.state = Value::State::Invalid;
    }

    const Structure &m_structure;
    std::vector<Fault> &m_faults;
    const Entry &m_entry;
    Value &m_value;
    std::string_view m_text;
};

} // namespace

void validateValues(const Structure &structure, Entry &entry, std::vector<Fault> &faults)
{
    for (Value &value : entry.values) {
        if (value.spec && value.isValid())
            ValueReader(structure, entry, value, faults).read();
    }
}

bool isValidAmount(ValueKind kind, std::string_view text)
{
    Q_ASSERT(isAmount(kind));
    const std::optional<Amount> amount = parseAmount(text);
    if (!amount)
        return false;
    if (amount->isCpuCount)
        return kind == ValueKind::Slots || kind == ValueKind::SlotsPerCpu;
    if (amount->isPercent())
        return kind == ValueKind::Memory && !amount->hasPoint && !containsAny(text, " \t");
    return amount->suffix.empty() && (!amount->hasPoint || kind == ValueKind::SlotsPerCpu);
}

bool isNameCharacter(const SectionSpec &section, char character)
{
    return isLetter(character) || isDigit(character) || contains(section.namePunctuation, {&character, 1});
}

} // namespace lsb
