#include "model/base/codec.h"
#include "model/meaning/validity.h"
#include "model/rules/checks.h"
#include "model/structure/characters.h"
#include "parser/cells.h"

#include <QRegularExpression>

namespace lsb {

// What could not be read is known already. This adds the words, and what was probably meant.

namespace {

const char *nameOf(Typographic::Kind kind)
{
    using enum Typographic::Kind;
    switch (kind) {
    case NoBreakSpace: return QT_TRANSLATE_NOOP("Tr", "no-break space");
    case Space: return QT_TRANSLATE_NOOP("Tr", "special space");
    case Invisible: return QT_TRANSLATE_NOOP("Tr", "invisible character");
    case Direction: return QT_TRANSLATE_NOOP("Tr", "direction-changing character");
    case Dash: return QT_TRANSLATE_NOOP("Tr", "typographic dash");
    case Quote: return QT_TRANSLATE_NOOP("Tr", "typographic quotation mark");
    case FullWidth: return QT_TRANSLATE_NOOP("Tr", "full-width character");
    }
    Q_UNREACHABLE();
}

/// The number without thousands separators or with a decimal point, where that is clearly meant.
std::string mendedNumber(ValueKind kind, std::string_view text)
{
    static const QRegularExpression decimalComma(R"(^\d+,\d+$)");
    static const QRegularExpression grouped(R"(^[1-9]\d{0,2}([,.' ]\d{3})+$|^\d+ +%$)");
    const bool takesFractions = kind == ValueKind::SlotsPerCpu;
    if (!(takesFractions ? decimalComma : grouped).match(toText(text)).hasMatch())
        return {};
    std::string mended(text);
    if (takesFractions)
        std::ranges::replace(mended, ',', '.');
    else
        std::erase_if(mended, [](char c) { return !isDigit(c) && c != '%'; });
    return isValidAmount(kind, mended) ? mended : "";
}

std::string mendedName(const SectionSpec &section, std::string_view name)
{
    std::string mended = simplified(name.substr(0, section.longestName));
    std::ranges::replace_if(mended, [&](char c) { return !isNameCharacter(section, c); }, '_');
    return isAscii(name) ? mended : "";
}

std::string_view answerMeantBy(std::string_view text)
{
    const auto isOneOf = [&](std::initializer_list<std::string_view> all) {
        return std::ranges::any_of(all, [&](std::string_view word) { return sameWord(word, text); });
    };
    if (isOneOf({"yes", "true", "ja", "j"}))
        return "Y";
    return isOneOf({"no", "false", "nein"}) ? "N" : "";
}

class FaultReporter
{
public:
    FaultReporter(const Fault &fault, Findings &findings)
        : m_meaning(findings.meaning()), m_findings(findings), m_fault(fault), m_subject(m_meaning.subjectOf(fault)),
          m_where(fault.where)
    {
    }

    void report()
    {
        using enum Fault::Kind;
        switch (m_fault.kind) {
        case TypographicCharacter: reportCharacters(); break;
        case CarriageReturnLines: add(Rule::CarriageReturnLines); break;
        case UnknownSection: reportSection(); break;
        case UnknownKey: reportKey(); break;
        case MissingValue: add(Rule::MissingValue, {value().keyName()}); break;
        case Placeholder: add(Rule::TemplatePlaceholder, {m_where}); break;
        case DialectSyntax: add(Rule::DialectSyntax, {m_where}); break;
        case SwallowedKey: add(Rule::SwallowedKey, {m_fault.detail, value().keyName()}); break;
        case SwallowedKeyInText:
            add(Rule::SwallowedKey, {m_fault.detail, value().keyName()}).severity = Severity::Warning;
            break;
        case MissingEquals: reportEquals(); break;
        case MixedForms: add(Rule::MixedForms); break;
        case MissingHeader: add(Rule::MissingHeader); break;
        case SecondHeader: add(Rule::SecondHeader); break;
        case RowWithoutHeader: add(Rule::RowWithoutHeader); break;
        case TooFewCells: reportCells(Rule::TooFewCells); break;
        case TooManyCells: reportCells(Rule::TooManyCells); break;
        case UnclosedParenthesis: add(Rule::UnclosedParenthesis); break;
        case DuplicateColumn: add(Rule::DuplicateColumn, {m_where}); break;
        case DashValue: add(Rule::DashValue, {m_where}); break;
        case DialectValue: add(Rule::DialectValue, {m_where}); break;
        case NameCharacters:
            add(Rule::NameCharacters, {m_where, section().namePunctuation}).correct(mendedName(section(), m_where));
            break;
        case NameTooLong:
            add(Rule::NameTooLong, {std::to_string(m_where.size()), std::to_string(section().longestName)});
            break;
        case ProjectNameTooLong: add(Rule::ProjectNameTooLong); break;
        case RemoteExclusion: add(Rule::RemoteExclusion, {m_where}); break;
        case BadNumber: reportNumber(); break;
        case BadChoice: reportChoice(); break;
        case BadResourceList: add(Rule::BadResourceList, {m_where}); break;
        case ResourceCellParentheses:
            add(Rule::ResourceCellParentheses).correct('(' + std::string(m_where) + ')');
            break;
        case ResourceNameCharacters:
            add(Rule::ResourceNameCharacters, {m_where, isBlank(m_fault.detail.front()) ? "\u2423" : m_fault.detail});
            break;
        case BuiltInReserved: add(Rule::LoadIndexReserved, {m_where}); break;
        case BadPoolType: reportPoolType(); break;
        case BadDistribution: add(Rule::BadDistribution, {m_where}); break;
        case ShareOver100: add(Rule::ShareOver100, {m_fault.detail}); break;
        case BadLoanPolicy: add(Rule::BadLoanPolicy, {m_where}); break;
        case LoanWithoutQueues: add(Rule::LoanWithoutQueues); break;
        case BadExpectation:
            add(Rule::BadExpectation, {m_where}).suggest(m_fault.detail).phrase = m_fault.advice;
            break;
        }
    }

private:
    const Value &value() const { return *m_subject.value; }
    const SectionSpec &section() const { return sectionSpec(m_subject.entry->kind); }

    Finding &add(Rule rule, Findings::Arguments arguments = {})
    {
        Finding &finding = m_findings.addAt(rule, m_fault.line, m_where, arguments);
        finding.subject = m_subject;
        return finding;
    }

    void reportCharacters()
    {
        const std::vector<Typographic> found = typographicCharactersIn(m_where);
        std::string plain;
        auto copied = m_where.begin();
        for (const Typographic &character : found) {
            plain.append(copied, character.written.begin()).append(character.plain);
            copied = character.written.end();
        }
        const QString code = QString::asprintf("U+%04X", unsigned(found.front().point));
        Finding &finding = add(Rule::TypographicCharacter, {code.toStdString()});
        finding.phrase = nameOf(found.front().kind);
        finding.correction = plain;
    }

    void reportSection()
    {
        const std::string_view name = m_meaning.sectionName(*m_subject.entry);
        add(Rule::UnknownSection, {name}).suggest(nearestSection(name));
    }

    void reportKey()
    {
        const KeySpec *meant = nearestKey(section().kind, m_where);
        Finding &finding = add(Rule::UnknownKey, {m_where, section().spelling});
        finding.suggest(meant ? meant->spelling : "");
        if (!meant || !meant->isConsumer() || m_subject.entry->shape != Shape::Horizontal)
            return;
        const std::vector<Value> &values = m_subject.entry->values;
        const auto isOfItsKind = [meant](const Value &each) {
            return each.isConsumer() && each.spec->domain == meant->domain;
        };
        if (std::ranges::none_of(values, isOfItsKind))
            finding.lostConsumer = meant;
        finding.capsWholeCluster = std::ranges::none_of(values, &Value::isConsumer);
    }

    void reportEquals()
    {
        Finding &finding = add(Rule::MissingEquals);
        if (value().spec && !value().text.empty())
            finding.correct(std::string(value().keyText) + " = " + std::string(value().text));
    }

    void reportCells(Rule rule)
    {
        const std::size_t cells = splitCells(m_where).cells.size();
        const std::size_t columns = m_meaning.headers[m_subject.entry->header].columns.size();
        add(rule, {std::to_string(cells), std::to_string(columns)});
    }

    void reportNumber()
    {
        const ValueKind kind = value().spec->kind;
        Finding &finding = add(Rule::BadNumber, {m_where, value().keyName()});
        finding.correct(mendedNumber(kind, m_where));
        finding.phrase = expectedAmount(kind);
    }

    void reportChoice()
    {
        const bool isAnswer = value().spec->kind == ValueKind::YesNo;
        std::vector<std::string_view> choices;
        std::ranges::transform(choicesOf(value().spec->kind), std::back_inserter(choices), &Choice::spelling);
        const std::string listed = joined({choices.begin(), choices.end()}, ", ") + (isAnswer ? "" : ", -");
        add(Rule::BadChoice, {m_where, value().keyName(), listed})
            .correct(isAnswer ? answerMeantBy(m_where) : nearestWord(m_where, choices));
    }

    void reportPoolType()
    {
        Finding &finding = add(Rule::BadPoolType, {m_where});
        if (!contains(m_where, "["))
            finding.correct(nearestWord(m_where, {"slots", "hosts"}));
    }

    const Meaning &m_meaning;
    Findings &m_findings;
    const Fault &m_fault;
    Subject m_subject;
    std::string_view m_where;
};

} // namespace

void reportFaults(const Meaning &meaning, Findings &findings)
{
    for (const Fault &fault : meaning.faults)
        FaultReporter(fault, findings).report();
}

} // namespace lsb
