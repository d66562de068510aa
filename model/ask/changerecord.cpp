#include "model/ask/changerecord.h"

#include "model/base/language.h"
#include "model/base/linediff.h"
#include "model/base/paths.h"
#include "model/base/tr.h"
#include "model/compare/changedfiles.h"
#include "model/structure/timewords.h"
#include "parser/cells.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include <pwd.h>
#include <unistd.h>

namespace lsb {

namespace {

QString userName()
{
    passwd entry{};
    passwd *found = nullptr;
    std::array<char, 4096> buffer{};
    if (getpwuid_r(geteuid(), &entry, buffer.data(), buffer.size(), &found) != 0 || !found)
        return qEnvironmentVariable("USER");
    const QString login = QString::fromLocal8Bit(entry.pw_name);
    const QString full = QString::fromLocal8Bit(entry.pw_gecos).section(',', 0, 0);
    return full.isEmpty() || full == login ? login : full + " (" + login + ')';
}

/// Keeps the numbers of the lines, and which of them differ.
QByteArray withoutValues(const ChangedFile &file, Version version, const std::set<std::string> &keys)
{
    const SourceText text(file.bytes[version]);
    const SourceText otherText(file.bytes[otherThan(version)]);
    std::set<std::string_view> shared;
    std::ranges::transform(otherText.lines(), std::inserter(shared, shared.end()), &Line::code);
    const QString value = version == Version::Before ? Tr::tr("(old value)") : Tr::tr("(new value)");
    QByteArray bytes;
    for (const Line &line : text.lines()) {
        const std::string_view whole = text.text(line.whole);
        // A line that is commented out can hold the same secret.
        const auto assignment = splitAssignment(line.kind == LineKind::Comment ? line.comment.substr(1) : line.code);
        const std::vector<std::string_view> names = words(assignment ? assignment->key : "");
        if (names.empty() || (line.kind != LineKind::Comment && !keys.contains(upperCased(names.back())))) {
            bytes.append(whole);
            continue;
        }
        bytes.append(line.kind == LineKind::Comment ? "# " : "").append(names.back()).append(" = ");
        bytes.append(shared.contains(line.code) ? QByteArray("...") : value.toUtf8()).append(lineEndsIn(whole), '\n');
    }
    return bytes;
}

QString changedLinesOf(const Impact &impact, const Codec &codec)
{
    std::set<std::string> unjudged;
    for (const Version version : bothVersions) {
        for (const UnjudgedKey &key : impact.cluster(version).unjudged | std::views::keys)
            unjudged.insert(upperCased(key.key));
    }
    QStringList lines;
    for (const ChangedFile &file : changedFilesOf(impact.snapshot(Version::Before), impact.snapshot(Version::After))) {
        Versions<QByteArray> bytes = file.bytes;
        if (file.isOfCluster)
            bytes = {withoutValues(file, Version::Before, unjudged), withoutValues(file, Version::After, unjudged)};
        QStringList own = lineDiff(viewOf(bytes.before), viewOf(bytes.after), codec).split('\n', Qt::SkipEmptyParts);
        own.removeIf([&](const QString &line) { return file.isOfCluster && line.startsWith(' '); });
        lines << "=== " + QFileInfo(file.path).fileName() << own;
    }
    return lines.join('\n');
}

QString escaped(const QString &text)
{
    return Codec::reveal(text).toHtmlEscaped();
}

QString tagged(const QString &tag, const QString &text, const QString &style = {})
{
    return '<' + tag + (style.isEmpty() ? QString() : " style='" + style + '\'') + '>'
           + escaped(text).replace('\n', "<br>") + "</" + tag + ">\n";
}

constexpr const char *faint = "color:#555c66";

QString inkOf(Verdict verdict)
{
    if (verdict == Verdict::Tighter || verdict == Verdict::Looser)
        return verdict == Verdict::Tighter ? "color:#b23c0b" : "color:#17703a";
    return verdict == Verdict::None ? faint : "color:#8a5a00";
}

QString factsOf(const ChangeRecord &record)
{
    const std::vector<std::pair<QString, QString>> facts{
        {Tr::tr("Cluster"), record.cluster},        {Tr::tr("File"), record.file},
        {Tr::tr("Before"), record.versions.before}, {Tr::tr("After"), record.versions.after},
        {Tr::tr("Author"), record.author},          {Tr::tr("Date"), dateText(record.date)},
        {Tr::tr("Ticket"), record.ticket},          {Tr::tr("Reason"), record.reason}};
    QString html = "<table cellspacing=0 cellpadding=2>\n";
    for (const auto &[label, text] : facts)
        html += "<tr>" + tagged("td", label, QString(faint) + "; padding-right:16px")
                + tagged("td", text.isEmpty() ? QStringLiteral("–") : text) + "</tr>\n";
    return html + "</table>\n";
}

QString causeOf(const ReviewLine &line)
{
    QString html =
        "<h3 style='margin-top:12px; margin-bottom:2px; font-size:medium'>"
        + tagged("span", markOf(line.verdict) + ' ' + capitalised(labelOf(line.verdict)) + ':', inkOf(line.verdict))
        + escaped(line.title) + "</h3>\n";
    // Whoever signs reads the outcome first.
    for (const QString &text : {line.hit + ' ' + line.outcome, (QStringList(line.change) + line.notes).join('\n')}) {
        if (!text.trimmed().isEmpty())
            html += tagged("p", text.trimmed(), "margin-top:0; margin-bottom:4px");
    }
    return html + Codec::reveal(htmlOf(line.rows));
}

QString listOf(const QString &heading, const QStringList &items)
{
    QString html;
    for (const QString &item : items)
        html += tagged("li", item);
    return items.isEmpty() ? html : tagged("h2", heading) + "<ul>\n" + html + "</ul>\n";
}

QString legend()
{
    const std::vector<std::pair<Verdict, QString>> meanings{
        {Verdict::Tighter, Tr::tr("somebody may use less")},
        {Verdict::Looser, Tr::tr("somebody may use more")},
        {Verdict::Mixed, Tr::tr("some may use less, and some more")},
        {Verdict::Changed, Tr::tr("it works otherwise, and is neither more nor less")},
        {Verdict::Unknown, Tr::tr("the files do not settle what it does")},
        {Verdict::None, Tr::tr("everybody may use what they did")}};
    QStringList parts;
    for (const auto &[verdict, meaning] : meanings)
        parts << markOf(verdict) + ' ' + labelOf(verdict) + ": " + meaning;
    return tagged("p", parts.join(QStringLiteral(" · ")), QString(faint) + "; font-size:small");
}

QString linesHtml(const QString &lines)
{
    QString html;
    for (const QString &line : lines.split('\n')) {
        QString style = line.startsWith('=') ? "font-weight:bold" : faint;
        if (line.startsWith('+') || line.startsWith('-'))
            style = line.startsWith('+') ? "background-color:#e3f4e8" : "background-color:#fbe6e3";
        html += tagged("span", line, style);
    }
    return "<pre style='white-space:pre-wrap; font-size:small'>" + html + "</pre>\n";
}

QString signature()
{
    QString html =
        tagged("h2", Tr::tr("Approval"))
        + "<table width='100%' cellspacing=12 cellpadding=2>\n<tr><td colspan=3>&nbsp;<br>&nbsp;</td></tr>\n<tr>";
    for (const QString &label : {Tr::tr("Name"), Tr::tr("Date"), Tr::tr("Signature")})
        html += "<td width='33%' style='border-top:1px solid #555c66; color:#555c66'>" + escaped(label) + "</td>";
    return html + "</tr></table>\n";
}

} // namespace

ChangeRecord ChangeRecord::of(const Impact &impact, const Versions<QString> &names, Review review, const Codec &codec)
{
    const Snapshot &after = impact.snapshot(Version::After);
    ChangeRecord record{.cluster = after.cluster->name,
                        .file =
                            after.path(0).isEmpty() || after.path(0) == "-" ? QString() : absolutePath(after.path(0)),
                        .author = userName(),
                        .review = std::move(review),
                        .lines = changedLinesOf(impact, codec)};
    for (const Version version : bothVersions) {
        const QByteArray hash =
            QCryptographicHash::hash(impact.snapshot(version).text(0).bytes(), QCryptographicHash::Sha256);
        record.versions[version] = names[version] + " (SHA-256 " + QString::fromLatin1(hash.toHex().left(12)) + ')';
    }
    return record;
}

QString ChangeRecord::body() const
{
    QString html = tagged("h1", Tr::tr("Change record")) + factsOf(*this) + tagged("h2", review.tally());
    for (const ReviewLine &line : review.lines)
        html += causeOf(line);
    QStringList promises;
    std::ranges::transform(review.promises, std::back_inserter(promises), &PromiseLine::text);
    html += listOf(Tr::tr("Expectations and grants"), promises);
    html += listOf(Tr::tr("%n new finding(s)", nullptr, int(review.findings.size())), review.findings);
    html += listOf(Tr::tr("What this record cannot tell"), review.caveats) + legend();
    html += tagged("h2", Tr::tr("Changed lines"))
            + (lines.isEmpty() ? tagged("p", Tr::tr("No line differs.")) : linesHtml(lines));
    return html + signature();
}

QString ChangeRecord::html() const
{
    constexpr const char *styleSheet =
        "body{font:15px/1.45 system-ui,sans-serif;color:#1c2128;background:#fff;max-width:60em;margin:2em "
        "auto;padding:0 1em}"
        "h1{font-size:1.6em}h2{font-size:1.15em;margin-top:1.6em}h2,h3{break-after:avoid}td,th{vertical-align:top}";
    const QString title = (Tr::tr("Change record") + ' ' + cluster + ' ' + ticket).simplified();
    return "<!DOCTYPE html>\n<html lang=\"" + currentLanguage() + "\">\n<head>\n<meta charset=\"utf-8\">\n"
           + tagged("title", title) + "<style>" + styleSheet + "</style>\n</head>\n<body>\n" + body()
           + "</body>\n</html>\n";
}

} // namespace lsb
