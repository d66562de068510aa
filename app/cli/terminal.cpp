#include "app/cli/terminal.h"

#include "model/base/codec.h"

#include <unistd.h>

namespace lsb {

namespace {

QString coloured(const QString &text, Severity severity)
{
    if (!qEnvironmentVariableIsEmpty("NO_COLOR") || qEnvironmentVariable("TERM") == "dumb")
        return text;
    const QMap<Severity, QString> codes{
        {Severity::Error, "1;31"}, {Severity::Warning, "1;35"}, {Severity::Note, "1;36"}};
    return "\033[" + codes[severity] + 'm' + text + "\033[0m";
}

/// Blanks of the same width, with its tabs.
QString blanked(const QString &text)
{
    QString blanks;
    for (const char32_t c : text.toUcs4()) {
        if (!QChar::isMark(c) && QChar::category(c) != QChar::Other_Format)
            blanks += c == '\t' ? '\t' : ' ';
    }
    return blanks;
}

QString excerptOf(const Snapshot &snapshot, const Finding &finding)
{
    // A line may be megabytes long.
    constexpr int reach = 100;
    const SourceText &source = snapshot.text(finding.place.file);
    const std::string_view bytes = source.text();
    const Range range = finding.place.range;
    const int lineStart = source.lineStartAt(range.begin);
    const int start = std::max(lineStart, range.begin - reach);
    const std::string_view ahead = bytes.substr(range.begin, 2 * std::size_t(reach));
    const std::string_view rest = ahead.substr(0, ahead.find_first_of("\r\n"));
    const std::string_view marked = rest.substr(0, range.end - range.begin);

    const QString before = (start > lineStart ? "…" : "") + harmless(toText(source.text({start, range.begin})));
    const QString offence = harmless(toText(marked));
    const QString number = QString::number(finding.line).rightJustified(5);
    const QString underline(std::max<qsizetype>(1, blanked(offence).size()), '^');
    return number + " | " + before + coloured(offence, finding.severity) + harmless(toText(rest.substr(marked.size())))
           + '\n' + blanked(number) + " | " + blanked(before) + coloured(underline, finding.severity);
}

} // namespace

QString harmless(QString text)
{
    for (QChar &c : text) {
        if (c.category() == QChar::Other_Control && c != '\n' && c != '\t')
            c = QChar::ReplacementCharacter;
    }
    return text;
}

bool isOutputATerminal()
{
    static const bool isTerminal = isatty(STDOUT_FILENO) != 0;
    return isTerminal;
}

QString illustrated(const Snapshot &snapshot, const Finding &finding)
{
    const QString &path = snapshot.path(finding.place.file);
    const QString severity = toText(spelling(finding.severity));
    QString report = harmless(finding.report(path));
    report.replace(report.indexOf(severity, path.size()), severity.size(), coloured(severity, finding.severity));
    return snapshot.illegibility() == &finding ? report : report + '\n' + excerptOf(snapshot, finding);
}

} // namespace lsb
