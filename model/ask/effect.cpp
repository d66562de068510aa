#include "model/ask/effect.h"

#include "model/base/tr.h"

namespace lsb {

namespace {

/// "Changed" is an odd word for a pool that comes or goes.
QString wordOf(const Effect &effect)
{
    const bool isWhole = (effect.entries[0] == 0) != (effect.entries[1] == 0);
    if (effect.verdict != Effect::Verdict::Changed || !isWhole)
        return labelOf(effect.verdict);
    return effect.entries[0] == 0 ? Tr::tr("new", "after a number of entries")
                                  : Tr::tr("removed", "after a number of entries");
}

} // namespace

QString labelOf(Effect::Verdict verdict)
{
    return QStringList{Tr::tr("tighter"), Tr::tr("tighter and looser"), Tr::tr("cannot tell"), Tr::tr("looser"),
                       Tr::tr("changed"), Tr::tr("without effect")}
        .at(int(verdict));
}

QString Effect::text() const
{
    return (QStringList(markOf(verdict) + ' ' + title + QStringLiteral(" – ") + summary) + furtherRows).join("\n    ");
}

QString Effect::brief() const
{
    if (furtherRows.isEmpty())
        return summary;
    return summary + ' ' + Tr::tr("The Review has %n more row(s).", nullptr, int(furtherRows.size()));
}

QString spelling(Effect::Verdict verdict)
{
    return QStringList{"tighter", "mixed", "unknown", "looser", "changed", "none"}.at(int(verdict));
}

QString markOf(Effect::Verdict verdict)
{
    return QStringLiteral("▼◆?▲●=").mid(int(verdict), 1);
}

QString tallyOf(const std::vector<Effect> &effects)
{
    if (effects.empty())
        return Tr::tr("Nothing changes. Layout and comments do not count.");
    std::map<std::pair<Effect::Verdict, QString>, int> counts;
    for (const Effect &effect : effects)
        ++counts[{effect.verdict, wordOf(effect)}];
    QStringList parts;
    for (const auto &[kind, count] : counts)
        parts << QString::number(count) + ' ' + kind.second;
    return Tr::tr("%n change(s): %1", nullptr, int(effects.size())).arg(parts.join(", "));
}

} // namespace lsb
