#include "model/sheets/numberformat.h"

#include "model/sheets/workbookarchive.h"

#include <QRegularExpression>

namespace lsb {

namespace {

/// The part of a format that is for positive numbers, taken apart.
struct FormatParts {
    QString before;
    /// What stands for the number itself.
    QString pattern;
    QString after;
    /// Text stands between the digits, or the part hangs on the number's size.
    bool isIntricate = false;

    explicit FormatParts(const QString &code)
    {
        static const QRegularExpression token(R"re("([^"]*)"|\\(.)|[_*].|\[([^\]]*)\]|General|.)re",
                                              QRegularExpression::CaseInsensitiveOption);
        for (const QRegularExpressionMatch &match : token.globalMatch(code)) {
            const QString whole = match.captured();
            if (whole == ";")
                break;
            if (whole.startsWith('['))
                addBracket(match.captured(3));
            else if (whole.startsWith('"') || whole.startsWith('\\'))
                addText(match.captured(1) + match.captured(2));
            else if (whole.size() != 2)
                addSymbol(whole.size() == 1 ? whole.front() : '#');
        }
    }

    void addText(const QString &text) { (pattern.isEmpty() ? before : after) += text; }

    void addBracket(const QString &content)
    {
        static const QRegularExpression elapsed("^(h+|m+|s+)$", QRegularExpression::CaseInsensitiveOption);
        if (content.startsWith('$'))
            addText(content.mid(1).section('-', 0, 0));
        else if (content.contains(elapsed))
            pattern += content;
        else
            isIntricate |= QStringLiteral("<>=").contains(content.left(1));
    }

    void addSymbol(QChar symbol)
    {
        const bool isOfExponent = (symbol == '+' || symbol == '-') && pattern.endsWith('E', Qt::CaseInsensitive);
        if (!QStringLiteral("0#?.,%@edmyhs").contains(symbol.toLower()) && !isOfExponent)
            return addText(symbol);
        isIntricate |= !after.trimmed().isEmpty();
        pattern += symbol;
    }
};

} // namespace

QString builtInFormat(int number)
{
    const auto isIn = [number](int first, int last) { return number >= first && number <= last; };
    if (isIn(9, 10) || isIn(67, 68))
        return "0%";
    // Those from 27 on, but for 45 to 47, are the dates of East Asian and Thai editions.
    const bool isDate = isIn(14, 22) || isIn(27, 36) || isIn(45, 47) || isIn(50, 58) || isIn(71, 81);
    return isDate ? "d" : "";
}

QString formatted(double number, const QString &code)
{
    static const QRegularExpression date("[dmyhs]", QRegularExpression::CaseInsensitiveOption);
    const FormatParts parts(code);
    const QString &pattern = parts.pattern;
    if (pattern.contains(date))
        return cellFault::date;
    // A comma at the end shows the number in thousands, and a format without a pattern does not show it at all.
    if (parts.isIntricate || pattern.endsWith(',') || (pattern.isEmpty() && !code.isEmpty()))
        return cellFault::format;
    if (pattern.contains('%'))
        return numberText(number * 100) + '%';
    const qsizetype width = pattern.count('0') == pattern.size() ? pattern.size() : 0;
    return parts.before.trimmed() + numberText(number).rightJustified(width, '0') + parts.after.trimmed();
}

} // namespace lsb
