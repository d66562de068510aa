#include "model/words/reviewline.h"

#include "model/base/tr.h"
#include "model/rules/capwords.h"

namespace lsb {

QString ReviewLine::Row::text() const
{
    const QString numbers = who + ": " + arrowText(before, after) + (when.isEmpty() ? QString() : ", " + when) + '.';
    return remark.isEmpty() ? numbers : numbers + ' ' + remark;
}

QString ReviewLine::summary() const
{
    QStringList parts{change, hit, outcome};
    parts.removeAll(QString());
    return parts.join(' ');
}

QString ReviewLine::headline() const
{
    return markOf(verdict) + ' ' + title + QStringLiteral(" – ") + summary();
}

QString ReviewLine::text() const
{
    QStringList lines = QStringList(headline()) + notes;
    std::ranges::transform(rows, std::back_inserter(lines), &Row::text);
    return lines.join("\n    ");
}

QStringList ReviewLine::brief(std::size_t mostRows) const
{
    const bool areAllShown = rows.size() <= mostRows;
    QStringList texts(areAllShown ? QString() : hit);
    for (const Row &row : std::span(rows).first(areAllShown ? rows.size() : mostRows - 1))
        texts << row.text();
    texts << outcome;
    if (!areAllShown)
        texts << Tr::tr("The Review has %n row(s) on it.", nullptr, int(rows.size()));
    texts.removeAll(QString());
    return texts.isEmpty() ? QStringList(change) : texts;
}

QString markOf(Verdict verdict)
{
    return QStringLiteral("▼◆?▲●=").mid(int(verdict), 1);
}

QString labelOf(Verdict verdict)
{
    return QStringList{Tr::tr("tighter"), Tr::tr("tighter and looser"), Tr::tr("cannot tell"), Tr::tr("looser"),
                       Tr::tr("changed"), Tr::tr("without effect")}
        .at(int(verdict));
}

QString tallyOf(const std::vector<ReviewLine> &lines)
{
    if (lines.empty())
        return Tr::tr("Nothing changes. Layout and comments do not count.");
    std::map<Verdict, int> counts;
    for (const ReviewLine &line : lines)
        ++counts[line.verdict];
    QStringList parts;
    for (const auto &[verdict, count] : counts)
        parts << QString::number(count) + ' ' + labelOf(verdict);
    return Tr::tr("%n change(s): %1", nullptr, int(lines.size())).arg(parts.join(", "));
}

} // namespace lsb
